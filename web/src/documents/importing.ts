// From files to documents. Python reads them; this feeds it, and puts the result in the lab.
import { Job } from "../lab/job";
import { type Lab, withoutCells } from "../lab/lab";
import type { LabDocument, LabState } from "../lab/state";
import { count, counted, megabytes } from "../parts/numbers";
import { base64Of, LabError, Workspace } from "../runtime";
import { stateIn } from "../saved/file";
import type { NamedFile } from "./dropped";
import { checkSize, MOST_FILE_BYTES } from "./limits";

const BATCH_BYTES = 4_000_000;
const SAMPLE_DOCUMENTS = 20;

/** Some files and how they are read. The lab keeps the last, so that they can be read anew. */
export interface Import {
  files: NamedFile[];
  encoding: string | null;
  column: string | null;
  /** The columns of its table, if it has one. */
  columns: string[];
  /** The column that was taken as the text, be it chosen or guessed. */
  shown?: string | null;
}

type Read = Omit<LabDocument, "id">;

/** Reading needs none of the lab's text, and should not wait while that is analysed. */
function reading(lab: Lab, work: (reader: Workspace, job: Job) => Promise<void>): Promise<void> {
  const reader = new Workspace(() => ({ settings: {}, documents: [] }));
  return Job.run(lab, (job) => work(reader, job).finally(() => reader.close()));
}

export function importFiles(
  lab: Lab,
  files: NamedFile[],
  how: Partial<Import> = {},
): Promise<void> {
  if (files.length === 1 && isSavedWork(files[0].name)) return openWork(lab, files[0].file);
  const made: Import = { encoding: null, column: null, columns: [], ...how, files };
  return reading(lab, async (reader, job) => {
    const { read, remarks } = await readAll(made, reader, job);
    if (read.length === 0)
      return lab.say("No text could be read. Nothing has changed.", [], remarks);
    const sample = read.slice(0, SAMPLE_DOCUMENTS).map(({ text }) => text.slice(0, 5000));
    const { lang } = await reader.call("language", { text: sample.join("\n") }, job);

    const before = lab.state;
    const undo = await lab.replace(withDocuments(lab, read, lang));
    lab.imported = made;
    const add = () => {
      const documents = numbered([...before.documents, ...lab.state.documents]);
      lab.say("Each text is now one document.", [lab.changeDocuments(documents, [])]);
    };
    const actions = how.files ? [undo] : [undo, { label: "Keep the earlier text too", run: add }];
    lab.say(
      `Read ${counted(read.length, "text")} from ${counted(files.length, "file")}.`,
      actions,
      remarks,
    );
  });
}

function numbered(documents: Read[]): LabDocument[] {
  return documents.map((document, at) => ({ ...document, id: String(at + 1) }));
}

function withDocuments({ state, locks }: Lab, read: Read[], lang: string | null): LabState {
  const { settings } = state;
  const guessed = { split: "auto", group: null, lang: lang ?? settings.corpus.lang };
  const corpus = locks.words ? settings.corpus : { ...settings.corpus, ...guessed };
  return {
    settings: { ...withoutCells(settings), corpus, excluded: [] },
    documents: numbered(read),
  };
}

/** A second download of the same name is numbered: `work.wordglass (1).json`. */
function isSavedWork(name: string): boolean {
  return /\.wordglass( ?\(\d+\))?\.json$/i.test(name);
}

function openWork(lab: Lab, file: File): Promise<void> {
  return Job.run(lab, async () => {
    const state = await stateIn(file);
    const isLocked = lab.locks.words || lab.locks.options;
    const undo = await lab.replace(isLocked ? withDocuments(lab, state.documents, null) : state);
    lab.say(`Opened “${file.name}”.`, [undo]);
  });
}

async function readAll(
  made: Import,
  reader: Workspace,
  job: Job,
): Promise<{ read: Read[]; remarks: string[] }> {
  const read: Read[] = [];
  const remarks: string[] = [];
  const total = made.files.reduce((sum, { file }) => sum + file.size, 1);
  const label = `Reading ${counted(made.files.length, "file")}`;
  let done = 0;
  let characters = 0;
  job.report(label, 0);

  for (const batch of batches(made.files)) {
    const size = batch.reduce((sum, { file }) => sum + file.size, 0);
    const files = (await Promise.all(batch.map((each) => encoded(each, remarks)))).flat();
    await reader.call("files.open", { files, encoding: made.encoding, column: made.column }, job);
    for (let isDone = false; !isDone; ) {
      const slice = await reader.call("files.read", {}, job);
      for (const document of slice.documents) {
        read.push(document);
        characters += document.text.length;
      }
      checkSize(read.length, characters);
      remarks.push(...slice.problems, ...slice.notes);
      if (slice.columns.length)
        Object.assign(made, { columns: slice.columns, shown: slice.column });
      job.report(label, (done + size * slice.fraction) / total);
      isDone = slice.done;
    }
    done += size;
  }
  return { read, remarks };
}

function* batches(files: NamedFile[]): Generator<NamedFile[]> {
  let batch: NamedFile[] = [];
  let size = 0;
  for (const each of files) {
    if (batch.length && size + each.file.size > BATCH_BYTES) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(each);
    size += each.file.size;
  }
  if (batch.length) yield batch;
}

/** A file for Python, or none, with the reason added to `remarks`. */
async function encoded({ name, file }: NamedFile, remarks: string[]) {
  if (file.size > MOST_FILE_BYTES) {
    remarks.push(`“${name}” is over ${megabytes(MOST_FILE_BYTES)}, and was skipped.`);
    return [];
  }
  try {
    return [{ name, data: base64Of(new Uint8Array(await file.arrayBuffer())) }];
  } catch {
    remarks.push(`“${name}” could not be opened, and was skipped.`);
    return [];
  }
}

/** Add the columns of a table to the labels of the documents whose file names it lists. */
export function importLabels(lab: Lab, table: NamedFile): Promise<void> {
  return reading(lab, async (reader, job) => {
    const remarks: string[] = [];
    const [file] = await encoded(table, remarks);
    if (!file) throw new LabError(remarks[0]);
    const listed = lab.state.documents;
    const names = listed.map(({ name }) => name);
    const { labels, matched } = await reader.call("files.labels", { file, names }, job);
    const added = new Map(listed.map(({ id }, at) => [id, labels[at]]));
    const undo = lab.changeDocuments(
      lab.state.documents.map((each) => ({
        ...each,
        labels: { ...each.labels, ...added.get(each.id) },
      })),
    );
    lab.say(
      `“${table.name}” gave labels to ${count(matched)} of ${counted(names.length, "text")}.`,
      [undo],
    );
  });
}
