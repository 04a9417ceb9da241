"""A strict mock, played well and badly."""

import json
import random

import pytest

from harness.app.helping.show import show
from harness.app.solving.run import run
from harness.app.solving.start import reset, start
from harness.app.solving.submit import submit
from harness.app.studying.interview import answer, ask, interview
from harness.app.studying.mock import start_mock
from harness.app.studying.mock_report import advised_drill, last_debrief
from harness.app.submission import Source
from harness.catalogue.solutions import Solution
from harness.cli.interview import close_round
from harness.errors import BadInput
from harness.practice import exchange, mocks, priorities
from harness.practice.approach import Target
from harness.practice.interview import hand_trace
from harness.practice.interview.clarifying import Interviewer
from harness.practice.interview.own_complexity import check_claim
from harness.practice.interview.topics import topics_in
from harness.practice.progress import Progress
from tests.support import CATALOGUE, load, method

KATA = "maximum_subarray"
SIGNATURE = "maxSubArray(self, nums)"
RIGHT = method(
    SIGNATURE,
    """
    best = here = nums[0]
    for value in nums[1:]:
        here = max(value, here + value)
        best = max(best, here)
    return best
    """,
)
NEVER_NEGATIVE = RIGHT.replace("return best", "return max(0, best)")
QUADRATIC = method(SIGNATURE, "return max(max(accumulate(nums[i:])) for i in range(len(nums)))")


@pytest.fixture
def app(app):
    app.catalogue = CATALOGUE
    app(start_mock, strict=True, katas=["53"])
    return app


def areas(app):
    return {name: score for name, score, _ in app(last_debrief).rounds[0].debrief.areas}


def by_hand(app, source):
    (text,) = app(interview, source, is_submitting=True).question.inputs
    names = {}
    exec(source.text, names)
    return names["Solution"]().maxSubArray(json.loads(text.removeprefix("nums = ")))


def test_the_bounds_are_known_only_once_they_are_asked_for(app):
    app(reset, KATA)
    assert "10^" not in app.file(KATA).read_text()
    assert app(show, KATA).constraints == []
    assert "go below zero" in app(ask, KATA, "Are there negative numbers?")
    assert app(show, KATA).constraints == ["-10^4 ≤ nums[i] ≤ 10^4"]


def test_an_interview_that_goes_well(app):
    source = Source(KATA, RIGHT)
    for question in ("How long?", "Empty?", "Duplicates, or negatives?", "Is it sorted?"):
        app(ask, KATA, question)
    assert app(answer, source, "approach", "Kadane's algorithm") == ""
    app(answer, source, "target", "linear")
    app(run, source, ["[1]", "[-1]", "[0,0]"])
    app.check(RIGHT, KATA)
    assert "The run agrees" in app(answer, source, "trace", str(by_hand(app, source)))
    app(submit, source)
    app(answer, source, "time", "O(N)")
    app(answer, source, "space", "1")
    assert "A good answer" in app(answer, source, "follow_up", "")
    assert app(interview, source).question is None
    assert areas(app) == dict.fromkeys(
        ("clarifying", "approach", "correctness", "testing", "cost"), 100
    )
    assert app(last_debrief).practise is None
    timeline = [text for _, text in app(last_debrief).rounds[0].debrief.timeline]
    assert timeline[-3:] == [
        "Ran the examples: passed",
        "Traced an input by hand",
        "Submitted: accepted",
    ]


def test_guessing_scores_nothing_and_the_missing_question_is_named(app):
    source = Source(KATA, NEVER_NEGATIVE)
    app(ask, KATA, "Only ASCII?")
    app(answer, source, "approach", "hashing")
    app(answer, source, "target", "O(n)")
    assert "The run gave" in app(answer, source, "trace", str(by_hand(app, source) + 1))
    app(submit, source)
    app(answer, source, "time", "O(n)")
    assert set(areas(app).values()) == {0}
    (unasked,) = app(last_debrief).rounds[0].debrief.unasked
    assert unasked.startswith("You did not ask about negatives")
    assert app(last_debrief).practise == "clarifying"


def test_a_failure_on_what_was_asked_about_is_not_blamed_on_the_questions(app):
    app(ask, KATA, "Can values be negative?")
    app(submit, Source(KATA, NEVER_NEGATIVE))
    assert app(last_debrief).rounds[0].debrief.unasked == []
    assert app(advised_drill) == "pattern"
    tables = exchange.read(app.context.read(exchange.export))
    assert [row["step"] for row in tables["answers"]] == ["ask", "failed_on"]


def test_an_approach_comes_before_the_code_and_is_given_once(app):
    source = Source(KATA, RIGHT)
    app(answer, source, "approach", "")
    with pytest.raises(BadInput, match="no longer open"):
        app(answer, source, "approach", "dp")
    app.check(RIGHT, KATA)
    assert app(interview, source).question is None


