import { html, nothing } from "lit";
import { query } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import type { NextWords, Suggestion } from "../../generated/api";
import { menus } from "../../lab/catalogue";
import { cellOf, choice, flag, text } from "../../lab/fields";
import { Query } from "../../lab/query";
import { select } from "../../parts/controls";
import { define } from "../../parts/define";
import { decimal } from "../../parts/numbers";
import { type View, ViewPart } from "../view";

const schema = v.strictObject({
  after: text,
  smoothing: choice(menus.smoothings),
  cell: cellOf({ word: text, end: flag(false) }),
});

type NextSettings = v.InferOutput<typeof schema>;

const promptOf = ({ after, smoothing }: NextSettings) => ({ after, smoothing, complete: true });

export const next: View<NextSettings> = {
  name: "next",
  label: "Next word",
  schema,
  hint: "Choose a probability to see the counts behind it.",
  draw: (lab) => html`<wg-next class="view" .lab=${lab}></wg-next>`,
  working: (settings) =>
    settings.cell
      ? { operation: "suggest.working", parameters: { ...promptOf(settings), ...settings.cell } }
      : undefined,
};

class NextWord extends ViewPart<NextSettings> {
  protected readonly view = next;
  @query("textarea") private box!: HTMLTextAreaElement;
  /** Presses of Tab that came before the suggestions for the text did. */
  #tabsWaiting = 0;
  #isTabReleased = false;

  readonly #query = new Query(
    this,
    () => ({ operation: "suggest", parameters: promptOf(this.settings) }),
    { leads: true },
  );

  protected override render() {
    const { after, smoothing } = this.settings;
    return html`<p class="lead">
        What is likely to follow the last two words, going by the documents.
      </p>
      <label class="field prompt">
        <span>Start a sentence</span>
        <textarea
          rows="2"
          dir="auto"
          spellcheck="false"
          autocapitalize="off"
          aria-describedby="tab-help"
          .value=${live(after)}
          @input=${this.#typed}
          @keydown=${this.#pressed}
        ></textarea>
      </label>
      <p id="tab-help" class="hint">
        Tap a word, or press <kbd>Tab</kbd> for the first. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves
        the box.
      </p>
      ${this.options(html`<details class="more">
        <summary>The model</summary>
        <fieldset class="controls">
          ${select("Smoothing", menus.smoothings, smoothing, (smoothing) => this.change({ smoothing }))}
        </fieldset>
      </details>`)}
      <div class="picture">${this.answer(this.#query, (result) => this.#list(result))}</div>`;
  }

  #list({ suggestions, best }: NextWords) {
    const { cell } = this.settings;
    const likeliest = suggestions[0]?.probability || 1;
    return html`<ol class="suggestions scrolls" aria-label="Suggestions">
      ${suggestions.map((suggestion, rank) => {
        const { word, end, probability } = suggestion;
        return html`<li>
          <span>
            ${
              end
                ? html`<i>${word}</i>`
                : html`<button class="chip" dir="auto" @click=${() => this.#accept(suggestion)}>
                    ${word}
                  </button>`
            }
            ${rank === best ? html`<kbd aria-hidden="true">Tab</kbd>` : nothing}
          </span>
          <button
            class="bare share"
            style="--share: ${(100 * probability) / likeliest}%"
            aria-label="Probability of ${word}: ${decimal(probability)}"
            aria-pressed=${cell?.word === word && cell.end === end}
            @click=${() => this.change({ cell: { word, end } })}
          >
            ${decimal(probability)}
          </button>
        </li>`;
      })}
    </ol>`;
  }

  #typed(): void {
    this.#isTabReleased = false;
    this.#tabsWaiting = 0;
    this.change({ after: this.box.value });
  }

  #pressed(event: KeyboardEvent): void {
    if (event.key === "Escape") this.#isTabReleased = true;
    if (event.key !== "Tab" || event.shiftKey || event.ctrlKey || event.altKey) return;
    const hasOffer = (this.#query.result?.best ?? null) !== null;
    const isAtEnd = this.box.selectionStart === this.box.value.length;
    if (hasOffer && isAtEnd && !this.#isTabReleased) {
      event.preventDefault();
      this.#tabsWaiting += 1;
      this.requestUpdate();
    }
    this.#isTabReleased = false;
  }

  protected override updated(): void {
    const { result, current } = this.#query;
    if (!this.#tabsWaiting || !current) return;
    const best = result?.suggestions[result.best ?? -1];
    this.#tabsWaiting = best ? this.#tabsWaiting - 1 : 0;
    if (best) this.#accept(best);
  }

  #accept({ keep, insert }: Suggestion): void {
    // A suggestion for an earlier text would cut off what has been typed since.
    const after = this.#query.answer?.parameters.after;
    if (after !== this.settings.after) return;
    this.change({ after: after.slice(0, keep) + insert, cell: null });
  }
}

define("wg-next", NextWord);
