"""A class whose method takes another object of that class."""

from harness.problem.entries.entry import UNWRITTEN
from harness.problem.entries.method import Method
from harness.shapes.shape import Shape
from harness.worker.protocol import Interface


class Pair(Method):
    """Each of the two parameters builds an object, and the first one's method gets the second.

    `built_from` and `other` name the constructor's parameter and the method's, in the stub.
    """

    def __init__(
        self,
        class_name: str,
        name: str,
        /,
        *,
        built_from: str,
        other: str,
        returns: Shape,
        **params: Shape,
    ) -> None:
        super().__init__(name, params, returns=returns)
        first, _ = params.values()
        self._class_name, self._other = class_name, other
        self._constructor = Method("__init__", {built_from: first})

    def interface(self) -> Interface:
        return Interface("pair", [self._class_name], [self.signature()], [])

    def stub(self) -> str:
        other = f'{self._other}: "{self._class_name}"'
        return (
            f"class {self._class_name}:\n{self._constructor.definition('pass')}\n"
            f"    def {self.name}(self, {other}) -> {self.result.annotation}:\n"
            f"        {UNWRITTEN}\n"
        )
