// node single-file.js SITE: write the site's script and files into SITE/wordglass.html.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { runnerImport } from "vite";

const site = process.argv[2];
const source = fileURLToPath(new URL("../src/sharing/web-page.ts", import.meta.url));
const { module } = await runnerImport(source, { logLevel: "warn" });

const base64Of = (...path) => readFile(join(site, ...path), "base64");
const files = {};
for (const file of (await readdir(join(site, "files"))).sort()) {
  files[file.split(".")[0]] = await base64Of("files", file);
}
const script = gzipSync(await readFile(join(site, "wordglass.js"))).toString("base64");
const page = module.webPage({ script, files });
await writeFile(join(site, "wordglass.html"), page);
