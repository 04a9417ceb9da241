"""Compare every pair of words

Words are nodes, joined if they differ at one place, so a breadth-first search finds a
shortest ladder. Here the next layer is found by comparing each word of this layer with
each unused word. Nearly all of those comparisons are between words that are nothing
alike.

Time O(n²·m), for n words of m letters: up to n² comparisons of m letters.
Space O(n): the unused words and a layer.
"""


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def one_apart(first: str, second: str) -> bool:
            return sum(a != b for a, b in zip(first, second)) == 1

        unused = set(wordList)
        layer, length = {beginWord}, 1
        while layer:
            if endWord in layer:
                return length
            layer = {b for a in layer for b in unused if one_apart(a, b)}
            unused -= layer
            length += 1
        return 0
