import { scaleLinear } from "d3-scale";
import { html, nothing, svg } from "lit";
import { property, state } from "lit/decorators.js";
import type { Picture } from "../../generated/api";
import { define } from "../../parts/define";
import { moved } from "../../parts/keys";
import { Part } from "../../parts/part";
import { Size } from "../../parts/size";
import type { SimilaritySettings } from "./settings";

const MARGIN = 36;
const MOST_LARGE = 60;

/** The documents as points. Choosing one and then another fires "choose" for the pair. */
class DocumentMap extends Part {
  @property({ attribute: false }) picture!: Picture;
  @property({ attribute: false }) cell: SimilaritySettings["cell"] = null;
  @state() private cursor = -1;
  @state() private anchor?: number;
  readonly #size = new Size(this);

  protected override render() {
    const { labels, points } = this.picture;
    const { width } = this.#size;
    const height = Math.max(this.#size.height - 28, 0);
    const [x, y] = scalesFor(points, width, height);
    const pair = this.cell && "a" in this.cell ? [this.cell.a, this.cell.b] : [];
    const chosen = this.anchor === undefined ? pair : [this.anchor];
    const ends = points.filter((_, at) => chosen.includes(labels[at].document));
    const line = ends.map(([across, down]) => `${x(across)},${y(down)}`).join(" ");
    const isClear = namePlacer();
    const isMarked = (at: number) => chosen.includes(labels[at].document) || at === this.cursor;
    const inFocus = labels[this.cursor];

    return html`<svg
        width=${width}
        height=${height}
        tabindex="0"
        role="application"
        aria-label="Map. The up and down keys go through the documents, and Enter chooses one."
        @keydown=${this.#pressed}
      >
        <polyline points=${line} />
        ${points.map(([across, down], at) => {
          return svg`<g
            class=${isMarked(at) ? "chosen" : ""}
            transform="translate(${x(across)} ${y(down)})"
            @click=${() => this.#pick(at)}
            @pointerenter=${() => {
              this.cursor = at;
            }}
          >
            <circle r=${points.length > MOST_LARGE ? 4 : 7} />
          </g>`;
        })}
        ${points.map(([across, down], at) =>
          isMarked(at) || isClear(x(across), y(down), labels[at].name)
            ? svg`<text x=${x(across)} y=${y(down) - 11}>${labels[at].name}</text>`
            : nothing,
        )}
      </svg>
      <p class="document unexported" aria-live="polite">
        ${
          inFocus
            ? html`<b>${inFocus.name}</b><bdi>${inFocus.excerpt}</bdi>`
            : html`<bdi>Choose two points to compare them.</bdi>`
        }
      </p>`;
  }

  #pressed(event: KeyboardEvent): void {
    const place = moved(event, { row: this.cursor, column: 0 }, this.picture.points.length, 1);
    if (!place) return;
    this.cursor = place.row;
    if (event.key === "Enter" || event.key === " ") this.#pick(place.row);
  }

  #pick(at: number): void {
    const { document } = this.picture.labels[at];
    if (this.anchor !== undefined) this.emit("choose", { a: this.anchor, b: document });
    this.anchor = this.anchor === undefined ? document : undefined;
  }
}

/** Gives room to each name in turn, unless it would overprint an earlier one. */
function namePlacer(): (x: number, y: number, name: string) => boolean {
  const placed: { x: number; y: number; reach: number }[] = [];
  return (x, y, name) => {
    const reach = 3 + 4 * name.length;
    const isClear = placed.every(
      (other) => Math.abs(other.y - y) > 20 || Math.abs(other.x - x) > other.reach + reach,
    );
    if (isClear) placed.push({ x, y, reach });
    return isClear;
  };
}

/** One scale for both axes, or distances on the map would depend on their direction. */
function scalesFor(points: number[][], ...sides: number[]) {
  const extents = sides.map((_, axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const unitsAPixel = Math.max(
    ...extents.map(([low, high], axis) => (high - low) / Math.max(sides[axis] - 2 * MARGIN, 1)),
    1e-9,
  );
  return extents.map(([low, high], axis) => {
    const [middle, reach] = [(low + high) / 2, (unitsAPixel * sides[axis]) / 2];
    return scaleLinear([middle - reach, middle + reach], [0, sides[axis]]);
  });
}

define("wg-map", DocumentMap);
