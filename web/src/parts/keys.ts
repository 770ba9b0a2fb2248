import { clamp } from "./numbers";

export interface Place {
  row: number;
  column: number;
}

/** Where an arrow, page, Home or End key leads in a grid. Other keys lead nowhere. */
export function moved(
  event: KeyboardEvent,
  { row, column }: Place,
  rows: number,
  columns: number,
  page = 10,
): Place | undefined {
  const jump = event.ctrlKey || event.metaKey || columns === 1 ? rows : 0;
  const steps: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [-jump, -columns],
    End: [jump, columns],
    Enter: [0, 0],
    " ": [0, 0],
  };
  const step = steps[event.key];
  if (!step || event.altKey) return undefined;
  event.preventDefault();
  return {
    row: clamp(row + step[0], 0, rows - 1),
    column: clamp(column + step[1], 0, columns - 1),
  };
}
