from harness.problem import Case, Growth, Hints, Kata, Method
from harness.shapes import Int, List, Text

KATA = Kata(
    number=22,
    title="Generate Parentheses",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        A string of brackets is balanced if each "(" can be paired with a ")" of its own
        that comes later, and no bracket is left over.

        Return every balanced string of n "(" and n ")", each once, in any order.
    """,
    entry=Method("generateParenthesis", n=Int(1, 8), returns=List(Text())),
    order="any",
    examples=[
        Case(2, gives=["(())", "()()"], why='In "())(", the last "(" has no ")" after it.'),
        Case(
            4,
            gives=[
                *("(((())))", "((()()))", "((())())", "((()))()", "(()(()))", "(()()())"),
                *("(()())()", "(())(())", "(())()()", "()((()))", "()(()())", "()(())()"),
                *("()()(())", "()()()()"),
            ],
        ),
    ],
    cases=[Case(1, gives=["()"], why="one pair"), Case(8, why="the most pairs")],
    growth=Growth("the number of pairs", "exponential", beyond=12),
    ordinary="two_counts",
    hints=Hints(
        signals="""
            All balanced strings are wanted, n is at most 8, and a bad start such as "())" can
            never be mended. Giving up on such starts early points to backtracking.
        """,
        brute_force="""
            Write all 4ⁿ strings of 2n brackets, and test each. At n = 8 that is 65,536 strings
            for 1,430 answers.
        """,
        insight="""
            Two counts tell you what may come next. A "(" needs one of the n to be left, and a
            ")" needs a "(" that is still waiting for its partner.
        """,
        invariant="""
            At every step, closed ≤ opened ≤ n. Any such start can be finished, so the search
            meets no dead end and needs no final test.
        """,
        outline="""
            write(text, opened, closed):
                if all n pairs are closed: keep the text
                if fewer than n are opened: go on with "("
                if fewer are closed than opened: go on with ")"
        """,
        trap="""
            Often both brackets are allowed, and both must be tried. Nor can you just wrap or
            extend the answers for n − 1: that never makes "(())(())".
        """,
    ),
)
