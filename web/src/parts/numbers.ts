const whole = new Intl.NumberFormat("en");

/** Three decimals. A value too small for them must still not pass for zero. */
export function decimal(value: number): string {
  return value > 0 && value < 0.0005 ? "<0.001" : value.toFixed(3);
}

export function count(value: number): string {
  return whole.format(value);
}

export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function range(start: number, end: number): number[] {
  return Array.from({ length: Math.max(end - start, 0) }, (_, step) => start + step);
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** For values so small that three decimals would show only zeros. */
export function precise(value: number): string {
  const size = Math.abs(value);
  if (size === 0 || size >= 0.1) return decimal(value);
  return size < 1e-4 ? value.toExponential(2) : value.toPrecision(3);
}

/** A probability from its logarithm, since that of a long sentence fits in no float. Null is 0. */
export function fromLog10(log10: number | null): string {
  if (log10 === null) return "0";
  if (log10 > -300) return precise(10 ** log10);
  return `${(10 ** (log10 - Math.floor(log10))).toFixed(2)}e${Math.floor(log10)}`;
}
