"""Whole sittings in chromium. Run these with `pytest -m browser`."""

import json

import pytest

from tests.pastes import paste
from tests.support import learner_source, method, queens, reference

pytestmark = pytest.mark.browser

QUEENS = "/katas/n_queens_ii"
ALL_PAGES = (
    "/",
    "/problems",
    "/plan",
    "/lessons",
    "/lessons/trees",
    "/progress",
    "/drill",
    "/mock",
    "/add",
    "/import",
)


def attempts(learner):
    return json.loads(learner("history", "--all", "--json").stdout)


def test_a_newcomer_reaches_a_pass_and_the_next_kata_by_keyboard(tab, kata):
    for _ in range(13):
        tab.press("Tab")
    assert tab.text(":focus") == "Solve a first problem"
    tab.press("Enter")
    assert tab.ready().text("h1") == "1. Two Sum"
    tab.page.keyboard.type("seen = {}\nfor i, x in enumerate(nums):\nif target - x in seen:\n")
    tab.page.keyboard.type("return [seen[target - x], i]\n")
    tab.press("Backspace")
    tab.page.keyboard.type("seen[x] = i")
    assert "\n            seen[x] = i\n" in tab.code
    tab.press("Control+'")
    tab.wait_for("These cases pass")
    assert "Graded solid" in tab.check()
    assert kata.file("two_sum").read_text("utf-8") == tab.code
    assert len(attempts(kata)) == 1
    with tab.page.expect_navigation():
        tab.press("n")
    assert "Two Sum" not in tab.ready().text("h1")


def test_a_failure_is_kept_traced_explained_and_fixed(tab, kata):
    source = learner_source("exact_coin_left_out", "coin_change")
    assert "Wrong answer" in tab.go("/katas/coin_change").check(source)
    tab.click("Keep this case")
    tab.wait_for("Kept in Cases")
    assert kata.file("coin_change").with_suffix(".cases").exists()
    tab.click("Trace it")
    tab.page.frame_locator("#trace iframe").locator(".line.current").wait_for()
    tab.page.go_back()
    tab.page.wait_for_selector("#trace", state="hidden")
    assert "Why counts as a hint" in tab.text("#price")
    tab.click("Why?")
    assert "Line 6" in tab.result()
    tab.page.wait_for_selector("#editor .clue-line")
    tab.click("Show the fix")
    tab.click("Apply the fix")
    assert tab.code != source
    tab.click("Undo the fix")
    assert tab.code == source
    tab.click("Apply the fix")
    assert "Graded a lapse" in tab.check()


def test_cases_are_edited_in_place(tab, kata):
    tab.go(QUEENS).write(reference("n_queens_ii"))
    tab.click("Add a case")
    tab.page.fill("#case-fields textarea", "99")
    tab.wait_for("99", "#case-fields output")
    tab.page.fill("#case-fields textarea", "6")
    tab.press("Control+'")
    tab.wait_for("These cases pass")
    tab.wait_for("n = 6", "#result")
    tab.reload().click("Cases", "tab")
    tab.click("My case 1")
    assert tab.page.input_value("#case-fields textarea") == "6"
    tab.click("Remove")
    tab.wait_until(lambda: "6" not in kata.file().with_suffix(".cases").read_text("utf-8"))


def test_tabs_survive_a_reload_and_the_back_button(tab, kata):
    tab.go(QUEENS).click("Hints", "tab")
    tab.click("Show the first hint")
    tab.wait_for("The signals", "#hints")
    tab.click("Notes", "tab")
    tab.page.fill("#notes-text", "Lift the queen.")
    tab.wait_until(kata.file().with_suffix(".md").exists)
    tab.reload()
    assert tab.page.input_value("#notes-text") == "Lift the queen."
    tab.page.go_back()
    tab.wait_for("The signals", "#hints")


def test_the_editor_and_the_file_follow_each_other(tab, kata):
    tab.go(QUEENS).type_at_the_end("# typed")
    tab.wait_until(lambda: kata.file().exists() and "# typed" in kata.file().read_text("utf-8"))
    kata.write(queens("return 1"))
    tab.wait_until(lambda: tab.code == queens("return 1"))
    (draft,) = attempts(kata)
    assert kata("history", "--show", draft["id"]).stdout.endswith("# typed")
    other = tab.another().go(QUEENS)
    other.type_at_the_end("# other")
    tab.wait_until(lambda: tab.code.endswith("# other"))
    assert attempts(kata) == [draft]
    assert draft["verdict"] is None


def test_a_stopped_server_and_a_closed_tab_lose_no_keystroke(tab, kata):
    kata.write(queens("return 1"))
    tab.go(QUEENS).stop_server()
    tab.type_at_the_end("# offline")
    tab.wait_for("Not saved", "#save-state")
    tab.page.close()
    tab.server.start()
    again = tab.another()
    again.page.goto(tab.server.address)
    again.wait_until(lambda: kata.file().read_text("utf-8").endswith("# offline"))


