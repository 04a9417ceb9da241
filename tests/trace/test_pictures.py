"""Which picture the page chooses for what, in Chromium and Firefox."""

import pytest

from tests.support import method, queens, reference
from tests.trace.learners import COURSES, DELAYS, ROTATED

pytestmark = pytest.mark.browser

# What a search keeps its queens in: how it sets up, places one and lifts one.
QUEEN_STYLES = {
    "list_of_columns": ("queens = []", "queens.append(col)", "queens.pop()"),
    "list_made_whole": ("queens = [0] * n", "queens[row] = col", "pass"),
    "set_of_columns": ("cols = set()", "cols.add(col)", "cols.remove(col)"),
    "set_of_squares": ("placed = set()", "placed.add((row, col))", "placed.remove((row, col))"),
    "flags": ("cols = [False] * n", "cols[col] = True", "cols[col] = False"),
    "grid": (
        'board = [["."] * n for _ in range(n)]',
        'board[row][col] = "Q"',
        'board[row][col] = "."',
    ),
}


@pytest.mark.parametrize(
    ("key", "tag"), [("n * 2", "n*2"), ("n or 1", "n or 1"), ("'a b' * n", "'a b' * n")]
)
def test_a_tag_keeps_only_the_spaces_that_it_needs(view, key, tag):
    viewer = view("n_queens_ii", 4, source=queens(f"names = {{}}\nnames[{key}] = 1\nreturn 2"))
    viewer.click_line("] = 1")
    assert viewer.card("names", ".tag") == [tag]


def test_an_array_has_its_indices_under_it(view):
    viewer = view("binary_search", "[1,3,5,7,9]", 9)
    viewer.click_line("middle = ")
    tags = {
        name: viewer.card("nums", f'.slot:has(.tag:text-is("{name}")) .cell')
        for name in ("low", "middle", "high")
    }
    assert tags == {"low": ["1"], "middle": ["5"], "high": ["9"]}


def test_a_table_marks_the_cell_that_changed(view):
    viewer = view("unique_paths", 3, 3, source=reference("unique_paths", "table"))
    viewer.click_line("paths[row][col] =", times=4)
    assert viewer.card("paths", ".cell") == list("111123136")
    assert viewer.card("paths", ".cell.changed.written") == ["6"]


def test_sets_dicts_stacks_queues_and_heaps(view):
    body = """
        seen, last, stack, queue, heap = {1}, {"a": 1}, [1, 2, 3], deque([1, 2, 3]), [2, 3]
        stack.pop(), queue.popleft(), heappush(heap, 1), seen.add(2), last.update(b=2)
        return 2
    """
    viewer = view("n_queens_ii", 4, source=queens(body))
    viewer.click_line("stack.pop()")
    assert viewer.card("seen", ".changed") == ["2"]
    assert viewer.card("last", ".changed .key") == ['"b"']
    assert viewer.card("stack", ".end") == ["top"]
    assert viewer.card("queue", ".end") == ["front", "back"]
    assert viewer.card("queue", ".changed") == []
    assert viewer.card("heap", ".node") == ["1", "3", "2"]


def test_the_whole_tree_stays_in_view_deep_in_a_recursion(view):
    body = """
        if not root:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
    """
    source = method("maxDepth(self, root)", body)
    viewer = view("maximum_depth_of_binary_tree", "[1,2,3,4]", source=source)
    viewer.click_line("if not root", times=3)
    assert viewer.card("Tree", ".node > text") == ["1", "2", "3", "4"]
    assert viewer.flags == {"root points to 4"}


def test_a_list_keeps_the_nodes_that_were_lost(view):
    source = method("reverseList(self, head)", "head = head.next\nreturn head")
    viewer = view("reverse_linked_list", "[1,2,3]", source=source)
    viewer.press("Home", "ArrowRight")
    assert viewer.flags == {"head points to 2"}
    assert viewer.card("Linked list", ".lost > text") == ["1"]


