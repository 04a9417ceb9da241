"""Your answers match code that writes each ranked letter once. What if s has several
copies of it?
"""


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        ranked = [letter for letter in order if letter in s]
        free = [letter for letter in s if letter not in order]
        return "".join(ranked + free)
