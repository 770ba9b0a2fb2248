import type { Place } from "./keys";
import { clamp } from "./numbers";

const SIZES = { row: 32, head: 56, stub: 0.24, leastStub: 92, mostStub: 190, widest: 170 };
const SCROLL_BAR = 16;
export const CAPTION_HEIGHT = 24;
/** Browsers cannot lay out a box much larger than this. */
export const LONGEST_SCROLL = 8_000_000;

export interface GridShape {
  rows: number;
  columns: number;
  /** The least width of a column, in pixels. */
  columnWidth: number;
  /** In pixels, but for `stub`: the share of the width that the rows' headings take. */
  sizes?: Partial<typeof SIZES>;
}

/** The cells that a box has room for, from `first` on, and how far the rest can scroll. */
export function layoutOf(shape: GridShape, box: { width: number; height: number }, first: Place) {
  const sizes = { ...SIZES, ...shape.sizes };
  const width = Math.max(box.width - SCROLL_BAR, 0);
  const stub = clamp(width * sizes.stub, sizes.leastStub, sizes.mostStub);
  const columns = clamp(Math.floor((width - stub) / shape.columnWidth), 1, shape.columns);
  const frame = sizes.head + CAPTION_HEIGHT + (columns < shape.columns ? SCROLL_BAR : 0);
  const rows = clamp(Math.floor((box.height - frame) / sizes.row), 1, shape.rows);
  const hidden = { rows: shape.rows - rows, columns: shape.columns - columns };
  return {
    sizes,
    stub,
    width: Math.min(width, stub + columns * sizes.widest),
    naturalHeight: frame + shape.rows * sizes.row,
    hidden,
    sight: {
      rows,
      columns,
      row: Math.min(first.row, hidden.rows),
      column: Math.min(first.column, hidden.columns),
    },
    step: {
      x: Math.min(shape.columnWidth, LONGEST_SCROLL / hidden.columns),
      y: Math.min(sizes.row, LONGEST_SCROLL / hidden.rows),
    },
  };
}
