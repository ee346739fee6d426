"""Gathers the licences of the software that the site bundles."""

from pathlib import Path

from crux_site.assets.tools import CHECKOUT

# licences/ has the texts that no installed package carries.
_BUNDLED = {
    "Pyodide, cut down (source at https://github.com/pyodide/pyodide)": "licences/MPL-2.0.txt",
    "Python, with its standard library cut down and compiled": "licences/Python.txt",
    "Libraries built into Python": "licences/Python-libraries.txt",
    "bzip2, built into Python": "licences/bzip2.txt",
    "Emscripten, built into Pyodide": "licences/Emscripten.txt",
    "musl, built into Pyodide": "licences/musl.txt",
    "stackframe and error-stack-parser, built into Pyodide": "licences/StackTraceJS.txt",
    "Material for MkDocs": "licences/Material-for-MkDocs.txt",
    "Material Design Icons, by Pictogrammers": "licences/Apache-2.0.txt",
    "Octicons, in Material's style sheet": "licences/Octicons.txt",
    "Idiomorph": "node_modules/idiomorph/LICENSE",
    "Lean QR": "node_modules/lean-qr/LICENSE",
    "MiniSearch": "node_modules/minisearch/LICENSE.txt",
    "Preact": "node_modules/preact/LICENSE",
    "stemmer": "node_modules/stemmer/license",
    "Workbox": "node_modules/workbox-core/LICENSE",
}


def write_licences(path: Path) -> None:
    sections = (
        f"{name}\n{'=' * len(name)}\n\n{(CHECKOUT / file).read_text('utf-8').strip()}\n"
        for name, file in _BUNDLED.items()
    )
    # The byte order mark tells a browser the encoding, whatever the host says.
    path.write_bytes("\n\n".join(sections).encode("utf-8-sig"))
