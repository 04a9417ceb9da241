"""Your answers match code that lets a star close a bracket that opens after it. Can
"*(" be balanced?
"""


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0
        for mark in s:
            fewest += 1 if mark == "(" else -1
            most += -1 if mark == ")" else 1
            if most < 0:
                return False
        return fewest <= 0
