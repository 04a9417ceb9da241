"""Plain recursion

Let builds(i, j) say whether s1[i:] and s2[j:] can build the rest of s3, which starts at
i + j. Its next letter must come from one of the two, so try each that offers it. This
finds a way if there is one. But taking from s1 then s2 ends where s2 then s1 does, and
a dead end is explored again for each order.

Time O(2ᵐ⁺ⁿ), for m letters in s1 and n in s2: up to two choices for each letter.
Space O(m + n): the call stack.
"""


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        def builds(i: int, j: int) -> bool:
            if i + j == len(s3):
                return True
            letter = s3[i + j]
            if i < len(s1) and s1[i] == letter and builds(i + 1, j):
                return True
            return j < len(s2) and s2[j] == letter and builds(i, j + 1)

        return len(s1) + len(s2) == len(s3) and builds(0, 0)
