"""The page of `kata trace --html`, used in Chromium and Firefox."""

import json

import pytest

from tests.support import method, queens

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
    countdown.page.focus("#help")
    countdown.press("Tab")
    if not countdown.page.locator(".line:focus").count():
        countdown.press("Tab")  # Firefox stops at a panel that can scroll.
    countdown.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    assert countdown.line == "return 0"
    countdown.page.focus("#tree .current")
    countdown.press("ArrowUp", "Enter")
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


def test_a_long_run_keeps_its_beginning_and_its_end(view):
    viewer = view("n_queens_ii", 8)
    viewer.press("End")
    assert "after step 10,000 it skips" in viewer.text("#cut")
    assert "→ 92" in viewer.now


def test_runaway_recursion_can_be_stepped_to_its_end(view):
    viewer = view("n_queens_ii", 4, source=queens("return self.totalNQueens(n + 1)"))
    viewer.press("End")
    assert "more calls" in viewer.text("#stack")


@pytest.mark.parametrize("width", [1366, 680])
def test_every_panel_fits_the_window(view, width):
    viewer = view("sudoku_solver")
    viewer.page.set_viewport_size({"width": width, "height": 768})
    viewer.press("End")
    for panel in ("#facts", "#source", "#variables", "#tree", "#slider"):
        box = viewer.page.locator(panel).bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= width
        assert 0 <= box["y"] < box["y"] + box["height"] <= 768


@pytest.mark.parametrize("each_browser", ["browser"], indirect=True)  # Firefox cannot be told.
def test_it_follows_the_systems_theme_until_told_otherwise(countdown):
    def background():
        return countdown.page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    countdown.page.emulate_media(color_scheme="dark")
    assert background() != light
    countdown.press("t")
    assert background() == light


def test_nothing_is_wider_than_a_phone(view_learner):
    viewer = view_learner("islands_crash_in_helper")
    viewer.page.set_viewport_size({"width": 390, "height": 780})
    assert viewer.page.evaluate("document.documentElement.scrollWidth") <= 390
    assert viewer.page.locator("#variables").bounding_box()["height"] > 300
    for control in ("#first", "#play", "#speed", "#slider", "#to-opening"):
        assert viewer.is_in_view(control), control


def test_space_plays_while_a_button_has_the_focus(countdown):
    countdown.page.focus("#last")
    countdown.press(" ")
    assert countdown.page.get_attribute("#play", "aria-pressed") == "true"
    countdown.page.focus("#play")
    countdown.press(" ")
    assert countdown.page.get_attribute("#play", "aria-pressed") == "false"


def test_a_reload_keeps_the_step_and_the_theme(countdown):
    countdown.press("ArrowRight", "ArrowRight", "t")
    countdown.page.reload()
    assert countdown.step == 2
    assert countdown.page.get_attribute("html", "data-theme") == "dark"


def test_another_run_in_the_same_file_opens_afresh(view, countdown):
    countdown.press("Home")
    assert view("n_queens_ii", 4, source=queens("x = 1\nreturn x")).line == "return x"


def test_a_long_print_is_whole_or_says_that_it_is_cut(view):
    viewer = view(
        "n_queens_ii", 4, source=queens('print("a" * 900)\nprint("b" * 10_009)\nprint("c")')
    )
    assert viewer.text("#printed").splitlines() == [
        "a" * 900,
        "b" * 10_000 + "… (10 more characters are left out)",
        "c",
    ]
