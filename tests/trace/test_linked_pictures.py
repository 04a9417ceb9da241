"""How next, parent, prev and child links, a shared tail and nested integers are drawn."""

import pytest

from harness.catalogue.solutions import Solution
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.trace.excerpts import row_excerpt
from harness.trace.recording import Trace
from harness.worker.protocol import Reply
from harness.worker.recorder import record
from tests.support import load, method, reference, typed
from tests.trace.drawings import Reader, prepared_call
from tests.trace.truth import assert_true_to_the_run

NEXT = "populating_next_right_pointers_in_each_node"
PARENT = "lowest_common_ancestor_of_a_binary_tree_iii"
CHILD = "flatten_a_multilevel_doubly_linked_list"
JOINED = "intersection_of_two_linked_lists"
NESTED = "nested_list_weight_sum"
CHANGES_NESTED = method(
    "depthSum(self, nestedList)",
    """
    item = nestedList[1]
    item.getList()[1].add(NestedInteger(9))
    item.setInteger(0)
    return 0
    """,
)


def rows_of(name, text, source=None):
    kata, case, source = load(name), typed(name, text), source or reference(name)
    call = prepared_call(kata, source, case)
    record(call)
    finding = Finding("accepted", Outcome(Reply("returned")), case)
    traced = Trace(Solution("yours", source), case, finding, call.facts["log"])
    return row_excerpt(kata, traced, 100).head


def pictures_of(*arguments):
    return [row.picture for row in rows_of(*arguments) if row.picture]


def test_each_next_gets_its_arrow_as_it_is_set():
    pictures = pictures_of(NEXT, "[8,3,6,9,2,5,4]")
    assert pictures[-1][1] == "┌─3─┐ → ┌─6─┐"
    assert [picture[2] for picture in pictures[1:]] == [
        "9   2   5   4",
        "9 → 2   5   4",
        "9 → 2 → 5   4",
        "9 → 2 → 5 → 4",
    ]


def test_a_next_that_leads_astray_is_spelled_out():
    source = method("connect(self, root)", "root.left.next = root\nreturn root")
    assert pictures_of(NEXT, "[0,1,2]", source)[-1] == ["┌─0─┐", "1   2", "<1>.next is <0>"]


def test_a_tree_that_holds_itself_is_not_drawn():
    source = method("connect(self, root)", "root.left = root\nreturn root")
    assert len(pictures_of(NEXT, "[0,1,2]", source)) == 1


def test_the_ways_up_are_drawn_by_parent():
    first, p, second, q = pictures_of(PARENT, "[1,2,3] 2 3")[0]
    assert first == "2 → 1 → None   (→ is parent)"
    assert second == "3 → joins 1 above   (→ is parent)"
    assert [p, q] == ["p", "q"]


def test_a_child_list_is_labelled_until_child_is_cleared():
    pictures = pictures_of(CHILD, "[1,2,null,3]")
    assert pictures[0] == ["1 ─⇄ 2 → None", "head", "3 ──────→ None", "<1>.child"]
    assert pictures[-1] == ["1 ─⇄ 3 ─⇄ 2 → None", "head tail"]


def test_a_shared_tail_is_drawn_once():
    first, _, second, _ = pictures_of(JOINED, "8 [1,8,9] [2,8,9] 1 1")[0]
    assert first == "1 ──→ 8 → 9 → None"
    assert second == "2 ──→ joins 8 above"


def test_nested_integers_read_as_lists_while_they_change():
    call, *rows = rows_of(NESTED, "[5,[2,[]]]", CHANGES_NESTED)
    assert call.source == "depthSum(nestedList=[<5>,<[2,[]]>])"
    assert [row.changes["item"] for row in rows[:3]] == ["<[2,[]]>", "<[2,[9]]>", "<0>"]


def test_a_nested_integer_that_holds_itself_is_cut_short():
    source = method("depthSum(self, nestedList)", "item = nestedList[0]\nitem.add(item)\nreturn 0")
    assert rows_of(NESTED, "[[]]", source)[2].changes["item"].endswith("[[[…>")


@pytest.fixture(scope="module")
def reader(browser, tmp_path_factory):
    opened = Reader(browser, tmp_path_factory.mktemp("pages"))
    yield opened
    opened.close()


def true_steps(reader, name, text, source=None):
    kata, case, source = load(name), typed(name, text), source or reference(name)
    steps = reader.steps(kata, source, case)
    assert_true_to_the_run(kata, source, case, steps)
    return steps


def places_in(card):
    return {node["text"]: tuple(map(float, node["at"])) for node in card["diagram"]["nodes"]}


@pytest.mark.browser
@pytest.mark.parametrize(
    ("name", "text", "approach", "title", "legend"),
    [
        (NEXT, "[1,2,3,4,5,6,7]", None, "Tree", "dashed: next"),
        (NEXT, "[1,2,3]", "wrong/runs_on_to_the_next_level", "Tree", "dashed: next"),
        (PARENT, "[1,2,3,4] 4 3", None, "Tree", "↑ parent"),
        (CHILD, "[1,2,null,3,4]", "wrong/child_is_kept", "Doubly linked list", "dashed: child"),
        (CHILD, "[1,null,2]", "wrong/child_has_no_prev", "Doubly linked list", "← prev"),
    ],
)
def test_the_page_names_each_link(reader, name, text, approach, title, legend):
    card = true_steps(reader, name, text, reference(name, approach))[-1]["cards"][0]
    assert card["name"] == title
    assert legend in card["note"]


@pytest.mark.browser
def test_on_the_page_a_child_hangs_below_its_node(reader):
    places = places_in(true_steps(reader, CHILD, "[1,2,null,null,3]")[0]["cards"][0])
    assert places["3"][0] == places["2"][0]
    assert places["3"][1] > places["2"][1]


@pytest.mark.browser
def test_on_the_page_two_lists_line_up_where_they_join(reader):
    card = true_steps(reader, JOINED, "8 [1,8] [2,3,8] 1 2")[0]["cards"][0]
    assert len(card["diagram"]["nodes"]) == 4
    assert places_in(card)["3"][0] == places_in(card)["1"][0]


@pytest.mark.browser
def test_on_the_page_nested_integers_read_as_lists(reader):
    steps = true_steps(reader, NESTED, "[5,[2,[]]]", CHANGES_NESTED)
    assert [slot["text"] for slot in steps[2]["cards"][0]["slots"]] == ["‹5›", "‹[2, [9]]›"]
