"""What a statement allows of its answers: just one, one in any order, or many."""

from collections.abc import Sequence

from harness.pasting.constraints.prose import says, sentences_of
from harness.pasting.specs import Spec
from harness.problem.case import Case

_NO_ORDER = r"(any|arbitrary|(no|any) (particular|specific)) order|regardless of (the )?order"
# "You may do the operations in any order" says nothing of the answer.
_ANSWER_IN_ANY_ORDER = rf"\b(return\w*|answers?|results?|output|list them)\b[^.]*({_NO_ORDER})"
_ORDER_IS_NO_MATTER = (
    r"^any order (is|will)|\border\b[^.]{0,60}((does not|doesn't|do not|don't) matter"
    r"|is not important|is irrelevant|may be changed|can be changed)"
)
_ABOUT_THE_ANSWER = r"return|answer|result|output"
_ABOUT_THE_TASK = r"\b(operations?|moves?|steps?|tasks?|perform|apply|visit|input|given|arrive)\b"
_ASKS_FOR_ORDER = r"\breturn\b[^.]*\b(sorted|ascending|descending|increasing|decreasing)\b"
# What is asked for, where the order within each is no part of it.
_SETS = (
    r"\b(return|find|group (the|all))\b[^.]{0,60}\b(groups?|subsets?|combinations?|triplets?"
    r"|quadruplets?|connections|anagrams|power set)\b"
)
_INSIDE_EACH = r"\b(in|within|of|inside) (the|each) (lists|list|rows?|groups?)\b.*any order"
# These have no order of their own, as running totals or a traversal have.
_AN_ENUMERATION = (
    r"\b(return|find|generate|list) ((an?|the) (list|array) (of|with|containing) )?(all|every) "
    r"(the )?(possible\b|(\S+ ){0,2}(combinations|subsets|permutations|paths|partitions)\b)"
)
_AN_ORDER = r"\border\b|sorted|\bi-?th\b|\[i\]|left to right|top to bottom|traversal|sequence"
_AT_RANDOM = (
    r"\bat random|\brandomly (pick|return|choose|select|generate)|\b(returns?|picks?) a random"
)
# Only where the odds are stated must two right solutions agree on them.
_ODDS = (
    r"\b(equal|same) (probabilit|chance|likelihood)|\bequally (likely|probable)|\buniform"
    r"|\b(probability|chance) of (picking|choosing|returning)|\bproportional"
)
_MANY_ANSWERS = (
    # Return any of them. You may return any such array. Return the index of any peak.
    r"\b(return|output|print|returning|find|give) (\w+ |(the|an?|its) (index|indices|position"
    r"|value|coordinates) (of|to) )?(any|either (one|of)|one of them)\b(?! order)",
    r"\breturns? (any )?one of the \w+ (with|that|which|whose)\b",
    # Any valid answer will be accepted.
    r"\bany (valid|correct|such|possible)? ?(answer|solution|result)s?\b(?! (with|that is with))",
    # If there are several, any one of them is accepted.
    r"\b(any|either (one|of))\b(?! order| answers? with)[^.]{0,200}"
    r"\b(accepted|acceptable|will do|is fine)\b",
    # There may be multiple valid answers.
    r"\b(multiple|many|several|more than one) (valid|correct|right) (answers?|solutions?|ways)"
    r"(?![^.]{0,200}(\w+est\b|first|minim|maxim))",
    r"\bties?\b[^.]{0,40}(arbitrar|any way|however you)|\bany (one )?(will do|is fine)",
    _AT_RANDOM,
)
_ANOTHER_ANSWER = (
    r"\b(also|would) (be |have been )?(accepted|acceptable|considered correct)"
    r"|\b(is|are|be) also (a |an )?(correct|valid|possible) (answer|solution|output)"
    r"|\b(an)?other (accepted|valid|correct|possible) (answer|solution|output)"
    r"|\b(is|are) also (correct|right)|\baccepted answer|\b(can|could|may) (also )?return either"
)
# Too little to go by alone, but enough beside a reference that gives another answer.
_MAYBE_MANY = r"\b(any|a valid|one of|an? possible)\b(?! order)|\b(return|find) (an?|one)\b"
# A number can be one of many right answers only if it picks something out.
_PICKS_ONE = r"\b(return|find)[^.]{0,200}\b(index|position|any|either|one of)\b|random"


