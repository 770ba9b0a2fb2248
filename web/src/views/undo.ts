import type { Lab } from "../lab/lab";

/**
 * Change some of a view's settings, and offer the way back.
 *
 * The first of them holds the user's work. Once that has changed again, going back would lose it.
 */
export function changeUndoably(lab: Lab, view: string, changes: object, said: string): void {
  const now = () => lab.state.settings.views[view] as Record<string, unknown>;
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, now()[key]]));
  lab.changeView(view, changes);
  const [[key, value]] = Object.entries(changes);
  const undo = () => {
    const isSafe = now()[key] === value;
    if (isSafe) lab.changeView(view, before);
    lab.say(isSafe ? "" : "You have changed it since, so that is not undone.");
  };
  lab.say(said, [{ label: "Undo", run: undo }]);
}