@pytest.mark.parametrize("choice", ["Keep this page's", "Take the file's"])
def test_where_both_changed_both_are_kept_and_the_learner_chooses(tab, kata, choice):
    kata.write(queens("return 1"))
    tab.go(QUEENS).stop_server()
    tab.type_at_the_end("# mine")
    mine, theirs = tab.code, queens("return 2")
    kata.write(theirs)
    tab.server.start()
    tab.another().page.goto(tab.server.address)
    tab.click(choice)
    chosen = mine if choice.startswith("Keep") else theirs
    tab.wait_until(lambda: tab.code == kata.file().read_text("utf-8") == chosen)
    kept = {kata("history", "--show", row["id"]).stdout for row in attempts(kata)}
    assert kept == {mine, theirs}


def test_an_open_editorial_has_its_price_again_after_a_reset(tab, kata):
    tab.go(QUEENS).check(reference("n_queens_ii"))
    tab.click("Editorial", "tab")
    tab.wait_for("Approaches", "#editorial")
    kata("reset")
    tab.wait_for("graded a lapse", "#editorial")


def test_a_deleted_file_is_reported_and_its_text_kept(tab, kata):
    kata.write(queens("return 1"))
    tab.go(QUEENS).page.wait_for_event("requestfinished", lambda request: "/read" in request.url)
    kata.file().unlink()
    tab.wait_for("The file was deleted")
    assert kata("history", "--show", attempts(kata)[0]["id"]).stdout == queens("return 1")


def test_a_mock_that_a_terminal_starts_and_stops_reaches_the_page(tab, kata):
    tab.go("/katas/range_sum_query_2d_immutable")
    kata("mock", "range_sum_query_2d_immutable")
    tab.page.wait_for_selector("#mock-rules")
    assert tab.ready().text(".tags") == ""
    kata("mock", "--stop")
    tab.page.wait_for_selector("#mock-over")


def test_a_long_check_is_cancelled(tab, kata):
    tab.go(QUEENS).write(queens("import time; time.sleep(99)"))
    tab.press("Control+Enter")
    tab.click("Cancel")
    assert "Accepted" in tab.check(reference("n_queens_ii"))
    assert [row["verdict"] for row in attempts(kata)] == ["accepted"]


def test_a_search_and_a_plan(tab):
    tab.go("/problems").page.keyboard.type("queens")
    tab.wait_for("2 problems")
    tab.page.reload()
    tab.wait_for("2 problems")
    tab.click("Plan", "link")
    tab.click("Make my plan")
    tab.page.locator(".today").get_by_text("Skip this day").click()
    tab.wait_for("Day off", ".today")


def test_a_pasted_problem_is_solved(tab):
    tab.go("/add").page.fill("[name=paste]", paste())
    tab.click("Read it")
    tab.page.fill("#draft [name=constraints]", "Calm.")
    tab.wait_for("is not understood", "#understood")
    tab.page.locator("#draft [name=output]").first.fill("0")
    tab.click("Save it")
    tab.click("Solve it", "link")
    assert "Not judged" in tab.ready().check(method("peaks(self, nums)", "return 0"))


def test_a_mock_from_its_clock_to_its_debrief(tab):
    tab.go("/mock").page.select_option("[name=difficulty]", "easy")
    tab.click("Start the clock")
    tab.click("Solve", "link")
    name = tab.ready().page.get_attribute("main", "data-kata")
    assert tab.text(".clock").startswith(("44:", "45:"))
    tab.check(reference(name))
    tab.click("See the debrief", "link")
    tab.wait_for("100 of 100")


def test_no_page_is_wider_than_half_a_laptop(tab):
    tab.page.set_viewport_size({"width": 640, "height": 720})
    tab.server.post("/plan", until="in 5 weeks")
    for path in (*ALL_PAGES, QUEENS):
        width = tab.go(path).page.evaluate("document.documentElement.scrollWidth")
        assert (path, width) == (path, 640)


def test_old_work_and_a_list_are_imported_planned_for_and_exported(tab, kata):
    (kata.folder / "old").mkdir()
    wrong = learner_source("largest_coin_first", "coin_change")
    (kata.folder / "old" / "322. Coin Change.py").write_text(wrong)
    (sheet := kata.folder / "company.csv").write_text("Title,Frequency\nCandy,5\n<b>New</b>,9\n")
    tab.go("/import").page.fill("[name=path]", "old")
    tab.click("Import the folder")
    tab.wait_for("Wrong answer on coins")
    tab.page.locator("[name=file]").first.set_input_files(sheet)
    tab.page.fill("#list-name", "company")
    tab.click("Import the problems")
    tab.wait_for("Line 3 <b>New</b>")
    tab.click("Plan for it", "link")
    tab.page.check("[name=list][value=blind75]")
    tab.page.check("[name=skip][value=easy]")
    tab.click("Make my plan")
    tab.wait_for("of blind75 and company")
    tab.click("Mock interview", "link")
    assert tab.page.input_value("[name=list]") == "blind75,company"
    with tab.go("/import").page.expect_download() as download:
        tab.click("Export an archive", "link")
    download.value.save_as(saved := kata.folder / "all.zip")
    tab.page.locator("[name=file]").last.set_input_files(saved)
    tab.click("Merge it in")
    tab.wait_for("All of it was here already")
