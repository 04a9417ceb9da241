from pathlib import Path

from tests.support import learner_source

README = (Path(__file__).parents[1] / "README.md").read_text("utf-8")


def test_the_screens_without_timings_are_what_the_product_prints(kata):
    kata.write(learner_source("no_undo"))
    for command in ("check n_queens_ii", "trace"):
        assert f"$ kata {command}\n{kata(*command.split()).stdout}```" in README
