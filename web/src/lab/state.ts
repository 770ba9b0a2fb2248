import type { CorpusSettings, Operations } from "../generated/api";

export interface LabDocument {
  id: string;
  name: string;
  text: string;
  labels: Record<string, string>;
  annotations: Record<string, unknown>;
}

export interface Settings {
  corpus: Required<CorpusSettings>;
  view: string;
  /** For each view, the settings that differ from its defaults. */
  views: Record<string, object>;
}

/** All that a lab is. It is never changed in place. */
export interface LabState {
  settings: Settings;
  documents: LabDocument[];
}

/** The last result of each operation, to show for a state until Python is live. */
export type Preview = { [Name in keyof Operations]?: Operations[Name]["result"] };

export function stateOf(text: string): LabState {
  return {
    settings: {
      corpus: {
        lang: "en",
        split: "auto",
        lowercase: true,
        stop_words: false,
        stop_list: null,
        form: "written",
      },
      view: "tfidf",
      views: {},
    },
    documents: [{ id: "1", name: "", text, labels: {}, annotations: {} }],
  };
}
