/** Pyodide prepares for OpenGL packages at every start. None is ever loaded here. */

// Emscripten compiles a wasm module for each of these.
const OPENGL_IMPORT = /^emscripten_gl/;

export function instantiate(
  wasm: WebAssembly.Module,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"] as WebAssembly.ModuleImports, {
    get: (known, name: string) => (OPENGL_IMPORT.test(name) ? nowhere : known[name]),
  });
  return WebAssembly.instantiate(wasm, { ...imports, "GOT.func": addresses });
}