@pytest.mark.parametrize(
    ("name", "words", "title", "nodes", "edges"),
    [
        ("linked_list_cycle", ["[1,2,3]", 0], "Linked list", 3, 3),
        ("copy_list_with_random_pointer", ["[[5,1],[4,1]]"], "Linked list", 4, 6),
        ("lru_cache", [], "Doubly linked list", 3, 3),
        ("clone_graph", ["[[2],[1]]"], "Graph", 4, 2),
        ("construct_quad_tree", ["[[0,1],[0,0]]"], "Quad tree", 5, 4),
        ("implement_trie_prefix_tree", [], "Trie", 7, 6),
        ("word_search_ii", ['[["x"]]', '["ab","ac"]'], "Trie", 6, 5),
        ("serialize_and_deserialize_binary_tree", ["[1,2,3]"], "Tree", 3, 2),
        ("network_delay_time", ["[[1,2,7],[2,3,1]]", 3, 1], "links", 3, 2),
    ],
)
def test_linked_structures_are_drawn(view, name, words, title, nodes, edges):
    viewer = view(name, *words)
    viewer.press("End")
    assert len(viewer.card(title, ".node")) == nodes
    assert len(viewer.card(title, ".edge")) == edges


@pytest.mark.parametrize("style", QUEEN_STYLES)
def test_the_board_is_drawn_however_the_queens_are_kept(view, style):
    set_up, place, lift = QUEEN_STYLES[style]
    body = f"""
        {set_up}
        def fill(row):
            if row == 2:
                return
            for col in ((3, 1), (0,))[row]:
                {place}
                fill(row + 1)
                {lift}
        fill(0)
        return 2
    """
    viewer = view("n_queens_ii", 4, source=queens(body))
    viewer.press("Home")
    boards = []
    for _ in range(6):
        viewer.click_line("if row == 2")
        boards.append(viewer.page.get_attribute(".board", "aria-label").partition(": ")[2])
    assert boards == ["", "(0, 3)", "(0, 3) (1, 0)", "(0, 1)", "(0, 1) (1, 0)", ""]


def test_the_board_is_drawn_from_a_bitmask(view):
    viewer = view("n_queens_ii", 4, source=reference("n_queens_ii", "bitmask"))
    viewer.click_line("return 1")
    assert viewer.page.get_attribute(".board", "aria-label").endswith("(0, 1) (1, 3) (2, 0) (3, 2)")


@pytest.mark.parametrize("style", ["mask_named_col", "other_set_names", "flags", "by_column"])
def test_a_board_has_the_queens_that_were_placed(view_learner, style):
    viewer = view_learner(f"queens_{style}")
    boards = []
    for _ in range(2):
        viewer.click_line("return 1")
        boards.append(viewer.page.get_attribute(".board", "aria-label").partition(": ")[2])
    assert boards == ["(0, 1) (1, 3) (2, 0) (3, 2)", "(0, 2) (1, 0) (2, 3) (3, 1)"]


def test_a_board_names_its_axes_as_the_code_does(view_learner):
    viewer = view_learner("queens_by_column")
    assert viewer.card("Board", ".down") == ["col ↓"]
    assert viewer.card("Board", ".across") == ["row →"]


def test_there_is_no_board_where_no_variable_agrees_with_one(view_learner, view):
    assert view_learner("queens_attack_counts").texts(".board") == []
    never_lifted = reference("n_queens_ii", "sets").replace("cols.remove(col)", "pass")
    assert view("n_queens_ii", 4, source=never_lifted).texts(".board") == []


@pytest.mark.parametrize(("approach", "name"), [("dijkstra", "links"), (None, "graph")])
def test_a_graph_has_the_inputs_edges_and_weights(view, view_learner, approach, name):
    if approach:
        viewer = view(*DELAYS, source=reference(DELAYS[0], approach))
    else:
        viewer = view_learner("delay_dict_of_dicts")
    viewer.press("End")
    assert viewer.edges(name) == {("1", "2"), ("2", "3"), ("1", "3")}
    assert viewer.card(name, ".edge .note") == ["1", "4", "2"]


def test_a_spare_row_is_no_node(view):
    body = """
        rows = [[] for _ in range(n + 1)]
        for u, v, w in times:
            rows[u].append((w, v))
        return 3
    """
    viewer = view(*DELAYS, source=method("networkDelayTime(self, times, n, k)", body))
    viewer.press("End")
    assert viewer.card("rows", ".node") == ["1", "2", "3"]


def test_what_does_not_agree_with_the_inputs_graph_is_no_graph(view, view_learner):
    for style in ("courses_matrix", "distance_prints_rows"):
        viewer = view_learner(style)
        viewer.press("End")
        assert viewer.texts(".diagram") == []
        assert viewer.texts(".grid")
    wrong = reference(COURSES[0]).replace(".append(course)", ".append(needed)", 1)
    viewer = view(*COURSES, source=wrong)
    viewer.press("End")
    assert viewer.texts(".diagram") == []


