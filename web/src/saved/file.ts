import { bare, type LabState, titleOf } from "../lab/state";
import { LabError } from "../runtime";
import { MOST_BYTES, readBytes, written } from "./format";

/** A name that is safe on every system, from the first words of the work. */
export function fileName(state: LabState, suffix: string): string {
  const words = titleOf(state).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["work"];
  return words.join("-") + suffix;
}

export function fileOf(state: LabState): File {
  const json = JSON.stringify(written(bare(state)), null, 2);
  return new File([json, "\n"], fileName(state, ".wordglass.json"), { type: "application/json" });
}

export async function stateIn(file: File): Promise<LabState> {
  const what = `“${file.name}”`;
  if (file.size > MOST_BYTES) throw new LabError(`${what} is over ${MOST_BYTES / 1e6} MB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new LabError(`${what} could not be read.`);
  });
  return readBytes(bytes, what).state;
}
