"""Union-find with a sieve

Two indices are linked if their values share a prime factor. So put each index in a
group with the first that had each of its primes. The answer is whether all end in one
group. The groups of indices are kept as a union-find. Each one points to a parent in
its group, at first itself. find follows the parents to the root, which names the group.
To merge two groups, point one root at the other.

Factoring by trying divisors spends most of its time on those that fail. A sieve finds
one prime factor of every number up to the largest, all at once. factor[v] starts as v.
Each prime writes itself at its multiples, from its square on, since smaller ones have a
smaller prime. A number that nothing writes at is prime. To factor a value, keep
dividing it by its entry until it is 1.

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
