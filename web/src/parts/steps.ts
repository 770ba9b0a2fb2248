import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Step } from "../generated/api";
import { breakdown } from "./breakdown";
import { define } from "./define";
import { math } from "./math";
import { Part } from "./part";

// At the start of a formula, MathML would set no space around the sign.
export const EQUALS = String.raw`\;{=}\; `;

/** A working's steps in the order they are worked out. */
export function walk(step: Step): Step[] {
  return [...step.inputs.flatMap(walk), step];
}

/**
 * Draws any working: the last formula, then a card for each result that it uses. Deeper steps show
 * as their values, and unfold. Fires "point" when the user asks for the text that a step counted.
 */
class Steps extends Part {
  @property({ attribute: false }) root!: Step;
  /** By a step's path of symbols, whether the user has unfolded it. */
  readonly #unfolded = new Map<string, boolean>();

  protected override render() {
    const { root } = this;
    return html`${this.#card(root, "", root.inputs.filter(isGiven))}
    ${root.inputs.map((step) => (isGiven(step) ? nothing : this.#card(step, step.symbol)))}`;
  }

  #card(step: Step, path: string, inputs = step.inputs): TemplateResult {
    return html`<div class="step ${step.parts_here ? "parts" : ""}">
      <div class="step-name">${this.#name(step)}</div>
      ${equation(step)} ${inputs.map((input) => this.#input(input, `${path}/${input.symbol}`))}
      ${step.breakdown ? breakdown(step.breakdown) : nothing}
      ${step.note ? html`<p class="step-note">${step.note}</p>` : nothing}
    </div>`;
  }

  #input(step: Step, path: string) {
    const value = html`<span class="equation">${math(`${step.symbol} = ${step.shown}`)}</span>`;
    if (isGiven(step)) {
      return html`<div class="given ${step.parts_here ? "parts" : ""}">
        ${value} <span>${this.#name(step)}${step.note ? `. ${step.note}` : nothing}</span>
      </div>`;
    }
    const isUnfolded = this.#unfolded.get(path) ?? walk(step).some((each) => each.parts_here);
    const toggle = () => {
      this.#unfolded.set(path, !isUnfolded);
      this.requestUpdate();
    };
    return html`<div class="given">
        ${value}
        <span><button class="bare fold" aria-expanded=${isUnfolded} @click=${toggle}>${step.name}</button></span>
      </div>
      ${isUnfolded ? this.#card(step, path) : nothing}`;
  }

  #name(step: Step) {
    const point = () => this.emit("point", step.spans);
    const text = step.spans.length
      ? html`<button class="link" title="Mark them in the text" @click=${point}>${step.name}</button>`
      : step.name;
    return html`${text}${step.parts_here ? html`<b class="badge">They part here</b>` : nothing}`;
  }
}

function isGiven(step: Step): boolean {
  return !step.formula && !step.breakdown && step.inputs.length === 0;
}

export function equation(step: Pick<Step, "symbol" | "formula" | "filled" | "shown">) {
  const { symbol, formula, filled, shown } = step;
  // Where the formula only names one input, the numbers put in are the result itself.
  const sides = [formula, filled].filter((side) => side && side !== shown && side !== `{${shown}}`);
  return html`<span class="equation">
    ${math(symbol)}${sides.map((side) => math(EQUALS + side))}
    <span class="outcome">${math(EQUALS + shown)}</span>
  </span>`;
}

define("wg-steps", Steps);
