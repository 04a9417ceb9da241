"""To place a letter, first place every letter that is known to precede it.

Coming back to a letter that is begun but not placed reveals a circle.

Time O(n w), space O(1), for words of up to w letters.
"""

from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        letters = {letter for word in words for letter in word}
        before: dict[str, set[str]] = {letter: set() for letter in letters}
        for first, second in pairwise(words):
            if second.startswith(first):
                continue
            if first.startswith(second):
                return ""
            pairs = zip(first, second)
            earlier, later = next((a, b) for a, b in pairs if a != b)
            before[later].add(earlier)

        order: list[str] = []
        begun: set[str] = set()

        def place(letter: str) -> bool:
            if letter in begun:
                return letter in order
            begun.add(letter)
            if not all(map(place, before[letter])):
                return False
            order.append(letter)
            return True

        return "".join(order) if all(map(place, before)) else ""
