import { LabError } from "./errors";

const STALL_MS = 30_000;
const PROGRESS_STEPS = 20;

export const manifest = MANIFEST;

// Files lie beside the script, wherever the page is. currentScript is only set while it first runs.
const base = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

const failed = new Set<string>();

/** The contents of one of the site's files. `onBytes` hears of each compressed chunk. */
async function load(name: string, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const { path } = manifest.files[name];
  const watchdog = new AbortController();
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => watchdog.abort(), STALL_MS);
  };
  const meter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, stream) {
      expectMore();
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });

  let cause = "the site cannot be reached";
  try {
    expectMore();
    // A path names its contents, so a cached copy needs no check, unless it has let us down.
    const cache = failed.has(name) ? "reload" : "force-cache";
    const response = await fetch(new URL(path, base), { cache, signal: watchdog.signal });
    cause = `the site answered ${response.status}`;
    if (!response.ok || !response.body) throw new Error(cause);
    cause = "it arrived incomplete or damaged";
    const contents = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(contents).arrayBuffer();
  } catch (error) {
    failed.add(name);
    if (watchdog.signal.aborted) cause = "the download stalled";
    throw new LabError(
      `Could not load ${path}: ${cause}. Check the connection and try again, or reload the page.`,
      { cause: error },
    );
  } finally {
    clearTimeout(timer);
  }
}

/** A `load` for these files that reports the fraction of all their bytes that has come. */
export function metered<Name extends string>(
  names: readonly Name[],
  onFraction: (fraction: number) => void,
): (name: Name) => Promise<ArrayBuffer> {
  const total = names.reduce((sum, name) => sum + manifest.files[name].size, 0);
  let loaded = 0;
  // Each report redraws the page, and a download has hundreds of chunks.
  const steps = () => Math.floor((loaded / total) * PROGRESS_STEPS);
  return (name) =>
    load(name, (count) => {
      const before = steps();
      loaded += count;
      if (steps() > before) onFraction(loaded / total);
    });
}
