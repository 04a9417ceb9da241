"""Your answers match code that looks for s1 and for s2 inside s3, each on its own.
Could both searches claim the same letter of s3?
"""


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        def inside(part: str) -> bool:
            rest = iter(s3)
            return all(letter in rest for letter in part)

        return sorted(s1 + s2) == sorted(s3) and inside(s1) and inside(s2)
