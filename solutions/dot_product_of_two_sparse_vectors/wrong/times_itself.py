"""Your answers match code that multiplies the first list by itself. Where do you read from
vec?
"""


class SparseVector:
    def __init__(self, nums: list[int]) -> None:
        self.nums = nums

    def dotProduct(self, vec: "SparseVector") -> int:
        return sum(a * b for a, b in zip(self.nums, self.nums))
