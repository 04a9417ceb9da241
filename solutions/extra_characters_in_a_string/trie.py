"""Table with a trie

Let fewest[start] be the fewest uncovered letters in s[start:], filled from the right:
skip one letter, or jump past a word that starts there. With a set, each longer slice is
cut and hashed from its first letter again. In a trie, one more letter is one more step,
and a missing link shows that no longer word can fit.

    root - c - a - r* - p*      From index 0 of "carpet", one walk meets car
      |                         and carp, and stops at the e.
      p - e - t*

Time O(n² + w), for n letters in s and w in all the words: the trie, and a walk from
each start.
Space O(n + w): the table and the trie.
"""


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.ends_word = False


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        root = Node()
        for word in dictionary:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = Node()
                node = node.children[letter]
            node.ends_word = True

        fewest = [0] * (len(s) + 1)
        for start in reversed(range(len(s))):
            fewest[start] = 1 + fewest[start + 1]
            node = root
            for end in range(start, len(s)):
                if s[end] not in node.children:
                    break
                node = node.children[s[end]]
                if node.ends_word:
                    fewest[start] = min(fewest[start], fewest[end + 1])
        return fewest[0]
