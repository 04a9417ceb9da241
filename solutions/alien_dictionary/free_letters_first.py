"""Place the letters that wait for no other, which frees the ones after them.

Letters that wait for each other in a circle are never placed.

Time O(n w), space O(1), for words of up to w letters.
"""

from collections import deque
from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        waits_for = {letter: 0 for word in words for letter in word}
        after: dict[str, list[str]] = {letter: [] for letter in waits_for}
        for first, second in pairwise(words):
            for earlier, later in zip(first, second):
                if earlier != later:
                    if later not in after[earlier]:
                        after[earlier].append(later)
                        waits_for[later] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""

        free = deque(letter for letter in after if waits_for[letter] == 0)
        order = []
        while free:
            letter = free.popleft()
            order.append(letter)
            for later in after[letter]:
                waits_for[later] -= 1
                if waits_for[later] == 0:
                    free.append(later)
        return "".join(order) if len(order) == len(after) else ""
