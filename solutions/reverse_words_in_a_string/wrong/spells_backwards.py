"""Your answers match code that reverses the letters along with the words. How should
each word be spelt in the answer?
"""


class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(s[::-1].split())
