"""A dictionary by position

Keep only the items that are not zero, each under its position. A position adds to the
result only if both dictionaries have it. So it is enough to go through the smaller one,
and look each of its positions up in the other.

Time O(k) for a product, for k items that are not 0 in the sparser list: a lookup for each.
Space O(k) for each list, with its own k: the zeros are not stored.
"""


class SparseVector:
    def __init__(self, nums: list[int]) -> None:
        self.values = {at: value for at, value in enumerate(nums) if value}

    def dotProduct(self, vec: "SparseVector") -> int:
        fewer, more = sorted((self.values, vec.values), key=len)
        return sum(value * more.get(at, 0) for at, value in fewer.items())
