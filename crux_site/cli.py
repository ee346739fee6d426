"""The `crux` command."""

import argparse
import io
import json
import signal
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import calculators
from calculators.catalogue import load
from calculators.kit.calculator import Problem
from calculators.report import refusal
from crux_site.output import replace_site, require_usable
from crux_site.problems import BuildError

BAD_INPUT = 2
# Not MkDocs's 8000, or the copy that a browser keeps of this would hide an author's edits.
DEFAULT_PORT = 8100
_HIGHEST_PORT = 65535
_EVERY_ADDRESS = "0.0.0.0"


def main(arguments: Sequence[str] | None = None) -> int:
    # A Windows pipe cannot otherwise take × or −.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    if options.command == "calc":
        return _calc(options.name, [*options.inputs, *rest], options.json, options.help)
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if options.command == "build":
            _build(options.folder)
        else:
            _serve(options.host, options.port)
    except (BuildError, OSError) as error:
        print(f"crux: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="crux", description="Crux Rules, and its calculators.")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="build the site and serve it")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices connect")
    serve.add_argument("--port", type=_port, default=DEFAULT_PORT, help="0 picks a free one")

    build = commands.add_parser("build", help="build the site into a folder")
    build.add_argument("folder", metavar="DIR", type=Path)

    calc = commands.add_parser("calc", help="ask a calculator", add_help=False)
    calc.add_argument("name", metavar="NAME", nargs="?")
    calc.add_argument("inputs", metavar="input=value", nargs="*")
    calc.add_argument("--json", action="store_true")
    calc.add_argument("-h", "--help", action="store_true")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"give a number from 0 to {_HIGHEST_PORT}")
    return int(text)


def _calc(name: str | None, pairs: Sequence[str], as_json: bool, wants_help: bool) -> int:
    if wants_help or name is None:
        print(_calc_help(name))
        return 0 if wants_help else BAD_INPUT
    inputs: dict[str, str] = {}
    faults = []
    for pair in pairs:
        field, equals, text = pair.partition("=")
        if not equals or field in inputs:
            message = "This was given twice." if equals else "Write each input as name=value."
            faults.append(Problem(field, message))
        inputs[field] = text
    report = refusal(faults) if faults else calculators.run(name, inputs)

    if as_json:
        print(json.dumps(report, indent=2))
    elif report["errors"]:
        for error in report["errors"]:
            print(f"{error['field']}: {error['message']}", file=sys.stderr)
    else:
        print(report["text"])
    return BAD_INPUT if report["errors"] else 0


def _calc_help(name: str | None) -> str:
    usage = "usage: crux calc NAME [input=value ...] [--json]"
    if name not in calculators.NAMES:
        names = ", ".join(calculators.NAMES)
        return f"{usage}\n\nNAME is one of: {names}\n`crux calc NAME --help` lists its inputs."
    lines = [usage.replace("NAME", name)]
    for group in load(name).groups:
        lines += ["", group.title]
        for field in group.fields:
            needed = " (required)" if field.required else ""
            lines.append(f"  {field.name:<22}{field.label}{needed}: {field.accepts()}")
    return "\n".join(lines)


def _build_in(scratch: Path) -> None:
    # Imported here so that `crux calc` does not wait for MkDocs.
    from crux_site.assets import load_assets
    from crux_site.plugin import build_site

    if not (assets := load_assets()).bytecode:
        print(assets.SLOWER)
    build_site(scratch)


def _build(folder: Path) -> None:
    require_usable(folder)
    with tempfile.TemporaryDirectory() as scratch:
        # The folder takes the permissions of this one, and those of `scratch` are private.
        site = Path(scratch, "site")
        _build_in(site)
        replace_site(site, folder)
    print(f"Built the site in {folder}")


def _serve(host: str, port: int) -> None:
    from crux_site.server import site_server

    # Being told to stop clears up as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory() as site,
        site_server(Path(site), host, port) as server,
    ):
        _build_in(Path(site))
        shown = "localhost" if host == _EVERY_ADDRESS else host
        print(f"Serving on http://{shown}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        if host == _EVERY_ADDRESS:
            print("Other devices use this computer's network address in place of localhost.")
        server.serve_forever()
