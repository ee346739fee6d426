/**
 * Pyodide avoids wasm-gc on iOS, where it crashes the tab (pyodide/pyodide#5670). An iPad says that
 * it is a Mac, so Pyodide tells it by its touch points, which only the page can see. The page gives
 * them as the worker's name, because Pyodide looks before any message could arrive.
 */

Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
