import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { TaggedSentence, TaggedWord, TagsPage } from "../../generated/api";
import type { Lab } from "../../lab/lab";
import { Query } from "../../lab/query";
import { pager } from "../../parts/controls";
import { define } from "../../parts/define";
import { moved } from "../../parts/keys";
import { ViewPart } from "../view";
import { badge } from "./badge";
import { rivalOf, type TagsSettings, taggerOf, tags } from "./settings";

class TaggedText extends ViewPart<TagsSettings> {
  protected readonly view = tags;
  /** The page that the user turned to. It holds until they type again. */
  @state() private turned?: { start: number; caret: Lab["caret"] };
  #followed?: TagsPage;

  readonly #query = new Query(
    this,
    () => {
      const { caret } = this.lab;
      const where =
        this.turned && this.turned.caret === caret ? { start: this.turned.start } : { caret };
      const rival = this.settings.marksRival ? rivalOf(this.settings) : null;
      return { operation: "tags", parameters: { ...taggerOf(this.settings), ...where, rival } };
    },
    { leads: true },
  );

  protected override render() {
    return this.answer(this.#query, (page) => this.#page(page));
  }

  get #cell() {
    const { cell } = this.settings;
    return cell && "sentence" in cell ? cell : undefined;
  }

  #page({ sentences, start, previous, total }: TagsPage) {
    const end = start + sentences.length;
    const page = { noun: "Sentences", start, end, total, previous: previous ?? 0 };
    return html`<div
        class="tagged scrolls"
        tabindex="0"
        role="group"
        aria-label="Tagged sentences. The arrow keys choose a word."
        @keydown=${(event: KeyboardEvent) => this.#pressed(event, sentences)}
      >
        ${sentences.map((sentence, at) => this.#sentence(sentence, sentences[at - 1]))}
      </div>
      ${pager(page, (start) => {
        this.turned = { start, caret: this.lab.caret };
      })}`;
  }

  #sentence({ sentence, document, tokens }: TaggedSentence, before?: TaggedSentence) {
    const cell = this.#cell;
    const dissents = this.#query.result?.dissents.filter((each) => each.sentence === sentence);
    const dissent = (word: number) => dissents?.find((each) => each.word === word)?.tag;
    const part = ({ word, form, tag, known }: TaggedWord) =>
      html`<button
        class="bare"
        tabindex="-1"
        aria-pressed=${cell?.sentence === sentence && cell.word === word}
        @click=${() => this.change({ cell: { sentence, word }, sentence })}
      >
        <bdi class=${known ? "" : "unknown"}>${form}</bdi> ${badge(tag)}
        ${dissent(word) ? html`<i class="dissent">or ${dissent(word)}</i>` : nothing}
      </button>`;
    return html`<div class="sentence" data-sentence=${sentence}>
      <span>${document === before?.document ? nothing : html`<span class="document-start" data-name=${document}></span>`}</span>
      <p dir="auto">${tokens.map(({ parts }) => html`<span class="token">${parts.map(part)}</span>`)}</p>
    </div>`;
  }

  #pressed(event: KeyboardEvent, sentences: TaggedSentence[]): void {
    const cell = this.#cell;
    const row = (cell?.sentence ?? -1) - sentences[0].sentence;
    const from = cell && sentences[row] ? { row, column: cell.word } : { row: 0, column: -1 };
    const sizes = sentences.map(({ tokens }) => tokens.flatMap(({ parts }) => parts).length);
    const place = moved(event, from, sentences.length, Math.max(...sizes, 2));
    if (!place) return;
    const word = Math.min(place.column, sizes[place.row] - 1);
    this.change({ cell: { sentence: sentences[place.row].sentence, word } });
    void this.updateComplete.then(() => this.#bringIntoSight("[aria-pressed=true]"));
  }

  protected override updated(): void {
    const page = this.#query.result;
    if (page && page !== this.#followed) {
      this.#bringIntoSight(`[data-sentence="${page.at_caret ?? page.start}"]`);
    }
    this.#followed = page;
  }

  /** `scrollIntoView` would move the whole page too, away from the editor. */
  #bringIntoSight(selector: string): void {
    const list = this.querySelector(".tagged");
    const target = list?.querySelector<HTMLElement>(selector);
    if (!list || !target) return;
    const lowest = target.offsetTop + target.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), target.offsetTop);
  }
}

define("wg-tagged-text", TaggedText);
