// A crib for the four kinds of query. Each example can be tried with a click.
import { html } from "lit";
import { facts, menus } from "../../lab/catalogue";

const EXAMPLES: [kind: string, [query: string, meaning: string][]][] = [
  ["Words", [["with a|and", "either phrase, read with the word settings"]]],
  ["Wildcards", [["wash* ???", "* is any letters, and ? is one"]]],
  [
    "Regular expression",
    [
      ["(\\w+) bedroom", "each group in brackets is a column of the table"],
      ["(?i)\\b(?P<stem>\\w+)er\\b", "in any case, with a named column"],
    ],
  ],
  [
    "Token pattern",
    [
      ['[pos="ADJ|NOUN"]+ [lemma="house"]', "repeats are ? * + and {1,3}"],
      ['"with" []{0,2} what:[pos="NOUN"]', "[] is any token; what: names a column"],
      ['[word="a.*"%c & pos!="DET"]', "values are regular expressions; %c ignores case"],
      ['<s> ("a" | "the"%c) []', "<s> starts a sentence, and </s> ends it"],
    ],
  ],
];
const TAGS_SHOWN = 100;

export function help(ownTags: string[], use: (query: string) => void) {
  const tags = ownTags.length ? ownTags.slice(0, TAGS_SHOWN) : facts.universalTags;
  return html`<details class="more crib">
    <summary>How to write a query</summary>
    <dl>
      ${EXAMPLES.map(
        ([kind, examples]) =>
          html`<dt>${kind}</dt>
            ${examples.map(
              ([query, meaning]) =>
                html`<dd>
                  <button class="pattern" @click=${() => use(query)}><code>${query}</code></button>
                  ${meaning}
                </dd>`,
            )}`,
      )}
      <dt>Attributes</dt>
      <dd>${menus.tokenAttributes.map(([name, meaning]) => html`<code>${name}</code> ${meaning}. `)}</dd>
      <dt>Tags</dt>
      <dd>${tags.join(" ")}</dd>
    </dl>
  </details>`;
}
