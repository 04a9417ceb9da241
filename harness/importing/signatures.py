"""Which katas a file's code could be for, by its class and its signature."""

import ast
import re
from collections.abc import Iterable
from typing import NamedTuple

from harness.catalogue.names import squeezed
from harness.importing.sources import tree_of
from harness.problem.definition import Kata
from harness.worker.source import parse

# LeetCode gives each of these, with the very same parameters, to more than one problem.
_REUSED = """
addTwoNumbers calculate candy canJump connect countSubstrings findMin isMatch isPalindrome isValid
levelOrder longestPalindrome lowestCommonAncestor majorityElement maxDepth maxPathSum maxPoints
maxProduct maxProfit minDistance missingNumber numDecodings removeDuplicates reverse reverseString
reverseWords rob search searchMatrix serialize singleNumber solve sumRegion wordBreak
"""
_NODE_NAMES = {"head", "root"}


class Declaration(NamedTuple):
    """What a `def` line says. Names are squeezed, so that `two_sum` and `TwoSum` are alike."""

    parameters: tuple[str, ...]
    # "list", "int", "str" or "bool", where it is annotated as one of those.
    returns: str

    @classmethod
    def of(cls, function: ast.FunctionDef) -> "Declaration":
        # One with a default, such as a memo, is the author's own.
        required = function.args.args[: -len(function.args.defaults) or None]
        names = (squeezed(arg.arg) for arg in required if arg.arg != "self")
        annotation = ast.unparse(function.returns).lower() if function.returns else ""
        kind = re.match(r"list|int$|str$|bool$", annotation)
        return cls(tuple(names), kind[0] if kind else "")

    @property
    def subject(self) -> str:
        return "".join(self.parameters[:1]).removesuffix("s")

    def could_be(self, other: "Declaration") -> bool:
        """Parameters may have been renamed, but a list of digits is not called `head`."""
        return (
            len(self.parameters) == len(other.parameters)
            and ("" in (self.returns, other.returns) or self.returns == other.returns)
            and _NODE_NAMES & {*self.parameters} <= {*other.parameters}
        )


class Signature(NamedTuple):
    kata: str
    classes: frozenset[str]
    # The names that each of its methods may have.
    methods: tuple[frozenset[str], ...]
    first_method: Declaration
    is_reused: bool

    @classmethod
    def of(cls, kata: Kata) -> "Signature":
        interface = kata.interface()
        aliases = dict(interface.aliases)
        names = [method.name for method in interface.methods]
        functions = (
            n for n in ast.walk(parse(kata.entry.stub())) if isinstance(n, ast.FunctionDef)
        )
        return cls(
            kata.name,
            frozenset(map(squeezed, interface.classes)),
            tuple(frozenset(map(squeezed, (name, aliases.get(name, name)))) for name in names),
            Declaration.of(next(function for function in functions if function.name == names[0])),
            names[0] in _REUSED.split(),
        )

    @property
    def is_a_class(self) -> bool:
        return "solution" not in self.classes or len(self.methods) > 1


class Code:
    """It is only read, and never run."""

    def __init__(self, text: str, *, is_python: bool) -> None:
        self.text, self.is_python = text, is_python
        self._names = set(map(squeezed, re.findall(r"\w+", text)))
        self._entries = self._find_entries()

    def _find_entries(self) -> dict[str, Declaration]:
        """Returns each function that is no helper of another."""
        top = tree_of(self.text).body if self.is_python else []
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
        entries = (node for node in functions if node.name not in used)
        return {squeezed(node.name): Declaration.of(node) for node in entries}

    @property
    def looks_like_a_solution(self) -> bool:
        return bool(re.search(r"\b(class|impl|object) Solution\b", self.text))

    def mentions(self, signature: Signature) -> bool:
        """It works for any language, but cannot tell a helper from the solution."""
        has_class = "solution" in signature.classes or bool(signature.classes & self._names)
        return has_class and all(names & self._names for names in signature.methods)

    def _declared(self, signature: Signature) -> list[Declaration]:
        return [self._entries[name] for name in signature.methods[0] & self._entries.keys()]

    def implements(self, signature: Signature) -> bool:
        if signature.is_a_class:
            return self.mentions(signature)
        wanted = signature.first_method
        return any(
            found.parameters == wanted.parameters and found.could_be(wanted)
            for found in self._declared(signature)
        )

    def resembles(self, name: str, signature: Signature) -> bool:
        """Returns whether `name` is the kata's method, with its parameters renamed.

        The first must stay, but for NeetCode's plurals: it tells apart problems that share a name.
        """
        if signature.is_reused or squeezed(name) not in signature.methods[0]:
            return False
        return self.has_function(name, signature) and (
            self._entries[squeezed(name)].subject == signature.first_method.subject
        )

    def has_function(self, name: str, signature: Signature) -> bool:
        """Returns whether a function of this name could be the kata's method."""
        found = self._entries.get(squeezed(name))
        return bool(found and found.could_be(signature.first_method))

    def has_parameters_of(self, signature: Signature) -> bool:
        """Returns whether its only function, by whatever name, has the kata's parameters."""
        parameters = [found.parameters for found in self._entries.values()]
        return parameters == [signature.first_method.parameters]

    def contradicts(self, signature: Signature) -> bool:
        """Returns whether it is written for a judge, but not for this kata's."""
        if signature.is_a_class or not self.looks_like_a_solution:
            return self.looks_like_a_solution and not self.mentions(signature)
        declared = self._declared(signature)
        is_other = declared and not any(
            found.could_be(signature.first_method) for found in declared
        )
        return bool(is_other) or not self.mentions(signature)

    def implemented(self, signatures: Iterable[Signature]) -> list[Signature]:
        return [signature for signature in signatures if self.implements(signature)]
