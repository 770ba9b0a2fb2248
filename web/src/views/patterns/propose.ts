import { html, nothing } from "lit";
import type { PatternExample, Proposal, ProposedPatterns } from "../../generated/api";
import { Query } from "../../lab/query";
import { define } from "../../parts/define";
import { count } from "../../parts/numbers";
import { ViewPart } from "../view";
import { clearButton, Glance, mark } from "./marking";
import { showPassage } from "./passage";
import { type PatternsSettings, patterns } from "./settings";

const EXAMPLES_SHOWN = 12;

class Proposer extends ViewPart<PatternsSettings> {
  protected readonly view = patterns;
  readonly #glance = new Glance(this);

  readonly #query = new Query(
    this,
    () => ({ operation: "patterns.propose", parameters: { marks: this.settings.marks } }),
    { leads: true },
  );

  protected override render() {
    return html`<div class="controls">
        ${this.#glance.button("Add the selected text as an example")} ${clearButton(this.lab)}
      </div>
      ${this.answer(this.#query, (result) => this.#proposals(result))}`;
  }

  #proposals({ examples, proposals }: ProposedPatterns) {
    if (examples.length === 0) {
      return html`<div class="blank">
        <p>
          In a text under Documents, select some words that the pattern should find, and add
          them. Two or three examples are enough. Hits marked right under Judge are examples too.
        </p>
      </div>`;
    }
    const more = examples.length - EXAMPLES_SHOWN;
    return html`<div class="marked" role="group" aria-label="Examples">
        ${examples.slice(0, EXAMPLES_SHOWN).map((example) => this.#example(example))}
        ${more > 0 ? html`<span class="hint">and ${count(more)} more</span>` : nothing}
      </div>
      <ol aria-label="Proposed patterns">
        ${proposals.map((proposal) => this.#proposal(proposal, examples.length))}
      </ol>`;
  }

  #example({ text, span }: PatternExample) {
    return html`<span>
      <button class="chip" dir="auto" @click=${() => showPassage(this, span, true)}>${text}</button>
      <button class="icon" aria-label="Remove ${text}" @click=${() => mark(this.lab, span, null)}>×</button>
    </span>`;
  }

  #proposal({ pattern, covered, wrong, others, samples }: Proposal, examples: number) {
    const use = (picture: PatternsSettings["picture"]) => () =>
      this.change({ query: pattern, kind: "auto", picture });
    const { options: isLocked } = this.lab.locks;
    return html`<li>
      <button class="pattern" ?disabled=${isLocked} @click=${use("lines")}><code>${pattern}</code></button>
      <p class="hint">
        <b>Covers ${count(covered)} of ${count(examples)}.</b>
        ${wrong ? html`<b class="failure">Matches ${count(wrong)} marked wrong.</b>` : nothing}
        ${
          others
            ? html`Also finds
                <button class="link" ?disabled=${isLocked} @click=${use("judge")}>${count(others)} more</button>:
                ${samples.map((sample, at) => html`${at ? " · " : ""}<bdi>${sample}</bdi>`)}`
            : "Finds nothing else."
        }
      </p>
    </li>`;
  }
}

define("wg-proposer", Proposer);
