import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { menus } from "../../lab/catalogue";
import { checkbox, select } from "../../parts/controls";
import { define } from "../../parts/define";
import { ViewPart } from "../view";
import "./layers";
import "./names";
import type { Stretch } from "./rule-box";
import "./rules";
import "./score";
import { type ExtractSettings, extract, PICTURES } from "./settings";
import "./templates";

export { extract };

const LEADS = {
  templates: "Rules turn free text into a table. Each value leads back to its words and its rule.",
  layers: "Each layer of the cascade reads what the layers before it made of the sentence.",
  names: "A model finds people, organisations and places. Rules find dates and amounts.",
  score: "How far the templates agree with an answer key.",
};

class Extract extends ViewPart<ExtractSettings> {
  protected readonly view = extract;
  /** The rule that a picture has pointed at. */
  @state() private pointed?: Stretch;
  /** The sentence that the layers open on. */
  @state() private sentence?: number;

  protected override render() {
    const { lab, change } = this;
    const { picture, rules, editing } = this.settings;
    const hasRules = picture !== "names";
    const choose = (changes: Partial<ExtractSettings>) => {
      this.pointed = this.sentence = undefined;
      change({ ...changes, cell: null });
    };
    return html`${this.head(PICTURES, picture, (picture) => choose({ picture }), LEADS[picture])}
      ${
        hasRules
          ? this.options(html`<div class="controls">
              ${select("Rules", this.#sets, rules, (rules) => choose({ rules }))}
              ${checkbox("Edit the rules", editing, (editing) => change({ editing }))}
            </div>`)
          : nothing
      }
      ${this.#picture()}
      ${hasRules ? keyed(rules, html`<wg-rules .lab=${lab} .pointed=${this.pointed}></wg-rules>`) : nothing}`;
  }

  get #sets() {
    const { edited } = this.settings;
    return menus.ruleSets.map(
      ([name, label]) => [name, name in edited ? `${label}, edited` : label] as const,
    );
  }

  #picture() {
    const { lab } = this;
    const point = ({ detail }: CustomEvent<Stretch>) => {
      // Its offsets are in the rules that ran, and would be astray in a faulty draft.
      const { rules, drafts } = this.settings;
      this.pointed = rules in drafts ? undefined : { ...detail };
    };
    const edit = (event: CustomEvent<Stretch>) => {
      point(event);
      this.change({ editing: true });
    };
    const open = ({ detail }: CustomEvent<number>) => {
      this.sentence = detail;
      this.change({ picture: "layers" });
    };
    return {
      templates: html`<wg-templates class="picture" .lab=${lab} @point=${point} @edit=${edit} @layers=${open}></wg-templates>`,
      layers: html`<wg-layers class="picture" .lab=${lab} .opening=${this.sentence} @edit=${edit}></wg-layers>`,
      names: html`<wg-names class="picture" .lab=${lab}></wg-names>`,
      score: html`<wg-key-score class="picture" .lab=${lab}></wg-key-score>`,
    }[this.settings.picture];
  }
}

define("wg-extract", Extract);
