import { menus } from "../lab/catalogue";
import type { Lab } from "../lab/lab";
import { LabError } from "../runtime";

const SAMPLE_LENGTH = 5000;

/** Take up the language of a text that has replaced all there was, if Python is sure of it. */
export async function followLanguage(lab: Lab, text: string): Promise<void> {
  const { corpus } = lab.state.settings;
  if (lab.locks.words || !text.includes(" ")) return;
  try {
    const { lang } = await lab.workspace.call("language", { text: text.slice(0, SAMPLE_LENGTH) });
    // A setting that the user has made meanwhile stands.
    if (!lang || lang === corpus.lang || lab.state.settings.corpus !== corpus) return;
    lab.changeCorpus({ lang });
    const name = menus.languages.find(([code]) => code === lang)?.[1];
    lab.say(`This looks like ${name}, and is read as that. “Language” changes it.`);
  } catch (error) {
    // The view's own call meets the same failure, and reports it.
    if (!(error instanceof LabError)) throw error;
  }
}