@pytest.mark.parametrize(
    ("source", "claim", "score"),
    [
        (RIGHT, "n", 100),
        (RIGHT, "n^2", None),
        (RIGHT, "n log n", None),
        (RIGHT, "1", 0),
        (QUADRATIC, "n", 0),
        (QUADRATIC, "n^2", 100),
        (QUADRATIC, "2^n", None),
        (RIGHT.replace("best = here", "sorted(nums); best = here"), "n", None),
    ],
)
def test_a_claim_about_ones_own_code_is_measured(source, claim, score):
    kata = load(KATA)
    assert (
        check_claim(kata, Target.of(kata), Solution("yours", source), claim, is_slow=False)[0]
        == score
    )


@pytest.mark.parametrize(
    ("kata", "question", "words"),
    [
        ("invert_binary_tree", "Can the tree be null?", "root can be empty"),
        ("two_sum", "might it be empty", "never empty"),
        ("longest_common_prefix", "Any empty strings?", "an item of strs can be empty"),
        ("coin_change", "dupes?", "no two items of coins are equal"),
        ("coin_change", "are the coins sorted", "coins need not be sorted"),
        ("binary_search", "Is it in order?", "nums is sorted"),
        ("house_robber", "can values be < 0", "No number is negative"),
        ("climbing_stairs", "How big does n get?", "1 ≤ n ≤ 45"),
        ("valid_anagram", "just lowercase?", "lowercase English letters"),
        ("valid_anagram", "Is it only a-z?", "lowercase English letters"),
        ("invert_binary_tree", "can there be zero nodes?", "root can be empty"),
        ("climbing_stairs", "What's the range of n?", "1 ≤ n ≤ 45"),
        ("insert_interval", "Are the intervals sorted?", "after the one before it ends"),
        ("climbing_stairs", "Is it sorted?", "does not come up"),
    ],
)
def test_answers_come_from_the_constraints(kata, question, words):
    (topic,) = topics_in(question)
    assert words in Interviewer(load(kata)).answer(topic)


def test_a_yes_or_no_is_traced_on_several_inputs_that_are_no_examples():
    kata = load("valid_parentheses")
    texts = {case.text for case in hand_trace.choose_inputs(kata, 1)}
    assert len(texts) == hand_trace.TRUTH_VALUES
    assert texts.isdisjoint(case.text for case in kata.examples)


def test_a_drawn_mock_prefers_unseen_katas_that_are_often_asked():
    values, asked = priorities.importance(CATALOGUE.lists, ()), CATALOGUE.lists["most_asked"].katas
    solved = set(list(asked)[:10])
    pool = [
        Progress(kata, "solved" if kata.name in solved else "new") for kata in CATALOGUE.listings
    ]
    drawn = [mocks.shuffle(pool, values, (), 1e9, random.Random(seed))[0] for seed in range(100)]
    assert solved.isdisjoint(drawn)
    assert sum(name in asked for name in drawn) > 80


@pytest.mark.parametrize(("said", "words"), [("infinite loop", "agrees"), ("3", "The run gave")])
def test_a_failure_can_be_predicted(app, said, words):
    source = Source(KATA, method(SIGNATURE, "return nums[99]"))
    with pytest.raises(BadInput, match="Give one value"):
        app(answer, source, "trace", "dunno")
    assert words in app(answer, source, "trace", said)


def test_a_stub_that_is_written_anew_has_no_bounds_either(app):
    app.file(KATA).unlink()
    app(start, KATA)
    assert "10^" not in app.file(KATA).read_text()


@pytest.mark.parametrize(
    "question", ["Can I use an element twice?", "Should the output be sorted?"]
)
def test_a_question_on_the_task_gets_no_answer_about_the_input(question):
    assert topics_in(question) == []


@pytest.mark.parametrize("said", ["no, no, no, no", "F F F F", "False,False,False,False"])
def test_truth_values_are_read_as_people_say_them(said):
    kata = load("valid_anagram")
    code = Solution("yours", method("isAnagram(self, s, t)", "return False"))
    outcomes = hand_trace.run(kata, code, hand_trace.choose_inputs(kata, 1))
    assert hand_trace.is_predicted(kata, said, outcomes)
    assert not hand_trace.is_predicted(kata, "yes no no no", outcomes)


def test_a_class_is_not_said_never_to_be_empty():
    assert "never" not in Interviewer(load("all_oone_data_structure")).answer("empty")


def test_a_store_that_keeps_no_answer_does_not_hold_a_terminal_for_ever(app, monkeypatch, capfd):
    app(submit, Source(KATA, RIGHT))
    context, keys = app.context, iter([""])
    monkeypatch.setattr(context, "write", lambda change: None)
    monkeypatch.setattr("harness.cli.interview.read_line", lambda prompt: next(keys))
    assert close_round(context, Source(KATA, RIGHT))
    assert capfd.readouterr().out.count("What time") == 1
