// The numbers that each picture is drawn from.
import { html } from "lit";
import type { Picture } from "../../generated/api";
import { type GridContent, shaded } from "../../parts/grid";
import { count, decimal } from "../../parts/numbers";
import type { SimilaritySettings } from "./settings";
import { Square } from "./square";

type Cell = SimilaritySettings["cell"];

interface Choosing {
  cell: Cell;
  choose(cell: Cell): void;
}

const SIZES = { head: 34, row: 28 };
const AXES = ["Across", "Down"];

const value = (number: number, darkest: number, written = decimal) =>
  html`<div class="values">${shaded(number, darkest, written)}</div>`;

const name = (text: string) => html`<bdi title=${text}>${text}</bdi>`;

export function pairTable(
  picture: Picture,
  written: (value: number) => string,
  { cell, choose }: Choosing,
): GridContent {
  const { labels } = picture;
  const square = new Square(picture);
  const pair = cell && "a" in cell ? cell : undefined;
  return {
    label: "Each pair of documents",
    rows: labels.length,
    columns: labels.length,
    nouns: { rows: "Rows", columns: "Columns" },
    columnWidth: 88,
    sizes: SIZES,
    corner: "Document",
    rowHeader: (row) => name(labels[row].name),
    columnHeader: (column) => name(labels[column].name),
    cell: ({ row, column }) => value(square.at(row, column), square.greatest, written),
    isSelected: ({ row, column }) =>
      pair?.a === labels[row].document && pair.b === labels[column].document,
    select: ({ row, column }) => choose({ a: labels[row].document, b: labels[column].document }),
  };
}

export function joinTable({ labels, joins }: Picture, { cell, choose }: Choosing): GridContent {
  const cluster = (start: number, end: number) =>
    labels[start].name + (end - start > 1 ? ` (and ${count(end - start - 1)} more)` : "");
  const tallest = Math.max(...joins.map(({ height }) => height));
  return {
    label: "The joins, in the order made",
    rows: joins.length,
    columns: 1,
    nouns: { rows: "Joins", columns: "Columns" },
    columnWidth: 72,
    sizes: { ...SIZES, stub: 0.76, mostStub: 520 },
    corner: "Clusters joined",
    rowHeader: (row) => {
      const { start, middle, end } = joins[row];
      return name(`${cluster(start, middle)} with ${cluster(middle, end)}`);
    },
    columnHeader: () => "Distance",
    cell: ({ row }) => value(joins[row].height, tallest),
    isSelected: ({ row }) => cell !== null && "join" in cell && cell.join === row,
    select: ({ row }) => choose({ join: row }),
  };
}

/** A place on the map has no working: it depends on every distance at once. */
export function pointTable({ labels, points }: Picture): GridContent {
  return {
    label: "Each document’s place on the map",
    rows: points.length,
    columns: AXES.length,
    nouns: { rows: "Documents", columns: "Columns" },
    columnWidth: 72,
    sizes: { ...SIZES, stub: 0.4 },
    corner: "Document",
    rowHeader: (row) => name(labels[row].name),
    columnHeader: (column) => AXES[column],
    cell: ({ row, column }) => value(points[row][column], Infinity),
    isSelected: () => false,
    select: () => {},
  };
}
