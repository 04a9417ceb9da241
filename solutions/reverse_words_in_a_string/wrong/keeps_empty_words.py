"""Your answers match code that cuts the text at every single space. What lies between
two spaces that are side by side?
"""


class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.strip().split(" ")))
