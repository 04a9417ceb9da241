"""Each drill, played well and badly, on the shipped katas."""

import random

import pytest

from harness.app.drilling import drill as drilling
from harness.app.drilling.drill import Run
from harness.app.helping.hint import hint
from harness.app.helping.reveal import reveal
from harness.app.studying.listing import Filters
from harness.app.studying.mock import start_mock
from harness.app.studying.plan import Changes, plan
from harness.app.studying.stats import stats
from harness.errors import BadInput
from harness.importing.old_attempts import mark_solved
from harness.practice import exchange, grades
from harness.practice.drills import bugs, choosing
from harness.practice.drills.blanks import choose_blanks
from harness.practice.drills.plain_code import plain
from harness.practice.drills.screening import MIN_HIDDEN, open_screening
from harness.practice.store.rows import Attempt, DrillRow
from harness.text import to_json
from tests.support import CATALOGUE, load, reference

KATA = "merge_intervals"
RIGHT = """class Solution:
    def merge(self, intervals):
        merged = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
"""
WRONG = RIGHT.replace("<=", "<")


@pytest.fixture
def app(app):
    app.catalogue = CATALOGUE
    (app.folder / "katas" / "one.list").write_text(KATA)
    return app


def record(app, source=RIGHT, verdict="accepted", kata=KATA):
    with app.context.store.open(write=True) as records:
        grades.record_check(records, Attempt(kata, records.now, verdict), source.encode())


def start(app, kind, filters=Filters("one"), seed=1):  # noqa: B008
    return app(drilling.next_drill, Run(kind, 1, filters), random.Random(seed))


def play(app, drill, *answers):
    for texts in answers:
        feedback = app(drilling.answer, drill.state, [texts] if isinstance(texts, str) else texts)
        drill = feedback.next
    return feedback


def stored(app):
    with app.context.store.open() as records:
        return [(row.kind, row.score) for row in records.drills()]


def right_lines(drill):
    seed = int(drill.state.variant.split()[1])
    return [blank.answer for blank in choose_blanks(plain(RIGHT), seed)]


@pytest.mark.parametrize(
    ("technique", "time", "score"),
    [("sort first", "n log n", 100), ("sort first", "O(n)", 50), ("trie", "n log n", 0)],
)
def test_pattern(app, technique, time, score):
    drill = start(app, "pattern")
    assert drill.title == ""
    feedback = play(app, drill, technique, time)
    assert feedback.score == score
    assert " ".join(load(KATA).hints.signals.split()) in [said.text for said in feedback.remarks]
    assert stored(app) == [("pattern", score)]


def test_a_pattern_that_is_given_is_no_answer(app):
    with pytest.raises(BadInput, match="That much is given"):
        play(app, start(app, "pattern", Filters("one", "intervals")), "intervals")
    assert stored(app) == []


def test_a_recall_is_a_lighter_review(app):
    record(app)
    assert start(app, "recall") == drilling.NOTHING_DUE
    app.days_ahead = 3
    drill = start(app, "recall")
    assert "start <= merged" not in drill.code
    feedback = play(app, drill, right_lines(drill))
    assert feedback.score == 100
    assert start(app, "recall") == drilling.NOTHING_DUE
    before, after = app.context.read(lambda records: records.reviews(KATA))
    full = grades.schedule.scheduled(after._replace(reason=""), before)
    assert before.due < after.due < full.due
    assert not app.file(KATA).exists()


def test_a_recall_that_is_begun_again_after_a_failure_is_shaky(app):
    record(app)
    app.days_ahead = 3
    drill = start(app, "recall")
    play(app, drill, ["0"] * len(drill.prompts))
    assert play(app, start(app, "recall"), right_lines(drill)).graded.grade == "hard"


def test_a_guessed_recall_is_a_lapse_which_only_a_full_review_ends(app):
    record(app)
    app.days_ahead = 3
    drill = start(app, "recall")
    count = len(drill.prompts)
    feedback = play(app, drill, ["("] * count, *([text] * count for text in ("0", "1", "end")))
    assert feedback.score == 0
    assert feedback.graded.grade == "lapse"
    app.days_ahead = 9
    assert start(app, "recall") == drilling.NOTHING_DUE
    record(app, f"{RIGHT}# again\n")
    app.days_ahead = 30
    assert start(app, "recall").state.kata == KATA


