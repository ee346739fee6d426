// Usage: trace_imports.mjs RULES_ZIP. Runs trace_imports.py in the real Pyodide.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONPATH: "/rules.zip" }, fsInit });
pyodide.runPython(readFileSync(new URL("trace_imports.py", import.meta.url), "utf8"));

async function fsInit(files) {
  files.writeFile("/rules.zip", readFileSync(process.argv[2]));
}
