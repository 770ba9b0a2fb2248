import opening from "../generated/opening.json";
import { stateOf } from "../saved/format";
import { type Snapshot, UNLOCKED } from "./state";

/** The example that the lab opens on, with the results that the build worked out. */
export function openingExample(): Snapshot {
  const state = stateOf(opening.text, { views: opening.views });
  return { state, locks: UNLOCKED, preview: opening.preview };
}
