"""Your answers match code that reads 12 as 21. In which order do you get the digits of a
count back?
"""


class Solution:
    def decodeString(self, s: str) -> str:
        stack: list[str] = []
        for symbol in s:
            if symbol != "]":
                stack.append(symbol)
                continue
            group = digits = ""
            while stack[-1] != "[":
                group = stack.pop() + group
            stack.pop()
            while stack and stack[-1].isdigit():
                digits += stack.pop()
            stack.append(group * int(digits))
        return "".join(stack)
