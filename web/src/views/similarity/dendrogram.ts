import { html, nothing, type PropertyValues, svg } from "lit";
import { property, state } from "lit/decorators.js";
import type { Join } from "../../generated/api";
import { define } from "../../parts/define";
import { moved } from "../../parts/keys";
import { clamp, decimal } from "../../parts/numbers";
import { Part } from "../../parts/part";

const ROW_WITH_LABELS = 28;
const LABEL = { width: 34, height: 11 };
/** How far from a branch, in pixels, the pointer is still on it. */
const REACH = 8;

interface Point {
  x: number;
  y: number;
}

/** A join, as a bracket from the tips of its two clusters out to `x`. */
interface Branch {
  upper: Point;
  lower: Point;
  x: number;
}

function branchesOf(joins: readonly Join[], row: number, width: number): Branch[] {
  const scale = (width - 6) / (Math.max(...joins.map(({ height }) => height)) || 1);
  // A cluster is known by its first row, and a later join takes over its tip.
  const tips = new Map<number, Point>();
  const tipOf = (start: number) => tips.get(start) ?? { x: 0, y: (start + 0.5) * row };
  return joins.map(({ start, middle, height }) => {
    const [upper, lower, x] = [tipOf(start), tipOf(middle), 3 + height * scale];
    tips.set(start, { x, y: (upper.y + lower.y) / 2 });
    return { upper, lower, x };
  });
}

/** Where each join's height is written, unless a lower one's is in the way. */
function labelPlaces(branches: Branch[]): Map<number, Point> {
  const places = new Map<number, Point>();
  for (const [join, { x, upper }] of branches.entries()) {
    const own = { x: Math.max(x - LABEL.width, 4), y: upper.y - 5 };
    const isInWay = ({ x, y }: Point) =>
      Math.abs(x - own.x) < LABEL.width && Math.abs(y - own.y) < LABEL.height;
    if (![...places.values()].some(isInWay)) places.set(join, own);
  }
  return places;
}

function pathOf({ upper, lower, x }: Branch): string {
  return `M${upper.x} ${upper.y}H${x}V${lower.y}H${lower.x}`;
}

function distance(point: Point, { upper, lower, x }: Branch): number {
  const toLine = (from: Point, to: Point) =>
    Math.hypot(point.x - clamp(point.x, from.x, to.x), point.y - clamp(point.y, from.y, to.y));
  const [top, bottom] = [upper, lower].map(({ y }) => ({ x, y }));
  return Math.min(toLine(upper, top), toLine(top, bottom), toLine(lower, bottom));
}

/**
 * The tree beside a heat map. Fires "choose" with a join.
 *
 * It is one path, since an element for each of 500 branches takes longer than a key press may.
 */
class Dendrogram extends Part {
  @property({ attribute: false }) joins: readonly Join[] = [];
  @property({ attribute: false }) row = 0;
  @property({ attribute: false }) width = 0;
  @property({ attribute: false }) chosen = -1;
  @state() private hovered = -1;
  #branches: Branch[] = [];

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("hovered")) this.hovered = -1;
    this.#branches = branchesOf(this.joins, this.row, this.width);
  }

  protected override render() {
    const { joins, row, chosen, hovered } = this;
    const branches = this.#branches;
    const lit = branches.filter((_, join) => join === chosen || join === hovered);
    const label = ([join, { x, y }]: [number, Point]) =>
      svg`<text x=${x} y=${y}>${decimal(joins[join].height)}</text>`;
    return html`<svg
      class=${hovered < 0 ? "" : "on-branch"}
      width=${this.width}
      height=${row * (joins.length + 1)}
      tabindex="0"
      role="application"
      aria-label="Dendrogram. The up and down keys choose a join."
      @keydown=${(event: KeyboardEvent) => this.#choose(moved(event, { row: chosen, column: 0 }, joins.length, 1)?.row)}
      @click=${(event: MouseEvent) => this.#choose(this.#joinAt(event))}
      @pointermove=${(event: MouseEvent) => {
        this.hovered = this.#joinAt(event) ?? -1;
      }}
      @pointerleave=${() => {
        this.hovered = -1;
      }}
    >
      <path d=${branches.map(pathOf).join("")} />
      <path class="lit" d=${lit.map(pathOf).join("")} />
      ${row >= ROW_WITH_LABELS ? [...labelPlaces(branches)].map(label) : nothing}
    </svg>`;
  }

  #joinAt({ clientX, clientY, currentTarget }: MouseEvent): number | undefined {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const point = { x: clientX - left, y: clientY - top };
    const distances = this.#branches.map((branch) => distance(point, branch));
    const least = Math.min(...distances);
    // A height is written over its branch, and is part of it.
    const reach = this.row >= ROW_WITH_LABELS ? 2 * REACH : REACH;
    return least <= reach ? distances.indexOf(least) : undefined;
  }

  #choose(join?: number): void {
    if (join !== undefined) this.emit("choose", { join });
  }
}

define("wg-dendrogram", Dendrogram);
