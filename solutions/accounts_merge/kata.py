from string import ascii_lowercase

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import ALPHANUMERIC, Alphabet, Dice, List, Text, Unordered

ACCOUNTS, EMAILS = 1000, 9
CHARACTERS = Alphabet('letters, digits, "@", "." and "_"', ALPHANUMERIC.letters + "@._")
Accounts = list[list[str]]


def is_well_formed(accounts: Accounts) -> bool:
    return all(
        name.isalpha() and all(email.count("@") == 1 for email in emails)
        for name, *emails in accounts
    )


def names_agree(accounts: Accounts) -> bool:
    owner: dict[str, str] = {}
    return all(
        owner.setdefault(email, name) == name for name, *emails in accounts for email in emails
    )


def sign_ups(dice: Dice, size: int) -> Args:
    """Each name has its own addresses, of which its accounts draw a few."""
    names = dice.sample(("Ada", "Bo", "Cy", "bo"), dice.randint(1, 3))
    stock = [f"{dice.choice(('a', 'b', 'Z', 'a_'))}{at}" for at in range(2 + 2 * size)]
    accounts = []
    for name in dice.choices(names, k=dice.randint(1 + size // 2, size + 3)):
        boxes = dice.choices(stock, k=dice.choice((1, 2, 2, 2, 3, 4)))
        accounts.append([name, *(f"{box}@{'xyz'[names.index(name)]}.io" for box in boxes)])
    return (accounts,)


def chain(dice: Dice, count: int) -> Args:
    return (dice.shuffled([["Ada", f"a{at}@x.io", f"a{at + 1}@x.io"] for at in range(count)]),)


def strangers(dice: Dice, count: int) -> Args:
    return (
        [
            [
                dice.text(2, "abc"),
                *(f"{box}{at}@x.io" for box in dice.sample(ascii_lowercase, EMAILS)),
            ]
            for at in range(count)
        ],
    )


KATA = Kata(
    number=721,
    title="Accounts Merge",
    difficulty="medium",
    pattern="graphs",
    statement="""
        Each item of accounts is a list: a name, and then one or more email addresses. An
        address may be repeated, even within one account.

        Two accounts that have an address in common belong to one person, and so do accounts
        that are linked by a chain of such pairs. No others do. All of a person's accounts have
        the same name, but different people may share a name too.

        Return one list for each person: the name, and then each of their addresses once, in the
        order that Python's sorted gives. The people may come in any order.
    """,
    entry=Method(
        "accountsMerge",
        accounts=List(List(Text(1, 30, CHARACTERS), 2, EMAILS + 1), 1, ACCOUNTS),
        returns=Unordered(List(Text())),
    ),
    rules=[
        Rule('a name has only letters, and an address has one "@"', is_well_formed),
        Rule("accounts that share an address have the same name", names_agree),
    ],
    examples=[
        Case(
            [["Ada", "c@x.io"], ["Ada", "a@x.io"], ["Ada", "c@x.io", "a@x.io"]],
            gives=[["Ada", "a@x.io", "c@x.io"]],
            why="The third account links the first two.",
        ),
        Case(
            [["Bo", "q@x.io", "p@x.io"], ["Bo", "r@x.io"]],
            gives=[["Bo", "p@x.io", "q@x.io"], ["Bo", "r@x.io"]],
            why="Two people are called Bo.",
        ),
    ],
    cases=[
        Case([["Cy", "a@x.io"]], why="one address"),
        Case(
            [["Cy", "a@x.io", "a@x.io"]],
            gives=[["Cy", "a@x.io"]],
            why="an address twice in one account",
        ),
        Case([["Cy", "a@x.io"], ["Cy", "a@x.io"]], why="two equal accounts"),
        Case(
            [["zed", "a@x.io", "Z@x.io", "a_@x.io", "a0@x.io"]],
            why="capitals, digits and a name that sorts last",
        ),
        Case(
            [["Cy", f"{a}@x.io", f"{b}@x.io"] for a, b in ("ab", "ef", "cd", "de", "bc")],
            why="a chain out of order",
        ),
    ],
    generate=sign_ups,
    random_cases=200,
    max_random_size=24,
    worst=[
        Worst("a long chain of one person's accounts", chain, ACCOUNTS),
        Worst("many accounts with nothing in common", strangers, 400),
        Worst(
            "many accounts that share one address",
            lambda d, n: ([["Bo", f"b{at}@x.io", "all@x.io"] for at in range(n)],),
            500,
        ),
    ],
    growth=Growth("the number of accounts", "n"),
    target="O(e log e) time and O(e) space, for e addresses in all",
    approaches=["merge_overlapping", "depth_first", "union_find"],
    techniques={
        "merge_overlapping": ["hashing"],
        "depth_first": ["depth-first search"],
        "union_find": ["union-find"],
    },
    ordinary="union_find",
    hints=Hints(
        signals="""
            Accounts fall into groups, and a link can be indirect: a late account may show that
            two earlier ones are one person. Names prove nothing, so ask what does link two
            accounts.
        """,
        brute_force="""
            Compare each account with every group so far, and merge all the groups that it
            overlaps. Most of those comparisons find nothing.
        """,
        insight="""
            Remember the first account in which each address appeared. When the address turns up
            again, merge the two accounts' groups. No two accounts need ever be compared.
        """,
        invariant="""
            Each address read so far maps to an account that has it, and two accounts have the
            same root exactly when those addresses link them.
        """,
        outline="""
            make each account its own group
            for each address of each account:
                if it is new, note this account as its owner
                otherwise merge this account's group with its owner's
            collect each address under the root of its owner
            for each root, give its name and its sorted addresses
        """,
        trap="""
            An account can join several groups at once, so do not stop at its first match. Look
            up the roots only when all the merging is over, and keep the name out of the sort.
        """,
    ),
    follow_ups=[
        FollowUp(
            """What if accounts keep arriving, and you are asked whether two addresses are one
            person's?""",
            """Keep the map of owners and the union-find. A new account costs a few merges, and
            a question is two finds. A search would have to start again each time.""",
        ),
        FollowUp(
            "What if a shared phone number also links accounts?",
            """Treat it as one more key in the map of owners, tagged so that it cannot be
            mistaken for an address. The merging does not change.""",
        ),
    ],
    related={
        "number_of_connected_components_in_an_undirected_graph": "groups whose edges are given",
        "greatest_common_divisor_traversal": "items linked by a shared factor",
    },
)
