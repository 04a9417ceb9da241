"""Two pointers on sorted pairs

Keep a pair of position and value for each item that is not zero. The pairs come in order
of position, so two lists of them can be walked side by side. The pointer at the smaller
position moves on, since the other list has nothing there.

Time O(k + m) for a product, for k and m items that are not 0: each pair is passed once.
Space O(k): a pair for each of them.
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
            if here <= there:
                i += 1
            if there <= here:
                j += 1
        return total
