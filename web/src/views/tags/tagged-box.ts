import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Lab } from "../../lab/lab";

const MOST_BYTES = 20_000_000;

interface Box {
  label: string;
  text: string;
  change(text: string): void;
  sample: string;
}

/** A place for word/TAG or CoNLL-U text: typed, pasted or read from a file. */
export function taggedBox(lab: Lab, { label, text, change, sample }: Box) {
  const read = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    if (file.size > MOST_BYTES) return lab.say(`“${file.name}” is over ${MOST_BYTES / 1e6} MB.`);
    try {
      replace(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
    } catch {
      lab.say(`“${file.name}” is not text in UTF-8. Save it as that, or paste its text.`);
    }
  };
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
      <label class="button">
        From a file
        <input type="file" class="unseen" aria-label="${label} from a file" @change=${read} />
      </label>
      ${text ? nothing : html`<button @click=${() => change(sample)}>Try a sample</button>`}
      ${text ? html`<button @click=${() => replace("")}>Clear</button>` : nothing}
    </div>`;
}
