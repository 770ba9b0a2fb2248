// What vite.config.js provides.

declare const MANIFEST: {
  /** Each file's address relative to the script, and its compressed size in bytes. */
  files: Record<string, { path: string; size: number }>;
  /** The names of the files that Python starts from. */
  startUp: string[];
  /** The names of the files in each named part. */
  parts: Record<string, string[]>;
};

declare module "*?source" {
  const source: string;
  export default source;
}

declare module "*?math" {
  const url: string;
  export default url;
}

/** The function that the build wraps the whole script in, so that the page can save a copy of it. */
declare function wordglassScript(): void;
