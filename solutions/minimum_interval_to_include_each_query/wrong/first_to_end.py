"""Your answers match code that answers with the open interval that ends first. Of [1,
5] and [4, 6], which is the smaller?
"""


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        answers = []
        for query in queries:
            holding = [(b, b - a + 1) for a, b in intervals if a <= query <= b]
            answers.append(min(holding)[1] if holding else -1)
        return answers
