"""It searches each part for its lowest item, though a part may be only one item shorter."""


class Solution:
    def minNumberOperations(self, target: list[int]) -> int:
        moves, parts = 0, [(0, len(target), 0)]
        while parts:
            start, end, built = parts.pop()
            if start < end:
                lowest = min(range(start, end), key=lambda index: target[index])
                moves += target[lowest] - built
                parts += [(start, lowest, target[lowest]), (lowest + 1, end, target[lowest])]
        return moves
