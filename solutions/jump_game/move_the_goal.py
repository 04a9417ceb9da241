"""Greedy, backward from the goal

Work back from the end. goal is the leftmost index known to lead to the last one, and at
first it is the last index itself. If an index can jump as far as goal, it leads to the
end too, and becomes the new goal.

There is no need to remember the other good indices. They lie beyond goal, and a jump
may be cut short, so whatever can reach one of them can reach goal as well. The answer
is True if goal gets back to index 0.

Time O(n), for n items: one pass, with constant work for each.
Space O(1): it keeps one index.
"""


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        goal = len(nums) - 1
        for index in reversed(range(goal)):
            if index + nums[index] >= goal:
                goal = index
        return goal == 0
