import { defaultKeymap, history, historyKeymap, selectAll } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { property } from "lit/decorators.js";
import { define } from "../../parts/define";
import { EditingPart } from "../../parts/editing";

/** Python, highlighted. Fires "edit" with the new code, and "run". Tab leaves it. */
export class CodeBox extends EditingPart {
  @property({ attribute: false }) code = "";
  @property({ attribute: false }) label = "";
  @property({ attribute: false }) readOnly = false;
  #code = "";

  protected override updated(): void {
    if (!this.isConnected) return;
    this.editor ??= this.#newView();
    if (this.code === this.#code) return;
    // As an edit, it can be undone.
    this.#code = this.code;
    this.editor.dispatch({
      changes: { from: 0, to: this.editor.state.doc.length, insert: this.code },
    });
  }

  selectAll(): void {
    this.editor?.focus();
    if (this.editor) selectAll(this.editor);
  }

  #newView(): EditorView {
    const run = () => {
      this.emit("run", null);
      return true;
    };
    this.#code = this.code;
    return new EditorView({
      parent: this,
      root: this.getRootNode() as ShadowRoot,
      doc: this.code,
      extensions: [
        EditorState.readOnly.of(this.readOnly),
        pythonLanguage,
        syntaxHighlighting(classHighlighter),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        // Code from elsewhere is read before it is run, so nothing in it may hide.
        highlightSpecialChars(),
        EditorView.lineWrapping,
        lineNumbers(),
        history(),
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Shift-Enter", run },
        ]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({
          "aria-label": this.label,
          tabindex: "0",
          inputmode: this.readOnly ? "none" : "text",
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged || state.doc.toString() === this.#code) return;
          this.#code = state.doc.toString();
          this.emit("edit", this.#code);
        }),
      ],
    });
  }
}

define("wg-code", CodeBox);
