"""List every subset

Start with just the empty subset. Each item doubles the list, since every subset so far
can go without it or with it. Then work out each subset's XOR total from scratch, and
add them all up.

Time O(n · 2ⁿ), for n items: 2ⁿ subsets, each copied and read.
Space O(n · 2ⁿ): they are all kept.
"""


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        subsets: list[list[int]] = [[]]
        for num in nums:
            subsets += [[*subset, num] for subset in subsets]
        answer = 0
        for subset in subsets:
            total = 0
            for num in subset:
                total ^= num
            answer += total
        return answer
