"""Union-find on prime factors

Two values have a common divisor above 1 exactly when they share a prime factor. All the
indices with one prime can jump to each other, so it is enough to put each in a group
with the first that had it. That is a few merges for each value, in place of n tests.
The answer is whether all end in one group.

The groups of indices are kept as a union-find. Each one points to a parent in its
group, at first itself. find follows the parents to the root, which names the group. To
merge two groups, point one root at the other.

To factor a value, divide out 2, 3 and so on, while the divisor's square is at most what
is left. What then remains is 1 or a prime, since two larger factors would multiply to
more than it.

    10 = 2 × 5     first with 2 and with 5
    21 = 3 × 7     first with 3 and with 7
    35 = 5 × 7     merges with 10, and with 21

Time O(n·√m), for n values of at most m: the trial divisions.
Space O(n): the parents, and an index for each prime met.
"""

from collections.abc import Iterator


def prime_factors(value: int) -> Iterator[int]:
    divisor = 2
    while divisor * divisor <= value:
        if value % divisor == 0:
            yield divisor
            while value % divisor == 0:
                value //= divisor
        divisor += 1
    if value > 1:
        yield value


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        parent = list(range(len(nums)))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        first_with: dict[int, int] = {}
        for index, value in enumerate(nums):
            for prime in prime_factors(value):
                first = first_with.setdefault(prime, index)
                parent[find(index)] = find(first)
        return len({find(index) for index in range(len(nums))}) == 1
