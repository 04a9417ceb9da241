"""What the contracts in .importlinter cannot say."""

import os
import re
import subprocess
import sys
from pathlib import Path

import harness
from tests.support import CATALOGUE, ROOT

PACKAGE = Path(harness.__file__).parent


def test_the_worker_loads_with_no_package_installed():
    paths = (path.relative_to(ROOT).with_suffix("") for path in PACKAGE.glob("worker/**/[!_]*.py"))
    modules = ", ".join(".".join(path.parts) for path in paths)
    command = [sys.executable, "-S", "-c", f"import {modules}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0
    assert done.stderr == ""


def test_no_command_loads_the_parts_of_the_server(kata):
    for words in (["--help"], ["check"], ["list"]):
        done = kata(*words, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
        loaded = set(re.findall(r"\| +(\S+)$", done.stderr, re.MULTILINE))
        assert "typer" in loaded
        assert loaded & {"harness.web", "jinja2", "starlette", "uvicorn", "rocher"} == set()


def test_the_harness_names_no_kata_but_the_default():
    text = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    assert [name for name in CATALOGUE.names() if f'"{name}"' in text] == [CATALOGUE.default]


def test_the_public_api():
    assert harness.__all__ == ["ListNode", "Node", "TreeNode"]
