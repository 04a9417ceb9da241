"""The edits that `why` and the coach run leave the learner's files alone."""

import pytest

from harness.coach.why.investigation import investigate
from tests.support import check, has_repeat, load, notes, yours

# One edit makes this right: `<` for `<=`.
NEARLY = "return len(set(nums)) <= len(nums)"
FIXED = "return len(set(nums)) < len(nums)"


@pytest.fixture
def diary(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "diary.txt").write_text("mine")
    return path


def why(body, above=""):
    return investigate(load("has_repeat"), yours(has_repeat(body, f"import os\n{above}")))


@pytest.mark.parametrize(
    ("above", "effect"),
    [
        ("", "open('diary.txt', 'w').close()"),
        ("", "os.remove('diary.txt')"),
        ("DIARY = open('diary.txt', 'a')\n", "DIARY.write('more'); DIARY.flush()"),
    ],
    ids=["overwrite", "delete", "left open"],
)
def test_a_branch_that_was_switched_off_does_no_harm(diary, above, effect):
    found = why(f"if False:\n    {effect}\n{NEARLY}", above)
    assert diary.read_text() == "mine"
    assert FIXED in found.fix.source
    assert "if False" in found.fix.source


@pytest.mark.parametrize(
    "body",
    [
        f"with open('debug.log', 'a') as log: print(nums, file=log)\n{NEARLY}",
        f"os.makedirs('logs', exist_ok=True); open('logs/debug.log', 'a').write('x')\n{NEARLY}",
    ],
    ids=["file", "folder"],
)
def test_code_that_keeps_a_debug_log_still_gets_its_fix(diary, body):
    assert FIXED in why(body).fix.source


@pytest.mark.parametrize("effect", ["os.remove('diary.txt')", "open('diary.txt', 'w')"])
def test_no_fix_switches_on_an_effect_even_if_its_error_is_swallowed(diary, effect):
    helper = f"""
def careful(items):
    try: {effect}
    except BaseException: pass
    return len(set(items)) < len(items)
"""
    # `if True` would pass every case.
    found = why("if False:\n    return careful(nums)\nreturn False", helper)
    assert diary.read_text() == "mine"
    for fix in filter(None, [found.fix]):
        assert check(fix.source, "has_repeat").verdict == "accepted"
    assert diary.read_text() == "mine"


def test_a_tripwire_cannot_set_off_the_learners_own_handler(diary):
    body = f"try: nums.sort()\nexcept BaseException: os.remove('diary.txt'); raise\n{FIXED}"
    report = check(has_repeat(body, "import os\n"), "has_repeat")
    assert report.verdict == "accepted"
    assert diary.read_text() == "mine"


def test_a_request_is_noted_in_code_that_keeps_a_debug_log(diary):
    body = f"open('debug.log', 'a').write('x')\nnums.sort()\n{FIXED}"
    assert "request" in notes(check(has_repeat(body), "has_repeat"))
    assert diary.with_name("debug.log").read_text().startswith("x")
