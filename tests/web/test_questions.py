"""Drills and a strict mock in chromium. Run these with `pytest -m browser`."""

import pytest

from harness.catalogue.solutions import ordinary
from tests.support import load, reference

pytestmark = pytest.mark.browser


def say(tab, place, text):
    tab.page.wait_for_selector(f"{place}[aria-busy=false] :focus")
    with tab.page.expect_response(lambda response: response.url.endswith(("answer", "interview"))):
        tab.page.keyboard.type(f"{text}\n")


def test_drills_by_keyboard(tab, kata):
    (kata.folder / "katas" / "one.list").write_text("coin_change\n")
    tab.go("/drill").page.select_option("[name=list]", "one")
    tab.click("Start the pattern drill")
    say(tab, "#drill", "<img src=x onerror=alert(1)> dp")
    tab.wait_for("What time")
    tab.page.reload()
    say(tab, "#drill", "n*c")
    tab.wait_for("100 of 100")
    tab.go("/drill/run?kind=debug&list=one&count=1").page.wait_for_selector("#editor:focus-within")
    tab.write(ordinary(load("coin_change")).whiteboard_code)
    tab.press("Control+Enter")
    tab.wait_for("Fixed")
    tab.click("Next")
    tab.wait_for("1 drill, with a mean of 100")
    assert "Finding a bug" in tab.go("/progress").text()
    assert not kata.file("coin_change").exists()


def test_an_interview_from_its_questions_to_its_debrief(tab):
    tab.go("/mock").page.fill("[name=katas]", "Two Sum")
    tab.page.check("[name=strict]")
    tab.click("Start the clock")
    tab.click("Solve", "link")
    assert "len(nums)" not in tab.ready().text()
    say(tab, "#interview", "How long is it? <img src=x onerror=alert(1)>")
    tab.wait_for("len(nums)", "#interview")
    tab.page.focus("[data-step=approach] input")
    say(tab, "#interview", "hash map")
    tab.wait_for("What time will that take")
    say(tab, "#interview", "n")
    tab.wait_for("Write your code")
    tab.write(reference("two_sum"))
    tab.click("Submit")
    tab.wait_for("Trace your code")
    say(tab, "#interview", "")
    tab.page.click("#interview [data-action=submit]")
    tab.click("Answer the interviewer")
    for question, text in (("What time", "n"), ("how much space", "n"), ("Your answer", "")):
        tab.wait_for(question, "#interview form")
        say(tab, "#interview", text)
    tab.click("Go on to the debrief", "link")
    assert "Approach 100" in tab.text(".areas")
    assert "Start the test drill" in tab.text()
