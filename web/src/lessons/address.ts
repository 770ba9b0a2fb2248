// A lesson's place in the page's address: `#lesson=NAME`, or `#lesson=own.` and its packed text.
import { lessons } from "../lab/catalogue";
import { files, LabError } from "../runtime";
import { deflated, inflated } from "../saved/packed";

const OWN = "own.";

export function lessonIn(hash: string): string | undefined {
  return hash.match(/^#lesson=((?:own\.)?[\w-]+)/)?.[1];
}

export function addressOf(name: string): string {
  return `#lesson=${name}`;
}

export async function addressOfOwn(text: string): Promise<string> {
  return addressOf(OWN + (await deflated(text)));
}

export function leaveLesson(): void {
  location.hash = "";
}

export async function textOf(name: string): Promise<string> {
  const utf8 = new TextDecoder();
  if (name.startsWith(OWN)) return utf8.decode(await inflated(name.slice(OWN.length), "That link"));
  if (!lessons.some((lesson) => lesson.name === name)) {
    throw new LabError(`There is no lesson “${name}”.`);
  }
  const file = `lesson-${name}`;
  return utf8.decode(await files.metered([file], () => {})(file));
}
