"""Lets two methods use one parameter name with different bounds or types.

Such a parameter gets a name for each method, as in `word_in_search`.
"""

import re
from dataclasses import replace

from harness.pasting.specs import Spec


class Scopes:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._callable = {method.name for method in spec.methods[1:]}
        self._shared = [name for name in spec.types if self._differs(name)]

    def _owners(self, name: str) -> list[str]:
        return [method.name for method in self._spec.methods if name in method.parameters]

    def _differs(self, name: str) -> bool:
        kinds = {method.parameters.get(name) for method in self._spec.methods} - {None}
        is_scoped = any(
            _mentions(text, name) and self._scoped(text)[0] for text in self._spec.constraints
        )
        return len(self._owners(name)) > 1 and (is_scoped or len(kinds) > 1)

    def _scoped(self, text: str) -> tuple[list[str], str]:
        """Returns the methods that a constraint is limited to, and the rest of it."""
        one = rf"(?:{'|'.join(self._callable)})\b(?:\([\w, ]*\))?"
        several = rf"(?:(?:the|each|all|every|calls?|to|of) )*({one}(?:(?:, |,? and | or ){one})*)"
        pattern = (
            rf"^(?:[Ff]or |[Ii]n |[Ww]hen calling )?{several}(?: calls?| method)?[:,] "
            rf"|,? \(?(?:in|for|when calling|passed to) {several}(?: calls?| methods?)?\)?"
        )
        if not self._callable or not (found := re.search(pattern, text)):
            return [], text
        methods = [word for word in re.findall(r"\w+", found[0]) if word in self._callable]
        return methods, text[: found.start()] + text[found.end() :]

    def spec(self) -> Spec:
        methods = [
            method._replace(
                parameters={
                    _qualified(name, method.name) if name in self._shared else name: kind
                    for name, kind in method.parameters.items()
                }
            )
            for method in self._spec.methods
        ]
        return replace(self._spec, methods=methods)

    def readings(self, text: str) -> list[str]:
        """Returns the constraint once for each method that it applies to, in its names."""
        methods, rest = self._scoped(text)
        shared = [name for name in self._shared if _mentions(rest, name)]
        if not shared:
            is_a_bound = methods and re.search("[<>]|consists?|contains?", rest)
            return [rest if is_a_bound else text]
        readings = []
        for method in methods or dict.fromkeys(self._owners(shared[0])):
            own = "|".join(name for name in shared if method in self._owners(name))
            readings += [re.sub(rf"\b({own})\b", _qualified(r"\1", method), rest)] if own else []
        return readings or [text]


def _mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"\b{name}\b", text))


def _qualified(name: str, method: str) -> str:
    return f"{name}_in_{method.strip('_')}"
