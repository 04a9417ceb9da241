from harness.problem import suite
from tests.support import load


def test_cases_are_the_same_until_the_seed_changes():
    def texts(seed):
        return [case.text for case in suite.small_cases(load("has_repeat"), seed)]

    assert texts(0) == texts(0) != texts(1)
    assert len(texts(0)) > 35
    assert texts(0) == sorted(texts(0), key=len)


def test_few_inputs_are_all_tried():
    assert [case.args for case in suite.small_cases(load("triangle"))] == [
        (n,) for n in range(1, 10)
    ]


def test_random_cases_keep_the_rules():
    kata = load("pair_sum")
    assert {kata.validation_error(case.args) for case in suite.small_cases(kata)} == {None}
