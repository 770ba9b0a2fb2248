import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import * as v from "valibot";
import type { Contingency, NamedScore } from "../generated/api";
import { whole } from "../lab/fields";
import { Query, type Question } from "../lab/query";
import { define } from "./define";
import { decimal } from "./numbers";
import { LabPart } from "./part";

const MOST = 1e15;

const counts = v.strictObject({
  true_positives: whole,
  false_positives: whole,
  false_negatives: whole,
  true_negatives: v.nullish(whole, null),
});

/** The setting that holds the four cells once the user has typed in one. */
export const typedCounts = v.nullish(counts, null);

/** The entries of a chosen score. */
export const tableCell = { score: v.string(), counts, verb: v.optional(v.string(), "retrieved") };

interface TableCell {
  score: string;
  counts: Contingency;
  verb?: string;
}

export function tableWorking({ score, counts, verb }: TableCell) {
  const question: Question<"relevance.table.working"> = {
    operation: "relevance.table.working",
    parameters: { score, counts, verb },
  };
  return question;
}

/** A row of scores, each of which opens its working. */
export function scoreTiles(
  scores: NamedScore[],
  chosen: string | undefined,
  choose: (name: string) => void,
) {
  return html`<div class="score-tiles">
    ${scores.map(
      ({ name, label, value }) =>
        html`<button aria-pressed=${name === chosen} @click=${() => choose(name)}>
          <span>${label}</span> <b>${decimal(value)}</b>
        </button>`,
    )}
  </div>`;
}

/**
 * What was retrieved against what is relevant, with precision, recall and F.
 *
 * Fires "typed" with the four counts, or null to go back to the counted ones, and "choose" with
 * the cell of a score.
 */
class RelevanceTable extends LabPart {
  @property({ attribute: false }) counts?: Contingency;
  @property({ attribute: false }) typed: Contingency | null = null;
  @property({ attribute: false }) chosen?: string;
  @property({ attribute: false }) verb = "Retrieved";
  #lastShown = "";

  readonly #query = new Query(this, () => {
    const counts = this.#shown;
    return counts && { operation: "relevance.table", parameters: { counts, verb: this.#verb } };
  });

  get #shown(): Contingency | undefined {
    return this.typed ?? this.counts;
  }

  get #verb(): string {
    return this.verb.toLowerCase();
  }

  protected override render() {
    const { result, error, isExact } = this.#query;
    this.toggleAttribute("stale", !isExact);
    return html`<table>
        <tr>
          <td></td>
          <th scope="col">Relevant</th>
          <th scope="col">Not relevant</th>
        </tr>
        <tr>
          <th scope="row">${this.verb}</th>
          ${this.#cell("true_positives", "TP", `Relevant and ${this.#verb}`)}
          ${this.#cell("false_positives", "FP", `Not relevant but ${this.#verb}`)}
        </tr>
        <tr>
          <th scope="row">Not ${this.#verb}</th>
          ${this.#cell("false_negatives", "FN", "Relevant but missed")}
          ${this.#cell("true_negatives", "TN", `Not relevant and not ${this.#verb}`)}
        </tr>
      </table>
      <div class="outcome">
        ${scoreTiles(result?.scores ?? [], this.chosen, (score) => this.#choose(score))}
        ${this.#origin()}
      </div>
      ${error ? html`<p class="note" role="alert">${error}</p>` : nothing}
      ${result?.notes.map((note) => html`<p class="hint">${note}</p>`)}`;
  }

  #origin() {
    if (!this.typed) return html`<p class="hint">Type in any cell to try other counts.</p>`;
    const back = html`<button @click=${() => this.emit("typed", null)}>Count them again</button>`;
    return html`<p class="hint">These counts are typed in. ${this.counts ? back : nothing}</p>`;
  }

  #cell(key: keyof Contingency, symbol: string, label: string) {
    const isOptional = key === "true_negatives";
    const written = String(this.#shown?.[key] ?? "");
    const input = ({ target }: Event) => {
      const { validity, value, valueAsNumber } = target as HTMLInputElement;
      const zeros = { true_positives: 0, false_positives: 0, false_negatives: 0 };
      const cell = value ? valueAsNumber : null;
      if (validity.valid) this.emit("typed", { ...zeros, ...this.#shown, [key]: cell });
    };
    // What is half typed changes nothing, so it must not stay in sight.
    const leave = ({ target }: Event) => Object.assign(target as object, { value: written });
    return html`<td class=${key.startsWith("true") ? "" : "second"}>
      <label>
        <span aria-hidden="true">${symbol}</span>
        <input
          type="number"
          min="0"
          max=${MOST}
          ?required=${!isOptional}
          aria-label=${label}
          .value=${written}
          @input=${input}
          @blur=${leave}
        />
      </label>
    </td>`;
  }

  #choose(score: string): void {
    this.emit("choose", { score, counts: this.#shown, verb: this.#verb });
  }

  /** The open working follows the counts. */
  protected override updated(): void {
    const shown = this.#shown && JSON.stringify(this.#shown);
    if (!shown || shown === this.#lastShown) return;
    this.#lastShown = shown;
    if (this.chosen) this.#choose(this.chosen);
  }
}

define("wg-relevance-table", RelevanceTable);
