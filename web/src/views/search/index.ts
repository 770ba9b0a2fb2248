import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { facts, menus } from "../../lab/catalogue";
import { checkbox, segments, select } from "../../parts/controls";
import { define } from "../../parts/define";
import "./browser";
import "./hits";
import "./judge";
import { SearchPart } from "./part";
import { asking, PICTURES, type SearchSettings, search } from "./settings";
import "./spelling";
import "./synonyms";
import "./why";

export { search };

const LEADS = {
  hits: "The documents that match best, with what each term adds to their scores.",
  why: "Why a document is missing from the hits, or is not the first of them.",
  index: "All that a search reads: for each term, the documents that have it and where.",
  judge: "How well the ranking agrees with what you know to be relevant.",
  spelling: "The best correction is a common word that is few edits away from what was typed.",
};
const NOTHING = "";

class Search extends SearchPart {
  protected override render() {
    const { lab } = this;
    const { picture } = this.settings;
    const ranks = picture !== "index" && picture !== "spelling";
    return html`<p class="lead">${LEADS[picture]}</p>
      ${this.options(
        html`<div class="controls">
          ${segments("Picture", PICTURES, picture, this.#show)}
          ${ranks ? this.#models() : nothing}
        </div>`,
      )}
      ${ranks ? html`${this.#box()}<wg-did-you-mean .lab=${lab}></wg-did-you-mean>` : nothing}
      ${this.options(
        html`<div class="folds">
            ${picture === "spelling" ? nothing : this.#matching()}
            ${ranks ? html`${this.#ranking()}${this.#synonyms()}` : nothing}
          </div>`,
      )}
      ${ranks ? html`<wg-synonyms .lab=${lab}></wg-synonyms>` : nothing}
      ${
        {
          hits: html`<wg-search-hits class="picture long" .lab=${lab}></wg-search-hits>`,
          why: html`<wg-search-why class="picture long" .lab=${lab}></wg-search-why>`,
          index: html`<wg-search-index class="picture long" .lab=${lab}></wg-search-index>`,
          judge: html`<wg-search-judge class="picture long" .lab=${lab}></wg-search-judge>`,
          spelling: html`<wg-search-spelling class="picture long" .lab=${lab}></wg-search-spelling>`,
        }[picture]
      }`;
  }

  /** Judgments are of the typed query, so that is the one to have in sight. */
  readonly #show = (picture: SearchSettings["picture"]) =>
    this.change({ picture, cell: null, ...(picture === "judge" ? { like: null } : {}) });

  #box() {
    const { query, like } = this.settings;
    const typed = (event: Event) => this.change(asking((event.target as HTMLInputElement).value));
    return html`<input
      class="query"
      type="search"
      aria-label="Query"
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${like === null ? 'Words, "a phrase", prefix*, AND, OR, NOT' : "A document is the query. Type to search again."}
      .value=${live(like === null ? query : "")}
      @input=${typed}
    />`;
  }

  #models() {
    const { picture, model, compare } = this.settings;
    const others = [[NOTHING, "Nothing"] as const, ...menus.rankers.filter(([n]) => n !== model)];
    const rank = (chosen: string) =>
      this.change({ model: chosen, compare: chosen === compare ? model : compare });
    return html`${select("Rank by", menus.rankers, model, rank)}
    ${
      picture === "hits"
        ? select("Compare with", others, compare ?? NOTHING, (chosen) =>
            this.change({ compare: chosen || null }),
          )
        : nothing
    }`;
  }

  #matching() {
    const { change } = this;
    const { form, fold, hyphens, keepStopWords, syntax } = this.settings;
    const { corpus } = this.lab.state.settings;
    const usual = corpus.form === "lemma" ? "lemma" : "stem";
    return html`<details class="more">
      <summary>How words are matched</summary>
      <div class="controls">
        ${select("Search by", menus.forms, form ?? usual, (form) => change({ form }))}
        ${select("Read the query as", menus.syntaxes, syntax, (syntax) => change({ syntax }))}
      </div>
      <div class="controls">
        ${checkbox("Ignore accents", fold, (fold) => change({ fold }))}
        ${checkbox("Cut at hyphens", hyphens, (hyphens) => change({ hyphens }))}
        ${corpus.stop_words ? nothing : checkbox("Rank by stop words too", keepStopWords, (keepStopWords) => change({ keepStopWords }))}
      </div>
    </details>`;
  }

  #ranking() {
    const { feedback } = this.settings;
    return html`<details class="more">
      <summary>${feedback === "none" ? "Feedback" : html`<b>Feedback is on</b>`}, k₁ and b</summary>
      <div class="controls">
        ${select("Relevance feedback", menus.feedbacks, feedback, (feedback) => this.change({ feedback }))}
        ${this.#constant("k1", "BM25’s k₁", facts.bm25.mostK1)} ${this.#constant("b", "BM25’s b", 1)}
      </div>
    </details>`;
  }

  #synonyms() {
    return html`<details class="more">
      <summary>Synonyms</summary>
      <wg-synonym-options .lab=${this.lab}></wg-synonym-options>
    </details>`;
  }

  /** What is half typed changes nothing. */
  #constant(name: "k1" | "b", label: string, most: number) {
    const typed = ({ target }: { target: HTMLInputElement }) =>
      target.validity.valid && this.change({ [name]: target.valueAsNumber });
    return html`<label class="field">
      <span>${label}</span>
      <input type="number" required min="0" max=${most} step="any" .defaultValue=${String(this.settings[name])} @input=${typed} />
    </label>`;
  }
}

define("wg-search", Search);
