import { html, nothing } from "lit";
import sample from "../../../examples/training.txt?raw";
import { glosses, menus } from "../../lab/catalogue";
import { checkbox, segments, select } from "../../parts/controls";
import { define } from "../../parts/define";
import { ViewPart } from "../view";
import { badge } from "./badge";
import "./judge";
import "./lattice";
import { PICTURES, rivalOf, type TagsSettings, tags } from "./settings";
import "./tables";
import { taggedBox } from "./tagged-box";
import "./text";

export { tags };

const LEADS = {
  text: "Each word’s part of speech. A dotted line marks a word that was not in training.",
  lattice: "An HMM weighs every path through the tags. Click tags to try your own.",
  tables: "All that an HMM knows: what follows each tag, and what each tag emits.",
  judge: "How often the tagger agrees with text whose right tags are known.",
};

class Tags extends ViewPart<TagsSettings> {
  protected readonly view = tags;

  protected override render() {
    const { change, settings } = this;
    const { picture, model, marksRival } = settings;
    const hasTagger = picture === "text" || picture === "judge";
    const rival = rivalOf(settings) === "hmm" ? "the HMM" : "the linear tagger";
    return html`<p class="lead">${LEADS[picture]}</p>
      ${this.options(
        html`<div class="controls">
            ${segments("Picture", PICTURES, picture, (picture) => change({ picture, cell: null }))}
            ${hasTagger ? select("Tagger", menus.taggers, model, (model) => change({ model })) : this.#variants()}
            ${
              picture === "text"
                ? checkbox(`Mark where ${rival} differs`, marksRival, (marksRival) =>
                    change({ marksRival }),
                  )
                : nothing
            }
          </div>
          ${this.#more(hasTagger)}`,
      )}
      ${this.#picture()}`;
  }

  #variants() {
    const { order, smoothing } = this.settings;
    return html`${select("HMM", menus.hmmOrders, order, (order) => this.change({ order }))}
    ${select("Smoothing", menus.tagSmoothings, smoothing, (smoothing) => this.change({ smoothing }))}`;
  }

  #more(hasTagger: boolean) {
    const { training, model } = this.settings;
    // The linear tagger would ignore the training text, which is not what its author expects.
    const train = (training: string) =>
      this.change({ training, ...(training && model === "linear" ? { model: "hmm" } : {}) });
    return html`<div class="folds">
      <details class="more">
        <summary>${training ? html`<b>The HMM is trained on your text</b>` : "Train the HMM yourself"}</summary>
        ${hasTagger ? html`<div class="controls">${this.#variants()}</div>` : nothing}
        ${taggedBox(this.lab, { label: "Training text", text: training, change: train, sample })}
      </details>
      <details class="more">
        <summary>What the tags mean</summary>
        <dl class="glosses" tabindex="0">
          ${Object.entries(glosses).map(([tag, gloss]) => html`<dt>${badge(tag)}</dt><dd>${gloss}</dd>`)}
        </dl>
      </details>
    </div>`;
  }

  #picture() {
    const { lab } = this;
    return {
      text: html`<wg-tagged-text class="picture" .lab=${lab}></wg-tagged-text>`,
      lattice: html`<wg-lattice class="picture long" .lab=${lab}></wg-lattice>`,
      tables: html`<wg-hmm-tables class="picture" .lab=${lab}></wg-hmm-tables>`,
      judge: html`<wg-judge class="picture long" .lab=${lab}></wg-judge>`,
    }[this.settings.picture];
  }
}

define("wg-tags", Tags);
