import { html, nothing } from "lit";
import type { DocumentLabel } from "../../generated/api";
import { Job } from "../../lab/job";
import { Query } from "../../lab/query";
import type { LabPart } from "../../parts/part";
import { settingsOf } from "../view";
import { type Mark, marksOf, tidied, withMarks } from "./aids";
import { search } from "./settings";

/** The buttons that judge a document for the present query. */
export class Marks {
  readonly #host: LabPart;
  /** Edits move documents, so Python says which one each mark is on. */
  readonly #query: Query<"relevance.marks">;
  /** Until it has, a new mark is where it was made. */
  readonly #made = new WeakMap<Mark, number>();

  constructor(host: LabPart) {
    this.#host = host;
    this.#query = new Query(host, () => {
      const marks = marksOf(this.#settings);
      return marks.length ? { operation: "relevance.marks", parameters: { marks } } : undefined;
    });
  }

  get #settings() {
    return settingsOf(search, this.#host.lab.state.settings);
  }

  /** `brief` buttons show only their signs. */
  buttons({ document, name }: DocumentLabel, brief = false) {
    if (!tidied(this.#settings.query)) return nothing;
    const grade = marksOf(this.#settings).findLast((mark) => this.#isOn(mark, document))?.grade;
    const button = (isRelevant: boolean, sign: string, text: string) => {
      const isPressed = grade !== undefined && grade > 0 === isRelevant;
      return html`<button
        class="mark ${isRelevant ? "" : "against"}"
        title=${text}
        aria-label="${text}: ${name}"
        aria-pressed=${isPressed}
        @click=${() => this.#set(document, isPressed ? null : Number(isRelevant))}
      >${sign}${brief ? nothing : ` ${text}`}</button>`;
    };
    return html`${button(true, "✓", "Relevant")}${button(false, "✗", "Not relevant")}`;
  }

  #isOn(mark: Mark, document: number): boolean {
    const { answer } = this.#query;
    const at = answer?.parameters.marks.indexOf(mark) ?? -1;
    return (at < 0 ? this.#made.get(mark) : answer?.result.documents[at]) === document;
  }

  #set(document: number, grade: number | null): Promise<void> {
    const { lab } = this.#host;
    const { query } = this.#settings;
    return Job.run(lab, async ({ signal }) => {
      const made = (await lab.call(
        "relevance.mark",
        { document, grade: grade ?? 0 },
        { signal },
      )) as Mark;
      this.#made.set(made, document);
      const settings = { ...this.#settings, query };
      const others = marksOf(settings).filter(
        (mark) => mark.trace !== made.trace && !this.#isOn(mark, document),
      );
      const topics = withMarks(settings, grade === null ? others : [...others, made]);
      lab.changeView(search.name, { topics });
    });
  }
}
