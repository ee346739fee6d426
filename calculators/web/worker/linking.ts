/**
 * Pyodide is built to load C++ and OpenGL packages, and prepares for them at every start. None is
 * ever loaded here, so Emscripten is not shown their symbols.
 */

// Emscripten compiles a wasm module for each of these.
const OPENGL_IMPORT = /^emscripten_gl/;

export async function instantiate(
  wasm: WebAssembly.Module,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"] as WebAssembly.ModuleImports, {
    get: (known, name: string) => (OPENGL_IMPORT.test(name) ? nowhere : known[name]),
  });
  const { exports } = await WebAssembly.instantiate(wasm, { ...imports, "GOT.func": addresses });
  // It gives every export that it sees a global, and a slot in the function table.
  const wanted = RUNTIME.exports.filter((name) => name in exports);
  const shown = Object.fromEntries(wanted.map((name) => [name, exports[name]]));
  return { exports: shown as WebAssembly.Exports };
}
