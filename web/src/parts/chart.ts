import { svg } from "lit";

interface Axis {
  /** Where each tick stands, in pixels, and what it reads. */
  ticks: (readonly [at: number, label: unknown])[];
  title: string;
}

/** The room under a plot for its ticks and its title. */
export const AXIS_HEIGHT = 38;

/** The grid lines, ticks and titles of a plot that runs from `left` to `right`. */
export function axes(across: Axis, up: Axis, left: number, right: number, height: number) {
  return svg`${up.ticks.map(
    ([y, label]) => svg`<line x1=${left} x2=${right} y1=${y} y2=${y} />
      <text class="tick" x=${left - 8} y=${y + 4}>${label}</text>`,
  )}
  ${across.ticks.map(([x, label]) => svg`<text x=${x} y=${height - 20}>${label}</text>`)}
  <text x=${(left + right) / 2} y=${height - 3}>${across.title}</text>
  <text transform="translate(11 ${(height - AXIS_HEIGHT) / 2}) rotate(-90)">${up.title}</text>`;
}
