"""Your answers match code that drops the zeros, and with them the positions. Which items of
the two lists belong together?
"""


class SparseVector:
    def __init__(self, nums: list[int]) -> None:
        self.nums = [value for value in nums if value]

    def dotProduct(self, vec: "SparseVector") -> int:
        return sum(a * b for a, b in zip(self.nums, vec.nums))
