/** Set by the build. Addresses are relative to the worker's script, and change with content. */
declare const RUNTIME: {
  pyodide: string;
  stdlib: string;
  rules: string;
  /** The bytes of the wasm and both archives, for showing progress. */
  size: number;
};
