"""Two pointers

Put left and right at the two ends. If their sum is too small, the left item falls short
even with the largest partner there is, so it is not in the answer. If the sum is too
large, the right item overshoots even with the smallest. Each step drops an item that
cannot be in the pair, so the pointers end on the pair. The order does the work of a
hash map.

    1  4  6  9  13    target 13
    L            R    14: drop 13
    L        R        10: drop 1
       L     R        13: positions 2 and 4

Time O(n), for n items: each step drops one.
Space O(1): two indices.
"""


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total == target:
                return [left + 1, right + 1]
            if total < target:
                left += 1
            else:
                right -= 1
        return []
