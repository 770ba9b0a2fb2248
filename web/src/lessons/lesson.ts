// A lesson's Markdown, as the stretches that a reader uncovers one by one. See docs/teaching.md.
import { Marked, type Token, type TokenizerExtension, type Tokens } from "marked";
import { LabError } from "../runtime";
import { Figure } from "./figure";

export const MOST_CHARACTERS = 200_000;
const MOST_FIGURES = 40;
const MOST_DEPTH = 30;
const LONGEST_FORMULA = 1000;
const PATIENCE_MS = 3000;
const TOO_DEEP = `A lesson’s lists, quotations and emphasis nest up to ${MOST_DEPTH} deep.`;
const PREDICT = /^\[!predict\]\s*/i;

export interface Stretch {
  blocks: Token[];
  /** The question at its end, which holds back the next. */
  question?: Token[];
}

export interface Lesson {
  title: string;
  stretches: Stretch[];
  figures: Map<Token, Figure>;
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

/** Marked takes minutes over a paragraph of unmatched `*` and `_`, and asks this at every step. */
function patience(): TokenizerExtension {
  const deadline = performance.now() + PATIENCE_MS;
  return {
    name: "patience",
    level: "inline",
    tokenizer() {
      if (performance.now() < deadline) return undefined;
      throw new LabError("That lesson takes too long to read. Look for stray * and _ marks.");
    },
  };
}

const EXTENSIONS = [
  // As in Pandoc, so that "$5 or $10" is two prices.
  delimited("math", "$", /^\$(?![\s$])([^$]*[^\s$])\$(?!\d)/),
  delimited("display", "$$", /^\$\$([^$]+)\$\$/),
  delimited("quantity", "{{", /^\{\{([\w -]+)\}\}/),
];

function check(tokens: readonly Token[], depth = 0): void {
  if (depth > MOST_DEPTH) throw new LabError(TOO_DEEP);
  for (const token of tokens as Tokens.Generic[]) {
    if (["math", "display"].includes(token.type) && token.text.length > LONGEST_FORMULA) {
      throw new LabError(
        `A formula takes up to ${LONGEST_FORMULA.toLocaleString("en")} characters.`,
      );
    }
    const cells = token.type === "table" ? [token.header, ...token.rows].flat() : undefined;
    check(cells ?? token.items ?? token.tokens ?? [], depth + 1);
  }
}

function blocksOf(markdown: Marked, text: string): Token[] {
  try {
    const blocks = markdown.lexer(text);
    check(blocks);
    return blocks.filter(({ type }) => type !== "space");
  } catch (error) {
    // The stack is full. Firefox has a name of its own for that.
    const isFull = error instanceof Error && ["RangeError", "InternalError"].includes(error.name);
    throw isFull ? new LabError(TOO_DEEP) : error;
  }
}

export function lessonOf(text: string): Lesson {
  if (text.length > MOST_CHARACTERS) {
    throw new LabError(`A lesson takes up to ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
  }
  const markdown = new Marked({ extensions: [...EXTENSIONS, patience()] });
  const blocks = blocksOf(markdown, text);
  const [first] = blocks;
  if (!first) throw new LabError("That lesson is empty.");
  const hasTitle = first.type === "heading" && first.depth === 1;

  const figures = new Map<Token, Figure>();
  const stretches: Stretch[] = [{ blocks: [] }];
  for (const block of blocks.slice(Number(hasTitle))) {
    const stretch = stretches[stretches.length - 1];
    if (block.type === "blockquote" && PREDICT.test(block.text)) {
      stretch.question = blocksOf(markdown, block.text.replace(PREDICT, ""));
      stretches.push({ blocks: [] });
    } else {
      stretch.blocks.push(block);
    }
  }
  markdown.walkTokens(blocks, (token) => {
    if (token.type === "code" && token.lang?.toLowerCase() === "lab") {
      figures.set(token, new Figure(figures.size + 1, token.text));
    }
  });
  if (figures.size > MOST_FIGURES)
    throw new LabError(`A lesson takes up to ${MOST_FIGURES} figures.`);
  return { title: hasTitle ? (first as Tokens.Heading).text : "Lesson", stretches, figures };
}
