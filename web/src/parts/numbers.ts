const whole = new Intl.NumberFormat("en", { signDisplay: "negative" });

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const signed = (written: string) => written.replace(/^-/, "−");

/** A value too small for its decimals must still not pass for zero. */
function rounded(value: number, decimals: number): string {
  const least = 10 ** -decimals;
  return value > 0 && value < least / 2
    ? `<${least.toFixed(decimals)}`
    : signed(value.toFixed(decimals));
}

export function decimal(value: number): string {
  return rounded(value, 3);
}

/** Three decimals, or five where three would leave one digit even of what is `large` in a table. */
export function decimalsUpTo(large: number): (value: number) => string {
  return large > 0 && large < 0.01 ? (value) => rounded(value, 5) : decimal;
}

export function count(value: number): string {
  return signed(whole.format(value));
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

/** A small number as a working writes it, such as 2.3×10⁻²⁹. */
function scientific(mantissa: number, exponent: number): string {
  const [digits, carry] = mantissa.toExponential(1).split("e");
  const power = [...String(-exponent - Number(carry))].map((digit) => SUPERSCRIPTS[Number(digit)]);
  return `${signed(digits)}×10⁻${power.join("")}`;
}

/** Three significant digits, for values so small that three decimals would hide them. */
export function precise(value: number): string {
  const size = Math.abs(value);
  if (size === 0 || size >= 0.1) return decimal(value);
  if (size >= 1e-4) return signed(value.toPrecision(3));
  const [mantissa, exponent] = value.toExponential().split("e").map(Number);
  return scientific(mantissa, exponent);
}

/** A score, a rate or a probability, which may be of any size. */
export function amount(value: number): string {
  const size = Math.abs(value);
  return size >= 1000 ? count(Math.round(value)) : size < 0.001 ? precise(value) : decimal(value);
}

/** A probability from its logarithm, since that of a long sentence fits in no float. Null is 0. */
export function fromLog10(log10: number | null): string {
  if (log10 === null) return "0";
  if (log10 > -300) return precise(10 ** log10);
  return scientific(10 ** (log10 - Math.floor(log10)), Math.floor(log10));
}
