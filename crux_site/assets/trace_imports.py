"""Run inside Pyodide: uses every calculator, then prints the standard-library files that took."""

import json
import os
import sys


def use_everything() -> None:
    from calculators.bridge import handle
    from calculators.catalogue import NAMES, load

    # Some modules are imported only when they are first needed.
    for file in os.environ["OUR_FILES"].split():
        __import__(file.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for name in NAMES:
        calculator = load(name)
        garbled = dict.fromkeys(calculator.fields, "−ü?")
        rolled = {**calculator.example, "seed": "1"}
        for inputs in ({}, garbled, rolled, *calculator.presets.values()):
            args = {"name": name, "inputs": inputs, "hurried": True}
            handle(json.dumps({"op": "calculate", "args": args}))


def standard_library_files() -> list[str]:
    (archive,) = (
        f"{path}/" for path in sys.path if path.startswith("/lib/") and path.endswith(".zip")
    )
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return sorted({file.removeprefix(archive) for file in files if file.startswith(archive)})


if __name__ == "__main__":
    use_everything()
    print(json.dumps(standard_library_files()))
