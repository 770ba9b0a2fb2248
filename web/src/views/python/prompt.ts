import { html } from "lit";
import { property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { define } from "../../parts/define";
import { clamp } from "../../parts/numbers";
import { Part } from "../../parts/part";
import type { Session } from "./session";

/** The console's line. Enter runs it, Shift+Enter adds a line, and ↑ and ↓ bring back others. */
class Prompt extends Part {
  @property({ attribute: false }) session!: Session;
  /** How many lines back in the history the one shown is. */
  #back = 0;

  get #shown(): string {
    const { history, draft } = this.session;
    return this.#back ? history[history.length - this.#back] : draft;
  }

  protected override render() {
    return html`<span aria-hidden="true">&gt;&gt;&gt;</span>
      <textarea
        aria-label="Python prompt"
        placeholder="Try corpus.text"
        rows=${clamp(this.#shown.split("\n").length, 1, 6)}
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        .value=${live(this.#shown)}
        @input=${this.#typed}
        @keydown=${this.#pressed}
      ></textarea>`;
  }

  #typed({ target }: Event): void {
    this.session.draft = (target as HTMLTextAreaElement).value;
    this.#back = 0;
    this.requestUpdate();
  }

  #pressed(event: KeyboardEvent): void {
    const { value, selectionStart } = event.target as HTMLTextAreaElement;
    const { session } = this;
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Enter") {
      if (value.trim() && !session.isRunning) {
        session.runLine(value);
        this.#back = 0;
      }
    } else if (event.key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) {
      this.#back = Math.min(this.#back + 1, session.history.length);
    } else if (event.key === "ArrowDown" && !value.slice(selectionStart).includes("\n")) {
      this.#back = Math.max(this.#back - 1, 0);
    } else return;
    event.preventDefault();
    this.requestUpdate();
  }
}

define("wg-python-prompt", Prompt);
