import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { JudgedDocument, JudgedPage } from "../../generated/api";
import { Query } from "../../lab/query";
import { checkbox, numberField, pager } from "../../parts/controls";
import { define } from "../../parts/define";
import { count, decimal } from "../../parts/numbers";
import { scoreTiles } from "../../parts/relevance-table";
import { judgingOf, MOST_CUTOFF, marksOf, tidied } from "./aids";
import "./curve";
import { Marks } from "./marks";
import { SearchPart } from "./part";
import { parametersOf } from "./settings";
import "./topics";

const PAGE = 10;

/** The present query's hits against the marks: as a set, and as a ranking. */
class Judge extends SearchPart {
  /** A page of one query's list. Any other opens at its start. */
  @state() private turned = { query: "", start: 0 };
  @state() private onlyRelevant = false;

  readonly #query = new Query(
    this,
    () => {
      const { settings, turned } = this;
      const parameters = {
        ...judgingOf(settings, parametersOf(settings)),
        first_only: settings.firstOnly,
        only_relevant: this.onlyRelevant,
        start: turned.query === settings.query ? turned.start : 0,
        count: PAGE,
      };
      return { operation: "relevance.ranking", parameters };
    },
    { leads: true },
  );
  readonly #marks = new Marks(this);

  protected override render() {
    const { cell, typed } = this.settings;
    const { result } = this.#query;
    return html`<wg-relevance-table
        class=${typed ? "" : "counted"}
        .lab=${this.lab}
        .counts=${result?.table}
        .typed=${typed}
        .chosen=${cell?.kind === "table" ? cell.score : undefined}
        @typed=${({ detail }: CustomEvent) => this.change({ typed: detail })}
        @choose=${({ detail }: CustomEvent) => this.change({ cell: { kind: "table", ...detail } })}
      ></wg-relevance-table>
      ${this.answer(this.#query, (page) => this.#ranked(page))}
      <wg-search-topics .lab=${this.lab}></wg-search-topics>`;
  }

  #ranked(page: JudgedPage) {
    const { cell, cutoff, firstOnly, query } = this.settings;
    if (!tidied(query)) return html`<p class="hint">Type a query to judge its hits.</p>`;
    const { scores, rows, start, total, remarks } = page;
    const chosen = cell?.kind === "measure" && cell.rank === null ? cell.measure : undefined;
    const end = start + rows.length;
    const turn = (start: number) => {
      this.turned = { query, start };
    };
    const filter = (onlyRelevant: boolean) => {
      this.onlyRelevant = onlyRelevant;
      turn(0);
    };
    const isMarked = marksOf(this.settings).length > 0;
    return html`${
      isMarked
        ? scoreTiles(scores, chosen, (measure) => this.#choose(measure))
        : html`<p class="note unmarked">Nothing is marked for this query yet. Press ✓ beside each relevant document, or load judgments below.</p>`
    }
      ${remarks.map((remark) => html`<p class="note">${remark}</p>`)}
      <div class="controls">
        ${numberField("Cut-off k", cutoff, MOST_CUTOFF, (cutoff) => this.change({ cutoff }))}
        ${checkbox("Only the first k are retrieved", firstOnly, (firstOnly) => this.change({ firstOnly }))}
        ${checkbox("List only the relevant", this.onlyRelevant, filter)}
      </div>
      <table class="judged scrolls">
        <caption>The hits, and then the rest. An unmarked document counts as not relevant.</caption>
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col" class="wide">Document</th>
            <th scope="col">Relevant?</th>
            <th scope="col"><abbr title="Precision">P</abbr></th>
            <th scope="col"><abbr title="Recall">R</abbr></th>
          </tr>
        </thead>
        <tbody>${rows.map((row) => this.#row(row))}</tbody>
      </table>
      ${pager({ noun: "Documents", start, end, total, previous: start - PAGE }, turn)}
      ${isMarked ? this.#curve(page) : nothing}`;
  }

  #row({ label, grade, rank, precision, recall }: JudgedDocument) {
    const number = (measure: string, value: number | null) =>
      html`<td>${this.number({ kind: "measure", measure, rank }, decimal(value ?? 0))}</td>`;
    return html`<tr class=${grade && grade > 0 ? "relevant" : ""}>
      <td>${rank === null ? "–" : html`<span class="place">${count(rank)}</span>`}</td>
      <th scope="row">
        <p class="document" title=${label.excerpt}><b>${label.name}</b><bdi>${label.excerpt}</bdi></p>
      </th>
      <td><div class="acts">${this.#marks.buttons(label, true)}</div></td>
      ${
        rank === null
          ? html`<td colspan="2" class="hint">not found</td>`
          : html`${number("p_at_k", precision)}${number("r_at_k", recall)}`
      }
    </tr>`;
  }

  #curve({ curve, points }: JudgedPage) {
    return html`<h3>Precision against recall</h3>
      <wg-recall-curve
        class="figure"
        .levels=${curve}
        .points=${points}
        .cell=${(level: number, shown: string) => this.number({ kind: "curve", level }, shown)}
        @rank=${({ detail }: CustomEvent<number>) => this.#choose("p_at_k", detail)}
      ></wg-recall-curve>`;
  }

  #choose(measure: string, rank: number | null = null): void {
    this.change({ cell: { kind: "measure", measure, rank } });
  }
}

define("wg-search-judge", Judge);
