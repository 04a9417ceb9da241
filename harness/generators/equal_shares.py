"""Lists of numbers that can, or just cannot, be shared into groups with equal sums."""

from itertools import pairwise

from harness.shapes.dice import Dice


def in_equal_shares(dice: Dice, count: int, groups: int, share: int) -> list[int]:
    """Each group's share is cut at random positions, into `count` pieces in all."""
    pieces = []
    for group in range(groups):
        cuts = dice.distinct((count + group) // groups - 1, 1, share - 1)
        pieces += [end - start for start, end in pairwise([0, *sorted(cuts), share])]
    return dice.shuffled(pieces)


def nearly_even(dice: Dice, count: int, groups: int) -> list[int]:
    """Equal shares, often with a little moved from one item to another, or added to one."""
    pieces = in_equal_shares(dice, count, groups, count + dice.choice((0, 2, 5, 12, 30)))
    flaw = dice.random()
    if flaw < 0.45 and pieces[0] > 1:
        pieces[0] -= 1
        pieces[-1] += 1
    elif flaw > 0.85:
        pieces[0] += dice.choice((1, groups))
    return pieces


def one_large_too_many(dice: Dice, count: int, groups: int) -> list[int]:
    """Returns small items that fit in many ways, and then more items over half a share than groups.

    The total divides evenly and no item is over a share, so no quick test settles it. The
    small items make few different sums, so a search that caches the sums gets through.
    """
    small = dice.shuffled([1 + index // 4 for index in range(count - groups - 1)])
    min_large = 1 + sum(small) // (groups - 1) + 10 * groups
    large = [min_large + step for step in range(groups + 1)]
    large[-1] += -sum(small + large) % groups
    return (small + large)[:count]
