import { html } from "lit";
import type { View } from "../view";
import { type FullWeighting, TEXTBOOK } from "../weighting";

export interface TfidfSettings {
  picture: "matrix" | "top";
  weighting: FullWeighting;
  compare: FullWeighting | null;
  ngram: number;
  quantity: string;
  order: string;
  orderDocument: number;
  find: string;
  cell: { term: string; document: number } | null;
}

/** The parameters that decide a cell's value. Top terms are always ranked by tf-idf. */
export function formulaOf({ picture, weighting, compare, ngram, quantity }: TfidfSettings) {
  return { weighting, compare, ngram, quantity: picture === "top" ? "tfidf" : quantity };
}

export const tfidf: View<TfidfSettings> = {
  name: "tfidf",
  label: "TF-IDF",
  defaults: {
    picture: "matrix",
    weighting: TEXTBOOK,
    compare: null,
    ngram: 1,
    quantity: "tfidf",
    order: "document",
    orderDocument: 0,
    find: "",
    cell: null,
  },
  hint: "Choose any number to see how it was worked out, and the words that were counted.",
  draw: (lab) => html`<wg-tfidf class="view" .lab=${lab}></wg-tfidf>`,
  working: (settings) =>
    settings.cell
      ? { operation: "tfidf.working", parameters: { ...formulaOf(settings), ...settings.cell } }
      : undefined,
};
