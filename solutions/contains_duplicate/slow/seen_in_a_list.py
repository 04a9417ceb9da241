"""`in` on a list compares with every item, so n different values cost O(n²)."""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: list[int] = []
        for value in nums:
            if value in seen:
                return True
            seen.append(value)
        return False
