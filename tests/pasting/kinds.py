"""A paste of our own for each kind of structure and class, with stubs as LeetCode writes them."""

from typing import NamedTuple


class Kind(NamedTuple):
    text: str
    right: str
    # An edit of the right solution, as (old, new). It still passes the examples.
    wrong: tuple[str, str]

    @property
    def wrong_source(self):
        assert self.wrong[0] in self.right
        return self.right.replace(*self.wrong)


def page(statement, examples, constraints, stub):
    shown = [
        f"Example {number}:\n\nInput: {given}\nOutput: {output}\n"
        for number, (given, output) in enumerate(examples, 1)
    ]
    return "\n".join(
        ["9001. New Peaks\nMedium", statement, *shown, "Constraints:\n", *constraints, "", stub]
    )


def node_stub(signature, *links):
    fields = "".join(f"        self.{link} = None\n" for link in links)
    return (
        '"""\n# Definition for a Node.\nclass Node:\n    def __init__(self, val):\n'
        f'        self.val = val\n{fields}"""\n\nclass Solution:\n    def {signature}:\n        '
    )


def api_stub(name, methods, signature):
    rows = "".join(f"#    def {method}:\n#\n" for method in methods)
    return (
        f'# """\n# This is {name}\'s API interface.\n# """\n#class {name}:\n{rows}\n'
        f"class Solution:\n    def {signature}:\n        "
    )


