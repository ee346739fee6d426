/** What only the page knows. It comes as the worker's name, since a message would be too late. */

const told: { touchPoints: number; houseRules: string } = JSON.parse(self.name);

/** The file of house rules beside the worker's script, named for its content. Empty for none. */
export const HOUSE_RULES = told.houseRules;

// Pyodide avoids wasm-gc on iOS, where it crashes the tab (pyodide/pyodide#5670). An iPad says that
// it is a Mac, so Pyodide tells it by its touch points, which a worker's navigator lacks.
Object.defineProperty(navigator, "maxTouchPoints", { value: told.touchPoints });
