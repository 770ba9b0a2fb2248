import { html } from "lit";
import { state } from "lit/decorators.js";
import { numberButton } from "../../parts/controls";
import { type GridContent, padded, type Sight } from "../../parts/grid";
import type { Place } from "../../parts/keys";
import { ViewPart } from "../view";

const STRIDE = 16;

export interface Listing<Cell>
  extends Omit<GridContent, "nouns" | "isSelected" | "select" | "columns" | "columnWidth"> {
  noun: string;
  columns: number;
  columnNoun?: string;
  columnWidth?: number;
  /** The number at a place, or nothing while its row has not come. */
  cellAt(place: Place): Cell | undefined;
}

/** A picture whose numbers can be chosen, most of them in a grid that is fetched as it scrolls. */
export abstract class CountPicture<Own extends { cell: object | null }> extends ViewPart<Own> {
  @state() protected sight: Sight = { row: 0, rows: STRIDE, column: 0, columns: 4 };
  /** A key can jump to a row that has not come yet. It is chosen when it does. */
  #awaited?: () => void;
  #listing?: Listing<Own["cell"]>;

  protected get page() {
    const [start, count] = padded(this.sight.row, this.sight.rows, STRIDE);
    return { start, count };
  }

  protected isChosen(cell: Own["cell"] | undefined): boolean {
    const chosen = this.settings.cell as Record<string, unknown> | null;
    const same = ([key, value]: [string, unknown]) =>
      JSON.stringify(chosen?.[key]) === JSON.stringify(value);
    return Boolean(cell) && Object.entries(cell ?? {}).every(same);
  }

  protected choose(cell: Own["cell"]): void {
    this.change({ cell } as Partial<Own>);
  }

  /** A number outside the grid. */
  protected number(cell: Own["cell"], written: unknown, name?: string) {
    return numberButton(written, this.isChosen(cell), () => this.choose(cell), { name });
  }

  protected grid(listing: Listing<Own["cell"]>) {
    this.#listing = listing;
    const content: GridContent = {
      columnWidth: 78,
      ...listing,
      sizes: { row: 28, head: 34, stub: 0.34, leastStub: 130, mostStub: 400, ...listing.sizes },
      nouns: { rows: listing.noun, columns: listing.columnNoun ?? "Columns" },
      isSelected: (place) => this.isChosen(listing.cellAt(place)),
      select: (place) => this.#select(place),
    };
    const seen = ({ detail }: CustomEvent<Sight>) => {
      this.sight = detail;
    };
    return html`<wg-grid .content=${content} @sight=${seen}></wg-grid>`;
  }

  #select(place: Place): void {
    const cell = this.#listing?.cellAt(place);
    this.#awaited = cell === undefined ? () => this.#select(place) : undefined;
    if (cell !== undefined) this.choose(cell);
  }

  protected override updated(): void {
    this.#awaited?.();
  }
}
