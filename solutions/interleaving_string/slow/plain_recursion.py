"""It runs into the same dead end once for every order of taking the letters before it."""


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
