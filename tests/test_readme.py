from tests.cli.test_why import why
from tests.support import ROOT, learner_source

README = (ROOT / "README.md").read_text("utf-8")


def test_the_screen_of_a_failure_is_what_the_product_prints(kata):
    kata.write(learner_source("no_undo"))
    assert f"$ kata check n_queens_ii\n{kata('check', 'n_queens_ii').stdout}```" in README


def test_the_first_clue_of_why_is_what_the_product_prints(kata):
    kata.write(learner_source("exact_coin_left_out", "coin_change"), "coin_change")
    heading, clue, *_, steps = why(kata).stdout.split("\n\n")
    assert f"$ kata why coin_change\n{heading}\n\n{clue}\n\n…\n{steps}```" in README
