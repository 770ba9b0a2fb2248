import type { Settings } from "../lab/state";
import { next } from "./next";
import { similarity } from "./similarity";
import { tags } from "./tags";
import { tfidf } from "./tfidf";
import type { View } from "./view";

export const VIEWS: readonly View[] = [tfidf, similarity, next, tags];

export function viewOf(settings: Settings): View {
  return VIEWS.find(({ name }) => name === settings.view) ?? VIEWS[0];
}