NODES = ["The number of nodes in the tree is in the range [1, 60].", "-100 <= Node.val <= 100"]
NESTED_API = ["isInteger(self)", "add(self, elem)", "getList(self)"]
KINDS = {
    "next": Kind(
        page(
            "Make each next pointer lead to the node on its right, in this binary tree.",
            [("root = [5,6,7,8]", "[5,#,6,7,#,8,#]"), ("root = [1]", "[1,#]")],
            NODES,
            node_stub("connect(self, root: 'Node') -> 'Node'", "left", "right", "next"),
        ),
        """class Solution:
    def connect(self, root):
        level = [root]
        while level:
            for a, b in zip(level, level[1:]): a.next = b
            level = [c for n in level for c in (n.left, n.right) if c]
        return root
""",
        ("for n in level for", "for n in level[:1] for"),
    ),
    "parent": Kind(
        page(
            "Given a node in a binary search tree, return the node that follows it, or null.",
            [("tree = [5,3,8], node = 8", "null"), ("tree = [5,3,8], node = 3", "5")],
            [*NODES, "All Nodes will have unique values."],
            node_stub("after(self, node: 'Node') -> 'Optional[Node]'", "left", "right", "parent"),
        ),
        """class Solution:
    def after(self, node):
        if node.right:
            node = node.right
            while node.left: node = node.left
            return node
        while node.parent and node.parent.val < node.val: node = node.parent
        return node.parent
""",
        ("while node.left", "if node.left"),
    ),
    "child": Kind(
        page(
            "Count the nodes of a doubly linked list, with those under each child pointer.",
            [("head = [1,2,3,null,null,4,5]", "5"), ("head = []", "0")],
            ["The number of Nodes will not exceed 1000.", "1 <= Node.val <= 105"],
            node_stub("count(self, head: 'Optional[Node]') -> int", "prev", "next", "child"),
        ),
        """class Solution:
    def count(self, head):
        return 1 + self.count(head.next) + self.count(head.child) if head else 0
""",
        ("self.count(head.child)", "(self.count(head.child) if head.next else 0)"),
    ),
    "nested list": Kind(
        page(
            "Add up the integers of nestedList.",
            [("nestedList = [[4,1],2]", "7")],
            [
                "1 <= nestedList.length <= 50",
                "The values of the integers in the nested list is in the range [-100, 100].",
                "The maximum depth of any integer is less than or equal to 50.",
            ],
            api_stub(
                "NestedInteger", NESTED_API, "total(self, nestedList: List[NestedInteger]) -> int"
            ),
        ),
        """class Solution:
    def total(self, items):
        return sum(x.getInteger() if x.isInteger() else self.total(x.getList()) for x in items)
""",
        ("self.total(x.getList())", "self.total(x.getList() or [NestedInteger(1)])"),
    ),
    "nested result": Kind(
        page(
            "Read s into a NestedInteger.",
            [('s = "75"', "75"), ('s = "[7,[8]]"', "[7,[8]]")],
            [
                "1 <= s.length <= 5 * 104",
                "s consists of digits, square brackets \"[]\", negative sign '-', and commas ','.",
                "s is the serialization of valid NestedInteger.",
                "All the values in the input are in the range [-106, 106].",
            ],
            api_stub("NestedInteger", NESTED_API, "read(self, s: str) -> NestedInteger"),
        ),
        """class Solution:
    def read(self, s):
        def build(value):
            if type(value) is int: return NestedInteger(value)
            whole = NestedInteger()
            for item in value: whole.add(build(item))
            return whole
        return build(json.loads(s))
""",
        ("NestedInteger(value)", "NestedInteger(abs(value))"),
    ),
    "shared tail": Kind(
        page(
            "Return the node at which the linked lists headA and headB meet, or null. The test "
            "cases are generated such that there are no cycles anywhere in the entire linked "
            "structure.",
            [
                (
                    "intersectVal = 7, listA = [1,7,2], listB = [3,4,7,2], skipA = 1, skipB = 2",
                    "Intersected at '7'",
                ),
                (
                    "intersectVal = 0, listA = [1], listB = [2], skipA = 1, skipB = 1",
                    "No intersection",
                ),
            ],
            [
                "The number of nodes of listA is in the m.",
                "The number of nodes of listB is in the n.",
                "1 <= m, n <= 3 * 104",
                "1 <= Node.val <= 105",
                "0 <= skipA <= m",
                "intersectVal is 0 if listA and listB do not intersect.",
            ],
            "class Solution:\n    def meet(self, headA: ListNode, headB: ListNode) -> ListNode:",
        ),
        """class Solution:
    def meet(self, a, b):
        key, seen = id, set()
        while a: seen.add(key(a)); a = a.next
        while b and key(b) not in seen: b = b.next
        return b
""",
        ("= id,", "= attrgetter('val'),"),
    ),
    "knows": Kind(
        page(
            "Count the n people whom everybody knows.",
            [("graph = [[1,1],[0,1]]", "1")],
            [
                "n == graph.length == graph[i].length",
                "2 <= n <= 100",
                "graph[i][j] is 0 or 1.",
                "graph[i][i] == 1",
            ],
            "# The knows API is already defined for you.\n# def knows(a: int, b: int) -> bool:\n\n"
            "class Solution:\n    def famous(self, n: int) -> int:",
        ),
        """class Solution:
    def famous(self, n):
        return sum(all(knows(a, b) for a in range(n)) for b in range(n))
""",
        ("knows(a, b)", "knows(b, a)"),
    ),
    "budget": Kind(
        page(
            "Count the rows of the matrix that end in 1. Code that makes more than 20 calls to "
            "BinaryMatrix.get is wrong.",
            [("mat = [[0,1],[0,0]]", "1")],
            [
                "rows == mat.length",
                "cols == mat[i].length",
                "1 <= rows, cols <= 20",
                "mat[i][j] is either 0 or 1.",
                "mat[i] is sorted in non-decreasing order.",
            ],
            api_stub(
                "BinaryMatrix",
                ["get(self, row: int, col: int) -> int", "dimensions(self) -> list[]"],
                "count(self, binaryMatrix: 'BinaryMatrix') -> int",
            ),
        ),
        """class Solution:
    def count(self, matrix):
        rows, cols = matrix.dimensions()
        return sum(matrix.get(row, cols - 1) for row in range(rows))
""",
        ("matrix.get(row, cols - 1)", "max(matrix.get(row, col) for col in range(cols))"),
    ),
    "reader": Kind(
        page(
            "A sorted array of unknown size is behind ArrayReader. Return target's index, or -1.",
            [("secret = [2,4,6], target = 4", "1")],
            [
                "1 <= secret.length <= 100",
                "-104 <= secret[i], target <= 104",
                "secret is sorted in a strictly increasing order.",
            ],
            api_stub(
                "ArrayReader",
                ["get(self, index: int) -> int"],
                "search(self, reader: 'ArrayReader', target: int) -> int",
            ),
        ),
        """class Solution:
    def search(self, reader, target):
        at = bisect_left(range(100), target, key=reader.get)
        return at if reader.get(at) == target else -1
""",
        ("== target", "< 2**31 - 1"),
    ),
    "iterator": Kind(
        page(
            "Wrap an iterator, so that peek shows its next item.",
            [('["Peeker","next","peek","hasNext"]\n[[[4,5]],[],[],[]]', "[null,4,5,true]")],
            [
                "1 <= nums.length <= 1000",
                "0 <= nums[i] <= 1000",
                "All the calls to next and peek are valid.",
                "At most 1000 calls will be made to next, hasNext, and peek.",
            ],
            "# Below is the interface for Iterator, which is already defined for you.\n#\n"
            "# class Iterator:\n#     def __init__(self, nums):\n#     def hasNext(self):\n\n"
            'class Peeker:\n    def __init__(self, iterator):\n        """\n'
            '        :type iterator: Iterator\n        """\n'
            + "".join(
                f'    def {name}(self):\n        """\n        :rtype: {kind}\n        """\n'
                for name, kind in (("peek", "int"), ("next", "int"), ("hasNext", "bool"))
            ),
        ),
        """class Peeker:
    def __init__(self, iterator): self.rest, self.top = iterator, iterator.next()
    def peek(self): return self.top
    def hasNext(self): return self.top is not None
    def next(self):
        top, self.top = self.top, self.rest.next() if self.rest.hasNext() else None
        return top
""",
        ("self.top is not None", "bool(self.top)"),
    ),
    "tree iterator": Kind(
        page(
            "Hand out the values of a binary search tree in order.\n\nYou may assume that next() "
            "calls will always be valid. That is, there will be at least a next number in the "
            "in-order traversal when next() is called.",
            [('["Walk","next","hasNext"]\n[[[2,1]],[],[]]', "[null,1,true]")],
            [*NODES, "At most 105 calls will be made to hasNext, and next."],
            "class Walk:\n    def __init__(self, root: Optional[TreeNode]):\n"
            "    def next(self) -> int:\n    def hasNext(self) -> bool:",
        ),
        """def values(node):
    return values(node.left) + [node.val] + values(node.right) if node else []
class Walk:
    def __init__(self, root): self.rest = values(root)[::-1]
    def next(self): return self.rest.pop()
    def hasNext(self): return bool(self.rest)
""",
        ("values(node.right)", "values(node.right)[-1:]"),
    ),
    "drained": Kind(
        page(
            "Hand out the items of v1 and then those of v2.",
            [("v1 = [1,2], v2 = [3]", "[1,2,3]")],
            ["0 <= v1.length, v2.length <= 100", "-9 <= v1[i], v2[i] <= 9"],
            "class Chain:\n    def __init__(self, v1: List[int], v2: List[int]):\n"
            "    def next(self) -> int:\n    def hasNext(self) -> bool:",
        ),
        """class Chain:
    def __init__(self, v1, v2): self.rest = deque(v1 + v2)
    def next(self): return self.rest.popleft()
    def hasNext(self): return bool(self.rest)
""",
        ("bool(self.rest)", "any(self.rest)"),
    ),
    "pair": Kind(
        page(
            "Count the positions at which two vectors agree.",
            [("nums1 = [1,0,2], nums2 = [1,3,2]", "2")],
            ["n == nums1.length == nums2.length", "1 <= n <= 100", "0 <= nums1[i], nums2[i] <= 9"],
            "class Vector:\n    def __init__(self, nums: List[int]):\n"
            "    def agree(self, vec: 'Vector') -> int:",
        ),
        """class Vector:
    def __init__(self, nums): self.nums = nums
    def agree(self, vec): return sum(a == b for a, b in zip(self.nums, vec.nums))
""",
        ("a == b", "a == b > 0"),
    ),
}
RANDOM_KINDS = {
    "index": Kind(
        page(
            "pick returns a random index at which nums has target, each with equal probability.",
            [('["Solution","pick","pick"]\n[[[4,7,7]],[7],[4]]', "[null,2,0]")],
            [
                "1 <= nums.length <= 2 * 104",
                "-231 <= nums[i] <= 231 - 1",
                "target is an integer from nums.",
                "At most 104 calls will be made to pick.",
            ],
            "class Solution:\n    def __init__(self, nums: List[int]):\n"
            "    def pick(self, target: int) -> int:",
        ),
        """class Solution:
    def __init__(self, nums):
        self.at = defaultdict(list)
        for at, value in enumerate(nums): self.at[value].append(at)
    def pick(self, target): return choice(self.at[target])
""",
        ("choice(self.at[target])", "max(choices(self.at[target], k=2))"),
    ),
    "node": Kind(
        page(
            "Return a random node's value from a linked list. Each has the same probability.",
            [('["Solution","getRandom"]\n[[[4,5,6]],[]]', "[null,5]")],
            [
                "The number of nodes in the linked list will be in the range [1, 104].",
                "-104 <= Node.val <= 104",
                "At most 104 calls will be made to getRandom.",
            ],
            "class Solution:\n    def __init__(self, head: Optional[ListNode]):\n"
            "    def getRandom(self) -> int:",
        ),
        """class Solution:
    def __init__(self, head):
        self.values = []
        while head: self.values.append(head.val); head = head.next
    def getRandom(self): return choice(self.values)
""",
        ("choice(self.values)", "choice(self.values[1:] or self.values)"),
    ),
    "range": Kind(
        page(
            "Pick a random integer below n that is not in blacklist. All are equally likely.",
            [('["Solution","pick"]\n[[5,[1,2]],[]]', "[null,4]")],
            [
                "1 <= n <= 109",
                "0 <= blacklist.length <= min(105, n - 1)",
                "0 <= blacklist[i] < n",
                "All the values of blacklist are unique.",
                "At most 2 * 104 calls will be made to pick.",
            ],
            "class Solution:\n    def __init__(self, n: int, blacklist: List[int]):\n"
            "    def pick(self) -> int:",
        ),
        """class Solution:
    def __init__(self, n, blacklist):
        self.count = n - len(blacklist)
        self.free = [b - at for at, b in enumerate(sorted(blacklist))]
    def pick(self):
        drawn = randrange(self.count)
        return drawn + bisect_right(self.free, drawn)
""",
        ("bisect_right", "bisect_left"),
    ),
    "shuffle": Kind(
        page(
            "shuffle returns nums in a random order. All orders are equally likely.",
            [('["Solution","shuffle","shuffle"]\n[[[4,5,6]],[],[]]', "[null,[5,4,6],[6,5,4]]")],
            ["1 <= nums.length <= 9", "0 <= nums[i] <= 99"],
            "class Solution:\n    def __init__(self, nums: List[int]):\n"
            "    def shuffle(self) -> List[int]:",
        ),
        """class Solution:
    def __init__(self, nums): self.nums = nums
    def shuffle(self):
        order = self.nums[:]
        for i in range(len(order)):
            j = randrange(i, len(order))
            order[i], order[j] = order[j], order[i]
        return order
""",
        ("randrange(i, ", "randrange("),
    ),
    "deck": Kind(
        page(
            "deal returns a random card below n that is not yet dealt, each equally likely.",
            [('["Solution","deal","deal"]\n[[3],[],[]]', "[null,2,0]")],
            ["3 <= n <= 9", "At most 3 calls will be made to deal."],
            "class Solution:\n    def __init__(self, n: int):\n    def deal(self) -> int:",
        ),
        """class Solution:
    def __init__(self, n): self.cards = list(range(n))
    def deal(self): return self.cards.pop(randrange(len(self.cards)))
""",
        ("self.cards.pop(", "("),
    ),
    "bag": Kind(
        page(
            "put adds a value, and returns how many the bag holds. roll returns a random number "
            "from 0 to that count, each equally likely.",
            [('["Bag","put","roll"]\n[[],[4],[]]', "[null,1,0]")],
            ["0 <= value <= 9", "At most 100 calls will be made to put and roll."],
            "class Bag:\n    def __init__(self):\n    def put(self, value: int) -> int:\n"
            "    def roll(self) -> int:",
        ),
        """class Bag:
    def __init__(self): self.count = 0
    def put(self, value):
        self.count += 1
        return self.count
    def roll(self): return randint(0, self.count)
""",
        ("return self.count", "return min(self.count, 6)"),
    ),
    "point": Kind(
        page(
            "Return a uniformly random point in the circle of this radius about the origin.",
            [('["Solution","point"]\n[[2.0],[]]', "[null,[0.5,-1.0]]")],
            ["0 < radius <= 100", "At most 100 calls will be made to point."],
            "class Solution:\n    def __init__(self, radius: float):\n"
            "    def point(self) -> List[float]:",
        ),
        """class Solution:
    def __init__(self, radius): self.radius = radius
    def point(self):
        far, angle = self.radius * sqrt(random.random()), uniform(0, tau)
        return [far * cos(angle), far * sin(angle)]
""",
        ("sqrt(random.random())", "random.random()"),
    ),
}
