import { html } from "lit";
import { examples } from "../lab/catalogue";
import { Job } from "../lab/job";
import { define } from "../parts/define";
import { Dialog } from "../parts/dialog";
import { exampleNamed } from "./examples";

type Example = (typeof examples)[number];

class ExamplesDialog extends Dialog {
  protected readonly heading = "Examples";

  protected content() {
    const list = (heading: string, worked: boolean) =>
      html`<section>
        <h3>${heading}</h3>
        <ol class="examples">
          ${examples.filter((each) => each.worked === worked).map((each) => this.#entry(each))}
        </ol>
      </section>`;
    return html`${list("Worked examples", true)} ${list("Texts to explore", false)}`;
  }

  #entry(example: Example) {
    const { title, about, source, worked } = example;
    return html`<li>
      <button @click=${() => this.#open(example)}>
        <b>${title}</b> ${about} <span class="hint">${worked ? "" : source}</span>
      </button>
    </li>`;
  }

  #open({ name, title, source }: Example): Promise<void> {
    const { lab } = this;
    this.close();
    return Job.run(lab, async (job) => {
      const state = await exampleNamed(name, (done) => job.report("Loading the example", done));
      job.signal.throwIfAborted();
      const undo = await lab.replace(state);
      lab.say(`${title} · ${source}`, [undo]);
    });
  }
}

define("wg-examples-dialog", ExamplesDialog);
