"""Stand-ins for modules that Pyodide imports as it starts, and that nothing here uses.

The originals serve its event loop and its package installer, and import much else in turn.
The two imports that remain are the JavaScript objects that a memory snapshot requires.
"""

_PACKAGE_LOADER = b"""
from pyodide_js import loadedPackages

SITE_PACKAGES = DSO_DIR = object()

def init_loaded_packages():
    pass
"""

STAND_INS = {
    "asyncio/__init__.py": b"",
    "importlib/resources/__init__.py": b"",
    "pyodide/__init__.py": b"from pyodide_js._api import scheduleCallback",
    "pyodide/_package_loader.py": _PACKAGE_LOADER,
}
