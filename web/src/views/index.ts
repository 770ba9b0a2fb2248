import type { Lab } from "../lab/lab";
import { next } from "./next";
import { similarity } from "./similarity";
import { tags } from "./tags";
import { tfidf } from "./tfidf";
import type { View } from "./view";

export const VIEWS: readonly View[] = [tfidf, similarity, next, tags];

/** The views of these names, in the order of the tabs. Null stands for all. */
export function viewsNamed(names: readonly string[] | null): readonly View[] {
  return VIEWS.filter(({ name }) => names?.includes(name) ?? true);
}

export function viewOf({ state, locks }: Lab): View {
  const views = viewsNamed(locks.views);
  return views.find(({ name }) => name === state.settings.view) ?? views[0];
}
