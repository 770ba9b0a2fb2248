import { html, nothing } from "lit";
import type { DocumentLabel, WhyNot } from "../../generated/api";
import { Query } from "../../lab/query";
import { textField } from "../../parts/controls";
import { define } from "../../parts/define";
import { count, decimal } from "../../parts/numbers";
import { Marks } from "./marks";
import { passage, SearchPart, scoreCell, titleOf } from "./part";
import { parametersOf } from "./settings";

class Why extends SearchPart {
  readonly #marks = new Marks(this);
  readonly #query = new Query(
    this,
    () => ({
      operation: "search.why",
      parameters: { ...parametersOf(this.settings), name: this.settings.why },
    }),
    { leads: true },
  );

  protected override render() {
    const change = (why: string) => this.change({ why, cell: null });
    return html`${textField("Why not this document?", this.settings.why, change, "Its name, number or some words")}
    ${this.answer(
      this.#query,
      (found) =>
        html`<div class="scrolls">
          <p class="reasons" role="status">${found.sentences.join(" ")}</p>
          ${passage(found.passage)}
          ${this.settings.like === null ? html`<div class="acts">${this.#marks.buttons(found.label)}</div>` : nothing}
          ${found.terms.length ? this.#table(found) : nothing}
        </div>`,
    )}`;
  }

  #table({ label, leader, terms, score, leader_score: best }: WhyNot) {
    const cells = ({ document }: DocumentLabel, term: string, times: number, adds: number) =>
      times
        ? html`<td>${this.number({ kind: "count", term, document }, count(times))}</td>
            <td>${this.number(scoreCell(document, term), decimal(adds))}</td>`
        : html`<td>0</td><td>${decimal(0)}</td>`;
    const total = ({ document }: DocumentLabel, value: number) =>
      html`<td colspan="2">${this.number(scoreCell(document), decimal(value))}</td>`;
    const columns = html`<th scope="col">Count</th><th scope="col">Adds</th>`;
    return html`<table class="gaps" aria-label="The score, term by term">
      <thead>
        <tr>
          <th scope="col" rowspan="2">Term</th>
          <th scope="colgroup" colspan="2"><bdi>${titleOf(label)}</bdi></th>
          ${leader ? html`<th scope="colgroup" colspan="2">First hit: <bdi>${titleOf(leader)}</bdi></th>` : nothing}
        </tr>
        <tr>${columns}${leader ? columns : nothing}</tr>
      </thead>
      <tbody>
        ${terms.map(
          (gap) =>
            html`<tr>
              <th scope="row"><bdi>${gap.term}</bdi></th>
              ${cells(label, gap.term, gap.count, gap.adds)}
              ${leader ? cells(leader, gap.term, gap.leader_count, gap.leader_adds) : nothing}
            </tr>`,
        )}
      </tbody>
      <tfoot>
        <tr><th scope="row">Score</th>${total(label, score)}${leader ? total(leader, best) : nothing}</tr>
      </tfoot>
    </table>`;
  }
}

define("wg-search-why", Why);
