"""Your answers match code that is content with a digit anywhere before the e. What must
come after it?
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
                has_e = True
            else:
                return False
        return has_digit
