"""Every add makes k passes over all the numbers."""


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.nums = list(nums)

    def add(self, val: int) -> int:
        self.nums.append(val)
        rest = list(self.nums)
        for _ in range(self.k - 1):
            rest.remove(max(rest))
        return max(rest)
