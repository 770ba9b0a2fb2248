import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Outline } from "../generated/api";
import { Query } from "../lab/query";
import type { LabDocument } from "../lab/state";
import { select } from "./controls";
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
  @state() private shown = "";
  @state() private start = 0;
  @state() private end = STRIDE;

  /** The settings start folded unless the documents have a column to themselves. */
  #isWide?: boolean;

  readonly #outline = new Query(this, () => ({
    operation: "outline",
    parameters: {
      source: this.#document.id,
      start: this.start,
      end: this.end,
      word: this.lab.marks.word,
    },
  }));

  get #document(): LabDocument {
    const { documents } = this.lab.state;
    return documents.find(({ id }) => id === this.shown) ?? documents[0];
  }

  protected override render() {
    const { lab } = this;
    const document = this.#document;
    this.#isWide ??= (this.parentElement?.clientWidth ?? 0) >= 1180;
    const texts = lab.state.documents.map(({ id, name }) => [id, name || id] as const);
    const outline = this.#outline.result;
    return html`<div class="bar">
        <h2>Documents</h2>
        ${lab.locks.documents ? html`<span class="hint">Read only</span>` : nothing}
        ${
          texts.length > 1
            ? select("Text", texts, document.id, (id) => {
                this.shown = id;
              })
            : nothing
        }
      </div>
      <wg-editor
        .document=${document}
        .readOnly=${lab.locks.documents}
        .marks=${lab.marks}
        .outline=${this.#outline.isExact ? outline : undefined}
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
