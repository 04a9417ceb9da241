"""`import` of a folder, of solved problems and of a list."""

import json
import signal

import pytest

from tests.cli.stored import history, listed
from tests.support import learner_source, method, prose, queens, reference, wait_until

STATEMENT = """<h2><a href="https://leetcode.com/problems/double-it">9001. Double It</a></h2>
<h3>Easy</h3><hr><p>Return twice <code>n</code>.</p>
<p><strong class="example">Example 1:</strong></p>
<pre><strong>Input:</strong> n = 2
<strong>Output:</strong> 4
</pre>
<p><strong>Constraints:</strong></p>
<ul><li><code>0 &lt;= n &lt;= 100</code></li></ul>
"""
COMPANY = "Title,Frequency\nTwo Sum,20\nNo Such Problem,50\nLRU Cache,90\nCandy,70\n"


def make(kata, sources):
    for path, text in sources.items():
        (kata.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (kata.folder / path).write_text(text, "utf-8")


def imported(kata):
    return json.loads(kata("import", "old", "--json").stdout)["problems"]


def test_a_folder_is_kept_judged_and_reported_once(kata):
    kata.write("# mine", "coin_change")
    make(
        kata,
        {
            "old/coin-change/submission-1.py": reference("coin_change"),
            "old/coin-change/submission-2.py": learner_source("largest_coin_first", "coin_change"),
            "old/0052-n-queens-ii/2024-05-06 10.00.00 - Accepted.py": reference("n_queens_ii"),
            "old/0135-candy/0135-candy.java": "class Solution { int candy(int[] r) { return 0; } }",
            "old/70.climbing-stairs.py": "class Solution:\n    def climbStairs(self, n):\n",
            "old/9001-double-it/solution.py": method("double(self, n: int) -> int", "return 2 * n"),
            "old/9001-double-it/README.md": STATEMENT,
        },
    )
    rows = imported(kata)
    assert {row["source"]: (row["kata"], row["submissions"], row["verdict"]) for row in rows} == {
        "70.climbing-stairs.py": ("climbing_stairs", 1, "not_started"),
        "0052-n-queens-ii": ("n_queens_ii", 1, "accepted"),
        "0135-candy": ("candy", 1, None),
        "9001-double-it": (None, 1, None),
        "coin-change": ("coin_change", 2, "wrong_answer"),
    }
    assert rows[1]["date"] == "2024-05-06"
    statuses = [
        listed(kata, name)["status"] for name in ("n_queens_ii", "candy", "climbing_stairs")
    ]
    assert statuses == ["solved", "solved", "new"]
    assert listed(kata, "coin_change")["status"] == "started"
    assert json.loads(kata("list", "--due", "--json").stdout) == []
    assert kata.file("coin_change").read_text() == "# mine"

    screen = kata("import", "old").stdout
    assert "coin_change coin-change/submission-2.py Wrong answer on coins = " in prose(screen)
    assert [attempt["is_imported"] for attempt in history(kata, "--all")] == [True] * 4
    (command,) = (row.split() for row in screen.splitlines() if "kata add" in row)
    assert kata(*command[1:]).returncode == 0
    assert imported(kata)[3]["kata"] == "double_it"


def test_imported_code_has_no_effects(kata):
    make(kata, {"old/n_queens_ii.py": queens('open("trace.txt", "w").write("x")\nreturn 1')})
    assert imported(kata)[0]["verdict"] == "wrong_answer"
    assert not list(kata.folder.rglob("trace.txt"))


def test_an_imported_solution_is_no_review_when_it_is_checked_again(kata):
    make(kata, {"old/n_queens_ii.py": reference("n_queens_ii")})
    imported(kata)
    kata.write(reference("n_queens_ii"))
    assert "your old solution" in kata("check", "n_queens_ii").stdout


def test_ctrl_c_keeps_what_is_done_and_a_second_run_goes_on(kata, interruptible):
    endless = method("climbStairs(self, n)", "while True: pass")
    make(
        kata,
        {"old/a/n_queens_ii.py": reference("n_queens_ii"), "old/b/climbing_stairs.py": endless},
    )
    with kata.start("import", "old") as process:
        wait_until(lambda: any(attempt["verdict"] for attempt in history(kata, "--all")))
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    assert {attempt["verdict"] for attempt in history(kata, "--all")} == {"accepted", None}
    assert [row["verdict"] for row in imported(kata)] == ["accepted", "time_limit"]
    assert len(history(kata, "--all")) == 2


def test_a_sheet_marks_what_is_solved_and_names_the_rest(kata):
    make(kata, {"sheet.csv": "Problem,Done\nTwo Sum,yes\nCandy,no\nNo Such Problem,yes\n"})
    screen = prose(kata("import", "sheet.csv", "--solved").stdout)
    assert "Marked 1 kata as solved" in screen
    assert "line 3 Candy (no)" in screen
    assert "line 4 No Such Problem" in screen
    assert listed(kata, "two_sum")["solved_elsewhere"]
    assert listed(kata, "candy")["status"] == "new"
    assert "Column 2, 'Done', said which are solved." in screen
    assert "off 1 kata" in kata("import", "sheet.csv", "--unsolved").stdout
    assert listed(kata, "two_sum")["status"] == "new"


def test_a_list_keeps_its_frequencies_and_works_wherever_a_list_does(kata):
    def names(*words):
        return [row["kata"] for row in json.loads(kata("list", "--json", *words).stdout)]

    make(kata, {"company.csv": COMPANY})
    assert "line 3 No Such Problem" in prose(
        kata("import", "company.csv", "--list", "My Co").stdout
    )
    assert names("--list", "my") == ["lru_cache", "candy", "two_sum"]
    assert json.loads(kata("next", "--list", "my_co", "--json").stdout)["kata"] == "lru_cache"
    plan = json.loads(kata("plan", "--until", "in 4 days", "--list", "my_co", "--json").stdout)
    assert plan["days"][0]["new"][0] == "lru_cache"
    assert plan["left_out"] == []
    both = json.loads(kata("plan", "--list", "my_co", "--list", "blind75", "--json").stdout)
    assert both["lists"] == ["my_co", "blind75"]

    path = kata.folder / "katas" / "my_co.list"
    path.write_text(path.read_text() + "# by hand\n322\n")
    assert names("--list", "my_co")[-1] == "coin_change"
    assert "The catalogue lacks 1 more" in prose(kata("plan").stdout)
    kata("import", "company.csv", "--list", "my_co")
    (earlier,) = path.parent.glob("my_co.list.earlier-*")
    assert "# by hand" in earlier.read_text()
    path.unlink()
    assert "my_co counts as empty" in kata("plan", "--minutes", 30).stderr


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["company.csv"], "--solved if you have solved them, or --list NAME"),
        (["company.csv", "--solved", "--list", "a"], "not both"),
        (["company.csv", "--list", "Blind 75"], "Give yours another name"),
        (["nothing.csv", "--solved"], "None of its rows is a kata"),
        (["book.xlsx", "--solved"], "Save its sheet as CSV"),
        (["katas"], "holds no solution"),
        (["~no_such_user"], "There is no folder or file"),
    ],
)
def test_what_cannot_be_imported_changes_nothing(kata, words, reason):
    make(kata, {"company.csv": COMPANY, "nothing.csv": "a,b\nc,d\n", "book.xlsx": ""})
    done = kata("import", *words)
    assert done.returncode == 2
    assert reason in prose(done.stderr)
    assert not (kata.folder / ".kata").exists()
    assert not list((kata.folder / "katas").iterdir())


