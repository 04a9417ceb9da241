"""Your answers match code that slips "()" into every gap of each shorter answer,
and keeps all the results. Can two different gaps give the same string?
"""


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        texts = [""]
        for _ in range(n):
            texts = [
                text[:gap] + "()" + text[gap:]
                for text in set(texts)
                for gap in range(len(text) + 1)
            ]
        return texts
