"""State machine

All that matters about the text read so far is which part of a number it has reached.
Name those states, and list where each kind of character leads from each. A move that is
not listed means failure. The text is a number if it ends in a state that needs nothing
more.

Time O(n), for n characters: one look-up for each.
Space O(1): the table has a fixed size.
"""

KINDS = {"+": "sign", "-": "sign", ".": "dot", "e": "e", "E": "e"}
MOVES = {
    "start": {"sign": "signed", "digit": "whole", "dot": "bare dot"},
    "signed": {"digit": "whole", "dot": "bare dot"},
    "whole": {"digit": "whole", "dot": "fraction", "e": "bare e"},
    "bare dot": {"digit": "fraction"},
    "fraction": {"digit": "fraction", "e": "bare e"},
    "bare e": {"sign": "signed e", "digit": "exponent"},
    "signed e": {"digit": "exponent"},
    "exponent": {"digit": "exponent"},
}


class Solution:
    def isNumber(self, s: str) -> bool:
        state = "start"
        for character in s:
            kind = "digit" if character.isdigit() else KINDS.get(character, "")
            if kind not in MOVES[state]:
                return False
            state = MOVES[state][kind]
        return state in ("whole", "fraction", "exponent")
