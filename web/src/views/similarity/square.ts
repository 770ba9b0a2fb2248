import type { Picture } from "../../generated/api";
import { bytesOf } from "../../runtime";

/** A picture's symmetric matrix, of which Python sends one half. */
export class Square {
  readonly #triangle: Float64Array;
  readonly size: number;
  /** The greatest value of two documents. One against itself would bleach every other cell. */
  readonly greatest: number = 0;

  constructor({ triangle, labels }: Picture) {
    this.#triangle = new Float64Array(bytesOf(triangle).buffer);
    this.size = labels.length;
    for (let row = 0; row < this.size; row++) {
      for (let column = 0; column < row; column++) {
        this.greatest = Math.max(this.greatest, this.at(row, column));
      }
    }
  }

  at(row: number, column: number): number {
    return row < column ? this.at(column, row) : this.#triangle[(row * (row + 1)) / 2 + column];
  }

  /** A pixel a value, in the alpha channel, so that any colour can be laid over it. */
  image(): ImageData {
    const { size } = this;
    const image = new ImageData(size, size);
    const { data } = image;
    const scale = 255 / (this.greatest || 1);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < row; column++) {
        const alpha = this.at(row, column) * scale;
        data[4 * (row * size + column) + 3] = data[4 * (column * size + row) + 3] = alpha;
      }
    }
    return image;
  }
}
