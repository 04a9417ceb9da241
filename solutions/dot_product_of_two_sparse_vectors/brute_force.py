"""Keep the whole list

Store the list as it is, and follow the definition: multiply the two items at each
position, and add up. It is right for any lists, but it stores every zero, and multiplies
by each of them at every call.

Time O(n) for a product, for lists of length n: every position is visited.
Space O(n): the whole list is kept.
"""


class SparseVector:
    def __init__(self, nums: list[int]) -> None:
        self.nums = nums

    def dotProduct(self, vec: "SparseVector") -> int:
        return sum(a * b for a, b in zip(self.nums, vec.nums))
