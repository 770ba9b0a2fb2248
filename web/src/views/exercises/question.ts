// One question, as it is drawn on the screen and on paper.
import { html, nothing } from "lit";
import type { SheetQuestion, SheetStep } from "../../generated/api";
import { math } from "../../parts/math";
import { EQUALS, equation } from "../../parts/steps";

export interface Look {
  formulas: boolean;
  /** What stands where a step's value is hidden, and what follows it. */
  blank(step: SheetStep, at: number): unknown;
  remark?(step: SheetStep, at: number): unknown;
}

export function question(asked: SheetQuestion, number: number, look: Look) {
  const { label, title, rule, data, steps } = asked;
  return html`<h2>${number}. ${title} <span class="topic">${label}</span></h2>
    ${rule ? html`<p class="rule">${rule}</p>` : nothing}
    <dl class="data">
      ${data.map(({ label, text }) => html`<dt>${label}</dt><dd>${text}</dd>`)}
    </dl>
    <ol class="asked">
      ${steps.map((step) => row(step, look))}
    </ol>`;
}

function row(step: SheetStep, { formulas, blank, remark }: Look) {
  const { name, note, symbol, formula, shown, at } = step;
  return html`<li>
    <span class="what">${name}${note ? html`<small>${note}</small>` : nothing}</span>
    ${
      shown || at === null
        ? equation(step)
        : html`<span class="equation">
            ${math(symbol)}${formulas && formula ? math(EQUALS + formula) : nothing}
            <span class="gap">${math(EQUALS)}${blank(step, at)}</span>
          </span>`
    }
    ${at === null ? nothing : remark?.(step, at)}
  </li>`;
}
