// Reading a lesson's Markdown, within limits that keep any text from freezing the page.
import { Lexer, Marked, type Token, type TokenizerExtension, type Tokens } from "marked";
import { count } from "../parts/numbers";
import { LabError } from "../runtime";

const MOST_PIECES = 5000;
const MOST_ELEMENTS = 20_000;
const MOST_MARKS = 400;
const MOST_FORMULAS = 1000;
const LONGEST_FORMULA = 1000;
const MOST_TEX = 30_000;
const MOST_DEPTH = 30;
const PATIENCE_MS = 2000;
const PIECES = "paragraphs, list items and table cells";
const TOO_DEEP = `A lesson’s lists, quotations and emphasis nest up to ${MOST_DEPTH} deep.`;
/** For each of these that is left open, Marked reads the rest of its paragraph again. */
const MARKS = /[[<*_~`$]/g;

export function refuseOver(most: number, size: number, what: string, whole = "A lesson"): void {
  if (size > most) throw new LabError(`${whole} takes up to ${count(most)} ${what}.`);
}

function delimited(name: string, opening: string, pattern: RegExp): TokenizerExtension {
  return {
    name,
    level: "inline",
    start: (source) => source.indexOf(opening),
    tokenizer(source) {
      const match = pattern.exec(source);
      return match ? { type: name, raw: match[0], text: match[1].trim() } : undefined;
    },
  };
}

const EXTENSIONS = [
  // As in Pandoc, so that "$5 or $10" is two prices.
  delimited("math", "$", /^\$(?![\s$])([^$]*[^\s$])\$(?!\d)/),
  delimited("display", "$$", /^\$\$([^$]+)\$\$/),
  delimited("quantity", "{{", /^\{\{([\w -]+)\}\}/),
];

/** Marked asks this at every step, so it ends whatever slow reading the other limits let by. */
function patience(): TokenizerExtension[] {
  const deadline = performance.now() + PATIENCE_MS;
  const tokenizer = () => {
    if (performance.now() < deadline) return undefined;
    throw new LabError("That lesson takes too long to read. Look for marks that are left open.");
  };
  return (["block", "inline"] as const).map((level) => ({ name: "patience", level, tokenizer }));
}

/** Refuses a piece before it is made: a table's short rows are padded, to millions of cells. */
class WaryLexer extends Lexer {
  override inline(source: string, tokens?: Token[]): Token[] {
    refuseOver(MOST_PIECES, this.inlineQueue.length + 1, PIECES);
    return super.inline(source, tokens);
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    const marks = source.match(MARKS)?.length ?? 0;
    refuseOver(MOST_MARKS, marks, "of the marks [ < * _ ~ ` and $", "A paragraph");
    return super.inlineTokens(source, tokens);
  }
}

/** A token and all that are within it. */
export function within(token: Token): Tokens.Generic[] {
  const all: Tokens.Generic[] = [];
  const add = (each: Tokens.Generic, depth: number) => {
    if (depth > MOST_DEPTH) throw new LabError(TOO_DEEP);
    all.push(each);
    const cells = each.type === "table" ? [each.header, ...each.rows].flat() : undefined;
    for (const inner of cells ?? each.items ?? each.tokens ?? []) add(inner, depth + 1);
  };
  add(token, 0);
  return all;
}

/** Reads the parts of one lesson, which share its time. */
export class MarkdownReader {
  readonly #options = new Marked({ extensions: [...patience(), ...EXTENSIONS] }).defaults;

  blocksOf(text: string): Token[] {
    const blocks = this.#lexed(text).filter(({ type }) => type !== "space");
    const all = blocks.flatMap(within);
    refuseOver(MOST_ELEMENTS, all.length, "elements");
    const ours = all.filter(({ type }) => EXTENSIONS.some(({ name }) => name === type));
    const lengths: number[] = ours.map(({ text }) => text.length);
    refuseOver(MOST_FORMULAS, ours.length, "formulas and numbers");
    refuseOver(LONGEST_FORMULA, Math.max(...lengths), "characters", "A formula");
    refuseOver(
      MOST_TEX,
      lengths.reduce((sum, each) => sum + each, 0),
      "characters of formulas",
    );
    return blocks;
  }

  #lexed(text: string): Token[] {
    try {
      return new WaryLexer(this.#options).lex(text);
    } catch (error) {
      // The stack is full. Firefox has a name of its own for that.
      const isFull = error instanceof Error && ["RangeError", "InternalError"].includes(error.name);
      throw isFull ? new LabError(TOO_DEEP) : error;
    }
  }
}
