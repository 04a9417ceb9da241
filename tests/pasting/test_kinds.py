"""Pasted problems with structures, hidden APIs, iterators, pairs of objects and random answers."""

from pathlib import Path

import pytest

from harness.app.adding import drafts
from harness.app.context import Context
from harness.coach.why.investigation import investigate
from harness.errors import BadInput
from harness.judge import check as judging
from harness.judge.job import Job
from harness.judge.pasted import frequencies
from harness.judge.session import open_session
from harness.pasting import problem_file
from harness.problem.suite import small_cases
from tests.pastes import kata_of, paste
from tests.pasting.kinds import KINDS, NODES, RANDOM_KINDS, api_stub, node_stub, page
from tests.support import notes, yours

EVERY_KIND = KINDS | RANDOM_KINDS
IS_RIGHT = """
def is_right(answer, calls, arguments):
    return all(value in arguments[0][0] for value in answer[1:])
"""


@pytest.fixture
def fewer_draws(monkeypatch):
    monkeypatch.setattr(frequencies, "MAX_CASES", 2)
    monkeypatch.setattr(frequencies, "MAX_THOROUGH", 1)
    monkeypatch.setattr(frequencies, "MANY_DRAWS", 1000)


def reports(text, reference, *sources):
    kata = kata_of(text, reference)
    kata.random_cases, kata.search_effort, kata.worst = 8, 0.01, []
    with Job(), open_session(kata) as session:
        return [judging.check(session, yours(source), shrink_steps=0) for source in sources]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_generated_cases_tell_right_from_wrong(kind):
    kata = kata_of(kind.text, kind.right)
    kata.random_cases = 64
    cases = small_cases(kata)
    assert kata.unread == {}
    with open_session(kata) as session:
        assert session.first_failure(yours(kind.right), cases) is None
        assert session.first_failure(yours(kind.wrong_source), cases).case.origin != "example"


@pytest.mark.parametrize("kind", EVERY_KIND.values(), ids=EVERY_KIND)
def test_it_survives_its_file_and_its_form(kind, tmp_path):
    preview = drafts.of_paste(Context(tmp_path), kind.text)
    assert (
        drafts.review(Context(tmp_path), preview.draft).signatures == preview.understood.signatures
    )
    spec = kata_of(kind.text).spec
    stored = problem_file.kata_of(Path("own.toml"), problem_file.as_toml(spec), "").spec
    assert stored.methods == spec.methods
    assert stored.answers == spec.answers


@pytest.mark.usefixtures("fewer_draws")
@pytest.mark.parametrize("name", ["index", "node", "range"])
def test_random_answers_are_counted_beside_the_reference(name):
    kind = RANDOM_KINDS[name]
    right, wrong = reports(kind.text, kind.right, kind.right, kind.wrong_source)
    assert right.verdict == "accepted"
    assert "about as often" in notes(right)["frequencies"]
    assert wrong.finding.is_biased


@pytest.mark.usefixtures("fewer_draws")
def test_answers_that_never_repeat_are_counted_by_range_and_need_is_right():
    kind = RANDOM_KINDS["point"]
    squeezed = kind.right.replace("sqrt(random.random())", "random.random() ** 2")
    right, wrong = reports(kind.text, kind.right, kind.right, squeezed)
    assert right.verdict == "not_judged"
    assert "[0] from " in wrong.finding.message


def test_the_usual_unfair_shuffle_is_proved_by_more_draws(monkeypatch):
    monkeypatch.setattr(frequencies, "MAX_CASES", 1)
    kind = RANDOM_KINDS["shuffle"]
    right, wrong = reports(kind.text, kind.right, kind.right, kind.wrong_source)
    assert right.verdict == "accepted"
    assert wrong.finding.is_biased


@pytest.mark.usefixtures("fewer_draws")
def test_calls_that_are_each_fair_alone_are_counted_together_too():
    kind = RANDOM_KINDS["deck"]
    right, wrong = reports(kind.text, kind.right, kind.right, kind.wrong_source)
    assert right.verdict == "accepted"
    assert "as a whole" in wrong.finding.message


@pytest.mark.usefixtures("fewer_draws")
def test_why_does_not_call_answers_legal_that_nothing_has_judged():
    kind = RANDOM_KINDS["deck"]
    kata = kata_of(kind.text, kind.right)
    kata.random_cases, kata.search_effort, kata.worst = 8, 0.01, []
    with Job():
        (clue,) = investigate(kata, yours(kind.wrong_source)).clues
    assert clue.code == "chance"
    assert "legal" not in clue.text


@pytest.mark.usefixtures("fewer_draws")
def test_a_rare_slip_in_a_method_that_is_not_random_is_found():
    kind = RANDOM_KINDS["bag"]
    right, wrong = reports(kind.text, kind.right, kind.right, kind.wrong_source)
    assert right.verdict == "accepted"
    assert "put(" in wrong.finding.message


@pytest.mark.parametrize(
    ("kind", "constraint"),
    [
        ("index", "You can assume that the given target number must exist in the array."),
        ("reader", "-104 <= secret.get(index) <= 104"),
    ],
)
def test_constraints_as_the_pages_of_these_kinds_word_them(kind, constraint):
    text = EVERY_KIND[kind].text.replace("Constraints:\n", f"Constraints:\n\n{constraint}")
    assert kata_of(text).model.unread == {}


