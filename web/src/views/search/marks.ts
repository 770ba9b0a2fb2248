import { html, nothing } from "lit";
import type { DocumentLabel } from "../../generated/api";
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
  buttons(label: DocumentLabel, brief = false) {
    if (!tidied(this.#settings.query)) return nothing;
    const marks = marksOf(this.#settings);
    const own = this.#on(label, marks);
    const grade = own.at(-1)?.grade;
    const button = (isRelevant: boolean, sign: string, text: string) => {
      const isPressed = grade !== undefined && grade > 0 === isRelevant;
      const { name, excerpt } = label;
      const toggle = () => {
        const others = marks.filter((mark) => !own.includes(mark));
        const added = isPressed ? [] : [{ name, grade: Number(isRelevant), excerpt }];
        const topics = withMarks(this.#settings, [...others, ...added]);
        this.#host.lab.changeView(search.name, { topics });
      };
      return html`<button
        class="mark ${isRelevant ? "" : "against"}"
        title=${text}
        aria-label="${text}: ${name}"
        aria-pressed=${isPressed}
        @click=${toggle}
      >${sign}${brief ? nothing : ` ${text}`}</button>`;
    };
    return html`${button(true, "✓", "Relevant")}${button(false, "✗", "Not relevant")}`;
  }

  #on({ document, name, excerpt }: DocumentLabel, marks: Mark[]): Mark[] {
    const { answer } = this.#query;
    return marks.filter((mark) => {
      const at = answer?.parameters.marks.indexOf(mark) ?? -1;
      // Python has yet to see a mark that has just been made.
      if (!answer || at < 0) return mark.name === name && (mark.excerpt ?? excerpt) === excerpt;
      return answer.result.documents[at] === document;
    });
  }
}
