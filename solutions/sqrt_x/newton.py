"""Newton's method

Halving uses only the direction of an error. This also uses its size. If root is too
large, then x / root is too small, and their mean is a better guess. That mean is never
below the true root, so rounding it down never passes the answer. The guesses fall until
the first one whose square fits, which is therefore the largest that does.

    x = 34:   34 -> 17 -> 9 -> 6 -> 5

Time O(log x), for the number x: the guess about halves while it is far off, and then
its right digits double at each step.
Space O(1): it keeps one number.
"""


class Solution:
    def mySqrt(self, x: int) -> int:
        root = x
        while root * root > x:
            root = (root + x // root) // 2
        return root
