"""Stack of characters

Push everything until a bracket closes. The group that it ends is then on top of the
stack, so there is no search: pop back to the opening bracket, then pop the digits of
the count, and push the repeated text as one piece. Pieces come off in reverse, so each
goes in front of those already taken.

Time O(n · m) at worst, for n characters and m letters of text: each piece popped copies
its group.
Space O(n + m): the pieces on the stack.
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
                digits = stack.pop() + digits
            stack.append(group * int(digits))
        return "".join(stack)