def answers_allowed(spec: Spec) -> str:
    """Returns one of `ANSWERS`. In doubt order counts, since that cannot pass wrong code."""
    results, text = _results(spec), _text(spec)
    explained = " ".join(example.why for example in spec.examples)
    if _can_vary(spec) and _is_random(spec, text):
        return "random"
    # As in `Output: 0 or 2`.
    if any(example.why.startswith("or ") for example in spec.examples):
        return "any order" if "list[" in results and _is_order_free(spec, text, "") else "many"
    if _can_vary(spec) and any(says(pattern, text) for pattern in _MANY_ANSWERS):
        return "many"
    if "list[" in results and _is_order_free(spec, text, explained):
        is_free_inside = says(_SETS, text) or says(_INSIDE_EACH, text)
        has_two_levels = "list[list[" in results and is_free_inside
        return "any order at two levels" if has_two_levels else "any order"
    is_text_in_any_order = results == "str" and says(r"return[^.]{0,200}any order", text)
    is_open = says(_ANOTHER_ANSWER, explained) or is_text_in_any_order
    return "many" if _can_vary(spec) and is_open else "exact"


def _is_random(spec: Spec, text: str) -> bool:
    """A method that is asked for a probability, or an expected value, has just one answer."""
    is_drawn = says("random", text) if spec.is_design else says(_AT_RANDOM, text)
    asks_for_odds = says(r"\breturn (the|an?) (\w+ )?(probability|expected)", text)
    return is_drawn and says(_ODDS, text) and not asks_for_odds


def freer_orders(spec: Spec, examples: Sequence[Case]) -> list[str]:
    """Returns the readings that free more of the order, unless the problem rules them out."""
    results = _results(spec)
    if spec.answers == "any order" and "list[list[" in results:
        return ["any order at two levels"]
    # One item for each of the input's, as running totals have, stands where its input does.
    is_positional = all(
        any(isinstance(part, list | str) and len(part) == len(case.gives) for part in case.args)
        for case in examples
        if isinstance(case.gives, list)
    )
    if spec.answers != "exact" or "list[" not in results or says(_AN_ORDER, spec.statement):
        return []
    inside = ["any order at two levels"] if "list[list[" in results else []
    return [] if is_positional else ["any order", *inside]


def may_ask_for_a_set(spec: Spec) -> bool:
    """Whether it asks for all items of a kind, as a set would hold them."""
    asks_for_all = says(r"\b(return|find)\b[^.]{0,40}\b(all|every)\b", _text(spec))
    is_unordered = not says(_AN_ORDER, spec.statement)
    return spec.answers == "exact" and "list[" in _results(spec) and asks_for_all and is_unordered


def may_have_many(spec: Spec) -> bool:
    return _can_vary(spec) and says(_MAYBE_MANY, _text(spec))


def _results(spec: Spec) -> str:
    return " ".join(
        method.parameters.get(method.changes, method.returns)
        for method in spec.as_written().methods
    )


def _text(spec: Spec) -> str:
    return " ".join(" ".join([spec.statement, *spec.constraints]).split())


def _can_vary(spec: Spec) -> bool:
    results = _results(spec)
    return says("list|str|Node", results) or ("int" in results and says(_PICKS_ONE, _text(spec)))


def _is_order_free(spec: Spec, text: str, explained: str) -> bool:
    if says(r"\b(not|n't|cannot) (be )?return[^.]*any order", text):
        return False
    if says(_ANSWER_IN_ANY_ORDER, f"{text} {explained}"):
        return True
    if says(_ASKS_FOR_ORDER, text):
        return False
    for sentence in sentences_of(f"{text}\n\n{explained}"):
        is_of_the_answer = says(_ABOUT_THE_ANSWER, sentence) or (
            sentence in text and not says(_ABOUT_THE_TASK, sentence)
        )
        if is_of_the_answer and says(_ORDER_IS_NO_MATTER, sentence):
            return True
    return says(_AN_ENUMERATION, text) and not says(r"\border\b|sorted", spec.statement)
