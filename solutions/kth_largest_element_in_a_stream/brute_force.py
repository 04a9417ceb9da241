"""Sort at every add

Keep all the numbers in a list. After each add, sort it, and read the k-th item from the
end. This follows the definition exactly. But it keeps numbers that can never matter
again, and orders all of them to learn about one place.

Time O(n log n) to add, for n numbers so far: each add sorts them all.
Space O(n): every number is kept.
"""


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.nums = list(nums)

    def add(self, val: int) -> int:
        self.nums.append(val)
        return sorted(self.nums)[-self.k]
