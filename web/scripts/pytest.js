// Usage: node pytest.js PACKS PROJECT [PYTEST OPTIONS]. tools/pyodide_tests.py lays out PACKS.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { runnerImport } from "vite";

// Node's own report would quote Pyodide's source, which is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const [packs, project, ...options] = process.argv.slice(2);
const unpacker = fileURLToPath(new URL("../src/runtime/worker/unpack.ts", import.meta.url));
const { unpack } = (await runnerImport(unpacker)).module;

const pyodide = await loadPyodide({ stdLibURL: join(packs, "stdlib.zip") });
const [sitePackages] = pyodide.pyimport("site").getsitepackages();

function install(group) {
  for (const name of readdirSync(join(packs, group)).sort()) {
    unpack(pyodide, readFileSync(join(packs, group, name)), sitePackages);
  }
  pyodide.pyimport("sys").path_importer_cache.clear();
}

// pytest and hypothesis need what the site leaves out. First, see that Wordglass does not.
install("core");
for (const module of pyodide
  .pyimport("pkgutil")
  .walk_packages(pyodide.pyimport("wordglass").__path__, "wordglass.")) {
  pyodide.pyimport(module.name);
}
install("later");

pyodide.mountNodeFS("/project", project);
pyodide.FS.chdir("/project");
pyodide.pyimport("sys").dont_write_bytecode = true;
const defaults = ["--override-ini=testpaths=tests/unit", "--capture=sys", "-pno:cacheprovider"];
const status = pyodide.pyimport("pytest").main(pyodide.toPy([...defaults, ...options]));
process.exitCode = Number(status);
