import { html, nothing } from "lit";
import { dropped } from "../../documents/dropped";
import type { Rows } from "../../generated/api";
import { Job } from "../../lab/job";
import type { Lab } from "../../lab/lab";
import { Query } from "../../lab/query";
import { define } from "../../parts/define";
import { LabPart } from "../../parts/part";
import { textOf } from "../../parts/text-file";

const SHOWN = ["student", "score", "right", "steps", "note"];

/** The codes outlast a look at another view, but not the work, and are never saved with it. */
const pasted = new WeakMap<Lab, { opened: number; text: string }>();

/** What `wordglass mark` does, for a teacher who has only the page. */
class Marks extends LabPart {
  private get text(): string {
    const kept = pasted.get(this.lab);
    return kept?.opened === this.lab.opened ? kept.text : "";
  }

  private set text(text: string) {
    pasted.set(this.lab, { opened: this.lab.opened, text });
    this.requestUpdate();
  }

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
        <span>The class’s answer codes, with any text around them. Text files can be dropped here.</span>
        <textarea rows="3" spellcheck="false" data-takes-files .value=${this.text} @input=${typed} @drop=${this.#dropped}></textarea>
      </label>
      ${error ? html`<p class="finding" role="alert">${error}</p>` : nothing}
      ${result ? table(result) : nothing}`;
  }

  readonly #dropped = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = dropped(event.dataTransfer);
    return Job.run(this.lab, async (job) => {
      const texts = [];
      for (const { file } of await files) texts.push(await textOf(this.lab, file, job));
      this.text = [this.text, ...texts].filter(Boolean).join("\n\n");
    });
  };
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
