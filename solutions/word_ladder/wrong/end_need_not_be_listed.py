"""Your answers match code that steps onto endWord whether or not it is in the list.
Which words of a ladder must be in wordList?
"""

from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unused = {*wordList, endWord}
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
