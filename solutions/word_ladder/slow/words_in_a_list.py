"""It looks for each changed word in a list, which reads through thousands of words each
time.
"""

from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unused = list(wordList)
        layer, length = [beginWord], 1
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
