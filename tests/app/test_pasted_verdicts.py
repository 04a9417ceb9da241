import re

import pytest

from harness.app.adding import add, drafts
from harness.app.context import Context
from harness.app.jobs import Job
from harness.app.solving.check import check
from harness.app.solving.run import run
from harness.app.submission import Source
from harness.errors import BadInput
from harness.practice import workspace
from tests.pastes import paste
from tests.support import method

BOUNDS = ["1 <= nums.length <= 9", "0 <= nums[i] <= 9"]
PEAKS = paste(constraints=BOUNDS)
ANY = paste("Return the index of any greatest value.", BOUNDS, example=("nums = [1,5,5]", "1"))
PAIRED = paste("Find the pair. It is guaranteed that there is a pair.", BOUNDS)
IS_RIGHT = "def is_right(answer, nums):\n    return nums[answer] == max(nums)\n"
EVENS = """
def evens(random, size):
    return [2 * random.randint(0, 4) for _ in range(min(size, 9))]

def generate(random, size):
    return (evens(random, size),)
"""


def peaks(body):
    return method("peaks(self, nums)", body)


RIGHT = peaks("return len(set(accumulate(nums, max)))")
WRONG = peaks("return len(set(nums))")
FIRST = peaks("return nums.index(max(nums))")
LAST = peaks("return max(range(len(nums)), key=lambda at: (nums[at], at))")


class Learner:
    def __init__(self, folder):
        self.folder = folder
        self.reference = folder / "katas/new_peaks.reference.py"

    @property
    def context(self):
        return Context(self.folder)

    def add(self, text, reference=""):
        return add.add(self.context, text, reference=reference)

    def check(self, source):
        self.checked = check(self.context, Source("new_peaks", source))
        return self.checked.result

    def told(self, source):
        result = self.check(source)
        return [result.verdict, *(note.code for note in result.notes)]

    @property
    def status(self):
        return self.context.progress_of("new_peaks").status


@pytest.fixture
def learner(tmp_path):
    (tmp_path / "katas").mkdir()
    with Job():
        yield Learner(tmp_path)


def test_only_compared_answers_count_and_more_cases_undo_the_pass(learner):
    learner.add(PEAKS)
    result = learner.check(WRONG)
    assert (result.verdict, result.passed, result.total) == ("accepted", 1, 1)
    assert result.not_compared > 100
    assert run(learner.context, Source("new_peaks", WRONG), ["[4]"]).result.verdict == "not_judged"
    assert learner.told(peaks("return nums[1] + 1")) == ["runtime_error"]
    assert learner.status == "solved"
    add.revisit(learner.context, "new_peaks", RIGHT)
    assert learner.told(WRONG) == ["wrong_answer", "reference_disagrees"]
    assert learner.status == "started"
    assert learner.told(RIGHT) == ["accepted"]
    assert learner.status == "solved"


@pytest.mark.parametrize(
    ("text", "reference", "body"),
    [
        (PEAKS, "", "return 3"),
        (PEAKS, "", "return 3 if nums else 3"),
        (PAIRED, "", "return 3 if nums else 3"),
        (PAIRED, RIGHT, "return 3 if nums else 3"),
    ],
    ids=range(4),
)
def test_a_constant_is_not_accepted(learner, text, reference, body):
    learner.add(text, reference)
    assert learner.told(peaks(body)) == ["not_judged", "constant"]
    assert learner.status == "started"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (RIGHT + "(", "does not load: SyntaxError"),
        (RIGHT.replace("Solution", "Answer"), "no class Solution"),
        (peaks("return 2"), "gives 2 and not 3"),
        (peaks("return {(1, 2, 5): 3}[tuple(nums)]"), "generated inputs, such as"),
        (RIGHT + "def is_legal(nums):\n    return ...", "still returns"),
        (RIGHT + "def is_legal(nums):\n    return nums[7]", "refuses the example.*IndexError"),
        (RIGHT + "def generate(random, size):\n    return [1, 2]", "must return a tuple"),
        (RIGHT + "def generate(random, size):\n    return ([-1],)", "makes no legal input"),
        (RIGHT + "def is_right(answer, nums):\n    import os; os._exit(0)", "ends Python"),
        (RIGHT + "def is_right(answer, nums):\n    return len(nums) < 5 or tru", "NameError"),
    ],
    ids=range(10),
)
def test_a_broken_reference_judges_nothing(learner, source, reason):
    learner.add(PEAKS)
    learner.reference.write_text(source)
    result = learner.check(WRONG)
    assert result.verdict == "not_judged"
    assert re.search(reason, result.notes[0].text)


