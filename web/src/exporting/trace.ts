// Any figure on the page as plain SVG, by tracing its boxes, text, canvases and drawings.
import { textFont } from "../styles";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 16;
const CANVAS_SCALE = 3;
const PAINT = ["fill", "stroke"];
const COPIED = [
  "fill-opacity",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "paint-order",
  "text-anchor",
  "opacity",
];

function node(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

const probe = canvasOf(1, 1);

/** Drawing programs know neither color-mix() nor rgba(), so a colour is painted and read back. */
function paint(property: string, colour: string): Record<string, string> {
  if (colour === "none") return { [property]: "none" };
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = probe.getImageData(0, 0, 1, 1).data;
  if (alpha === 0) return { [property]: "none" };
  const opacity = alpha < 255 ? { [`${property}-opacity`]: (alpha / 255).toFixed(3) } : {};
  return { [property]: `rgb(${red},${green},${blue})`, ...opacity };
}

const place = ({ x, y, width, height }: DOMRect) => ({ x, y, width, height });
const type = (style: CSSStyleDeclaration) => ({
  "font-size": style.fontSize,
  "font-weight": style.fontWeight,
});

function box(element: Element, style: CSSStyleDeclaration): SVGElement[] {
  const fill = paint("fill", style.backgroundColor);
  const border = style.borderLeftStyle === "none" ? 0 : Number.parseFloat(style.borderLeftWidth);
  if (fill.fill === "none" && !border) return [];
  const stroke = border
    ? { ...paint("stroke", style.borderLeftColor), "stroke-width": border }
    : {};
  const rx = Number.parseFloat(style.borderTopLeftRadius) || 0;
  return [node("rect", { ...place(element.getBoundingClientRect()), rx, ...fill, ...stroke })];
}

/** Word by word, which follows wrapped and right-to-left text. Words cut off by their box go. */
function words(text: Text, style: CSSStyleDeclaration): SVGElement[] {
  const edges = (text.parentElement as Element).getBoundingClientRect();
  const range = document.createRange();
  return [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { x, y, height, left, right } = range.getBoundingClientRect();
    const isCut = left < edges.left - 1 || right > edges.right + 1;
    if (!height || (isCut && index > 0 && style.overflowX !== "visible")) return [];
    return node(
      "text",
      { x, y: y + 0.8 * height, ...type(style), ...paint("fill", style.color) },
      word,
    );
  });
}

function image(canvas: HTMLCanvasElement): SVGElement {
  const rect = canvas.getBoundingClientRect();
  // Viewers would blur an image of one pixel a cell.
  const large = canvasOf(rect.width * CANVAS_SCALE, rect.height * CANVAS_SCALE);
  large.imageSmoothingEnabled = false;
  large.drawImage(canvas, 0, 0, large.canvas.width, large.canvas.height);
  return node("image", { ...place(rect), href: large.canvas.toDataURL() });
}

function drawing(original: SVGSVGElement): SVGElement {
  const copy = original.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [at, element] of original.querySelectorAll("*").entries()) {
    const style = getComputedStyle(element);
    const attributes = Object.assign(
      Object.fromEntries(COPIED.map((name) => [name, style.getPropertyValue(name)])),
      type(style),
      ...PAINT.map((name) => paint(name, style.getPropertyValue(name))),
    );
    for (const name in attributes) copies[at].setAttribute(name, attributes[name]);
  }
  const viewBox = original.getAttribute("viewBox");
  const frame = { ...place(original.getBoundingClientRect()), overflow: "visible" };
  return node("svg", viewBox ? { ...frame, viewBox } : frame, ...copy.children);
}

function traced(element: Element): SVGElement[] {
  const style = getComputedStyle(element);
  if (style.display === "none" || element.matches(".unseen, .unexported")) return [];
  const inner = (child: Node) =>
    child instanceof Text ? words(child, style) : child instanceof Element ? traced(child) : [];
  const parts = box(element, style);
  if (element instanceof HTMLCanvasElement) parts.push(image(element));
  else if (element instanceof SVGSVGElement) parts.push(drawing(element));
  else parts.push(...[...element.childNodes].flatMap(inner));
  return style.opacity === "1" ? parts : [node("g", { opacity: style.opacity }, ...parts)];
}

export interface Figure {
  svg: string;
  width: number;
  height: number;
}

/** The whole of a figure, scrolled out of sight or not, on the colour of its panel. */
export function trace(figure: HTMLElement): Figure {
  const rects = [...figure.children]
    .map((child) => child.getBoundingClientRect())
    .filter((r) => r.width);
  const x = Math.min(...rects.map(({ left }) => left)) - MARGIN;
  const y = Math.min(...rects.map(({ top }) => top)) - MARGIN;
  const width = Math.ceil(Math.max(...rects.map(({ right }) => right)) + MARGIN - x);
  const height = Math.ceil(Math.max(...rects.map(({ bottom }) => bottom)) + MARGIN - y);
  const paper = getComputedStyle(figure.closest(".panel") as Element).backgroundColor;
  const svg = node(
    "svg",
    { width, height, viewBox: `${x} ${y} ${width} ${height}`, "font-family": "Inter, sans-serif" },
    node(
      "style",
      {},
      `@font-face { font-family: Inter; font-weight: 100 900; src: url(${textFont}) }`,
    ),
    node("rect", { x, y, width, height, ...paint("fill", paper) }),
    ...[...figure.children].flatMap(traced),
  );
  return { svg: new XMLSerializer().serializeToString(svg), width, height };
}

// Safari draws nothing on a canvas of more pixels than this.
const MOST_PIXELS = 16_000_000;

export async function asPng({ svg, width, height }: Figure): Promise<Blob> {
  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await picture.decode();
  const scale = Math.min(CANVAS_SCALE, Math.sqrt(MOST_PIXELS / width / height), 16_000 / width);
  const context = canvasOf(width * scale, height * scale);
  context.drawImage(picture, 0, 0, width * scale, height * scale);
  return new Promise((resolve) => context.canvas.toBlob((png) => resolve(png as Blob)));
}
