"""The page of `kata trace --html`, used in chromium. Run these with `pytest -m browser`."""

import json

import pytest

from tests.support import method, queens, reference

pytestmark = pytest.mark.browser

MARKUP = "</script><img src=x onerror=alert(1)>"
COUNTDOWN = queens("""
    def down(k):
        print("at", k)
        if k == 0:
            return 0
        return 1 + down(k - 1)
    total = down(2)
    return total
""")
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


class Viewer:
    def __init__(self, page):
        self.page = page

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click_line(self, source, times=1):
        for _ in range(times):
            self.page.locator(".line:enabled", has_text=source).first.click()

    def card(self, name, part):
        return self.texts(f'[data-name="{name}"] {part}')

    @property
    def step(self):
        return int(self.page.locator("#slider").input_value())

    @property
    def line(self):
        return self.text(".line.current .text").strip()

    @property
    def stack(self):
        return self.texts("#stack .label")

    @property
    def flags(self):
        return {flag.get_attribute("aria-label") for flag in self.page.locator(".flag").all()}


@pytest.fixture
def view(browser, kata):
    """Opens a trace. Any error, dialog or request for another file fails the test."""
    page, faults = browser.new_page(viewport={"width": 1366, "height": 768}), []
    path = kata.folder / "trace.html"
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: faults.append(message.text))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def opened(name, *words, source=None):
        kata.write(source or reference(name), name)
        assert "Wrote the page" in kata("trace", name, *words, "--html", path).stdout
        page.goto(path.as_uri())
        return Viewer(page)

    yield opened
    page.close()
    assert faults == []


@pytest.fixture
def countdown(view):
    return view("n_queens_ii", 4, source=COUNTDOWN)


def test_keys_and_buttons_step_both_ways(countdown):
    countdown.press("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")
    assert countdown.step == 2
    assert countdown.line == 'print("at", k)'
    countdown.page.click("#forward")
    assert countdown.text(".line.current .pill") == "False"
    assert countdown.step == 3
    assert "2 == 0" in countdown.text("#now")
    countdown.press("End", "ArrowRight")
    assert countdown.line == "return total"
    countdown.page.click("#first")
    assert countdown.step == 0


def test_over_and_out(countdown):
    countdown.press("o")
    assert countdown.line == "total = down(2)"
    assert countdown.stack == ["totalNQueens(4)"]
    countdown.press("Shift+O")
    assert countdown.step == 0
    countdown.click_line("return 0")
    assert countdown.stack == ["down(0)", "down(1)", "down(2)", "totalNQueens(4)"]
    countdown.press("u")
    assert countdown.stack[0] == "down(1)"
    assert countdown.line == "return 1 + down(k - 1)"


def test_a_line_goes_to_its_next_run_and_then_round_again(countdown):
    frames = []
    for _ in range(4):
        countdown.click_line("if k == 0")
        frames.append(countdown.stack[0])
    assert frames == ["down(2)", "down(1)", "down(0)", "down(2)"]


def test_the_slider_the_prints_and_the_tree_keep_to_the_step(countdown):
    countdown.page.locator("#slider").fill("5")
    assert countdown.text("#printed") == "at 2\nat 1\n"
    assert countdown.texts("#tree .label") == ["totalNQueens(4)", "down(2)", "down(1)"]
    countdown.page.locator("#tree .call", has_text="down(2)").click()
    assert countdown.step == 1
    assert countdown.text("#printed") == ""


def test_a_caller_in_the_stack_shows_its_own_variables(countdown):
    countdown.click_line("return 0")
    countdown.page.locator("#stack .call", has_text="down(2)").click()
    assert countdown.card("k", "b") == ["2"]


def test_play_runs_to_the_end_and_stops(countdown):
    countdown.press("s", "s", "s", " ")
    countdown.page.locator(".line.current", has_text="return total").wait_for()
    assert countdown.page.get_attribute("#play", "aria-pressed") == "false"


def test_lines_and_calls_are_reached_by_keyboard(countdown):
    countdown.press(
        "Tab", "Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"
    )
    assert countdown.line == "return 0"
    countdown.press("Tab", "Tab", "Tab", "Tab", "ArrowUp", "Enter")
    assert countdown.stack[0] == "down(1)"


def test_markup_stays_text(view):
    body = f"seen = {{s: [s]}}  # {MARKUP}\nprint(s)\nraise ValueError(s)"
    source = method("lengthOfLongestSubstring(self, s)", body)
    viewer = view(
        "longest_substring_without_repeating_characters", json.dumps(MARKUP), source=source
    )
    viewer.press("End")
    for panel in ("#source", "#variables", "#printed", "#facts", "#stack"):
        assert MARKUP in viewer.text(panel)
    assert viewer.page.locator("img").count() == 0
    assert viewer.text(".line.current .pill") == "ValueError"


def test_names_that_javascript_has_a_use_for_are_plain_variables(view):
    body = "constructor, valueOf = [1], 'ab'\nreturn 2"
    viewer = view("n_queens_ii", 4, source=queens(body))
    viewer.press("End")
    assert viewer.card("constructor", ".cell") == ["1"]


def test_a_run_beyond_the_limit_says_so(view):
    viewer = view("n_queens_ii", 8)
    viewer.press("End")
    assert f"Only the first {viewer.step + 1:,} steps were recorded." in viewer.text("#cut")


def test_runaway_recursion_can_be_stepped_to_its_end(view):
    viewer = view("n_queens_ii", 4, source=queens("return self.totalNQueens(n + 1)"))
    viewer.press("End")
    assert "more calls" in viewer.text("#stack")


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
    assert viewer.card("paths", ".cell.changed.pointed") == ["6"]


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
    viewer.press("ArrowRight")
    assert viewer.flags == {"head points to 2"}
    assert viewer.card("Linked list", ".lost > text") == ["1"]


@pytest.mark.parametrize(
    ("name", "words", "title", "nodes", "edges"),
    [
        ("linked_list_cycle", ["[1,2,3]", 0], "Linked list", 3, 3),
        ("copy_list_with_random_pointer", ["[[5,1],[4,1]]"], "Linked list", 4, 6),
        ("lru_cache", [], "Linked list", 3, 3),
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
    boards = []
    for _ in range(6):
        viewer.click_line("if row == 2")
        boards.append(viewer.page.get_attribute(".board", "aria-label").partition(": ")[2])
    assert boards == ["", "(0, 3)", "(0, 3) (1, 0)", "(0, 1)", "(0, 1) (1, 0)", ""]


def test_the_board_is_drawn_from_a_bitmask(view):
    viewer = view("n_queens_ii", 4, source=reference("n_queens_ii", "bitmask"))
    viewer.click_line("return 1")
    assert viewer.page.get_attribute(".board", "aria-label").endswith("(0, 1) (1, 3) (2, 0) (3, 2)")


@pytest.mark.parametrize("width", [1366, 680])
def test_every_panel_fits_the_window(view, width):
    viewer = view("sudoku_solver")
    viewer.page.set_viewport_size({"width": width, "height": 768})
    viewer.press("End")
    for panel in ("#facts", "#source", "#variables", "#tree", "#slider"):
        box = viewer.page.locator(panel).bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= width
        assert 0 <= box["y"] < box["y"] + box["height"] <= 768


def test_it_follows_the_systems_theme_until_told_otherwise(countdown):
    def background():
        return countdown.page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    countdown.page.emulate_media(color_scheme="dark")
    assert background() != light
    countdown.press("t")
    assert background() == light