def test_the_learners_code_can_become_the_reference(learner):
    learner.add(PEAKS, WRONG + EVENS)
    assert learner.told(RIGHT) == ["wrong_answer", "reference_disagrees"]
    assert learner.checked.steps[-1].action == "add"
    old = learner.reference.read_text()
    assert add.revisit(learner.context, "new_peaks", RIGHT).reference == "a solution, generate"
    assert learner.told(RIGHT) == ["accepted"]
    assert [copy.read_text() for copy in learner.folder.glob("katas/*.earlier-*")] == [old]
    assert learner.told(peaks("return len(nums) + 1")) == ["wrong_answer"]


def test_an_old_function_does_not_shadow_the_new_references(learner):
    old = "def count(nums):\n    return len(set(nums))\ndef peaks(nums):\n    return count(nums)\n"
    learner.add(PEAKS)
    learner.reference.write_text(f"{old}def is_legal(nums):\n    return count(nums) > 1\n")
    new = "def count(nums):\n    return len(set(accumulate(nums, max)))\n"
    new += peaks("return count(nums)")
    assert learner.told(new) == ["wrong_answer", "reference_disagrees"]
    add.revisit(learner.context, "new_peaks", new)
    assert learner.told(new) == ["accepted"]


def test_without_a_reference_an_assumed_input_fails_no_code(learner):
    learner.add("New Peaks\nFind the second.\nInput: nums = [1,2,5]\nOutput: 2")
    second = method("newPeaks(self, nums)", "return sorted(set(nums))[-2]")
    assert learner.told(second) == ["accepted", "examples_only"]


def test_many_answers_need_is_right(learner):
    learner.add(ANY, FIRST)
    result = learner.check(LAST)
    assert result.verdict == "not_judged"
    assert "is_right" in result.notes[0].text
    learner.reference.write_text(IS_RIGHT)
    assert learner.told(LAST) == ["accepted"]
    assert learner.checked.result.total > 100
    assert learner.told(peaks("return len(nums) - 1")) == ["wrong_answer", "reference_disagrees"]
    assert "IndexError" in learner.check(peaks("return len(nums)")).case.message


def test_an_unchecked_promise_fails_no_code_until_is_legal_checks_it(learner):
    learner.add(PAIRED, RIGHT)
    assert learner.told(WRONG) == ["accepted", "examples_only", "unchecked_promise"]
    assert learner.checked.result.total == 1
    learnt = peaks("return 3 if nums == [1, 2, 5] else -len(nums)")
    assert learner.told(learnt) == ["not_judged", "unchecked_promise"]
    assert learner.told(RIGHT) == ["accepted", "unchecked_promise"]
    assert learner.checked.result.is_the_reference
    assert learner.checked.result.total > 100
    starts = learner.reference.read_text()
    assert "# It is guaranteed that there is a pair." in starts
    learner.reference.write_text(f"{starts}\ndef is_legal(nums):\n    return len(nums) > 2\n")
    assert len(learner.check(WRONG).case.input["nums"].value) == 3


