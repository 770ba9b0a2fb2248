import type { CorpusSettings, DocumentUpdate, Splice, Update } from "../generated/api";

interface TextDocument {
  id: string;
  name: string;
  text: string;
}

export interface WorkspaceState {
  settings: CorpusSettings;
  documents: readonly TextDocument[];
}

/** A copy that later changes to the state leave alone. The texts themselves are shared. */
export function snapshot({ settings, documents }: WorkspaceState): WorkspaceState {
  return {
    settings: JSON.parse(JSON.stringify(settings)),
    documents: documents.map(({ id, name, text }) => ({ id, name, text })),
  };
}

/** What turns the state that the worker holds into the current one, if they differ. */
export function updateFor(
  held: WorkspaceState | undefined,
  current: WorkspaceState,
): Update | undefined {
  if (held && isSame(held, current)) return undefined;
  const heldTexts = new Map(held?.documents.map(({ id, text }) => [id, text]));
  const documents = current.documents.map(({ id, name, text }): DocumentUpdate => {
    const heldText = heldTexts.get(id);
    if (heldText === undefined) return { id, name, text };
    return heldText === text ? { id, name } : { id, name, splice: spliceFor(heldText, text) };
  });
  return { settings: current.settings, documents };
}

function isSame(a: WorkspaceState, b: WorkspaceState): boolean {
  return (
    JSON.stringify(a.settings) === JSON.stringify(b.settings) &&
    a.documents.length === b.documents.length &&
    a.documents.every(({ id, name, text }, index) => {
      const other = b.documents[index];
      return id === other.id && name === other.name && text === other.text;
    })
  );
}

function spliceFor(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let head = longestRun(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  // Python sees whole characters, so neither cut may fall inside a surrogate pair.
  if (/[\ud800-\udbff]/.test(before.charAt(head - 1))) head -= 1;

  const fromEnd = (text: string, from: number, to: number) =>
    text.slice(text.length - to, text.length - from);
  let tail = longestRun(
    shorter - head,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  if (/[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail -= 1;

  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/** How far two texts agree, found by bisection: comparing slices is far quicker than a loop. */
function longestRun(limit: number, agree: (from: number, to: number) => boolean): number {
  let [low, high] = [0, limit];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (agree(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
