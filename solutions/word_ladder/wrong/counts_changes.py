"""Your answers match code that counts the changes in a ladder.
How many words does a ladder with one change have?
"""

from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unused = set(wordList)
        layer, length = [beginWord], 0
        while layer:
            if endWord in layer:
                return length
            following = []
            for word in layer:
                for at in range(len(word)):
                    for letter in ascii_lowercase:
                        changed = word[:at] + letter + word[at + 1 :]
                        if changed in unused:
                            unused.remove(changed)
                            following.append(changed)
            layer, length = following, length + 1
        return 0
