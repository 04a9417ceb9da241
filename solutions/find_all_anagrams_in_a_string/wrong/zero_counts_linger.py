"""Your answers match code that stops matching once a letter that is not in p has passed
through. Are {"a": 1} and {"a": 1, "x": 0} equal?
"""


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = {letter: p.count(letter) for letter in set(p)}
        window: dict[str, int] = {}
        starts = []
        for end, letter in enumerate(s):
            window[letter] = window.get(letter, 0) + 1
            if end >= len(p):
                window[s[end - len(p)]] -= 1
            if window == wanted:
                starts.append(end - len(p) + 1)
        return starts
