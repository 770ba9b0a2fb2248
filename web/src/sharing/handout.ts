import type { Snapshot } from "../lab/state";
import { stateOf } from "../saved/format";
import { exercises, withoutAnswers } from "../views/exercises/settings";
import type { View } from "../views/view";

/** Exercises bring their own data, and hide the documents. */
export function showDocuments(views: readonly View[]): boolean {
  return views.some((view) => view !== exercises);
}

/** Work as it goes to others. What these views do not show, the sender cannot see is in it. */
export function handout(snapshot: Snapshot, views: readonly View[]): Snapshot {
  const { state, locks, preview } = withoutAnswers(snapshot);
  const blank = stateOf("", { view: state.settings.view });
  const shown = views.map(({ name }) => [name, state.settings.views[name]]);
  const own = { ...blank.settings.views, ...Object.fromEntries(shown) };
  if (showDocuments(views)) {
    return { state: { ...state, settings: { ...state.settings, views: own } }, locks, preview };
  }
  const documents = [{ ...blank.documents[0], name: exercises.label }];
  const { outline: _, ...others } = preview;
  return {
    state: { documents, settings: { ...blank.settings, views: own } },
    locks,
    preview: others,
  };
}
