// Imported first, so that Python's files are on their way while the rest of the script is run.
import { engine, isInstalled } from "../runtime";
import { isFramed } from "./frame";

const LONGEST_WAIT_MS = 150;

/**
 * Settles when the page may draw. Files that are on the device reach the worker in a moment, and
 * then it boots while the page draws, and not after.
 */
export const headStart = new Promise<unknown>((resolve) => {
  if (isFramed || !document.querySelector("wordglass-lab[page]")) return resolve(null);
  // A failure shows in the status line.
  engine.python().catch(resolve);
  engine.addEventListener("booting", resolve);
  setTimeout(resolve, isInstalled() ? LONGEST_WAIT_MS : 0);
});
