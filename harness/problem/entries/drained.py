"""An iterator class, which is asked for items until it says that it has none."""

from harness.problem.entries.method import Method
from harness.shapes.lists import List
from harness.shapes.numbers import Bool
from harness.shapes.shape import Shape
from harness.worker.protocol import Interface


class Drained(Method):
    """A case is the constructor's arguments. The answer is what `next` gives while `hasNext`."""

    def __init__(self, name: str, /, *, item: Shape, **constructor: Shape) -> None:
        super().__init__("__init__", constructor, returns=List(item))
        self.class_name = name
        self._constructor = Method("__init__", constructor)
        self._methods = [Method("next", returns=item), Method("hasNext", returns=Bool())]

    def interface(self) -> Interface:
        methods = [method.signature() for method in self._methods]
        return Interface("drained", [self.class_name], methods, self.signature().params)

    def stub(self) -> str:
        methods = [method.definition() for method in self._methods]
        parts = [self._constructor.definition("pass"), *methods]
        return f"class {self.class_name}:\n" + "\n".join(parts)
