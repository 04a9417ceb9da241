"""Recursion from the end

Read backwards, an expression is a number, or else an operator, its right operand and
its left operand. Each call takes exactly one whole expression off the end of tokens and
returns its value. So when the call for the right operand returns, the left operand is
at the end, and nothing has to be searched for.

Time O(n), for n tokens: one call for each.
Space O(n): the calls can nest about n / 2 deep.
"""


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        token = tokens.pop()
        if token not in ("+", "-", "*", "/"):
            return int(token)
        right = self.evalRPN(tokens)
        left = self.evalRPN(tokens)
        if token == "+":
            return left + right
        if token == "-":
            return left - right
        if token == "*":
            return left * right
        return int(left / right)  # towards zero, unlike //
