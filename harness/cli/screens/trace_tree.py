"""Draws a trace as a tree of calls."""

from collections import Counter

from harness.app.helping.trace import CallExcerpt, Node, Row
from harness.cli.screens.trace_rows import decision_words, flow, show_cut
from harness.cli.terminal import Span, line, say
from harness.text import plural

MAX_INDENT = 10
MAX_CALL_COLUMN = 32


class Tree:
    """`cut` says that the run went on past these calls."""

    def __init__(self, excerpt: CallExcerpt, *, cut: bool) -> None:
        nodes = self._nodes = excerpt.nodes
        self._excerpt, self._cut = excerpt, cut
        texts = {(name, text) for node in nodes for name, text in node.arguments.items()}
        counts = Counter(name for name, _ in texts)
        self._varying = {name for name, count in counts.items() if count > 1}
        self._lasts = {node.children[-1] for node in nodes if node.children}
        calls = (self._branch(node) + self._call(node) for node in excerpt.head + excerpt.tail)
        self._column = min(MAX_CALL_COLUMN, max(map(len, calls)))

    def show(self, limit: int) -> None:
        nodes = self._nodes
        steps = len(nodes) + sum(isinstance(step, Row) for node in nodes for step in node.inside)
        if steps <= limit:
            self._show_with_decisions()
        else:
            for node in self._excerpt.head:
                self._show_briefly(node)
            show_cut(len(nodes), limit, "call")
            for node in self._excerpt.tail:
                self._show_briefly(node)
        line()
        say(self._summary(), indent="")
        if len(nodes) <= limit < steps:
            say(f"See every condition with --limit {steps}.", "faint", "")

    def _show_with_decisions(self) -> None:
        stack: list[tuple[Node, Node | Row]] = [
            (node, node) for node in reversed(self._nodes) if not node.parent
        ]
        ahead = {node: len(node.children) for node in self._nodes}
        while stack:
            owner, step = stack.pop()
            if isinstance(step, Row):
                self._show_decision(owner, step, calls_follow=ahead[owner] > 0)
                continue
            if step is not owner:
                ahead[owner] -= 1
            self._show_call(step)
            stack += [(step, inner) for inner in reversed(step.inside)]

    def _show_briefly(self, node: Node) -> None:
        self._show_call(node)
        if node.deciding and not node.children:
            self._show_decision(node, node.deciding, calls_follow=False)

    def _is_dead_end(self, node: Node) -> bool:
        is_barren = not (node.children or node.found_something)
        return self._excerpt.is_search and node.finished and is_barren

    def _summary(self) -> str:
        nodes = self._nodes
        counts = [plural(len(nodes), "call")]
        if dead_ends := sum(map(self._is_dead_end, nodes)):
            found = sum(
                node.finished and node.found_something and not node.children for node in nodes
            )
            counts += [plural(dead_ends, "dead end"), plural(found, "solution")]
        if repeats := sum(node.is_repeat for node in nodes):
            counts.append(plural(repeats, "repeat"))
        return ", ".join(counts) + (" so far" if self._cut else "")

    def _trunk(self, node: Node | None) -> str:
        """What stands to the left of everything below this call."""
        if node and node.depth > MAX_INDENT:
            return f"({node.depth + 2} deep)".ljust(3 * MAX_INDENT)
        if not node or not node.parent:
            return ""
        return self._trunk(node.parent) + ("   " if node in self._lasts else "│  ")

    def _branch(self, node: Node) -> str:
        fork = "└─ " if node in self._lasts else "├─ "
        return self._trunk(node.parent) + fork if node.parent else ""

    def _call(self, node: Node) -> str:
        varying = {name: text for name, text in node.arguments.items() if name in self._varying}
        arguments = (f"{name}={text}" for name, text in (varying or node.arguments).items())
        return f"{node.function}({', '.join(arguments)})"

    def _show_call(self, node: Node) -> None:
        branch, call, dead_end = self._branch(node), self._call(node), self._is_dead_end(node)
        below = self._trunk(node) + ("│ " if node.children else "  ")
        words = [Span(word) for word in call.split(" ")]
        words[-1] = Span(words[-1].text + " " * (self._column - len(branch + call) + 1))
        words += [Span(f"{name}={text}", "command") for name, text in node.state.items()]
        style = "faint" if dead_end else "good"
        if node is self._excerpt.crashed_in:
            words.append(Span("✗ here", "bad"))
        elif node.finished and node.result:
            words.append(Span(f"→ {node.result}{', dead end' if dead_end else ''}", style))
        if node.is_repeat:
            words.append(Span("(a repeat)", "note"))
        flow(Span(branch, "faint"), words, below + "  ")
        for row in self._excerpt.pictures.get(node, ()):
            line(Span(below, "faint"), Span(row, style))

    def _show_decision(self, node: Node, row: Row, *, calls_follow: bool) -> None:
        margin = self._trunk(node) + ("│  " if calls_follow else "   ")
        flow(Span(f"{margin}{row.line}: ", "faint"), decision_words(row), margin + "    ")
