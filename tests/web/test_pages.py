"""Each page and panel, over HTTP."""

import json
from datetime import date, timedelta

import pytest

from tests.app.workbench import RIGHT, WRONG
from tests.pastes import draft_fields, paste
from tests.support import CATALOGUE, has_repeat, is_gone, method, reference, triangle, wait_until

MARKUP = "<img src=x onerror=alert(1)>"
KINDS = {
    "invert_binary_tree": 'class="nodes"',
    "linked_list_cycle": 'class="nodes"',
    "clone_graph": 'class="nodes"',
    "rotate_image": 'class="cells"',
    "n_queens": 'class="cells"',
    "min_stack": "calls = ",
    "group_anagrams": "strs = ",
    "encode_and_decode_strings": "strs = ",
}
PAGES = ("/", "/problems", "/plan", "/lessons", "/lessons/counting", "/progress", "/mock", "/add")


def history(learner):
    return json.loads(learner("history", "--all", "--json").stdout)


def test_looking_around_an_empty_folder_writes_nothing(server, tiny):
    for path in PAGES:
        assert "Today Problems Plan" in server.page(path)
    assert "Solve a first problem" in server.page("/")
    assert [path.name for path in tiny.folder.rglob("*")] == ["katas"]
    assert "Example 1" in server.page("/katas/triangle")
    assert not tiny.file().exists()


@pytest.mark.parametrize(("name", "picture"), KINDS.items())
def test_each_kind_of_kata_is_shown_run_and_failed(serve, kata, name, picture):
    server, address, source = serve(kata), f"/katas/{name}", reference(name)
    assert "Example 1" in server.page(address)
    examples = server.post(f"{address}/cases")["examples"]
    assert "These cases pass" in server.panel(f"{address}/run", text=source, cases=examples)
    wrong = min((CATALOGUE.folder(name) / "wrong").glob("*.py")).read_text("utf-8")
    html = server.html(f"{address}/check", text=wrong)
    assert "Keep this case" in html
    assert picture in html


def test_code_methods_and_powers_are_set_as_such(serve, kata):
    server = serve(kata)
    assert '<code class="language-python"><span' in server.get("/lessons/sliding-window").text
    assert "<dt><code>get(key)</code></dt>" in server.get("/katas/lru_cache").text
    assert "10<sup>4</sup>" in server.get("/katas/two_sum").text


def test_a_failure_marks_the_difference_the_line_and_the_prints(server):
    crash = triangle("print('so far', n)\nreturn n // 0")
    html = server.html("/katas/triangle/check", text=crash)
    assert 'data-line="4" data-mark="failure"' in html
    assert "so far" in html
    unsorted = method("sort(self, nums)", "pass")
    cases = [{"nums": "[1,3,2]"}]
    html = server.html("/katas/sort_in_place/run", text=unsorted, cases=cases).replace("<wbr>", "")
    assert "[1,<mark>2</mark>,<mark>3</mark>]" in html
    assert "[1,<mark>3</mark>,<mark>2</mark>]" in html


def test_a_pass_has_its_grade_and_is_in_the_history_of_the_terminal(server, tiny):
    server.panel("/katas/triangle/check", text=WRONG)
    panel = server.panel("/katas/triangle/check", text=RIGHT)
    assert "Graded solid, since " in panel
    assert "Its review is due in 2 days. Next N" in panel
    assert [row["verdict"] for row in history(tiny)] == ["wrong_answer", "accepted"]
    first = str(history(tiny)[0]["id"])
    assert "Wrong answer" in server.panel("/katas/triangle/attempts")
    diff = server.panel("/katas/triangle/attempt", id=first, text=RIGHT)
    assert "− return n * (n - 1) // 2" in diff
    assert "+ return n * (n + 1) // 2" in diff
    assert "1 solved" in server.page("/problems?status=solved")


def test_help_names_its_price_and_is_taken_only_once_accepted(server, tiny):
    assert "graded shaky at best" in server.panel("/katas/triangle/hints")
    assert "graded a lapse" in server.panel("/katas/triangle/editorial")
    assert "Graded solid" in server.panel("/katas/triangle/check", text=RIGHT)
    assert "Approaches" in server.panel("/katas/triangle/editorial")
    assert "1 The signals" in server.panel("/katas/has_repeat/hints", accepted="yes")
    assert "1 The signals" in server.panel("/katas/has_repeat/hints")
    assert "2 The brute force" not in server.panel("/katas/has_repeat/hints")
    assert "Graded shaky" in server.panel("/katas/has_repeat/check", text=reference("has_repeat"))


