"""What the page draws, against the true state at each step."""

import json
import re

import pytest

from harness.worker import recorder
from tests.support import CATALOGUE, load, reference, typed
from tests.trace.drawings import Reader
from tests.trace.learners import LEARNERS, learner_style
from tests.trace.rewriting import new_names, restyled, with_names
from tests.trace.truth import assert_true_to_the_run

# Only a few references take more on their first example.
MAX_STEPS = 400


@pytest.fixture(scope="module")
def reader(browser, tmp_path_factory):
    opened = Reader(browser, tmp_path_factory.mktemp("pages"))
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def firefox_reader(firefox, tmp_path_factory):
    opened = Reader(firefox, tmp_path_factory.mktemp("pages"))
    yield opened
    opened.close()


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_EVENTS", MAX_STEPS)


def without_labels(steps, names):
    words = {*names, *names.values()}
    text = json.dumps([step | {"line": 0} for step in steps], ensure_ascii=False)
    return re.sub(r"\w+", lambda word: "_" if word[0] in words else word[0], text).split('"line"')


def assert_true_under_any_names(reader, kata, source, case):
    source = with_names(source, {})
    steps = reader.steps(kata, source, case)
    assert_true_to_the_run(kata, source, case, steps)
    names = new_names(kata, source)
    renamed = reader.steps(kata, with_names(source, names), case)
    for step, renamed_step in zip(
        *(without_labels(run, names) for run in (steps, renamed)), strict=True
    ):
        assert renamed_step.split('{"') == step.split('{"')


def assert_true_in_any_style(reader, kata, source):
    case, other = kata.examples[0], restyled(source)
    assert_true_under_any_names(reader, kata, source, case)
    assert_true_to_the_run(kata, other, case, reader.steps(kata, other, case))


@pytest.mark.browser
@pytest.mark.parametrize("name", CATALOGUE.names()[::4])
def test_a_sample_of_ordinary_references(reader, name):
    kata, source = load(name), reference(name)
    case = kata.examples[0]
    assert_true_to_the_run(kata, source, case, reader.steps(kata, source, case))


@pytest.mark.every_reference
@pytest.mark.parametrize("name", CATALOGUE.names())
def test_every_reference_as_it_is_renamed_and_restyled(reader, name):
    kata = load(name)
    for path in kata.reference_paths():
        print(path.stem)
        assert_true_in_any_style(reader, kata, path.read_text("utf-8"))


@pytest.mark.browser
@pytest.mark.parametrize("style", LEARNERS)
@pytest.mark.parametrize("tab", ["reader", "firefox_reader"])
def test_learners_styles(request, tab, style):
    name, *words = LEARNERS[style]
    case = typed(name, *words) if words else load(name).examples[0]
    assert_true_under_any_names(
        request.getfixturevalue(tab), load(name), learner_style(style), case
    )
