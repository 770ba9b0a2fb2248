import { html } from "lit";
import { lessons } from "../lab/catalogue";
import { define } from "../parts/define";
import { Dialog } from "../parts/dialog";
import { textFileButton } from "../parts/text-file";
import { addressOf, addressOfOwn } from "./address";
import { lessonOf } from "./lesson";

class LessonsDialog extends Dialog {
  protected readonly heading = "Lessons";

  protected content() {
    const open = async (text: string) => {
      // A file that is no lesson is refused here, before the page is left.
      lessonOf(text);
      location.hash = await addressOfOwn(text);
    };
    return html`<p class="hint">About ten minutes each. Your own work stays as it is.</p>
      <ol class="lessons">
        ${lessons.map(
          ({ name, title }) =>
            html`<li><a href=${addressOf(name)} @click=${this.close}>${title}</a></li>`,
        )}
      </ol>
      <div class="controls foot" @change=${this.close}>
        ${textFileButton(this.lab, "Open a lesson file", open)}
        <span class="hint">Markdown. The page’s address then holds it, to share.</span>
      </div>`;
  }
}

define("wg-lessons-dialog", LessonsDialog);