def test_why_a_trace_and_a_comparison(server):
    assert "Show the fix" in server.panel("/katas/triangle/why", text=WRONG)
    assert "Apply the fix" in server.panel("/katas/triangle/why", text=WRONG, fix="yes")
    traced = server.post("/katas/triangle/trace", text=WRONG, fields={"n": "3"})
    assert traced["page"].startswith("<!doctype html>")
    html = server.html("/katas/has_repeat/compare", text=reference("has_repeat"))
    assert "<polyline" in html


def test_a_broken_constraint_names_its_field(server):
    reply = server.post("/katas/triangle/cases/validate", fields={"n": "-5"})
    assert reply["field"] == "n"
    assert "-5" in reply["error"]


def test_the_plan_is_made_changed_and_ended(server, tiny):
    tomorrow = str(date.today() + timedelta(days=1))
    assert "error" in server.post("/plan", until="soon", minutes="30", list="starters")
    server.post("/plan", until="in 2 weeks", minutes="20", list="starters")
    assert "On track" in server.page("/")
    server.post("/plan/day", day=tomorrow, off="yes")
    assert "Day off" in server.page("/plan")
    days = json.loads(tiny("plan", "--json").stdout)["days"]
    assert [day["minutes"] for day in days if day["date"] == tomorrow] == [0]
    assert server.post("/next")["location"].startswith(f"/katas/{days[0]['new'][0]}")
    server.post("/plan/stop")
    assert "No plan yet" in server.page("/plan")


def test_a_strict_mock_keeps_to_its_rules_and_has_a_debrief(server):
    server.post("/mock", count="1", minutes="30", strict="yes")
    address = server.post("/next")["location"]
    source = reference(address.removeprefix("/katas/"))
    assert "Submit is your one full check" in server.page(address)
    assert 'class="level' not in server.get(address).text
    assert "strict mock" in server.post(f"{address}/why", text=source)["error"]
    assert "Only the examples were judged" in server.panel(f"{address}/check", text=source)
    assert "The mock interview has ended" in server.panel(f"{address}/submit", text=source)
    assert "100 of 100" in server.page("/mock")
    assert "1 of 1 passed" in server.page("/progress")


def test_a_pasted_problem_gets_its_reference_later(server):
    assert "As it was understood" in server.panel("/add/read", paste=paste())
    assert "Give it a right solution" in server.panel("/add", **draft_fields(paste()))
    assert "Correct New Peaks" in server.page("/add?kata=new_peaks")
    right = method("peaks(self, nums)", "return len(set(accumulate(nums, max)))")
    assert "now the reference" in server.post("/katas/new_peaks/change", reference=right)["message"]
    wrong = method("peaks(self, nums)", "return len(nums)")
    assert "make it the reference" in server.panel("/katas/new_peaks/check", text=wrong)


def test_what_people_write_stays_text(server, tiny):
    source = method("peaks(self, nums)", f"print({MARKUP!r})\nraise ValueError({MARKUP!r})")
    address = "/katas/new_peaks"
    server.html("/add", **draft_fields(paste(statement="Count them.")))
    problem = tiny.file("new_peaks").with_suffix(".toml")
    problem.write_text(problem.read_text("utf-8").replace("them.", f"{MARKUP} `{MARKUP}`"), "utf-8")
    server.post(f"{address}/save", kind="notes", text=MARKUP, bases=[])
    server.post(f"{address}/save", text=source, bases=[])
    shown = [
        server.get(address).text,
        server.get("/add?kata=new_peaks").text,
        server.get("/problems?search=%3Cimg%20src=x%3E").text,
        server.get("/katas/%3Cimg%20src=x%3E").text,
        server.html(f"{address}/check", text=source),
        server.html(f"{address}/check", text=method("peaks(self, nums)", "return len(nums)")),
        server.html(f"{address}/attempt", id="1", text=MARKUP),
        server.html(f"{address}/save", text=MARKUP, bases=[]),
    ]
    for html in shown:
        assert "&lt;img src=x" in html
        assert "<img src=x" not in html


@pytest.mark.parametrize("body", ["", "[", "[]", '"text"', "[" * 100_000], ids=len)
def test_a_malformed_request_is_refused(server, body):
    assert server.request("POST", "/katas/triangle/check", body).status == 400


def test_a_long_job_blocks_nothing_and_ends_when_its_page_hangs_up(server, tiny):
    source = has_repeat("import os, time\nopen('pid', 'w').write(str(os.getpid()))\ntime.sleep(99)")
    running = server.send("POST", "/katas/has_repeat/check", json.dumps({"text": source}))
    pid_file = tiny.folder / "pid"
    pid = int(wait_until(lambda: pid_file.exists() and pid_file.read_text()))
    assert "Accepted" in server.panel("/katas/triangle/check", text=RIGHT)
    running.close()
    wait_until(lambda: is_gone(pid))
    assert [row["kata"] for row in history(tiny)] == ["triangle"]
