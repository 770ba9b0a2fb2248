import type { CorpusSettings, Progress, Span } from "../generated/api";
import { engine, Workspace } from "../runtime";
import type { LabState, Preview, Settings } from "./state";

/** What the editor marks: the text that a step counted, and every occurrence of a word. */
export interface Marks {
  spans: readonly Span[];
  word: string;
  /** Whether to scroll to the first span. */
  reveal: boolean;
}

export interface Task {
  progress?: Progress;
  /** Whether it has taken long enough to show. */
  isSlow?: boolean;
  cancel(): void;
}

/** One lab's state, and what its parts share. Fires "change" when they should draw again. */
export class Lab extends EventTarget {
  state: LabState;
  preview: Preview;
  /** Goes up whenever the results on screen have to be asked for again. */
  revision = 0;
  marks: Marks = { spans: [], word: "", reveal: false };
  /** Where the user last typed. */
  caret?: { source: string; offset: number };
  /** Whether the user has chosen a number, or has only the one that the lab opened with. */
  hasChosenCell = false;
  /** The calls that are out. */
  readonly tasks = new Set<Task>();

  readonly workspace = new Workspace(() => ({
    settings: this.state.settings.corpus,
    documents: this.state.documents,
  }));

  constructor(state: LabState, preview: Preview = {}) {
    super();
    this.state = state;
    this.preview = preview;
  }

  /** Change a document's text. `replaced` says that nothing of the old text is left. */
  edit(source: string, text: string, offset: number, replaced: boolean): void {
    const { settings, documents } = this.state;
    this.caret = replaced ? undefined : { source, offset };
    this.#set({
      settings: replaced ? withoutCells(settings) : settings,
      documents: documents.map((each) => (each.id === source ? { ...each, text } : each)),
    });
  }

  changeCorpus(changes: CorpusSettings): void {
    this.#changeSettings({ corpus: { ...this.state.settings.corpus, ...changes } });
  }

  changeView(name: string, changes: object): void {
    const { views } = this.state.settings;
    this.hasChosenCell ||= "cell" in changes;
    this.#changeSettings({ views: { ...views, [name]: { ...views[name], ...changes } } });
  }

  show(view: string): void {
    this.#changeSettings({ view });
  }

  mark(changes: Partial<Marks>): void {
    this.marks = { ...this.marks, reveal: false, ...changes };
    this.notify();
  }

  cancel(): void {
    for (const task of this.tasks) task.cancel();
    engine.interrupt();
  }

  /** Ask for everything again, after a failure or a cancel. */
  retry(): void {
    // A failure to start shows through the engine's status.
    engine.start().catch(() => {});
    this.revision += 1;
    this.notify();
  }

  notify(): void {
    this.dispatchEvent(new Event("change"));
  }

  #changeSettings(changes: Partial<Settings>): void {
    this.#set({ ...this.state, settings: { ...this.state.settings, ...changes } });
  }

  #set(state: LabState): void {
    const before = this.state;
    this.state = state;
    if (state.documents !== before.documents || state.settings.corpus !== before.settings.corpus) {
      this.revision += 1;
      this.preview = {};
    }
    this.notify();
  }
}

function withoutCells(settings: Settings): Settings {
  const views = Object.entries(settings.views).map(([name, view]) => [
    name,
    { ...view, cell: null },
  ]);
  return { ...settings, views: Object.fromEntries(views) };
}
