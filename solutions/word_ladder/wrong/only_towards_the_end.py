"""Your answers match code that changes a letter only to the one that endWord has there.
Might a ladder need a letter that neither end has?
"""


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unused = set(wordList)
        layer, length = [beginWord], 1
        while layer:
            if endWord in layer:
                return length
            following = []
            for word in layer:
                for at in range(len(word)):
                    for letter in endWord[at]:
                        changed = word[:at] + letter + word[at + 1 :]
                        if changed in unused:
                            unused.remove(changed)
                            following.append(changed)
            layer, length = following, length + 1
        return 0
