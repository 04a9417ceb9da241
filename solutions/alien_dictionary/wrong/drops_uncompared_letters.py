"""Your answers match code that knows only the letters at which two words first differ.
Which letters must the answer hold, and where do you collect them?
"""

from collections import Counter, defaultdict
from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        after = defaultdict(list)
        waits_for: Counter[str] = Counter()
        for first, second in pairwise(words):
            for earlier, later in zip(first, second):
                if earlier != later:
                    after[earlier].append(later)
                    waits_for[later] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""
        order = [letter for letter in after if not waits_for[letter]]
        for letter in order:
            for later in after[letter]:
                waits_for[later] -= 1
                if not waits_for[later]:
                    order.append(later)
        return "" if waits_for.total() else "".join(order)
