"""Your answers match code that takes a fact from every position where two words differ.
In English, "az" comes before "by". What does that say about z and y?
"""

from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        before: dict[str, set[str]] = {letter: set() for letter in "".join(words)}
        for first, second in pairwise(words):
            if first != second and first.startswith(second):
                return ""
            for earlier, later in zip(first, second):
                if earlier != later:
                    before[later].add(earlier)
        order: list[str] = []
        while len(order) < len(before):
            free = [c for c in before if c not in order and before[c] <= set(order)]
            if not free:
                return ""
            order += free
        return "".join(order)
