"""From a pasted page to the data of a problem."""

import json
import re
import textwrap

from harness.errors import BadInput
from harness.pasting.answers import answers_allowed
from harness.pasting.implications import with_implications
from harness.pasting.interface import FIRST_K, examples_of
from harness.pasting.page import Example, Page
from harness.pasting.promises import promises
from harness.pasting.signatures import read_stub
from harness.pasting.specs import ExampleSpec, MethodSpec, Spec
from harness.problem import typed_input

MAX_EXPLANATION_LENGTH = 600
MAX_CONSTRAINTS = 100


def spec_of(page: Page) -> Spec:
    class_name, methods = read_stub(page.code)
    if not page.examples:
        raise BadInput("There is no example. Paste at least one, with its `Input:` and `Output:`.")
    if len(page.constraints) > MAX_CONSTRAINTS:
        raise BadInput(
            f"There are over {MAX_CONSTRAINTS} lines of constraints. Paste just the one problem."
        )
    examples = [_example(number, example) for number, example in enumerate(page.examples, 1)]
    constructors = [method for method in methods if method.name == "__init__"]
    methods = [method for method in methods if method.name != "__init__"]
    if class_name != "Solution" or examples[0].input.startswith('["Solution"'):
        name = class_name
        methods.insert(0, constructors[0] if constructors else MethodSpec("__init__", {}, "None"))
    else:
        name = methods[0].name
        methods = [_completed_from_example(methods[0], examples[0], page.code)]
    spec = Spec(
        title=page.title or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).title(),
        statement=page.statement,
        class_name=class_name,
        methods=methods,
        examples=examples,
        number=page.number,
        difficulty=page.difficulty,
        constraints=page.constraints,
    )
    spec.answers = answers_allowed(spec)
    spec = with_implications(spec, [case.args for case in examples_of(spec)])
    spec.constraints = list(dict.fromkeys([*spec.constraints, *promises(spec)]))
    return spec


def _example(number: int, example: Example) -> ExampleSpec:
    if kept := FIRST_K.match(example.output):
        output, rest = kept[0], example.output[kept.end() :]
    else:
        try:
            value, rest = typed_input.leading_value(example.output)
        except BadInput as error:
            raise BadInput(f"Cannot read the output of example {number}. {error}") from None
        output = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    why = " ".join(re.sub(r"^\W*Explanation\b:?", "", rest.strip()).split())
    given = "\n".join(row.strip() for row in example.input.splitlines() if row.strip())
    return ExampleSpec(
        given, output, textwrap.shorten(why, MAX_EXPLANATION_LENGTH, placeholder=" ...")
    )


def _completed_from_example(method: MethodSpec, example: ExampleSpec, code: str) -> MethodSpec:
    """Fills in what types leave open: which argument changes, and which nodes go by value."""
    types = dict(method.parameters)
    for name, kind in types.items():
        if kind == "TreeNode" and re.search(rf"\b{name} = -?\d", example.input):
            types[name] = "TreeNode by value"
    by_value = method.returns == "TreeNode" and re.fullmatch(r"-?\d+", example.output)
    method = method._replace(
        parameters=types, returns="TreeNode by value" if by_value else method.returns
    )
    if kept := FIRST_K.match(example.output):
        return method._replace(changes=kept["name"])
    if method.returns != "None":
        return method
    containers = [
        name for name, kind in types.items() if kind.startswith("list") or kind.endswith("Node")
    ]
    named = [name for name in containers if re.search(rf"modify {name}\b", code)]
    return method._replace(changes=next(iter(named or containers), ""))
