import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Lab } from "../../lab/lab";
import { textFileButton } from "../../parts/text-file";

interface Box {
  label: string;
  text: string;
  change(text: string): void;
  sample: string;
}

/** A place for word/TAG or CoNLL-U text: typed, pasted or read from a file. */
export function taggedBox(lab: Lab, { label, text, change, sample }: Box) {
  const replace = (other: string) => {
    change(other);
    const undo = () => {
      change(text);
      lab.say("");
    };
    if (text) lab.say("The tagged text has been replaced.", [{ label: "Undo", run: undo }]);
  };
  return html`<label class="field tagged-box">
      <span>${label}, as word/TAG or CoNLL-U</span>
      <textarea
        rows="3"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${sample.split("\n")[0]}
        .value=${live(text.replace(/\r\n?/g, "\n"))}
        @input=${({ target }: Event) => change((target as HTMLTextAreaElement).value)}
      ></textarea>
    </label>
    <div class="controls">
      ${textFileButton(lab, "From a file", replace, `${label} from a file`)}
      ${text ? nothing : html`<button class="primary" @click=${() => change(sample)}>Try a sample</button>`}
      ${text ? html`<button @click=${() => replace("")}>Clear</button>` : nothing}
    </div>`;
}
