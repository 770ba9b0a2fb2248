/** Added to the interpreter's address, this asks the service worker for its uncompressed copy. */
export const PLAIN = "?plain-wasm";
