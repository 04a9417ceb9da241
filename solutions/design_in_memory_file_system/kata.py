import re
from string import ascii_lowercase

from harness.problem import Args, Case, Design, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Dice, List, Text, WrittenCall

MAX_CALLS = 300
MAX_PATH = 100
PATH = Text(1, MAX_PATH, Alphabet('lowercase English letters and "/"', ascii_lowercase + "/"))
CONTENT = Text(1, 50, Alphabet("lowercase English letters and spaces", ascii_lowercase + " "))
WELL_FORMED = re.compile(r"/|(/[a-z]+)+")
LS, MKDIR, ADD, READ = "ls", "mkdir", "addContentToFile", "readContentFromFile"


class Disk:
    """The paths that exist after the calls so far."""

    def __init__(self) -> None:
        self.directories = {"/"}
        self.files: set[str] = set()

    def accepts(self, call: WrittenCall) -> bool:
        """Says whether the call is legal now, and if so carries it out."""
        name, path = call[:2]
        if name in (LS, READ):
            return path in self.files or (name == LS and path in self.directories)
        if path in self.directories:
            return False
        if name == ADD:
            if (path.rpartition("/")[0] or "/") not in self.directories:
                return False
            self.files.add(path)
            return True
        on_the_way = [path[:at] or "/" for at, letter in enumerate(path + "/") if letter == "/"]
        if not self.files.isdisjoint(on_the_way):
            return False
        self.directories.update(on_the_way)
        return True


def random_calls(dice: Dice, count: int, names: list[str], max_depth: int) -> Args:
    disk = Disk()
    calls: list[WrittenCall] = []
    while len(calls) < count:
        directory = dice.choice(sorted(disk.directories))
        file = dice.choice(sorted(disk.files) or ["/"])
        child = f"{directory.rstrip('/')}/{dice.choice(names)}"
        below = "".join(f"/{name}" for name in dice.choices(names, k=dice.randrange(max_depth)))
        content = dice.text(dice.randint(1, 3), "abxy ")
        options: list[WrittenCall] = [
            [MKDIR, child + below],
            [ADD, child, content],
            [ADD, child, content],
            [ADD, file, content],
            [READ, file],
            [LS, directory],
            [LS, dice.choice((file, child.rpartition("/")[0] or "/", "/"))],
        ]
        call = dice.choice(options)
        if len(call[1]) <= MAX_PATH and disk.accepts(call):
            calls.append(call)
    return (calls,)


def few_names(dice: Dice, size: int) -> Args:
    """The same names come up at every depth, and some begin as others do."""
    names = dice.sample(("a", "b", "c", "aa", "ab", "ba", "abc", "z"), dice.randint(2, 5))
    return random_calls(dice, dice.randint(1 + size, 4 * size), names, 3)


def many_names(dice: Dice, size: int) -> Args:
    names = [dice.text(dice.randint(1, 6), ascii_lowercase) for _ in range(30)]
    return random_calls(dice, size, names, 8)


