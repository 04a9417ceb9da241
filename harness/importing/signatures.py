"""Which katas a file's code could be for, by its class and its signature."""

import ast
import re
from collections.abc import Iterable
from typing import NamedTuple

from harness.catalogue.names import squeezed
from harness.problem.definition import Kata
from harness.worker.source import parse

# LeetCode gives each of these, with the very same parameters, to more than one problem.
REUSED_METHODS = {
    *("addTwoNumbers", "calculate", "findMin", "isMatch", "isValid", "levelOrder", "maxDepth"),
    *("lowestCommonAncestor", "longestPalindrome", "majorityElement", "maxProduct", "maxProfit"),
    *("minDistance", "numDecodings", "removeDuplicates", "reverseString", "rob", "search"),
    *("searchMatrix", "serialize", "singleNumber", "sumRegion", "wordBreak", "reverse", "solve"),
    *("candy", "canJump", "countSubstrings", "isPalindrome", "maxPathSum", "missingNumber"),
}


class Signature(NamedTuple):
    kata: str
    # Each name is squeezed, so that `two_sum` and `TwoSum` are `twoSum`.
    classes: frozenset[str]
    # The names that each of its methods may have.
    methods: tuple[frozenset[str], ...]
    parameters: tuple[str, ...]
    is_reused: bool

    @classmethod
    def of(cls, kata: Kata) -> "Signature":
        interface = kata.interface()
        aliases = dict(interface.aliases)
        names = [method.name for method in interface.methods]
        declared = re.search(rf"def {names[0]}\((.*?)\)", kata.entry.stub(), re.DOTALL)
        return cls(
            kata.name,
            frozenset(map(squeezed, interface.classes)),
            tuple(frozenset(map(squeezed, (name, aliases.get(name, name)))) for name in names),
            tuple(map(squeezed, re.findall(r"(\w+):", declared[1] if declared else ""))),
            names[0] in REUSED_METHODS,
        )


def is_blank(python: str) -> bool:
    """Returns whether it is a stub that an editor's plugin wrote out, and nobody filled in."""
    code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", python)
    frame = re.compile(r"((class|def) .*:( *pass)?|(import|from) .*|pass|\.\.\.)?")
    return all(frame.fullmatch(line.strip()) for line in code.splitlines())


class Code:
    """It is only read, and never run."""

    def __init__(self, text: str, *, is_python: bool) -> None:
        self.text, self.is_python = text, is_python
        self._names = set(map(squeezed, re.findall(r"\w+", text)))
        try:
            self._tree = parse(text) if is_python else None
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            self._tree = None
        self._entries = self._find_entries()

    def _find_entries(self) -> dict[str, tuple[str, ...]]:
        """Returns the parameters of each function that is no helper of another."""
        top = self._tree.body if self._tree else []
        classes = [node for node in top if isinstance(node, ast.ClassDef)]
        members = [node for found in classes if found.name == "Solution" for node in found.body]
        functions = [node for node in members or top if isinstance(node, ast.FunctionDef)]
        functions = [node for node in functions if not re.match("_|test|main$", node.name)]
        used = {
            name
            for function in functions
            for node in ast.walk(function)
            if (name := getattr(node, "attr", getattr(node, "id", ""))) != function.name
        }
        return {
            squeezed(node.name): tuple(squeezed(a.arg) for a in node.args.args if a.arg != "self")
            for node in functions
            if node.name not in used
        }

    @property
    def looks_like_a_solution(self) -> bool:
        return bool(re.search(r"\b(class|impl|object) Solution\b", self.text))

    def mentions(self, signature: Signature) -> bool:
        """It works for any language, but cannot tell a helper from the solution."""
        has_class = "solution" in signature.classes or bool(signature.classes & self._names)
        return has_class and all(names & self._names for names in signature.methods)

    def implements(self, signature: Signature) -> bool:
        if "solution" not in signature.classes or len(signature.methods) > 1:
            return self.mentions(signature)
        return any(self._entries.get(name) == signature.parameters for name in signature.methods[0])

    def implemented(self, signatures: Iterable[Signature]) -> list[Signature]:
        return [signature for signature in signatures if self.implements(signature)]
