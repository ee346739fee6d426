// Usage: trace_imports.mjs STDLIB_ZIP RULES_ZIP FILE_IN_IT...
// Runs trace_imports.py in the real Pyodide.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, archive, ...modules] = process.argv.slice(2);
const env = { PYTHONPATH: "/rules.zip", OUR_FILES: modules.join(" ") };
const pyodide = await loadPyodide({ stdLibURL, env, fsInit });
pyodide.runPython(readFileSync(new URL("trace_imports.py", import.meta.url), "utf8"));

async function fsInit(files) {
  files.writeFile("/rules.zip", readFileSync(archive));
}
