// Serves one whole version of the site from a cache of its own, so that no update mixes two.

import { PLAIN } from "../runtime/plain";

declare const self: ServiceWorkerGlobalScope;

/** What tools/site/offline.py says of the site. */
declare const SITE: {
  version: string;
  /** Each file's hash by its path. It is empty for a file that hosts may alter. */
  integrity: Record<string, string>;
  /** The paths that the lab cannot open without. */
  essential: string[];
  /** Those that Python starts from. */
  startUp: string[];
};

const { scope } = self.registration;
const PREFIX = `wordglass ${scope} `;
const CACHE = PREFIX + SITE.version;

const urlOf = (path: string) => new URL(path, scope).href;
const isInterpreter = (path: string) => path.startsWith("files/wasm.");
/** `files/NAME.HASH.bin` is the same file, new or old, if its NAME is. */
const withoutHash = (url: string) => url.replace(/\.\w+\.bin$/, "");

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Fetch a file of this version. One that a half-finished upload left different is refused. */
async function fetched(path: string): Promise<Response> {
  const [url, integrity] = [urlOf(path), SITE.integrity[path]];
  const afresh = () => fetch(url, { integrity, cache: "reload" });
  if (!path.startsWith("files/")) return afresh();
  const kept = await caches.match(url);
  return kept ?? fetch(url, { integrity, cache: "force-cache" }).catch(afresh);
}

async function install(): Promise<void> {
  // Whatever could be used offline before an update must still be after it.
  const earlier = await Promise.all((await ownCaches()).map((name) => caches.open(name)));
  const had = (await Promise.all(earlier.map((cache) => cache.keys()))).flat();
  const wanted = new Set([...SITE.essential.map(urlOf), ...had.map(({ url }) => withoutHash(url))]);
  const paths = Object.keys(SITE.integrity).filter(
    (path) => wanted.has(urlOf(path)) || wanted.has(withoutHash(urlOf(path))),
  );
  const cache = await caches.open(CACHE);
  try {
    // One at a time, to spare a phone's memory while Python has just taken its share.
    for (const path of paths) {
      const response = await fetched(path);
      if (!response.ok) throw new Error(`The site has no ${path}.`);
      // A browser shows no page from a response that was redirected, as index.html often is.
      await cache.put(
        urlOf(path),
        response.redirected ? new Response(response.body, response) : response,
      );
    }
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  // The others wait for a return visit, since inflating them all at once takes 30 MB of a phone.
  await keepPlain(SITE.startUp.find(isInterpreter) ?? "");
}

/** Keep a start-up file uncompressed too. Without room for that the lab still starts, only later. */
async function keepPlain(path: string): Promise<void> {
  const cache = await caches.open(CACHE);
  const compressed = SITE.startUp.includes(path) && (await cache.match(urlOf(path)));
  if (!compressed) return;
  const plain = compressed.body?.pipeThrough(new DecompressionStream("gzip"));
  // A browser keeps the machine code only of WebAssembly that is served plain and named as such.
  const headers = {
    "Content-Type": `application/${isInterpreter(path) ? "wasm" : "octet-stream"}`,
  };
  await cache.put(urlOf(path) + PLAIN, new Response(plain, { headers })).catch(() => {});
}

async function respondPlain(event: FetchEvent, path: string): Promise<Response> {
  const kept = await caches.match(event.request.url);
  if (!kept) event.waitUntil(keepPlain(path));
  return kept ?? new Response(null, { status: 204 });
}

async function activate(): Promise<void> {
  // A tab that is still open on the last version may yet need that version's files.
  const older = (await ownCaches()).filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(path: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(urlOf(path));
  if (kept) return kept;
  const response = await fetched(path);
  // With no room to keep the file, the page can still use it.
  if (response.ok) await cache.put(urlOf(path), response.clone()).catch(() => {});
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (url.endsWith(PLAIN)) event.respondWith(respondPlain(event, path));
  else if (Object.hasOwn(SITE.integrity, path)) event.respondWith(respond(path));
  else if (path.startsWith("files/")) {
    event.respondWith(caches.match(url).then((kept) => kept ?? fetch(event.request)));
  }
});
