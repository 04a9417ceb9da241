"""Close the layers with a stack

See the moves as level layers, and count each where it ends. The stack holds the heights
at which the open layers change, lowest first. A lower item ends all the layers above
it. So pop each higher level, and count the layers between it and whichever is higher:
the level beneath, or the new item. A last item of 0 ends them all.

Time O(n), for n items: each is pushed once and popped at most once.
Space O(n): a list that rises stays on the stack.
"""


class Solution:
    def minNumberOperations(self, target: list[int]) -> int:
        moves, levels = 0, [0]
        for height in [*target, 0]:
            while levels[-1] > height:
                top = levels.pop()
                moves += top - max(levels[-1], height)
            levels.append(height)
        return moves
