/** The header by which the service worker says that it has inflated a file already. */
export const INFLATED = "Wordglass-Inflated";
