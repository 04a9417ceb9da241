"""Your answers match code that gives up when two pairs of words state the same fact.
How often is that fact counted, and how often is it crossed off?
"""

from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        waits_for = dict.fromkeys("".join(words), 0)
        after: dict[str, set[str]] = {letter: set() for letter in waits_for}
        for first, second in pairwise(words):
            for earlier, later in zip(first, second):
                if earlier != later:
                    after[earlier].add(later)
                    waits_for[later] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""
        free = [letter for letter in after if waits_for[letter] == 0]
        order = ""
        while free:
            order += free.pop()
            for later in after[order[-1]]:
                waits_for[later] -= 1
                if waits_for[later] == 0:
                    free.append(later)
        return order if len(order) == len(after) else ""
