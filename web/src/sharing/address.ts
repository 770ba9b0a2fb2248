// The address at which other people can reach the lab.
import { html, nothing } from "lit";

const PRIVATE_HOSTS = [
  /(^|\.)(localhost|local|internal|lan|home\.arpa)\.?$/,
  /^[^.]*\.?$/, // a bare name, or IPv6
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$/,
];

/** The lab's page at a typed address, or nothing if students could not reach it. */
export function publicPage(typed: string): URL | undefined {
  const address = typed.trim().replace(/^(?![a-z][a-z\d+-]*:(?!\d))/i, "https://");
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  const isPrivate = PRIVATE_HOSTS.some((pattern) => pattern.test(url.hostname));
  if (isPrivate || !["http:", "https:"].includes(url.protocol)) return undefined;
  url.search = url.hash = url.username = url.password = "";
  if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += "/";
  return url;
}

let typed = publicPage(location.href)?.href ?? "";

export function chosenPage(): URL | undefined {
  return publicPage(typed);
}

export function addressField(changed: () => void) {
  const input = ({ target }: Event) => {
    typed = (target as HTMLInputElement).value;
    changed();
  };
  return html`<label class="field">
      <span>The public address of your copy of Wordglass</span>
      <input type="url" placeholder="https://example.org/wordglass/" .value=${typed} @input=${input} />
    </label>
    ${
      typed && !chosenPage()
        ? html`<p class="failure">That is not a web address that other people can reach.</p>`
        : nothing
    }`;
}
