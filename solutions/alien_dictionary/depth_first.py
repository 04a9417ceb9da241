"""Depth-first topological sort

Two words side by side give at most one fact: at their first difference, the first
word's letter is the earlier. If the second word is just a shorter start of the first,
no alphabet fits. Collect the facts in before, which maps each letter to those known to
precede it.

To place a letter, first place all of those, and then append it to order. So every
letter lands after the ones that it must follow. Meeting a letter that is begun but not
yet placed means that it would have to precede itself, and no order exists.

Time O(n·w), for n words of up to w letters: reading them outweighs ordering at most 26
letters.
Space O(1): 26 letters allow under 26² facts, and a call stack about 26 letters deep.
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
