import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import type { QueryNode, SearchResults, WeightedTerm } from "../../generated/api";
import { define } from "../../parts/define";
import { count, counted, decimal } from "../../parts/numbers";
import { SearchPart } from "./part";

const TERMS_IN_SIGHT = 8;
const NOUNS: Record<string, string> = { written: "words", stem: "stems", lemma: "lemmas" };

/** What became of the query: its terms, the steps to them, and its tree if it is Boolean. */
class QuerySteps extends SearchPart {
  @property({ attribute: false }) results!: SearchResults;

  protected override render() {
    const { terms, term_count: total, stages, tree, form } = this.results;
    const [first, rest] = [terms.slice(0, TERMS_IN_SIGHT), terms.slice(TERMS_IN_SIGHT)];
    const { removed } = this.settings;
    return html`${tree.length ? this.#tree(tree) : nothing}
      <div class="terms" role="group" aria-label="The query’s terms">
        ${terms.length ? html`<span class="hint">Ranked by the ${NOUNS[form]}</span>` : nothing}
        ${first.map((term) => this.#term(term))}
        ${
          rest.length
            ? html`<details>
                <summary>${count(total - first.length)} more</summary>
                <div class="terms">${rest.map((term) => this.#term(term))}${total > terms.length ? "…" : nothing}</div>
              </details>`
            : nothing
        }
        ${
          removed.length
            ? html`<button class="link" @click=${() => this.change({ removed: [] })}>Put back ${counted(removed.length, "term")}</button>`
            : nothing
        }
        ${
          stages.length
            ? html`<details>
                <summary>Step by step</summary>
                <dl class="stages">
                  ${stages.map(({ label, words }) => html`<dt>${label}</dt><dd>${words.map((word) => html`<bdi>${word}</bdi> `)}</dd>`)}
                </dl>
              </details>`
            : nothing
        }
      </div>`;
  }

  #term({ term, weight, documents, is_learned: isLearned }: WeightedTerm) {
    const factor = Number.isInteger(weight) ? count(weight) : decimal(weight);
    const content = html`<bdi>${term}</bdi>${weight === 1 ? nothing : html` <small>×${factor}</small>`}${
      documents ? nothing : html` <small>in no document</small>`
    }`;
    const title = `In ${counted(documents, "document")}`;
    const remove = () => this.change({ removed: [...this.settings.removed, term] });
    return html`<span class="term ${isLearned ? "learned" : ""}">
      ${this.number({ kind: "weight", term }, content, { title })}
      ${isLearned ? html`<button class="bare" aria-label="Remove ${term}" @click=${remove}>×</button>` : nothing}
    </span>`;
  }

  #tree(nodes: QueryNode[]) {
    return html`<table class="tree" aria-label="The query’s tree">
      <thead>
        <tr><th scope="col">Node</th><th scope="col">How many</th><th scope="col">Documents that pass</th></tr>
      </thead>
      <tbody>
        ${nodes.map(
          ({ depth, text, is_operator: isOperator, passed, names }, node) =>
            html`<tr>
              <th scope="row" class=${depth ? "branch" : ""} style="--depth: ${depth}">
                ${depth ? html`<span class="unseen">Level ${depth}: </span>` : nothing}${isOperator ? html`<b>${text}</b>` : html`<bdi>${text}</bdi>`}
              </th>
              <td class="share" style="--share: ${(100 * passed) / this.results.documents}%">
                ${this.number({ kind: "node", node }, count(passed))}
              </td>
              <td title=${names}>${names || "none"}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
  }
}

define("wg-query-steps", QuerySteps);
