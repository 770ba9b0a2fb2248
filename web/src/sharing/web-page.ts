// The lab as one HTML file. The build and "Save as a web page" both write it with this.

export interface PageContents {
  /** The script, and each file by name, gzipped and in base64. That needs no escaping, whatever it holds. */
  script: string;
  files: Record<string, string>;
  title?: string;
  /** Attributes of `<wordglass-lab>`. */
  attributes?: Record<string, string>;
}

const POLICY = [
  "default-src 'none'",
  "script-src 'wasm-unsafe-eval' data:",
  "worker-src data:",
  "style-src 'unsafe-inline'",
  "font-src data:",
  "img-src data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/**
 * Runs the script that its own tag holds. The policy admits scripts only as data: URLs. Without a
 * name of its own, every frame of a stack trace would hold a copy of that URL, of 1.7 MB.
 */
const STARTER = `{
  const bytes = Uint8Array.from(atob(document.currentScript.textContent), (c) => c.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const named = (script) =>
    new Blob([script, "\\n//# sourceURL=wordglass.js"], { type: "text/javascript;charset=utf-8" });
  const reader = new FileReader();
  reader.onload = () =>
    document.head.append(Object.assign(document.createElement("script"), { src: reader.result }));
  new Response(inflated).blob().then((script) => reader.readAsDataURL(named(script)));
}`;

/** Text that is safe in HTML and XML, between tags or between quotes. */
export function escaped(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: XML forbids them, even escaped.
  const printable = text.replace(/[\0-\x08\x0b-\x1f\ufffe\uffff]/g, " ");
  return printable.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function webPage({ script, files, title = "Wordglass", attributes = {} }: PageContents) {
  const given = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  // The script comes before the files, so that the result is drawn while they are still being read.
  return [
    "<!doctype html>",
    '<html lang="en">',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    `<title>${escaped(title)}</title>`,
    '<link rel="icon" href="data:,">',
    "<style>body { margin: 0 }</style>",
    `<wordglass-lab page${given.join("")}></wordglass-lab>`,
    "<noscript>Wordglass needs JavaScript: it analyses your text in this browser.</noscript>",
    `<script src="data:text/javascript;base64,${btoa(STARTER)}">${script}</script>`,
    ...Object.entries(files).map(
      ([name, base64]) => `<script type="text/plain" data-file="${name}">${base64}</script>`,
    ),
    "</html>\n",
  ].join("\n");
}
