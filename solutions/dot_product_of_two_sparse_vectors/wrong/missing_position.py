"""Your answers match code that expects the second list to have every position that the first
has. What if it had a 0 there?
"""


class SparseVector:
    def __init__(self, nums: list[int]) -> None:
        self.values = {at: value for at, value in enumerate(nums) if value}

    def dotProduct(self, vec: "SparseVector") -> int:
        return sum(value * vec.values[at] for at, value in self.values.items())
