import { guard } from "lit/directives/guard.js";
import temml from "temml";

/** TeX as MathML, laid out again only when it changes. */
export function math(tex: string) {
  return guard([tex], () => {
    const holder = document.createElement("span");
    holder.className = "math";
    temml.render(tex, holder, { wrap: "tex" });
    return holder;
  });
}

/** A formula's characters in a row, for places where a screen reader wants a plain name. */
export function spoken(tex: string): string {
  const holder = document.createElement("span");
  temml.render(tex, holder);
  return holder.textContent ?? "";
}
