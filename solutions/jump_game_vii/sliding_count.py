"""Table with a sliding window

Look backward instead. A "0" is reached if any index from maxJump to minJump places
before it is reached. That window moves by one place at each step, so do not search it:
keep sources, a count of the reached indices in it. One index enters and one leaves each
time.

Time O(n), for n characters: constant work for each.
Space O(n): the flags.
"""


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True] + [False] * (len(s) - 1)
        sources = 0
        for index in range(1, len(s)):
            if index >= minJump and reached[index - minJump]:
                sources += 1
            if index > maxJump and reached[index - maxJump - 1]:
                sources -= 1
            reached[index] = sources > 0 and s[index] == "0"
        return reached[-1]