def test_helpers_get_nodes_and_may_return_them(learner):
    signature = "peaks(self, root: TreeNode) -> TreeNode"
    helpers = """
def generate(random, size):
    return (TreeNode(size, TreeNode(random.randint(0, 9))),)

def is_right(answer, root):
    return answer.val == root.left.val
"""
    learner.add(paste("Return any child.", [], signature, ("root = [1,2]", "[2]")), helpers)
    assert learner.told(method("peaks(self, root)", "return root.left")) == ["accepted"]
    assert learner.told(method("peaks(self, root)", "return TreeNode(root.val + 1)"))[0] == (
        "wrong_answer"
    )


def test_the_search_changes_inputs_too(learner):
    learner.add(paste(constraints=["1 <= nums.length <= 9", "0 <= nums[i] <= 109"]), RIGHT)
    result = learner.check(RIGHT.replace("return", "return 0 if 48611 in nums else"))
    assert result.found_by_search
    assert result.case.input["nums"].value == [48611]


@pytest.mark.parametrize(
    ("statement", "body", "output", "answers"),
    [
        ("Find all the odd values.", "list({x for x in nums if x % 2})", "[1,5]", "any order"),
        ("Find the odd values.", "[x for x in nums if x % 2][::-1]", "[1,5]", "any order"),
        ("Find all the odd values.", "[x for x in nums if x % 2]", "[1,5]", "exact"),
        ("Return all steps.", "[b - a for a, b in pairwise(nums)]", "[1,3]", "exact"),
    ],
)
def test_the_reference_is_evidence_of_order(learner, statement, body, output, answers):
    signature = "peaks(self, nums: List[int]) -> List[int]"
    learner.add(
        paste(statement, BOUNDS, signature, ("nums = [1,2,5]", output)), peaks(f"return {body}")
    )
    assert add.own_kata(learner.context, "new_peaks").spec.answers == answers


def test_an_unclear_order_counts_and_the_failure_says_so(learner):
    signature = "peaks(self, nums: List[int]) -> List[int]"
    learner.add(paste("Find all odd values.", BOUNDS, signature, ("nums = [1,2,5]", "[1,5]")))
    backwards = peaks("return [x for x in nums[::-1] if x % 2]")
    assert learner.told(backwards)[-1] == "order"
    assert learner.checked.steps[-1].arguments == ["--answers", "any-order"]
    add.revisit(learner.context, "new_peaks", answers="any-order")
    assert learner.told(backwards)[0] == "accepted"


def test_another_problem_of_the_same_name_is_refused(learner):
    learner.add(PEAKS)
    assert learner.add(PEAKS, RIGHT).status == "changed"
    with pytest.raises(BadInput, match="is there already"):
        learner.add(ANY, FIRST)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_an_interrupted_add_leaves_nothing(learner, monkeypatch, count):
    written, write = [], workspace.files.write

    def interrupted(path, data):
        written.append(write(path, data))
        if len(written) == count:
            raise KeyboardInterrupt
        return True

    monkeypatch.setattr(workspace.files, "write", interrupted)
    with pytest.raises(KeyboardInterrupt):
        learner.add(PEAKS)
    assert list(learner.folder.glob("katas/*")) == []


def test_a_draft_is_corrected_before_it_is_saved_and_after(learner):
    draft = drafts.of_paste(learner.context, PAIRED).draft
    assert list(learner.folder.glob("katas/*")) == []
    draft = draft._replace(constraints="\n".join(BOUNDS), stub=draft.stub.replace("peaks", "tops"))
    assert drafts.review(learner.context, draft).unread == {}
    assert drafts.save(learner.context, draft).signatures == ["tops(nums: list[int]) → int"]
    toml = learner.folder / "katas/new_peaks.toml"
    toml.write_text(f"# Mine.\n{toml.read_text()}")
    draft = drafts.of_added(learner.context, "new_peaks").draft
    assert drafts.save(learner.context, draft).status == "unchanged"
    drafts.save(learner.context, draft._replace(stub=draft.stub.replace("tops", "highs")))
    assert toml.read_text().startswith("# Mine.")
    assert "def highs(" in toml.with_suffix(".py").read_text()
    with pytest.raises(BadInput, match="has changed since"):
        drafts.save(learner.context, draft)
