"""Breadth-first search, trying each letter

Two words are neighbours if they differ at one place. Search in layers: the first is
beginWord, and each later one is the new neighbours of the layer before. Layers thus
come in order of ladder length, so the number of the first with endWord is the answer.
If a layer is empty, there is no ladder.

Make a word's neighbours in place of looking for them: put each of the 26 letters at
each place, and keep the results that are in the set unused. A word leaves the set when
it is reached, since no later ladder to it can be shorter.

    layer    1       2             3       4       5
    words    cold    bold, cord    word    ward    warm

Time O(n·m²), for n words of m letters: each makes 26·m strings of m letters.
Space O(n·m): the set of words and a layer.
"""

from string import ascii_lowercase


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
                    for letter in ascii_lowercase:
                        changed = word[:at] + letter + word[at + 1 :]
                        if changed in unused:
                            unused.remove(changed)
                            following.append(changed)
            layer, length = following, length + 1
        return 0
