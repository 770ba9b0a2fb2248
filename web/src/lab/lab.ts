import type { Import } from "../documents/importing";
import type { CorpusSettings, Span } from "../generated/api";
import { engine, OutdatedError, Workspace } from "../runtime";
import type { AnyQuery } from "./query";
import type { LabDocument, LabState, Locks, Preview, Settings, Snapshot } from "./state";

/** What the editor marks: the text that a step counted, and every occurrence of a word. */
export interface Marks {
  spans: readonly Span[];
  word: string;
  /** Whether to scroll to the first span. */
  reveal: boolean;
}

const NO_MARKS: Marks = { spans: [], word: "", reveal: false };

export interface Action {
  label: string;
  run(): void;
}

export interface Notice {
  text: string;
  actions: Action[];
  /** Lines that fold away under the text. */
  details: string[];
}

/**
 * One lab's state, and what its parts share.
 *
 * Fires "change" when they should draw again, and "answer" when one has a new result.
 */
export class Lab extends EventTarget {
  state: LabState;
  locks: Locks;
  preview: Preview;
  notice?: Notice;
  /** Goes up when other work is opened, so that no part keeps anything of the last. */
  opened = 0;
  /** Goes up whenever the results on screen have to be asked for again. */
  revision = 0;
  marks = NO_MARKS;
  /** Where the user last typed. */
  caret?: { source: string; offset: number };
  /** The files that the documents were just read from. */
  imported?: Import;
  /** Whether the user has just chosen a number, or has only the one that the view opened with. */
  hasChosenCell = false;
  /** The questions of the parts that are on screen. */
  readonly queries = new Set<AnyQuery>();

  /** Python is not started for a lab until it is woken, since a reader may never come to it. */
  wake!: () => void;
  readonly awake = new Promise<void>((resolve) => {
    this.wake = resolve;
  });

  readonly workspace = new Workspace(() => ({
    settings: this.state.settings.corpus,
    documents: this.#ticked,
  }));
  #ticked: LabDocument[];

  constructor({ state, locks, preview }: Snapshot) {
    super();
    this.state = state;
    this.#ticked = tickedIn(state);
    this.locks = locks;
    this.preview = preview;
  }

  /** Put other work in place of this. The locks are the page's, and stay. */
  open(state: LabState, preview: Preview = {}): void {
    this.opened += 1;
    this.caret = this.notice = undefined;
    this.marks = NO_MARKS;
    this.#set(state);
    this.preview = preview;
  }

  /** Ask Python for something that is to go into this work, and so into none opened meanwhile. */
  readonly call: Workspace["call"] = (...asked) =>
    this.unlessReplaced(this.workspace.call(...asked));

  async unlessReplaced<T>(pending: Promise<T>): Promise<T> {
    const { opened } = this;
    const value = await pending;
    if (this.opened !== opened) throw new OutdatedError("Other work has been opened.");
    return value;
  }

  /** The lab as it is, with the results on screen as its preview. */
  snapshot(): Snapshot {
    const results = [...this.queries].flatMap(({ isExact, isPrivate, answer }) =>
      isExact && !isPrivate && answer ? [[answer.operation, answer.result]] : [],
    );
    return { state: this.state, locks: this.locks, preview: Object.fromEntries(results) };
  }

  lock(changes: Partial<Locks>): void {
    this.locks = { ...this.locks, ...changes };
    this.notify();
  }

  say(text: string, actions: Action[] = [], details: string[] = []): void {
    this.notice = text ? { text, actions, details } : undefined;
    this.notify();
  }

  /** Put other work in place of this, and give the way back. A keeper takes this job over. */
  replace = async (state: LabState, preview: Preview = {}): Promise<Action> => {
    const before = this.state;
    this.open(state, preview);
    return this.wayBack(() => this.replace(before));
  };

  /** The Undo for work that has just been opened. What is done in it meanwhile is not lost. */
  wayBack(reopen: () => Promise<Action>): Action {
    const opened = this.state;
    const run = async () => {
      const isChanged = this.state !== opened;
      const redo = { ...(await reopen()), label: "Redo" };
      if (isChanged) this.say("That also took back what you had done since.", [redo]);
    };
    return { label: "Undo", run };
  }

  /** Add, remove, rename or label documents, and give the way back. */
  changeDocuments(documents: LabDocument[], excluded = this.state.settings.excluded): Action {
    const before = this.state;
    const ids = new Set(documents.map(({ id }) => id));
    const settings = { ...before.settings, excluded: excluded.filter((id) => ids.has(id)) };
    this.caret = undefined;
    this.#set({ settings, documents });
    // Rules, code and answers may have been typed since, and are no part of this.
    const undo = () => this.changeDocuments(before.documents, before.settings.excluded);
    return { label: "Undo", run: undo };
  }

  exclude(excluded: string[]): void {
    this.caret = undefined;
    this.#set({ ...this.state, settings: { ...withoutCells(this.state.settings), excluded } });
  }

  /** Change a document's text. `replaced` says that nothing of the old text is left. */
  edit(source: string, text: string, offset: number, replaced: boolean): void {
    const { settings, documents } = this.state;
    this.caret = replaced || settings.excluded.includes(source) ? undefined : { source, offset };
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
    if ("cell" in changes) this.hasChosenCell = changes.cell !== null;
    this.preview = unaffected(this.preview, changes);
    this.#changeSettings({ views: { ...views, [name]: { ...views[name], ...changes } } });
  }

  show(view: string): void {
    this.hasChosenCell = false;
    this.#changeSettings({ view });
  }

  mark(changes: Partial<Marks>): void {
    this.marks = { ...this.marks, reveal: false, ...changes };
    this.notify();
  }

  cancel(): void {
    for (const query of this.queries) query.cancel();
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
    const { corpus, excluded } = before.settings;
    const areOthers = state.documents !== before.documents || state.settings.excluded !== excluded;
    if (areOthers) {
      this.#ticked = tickedIn(state);
      // Reading the files anew would now undo the user's own changes.
      if (state.documents !== before.documents) this.imported = undefined;
      // Going back from here would lose what has just been done.
      if (this.notice?.actions.some(({ label }) => label === "Undo" || label === "Redo"))
        this.notice = undefined;
    }
    if (areOthers || state.settings.corpus !== corpus) {
      this.revision += 1;
      this.preview = {};
    }
    this.notify();
  }
}

function tickedIn({ documents, settings }: LabState): LabDocument[] {
  const excluded = new Set(settings.excluded);
  return documents.filter(({ id }) => !excluded.has(id));
}

export function withoutCells(settings: Settings): Settings {
  const views = Object.entries(settings.views).map(([name, view]) => [
    name,
    { ...view, cell: null },
  ]);
  return { ...settings, views: Object.fromEntries(views) };
}

/** A preview has no parameters to tell which of its results a change of a view's settings spoils. */
function unaffected(preview: Preview, changes: object): Preview {
  const isCellAlone = Object.keys(changes).every((key) => key === "cell");
  const holds = ([name, result]: [string, object]) =>
    name === "outline" || (isCellAlone && !("derivations" in result));
  return Object.fromEntries(Object.entries(preview).filter(holds));
}
