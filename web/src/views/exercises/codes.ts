import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../../parts/define";
import { copyable } from "../../parts/dialog";
import { LabPart } from "../../parts/part";
import { LabError } from "../../runtime";
import { resume } from "./settings";

/** The student's work as a code to take away, and a box to bring one back in. */
class AnswerCode extends LabPart {
  @property() code = "";
  @state() private outcome?: { text: string; isRight: boolean };

  protected override render() {
    const { outcome } = this;
    return html`<p class="hint">This code holds your name and answers. Hand it in, or keep it to go on later.</p>
      ${copyable("Answer code", this.code ?? "", 2)}
      <div class="controls">
        <label class="field">
          <span>A code to resume from</span>
          <textarea class="pasted" rows="1" spellcheck="false" placeholder="WG1-…"></textarea>
        </label>
        <button @click=${this.#resume}>Resume</button>
      </div>
      <div aria-live="polite">
        ${outcome ? html`<p class="finding ${outcome.isRight ? "right" : ""}">${outcome.text}</p>` : nothing}
      </div>`;
  }

  async #resume(): Promise<void> {
    const box = this.querySelector(".pasted") as HTMLTextAreaElement;
    try {
      const { student } = await resume(this.lab, box.value);
      this.outcome = { text: `The answers${student && ` of ${student}`} are back.`, isRight: true };
      box.value = "";
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      this.outcome = { text: error.message, isRight: false };
    }
  }
}

define("wg-answer-code", AnswerCode);
