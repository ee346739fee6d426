// Prints, in hex and one to a line, the tables of Python's Chinese, Japanese and Korean encodings.
// The layouts are those of Modules/cjkcodecs/cjkcodecs.h in CPython.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const { HEAPU8, HEAPU32, _PyCapsule_GetName, _PyCapsule_GetPointer } = pyodide._module;
const pointerAt = (address) => HEAPU32[address / 4];

// The one map of pairs has another layout, and is small.
const capsules = pyodide.runPython(`[
    id(capsule)
    for region in ("cn", "hk", "jp", "kr", "tw")
    for name, capsule in vars(__import__(f"_codecs_{region}")).items()
    if name.startswith("__map_") and not name.endswith("_pair")
]`);

for (const capsule of capsules) {
  // A map is its name, an index for encoding and an index for decoding. It may lack either.
  const map = _PyCapsule_GetPointer(capsule, _PyCapsule_GetName(capsule));
  for (const index of [pointerAt(map + 4), pointerAt(map + 8)].filter(Boolean)) {
    // A row points into the table, and gives the first and last of its two-byte entries.
    const rows = Array.from({ length: 256 }, (_, row) => index + 8 * row).filter(pointerAt);
    const last = rows.at(-1);
    const end = pointerAt(last) + 2 * (HEAPU8[last + 5] - HEAPU8[last + 4] + 1);
    console.log(Buffer.from(HEAPU8.subarray(pointerAt(rows[0]), end)).toString("hex"));
  }
}
