"""Your answers match code that counts only how many strides of each length
there are. Are 1+2 and 2+1 the same climb?
"""


class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [1] + [0] * n
        for stride in (1, 2):
            for step in range(stride, n + 1):
                ways[step] += ways[step - stride]
        return ways[n]