def test_is_right_alone_judges_only_legality():
    kind = RANDOM_KINDS["node"]
    illegal = kind.right.replace("choice(self.values)", "choice(self.values) + 99")
    biased, wrong = reports(kind.text, IS_RIGHT, kind.wrong_source, illegal)
    assert "was not judged" in notes(biased)["frequencies"]
    assert wrong.verdict == "wrong_answer"


@pytest.mark.usefixtures("fewer_draws")
def test_a_generator_with_a_fixed_seed_is_not_taken_for_a_bias():
    kind = RANDOM_KINDS["node"]
    seeded = kind.right.replace("choice(", "Random(3).choice(")
    (report,) = reports(kind.text, kind.right + IS_RIGHT, seeded)
    assert report.verdict == "accepted"
    assert "fixes no seed" in notes(report)["frequencies"]


@pytest.mark.parametrize(
    ("statement", "answers"),
    [
        ("Return a random index of nums, each equally likely.", "random"),
        ("Return a random index of nums.", "many"),
        ("Return one of the indices with the greatest value.", "many"),
        ("We pick an item uniformly at random. Return the expected value, rounded down.", "many"),
    ],
)
def test_only_stated_odds_are_counted(statement, answers):
    assert kata_of(paste(statement)).spec.answers == answers


@pytest.mark.parametrize(
    ("kind", "helper"),
    [
        ("parent", "is_legal(tree, node): return type(tree) is type(node) is TreeNode"),
        ("nested list", "is_right(answer, nestedList): return nestedList == [[4, 1], 2]"),
        ("shared tail", "is_legal(value, listA, listB, skipA, skipB): return skipA <= len(listA)"),
        ("knows", "is_legal(graph): return graph[0][0] == 1"),
    ],
)
def test_what_the_functions_of_a_reference_file_get(kind, helper):
    kata = kata_of(KINDS[kind].text, f"def {helper}\n")
    kata.random_cases = 0
    with Job(), open_session(kata) as session:
        assert session.key.fault == ""


def test_an_iterator_whose_example_gives_no_list_is_refused():
    second = "Example 2:\n\nInput: nestedList = [7]\nOutput: 7\n\nConstraints:"
    with pytest.raises(BadInput, match="example 2"):
        kata_of(KINDS["drained"].text.replace("Constraints:", second))


def test_a_node_of_a_plain_tree_may_be_none():
    text = page(
        "Return the left child of p.",
        [("root = [2,1], p = 2", "1"), ("root = [2,1], p = 1", "null")],
        NODES,
        "class Solution:\n    def left(self, root: TreeNode, p: TreeNode) -> TreeNode | None:",
    )
    source = "class Solution:\n    def left(self, root, p): return p.{}\n"
    right, wrong = reports(text, "", source.format("left"), source.format("left or p"))
    assert right.verdict == "accepted"
    assert wrong.verdict == "wrong_answer"


@pytest.mark.parametrize(
    ("statement", "given", "stub", "cause"),
    [
        (
            "Insert 2 into a circular linked list.",
            "head = [3,1]",
            node_stub("insert(self, head: 'Node') -> 'Node'", "next"),
            "circular list",
        ),
        ("Insert 2 into a sorted circular list.", "head = [3,1]", "", "circular list"),
        (
            "Walk the tree.",
            "root = [1]",
            node_stub("walk(self, root: 'Node') -> List[int]", "children"),
            "The Node of this problem has children",
        ),
        (
            "Walk the tree.",
            "root = [1]",
            "class Solution:\n    def walk(self, root: 'Node') -> List[int]:",
            "Paste the stub with its definition of Node",
        ),
        (
            "Find the large item.",
            "arr = [1,2]",
            api_stub("ArrayReader", ["compareSub(self, l, r)"], "f(self, reader: ArrayReader)"),
            "has compareSub, a hidden API",
        ),
        (
            "Roll the die.",
            "n = 1",
            "# The rand7() API is already defined for you.\nclass Solution:\n    def rand10(self):",
            "needs rand7, a hidden API",
        ),
    ],
)
def test_any_other_kind_is_refused_with_its_cause(statement, given, stub, cause):
    with pytest.raises(BadInput, match=cause):
        kata_of(page(statement, [(given, "[1]")], [], stub))


@pytest.mark.parametrize(
    ("kind", "old", "new", "complaint"),
    [
        ("parent", '"Node with parent"', '"TreeNode"', "must come first"),
        ("next", '"Node with next"', '"Node along next"', "only as a result"),
        ("reader", 'returns = "int"', 'returns = "ArrayReader"', "only as a parameter"),
        ("shared tail", '"ListNode by place"', '"int"', "must be one of two"),
        ("drained", '"hasNext"', '"more"', "just next and hasNext"),
        ("pair", 'returns = "int"', 'returns = "None"', "returns nothing"),
    ],
)
def test_a_file_that_misuses_a_type_says_how(kind, old, new, complaint):
    text = problem_file.as_toml(kata_of(KINDS[kind].text).spec)
    assert old in text
    with pytest.raises(problem_file.BrokenOwnKata, match=complaint):
        problem_file.kata_of(Path("own.toml"), text.replace(old, new), "")
