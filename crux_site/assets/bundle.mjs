// Usage: bundle.mjs APP_FOLDER SERVICE_WORKER_FILE RUNTIME_JSON
// Prints the names of the main script, the style sheet and the worker.

import { basename } from "node:path";
import { build } from "esbuild";

const [outdir, serviceWorker, runtime] = process.argv.slice(2);

async function bundle(entry, options) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    // Nested CSS and newer syntax are rewritten for these, so that the rules read on old phones.
    target: ["es2022", "safari16", "firefox115", "chrome109"],
    metafile: true,
    ...options,
  });
  const outputs = Object.entries(metafile.outputs);
  return basename(outputs.find(([, output]) => output.entryPoint === entry)[0]);
}

const worker = await bundle("web/python/worker/worker.ts", {
  define: { RUNTIME: runtime },
  // Pyodide's loader imports these only when it runs under Node.
  external: ["node:*", "ws"],
});
const script = await bundle("web/main.ts", {
  define: { WORKER_FILE: JSON.stringify(worker) },
  splitting: true,
});
const style = await bundle("overrides/styles/site.css");
await bundle("web/offline/service-worker.ts", {
  outdir: undefined,
  entryNames: undefined,
  outfile: serviceWorker,
  format: "iife",
});

console.log(JSON.stringify({ script, style, worker }));
