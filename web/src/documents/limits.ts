// What a browser tab can hold. docs/files.md states these.
import { count } from "../parts/numbers";
import { LabError } from "../runtime";

export const MOST_FILE_BYTES = 100_000_000;
const MOST_TEXTS = 100_000;
const MOST_CHARACTERS = 40_000_000;

export function checkSize(texts: number, characters: number): void {
  const over = (most: number, noun: string) =>
    new LabError(`The page takes up to ${count(most)} ${noun}. The wordglass command takes more.`);
  if (texts > MOST_TEXTS) throw over(MOST_TEXTS, "texts");
  if (characters > MOST_CHARACTERS) throw over(MOST_CHARACTERS, "characters");
}
