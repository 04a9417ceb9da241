"""Stack of operands

Keep the values that no operator has used yet on a stack. An operator's operands are the
last two expressions to have ended, so they are the top two values, with the right one
on top. Replace them with the result. Nothing is searched for or shifted, and at the end
the stack holds only the answer.

    token    2    8      3        -      *
    stack    2    2 8    2 8 3    2 5    10

Time O(n), for n tokens: one push for each, and at most two pops.
Space O(n): all the numbers may come before the first operator.
"""


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        stack: list[int] = []
        for token in tokens:
            if token not in ("+", "-", "*", "/"):
                stack.append(int(token))
                continue
            right, left = stack.pop(), stack.pop()
            if token == "+":
                stack.append(left + right)
            elif token == "-":
                stack.append(left - right)
            elif token == "*":
                stack.append(left * right)
            else:
                stack.append(int(left / right))  # towards zero, unlike //
        return stack[0]
