import { html } from "lit";
import { menus } from "../../lab/catalogue";
import { count, decimal } from "../../parts/numbers";
import type { View } from "../view";
import type { FullWeighting } from "../weighting";

export interface Pair {
  a: number;
  b: number;
}

export interface SimilaritySettings {
  picture: "heat" | "clusters" | "map" | "nearest";
  measure: string;
  weighting: FullWeighting | null;
  ngram: number;
  chosen: string;
  document: number;
  cell: Pair | { join: number } | null;
}

export function measureOf({ measure, weighting, ngram }: SimilaritySettings) {
  return { measure, weighting, ngram };
}

export function pairOf({ cell }: SimilaritySettings): Pair | undefined {
  return cell && "a" in cell ? cell : undefined;
}

export function isDistance(measure = ""): boolean {
  return menus.distances.some(([name]) => name === measure);
}

/** Counts of words and their products are whole numbers, and are written so. */
export function writerFor(measure = "", weighting: unknown): (value: number) => string {
  return measure === "shared" || (measure === "dot" && !weighting) ? count : decimal;
}

export const similarity: View<SimilaritySettings> = {
  name: "similarity",
  label: "Similarity",
  defaults: {
    picture: "heat",
    measure: "cosine",
    weighting: null,
    ngram: 1,
    chosen: "",
    document: 0,
    cell: null,
  },
  hint: "Choose a pair of documents to see which words contribute, and how much.",
  draw: (lab) => html`<wg-similarity class="view" .lab=${lab}></wg-similarity>`,
  working(settings) {
    const { cell, chosen } = settings;
    if (!cell) return undefined;
    return "join" in cell
      ? { operation: "similarity.join", parameters: { ...measureOf(settings), chosen, ...cell } }
      : { operation: "similarity.working", parameters: { ...measureOf(settings), ...cell } };
  },
};
