"""Your answers match code that leaves tied words in the order in which they first came.
How does the statement order them?
"""

from collections import Counter


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        return [word for word, _ in Counter(words).most_common(k)]
