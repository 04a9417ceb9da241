"""Try every shift against every group

Make all 26 shifts of a string, and look for a group whose first member is among them.
One member can speak for its group, since a shift of a shift is a shift. If no group
fits, start a new one. Most of the time goes on groups that do not fit.

Time O(n² k), for n strings of up to k letters: each may be tried against every group.
Space O(n + k): the groups, and the shifts of one string.
"""

ALPHABET = "abcdefghijklmnopqrstuvwxyz"


class Solution:
    def groupStrings(self, strings: list[str]) -> list[list[str]]:
        def shift(text: str, by: int) -> str:
            places = [ALPHABET.index(letter) + by for letter in text]
            return "".join(ALPHABET[place % 26] for place in places)

        groups: list[list[str]] = []
        for text in strings:
            shifts = [shift(text, by) for by in range(26)]
            for group in groups:
                if group[0] in shifts:
                    group.append(text)
                    break
            else:
                groups.append([text])
        return groups
