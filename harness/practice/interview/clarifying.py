"""Answers a candidate's questions about the input, from the constraints and from legal inputs."""

import re
from collections.abc import Collection
from functools import cached_property

from harness.practice.interview.topics import TOPICS, arguments_with, leaves
from harness.problem.definition import Kata
from harness.problem.entries.design import Design
from harness.problem.entries.entry import Args
from harness.problem.suite import small_cases
from harness.text import listed


def _constraints_on(kata: Kata, topic: str) -> list[str]:
    """A letter that stands for a length, as in `n == nums.length`, is read as that."""
    texts = kata.constraints()
    definitions = (re.match(r"(\w) ==? (\S+\.length|len\(\S+\))", text) for text in texts)
    lengths = {match[1]: match[2] for match in definitions if match}

    def spelled_out(text: str) -> str:
        return re.sub(r"\b\w\b", lambda letter: lengths.get(letter[0], letter[0]), text)

    return [text for text in texts if re.search(TOPICS[topic].constraint, spelled_out(text))]


def known_constraints(kata: Kata, asked: Collection[str]) -> list[str]:
    """A promise that none of the usual questions would bring out is stated unasked."""
    hidden = {text for topic in TOPICS for text in _constraints_on(kata, topic)}
    hidden -= {text for topic in asked if topic in TOPICS for text in _constraints_on(kata, topic)}
    return [text for text in kata.constraints() if text not in hidden]


class Interviewer:
    def __init__(self, kata: Kata) -> None:
        self._kata = kata

    @cached_property
    def _inputs(self) -> list[Args]:
        """What is generated for a pasted problem rests on guesses, and proves nothing legal."""
        cases = small_cases(self._kata) if self._kata.is_shipped else self._kata.examples
        return [case.args for case in cases]

    def _possible(self, topic: str) -> list[str]:
        found = (arguments_with(self._kata, topic, args) for args in self._inputs)
        return sorted(set[str]().union(*found))

    def applies(self, topic: str) -> bool:
        """Whether the question makes sense of this input at all."""
        if topic == "size" or _constraints_on(self._kata, topic):
            return True
        values = [value for args in self._inputs for value in args]
        kinds = {type(leaf) for value in values for leaf in leaves(value)}
        if topic in ("negatives", "characters"):
            return bool(kinds & ({int, float} if topic == "negatives" else {str}))
        return any(isinstance(value, list | str) for value in values)

    def matters(self, topic: str) -> bool:
        """Whether the answer tells something."""
        if _constraints_on(self._kata, topic):
            return True
        # That letters repeat, or that words are in no order, goes without saying.
        shapes = self._kata.entry.params
        return any(
            "int" in shapes[name].annotation or shapes[name].has_int_nodes
            for name in self._possible(topic)
            if name in shapes
        )

    def answer(self, name: str) -> str:
        topic, facts = TOPICS[name], _constraints_on(self._kata, name)
        names, sentences = self._possible(name), []
        if names and not (name == "order" and facts):
            sentences.append(f"{listed(names)} {topic.can}.")
        elif topic.never and facts and self._kata.is_shipped:
            is_allowed = any(re.search(topic.allowed, fact) for fact in facts)
            # An object of a class starts empty, whatever its arguments are.
            is_allowed |= name == "empty" and isinstance(self._kata.entry, Design)
            sentences += [] if is_allowed else [topic.never]
        sentences += [f"{'; '.join(fact.rstrip('.') for fact in facts)}."] if facts else []
        if sentences:
            return " ".join(sentences)
        if self.applies(name):
            return f"On {topic.label}, there is only what the statement says."
        return f"The question of {topic.label} does not come up with this input."
