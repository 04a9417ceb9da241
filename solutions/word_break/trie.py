"""Bottom-up table with a trie

Let reached[i] say whether the first i letters can be cut into words. Position 0 needs
none. From each reached position, mark the end of every word that starts there. The last
flag is the answer.

Trying words one by one compares their shared beginnings many times. A trie stores the
words letter by letter, with shared beginnings merged, so one walk along s tries them
all at once. The walk marks a position whenever it stands on the end of a word, and
stops as soon as no word goes on with the next letter.

    root - s - e - a* - s*          * a word ends here
           |
           h - o - r - e*

Time O((n + w) · k), for n letters and w words of up to k letters: each word is
stored, and each walk takes at most k steps.
Space O(n + w · k): the flags and the trie.
"""


class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.ends_word = False


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        root = TrieNode()
        for word in wordDict:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.ends_word = True

        reached = [True] + [False] * len(s)
        for start in range(len(s)):
            if not reached[start]:
                continue
            node = root
            for end in range(start, len(s)):
                if s[end] not in node.children:
                    break
                node = node.children[s[end]]
                if node.ends_word:
                    reached[end + 1] = True
        return reached[-1]
