// Work in the browser's storage. Its documents lie apart, so that a change of setting spares them.
import {
  clear,
  createStore,
  delMany,
  getMany,
  keys,
  promisifyRequest,
  type UseStore,
} from "idb-keyval";
import { bare, type LabState, titleOf } from "../lab/state";
import { attempt } from "./attempt";
import { read, written } from "./format";

export interface Entry {
  id: string;
  title: string;
  time: number;
}

const KEPT = "The work kept in this browser";
const ENTRY = "entry/";
const DOCUMENTS = "documents/";
const LEFT_BEHIND = "wordglass-closing/";

export class Store {
  readonly #store: UseStore = createStore("wordglass", "work");

  /** Newest first. */
  async list(): Promise<Entry[]> {
    const waiting = new Map<string, Entry>();
    for (const id of leftBehind()) {
      const state = stateLeft(id);
      if (!state) continue;
      // While the database is full, the work stays where it was left.
      await this.put(id, state).catch(() => waiting.set(id, entryOf(id, state)));
    }
    const names = (await keys<string>(this.#store)).filter((key) => key.startsWith(ENTRY));
    const entries = await getMany<Entry | undefined>(names, this.#store);
    const stored = entries.flatMap((entry) => (entry && !waiting.has(entry.id) ? entry : []));
    return [...waiting.values(), ...stored].sort((a, b) => b.time - a.time);
  }

  async get(id: string): Promise<LabState | undefined> {
    const left = stateLeft(id);
    if (left) return left;
    const [entry, documents] = await getMany([ENTRY + id, DOCUMENTS + id], this.#store);
    return entry && read({ ...entry.saved, documents }, KEPT).state;
  }

  /** Write in one transaction, so that a crash leaves the old work or the new. */
  async put(id: string, state: LabState, stored?: LabState): Promise<void> {
    const { documents, ...saved } = written(bare(state));
    await this.#store("readwrite", (store) => {
      store.put({ ...entryOf(id, state), saved }, ENTRY + id);
      // The user may have cleared the site's data since the documents were written.
      const present = store.count(DOCUMENTS + id);
      present.onsuccess = () => {
        if (documents !== stored?.documents || !present.result)
          store.put(documents, DOCUMENTS + id);
      };
      return promisifyRequest(store.transaction);
    });
    attempt(() => localStorage.removeItem(LEFT_BEHIND + id));
  }

  /**
   * For a closing page, which has no time for a transaction, and for when the database is full,
   * since local storage has a small allowance of its own. `list` finishes the write.
   */
  putAtOnce(id: string, state: LabState): boolean {
    const write = () => {
      localStorage.setItem(LEFT_BEHIND + id, JSON.stringify(written(bare(state))));
      return true;
    };
    return attempt(write) ?? false;
  }

  remove(id: string): Promise<void> {
    attempt(() => localStorage.removeItem(LEFT_BEHIND + id));
    return delMany([ENTRY + id, DOCUMENTS + id], this.#store);
  }

  clear(): Promise<void> {
    for (const id of leftBehind()) localStorage.removeItem(LEFT_BEHIND + id);
    return clear(this.#store);
  }
}

function entryOf(id: string, state: LabState): Entry {
  return { id, title: titleOf(state), time: Date.now() };
}

/** The ids of the work that `putAtOnce` wrote. */
function leftBehind(): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  return stored
    .filter((key) => key.startsWith(LEFT_BEHIND))
    .map((key) => key.slice(LEFT_BEHIND.length));
}

/** One that cannot be read must not keep the user from the rest of their work. */
function stateLeft(id: string): LabState | undefined {
  return attempt(() => read(JSON.parse(localStorage[LEFT_BEHIND + id]), KEPT).state);
}