def test_code_as_people_keep_it_is_judged(kata):
    function = (
        "def stairs(n):\n    a = b = 1\n"
        "    for _ in range(n):\n        a, b = b, a + b\n    return a\n"
    )
    make(
        kata,
        {
            "old/52. N-Queens II.py": "# padding\n" * 10_000
            + reference("n_queens_ii")
            + "n = input()",
            "old/70_climbing_stairs.py": function,
            "old/counting_bits.py": method("countBits(self, n)", "return list(xrange(n))"),
        },
    )
    assert [row["verdict"] for row in imported(kata)] == ["accepted", "accepted", "runtime_error"]
    screen = prose(kata("import", "old").stdout)
    assert "It looks like Python 2, which we cannot run. It counts as solved." in screen
    assert "These fail here" not in screen


def test_only_what_python_2_explains_is_excused(kata):
    def old_style(signature, body):
        return method(signature, body).replace("Solution:", "Solution(object):")

    halving = "low = 0\nwhile n:\n    low, n = low + n % 2, n / 2\nreturn low"
    make(
        kata,
        {
            "old/number_of_1_bits.py": old_style("hammingWeight(self, n)", halving),
            "old/n_queens_ii.py": old_style(
                "totalNQueens(self, n)", "return int(n / 2)  # xrange("
            ),
            "old/70_climbing_stairs.py": "def climb(n):\n    return 0\n",
            "old/house_robber.py": method("rob(self, nums)", "return last()")
            + "\nn = input()\ndef last():\n    return -1\n",
        },
    )
    rows = {row["kata"]: row for row in imported(kata)}
    assert [name for name in rows if listed(kata, name)["solved_elsewhere"]] == ["number_of_1_bits"]
    assert rows["number_of_1_bits"]["notes"][-1] == "python_2"
    assert rows["house_robber"]["verdict"] == "wrong_answer"


def test_a_mock_takes_no_import_and_stats_does_not_place_its_kata(kata):
    make(kata, {"old/n_queens_ii.py": reference("n_queens_ii"), "katas/two.list": "322\n"})
    make(kata, {"katas/both.list": "322\n70\n", "solved.txt": "70"})
    kata("import", "solved.txt", "--solved")
    kata("plan", "--until", "in 2 weeks", "--list", "both")
    assert "Solve Coin Change" in prose(kata("stats").stdout)
    kata("export", "all.zip")
    kata("export", "all.json")
    kata("mock", "--list", "two")
    assert "Coin Change" not in prose(kata("stats").stdout)
    for path in ("old", "all.zip", "all.json"):
        assert "A mock interview is running" in kata("import", path).stderr
