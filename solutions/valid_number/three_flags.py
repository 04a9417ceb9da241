"""One pass with three flags

Whether a character is allowed depends on very little: whether there has been a digit, a
dot or an e, and for a sign, what came just before. Refuse each character that breaks
its rule. An e begins a part that needs digits of its own, so it clears that flag, and
the same flag gives the answer at the end.

Time O(n), for n characters: each is looked at once.
Space O(1): three flags.
"""


class Solution:
    def isNumber(self, s: str) -> bool:
        has_digit = has_dot = has_e = False
        for index, character in enumerate(s):
            if character.isdigit():
                has_digit = True
            elif character in "+-":
                if index > 0 and s[index - 1] not in "eE":
                    return False
            elif character == ".":
                if has_dot or has_e:
                    return False
                has_dot = True
            elif character in "eE":
                if has_e or not has_digit:
                    return False
                has_e, has_digit = True, False
            else:
                return False
        return has_digit
