import type { LabState } from "../lab/state";
import { files } from "../runtime";
import { readBytes } from "../saved/format";

export async function exampleNamed(
  name: string,
  onFraction: (fraction: number) => void,
): Promise<LabState> {
  const file = `example-${name}`;
  return readBytes(await files.metered([file], onFraction)(file), "The example").state;
}
