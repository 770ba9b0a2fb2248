import { html } from "lit";
import { state } from "lit/decorators.js";
import type { Outline } from "../generated/api";
import { Query } from "../lab/query";
import { define } from "./define";
import type { Edit, Stretch } from "./editor";
import "./editor";
import { counted } from "./numbers";
import { LabPart } from "./part";
import { wordSettings } from "./word-settings";

// The stretch asked for moves in steps, so that typing and scrolling seldom change the question.
const STRIDE = 5000;

/** The editor, the settings that the text is read with, and what it adds up to. */
class DocumentsPanel extends LabPart {
  @state() private start = 0;
  @state() private end = STRIDE;

  /** On a phone the settings start folded, to leave the first screen to the view. */
  readonly #isWide = innerWidth >= 720;

  readonly #outline = new Query(this, () => ({
    operation: "outline",
    parameters: {
      source: this.lab.state.documents[0].id,
      start: this.start,
      end: this.end,
      word: this.lab.marks.word,
    },
  }));

  protected override render() {
    const { lab } = this;
    const [document] = lab.state.documents;
    const outline = this.#outline.result;
    const isExact = this.#outline.current || outline === lab.preview.outline;
    return html`<div class="bar"><h2>Documents</h2></div>
      <wg-editor
        .document=${document}
        .marks=${lab.marks}
        .outline=${isExact ? outline : undefined}
        @edit=${({ detail }: CustomEvent<Edit>) =>
          lab.edit(document.id, detail.text, detail.caret, detail.replaced)}
        @sight=${({ detail }: CustomEvent<Stretch>) => {
          this.start = Math.floor(detail.start / STRIDE) * STRIDE;
          this.end = (Math.floor(detail.end / STRIDE) + 1) * STRIDE;
        }}
        @word=${({ detail }: CustomEvent<string>) => lab.mark({ word: detail })}
      ></wg-editor>
      <details class="reading" ?open=${this.#isWide}>
        <summary>${outline ? summary(outline) : "How the text is read"}</summary>
        ${wordSettings(lab, outline?.split)}
      </details>`;
  }
}

function summary({ documents, tokens, words, terms, sentences }: Outline) {
  const more = `${counted(sentences, "sentence")}, ${counted(words, "word")}`;
  return html`<span title=${more}>
    ${counted(documents, "document")}, ${counted(tokens, "token")}, ${counted(terms, "type")}
  </span>`;
}

define("wg-documents", DocumentsPanel);
