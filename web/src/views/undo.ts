import type { Lab } from "../lab/lab";

/**
 * Change some of a view's settings, and offer the way back.
 *
 * The first of them holds the user's work, unless `workIn` picks it out of the settings. Once that
 * has changed again, going back would lose it.
 */
export function changeUndoably<Own extends object>(
  lab: Lab,
  view: string,
  changes: Partial<Own>,
  said: string,
  workIn = (settings: Own): unknown => settings[Object.keys(changes)[0] as keyof Own],
): void {
  const now = () => lab.state.settings.views[view] as Own;
  const before = Object.fromEntries(
    Object.keys(changes).map((key) => [key, now()[key as keyof Own]]),
  );
  lab.changeView(view, changes);
  const work = workIn(now());
  const undo = () => {
    const isSafe = workIn(now()) === work;
    if (isSafe) lab.changeView(view, before);
    lab.say(isSafe ? "" : "You have changed it since, so that is not undone.");
  };
  lab.say(said, [{ label: "Undo", run: undo }]);
}
