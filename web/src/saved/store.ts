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
    for (const key of leftBehind()) {
      const { state } = read(JSON.parse(localStorage[key]), KEPT);
      await this.put(key.slice(LEFT_BEHIND.length), state);
    }
    const names = (await keys<string>(this.#store)).filter((key) => key.startsWith(ENTRY));
    const entries = await getMany<Entry | undefined>(names, this.#store);
    return entries.filter((entry) => entry !== undefined).sort((a, b) => b.time - a.time);
  }

  async get(id: string): Promise<LabState | undefined> {
    const [entry, documents] = await getMany([ENTRY + id, DOCUMENTS + id], this.#store);
    return entry && read({ ...entry.saved, documents }, KEPT).state;
  }

  /** Write in one transaction, so that a crash leaves the old work or the new. */
  async put(id: string, state: LabState, stored?: LabState): Promise<void> {
    const { documents, ...saved } = written(bare(state));
    await this.#store("readwrite", (store) => {
      store.put({ id, title: titleOf(state), time: Date.now(), saved }, ENTRY + id);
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

  /** A closing page has no time for a transaction. `list` finishes the write, on the next visit. */
  putAtOnce(id: string, state: LabState): boolean {
    const write = () => {
      localStorage.setItem(LEFT_BEHIND + id, JSON.stringify(written(bare(state))));
      return true;
    };
    return attempt(write) ?? false;
  }

  remove(id: string): Promise<void> {
    return delMany([ENTRY + id, DOCUMENTS + id], this.#store);
  }

  clear(): Promise<void> {
    for (const key of leftBehind()) localStorage.removeItem(key);
    return clear(this.#store);
  }
}

function leftBehind(): string[] {
  return (
    attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(LEFT_BEHIND)) ?? []
  );
}
