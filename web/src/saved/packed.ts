// Saved work as one word that is safe in a URL and in HTML: zlib, then base64url.
import type { Snapshot } from "../lab/state";
import { base64Of, bytesOf, LabError } from "../runtime";
import { MOST_BYTES, readBytes, written } from "./format";

export function pack(snapshot: Snapshot): Promise<string> {
  return deflated(JSON.stringify(written(snapshot)));
}

export async function unpack(packed: string, what: string): Promise<Snapshot> {
  return readBytes(await inflated(packed, what), what);
}

export async function deflated(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = base64Of(new Uint8Array(await new Response(stream).arrayBuffer()));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function inflated(packed: string, what: string): Promise<ArrayBuffer> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = bytesOf(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(limit)).arrayBuffer();
  } catch {
    throw new LabError(
      size > MOST_BYTES
        ? `${what} holds over ${MOST_BYTES / 1e6} MB.`
        : `${what} is damaged or was cut short. Ask for it again, or for the file.`,
    );
  }
}

/** The work in a page's fragment: `#state=…` for a link, or `#embed=…` for a frame. */
export function inFragment(hash: string): { packed: string; isEmbed: boolean } | undefined {
  // Whatever follows the packed word, such as a sentence's full stop, came with the link by chance.
  const [, kind, packed] = hash.match(/^#(state|embed)=([\w-]*)/) ?? [];
  return kind ? { packed, isEmbed: kind === "embed" } : undefined;
}
