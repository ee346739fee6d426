import os
import sys

import pytest

from crux_site.publish import watch

PYTHON = r"C:\Users\Ann Lee\crux\.venv\Scripts\python.exe"
MKDOCS = r"C:\Users\Ann Lee\crux\.venv\Scripts\mkdocs.exe"


@pytest.mark.parametrize(
    ("platform", "arguments"),
    [("win32", [f'"{PYTHON}"', f'"{MKDOCS}"', "serve"]), ("linux", [PYTHON, MKDOCS, "serve"])],
)
def test_a_restart_survives_a_space_in_the_path(monkeypatch, tmp_path, platform, arguments):
    started = []
    monkeypatch.setattr(watch, "_python_digest", iter(["before", "after"]).__next__)
    monkeypatch.setattr(watch, "run", lambda *_: None)
    monkeypatch.setattr(os, "execv", lambda *call: started.append(call))
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(sys, "executable", PYTHON)
    monkeypatch.setattr(sys, "orig_argv", [PYTHON, MKDOCS, "serve"])
    watch.PythonWatch().restart_if_changed(tmp_path)
    assert started == [(PYTHON, arguments)]