def test_a_graph_marks_only_the_new_edge_and_the_node_in_hand(view):
    viewer = view(*COURSES)
    viewer.click_line("unlocks[needed].append", times=3)
    assert viewer.edges("unlocks", ".changed") == {("1", "3")}
    viewer.click_line("waits_for[course] -= 1")
    assert viewer.card("unlocks", ".node.waiting") == ["0"]
    assert viewer.edges("unlocks", ".read") == {("0", "1")}
    assert viewer.flags == set()


@pytest.mark.parametrize("style", ["trie_field_named_child", "trie_is_its_own_node"])
def test_a_trie_is_one_tree_with_all_its_letters(view_learner, style):
    viewer = view_learner(style)
    viewer.press("End")
    assert "".join(viewer.card("Trie", ".node > text")) == "applebat"
    assert len(viewer.card("Trie", ".edge")) == 8


def test_nodes_go_by_their_links_and_not_by_the_names_of_their_fields(view):
    body = """
        a, b, c = Pair(), Pair(), Pair()
        a.right, b.left, b.right, c.left = b, a, c, b
        top = Fork(Fork(None, None), Fork(None, None))
        ring = Knot()
        ring.one, ring.other = Knot(), Knot()
        ring.one.one = ring.other
        return 2
    """
    above = """
        class Pair:
            def __init__(self):
                self.val, self.left, self.right = 0, None, None
        class Fork:
            def __init__(self, prev, next):
                self.prev, self.next = prev, next
        class Knot:
            one = other = None
    """
    viewer = view("n_queens_ii", 4, source=queens(body, above))
    viewer.press("End")
    assert viewer.texts(".card h3 b") == ["Doubly linked list", "Tree", "Linked nodes"]


def test_a_node_that_is_changed_and_let_go_in_one_line_shows_the_change(view_learner):
    viewer = view_learner("cycle_relinks_and_moves")
    viewer.click_line("head.next, head =")
    assert viewer.edges("Linked list", ".changed") == {("3", "99")}
    assert ("3", "2") not in viewer.edges("Linked list")


@pytest.mark.parametrize(
    ("style", "line", "name", "tags"),
    [
        ("search_two_loops", "if nums[m] > nums[-1]", "nums", {"l": 0, "m": 3, "r": 6}),
        ("search_two_loops", "if nums[m] == target", "nums", {"lo": 4, "m": 5, "hi": 6}),
        ("search_ends_never_indexed", "== target", "nums", {"start": 0, "centre": 3, "end": 6}),
        ("search_in_a_slice", "if arr[mid] == target", "arr", {"lo": 0, "mid": 1, "hi": 2}),
        ("search_in_a_slice", "if arr[mid] == target", "nums", {}),
        ("distance_offset_indexes", "if word1[i - 1]", "word1", {"i-1": 0}),
    ],
)
def test_pointers_are_on_what_they_index(view_learner, style, line, name, tags):
    viewer = view_learner(style)
    viewer.click_line(line)
    assert viewer.tags(name) == tags


def test_an_offset_is_no_pointer(view_learner):
    viewer = view_learner("coins_crash_late")
    viewer.press("Home")
    viewer.click_line("dp[a] = min", times=2)
    assert viewer.tags("dp") == {"a": 2, "a-c": 1}
    assert viewer.card("dp", ".cell.read") == ["1"]


def test_a_write_names_its_cell_and_is_in_view(view_learner):
    viewer = view_learner("distance_offset_indexes", "intention" * 4, "execution" * 4)
    viewer.press("End", "ArrowLeft", "ArrowLeft", "ArrowLeft")
    assert "dp[36][36] = 20" in viewer.now
    assert viewer.is_in_view('[data-name="dp"] .cell.written')
    assert viewer.card("dp", "h3 span") == ["37 × 37"]


def test_a_condition_has_the_values_that_it_met(view, view_learner):
    viewer = view(
        ROTATED, "[10,20,30,40,50,60,1,2,3]", 3, source=reference(ROTATED, "ordered_half")
    )
    viewer.click_line("go_left = not")
    assert "not 1 < 3 <= 3 · go_left = False" in viewer.now
    viewer = view_learner("window_pop_in_condition")
    viewer.click_line("if st and")
    assert "[1] and 1 == 1 True" in viewer.now


