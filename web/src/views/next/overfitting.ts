import { scaleLinear, scaleLog } from "d3-scale";
import { html, nothing, svg } from "lit";
import type { Curve, Curves } from "../../generated/api";
import { Query } from "../../lab/query";
import { AXIS_HEIGHT, axes } from "../../parts/chart";
import { define } from "../../parts/define";
import { count, counted, range } from "../../parts/numbers";
import { Size } from "../../parts/size";
import { large, NextPicture } from "./picture";
import { MOST_ORDER, plotOf } from "./settings";

const HEIGHT = 240;
const EDGE = { left: 66, right: 18, infinite: 14, top: 40, bottom: AXIS_HEIGHT };
const ORDERS = range(1, MOST_ORDER + 1);
/** A shape for each smoothing, so that colour is not all that tells them apart. */
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  "M-4-4h8v8h-8z",
  "M0-5.5l5 9.5h-10z",
  "M0-5.5l5.5 5.5l-5.5 5.5l-5.5-5.5z",
  "M0 5.5l5-9.5h-10z",
];

/** Perplexity by order and smoothing, as a plot and as a table that the keyboard can reach. */
class Overfitting extends NextPicture {
  readonly #size = new Size(this);
  readonly #query = new Query(
    this,
    () => ({ operation: "overfitting", parameters: plotOf(this.settings) }),
    { leads: true },
  );

  protected override render() {
    return html`<div class="picture">${this.answer(this.#query, (result) => this.#all(result))}</div>`;
  }

  #all({ curves, sentences, held_back }: Curves) {
    return html`<div class="scrolls">
      <p class="hint">
        Lower is better. Solid lines and bold numbers are for new text: ${count(held_back)} of
        ${counted(sentences, "sentence")}, held back. Dashed lines are for the text that was learned.
      </p>
      <div class="figure">${this.#plot(curves)}</div>
      <table class="sheet-table curves">
        <thead>
          <tr>
            <th scope="col">Smoothing, by order</th>
            ${ORDERS.map((order) => html`<th scope="col">${order}</th>`)}
          </tr>
        </thead>
        <tbody>${curves.map((curve, at) => this.#row(curve, at))}</tbody>
      </table>
    </div>`;
  }

  #row({ smoothing: curve, label, held_back, learned }: Curve, at: number) {
    return html`<tr>
      <th scope="row">
        <svg class="series-${at}" width="12" height="12" viewBox="-6 -6 12 12" aria-hidden="true">
          <path d=${SHAPES[at % SHAPES.length]} />
        </svg>
        ${label}
      </th>
      ${ORDERS.map((order) => {
        const name = `${label}, order ${order}`;
        const [held, own] = [held_back, learned].map((values) => large(values[order - 1]));
        return html`<td>
          ${this.number({ curve, order, held: true }, `${name}, held back`, held, { kind: "held" })}
          ${this.number({ curve, order, held: false }, `${name}, learned`, own)}
        </td>`;
      })}
    </tr>`;
  }

  #plot(curves: Curve[]) {
    // Room is left for a scroll bar.
    const width = Math.max(this.#size.width - 16, 200);
    const finite = curves
      .flatMap((each) => [...each.held_back, ...each.learned])
      .map((value) => value ?? 1);
    const highest = Math.max(...finite, 10);
    const x = scaleLinear([1, MOST_ORDER], [EDGE.left + 14, width - EDGE.right]);
    const scale = scaleLog([1, highest], [HEIGHT - EDGE.bottom, EDGE.top]);
    const y = (value: number | null) => (value === null ? EDGE.infinite : scale(value));
    const ticks = [
      ...range(0, Math.floor(Math.log10(highest)) + 1).map((power) => 10 ** power),
      null,
    ];
    const series = (
      { smoothing: curve }: Curve,
      at: number,
      values: Curve["learned"],
      held: boolean,
    ) =>
      svg`<g class="series-${at} ${held ? "held" : "learned"}">
        <polyline points=${values.map((value, order) => `${x(order + 1)},${y(value)}`).join(" ")} />
        ${ORDERS.map((order) => {
          const cell = { curve, order, held };
          return svg`<g
            class=${this.isChosen(cell) ? "chosen" : nothing}
            transform="translate(${x(order)} ${y(values[order - 1])})"
            @click=${() => this.change({ cell })}
          ><circle r="9" /><path d=${SHAPES[at % SHAPES.length]} /></g>`;
        })}
      </g>`;
    return html`<svg
      class="chart plot"
      width=${width}
      height=${HEIGHT}
      role="img"
      aria-label="Perplexity by order, a line for each smoothing. The table that follows has its numbers."
    >
      ${axes(
        { title: "Order: words in an n-gram", ticks: ORDERS.map((order) => [x(order), order]) },
        { title: "Perplexity", ticks: ticks.map((tick) => [y(tick), tick ? count(tick) : "∞"]) },
        EDGE.left,
        width,
        HEIGHT,
      )}
      ${curves.map((curve, at) => series(curve, at, curve.learned, false))}
      ${curves.map((curve, at) => series(curve, at, curve.held_back, true))}
    </svg>`;
  }
}

define("wg-overfitting", Overfitting);
