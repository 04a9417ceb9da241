"""Your answers match code that pairs each letter of text1 with the next equal
letter of text2. What might that jump pass over?
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        length = start = 0
        for letter in text1:
            if (place := text2.find(letter, start)) != -1:
                length, start = length + 1, place + 1
        return length
