"""From each power of two, the numbers start over with one more 1 in front.

So the list of counts doubles by repeating itself, one higher.

Time O(n), space O(n).
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0]
        while len(ones) <= n:
            ones += [count + 1 for count in ones]
        return ones[: n + 1]
