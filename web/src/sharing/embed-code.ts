import type { Snapshot } from "../lab/state";
import { pack } from "../saved/packed";
import { escaped } from "./web-page";

/** Safari takes addresses of up to 80,000 characters. */
const LONGEST_ADDRESS = 64_000;

/** HTML for a frame, or nothing if the work does not fit in an address even without its preview. */
export async function frameCode(page: URL, snapshot: Snapshot): Promise<string | undefined> {
  for (const each of [snapshot, { ...snapshot, preview: {} }]) {
    const address = `${page}#embed=${await pack(each)}`;
    if (address.length > LONGEST_ADDRESS) continue;
    return (
      '<iframe title="Wordglass text-analysis lab" width="100%" height="680" style="border: 0" ' +
      `loading="lazy" allow="clipboard-write" src="${escaped(address)}"></iframe>`
    );
  }
  return undefined;
}

export async function elementCode(page: URL, snapshot: Snapshot): Promise<string> {
  return (
    `<script src="${escaped(new URL("wordglass.js", page).href)}" defer></script>\n` +
    `<wordglass-lab state="${await pack(snapshot)}"></wordglass-lab>`
  );
}
