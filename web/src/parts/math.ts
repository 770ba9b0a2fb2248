import { guard } from "lit/directives/guard.js";
import temml from "temml";

function laidOut(tex: string): HTMLElement {
  const holder = document.createElement("span");
  holder.className = "math";
  try {
    // Temml's `render` refuses a host page that has no doctype.
    holder.innerHTML = temml.renderToString(tex, { wrap: "tex" });
  } catch {
    // Temml draws most faults in a lesson's TeX, but throws at some, such as \hat_1.
    holder.classList.add("failure");
    holder.textContent = tex;
  }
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
