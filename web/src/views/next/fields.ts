import { html, type TemplateResult } from "lit";

/** A number in a range. What is half typed changes nothing, and is not written over. */
export function decimalField(
  label: string,
  value: number,
  { least, most }: { least: number; most: number },
  change: (value: number) => void,
): TemplateResult {
  const entered = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) change(input.valueAsNumber);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input type="number" required step="any" min=${least} max=${most} .value=${String(value)} @change=${entered} />
  </label>`;
}
