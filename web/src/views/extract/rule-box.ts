import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { define } from "../../parts/define";
import { EditingPart } from "../../parts/editing";

export interface Stretch {
  start: number;
  end: number;
}

/** Only for colour. It is Python that reads the rules. */
const colouring = StreamLanguage.define({
  token(stream) {
    if (stream.sol() && stream.match(/^\w+/)) return "keyword";
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^"(\\.|[^"\\])*"?/)) return "string";
    if (stream.match(/^@[\p{L}\d_]+/u)) return "typeName";
    if (stream.match(/^[\p{L}\d_]+:/u)) return "labelName";
    if (!stream.match(/^[\p{L}\d_]+/u)) stream.next();
    return null;
  },
});

/** One marked stretch, which follows its text through edits until it is set anew. */
function marker(className: string) {
  const set = StateEffect.define<Stretch | undefined>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      const effect = effects.find((each) => each.is(set));
      if (!effect) return marks.map(changes);
      if (!effect.value || newDoc.length === 0) return Decoration.none;
      // Something that is missing has no width, so the character before it is marked.
      const end = Math.min(Math.max(effect.value.end, 1), newDoc.length);
      const start = Math.min(effect.value.start, end - 1);
      return Decoration.set(Decoration.mark({ class: className }).range(start, end));
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  return { set, field };
}

const faulty = marker("rule-fault");
const pointed = marker("counted-mark");

/** The text of a rule set. Fires "edit" with the new text. Tab leaves it. */
export class RuleBox extends EditingPart {
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) fault?: Stretch;
  /** A stretch to mark and bring into sight, each time that it is another object. */
  @property({ attribute: false }) pointed?: Stretch;
  @property({ attribute: false }) readOnly = false;
  #text = "";

  protected override updated(changed: PropertyValues<this>): void {
    if (!this.isConnected) return;
    const isNew = !this.editor || changed.has("readOnly");
    this.editor ??= new EditorView({ parent: this, root: this.getRootNode() as ShadowRoot });
    const view = this.editor;
    if (isNew) view.setState(this.#stateOf(this.text));
    else if (changed.has("text") && this.text !== this.#text) {
      // As an edit, it can be undone.
      this.#text = view.state.toText(this.text).toString();
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: this.text } });
    }
    if (isNew) this.#text = view.state.doc.toString();
    if (isNew || changed.has("fault")) view.dispatch({ effects: faulty.set.of(this.fault) });
    if (changed.has("pointed")) {
      view.dispatch({ effects: pointed.set.of(this.pointed) });
      if (this.pointed) this.#reveal(view, this.pointed.start);
    }
  }

  /** Put the caret at an offset. */
  goTo(offset: number): void {
    const view = this.editor;
    if (!view) return;
    const anchor = Math.min(offset, view.state.doc.length);
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    view.focus();
  }

  /** CodeMirror's own scrolling would move the page too, away from the value just chosen. */
  #reveal(view: EditorView, offset: number): void {
    const place = Math.min(offset, view.state.doc.length);
    const scroll = () => {
      view.scrollDOM.scrollTop = view.lineBlockAt(place).top - 20;
    };
    scroll();
    // Until they are drawn, the heights of wrapped lines are only guesses.
    view.requestMeasure({ read: () => requestAnimationFrame(scroll) });
  }

  #stateOf(doc: string): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        EditorState.readOnly.of(this.readOnly),
        colouring,
        syntaxHighlighting(classHighlighter),
        faulty.field,
        pointed.field,
        EditorView.lineWrapping,
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "Text of the rules", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged || state.doc.toString() === this.#text) return;
          this.#text = state.doc.toString();
          this.emit("edit", this.#text);
        }),
      ],
    });
  }
}

define("wg-rule-box", RuleBox);
