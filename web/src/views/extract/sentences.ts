import { property, state } from "lit/decorators.js";
import type { SentencePage } from "../../generated/api";
import type { Lab } from "../../lab/lab";
import { pager } from "../../parts/controls";
import { ViewPart } from "../view";
import { type ExtractSettings, extract } from "./settings";

/** A picture of a page of sentences, which follows the caret. */
export abstract class Sentences extends ViewPart<ExtractSettings> {
  protected readonly view = extract;
  /** The sentence to open on, if not the caret's. */
  @property({ attribute: false }) opening?: number;
  /** The page that the user turned to. It holds until they type again. */
  @state() private turned?: { start: number; caret: Lab["caret"] };
  #followed = "";

  protected abstract get page(): SentencePage | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.opening !== undefined) this.#turnTo(this.opening);
  }

  protected get where() {
    const { caret } = this.lab;
    return this.turned && this.turned.caret === caret ? { start: this.turned.start } : { caret };
  }

  protected pager(page: SentencePage) {
    return pager({ ...page, noun: "Sentences", previous: page.previous ?? 0 }, this.#turnTo);
  }

  readonly #turnTo = (start: number) => {
    this.turned = { start, caret: this.lab.caret };
  };

  /** `scrollIntoView` would move the whole page too, away from the editor. */
  protected override updated(): void {
    const { page } = this;
    const list = this.querySelector(".scrolls");
    const place = `[data-sentence="${page?.at_caret ?? page?.start}"]`;
    const target = list?.querySelector<HTMLElement>(place);
    if (!list || !target || place === this.#followed) return;
    this.#followed = place;
    const lowest = target.offsetTop + target.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), target.offsetTop);
  }
}
