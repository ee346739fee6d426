"""The `crux` command."""

import argparse
import io
import json
import logging
import os
import signal
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import calculators
from calculators.catalogue import load
from calculators.kit.calculator import Problem
from calculators.report import Report, refusal
from crux_rules.house_rules import BOOK, HouseRules
from crux_site.house_rules import load_house_rules
from crux_site.problems import BuildError
from crux_site.publish.output import check_destination, replace_site

BAD_INPUT = 2
# Not MkDocs's 8000: this site's offline copy would then hide edits under `mkdocs serve`.
DEFAULT_PORT = 8100
_HIGHEST_PORT = 65535
_EVERY_ADDRESS = "0.0.0.0"


def main(arguments: Sequence[str] | None = None) -> int:
    # A Windows pipe would otherwise get a code page that has no −.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    if rest and options.command != "calc":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if options.command == "calc":
            status = _calc(options, [*options.inputs, *rest])
            sys.stdout.flush()
            return status
        if options.command == "build":
            _build(options)
        else:
            _serve(options)
    except BrokenPipeError:
        # The pipe was closed, as by `head`. Python would raise again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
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

    for command in (serve, build):
        command.add_argument(
            "--pages", metavar="FOLDER", type=_folder, help="your own Markdown and pictures"
        )
    for command in (serve, build, calc):
        command.add_argument(
            "--house-rules", metavar="FILE", type=Path, help="a YAML file of house rules"
        )
    return parser


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder called {text}")
    return Path(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"give a number from 0 to {_HIGHEST_PORT}")
    return int(text)


def _calc(options: argparse.Namespace, pairs: Sequence[str]) -> int:
    name: str | None = options.name
    try:
        house = load_house_rules(options.house_rules) if options.house_rules else BOOK
    except BuildError as error:
        problems = [Problem("house_rules", line) for line in str(error).splitlines()]
        return _print_report(refusal(problems), options.json)
    if options.help or name is None:
        print(_calc_help(name, house))
        return 0 if options.help else BAD_INPUT
    inputs: dict[str, str] = {}
    problems = []
    for pair in pairs:
        field, equals, text = pair.partition("=")
        if not equals or field in inputs:
            message = "This was given twice." if equals else "Write each input as name=value."
            problems.append(Problem(field, message))
        inputs[field] = text
    report = refusal(problems) if problems else calculators.run(name, inputs, house)
    return _print_report(report, options.json)


def _print_report(report: Report, as_json: bool) -> int:
    if as_json:
        print(json.dumps(report, indent=2))
    elif report["errors"]:
        for error in report["errors"]:
            print(f"{error['field']}: {error['message']}", file=sys.stderr)
    else:
        print(report["text"])
    return BAD_INPUT if report["errors"] else 0


def _calc_help(name: str | None, house: HouseRules) -> str:
    usage = "usage: crux calc NAME [input=value ...] [--json] [--house-rules FILE]"
    if name not in calculators.NAMES:
        names = ", ".join(calculators.NAMES)
        return f"{usage}\n\nNAME is one of: {names}\n`crux calc NAME --help` lists its inputs."
    lines = [usage.replace("NAME", name)]
    for group in load(name, house).groups:
        lines += ["", group.title]
        for field in group.fields:
            needed = " (required)" if field.required else ""
            lines.append(f"  {field.name:<22}{field.label}{needed}: {field.accepts()}")
    return "\n".join(lines)


def _build_in(scratch: Path, options: argparse.Namespace) -> None:
    # Imported here so that `crux calc` does not wait for MkDocs.
    from crux_site.assets import load_assets
    from crux_site.plugin import build_site

    if not (assets := load_assets()).bytecode:
        print(assets.SLOWER)
    # Show only MkDocs's warnings. It raises its errors too, and main() prints those.
    warnings = logging.StreamHandler()
    warnings.addFilter(lambda record: record.levelno == logging.WARNING)
    logging.getLogger("mkdocs").addHandler(warnings)
    build_site(scratch, pages=options.pages, house_rules=options.house_rules)


def _build(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    check_destination(folder)
    with tempfile.TemporaryDirectory() as scratch:
        # Use a subfolder, since its permissions are copied and `scratch` is private.
        site = Path(scratch, "site")
        _build_in(site, options)
        replace_site(site, folder)
    print(f"Built the site in {folder}")


def _serve(options: argparse.Namespace) -> None:
    from crux_site.publish.server import site_server

    host, port = options.host, options.port
    # Treat SIGTERM as Ctrl+C, so that the temporary folder is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory() as site,
        site_server(Path(site), host, port) as server,
    ):
        _build_in(Path(site), options)
        shown = "localhost" if host == _EVERY_ADDRESS else host
        print(f"Serving on http://{shown}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        if host == _EVERY_ADDRESS:
            print("Other devices use this computer's network address in place of localhost.")
        server.serve_forever()
