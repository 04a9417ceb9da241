"""Your answers match code that returns only the last product. What happens to the earlier
ones?
"""


class SparseVector:
    def __init__(self, nums: list[int]) -> None:
        self.pairs = [(at, value) for at, value in enumerate(nums) if value]

    def dotProduct(self, vec: "SparseVector") -> int:
        total = i = j = 0
        while i < len(self.pairs) and j < len(vec.pairs):
            (here, a), (there, b) = self.pairs[i], vec.pairs[j]
            if here == there:
                total = a * b
            if here <= there:
                i += 1
            if there <= here:
                j += 1
        return total
