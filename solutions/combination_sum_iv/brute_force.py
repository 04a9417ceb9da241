"""Plain recursion

Let ways(rest) count the sequences that add up to rest. Any item that fits can come
first, so add up the counts for what each leaves. Every call offers all the items again,
which is what makes different orders count. Each sequence adds just 1, so this is at
least as slow as the answer is large.

Time O(n · 2ᵗ), for a target t and n items: there are up to 2ᵗ calls, and each tries
every item.
Space O(t): the call stack.
"""


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        def ways(rest: int) -> int:
            if rest == 0:
                return 1
            return sum(ways(rest - value) for value in nums if value <= rest)

        return ways(target)
