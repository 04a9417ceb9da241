"""Your answers match code that checks only that each value has some other to jump to.
Can you get from 4 to 9 in [4, 9, 14, 27]?
"""

from collections import Counter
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
        uses = Counter(prime for value in nums for prime in prime_factors(value))
        return len(nums) == 1 or all(
            any(uses[p] > 1 for p in prime_factors(value)) for value in nums
        )
