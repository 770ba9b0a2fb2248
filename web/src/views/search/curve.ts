import { scaleLinear } from "d3-scale";
import { html, nothing, svg } from "lit";
import { property } from "lit/decorators.js";
import { AXIS_HEIGHT, axes } from "../../parts/chart";
import { define } from "../../parts/define";
import { decimal } from "../../parts/numbers";
import { Part } from "../../parts/part";
import { Size } from "../../parts/size";

const HEIGHT = 200;
const EDGE = { left: 46, right: 12, top: 10, bottom: AXIS_HEIGHT };
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** Precision against recall. Fires "rank" when a relevant hit's dot is clicked. */
class Curve extends Part {
  /** The interpolated precision at each tenth of recall. */
  @property({ attribute: false }) levels: number[] = [];
  /** Rank, recall and precision at each relevant hit. */
  @property({ attribute: false }) points: number[][] = [];
  @property({ attribute: false }) what = "the best precision";
  /** Draws a level's value in the table. */
  @property({ attribute: false }) cell = (_level: number, shown: string): unknown => shown;
  readonly #size = new Size(this);

  protected override render() {
    const { levels, points } = this;
    const width = Math.max(this.#size.width, 200);
    const x = scaleLinear([0, 1], [EDGE.left, width - EDGE.right]);
    const y = scaleLinear([0, 1], [HEIGHT - EDGE.bottom, EDGE.top]);
    const recall = (level: number) => level / (levels.length - 1);
    const corners = levels.map((precision, level) => [x(recall(level)), y(precision)]);
    return html`<svg
        class="chart"
        width=${width}
        height=${HEIGHT}
        role="img"
        aria-label="The precision-recall curve. The list that follows has its numbers."
      >
        ${axes(
          { title: "Recall", ticks: TICKS.map((tick) => [x(tick), tick]) },
          { title: "Precision", ticks: TICKS.map((tick) => [y(tick), tick]) },
          x(0),
          x(1),
          HEIGHT,
        )}
        <polyline points=${corners.join(" ")} />
        ${corners.map(([left, top]) => svg`<rect x=${left - 2.5} y=${top - 2.5} width="5" height="5" />`)}
        ${points.map(
          ([rank, recall, precision]) =>
            svg`<circle cx=${x(recall)} cy=${y(precision)} r="5" @click=${() => this.emit("rank", rank)}>
              <title>Rank ${rank}</title>
            </circle>`,
        )}
      </svg>
      <p class="hint">
        ${points.length ? "Rings: the relevant hits. " : nothing}Squares: ${this.what} at each recall or beyond.
      </p>
      <dl>
        ${levels.map(
          (precision, level) =>
            html`<div>
              <dt><span class="unseen">At recall </span>${recall(level).toFixed(1)}</dt>
              <dd>${this.cell(level, decimal(precision))}</dd>
            </div>`,
        )}
      </dl>`;
  }
}

define("wg-recall-curve", Curve);
