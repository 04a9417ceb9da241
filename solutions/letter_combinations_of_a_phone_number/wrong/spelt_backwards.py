"""Your answers match code that spells each word backwards.
Which digit does the first letter of your word come from?
"""

KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        if not digits:
            return []
        others = self.letterCombinations(digits[1:]) or [""]
        return [word + letter for word in others for letter in KEYS[int(digits[0])]]
