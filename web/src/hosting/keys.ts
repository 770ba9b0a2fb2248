/** What a presenter's remote control sends. */
const FOR_THE_HOST = ["PageUp", "PageDown", "Escape"];

/**
 * Keep keys from a host's shortcuts. It cannot see that the focus is in a text box, so slide shows
 * and documentation themes would turn the page at every `n`.
 */
export function containKeys(root: Node): void {
  const contain = (event: Event) => {
    const isForHost = FOR_THE_HOST.includes((event as KeyboardEvent).key);
    if (event.defaultPrevented || !isForHost) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, contain);
}
