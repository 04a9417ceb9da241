"""Hash set

Try 0, then 1, then 2, until a number is not among the items. Searching the list for
each would cost O(n) every time, so first put the items in a set, present, which
answers in O(1). The loop stops at n at the latest, because n items cannot cover n +
1 numbers. This would work just as well if several numbers were missing and you
wanted the smallest.

Time O(n), for n items: one pass to build the set, and up to n + 1 look-ups.
Space O(n): the set holds every item.
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        present = set(nums)
        candidate = 0
        while candidate in present:
            candidate += 1
        return candidate
