"""Your answers match code that carries fractions along until the end. What should 7 2 / 2
* come to?
"""


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        stack: list[float] = []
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
                stack.append(left / right)
        return int(stack[0])
