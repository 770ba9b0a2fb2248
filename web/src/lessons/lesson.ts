// A lesson's Markdown, as the stretches that a reader uncovers one by one. See docs/teaching.md.
import type { Token, Tokens } from "marked";
import { LabError } from "../runtime";
import { Figure } from "./figure";
import { MarkdownReader, refuseOver, within } from "./markdown";

const MOST_CHARACTERS = 200_000;
const MOST_FIGURES = 40;
const PREDICT = /^\[!predict\]\s*/i;

export interface Stretch {
  blocks: Token[];
  /** The question at its end, which holds back the next. */
  question?: Token[];
}

export interface Lesson {
  title?: Token[];
  stretches: Stretch[];
  figures: Map<Token, Figure>;
}

export function lessonOf(text: string): Lesson {
  refuseOver(MOST_CHARACTERS, text.length, "characters");
  const reader = new MarkdownReader();
  const blocks = reader.blocksOf(text);
  const [first] = blocks;
  if (!first) throw new LabError("That lesson is empty.");
  const hasTitle = first.type === "heading" && first.depth === 1;

  const figures = new Map<Token, Figure>();
  const stretches: Stretch[] = [{ blocks: [] }];
  for (const block of blocks.slice(Number(hasTitle))) {
    const stretch = stretches[stretches.length - 1];
    if (block.type === "blockquote" && PREDICT.test(block.text)) {
      stretch.question = reader.blocksOf(block.text.replace(PREDICT, ""));
      stretches.push({ blocks: [] });
    } else {
      stretch.blocks.push(block);
    }
  }
  for (const token of blocks.flatMap(within)) {
    if (token.type === "code" && token.lang?.toLowerCase() === "lab") {
      figures.set(token, new Figure(figures.size + 1, token.text));
    }
  }
  refuseOver(MOST_FIGURES, figures.size, "figures");
  return { title: hasTitle ? (first as Tokens.Heading).tokens : undefined, stretches, figures };
}
