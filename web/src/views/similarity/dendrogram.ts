import { html, nothing, svg } from "lit";
import type { Join } from "../../generated/api";
import { moved } from "../../parts/keys";
import { decimal } from "../../parts/numbers";
import type { SimilaritySettings } from "./settings";

const ROW_WITH_LABELS = 28;

/** The tree beside a heat map whose rows are `row` pixels high. A join opens its working. */
export function dendrogram(
  joins: readonly Join[],
  row: number,
  width: number,
  cell: SimilaritySettings["cell"],
  choose: (join: number) => void,
) {
  const chosen = cell && "join" in cell ? cell.join : -1;
  const hasLabels = row >= ROW_WITH_LABELS;
  const tallest = Math.max(...joins.map(({ height }) => height)) || 1;
  const scale = (width - 6) / tallest;

  // A cluster is known by its first row, and a later join takes over its tip.
  const tips = new Map<number, { x: number; y: number }>();
  const tipOf = (start: number) => tips.get(start) ?? { x: 0, y: (start + 0.5) * row };
  const branches = joins.map(({ start, middle, height }, join) => {
    const [upper, lower] = [tipOf(start), tipOf(middle)];
    const tip = { x: 3 + height * scale, y: (upper.y + lower.y) / 2 };
    tips.set(start, tip);
    const path = `M${upper.x} ${upper.y}H${tip.x}V${lower.y}H${lower.x}`;
    return svg`<g class=${join === chosen ? "chosen" : ""} @click=${() => choose(join)}>
      <path class="reach" d=${path} /><path d=${path} />
      ${hasLabels ? svg`<text x=${Math.max(tip.x - 34, 4)} y=${upper.y - 5}>${decimal(height)}</text>` : nothing}
    </g>`;
  });

  const pressed = (event: KeyboardEvent) => {
    const place = moved(event, { row: chosen, column: 0 }, joins.length, 1);
    if (place) choose(place.row);
  };
  return html`<svg
    class="dendrogram"
    width=${width}
    height=${row * (joins.length + 1)}
    tabindex="0"
    role="application"
    aria-label="Dendrogram. The up and down keys choose a join."
    @keydown=${pressed}
  >
    ${branches}
  </svg>`;
}
