import { html } from "lit";
import { examples } from "../lab/catalogue";
import { Job } from "../lab/job";
import { define } from "../parts/define";
import { Dialog } from "../parts/dialog";
import { files } from "../runtime";
import { readBytes } from "../saved/format";

class ExamplesDialog extends Dialog {
  protected readonly heading = "Examples";

  protected content() {
    return html`<ol class="examples">
      ${examples.map(
        (example) =>
          html`<li>
            <button @click=${() => this.#open(example)}>
              <b>${example.title}</b> ${example.about} <span class="hint">${example.source}</span>
            </button>
          </li>`,
      )}
    </ol>`;
  }

  #open({ file, title, source }: (typeof examples)[number]): Promise<void> {
    const { lab } = this;
    this.close();
    return Job.run(lab, async (job) => {
      const load = files.metered([file], (fraction) => job.report("Loading the example", fraction));
      const { state } = readBytes(await load(file), "The example");
      job.signal.throwIfAborted();
      const undo = await lab.replace(state);
      lab.say(`${title}. ${source}`, [undo]);
    });
  }
}

define("wg-examples-dialog", ExamplesDialog);