@pytest.mark.parametrize("take_help", [reveal, hint])
def test_no_recall_follows_help(app, take_help):
    record(app)
    app.days_ahead = 3
    app(take_help, KATA)
    app.days_ahead = 5
    assert start(app, "recall") == drilling.NOTHING_DUE


def test_debug_takes_an_old_attempt_and_shows_no_input_until_the_end(app):
    record(app, WRONG, "wrong_answer")
    record(app)
    drill = start(app, "debug")
    assert drill.code == WRONG
    with pytest.raises(BadInput, match="Change something"):
        play(app, drill, WRONG)
    feedback = play(app, drill, WRONG.replace("max", "min"))
    assert [remark.case for remark in feedback.remarks] == [None]
    feedback = play(app, feedback.next, RIGHT)
    assert feedback.score == 50
    assert feedback.remarks[-1].case.verdict == "wrong_answer"


@pytest.mark.parametrize("name", ["four_sum", "lru_cache", "same_tree"])
def test_a_bug_to_fix_is_one_change_from_right_code_and_really_fails(name):
    kata = load(name)
    with open_screening(kata) as screening:
        bug = screening.one_to_fix(bugs.shipped_bugs(kata), random.Random(2))
        assert screening.is_subtle(bug)
        assert screening.smallest_failure(bug._replace(source=bug.fixed)) is None
    assert '"""' not in bug.source
    assert "#" not in bug.source


def test_the_inputs_shown_for_what_was_missed_catch_it(app):
    drill = start(app, "test")
    with pytest.raises(BadInput, match="an example"):
        play(app, drill, to_json(load(KATA).examples[0].args[0]))
    with pytest.raises(BadInput, match="constraint"):
        play(app, drill, "[[2,1]]")
    feedback = app(drilling.skip, play(app, drill, "[[1,2]]").next.state)
    assert feedback.score == 0
    missed = [remark.case.input["intervals"].value for remark in feedback.remarks]
    assert len(missed) >= MIN_HIDDEN
    for text in dict.fromkeys(map(to_json, missed)):
        drill = drill and (feedback := play(app, drill, text)).next
    assert feedback.score == 100


@pytest.mark.parametrize("kind", ["pattern", "debug", "test", None])
def test_what_is_new_in_the_plan_is_never_drilled(app, kind):
    app(plan, Changes("in 5 weeks", lists=["one"]))
    assert start(app, kind) == drilling.NOTHING_LEFT


def test_a_sample_of_old_work_is_not_spoiled_before_its_day(app):
    app.context.write(lambda records: mark_solved(records, KATA, 1e9))
    assert start(app, "debug").state.kata == KATA
    app(plan, Changes("in 5 weeks", lists=["one"]))
    assert start(app, "debug") == drilling.NOTHING_LEFT


def test_with_no_plan_the_usual_list_is_spared(app):
    names = {start(app, "pattern", Filters(), seed).state.kata for seed in range(5)}
    assert names.isdisjoint(CATALOGUE.lists["neetcode150"].katas)


def test_a_mock_allows_no_drill(app):
    app(start_mock)
    with pytest.raises(BadInput, match="A mock interview is running"):
        start(app, "pattern")


def test_a_mix_opens_with_recalls_and_then_favours_what_is_weak():
    drills = [DrillRow(KATA, 0, kind, score) for kind, score in {"pattern": 90, "test": 10}.items()]
    assert choosing.kinds_by_need(drills, [], None) == ["recall", "test", "debug", "pattern"]
    assert choosing.kinds_by_need(drills, ["recall", "recall", "test"], None)[0] == "debug"
    assert choosing.kinds_by_need(drills, ["recall", "recall"], "debug")[0] == "debug"


def test_results_reach_readiness_and_an_export(app, tmp_path):
    def share():
        patterns = app(stats).readiness.patterns
        return next(row.share for row in patterns if row.pattern == "intervals")

    record(app, reference("meeting_rooms"), kata="meeting_rooms")
    before = share()
    app(drilling.give_up, start(app, "pattern").state)
    assert share() < before
    assert app(stats).readiness.skills == [("pattern", 1, 0)]
    text = app.context.read(exchange.export)
    (app.folder / ".kata" / "history.db").unlink()
    for _ in range(2):
        app.context.write(lambda records: exchange.merge(records, exchange.read(text)))
    assert stored(app) == [("pattern", 0)]
