"""Your answers match code that turns an inner group backwards. When you reverse what you
popped, is each piece a single letter?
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
                group += stack.pop()
            stack.pop()
            while stack and stack[-1].isdigit():
                digits = stack.pop() + digits
            stack.append(group[::-1] * int(digits))
        return "".join(stack)
