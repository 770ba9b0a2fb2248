// Talk with the page that holds the lab in a frame.
import * as v from "valibot";

export const isFramed = window.parent !== window;

const themeMessage = v.object({
  subject: v.literal("wordglass.theme"),
  theme: v.picklist(["light", "dark"]),
});

export function listenToHost(element: HTMLElement): void {
  addEventListener("message", ({ source, data }) => {
    if (source === parent && v.is(themeMessage, data)) element.setAttribute("theme", data.theme);
  });
}

/** Ask the host, as Canvas and other LTI platforms understand it, for room to show all of `box`. */
export function askForHeight(box: HTMLElement): void {
  let asked = 0;
  const ask = () => {
    const panels = box.querySelector(".panels") as HTMLElement;
    // A lesson fills whatever frame it is given, so asking for its height would never end.
    if (panels.hidden) return;
    // Side by side, the panels stretch to any frame, so their style says what they would like.
    const liked = Number.parseFloat(getComputedStyle(panels).getPropertyValue("--natural-height"));
    const others = [...box.children].filter((child) => child !== panels) as HTMLElement[];
    const height = others.reduce(
      (sum, each) => sum + each.offsetHeight,
      liked || panels.offsetHeight,
    );
    if (height !== asked) parent.postMessage({ subject: "lti.frameResize", height }, "*");
    asked = height;
  };
  const observer = new ResizeObserver(ask);
  observer.observe(box);
  for (const child of box.children) observer.observe(child);
}
