import { html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { define } from "./define";
import { type GridShape, layoutOf } from "./grid-layout";
import { moved, type Place } from "./keys";
import { clamp, count, range } from "./numbers";
import { Part } from "./part";
import { Size } from "./size";

/** What a grid draws. It asks only for the cells in sight, and a missing one is left blank. */
export interface GridContent extends GridShape {
  label: string;
  nouns: { rows: string; columns: string };
  corner: unknown;
  rowHeader(row: number): unknown;
  columnHeader(column: number): unknown;
  cell(place: Place): unknown;
  isSelected(place: Place): boolean;
  select(place: Place): void;
  /** A key can jump to a cell that has not been fetched yet. It is selected when it comes. */
  hasCome?(place: Place): boolean;
}

export interface Sight extends Place {
  rows: number;
  columns: number;
}

/** More rows or columns than any grid has fetched when it opens. */
const FIRST_PAGE = 64;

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
  #hasOpened = false;
  #awaited?: Place;

  get #layout() {
    return layoutOf(this.content, this.#size, this.first);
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
    <p class="hint">${this.#caption()} ${hidden.columns ? [this.#turner(-1), this.#turner(1)] : nothing}</p>`;
  }

  /** A mouse has no easy way to scroll sideways, and a finger has no sign that it can. */
  #turner(way: -1 | 1) {
    const { sight, hidden, step } = this.#layout;
    const column = clamp(sight.column + way * sight.columns, 0, hidden.columns);
    return html`<button
      aria-label="${way < 0 ? "Earlier" : "Later"} ${this.content.nouns.columns.toLowerCase()}"
      tabindex="-1"
      ?disabled=${column === sight.column}
      @click=${() => this.scroller.scrollTo({ left: column * step.x })}
    >${way < 0 ? "‹" : "›"}</button>`;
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
    const { sight, naturalHeight } = this.#layout;
    this.style.setProperty("--natural", `${naturalHeight}px`);
    if (this.#awaited) this.#select(this.#awaited);
    if (!this.#hasOpened && this.#size.height) this.#openOnChosen();
    const before = this.#reported;
    if (JSON.stringify(sight) === JSON.stringify(before)) return;
    this.#reported = sight;
    this.emit<Sight>("sight", sight);
    // Choosing a cell may open something that takes the grid's room.
    if (before && sight.rows < before.rows && this.#isInSight(this.cursor, before)) {
      this.#reveal(this.cursor);
    }
  }

  /** A link or an embed may open with the working of a cell that is out of sight. */
  #openOnChosen(): void {
    this.#hasOpened = true;
    const { rows, columns, isSelected } = this.content;
    const chosen = range(0, Math.min(rows, FIRST_PAGE))
      .flatMap((row) => range(0, Math.min(columns, FIRST_PAGE)).map((column) => ({ row, column })))
      .find(isSelected);
    if (!chosen) return;
    this.cursor = chosen;
    this.#reveal(chosen);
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
    this.#select(place);
  }

  #select(place: Place): void {
    const hasCome = this.content.hasCome?.(place) ?? true;
    this.#awaited = hasCome ? undefined : place;
    if (hasCome) this.content.select(place);
  }
}

function idOf({ row, column }: Place): string {
  return `cell-${row}-${column}`;
}

define("wg-grid", Grid);
