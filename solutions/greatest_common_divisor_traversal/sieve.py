"""Union-find with a sieve

Trial division spends most of its time on divisors that fail. A sieve finds one prime
factor of every number up to the largest, all at once: each prime writes itself at its
multiples, from its square on. A number that nothing writes at is prime. Factoring is
then a look-up and a division for each prime.

Time O(m log log m + n log m), for n values of at most m: the sieve, and then up to log
m divisions for each value.
Space O(n + m): the parents and the sieve.
"""

from math import isqrt


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        largest = max(nums)
        factor = list(range(largest + 1))
        for prime in range(2, isqrt(largest) + 1):
            if factor[prime] == prime:
                for multiple in range(prime * prime, largest + 1, prime):
                    factor[multiple] = prime
        parent = list(range(len(nums)))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        first_with: dict[int, int] = {}
        for index, value in enumerate(nums):
            while value > 1:
                first = first_with.setdefault(factor[value], index)
                parent[find(index)] = find(first)
                value //= factor[value]
        return len({find(index) for index in range(len(nums))}) == 1
