"""Your answers match code that moves on in both lists, even when their positions differ. Could
the pair that is further ahead still find its partner?
"""


class SparseVector:
    def __init__(self, nums: list[int]) -> None:
        self.pairs = [(at, value) for at, value in enumerate(nums) if value]

    def dotProduct(self, vec: "SparseVector") -> int:
        total = i = j = 0
        while i < len(self.pairs) and j < len(vec.pairs):
            (here, a), (there, b) = self.pairs[i], vec.pairs[j]
            if here == there:
                total += a * b
            i += 1
            j += 1
        return total
