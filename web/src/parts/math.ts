import { guard } from "lit/directives/guard.js";
import temml from "temml";

/**
 * Temml's `render` refuses a host page that has no doctype, and `renderToString` would have a
 * lesson's TeX parsed as markup. This is what both of them call.
 */
const { __renderToMathMLTree: treeOf } = temml as unknown as {
  __renderToMathMLTree(tex: string, options: { wrap: string }): { toNode(): Node };
};

function laidOut(tex: string): HTMLElement {
  const holder = document.createElement("span");
  holder.className = "math";
  holder.append(treeOf(tex, { wrap: "tex" }).toNode());
  // To MathML, a row of mere text and a sign is one operator, which gets no space inside it.
  for (const text of holder.querySelectorAll("mrow > mtext")) {
    text.before(document.createElementNS(text.namespaceURI, "mi"));
  }
  return holder;
}

/** TeX as MathML, laid out again only when it changes. */
export function math(tex: string) {
  return guard([tex], () => laidOut(tex));
}

/** A formula's characters in a row, for places where a screen reader wants a plain name. */
export function spoken(tex: string): string {
  return laidOut(tex).textContent;
}
