/**
 * Added to a start-up file's address, this asks the service worker for its uncompressed copy.
 * The status is 204 if there is none.
 */
export const PLAIN = "?plain";
