import { html } from "lit";
import * as v from "valibot";
import type { Attempt } from "../../generated/api";
import { facts, menus } from "../../lab/catalogue";
import { cellOf, flag, index, text } from "../../lab/fields";
import type { Lab } from "../../lab/lab";
import type { Snapshot } from "../../lab/state";
import { TEXT_FILE_PARTS } from "../../parts/text-file";
import { LabError } from "../../runtime";
import { settingsOf, type View } from "../view";

const question = v.picklist(menus.questions.map(([id]) => id));

const schema = v.strictObject({
  questions: v.optional(
    v.pipe(v.array(question), v.maxLength(facts.mostQuestions)),
    facts.usualQuestions,
  ),
  seed: text,
  formulas: flag(true),
  solutions: flag(true),
  student: text,
  /** By a question's key, so that answers outlast a change of name, seed or questions. */
  answers: v.optional(v.record(v.string(), v.array(v.string())), {}),
  cell: cellOf({ question: index }),
});

export type ExerciseSettings = v.InferOutput<typeof schema>;

/** The parameters that decide a student's data. */
export function worksheetOf({ questions, seed, student }: ExerciseSettings) {
  return { questions, seed, student };
}

export const exercises: View<ExerciseSettings> = {
  name: "exercises",
  label: "Exercises",
  schema,
  parts: () => TEXT_FILE_PARTS,
  hint: "When you open a question’s solution, it shows here.",
  draw: (lab) => html`<wg-exercises class="view" .lab=${lab}></wg-exercises>`,
  working: (settings) =>
    settings.cell && settings.solutions
      ? {
          operation: "teaching.solution",
          parameters: { ...worksheetOf(settings), ...settings.cell },
        }
      : undefined,
};

/** Take up the work in an answer code. Questions that a teacher has locked stay as they are. */
export async function resume(lab: Lab, code: string): Promise<Attempt> {
  const attempt = await lab.call("teaching.resume", { code });
  const own = settingsOf(exercises, lab.state.settings);
  const isSameSet = attempt.seed === own.seed && `${attempt.questions}` === `${own.questions}`;
  if (lab.locks.options && !isSameSet) throw new LabError("That code is for other exercises.");
  const answers = { ...own.answers, ...attempt.answers };
  lab.changeView(exercises.name, { ...attempt, answers, cell: null });
  return attempt;
}

/** Work as it goes to others: the choice of questions, without the sender's name and answers. */
export function withoutAnswers(snapshot: Snapshot): Snapshot {
  const { state, preview } = snapshot;
  const own = settingsOf(exercises, state.settings);
  if (!own.student && !Object.keys(own.answers).length) return snapshot;
  const blank = { ...own, student: "", answers: {}, cell: null };
  const settings = { ...state.settings, views: { ...state.settings.views, exercises: blank } };
  const others = Object.entries(preview).filter(([name]) => !name.startsWith("teaching."));
  return { ...snapshot, state: { ...state, settings }, preview: Object.fromEntries(others) };
}
