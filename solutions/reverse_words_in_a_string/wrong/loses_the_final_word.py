"""Your answers match code that collects a word only when it meets the space after it.
Does every word have one?
"""


class Solution:
    def reverseWords(self, s: str) -> str:
        words, word = [], ""
        for character in s:
            if character != " ":
                word += character
            elif word:
                words.append(word)
                word = ""
        return " ".join(reversed(words))
