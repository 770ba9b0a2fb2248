import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { lessons } from "../lab/catalogue";
import type { LabState } from "../lab/state";
import { define } from "../parts/define";
import { Part } from "../parts/part";
import { LabError } from "../runtime";
import { addressOf, textOf } from "./address";
import { type Lesson, lessonOf, type Stretch } from "./lesson";
import { liveParts } from "./live";
import { type Live, prose } from "./prose";

/** A lesson, as far as its first question that has no answer yet. */
class LessonPage extends Part {
  @property() name = "";
  @property({ attribute: false }) adopt?: (state: LabState) => void;
  @state() private lesson?: Lesson;
  @state() private failure = "";
  /** The reader's predictions so far. One that was skipped is empty. */
  @state() private guesses: string[] = [];
  #live!: Live;

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    try {
      const lesson = lessonOf(await textOf(this.name));
      this.#live = liveParts(lesson, this.adopt);
      this.lesson = lesson;
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      this.failure = error.message;
    }
  }

  protected override render() {
    const { lesson, guesses, failure } = this;
    if (failure) return html`<div class="blank" role="alert"><p>${failure}</p></div>`;
    if (!lesson) return html`<div class="blank"><p>The lesson is on its way…</p></div>`;
    const { title, stretches } = lesson;
    const isWhole = guesses.length === stretches.length - 1;
    const uncover = () => {
      this.guesses = stretches.slice(1).map((_, number) => guesses[number] ?? "");
    };
    return html`<article aria-labelledby="lesson-title">
      <h2 id="lesson-title" tabindex="-1">${title ? prose(title, this.#live) : "Lesson"}</h2>
      ${stretches.slice(0, guesses.length + 1).map((each, number) => this.#stretch(each, number))}
      <p>
        ${isWhole ? this.#next() : html`<button class="link" @click=${uncover}>Show the whole lesson</button>`}
      </p>
    </article>`;
  }

  protected override updated(changed: PropertyValues): void {
    const before: string[] | undefined = changed.get("guesses");
    if (changed.has("lesson")) this.querySelector("h2")?.focus();
    // The button that had the focus is gone.
    else if (before) this.querySelectorAll<HTMLElement>(".guess")[before.length]?.focus();
  }

  #stretch({ blocks, question }: Stretch, number: number) {
    return html`${prose(blocks, this.#live)}
    ${
      question &&
      html`<div class="predict" role="group" aria-label="Prediction ${number + 1}">
        <p class="prompt">Predict</p>
        ${prose(question, this.#live)} ${this.#answer(this.guesses[number])}
      </div>`
    }`;
  }

  #answer(guess: string | undefined) {
    if (guess !== undefined) {
      const said = guess ? html`You said: <bdi>${guess}</bdi>` : "The answer follows.";
      return html`<p class="guess hint" tabindex="-1">${said}</p>`;
    }
    // No <form>: a sandboxed frame refuses to submit one.
    const reveal = () => {
      const typed = this.querySelector<HTMLInputElement>(".predict input")?.value ?? "";
      this.guesses = [...this.guesses, typed.trim()];
    };
    const pressed = ({ key, isComposing }: KeyboardEvent) =>
      key === "Enter" && !isComposing && reveal();
    return html`<div class="controls">
      <label class="field">
        <span>Your prediction</span>
        <input type="text" dir="auto" autocomplete="off" @keydown=${pressed} />
      </label>
      <button class="primary" @click=${reveal}>Reveal</button>
    </div>`;
  }

  #next() {
    const place = lessons.findIndex(({ name }) => name === this.name);
    const next = place >= 0 && lessons[place + 1];
    return next ? html`<a href=${addressOf(next.name)}>Next: ${next.title}</a>` : nothing;
  }
}

define("wg-lesson", LessonPage);
