// `btoa` and `atob` deal in strings with a byte for each character.
import { strFromU8, strToU8 } from "fflate";

export function base64Of(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(base64), true) as Uint8Array<ArrayBuffer>;
}
