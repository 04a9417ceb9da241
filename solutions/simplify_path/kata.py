from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import ALPHANUMERIC, Alphabet, Dice, Text

MOST = 3000
SYMBOLS = Alphabet("English letters, digits and the signs . / _", ALPHANUMERIC.letters + "./_")
ODD_NAMES = ["...", "....", ".a", "a.", "..b", "b..", "a.b", "a..b", "_", "A", "Z9", "0", "._."]


def wandering(dice: Dice, size: int) -> Args:
    names = ["a", "b", "ab", *dice.sample(ODD_NAMES, dice.choice((0, 1, 3)))]
    steps = [*names, *[".."] * dice.randint(1, 3), ".", ""]
    return ("/" + "/".join(dice.choices(steps, k=dice.randint(1, size + 2))),)


def down_and_up(dice: Dice, size: int) -> Args:
    return ("/" + "a/" * (size // 4) + "../" * ((size - 1) // 6),)


def only_down(dice: Dice, size: int) -> Args:
    return ("".join("/" + letter for letter in dice.text(size // 2, ALPHANUMERIC.letters)),)


KATA = Kata(
    number=71,
    title="Simplify Path",
    difficulty="medium",
    pattern="stack",
    statement="""
        path gives directions through a tree of folders, starting from the top one, the root.
        Its steps are separated by one or more slashes, and it may end with slashes too.

            .    stays in the same folder.
            ..   goes up to the enclosing folder. At the root, it stays there.

        Any other step goes down into the folder of that name, even if the name has dots in
        it or is "...".

        Return the direct path to where you end up: the names of the folders from the root down,
        each with one slash before it. For the root itself, return "/".
    """,
    entry=Method("simplifyPath", path=Text(1, MOST, SYMBOLS), returns=Text()),
    rules=[Rule('path starts with "/"', lambda path: path.startswith("/"))],
    examples=[
        Case("/srv//old/../www/./", gives="/srv/www", why="It enters old and leaves it again."),
        Case("/tmp/../../.../x", gives="/.../x", why='The root has no parent. "..." is a name.'),
    ],
    cases=[
        Case("/", gives="/", why="the root"),
        Case("///", gives="/", why="only slashes"),
        Case("/.", gives="/", why="it stays at the root"),
        Case("/..", gives="/", why="up from the root"),
        Case("//a", gives="/a", why="two slashes first"),
        Case("/a/b/..", gives="/a", why="it ends by going up"),
        Case("/a/b/.//..", gives="/a", why="steps that do nothing, and then up"),
        Case("/a/b/a/../c", gives="/a/b/c", why="a name that repeats"),
        Case("/..a/b../.c/d.", gives="/..a/b../.c/d.", why="names with dots"),
        Case("/My_2/my_2", gives="/My_2/my_2", why="capitals, digits and underscores"),
    ],
    generate=wandering,
    worst=[
        Worst("a path that goes far down and back up", down_and_up, MOST),
        Worst("a path that only goes down", only_down, MOST),
    ],
    growth=Growth("the length of path", "n", beyond=100_000),
    target="O(n) time and O(n) space, for n characters",
    approaches=["brute_force", "backwards", "stack"],
    techniques={"backwards": ["arrays and strings"], "stack": ["stack"]},
    ordinary="stack",
    follow_ups=[
        FollowUp(
            "What if the path may be relative to a current folder, as with cd?",
            """If it does not start with a slash, begin with the current folder's names on the
            stack. The steps then work just as before.""",
        ),
        FollowUp(
            "Why might a real file system end up somewhere else?",
            """A name can be a symbolic link to a folder elsewhere, and .. then leads to that
            folder's parent. Each link must be replaced by its target when you meet it, with a
            limit in case links form a loop.""",
        ),
    ],
    related={
        "baseball_game": "a list of steps, one of which undoes the latest",
        "valid_parentheses": "each closer cancels the latest opener",
    },
    hints=Hints(
        signals="""
            Think in whole steps and not in characters. Only one kind of step affects what came
            before it. Which earlier step does it undo?
        """,
        brute_force="""
            Find the first "..", delete it with the name before it, and search again. Every
            deletion shifts the rest of the path.
        """,
        insight="""
            Going up leaves the folder that you entered most recently and are still in. So the
            folders that you are in form a stack.
        """,
        invariant="""
            After each step, the stack has the names from the root down to the current folder,
            and nothing else.
        """,
        outline="""
            split the path at its slashes
            for each piece:
                "..":          pop, unless you are at the root
                "." or empty:  do nothing
                anything else: push it
            join the names with slashes, and put one in front
        """,
        trap="""
            Splitting gives empty pieces at the ends and between double slashes. And compare whole
            pieces: "..." and "..a" are ordinary names.
        """,
    ),
)
