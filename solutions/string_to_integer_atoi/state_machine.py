"""State machine

Read one character at a time, and keep a state that says how far you have got. A table
gives the next state for each kind of character, and a missing entry means stop. This is
also called a deterministic finite automaton. Its merit is that a new rule changes the
table and not the loop. value is capped at 2^31, past which more digits change nothing.

    state      space    sign      digit
    start      start    signed    number
    signed     stop     stop      number
    number     stop     stop      number

Time O(n), for n characters: one look-up for each.
Space O(1): a state, a sign and a capped value.
"""

KINDS = {" ": "space", "+": "sign", "-": "sign"}
NEXT = {
    "start": {"space": "start", "sign": "signed", "digit": "number"},
    "signed": {"digit": "number"},
    "number": {"digit": "number"},
}


class Solution:
    def myAtoi(self, s: str) -> int:
        state, sign, value = "start", 1, 0
        for symbol in s:
            kind = "digit" if symbol.isdigit() else KINDS.get(symbol)
            if kind is None or kind not in NEXT[state]:
                break
            state = NEXT[state][kind]
            if symbol == "-":
                sign = -1
            elif kind == "digit":
                value = min(value * 10 + int(symbol), 2**31)
        return min(sign * value, 2**31 - 1)