def test_a_long_container_has_its_true_length_and_its_true_top(view):
    body = "stack, text = list(range(700)), 'ab' * 150\nlast = text[stack.pop() - 400]\nreturn 2"
    viewer = view("n_queens_ii", 4, source=queens(body))
    viewer.click_line("last = ")
    assert viewer.texts(".card h3 span") == ["stack of 699", "str of 300"]
    assert viewer.card("stack", ".slot:has(.end) .cell") == ["698"]
    assert viewer.card("text", ".slot:has(.read) .index") == ["299"]


def test_a_picture_has_a_switch_to_its_raw_value(view_learner):
    viewer = view_learner("delay_dict_of_dicts")
    viewer.press("End")
    viewer.page.click('[data-name="graph"] .raw')
    viewer.press("ArrowLeft")
    assert viewer.card("graph", "pre") == ["{1: {2: 1, 3: 4}, 2: {3: 2}, 3: {}}"]
    viewer = view_learner("cycle_relinks_and_moves")
    viewer.page.click(".raw")
    assert viewer.text(".card pre").splitlines()[0] == "head = #1 = ListNode(val=3, next=#2)"


def test_a_field_is_not_taken_for_the_global_of_the_same_name(view):
    viewer = view("n_queens_ii", 4, source=queens("self.path = [1]\nreturn 2"))
    viewer.press("End")
    assert viewer.texts(".card h3 b") == ["self.path"]


def test_a_graph_whose_pairs_are_overwritten_is_no_graph(view):
    body = """
        rows = defaultdict(list)
        for u, v, w in times:
            rows[u].append([v, w])
        rows[1][0][0] = -1
        return 3
    """
    viewer = view(*DELAYS, source=method("networkDelayTime(self, times, n, k)", body))
    viewer.press("End")
    assert viewer.card("rows", "h3 span") == ["defaultdict of 2"]


def test_intervals_are_no_graph(view):
    body = "ends = {start: [end] for start, end in intervals}\nreturn intervals"
    viewer = view("merge_intervals", "[[1,2],[4,6]]", source=method("merge(self, intervals)", body))
    viewer.press("End")
    assert viewer.card("ends", "h3 span") == ["dict of 2"]


def test_a_condition_has_the_rows_that_it_met(view):
    body = "rows = [[1, 2]]\nif rows == [[1, 2]] and rows[0].pop():\n    return 2"
    viewer = view("n_queens_ii", 4, source=queens(body))
    viewer.click_line("if rows")
    assert viewer.text("#now .condition") == "[[1, 2]] == [[1, 2]] and 2"


def test_a_grid_tells_a_string_from_a_number(view):
    source = method("numIslands(self, grid)", "grid[0][0] = 0\nreturn 1")
    viewer = view("number_of_islands", '[["1","0"]]', source=source)
    assert viewer.card("grid", "h3 span") == ["1 × 2, all str"]
    viewer.press("End")
    assert viewer.card("grid", ".cell") == ["0", '"0"']


def test_a_list_is_a_heap_only_while_it_is_in_order(view):
    body = "pairs = [(1, 5), (1, 2.5), (3, 0)]\nheapify(pairs)\nreturn 2"
    viewer = view("n_queens_ii", 4, source=queens(body))
    viewer.click_line("pairs = ")
    assert viewer.card("pairs", "h3 span") == ["list of 3, not in heap order"]
    viewer.press("ArrowRight")
    assert viewer.card("pairs", "h3 span") == ["heap of 3"]


def test_rows_that_are_one_list_are_said_to_be(view):
    viewer = view("n_queens_ii", 4, source=queens("row = [0] * n\ndp = [row] * 2\nreturn 2"))
    viewer.press("End")
    assert viewer.card("dp", "h3 span") == ["2 × 4 · [0], [1], row are one list"]


def test_a_negative_index_is_shown_as_it_was_given(view):
    viewer = view("n_queens_ii", 4, source=queens("a, i = [1, 2], -1\nreturn a[i]"))
    viewer.press("End")
    assert "a[-1] is 2" in viewer.now


def test_a_list_too_long_to_draw_says_that_it_goes_on(view):
    body = "head = None\nfor i in range(300):\n    head = ListNode(i, head)\nreturn 2"
    viewer = view("n_queens_ii", 4, source=queens(body))
    viewer.press("End")
    assert viewer.card("Linked list", ".note") == ["→…"]
