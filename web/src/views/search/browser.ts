import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { IndexPage, ListedPosting, PostingsPage } from "../../generated/api";
import { menus } from "../../lab/catalogue";
import { Query } from "../../lab/query";
import { pager, select, textField } from "../../parts/controls";
import { define } from "../../parts/define";
import { type GridContent, padded, type Sight } from "../../parts/grid";
import type { Place } from "../../parts/keys";
import { clamp, count, counted } from "../../parts/numbers";
import { passage, SearchPart, titleOf } from "./part";
import { type Cell, indexingOf } from "./settings";

const STRIDE = 16;
const PAGE = 5;

/** The inverted index: a row for each term, and under them all the postings of one. */
class Browser extends SearchPart {
  @state() private sight: Sight = { row: 0, rows: STRIDE, column: 0, columns: 0 };
  @state() private turned = { term: "", start: 0 };

  readonly #terms = new Query(
    this,
    () => {
      const { find, order } = this.settings;
      const [start, count] = padded(this.sight.row, this.sight.rows, STRIDE);
      const parameters = { ...indexingOf(this.settings), find, order, start, count };
      return { operation: "search.index", parameters };
    },
    { leads: true },
  );

  readonly #postings = new Query(this, () => {
    const { term } = this.settings;
    if (term === null) return undefined;
    const start = this.turned.term === term ? this.turned.start : 0;
    const parameters = { ...indexingOf(this.settings), term, start, count: PAGE };
    return { operation: "search.postings", parameters };
  });

  protected override render() {
    const { find, order } = this.settings;
    const { result: opened } = this.#postings;
    const seen = ({ detail }: CustomEvent<Sight>) => {
      this.sight = detail;
    };
    return html`<div class="controls">
        ${textField("Find", find, (find) => this.change({ find }))}
        ${select("Order", menus.indexOrders, order, (order) => this.change({ order }))}
      </div>
      ${this.answer(this.#terms, (page) =>
        page.found
          ? html`<p class="hint">
                ${counted(page.terms, "term")}, ${counted(page.entries, "posting")} and
                ${counted(page.positions, "position")}. A posting is a <b>document</b>: the term’s positions in it.
              </p>
              <wg-grid .content=${this.#content(page)} @sight=${seen}></wg-grid>
              ${opened ? this.#opened(opened) : html`<p class="hint">Choose a term to see all its postings.</p>`}`
          : html`<div class="blank"><p>No word of the documents starts with “${find}”.</p></div>`,
      )}`;
  }

  #content({ rows, start, found, widest }: IndexPage): GridContent {
    const cellAt = ({ row, column }: Place): Cell | undefined => {
      const entry = rows[row - start];
      const document = entry?.postings[column - 1]?.label.document ?? null;
      return entry && { kind: "count", term: entry.term, document };
    };
    const names = rows.flatMap(({ postings }) => postings.map(({ label }) => label.name));
    return {
      label: "The inverted index",
      rows: found,
      columns: 1 + widest,
      nouns: { rows: "Terms", columns: "Columns" },
      columnWidth: clamp(60 + 8 * Math.max(0, ...names.map(({ length }) => length)), 92, 260),
      sizes: { head: 34, row: 28 },
      corner: "Term",
      rowHeader: (row) => html`<bdi>${rows[row - start]?.term}</bdi>`,
      columnHeader: (column) => (column ? `Posting ${column}` : "Documents"),
      cell: ({ row, column }) => {
        const entry = rows[row - start];
        if (column === 0) return entry && count(entry.frequency);
        const posting = entry?.postings[column - 1];
        if (!posting) return nothing;
        const { name } = posting.label;
        return html`<span class="posting" title="${name}: ${positions(posting)}"><b>${name}</b>: ${positions(posting)}</span>`;
      },
      isSelected: (place) => {
        const isFilled = place.column <= rows[place.row - start]?.postings.length;
        return isFilled && this.isChosen(cellAt(place));
      },
      hasCome: (place) => cellAt(place) !== undefined,
      select: (place) => this.change({ cell: cellAt(place), term: rows[place.row - start].term }),
    };
  }

  #opened({ term, words, frequency, start, postings }: PostingsPage) {
    const end = start + postings.length;
    const previous = start - PAGE;
    return html`<h3><bdi>${term}</bdi> <span>in ${counted(frequency, "document")}, written <bdi>${words.join(", ")}</bdi></span></h3>
      <ol class="hits scrolls" aria-label="Postings">
        ${postings.map(
          (posting) =>
            html`<li>
              <p class="where">
                <b>${titleOf(posting.label)}</b>:
                ${this.number({ kind: "count", term, document: posting.label.document }, counted(posting.count, "time"), { style: "link" })}
                <span>at ${positions(posting)}</span>
              </p>
              ${posting.passage ? passage(posting.passage) : nothing}
            </li>`,
        )}
      </ol>
      ${pager({ noun: "Postings", start, end, total: frequency, previous }, (start) => {
        this.turned = { term, start };
      })}`;
  }
}

function positions(posting: ListedPosting): string {
  return posting.positions.join(", ") + (posting.count > posting.positions.length ? ", …" : "");
}

define("wg-search-index", Browser);
