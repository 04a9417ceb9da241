from harness.generators.hidden_numbers import ends_of_ranges, hidden_number, huge_range
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Rule
from harness.shapes import BadVersion, Int

MOST = 2**31 - 1

KATA = Kata(
    number=278,
    title="First Bad Version",
    difficulty="easy",
    pattern="binary search",
    statement="""
        A program has had n versions, numbered from 1 to n. One of them brought in a bug that
        was never fixed, so that version and all later ones are bad. All earlier ones are good.

        Return the number of the first bad version. You may call the function
        isBadVersion(version), which is already defined, and returns True for a bad version.
        Each call is costly, so make few.

        The examples show the answer as a second input, bad. Your method gets only n.
    """,
    entry=Method("firstBadVersion", n=Int(1, MOST), bad=BadVersion(1, MOST), returns=Int()),
    rules=[Rule("bad ≤ n", lambda n, bad: bad <= n)],
    examples=[
        Case(9, 7, gives=7, why="isBadVersion(6) is False, and isBadVersion(7) is True."),
        Case(12, 1, gives=1, why="There never was a good version."),
    ],
    cases=ends_of_ranges(MOST),
    generate=hidden_number,
    worst=[huge_range(MOST)],
    # Some 31 calls are enough, so a scan need not be waited for.
    time_limit=1,
    growth=Growth("the number of versions", "1"),
    target="O(log n) time and O(1) space, for n versions",
    approaches=["brute_force", "recursive", "first_yes"],
    techniques={"recursive": ["binary search"], "first_yes": ["binary search"]},
    follow_ups=[
        FollowUp(
            "Could any method be sure to need fewer calls?",
            """No. Each call has two outcomes, so c calls can tell at most 2^c cases apart.
            There are n possible answers, so some input needs at least log2(n) calls.""",
        ),
        FollowUp(
            "What if the bug is probably recent?",
            """Step back from n by 1, 2, 4, 8 and so on until a version is good, and then search
            that last step. It takes O(log d) calls, for a bug that is d versions old.""",
        ),
        FollowUp(
            "What if a bug can be fixed and then come back?",
            """From one good version and a later bad one, halving still finds some place where
            good turns to bad, as git bisect does. It need not be the first. To be sure of that
            one, you must scan.""",
        ),
    ],
    related={
        "guess_number_higher_or_lower": "a question that can also say that you have hit it",
        "koko_eating_bananas": "the same boundary, where you write the question yourself",
    },
    ordinary="first_yes",
    hints=Hints(
        signals="""
            There may be two billion versions, and calls are costly. Write out what isBadVersion
            says for 1, 2, 3 and so on. How often does its answer change?
        """,
        brute_force="""
            Test version 1, then 2, and so on up to the first bad one. That can take two billion
            calls, each of which clears a single version.
        """,
        insight="""
            A good version clears all the versions before it. A bad one shows that no later
            version is the first. So a test in the middle halves the suspects, whatever it says.
        """,
        invariant="""
            Every version before low is good, and version high is bad. When the two are equal,
            that version is the first bad one.
        """,
        outline="""
            low, high = 1, n
            while more than one suspect is left:
                if the middle version is bad: drop all after it
                otherwise: drop it and all before it
            answer the one that is left
        """,
        trap="""
            A bad middle version may itself be the first, so it must stay among the suspects.
            But it may not be, so you cannot stop there either.
        """,
    ),
)
