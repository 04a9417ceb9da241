"""Sentences that say what a formula or a simpler sentence says. `phrases` explains the patterns."""

from typing import NamedTuple


class Rewording(NamedTuple):
    example: str
    phrase: str
    # The constraints that it comes to, with "; " between them. Empty if it rules nothing out.
    means: str


_BOUNDS = [
    Rewording(
        "k is in the range [1, 50].",
        r"<what> is [an integer ](in|within) [range ][of ]\[<low>, ?<high>\]",
        "{low} <= {what} <= {high}",
    ),
    Rewording(
        "The length of s is between 1 and 50.",
        "<what> is [an integer ](between|from|in range) <low> (and|to) <high>",
        "{low} <= {what} <= {high}",
    ),
    Rewording(
        "Each element of nums is in the range [0, 9].",
        r"ITEMS OF <other> is [an integer ](in|within) [range ][of ]\[<low>, ?<high>\]",
        "{low} <= {other}[i] <= {high}",
    ),
    Rewording(
        "The value of each node is in the range [0, 9].",
        r"(value[s] of node[s]|node's value|node values)[ in tree| in list] is (in range|between) "
        r"\[<low>, ?<high>\]",
        "{low} <= Node.val <= {high}",
    ),
    Rewording(
        "Both trees have values in the range [0, 9].",
        r"[of ](tree|list)[s] has values in range \[<low>, ?<high>\]",
        "{low} <= Node.val <= {high}",
    ),
    Rewording(
        "Each node's value is either 0 or 1.",
        "(value of node[s]|node's value|node has value[s]) [is ]<choices>",
        "Node.val is {choices}",
    ),
    Rewording(
        "k is in the range [1, the number of distinct values in nums].",
        r"<what> is in range \[<low>, number of UNIQUE (ITEMS in )?<other>\]",
        "{low} <= {what} <= distinct({other})",
    ),
    Rewording(
        "k is in the range [1, the number of words in s].",
        r"<what> is in range \[<low>, number of words in <other>\]",
        "{low} <= {what} <= words({other})",
    ),
    Rewording(
        "The number of words in s is between 1 and 9.",
        "number of words in <other> is between <low> and <high>",
        "{low} <= words({other}) <= {high}; The words in {other} are separated by a single space",
    ),
    Rewording(
        "k is an even integer in the range [2, 50].",
        r"<what> is an even (integer|number) in range \[<low>, ?<high>\]",
        "{low} <= {what} <= {high}; {what} is even",
    ),
    Rewording(
        "The number of nodes in the list is an even integer in the range [2, 50].",
        r"number of nodes in <other> is an even (integer|number) in range \[<low>, ?<high>\]",
        "The number of nodes is in [{low}, {high}]; head.length is even",
    ),
    Rewording(
        "The number of nodes will not exceed 30.",
        "number of nodes[ in <whose>] [is ]AT_MOST <high>",
        "The number of nodes is in [1, {high}]",
    ),
    Rewording(
        "The linked list is not empty.",
        "[linked ](list|tree) is (not empty|non-empty)",
        "head.length >= 1",
    ),
    Rewording(
        "The target number must exist in nums.",
        "<what> [ITEMS ]must (exist|appear|be present) in <other>",
        "{what} is in {other}",
    ),
    Rewording("k is a positive integer.", "<what> is [a ]positive[ ITEMS]", "{what} >= 1"),
    Rewording("k is non-negative.", "<what> is [a ]non-negative[ ITEMS]", "{what} >= 0"),
    Rewording("nums is not empty.", "<other> is (not empty|non-empty)", "{other}.length >= 1"),
    Rewording(
        "nums has at most 50 items.", "<other> has AT_MOST <high> ITEMS", "{other}.length <= {high}"
    ),
    Rewording(
        "1 <= nums[i] < nums[i + 1] <= 50",
        r"<low> <= <other>\[i\] < \w+\[i ?\+ ?1\] <= <high>",
        "{low} <= {other}[i] <= {high}; {other} is strictly increasing",
    ),
    Rewording(
        "nums[i] < nums[j] for 1 <= i < j <= nums.length",
        r"<other>\[i\] < (?P=other)\[(j|i ?\+ ?1)\][,][ (for|where) ...]",
        "{other} is strictly increasing",
    ),
    Rewording(
        "nums[i] <= nums[i + 1]",
        r"<other>\[i\] <= (?P=other)\[i ?\+ ?1\][,][ (for|where) ...]",
        "{other} is sorted",
    ),
    Rewording(
        "nums[i] != nums[j] for every i != j",
        r"<other>\[i\] != (?P=other)\[j\][,][ (for|where|if) ...]",
        "{other} is distinct",
    ),
    Rewording(
        "All words[i] have the same length.",
        r"<other>\[i\] (has|is of) same length",
        "The rows of {other} have the same length",
    ),
    Rewording("k is at most 9.", "<what> [is ]AT_MOST <high>", "{what} <= {high}"),
    Rewording(
        "The sum of words[i].length does not exceed 500.",
        "[total ]sum of <other> [over i ]([is ]AT_MOST|<=) <high>",
        "sum({other}) <= {high}",
    ),
    Rewording(
        "The total number of characters in words is at most 500.",
        "(sum of lengths of [ITEMS OF ]|total number of (characters|elements) in )<other> "
        "[is ]AT_MOST <high>",
        "sum({other}[i].length) <= {high}",
    ),
    Rewording(
        "1 <= |nums[i]| <= 9",
        r"<low> <= \|<other>\| <= <high>",
        "-({high}) <= {other} <= {high}; {low} <= abs({other})",
    ),
    Rewording("k is even.", "<what> is [an ]even[ number| integer]", "({what}) % 2 == 0"),
    Rewording("k is odd.", "<what> is [an ]odd[ number| integer]", "({what}) % 2 == 1"),
    Rewording("s has an even length.", "<other> has [an ]even length", "{other}.length % 2 == 0"),
    Rewording(
        "nums.length is a multiple of k.",
        "<other> is (divisible by|a multiple of) <high>",
        "{other} % ({high}) == 0",
    ),
    Rewording(
        "s and nums have the same length.",
        "<what> and <other> (has|is of) (same|equal) (length|size)[s]",
        "{what}.length == {other}.length",
    ),
]
_CONTENTS = [
    Rewording(
        "a and b are permutations of n integers.",
        "<what> is [a ]permutation[s] of (n|first n [positive ])[ ]ITEMS",
        "{what} is a permutation of [1, n]",
    ),
    Rewording(
        "s consists of words separated by a single space.",
        "<other> HAS [one or more ]words separated by [a ]single space[s]"
        "[ (without|with no) [any ]leading or trailing spaces]",
        "The words in {other} are separated by a single space",
    ),
    Rewording(
        "Each word in s consists of lowercase letters.",
        "word[s] in <other> HAS <choices>",
        "{other} consists of {choices} and spaces",
    ),
    Rewording(
        "There is at least one word in s.",
        "there is at least one word in <other>",
        "{other}.length >= 1; The words in {other} are separated by a single space",
    ),
    Rewording("s is a binary string.", "<what> is [a ]binary string[s]", "{what} consists of '01'"),
    Rewording(
        "nums is a permutation of the integers from 1 to n.",
        "<what> is [a ]permutation[s] of [ITEMS ](from|between) <low> (to|and) <high>",
        "{what} is a permutation of [{low}, {high}]",
    ),
    Rewording(
        "nums is a permutation of [0, 1, ..., n - 1].",
        r"<what> is [a ]permutation[s] of [ITEMS ][in range ][\[]<low>(, \d)*,? ?\.\.\.?,? ?"
        r"<high>[\]]",
        "{what} is a permutation of [{low}, {high}]",
    ),
    Rewording(
        "There are no duplicates in nums.",
        "there is no (duplicates|REPEATED ITEMS) in <what>",
        "{what} is distinct",
    ),
    Rewording(
        "nums does not contain duplicate values.",
        "<what> (HAS_NO (duplicates|REPEATED ITEMS)|HAS UNIQUE ITEMS)",
        "{what} is distinct",
    ),
    Rewording(
        "No two points are the same.",
        "no two <other> ((is|has) (same|equal)|(is at|has|share) same (coordinate|position)...)",
        "{other} is distinct",
    ),
    Rewording(
        "Each character occurs at most once in s.",
        "ITEMS APPEARS at most once in <what>",
        "The letters of {what} are distinct",
    ),
    Rewording(
        "All the tuples (ai, bi, ci) are distinct.",
        r"(tuple|triple|triplet)s \(...\) is UNIQUE",
        "edges is distinct",
    ),
    Rewording(
        "All the values in the tree are unique.",
        "(ITEMS[ of nodes]|node values|nodes' values|node[s]|Node.val) "
        "[OF [binary |linked ](tree|list) ](is UNIQUE|has [a ]UNIQUE value[s])",
        "items is distinct",
    ),
]
_GRAPHS = [
    Rewording(
        "There are no self-loops.",
        "(there is no|(graph|it) HAS_NO) LOOPS[ in graph]",
        "edges[i][0] != edges[i][1]",
    ),
    Rewording(
        "There are no self-loops or repeated edges.",
        "(there is no|graph HAS_NO) "
        "(LOOPS (or|and) [no ]REPEATED LINKS|REPEATED LINKS (or|and) [no ]LOOPS)[ in graph]",
        "There are no self-loops; There are no repeated edges",
    ),
    Rewording(
        "There is at most one road between any two towns.",
        "there is at most one LINKS (between|connecting) ...",
        "There are no repeated edges",
    ),
    Rewording(
        "Each pair of towns has at most one road connecting them.",
        r"pair of \w+ has at most one LINKS (connecting|between) them",
        "There are no repeated edges",
    ),
    Rewording(
        "No two towns are connected by more than one road.",
        r"no two \w+ is \w+ by more than one \w+",
        "There are no repeated edges",
    ),
    Rewording(
        "Each pair of nodes may have at most one direct road.",
        r"pair of \w+ [may ]has at most one [direct ]LINKS",
        "There are no repeated edges",
    ),
    Rewording(
        "You can reach any town from any other town.",
        r"(you can|it is possible to) (reach|travel to|go to) (any )?\w+ from [any ]other[ \w+]",
        "The graph is connected",
    ),
    Rewording(
        "There is a path between every pair of towns.",
        r"there (is|exists) (a|at least one) path between (any two|[any ]pair of) \w+",
        "The graph is connected",
    ),
    Rewording(
        "The roads join all the towns.",
        r"LINKS (join|connect|link) [n ]\w+[ together]",
        "The graph is connected",
    ),
    Rewording(
        "All the towns are connected.",
        r"(node|town|city|citie|vertex|vertice|stop|server)[s] "
        r"is (connected|reachable from \w+ ?\w*)",
        "The graph is connected",
    ),
    Rewording("There are no cycles.", "there is no cycle[s][ in graph]", "The graph is acyclic"),
    Rewording(
        "No node has an edge to itself.",
        r"(no \w+ has|there is no) [a |an ]LINKS (from a \w+ )?to itself",
        "There are no self-loops",
    ),
    Rewording(
        "Every pair of nodes is joined by at most one edge, and no node has an edge to itself.",
        r"... is \w+ by at most one LINKS[, and no \w+ has an edge to itself]",
        "There are no self-loops; There are no repeated edges",
    ),
    Rewording(
        "0 <= parent[i] < n for all i >= 1",
        r"0 <= <other>\[i\] <=? (n|n - 1) for (i >= 1|i != 0|i > 0|(1 <=|0 <) i <=? (n|n - 1))",
        "-1 <= {other}[i] < n; {other} represents a valid tree",
    ),
]
_NO_RESTRICTION = [
    Rewording("All coordinates are integers.", "<what> is (an integer|integers)", ""),
    Rewording(
        "Answers within 10^-5 of the actual value will be accepted.",
        "[any ]answers? within ... (accepted|considered correct)[ as correct]",
        "",
    ),
    Rewording(
        "Answers will be accepted if they are within 10^-5 of the right one.",
        "answers? is (accepted|considered correct)... within ...",
        "",
    ),
    Rewording(
        "You may assume that all four edges of the grid are surrounded by water.",
        "four edges of grid is surrounded by ...",
        "",
    ),
    Rewording("You may assume that a move takes no time.", "... take[s] no time", ""),
    Rewording(
        "You may assume that you have an infinite number of each coin.",
        "(you has|there is) [an ](infinite|unlimited) ...",
        "",
    ),
]
REWORDINGS = [*_BOUNDS, *_CONTENTS, *_GRAPHS, *_NO_RESTRICTION]
