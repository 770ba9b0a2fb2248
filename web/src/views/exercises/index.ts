import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Sheet, SheetQuestion, SheetStep } from "../../generated/api";
import { Query } from "../../lab/query";
import { define } from "../../parts/define";
import { changeUndoably } from "../undo";
import { ViewPart } from "../view";
import "./choosing";
import "./codes";
import "./marks";
import "./printing";
import { question } from "./question";
import { type ExerciseSettings, exercises, worksheetOf } from "./settings";

export { exercises };

const typedIn = ({ target }: Event) => (target as HTMLInputElement).value.trim();

class ExercisesView extends ViewPart<ExerciseSettings> {
  protected readonly view = exercises;
  /** The answers before the one that is being typed, which is kept at once but not yet marked. */
  #entered?: ExerciseSettings["answers"];
  readonly #query = new Query<"teaching.sheet">(
    this,
    () => ({
      operation: "teaching.sheet",
      parameters: {
        ...worksheetOf(this.settings),
        answers: this.#entered ?? this.settings.answers,
      },
    }),
    { leads: true },
  );

  protected override render() {
    const { lab, settings } = this;
    const sheet = this.#query.result;
    const fold = (summary: string, content: unknown) =>
      html`<details><summary>${summary}</summary>${content}</details>`;
    return html`<p class="lead">
        Work each step on paper, then type a number or a sum such as <code>1/8*ln(3/2)</code>.
      </p>
      <div class="controls">
        <label class="field">
          <span>Your name, for data of your own</span>
          <input
            type="text"
            class="student"
            dir="auto"
            autocomplete="name"
            maxlength="100"
            .value=${settings.student}
            @change=${(event: Event) => this.#rename(typedIn(event))}
          />
        </label>
        ${sheet?.steps ? score(sheet) : nothing}
      </div>
      <div class="folds">
        ${fold("Hand in or resume", html`<wg-answer-code .lab=${lab} .code=${this.#query.isExact ? sheet?.code : ""}></wg-answer-code>`)}
        ${lab.locks.options ? nothing : fold("Choose the questions", html`<wg-choosing .lab=${lab}></wg-choosing>`)}
        ${fold("Print", html`<wg-printing .lab=${lab}></wg-printing>`)}
        ${lab.locks.options ? nothing : fold("Mark a class", html`<wg-marks .lab=${lab}></wg-marks>`)}
      </div>
      <div class="picture long">
        ${this.answer(this.#query, ({ questions }) =>
          questions.length
            ? repeat(questions, ({ key }, at) => `${at} ${key}`, this.#question)
            : html`<p class="hint">There are no questions. Add some under “Choose the questions”.</p>`,
        )}
      </div>`;
  }

  readonly #question = (asked: SheetQuestion, number: number) => {
    const { key } = asked;
    const { formulas, solutions, cell } = this.settings;
    const typed = this.settings.answers[key] ?? [];
    // A mark is for the answer that Python saw, which may not be the newest.
    const markOf = (step: SheetStep, at: number) => (step.typed === typed[at] ? step.mark : "");
    const blank = (step: SheetStep, at: number) =>
      html`<input
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-label=${step.name}
          aria-describedby="remark-${number}-${at}"
          aria-invalid=${markOf(step, at) === "wrong"}
          .value=${typed[at] ?? ""}
          @input=${({ target }: Event) => this.#type(key, at, (target as HTMLInputElement).value)}
          @change=${this.#enter}
          @blur=${this.#enter}
        /><span class="mark ${markOf(step, at)}" aria-hidden="true"></span>`;
    const remark = (step: SheetStep, at: number) =>
      html`<div class="remark" id="remark-${number}-${at}" aria-live="polite">
        ${markOf(step, at) === "right" ? html`<span class="unseen">Right.</span>` : nothing}
        ${markOf(step, at) === "wrong" ? html`<p class="finding">${step.message}</p>` : nothing}
      </div>`;
    const isOpen = cell?.question === number;
    const toggle = () => this.change({ cell: isOpen ? null : { question: number } });
    return html`<div class="question" role="group" aria-label="Question ${number + 1}">
      ${question(asked, number + 1, { formulas, blank, remark })}
      ${solutions ? html`<button aria-pressed=${isOpen} @click=${toggle}>Solution</button>` : nothing}
    </div>`;
  };

  #rename(student: string): void {
    const { answers, student: before } = this.settings;
    const keys = this.#query.result?.questions.map(({ key }) => key) ?? [];
    const isBegun = keys.some((key) => answers[key]?.some(Boolean));
    const kept = before ? `the name “${before}”` : "no name";
    const said = `Another name has other data. Your answers so far are kept under ${kept}.`;
    if (isBegun) changeUndoably(this.lab, exercises.name, { student }, said);
    else this.change({ student });
  }

  readonly #enter = (): void => {
    this.#entered = undefined;
    this.requestUpdate();
  };

  #type(key: string, at: number, text: string): void {
    const { answers } = this.settings;
    this.#entered ??= answers;
    const typed = [...(answers[key] ?? [])];
    typed[at] = text;
    this.change({ answers: { ...answers, [key]: Array.from(typed, (each) => each ?? "") } });
  }
}

function score({ right, steps, score }: Sheet) {
  return html`<p class="score">
    <progress aria-label="Score" max="100" value=${score}></progress>
    <span><b>${Math.floor(score)}%</b> · ${right} of ${steps} steps right</span>
  </p>`;
}

define("wg-exercises", ExercisesView);
