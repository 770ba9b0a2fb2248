import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Rows } from "../../generated/api";
import { Query } from "../../lab/query";
import { define } from "../../parts/define";
import { LabPart } from "../../parts/part";

const SHOWN = ["student", "score", "right", "steps", "note"];

/** What `wordglass mark` does, for a teacher who has only the page. */
class Marks extends LabPart {
  @state() private text = "";
  readonly #query = new Query<"teaching.mark">(
    this,
    () =>
      this.text.trim()
        ? {
            operation: "teaching.mark",
            parameters: { submissions: [{ name: "pasted", text: this.text }] },
          }
        : undefined,
    { isPrivate: true },
  );

  protected override render() {
    const { result, error } = this.#query;
    const typed = ({ target }: Event) => {
      this.text = (target as HTMLTextAreaElement).value;
    };
    return html`<label class="field">
        <span>The class’s answer codes, with any text around them</span>
        <textarea rows="3" spellcheck="false" @input=${typed}></textarea>
      </label>
      ${error ? html`<p class="finding" role="alert">${error}</p>` : nothing}
      ${result ? table(result) : nothing}`;
  }
}

function table({ header, rows }: Rows) {
  const columns = SHOWN.map((name) => header.indexOf(name));
  return html`<div class="scrolls" tabindex="0" role="group" aria-label="Marks">
      <table>
        <thead>
          <tr>${SHOWN.map((name) => html`<th scope="col">${name}</th>`)}</tr>
        </thead>
        <tbody>
          ${rows.map((row) => html`<tr>${columns.map((at) => html`<td><bdi>${row[at]}</bdi></td>`)}</tr>`)}
        </tbody>
      </table>
    </div>
    <p class="hint">Export has this table, with a column for each question.</p>`;
}

define("wg-marks", Marks);
