import type { Lab } from "../lab/lab";

/**
 * Keeps a list split into its lines while it is being typed in.
 *
 * One full stop can make a list look like hard-wrapped prose, and every document would change.
 */
export class SteadySplit {
  #guessed?: string;
  #isHeld = false;
  #opened?: number;

  /** Follow Python's guess for the text as it is. */
  follow(lab: Lab, split: string): void {
    const { settings, documents } = lab.state;
    const before = this.#opened === lab.opened ? this.#guessed : undefined;
    this.#isHeld &&= this.#opened === lab.opened && settings.corpus.split === "lines";
    this.#guessed = settings.corpus.split === "auto" ? split : undefined;
    this.#opened = lab.opened;
    const hasFlipped = before === "lines" && this.#guessed === "sentences";
    if (!hasFlipped || !lab.caret || !documents[0].text.trim().includes("\n")) return;
    this.#isHeld = true;
    lab.changeCorpus({ split: "lines" });
  }

  /** A text that replaces all there was gets a guess of its own. */
  forget(lab: Lab): void {
    if (this.#isHeld && this.#opened === lab.opened) lab.changeCorpus({ split: "auto" });
    this.#guessed = undefined;
    this.#isHeld = false;
  }
}
