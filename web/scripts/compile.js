// Usage: node compile.js DIRECTORY OPTIMIZE
// Writes a .pyc beside each .py. Bytecode belongs to one version of Python, so Pyodide makes it.
import { loadPyodide } from "pyodide";

const [directory, optimize] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", directory);
const succeeded = pyodide.pyimport("compileall").compile_dir.callKwargs("/sources", {
  legacy: true,
  quiet: 1,
  stripdir: "/sources",
  optimize: Number(optimize),
  invalidation_mode: pyodide.pyimport("py_compile").PycInvalidationMode.UNCHECKED_HASH,
});
process.exitCode = succeeded ? 0 : 1;
