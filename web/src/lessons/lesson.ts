// A lesson's Markdown, as the stretches that a reader uncovers one by one. See docs/lessons.md.
import { Marked, type Token, type TokenizerExtension, type Tokens } from "marked";
import { LabError } from "../runtime";
import { Figure } from "./figure";

export const MOST_CHARACTERS = 200_000;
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

const markdown = new Marked({
  extensions: [
    // As in Pandoc, so that "$5 or $10" is two prices.
    delimited("math", "$", /^\$(?![\s$])([^$]*[^\s$])\$(?!\d)/),
    delimited("display", "$$", /^\$\$([^$]+)\$\$/),
    delimited("quantity", "{{", /^\{\{([\w -]+)\}\}/),
  ],
});

export function lessonOf(text: string): Lesson {
  if (text.length > MOST_CHARACTERS) {
    throw new LabError(`A lesson takes up to ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
  }
  const blocks = markdown.lexer(text).filter(({ type }) => type !== "space");
  const [first] = blocks;
  if (!first) throw new LabError("That lesson is empty.");
  const hasTitle = first.type === "heading" && first.depth === 1;

  const figures = new Map<Token, Figure>();
  const stretches: Stretch[] = [{ blocks: [] }];
  for (const block of blocks.slice(Number(hasTitle))) {
    const stretch = stretches[stretches.length - 1];
    if (block.type === "blockquote" && PREDICT.test(block.text)) {
      stretch.question = markdown.lexer(block.text.replace(PREDICT, ""));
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
  return { title: hasTitle ? (first as Tokens.Heading).text : "Lesson", stretches, figures };
}
