// The settings of what helps a search: judgments, spelling and synonyms.
import * as v from "valibot";
import type { JudgedCell } from "../../generated/api";
import { facts, menus } from "../../lab/catalogue";
import { choice, flag, text, whole } from "../../lab/fields";
import { tableCell, tableWorking, typedCounts } from "../../parts/relevance-table";
import type { View } from "../view";

export const MOST_CUTOFF = 100_000;
/** Spelling's word lists, and the thesaurus. */
export const AID_MODELS = ["general", "attested", "wordnet"];

const mark = v.strictObject({
  name: text,
  grade: v.optional(v.pipe(v.number(), v.safeInteger()), 1),
  trace: v.nullish(v.string(), null),
});
const topic = v.strictObject({ id: text, query: text, marks: v.optional(v.array(mark), []) });
const weight = v.pipe(v.number(), v.gtValue(0), v.maxValue(1));

export const aidEntries = {
  /** The judged queries. One that was loaded has an id, and may still lack its text. */
  topics: v.optional(v.array(topic), []),
  typed: typedCounts,
  cutoff: v.optional(v.pipe(whole, v.minValue(1), v.maxValue(MOST_CUTOFF)), facts.cutoff),
  /** Whether the table takes only the hits down to the cut-off as retrieved. */
  firstOnly: flag(false),
  spelling: v.optional(
    v.strictObject({ typed: text, word: text, costs: choice(menus.editCosts) }),
    {},
  ),
  synonyms: v.optional(
    v.strictObject({
      wordnet: flag(false),
      lists: text,
      removed: v.optional(v.array(v.string()), []),
      weight: v.optional(weight, facts.synonyms.weight),
    }),
    {},
  ),
};

export const aidCells = [
  v.strictObject({ kind: v.literal("table"), ...tableCell }),
  v.strictObject({
    kind: v.literal("measure"),
    measure: v.string(),
    rank: v.nullish(whole, null),
  }),
  v.strictObject({ kind: v.literal("curve"), level: whole }),
  v.strictObject({ kind: v.literal("mean"), measure: v.string() }),
  v.strictObject({ kind: v.literal("candidate"), word: v.string() }),
  v.strictObject({ kind: v.literal("edit"), row: whole, column: whole }),
] as const;

export type Mark = v.InferOutput<typeof mark>;
export type Topic = v.InferOutput<typeof topic>;
export type AidCell = v.InferOutput<(typeof aidCells)[number]>;
/** The parameters of the search. */
type Ranking = Omit<JudgedCell, "k" | "measure" | "rank" | "level">;
type Aids = v.InferOutput<v.ObjectSchema<typeof aidEntries, undefined>> & { query: string };

/** Spaces make no other query. */
export function tidied(query: string): string {
  return query.trim().replace(/\s+/g, " ");
}

export function topicOf({ topics, query }: Aids): Topic | undefined {
  const own = tidied(query);
  return own ? topics.find((each) => each.query === own) : undefined;
}

export function marksOf(settings: Aids): Mark[] {
  return topicOf(settings)?.marks ?? [];
}

/** The topics, with these marks for the present query. */
export function withMarks(settings: Aids, marks: Mark[]): Topic[] {
  const own = topicOf(settings);
  const topics = own
    ? settings.topics.map((each) => (each === own ? { ...own, marks } : each))
    : [...settings.topics, { id: "", query: tidied(settings.query), marks }];
  return topics.filter((each) => each.id || each.marks.length);
}

export function synonymsOf({ synonyms }: Aids) {
  return synonyms.wordnet || synonyms.lists.trim() ? synonyms : null;
}

export function judgingOf(settings: Aids, ranking: Ranking) {
  return { ...ranking, like: null, marks: marksOf(settings), k: settings.cutoff };
}

/** Nothing of the present query is in these, so that typing does not run every query again. */
export function topicsOf({ topics, cutoff }: Aids, ranking: Ranking) {
  return { ...ranking, query: "", like: null, marks: [], removed: [], topics, k: cutoff };
}

export function aidWorking(
  cell: AidCell,
  settings: Aids,
  ranking: Ranking,
): ReturnType<View["working"]> {
  const { kind: _, ...own } = cell;
  switch (cell.kind) {
    case "table":
      return tableWorking(cell);
    case "measure":
    case "curve":
      return {
        operation: "relevance.working",
        parameters: { ...judgingOf(settings, ranking), ...own },
      };
    case "mean":
      return {
        operation: "relevance.run.working",
        parameters: { ...topicsOf(settings, ranking), ...own },
      };
    case "candidate":
      return { operation: "spelling.score", parameters: { ...settings.spelling, ...own } };
    case "edit":
      return { operation: "spelling.cell", parameters: { ...settings.spelling, ...own } };
  }
}
