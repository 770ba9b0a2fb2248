import de from "../../../examples/gold-de.txt?raw";
import en from "../../../examples/gold-en.txt?raw";
import fr from "../../../examples/gold-fr.txt?raw";

const SAMPLES: Record<string, string> = { de, en, fr };

/** The text to judge a tagger on: the user's, or until they give one a sample. */
export function goldOf(own: string, lang: string): string {
  return own.trim() ? own : (SAMPLES[lang] ?? "");
}
