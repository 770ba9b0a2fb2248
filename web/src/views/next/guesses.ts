import { html, nothing } from "lit";
import type { Guess, GuessingTable } from "../../generated/api";
import { Query } from "../../lab/query";
import { define } from "../../parts/define";
import { count } from "../../parts/numbers";
import { capital, NextPicture, small, written } from "./picture";
import { chainCell, recipeOf } from "./settings";

/** For each word of a sentence, its rank among the guesses, and the guesses before it. */
class Guesses extends NextPicture {
  readonly #query = new Query(
    this,
    () => ({
      operation: "guesses",
      parameters: { ...recipeOf(this.settings), of: this.settings.sentence, ...this.page },
    }),
    { leads: true },
  );

  protected override render() {
    return html`${this.textBox("Sentence", "sentence")}
      <div class="picture">${this.answer(this.#query, (result) => this.#table(result))}</div>`;
  }

  #table(table: GuessingTable) {
    const quantity = capital(table.quantity);
    return html`<div class="scrolls">
        <table class="sheet-table guesses">
          <thead>
            <tr>
              <th scope="col">Word</th>
              <th scope="col">Rank</th>
              <th scope="col">${quantity}</th>
              <th scope="col">Guessed before it</th>
            </tr>
          </thead>
          <tbody>
            ${table.guesses.map((guess, at) => this.#row(guess, table.start + at, quantity))}
          </tbody>
        </table>
      </div>
      ${this.pages(table)}`;
  }

  #row({ factor, rank, likelier }: Guess, at: number, quantity: string) {
    const { word, end, probability } = factor;
    const shown = rank === null ? "never" : count(rank);
    return html`<tr>
      <th scope="row">${written(word, end)}</th>
      <td>
        ${this.number(chainCell("rank", { at }), `Rank of ${word}`, shown, {
          kind: "share second",
          style: `--share: ${rank === null ? 100 : Math.min(25 * Math.log10(rank), 100)}%`,
        })}
      </td>
      <td>${this.number(chainCell("factor", { at }), `${quantity} of ${word}`, small(probability))}</td>
      <td>
        <span class="likelier">
          ${rank === 1 ? html`<b>✓ first guess</b>` : nothing}
          ${likelier.map((other) => {
            const cell = chainCell("instead", { at, word: other.end ? null : other.word });
            return html`<button
              class="chip"
              aria-pressed=${this.isChosen(cell)}
              @click=${() => this.change({ cell })}
            >${written(other.word, other.end)} <small>${small(other.probability)}</small>
              <span class="unseen">in place of ${word}</span></button>`;
          })}
        </span>
      </td>
    </tr>`;
  }
}

define("wg-guesses", Guesses);