KATA = Kata(
    number=588,
    title="Design In-Memory File System",
    difficulty="hard",
    pattern="tries",
    statement="""
        Write the class FileSystem, which keeps directories and text files in memory. At first
        there is only the empty root directory, "/". Any other path, such as "/docs/todo", gives
        the names on the way down from the root, each after a "/".

            ls(path)
                for a directory, returns the names of the files and directories
                directly inside it, together in alphabetical order. For a file,
                returns a list of just that file's name.
            mkdir(path)
                makes this directory, and any on the way to it that are missing.
            addContentToFile(filePath, content)
                adds content to the end of this file, making the file if it is new.
            readContentFromFile(filePath)
                returns all the text of this file.

        Every call makes sense: what is listed or read exists, the directory that mkdir is given
        does not exist yet, and a new file goes in a directory that does. No two things in one
        directory share a name.
    """,
    entry=Design(
        "FileSystem",
        Method(LS, path=PATH, returns=List(Text())),
        Method(MKDIR, path=PATH),
        Method(ADD, filePath=PATH, content=CONTENT),
        Method(READ, filePath=PATH, returns=Text()),
        max_calls=MAX_CALLS,
    ),
    rules=[
        Rule(
            'a path is "/", or one or more names that each follow a "/"',
            lambda calls: all(WELL_FORMED.fullmatch(call[1]) for call in calls),
        ),
        Rule(
            "what is listed or read exists, mkdir's path does not, a new file's directory does, "
            "and no path is both a file and a directory",
            lambda calls: all(map(Disk().accepts, calls)),
        ),
    ],
    examples=[
        Case(
            [[MKDIR, "/pics/old"], [ADD, "/pics/cat", "meow"], [LS, "/"], [LS, "/pics"]],
            gives=[None, None, None, ["pics"], ["cat", "old"]],
            why="mkdir makes /pics as well. It then holds a file and a directory.",
        ),
        Case(
            [[ADD, "/todo", "buy"], [ADD, "/todo", " tea"], [READ, "/todo"], [LS, "/todo"]],
            gives=[None, None, None, "buy tea", ["todo"]],
            why="The second piece goes after the first. Listing a file gives its name.",
        ),
    ],
    cases=[
        Case([[LS, "/"]], gives=[None, []], why="an empty root"),
        Case([[MKDIR, "/a"], [LS, "/a"]], gives=[None, None, []], why="an empty directory"),
        Case([[MKDIR, "/a/a"], [ADD, "/a/a/a", "x"], [LS, "/a/a"], [LS, "/a/a/a"]], why="one name"),
        Case(
            [[MKDIR, "/a/x"], [MKDIR, "/ab/y"], [LS, "/a"], [LS, "/ab"], [LS, "/"]],
            why="one name begins another",
        ),
        Case(
            [[MKDIR, "/a/b"], [ADD, "/a/f", "x"], [MKDIR, "/a/c"], [LS, "/a"], [READ, "/a/f"]],
            why="mkdir passes through a directory that is in use",
        ),
        Case(
            [[MKDIR, "/d"], [ADD, "/f", "x"], [ADD, "/d/f", "y"], [READ, "/f"], [READ, "/d/f"]],
            why="two files of one name",
        ),
        Case(
            [[MKDIR, "/b"], [ADD, "/c", "x"], [ADD, "/ab", "x"], [MKDIR, "/a"], [LS, "/"]],
            why="files and directories by turns",
        ),
        Case([[ADD, "/f", " "], [LS, "/f"], [READ, "/f"]], why="a file of one space"),
        Case([[ADD, "/f", "z" * 50], [ADD, "/f", "z" * 50], [READ, "/f"]], why="a repeated piece"),
        Case(
            [[MKDIR, "/a" * 49], [ADD, "/a" * 49 + "/b", "x"], [LS, "/a" * 49], [LS, "/a" * 48]],
            why="the deepest path",
        ),
    ],
    generate=few_names,
    random_cases=200,
    max_random_size=20,
    worst=[Worst("hundreds of calls on long paths", many_names, MAX_CALLS)],
    target=(
        "O(p + k log k) time for each call and O(n) space, for a path of length p, k names "
        "listed and n characters stored, apart from copying a file's text"
    ),
    approaches=["brute_force", "table_of_paths", "tree_of_names"],
    techniques={"table_of_paths": ["hashing"], "tree_of_names": ["tries", "hashing"]},
    ordinary="tree_of_names",
    follow_ups=[
        FollowUp(
            "How would you move or delete a directory?",
            """In the tree, take its node out of its parent's map, and for a move put it in
            another's. All that is below goes with it. Refuse a move into the directory itself.
            With a table of whole paths, every path below would have to change.""",
        ),
        FollowUp(
            "What if ls is far more common than anything else?",
            """Keep each directory's names in order as they are added, or keep the sorted list
            until the directory next changes. A listing then costs only its copy.""",
        ),
        FollowUp(
            "How would you tell the total size of a directory at once?",
            """Store a size in each node. An append walks through all of the file's ancestors
            anyway, so add the new length to each on the way.""",
        ),
    ],
    related={
        "implement_trie_prefix_tree": "the same walk, by letters where this goes by names",
        "simplify_path": "also splits a path into its names",
    },
    hints=Hints(
        signals="""
            Paths share their beginnings, and ls wants only what lies one step below a path. All
            four methods start with the same job. What is it, and what layout would make it easy?
        """,
        brute_force="""
            Keep a collection of whole paths. For ls, go through all of them and pick those whose
            parent is the path asked for. Each listing then reads the entire file system.
        """,
        insight="""
            Let each directory map the names inside it to their nodes. This is a trie whose steps
            are whole names. One helper walks down a path and makes what is missing, and each
            method does a little with the node that it reaches.
        """,
        invariant="""
            After following the first i names of a path, you are at the one node for that much of
            it. A node has text if it is a file, and may have children if it is not.
        """,
        outline="""
            walk: from the root, go to the child for each name, making it if need be
            mkdir: walk
            addContentToFile: walk, and add the piece to the node's text
            readContentFromFile: walk, and answer with the node's text
            ls: walk
                for a file: answer with the last name of the path, in a list
                otherwise: answer with the children's names, sorted
        """,
        trap="""
            Splitting "/" at its slash gives two empty names, and the root needs none. An empty
            directory has no children, but is not a file. And mkdir must keep what is already in
            the directories on its way.
        """,
    ),
)
