"""Your answers match code that counts each spelling only once.
How many palindromes does the statement see in "aa"?
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        pieces = {s[start:end] for end in range(len(s) + 1) for start in range(end)}
        return sum(piece == piece[::-1] for piece in pieces)
