from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, Text, Unordered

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
    entry=Method("generateParenthesis", n=Int(1, 8), returns=Unordered(Text())),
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
    target="O(4ⁿ / √n) time and O(n²) space besides the answer, for n pairs",
    approaches=["brute_force", "two_counts", "first_pair"],
    techniques={"two_counts": ["backtracking"], "first_pair": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            "How many strings are there?",
            """The nth Catalan number, C(2n, n) / (n + 1): 1, 2, 5, 14, 42 and so on. To derive
            the counts, split at the partner of the first bracket, and add up count(i) · count(n
            - 1 - i) for i from 0 to n - 1.""",
        ),
        FollowUp(
            "What if there are several kinds of bracket?",
            """Counts no longer say which bracket may close. Keep a stack of those that are
            open. Each step either opens any kind that is left, or closes the one on top.""",
        ),
        FollowUp(
            "Can you use less space?",
            """Share one list of characters: append before each call, pop after it, and join
            only at the end. That takes O(n) space besides the answer.""",
        ),
    ],
    related={
        "valid_parentheses": "testing one string instead of making them all",
        "letter_combinations_of_a_phone_number": "a string built the same way, with no rule",
    },
    ordinary="two_counts",
    hints=Hints(
        signals="""
            All balanced strings are wanted, not their number, and n is at most 8. Most
            strings of 16 brackets are not balanced. How early can you tell?
        """,
        brute_force="""
            Write all 4ⁿ strings of 2n brackets, and test each. At n = 8 that is 65,536 strings
            for 1,430 answers.
        """,
        insight="""
            Two counts tell you what may come next. A "(" needs one of the n to be left, and
            a ")" needs a "(" that is still waiting for its partner. Backtrack over those
            two choices, and every full string is balanced.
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
