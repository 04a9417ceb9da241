"""Your answers match code that treats equal values as connected, whatever they are.
What is the greatest common divisor of 1 and 1?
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
        nums = list(set(nums))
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
