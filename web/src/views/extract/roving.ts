import { moved } from "../../parts/keys";

/** Let the arrow keys choose among the buttons of some rows, which are one stop for Tab. */
export function rove(event: KeyboardEvent, rowSelector: string): void {
  const box = event.currentTarget as HTMLElement;
  const rows = [...box.querySelectorAll(rowSelector)]
    .map((row) => [...row.querySelectorAll("button")])
    .filter(({ length }) => length);
  const isChosen = (button: Element) => button.ariaPressed === "true";
  const row = rows.findIndex((buttons) => buttons.some(isChosen));
  const from = row < 0 ? { row: 0, column: -1 } : { row, column: rows[row].findIndex(isChosen) };
  const columns = Math.max(2, ...rows.map(({ length }) => length));
  const place = rows.length ? moved(event, from, rows.length, columns) : undefined;
  if (!place) return;
  const buttons = rows[place.row];
  const button = buttons[Math.min(place.column, buttons.length - 1)];
  button.focus();
  button.click();
}
