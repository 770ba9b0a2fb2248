import type { LabDocument } from "../lab/state";

const known = new WeakMap<readonly LabDocument[], Map<string, Set<string>>>();

/** The values that each label has. It is worked out once for each list of documents. */
export function labelsOf(documents: readonly LabDocument[]): Map<string, Set<string>> {
  let found = known.get(documents);
  if (found) return found;
  found = new Map();
  for (const { labels } of documents) {
    for (const name in labels) found.set(name, (found.get(name) ?? new Set()).add(labels[name]));
  }
  known.set(documents, found);
  return found;
}
