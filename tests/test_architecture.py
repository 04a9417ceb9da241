import ast
import sys
from pathlib import Path

import pytest

import harness
from harness.catalogue import catalogue

PACKAGE = Path(harness.__file__).parent
LAYERS = ["worker", "shapes", "problem", "generators", "catalogue", "cli"]


def imports(layer):
    for path in (PACKAGE / layer).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    used = {name[1] for name in imports(layer) if name[0] == "harness" and name[1:]}
    assert layer == "cli" or used <= {"errors", "text", *LAYERS[: LAYERS.index(layer) + 1]}


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_only_the_front_ends_know_their_libraries(layer):
    assert not {name[0] for name in imports(layer)} & {"typer", "rich", "pytest"}


def test_the_worker_needs_only_the_standard_library():
    assert {name[0] for name in imports("worker")} <= {"harness", *sys.stdlib_module_names}


def test_the_harness_names_no_kata_but_the_default():
    text = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    assert [name for name in catalogue.names() if f'"{name}"' in text] == [catalogue.DEFAULT_KATA]


def test_the_public_api():
    assert harness.__all__ == ["ListNode", "Node", "TreeNode"]
