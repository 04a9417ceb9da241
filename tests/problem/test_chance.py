"""The bound on false alarms, held against exact binomial sums and the budgets of a check."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from harness.judge import check, limits, shrink
from harness.judge.search import probes, small_inputs
from harness.problem import AnyOf, EquallyLikely, Shuffled, Weighted
from harness.problem.chance import bound
from harness.problem.chance.bound import Count
from harness.problem.chance.samples import shares
from harness.problem.chance.tallies import bias_in
from harness.problem.definition import Problem
from harness.shapes import Dice


def binomial(seen, trials, chance):
    ways = math.lgamma(trials + 1) - math.lgamma(seen + 1) - math.lgamma(trials - seen + 1)
    return math.exp(ways + seen * math.log(chance) + (trials - seen) * math.log1p(-chance))


def chance_of_an_alarm(trials, chance, counts):
    alarms = (n for n in range(trials + 1) if Count(n, trials, chance).is_beyond_luck(counts))
    return sum(binomial(seen, trials, chance) for seen in alarms)


@pytest.mark.parametrize("trials", [1, 40, 200, 9000])
@pytest.mark.parametrize("chance", [1e-9, 1e-5, 1 / 120, 1 / 6, 1 / 2, 1 - 1e-5])
def test_each_count_keeps_to_its_share_of_the_risk(trials, chance):
    assert chance_of_an_alarm(trials, chance, 12) <= bound.RISK_OF_A_RUN / 12


def test_the_bound_gives_little_away():
    assert chance_of_an_alarm(9000, 1 / 6, 12) > bound.RISK_OF_A_RUN / 12 / 100


@pytest.mark.parametrize("occurrences", [45, 100, 200, 300])
def test_it_holds_for_two_samples(occurrences):
    draws = 300

    def is_an_alarm(yours):
        theirs = occurrences - yours
        tallies = (Counter(hit=hits, miss=draws - hits) for hits in (yours, theirs))
        return shares(*tallies)["hit"].is_beyond_luck(2)

    splits = range(max(0, occurrences - draws), min(occurrences, draws) + 1)
    ways = sum(
        math.comb(draws, yours) * math.comb(draws, occurrences - yours)
        for yours in filter(is_an_alarm, splits)
    )
    assert 0 < Fraction(ways, math.comb(2 * draws, occurrences)) <= bound.RISK_OF_A_RUN / 2


def test_a_check_cannot_make_more_runs_than_the_risk_is_shared_between():
    """Only a real run draws. The search's batches do not, so only its suspects count."""
    cases = 10 * Problem.random_cases
    suspects = 2 * small_inputs.MAX_FALSE_ALARMS + probes.MAX_FALSE_ALARMS
    batches = small_inputs.MAX_LOST_BATCHES * small_inputs.TRIES_PER_BATCH
    shrinking = (shrink.MAX_STEPS + shrink.USUAL_STEPS) // limits.STEPS_PER_RUN + 2 * shrink.BATCH
    runs = cases + suspects + batches + check.RANDOM_RUNS_ALONE + shrinking
    assert runs < bound.MAX_RUNS / 2
    assert bound.MAX_RUNS * bound.RISK_OF_A_RUN <= 1e-6


@pytest.mark.parametrize(
    ("odds", "answers", "weights"),
    [
        (EquallyLikely({7, 8, 9}), [7, 8, 9], [1, 1, 1]),
        (Weighted({0: 1, 1: 3}), [0, 1], [1, 3]),
        (Shuffled([5, 6]), [(5, 6), (6, 5)], [1, 1]),
    ],
)
def test_every_count_is_binomial_as_the_bound_needs(odds, answers, weights):
    """It goes through every sequence of five fair draws."""
    spread, counts = Counter(), {}
    for picks in product(range(len(answers)), repeat=5):
        likelihood = math.prod(weights[pick] / sum(weights) for pick in picks)
        drawn = [answers[pick] for pick in picks]
        for tally in odds.tallies([drawn]):
            for key, count in tally.counts.items():
                spread[tally.heading, key, count.seen] += likelihood
                counts[tally.heading, key, count.seen] = count
    for key, count in counts.items():
        assert spread[key] == pytest.approx(binomial(*count))


def test_a_long_shuffle_is_counted_by_position():
    dice, items = Dice(1), list(range(8))
    fair = [tuple(dice.shuffled(items)) for _ in range(1000)]
    last_stays = [(*dice.shuffled(items[:-1]), 7) for _ in range(1000)]
    assert bias_in(list(Shuffled(items).tallies([fair])), "") is None
    message = bias_in(list(Shuffled(items).tallies([last_stays])), "").message
    assert "7 at index 7: 1,000 against 125" in message


@pytest.mark.parametrize(
    ("answers", "words"),
    [(["a"], '"a"'), ({3, 1, 2}, "1, 2 or 3"), (range(9), "one of 0, 1, 2, … 8")],
)
def test_the_words_for_a_choice(answers, words):
    assert AnyOf(answers).words() == words
