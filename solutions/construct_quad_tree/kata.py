from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Grid, Int, QuadTree


def side_for(size: int) -> int:
    return 1 << (size.bit_length() - 1)


def patches(dice: Dice, side: int, split: float) -> list[list[int]]:
    """Each square is of one value, or has the chance `split` of being four squares."""
    if side == 1 or not dice.chance(split):
        value = dice.randint(0, 1)
        return [[value] * side for _ in range(side)]
    a, b, c, d = (patches(dice, side // 2, split) for _ in range(4))
    if dice.chance(0.15):
        b = c = d = a
    return [left + right for left, right in zip(a + c, b + d)]


def patchwork(dice: Dice, size: int) -> Args:
    side = 4 if size <= 4 else 8 if size <= 20 else 16
    grid = patches(dice, side, dice.choice((0.6, 0.9)))
    if dice.chance(0.4):
        dice.choice(grid)[dice.randrange(side)] ^= 1
    return (grid,)


def chessboard(dice: Dice, size: int) -> Args:
    side = side_for(size)
    return ([[(row + col) % 2 for col in range(side)] for row in range(side)],)


def last_cell_differs(dice: Dice, size: int) -> Args:
    side = side_for(size)
    return ([[int(row + col < 2 * side - 2) for col in range(side)] for row in range(side)],)


KATA = Kata(
    number=427,
    title="Construct Quad Tree",
    difficulty="medium",
    pattern="trees",
    statement="""
        grid is a square of 0s and 1s, and its side is a power of two. Describe it as a tree, in
        which each Node stands for a square part of the grid.

        If all the cells of a square are equal, its node is a leaf: isLeaf is True, val is True
        for 1s and False for 0s, and its four children are None.

        Otherwise isLeaf is False and val may be either. Its children topLeft, topRight,
        bottomLeft and bottomRight stand for the four equal quarters of the square. Row 0 is at
        the top.

        Return the node for the whole grid. The examples write a tree level by level, with the
        children in the order above. A node is [isLeaf, val], and one that is not a leaf always
        shows as [0,1].
    """,
    entry=Method("construct", grid=Grid(Int(0, 1), 1, 64, square=True), returns=QuadTree()),
    rules=[Rule("the side of grid is a power of two", lambda grid: len(grid).bit_count() == 1)],
    examples=[
        Case([[0, 0], [0, 0]], gives=[[1, 0]], why="All the cells are equal, so it is one leaf."),
        Case(
            [[1, 1], [0, 1]],
            gives=[[0, 1], [1, 1], [1, 1], [1, 0], [1, 1]],
            why="A root with four leaves, of which only bottomLeft holds 0.",
        ),
        Case(
            [[0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 0, 0], [0, 0, 0, 0]],
            gives=[[0, 1], [1, 0], [1, 1], [1, 0], [1, 0]],
            why="Each quarter is of one value, so it is not split again.",
        ),
    ],
    cases=[
        Case([[0]], gives=[[1, 0]], why="a single 0"),
        Case([[1]], gives=[[1, 1]], why="a single 1"),
        Case([[1] * 8] * 8, gives=[[1, 1]], why="nothing but 1s"),
        Case([[1, 0], [0, 1]], why="a diagonal"),
        Case([[1, 0, 1, 0]] * 4, why="four quarters that are alike, but mixed"),
        Case(
            [[0] * 4, [0, 1, 0, 0], [0] * 4, [0] * 4],
            why="the corners agree and the middle does not",
        ),
    ],
    generate=patchwork,
    random_cases=200,
    worst=[
        Worst("a large grid in which no two neighbours agree", chessboard, 64),
        Worst("a large grid of nearly all one value", last_cell_differs, 64),
        Worst("a large grid of patches", lambda d, n: (patches(d, side_for(n), 0.85),), 64),
    ],
    # No growth: only a few sides are legal, and sizes between them would skew the curve.
    target="O(n²) time and O(log n) space besides the tree, for a grid of side n",
    approaches=["scan_then_split", "prefix_sums", "split_then_merge"],
    techniques={
        "scan_then_split": ["divide and conquer"],
        "prefix_sums": ["divide and conquer", "prefix sums"],
        "split_then_merge": ["divide and conquer"],
    },
    ordinary="scan_then_split",
    related={"construct_binary_tree_from_preorder_and_inorder_traversal": "also splits its input"},
    follow_ups=[
        FollowUp(
            "How would you read one cell from the tree?",
            """Start at the root, and step into the quarter that holds the cell until you reach
            a leaf. The side halves at each step, so it takes O(log n) time.""",
        ),
        FollowUp(
            "How would you combine two such trees with a logical or?",
            """If one node is a leaf of 1s, return it. If it is a leaf of 0s, return the other
            node. Otherwise combine the four pairs of children, and merge the results if they
            are four equal leaves.""",
        ),
    ],
    hints=Hints(
        signals="""
            The statement describes a square in terms of four smaller squares of the same kind.
            Ask how few numbers it takes to say which square you mean.
        """,
        brute_force="""
            Check whether the whole grid is of one value. If not, copy out its four quarters as
            new grids and treat each in the same way. The copies are not needed.
        """,
        insight="""
            A square is fixed by its top row, its left column and its side. Its quarters have
            half that side, and start either at its edge or half a side further on.
        """,
        invariant="""
            A call returns the finished tree for exactly its own square, and it splits that
            square only if two of its cells differ.
        """,
        outline="""
            build(top, left, side):
                if every cell of the square equals its first, return a leaf
                otherwise return a node whose children are built from
                    (top, left)           (top, left + half)
                    (top + half, left)    (top + half, left + half)
        """,
        trap="""
            Moving right changes the column and moving down changes the row: it is easy to swap
            topRight and bottomLeft. And Node takes val first, though the examples write isLeaf
            first.
        """,
    ),
)
