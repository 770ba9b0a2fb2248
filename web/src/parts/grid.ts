import { html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { define } from "./define";
import { moved, type Place } from "./keys";
import { clamp, count, range } from "./numbers";
import { Part } from "./part";
import { Size } from "./size";

/** What a grid draws. It asks only for the cells in sight, and a missing one is left blank. */
export interface GridContent {
  label: string;
  rows: number;
  columns: number;
  nouns: { rows: string; columns: string };
  /** The least width of a column, in pixels. */
  columnWidth: number;
  /** In pixels, but for `stub`: the share of the width that the rows' headings take. */
  sizes?: Partial<typeof SIZES>;
  corner: unknown;
  rowHeader(row: number): unknown;
  columnHeader(column: number): unknown;
  cell(place: Place): unknown;
  isSelected(place: Place): boolean;
  select(place: Place): void;
}

export interface Sight extends Place {
  rows: number;
  columns: number;
}

const SIZES = { row: 32, head: 56, stub: 0.24, leastStub: 92, mostStub: 190, widest: 170 };
/** The caption and a scroll bar. */
const FOOT_HEIGHT = 34;
// Browsers cannot lay out a box much larger than this.
const LONGEST_SCROLL = 8_000_000;

/** Widen a stretch to whole strides, with some to spare, so that a short scroll needs no call. */
export function padded(first: number, size: number, stride: number): [number, number] {
  const start = Math.max(Math.floor(first / stride - 0.5), 0);
  return [start * stride, (Math.ceil((first + size) / stride + 0.5) - start) * stride];
}

/** A value on a ground that is darkest at `darkest`. Null is a dot. */
export function shaded(
  value: number | null,
  darkest: number,
  written: (value: number) => string,
  isSecond = false,
) {
  if (value === null) return html`<span class="absent" title="None">·</span>`;
  const shade = value && Math.min(value / darkest, 1);
  return html`<span class=${isSecond ? "second" : ""} style="--shade: ${shade}">${written(value)}</span>`;
}

/** A table of any size that scrolls a row and a column at a time. Fires "sight" as it does. */
class Grid extends Part {
  @property({ attribute: false }) content!: GridContent;
  @state() private first: Place = { row: 0, column: 0 };
  @state() private cursor: Place = { row: 0, column: 0 };
  @query(".scroller") private scroller!: HTMLElement;
  readonly #size = new Size(this);
  #reported?: Sight;

  /** The room that the cells have, and how far the rest can scroll. */
  get #layout() {
    const { rows, columns, columnWidth } = this.content;
    const width = Math.max(this.#size.width - 16, 0);
    const sizes = { ...SIZES, ...this.content.sizes };
    const stub = clamp(width * sizes.stub, sizes.leastStub, sizes.mostStub);
    const fitRows = Math.floor((this.#size.height - sizes.head - FOOT_HEIGHT) / sizes.row);
    const sight = {
      rows: clamp(fitRows, 1, rows),
      columns: clamp(Math.floor((width - stub) / columnWidth), 1, columns),
    };
    const hidden = { rows: rows - sight.rows, columns: columns - sight.columns };
    return {
      sizes,
      stub,
      width: Math.min(width, stub + sight.columns * sizes.widest),
      hidden,
      sight: {
        ...sight,
        row: Math.min(this.first.row, hidden.rows),
        column: Math.min(this.first.column, hidden.columns),
      },
      step: {
        x: Math.min(columnWidth, LONGEST_SCROLL / hidden.columns),
        y: Math.min(sizes.row, LONGEST_SCROLL / hidden.rows),
      },
    };
  }

  protected override render() {
    const { content } = this;
    const { sizes, stub, width, sight, hidden, step } = this.#layout;
    const columns = range(sight.column, sight.column + sight.columns);
    const reach = `width: calc(100% + ${hidden.columns * step.x}px);
      height: calc(100% + ${hidden.rows * step.y}px)`;
    return html`<div class="scroller" tabindex="-1" @scroll=${this.#scrolled}>
      <div style=${reach}>
        <table
          role="grid"
          tabindex="0"
          style="width: ${width}px; --row: ${sizes.row}px; --head: ${sizes.head}px"
          aria-label=${content.label}
          aria-rowcount=${content.rows + 1}
          aria-colcount=${content.columns + 1}
          aria-activedescendant=${this.#isInSight(this.cursor) ? idOf(this.cursor) : nothing}
          @keydown=${this.#pressed}
        >
          <thead>
            <tr aria-rowindex="1">
              <th scope="col" style="width: ${stub}px">${content.corner}</th>
              ${columns.map(
                (column) =>
                  html`<th scope="col" aria-colindex=${column + 2}>
                    ${content.columnHeader(column)}
                  </th>`,
              )}
            </tr>
          </thead>
          <tbody>
            ${range(sight.row, sight.row + sight.rows).map(
              (row) =>
                html`<tr aria-rowindex=${row + 2}>
                  <th scope="row">${content.rowHeader(row)}</th>
                  ${columns.map((column) => this.#cell({ row, column }))}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
    </div>
    <p class="hint">${this.#caption()}</p>`;
  }

  /** Many systems hide their scroll bars, so the grid says when there is more. */
  #caption(): string {
    const { sight, hidden } = this.#layout;
    const { rows, columns, nouns } = this.content;
    const part = (noun: string, first: number, size: number, total: number) =>
      `${noun} ${count(first + 1)}–${count(first + size)} of ${count(total)}`;
    const parts = [
      hidden.rows ? part(nouns.rows, sight.row, sight.rows, rows) : "",
      hidden.columns ? part(nouns.columns, sight.column, sight.columns, columns) : "",
    ];
    return parts.filter(Boolean).join(" · ");
  }

  #cell(place: Place) {
    return html`<td
      role="gridcell"
      id=${idOf(place)}
      class=${idOf(place) === idOf(this.cursor) ? "cursor" : ""}
      aria-colindex=${place.column + 2}
      aria-selected=${this.content.isSelected(place)}
      @click=${() => this.#choose(place)}
    >
      ${this.content.cell(place)}
    </td>`;
  }

  protected override updated(): void {
    const { sight } = this.#layout;
    const before = this.#reported;
    if (JSON.stringify(sight) === JSON.stringify(before)) return;
    this.#reported = sight;
    this.emit<Sight>("sight", sight);
    // Choosing a cell may open something that takes the grid's room.
    if (before && sight.rows < before.rows && this.#isInSight(this.cursor, before)) {
      this.#reveal(this.cursor);
    }
  }

  #isInSight({ row, column }: Place, sight = this.#layout.sight): boolean {
    const [down, across] = [row - sight.row, column - sight.column];
    return down >= 0 && down < sight.rows && across >= 0 && across < sight.columns;
  }

  #scrolled(): void {
    const { step } = this.#layout;
    this.first = {
      row: Math.max(Math.round(this.scroller.scrollTop / step.y), 0),
      column: Math.max(Math.round(this.scroller.scrollLeft / step.x), 0),
    };
  }

  #pressed(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const { rows, columns } = this.content;
    const place = moved(event, this.cursor, rows, columns, this.#layout.sight.rows);
    if (!place) return;
    this.#reveal(place);
    this.#choose(place);
  }

  #reveal(place: Place): void {
    const { sight, step } = this.#layout;
    this.scroller.scrollTo(
      clamp(sight.column, place.column - sight.columns + 1, place.column) * step.x,
      clamp(sight.row, place.row - sight.rows + 1, place.row) * step.y,
    );
  }

  #choose(place: Place): void {
    this.cursor = place;
    this.content.select(place);
  }
}

function idOf({ row, column }: Place): string {
  return `cell-${row}-${column}`;
}

define("wg-grid", Grid);
