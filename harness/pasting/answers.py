"""What a statement allows of its answers: just one, one in any order, or many."""

from harness.pasting.prose import says, sentences_of
from harness.pasting.specs import Spec

_ANY_ORDER = (
    r"\bany order|\border\b[^.]{0,60}(does not|doesn't|do not) matter|(no|any) particular order"
    r"|arbitrary order|order [^.]{0,40}(is not important|may be changed|can be changed)"
    r"|regardless of (the )?order"
)
_ABOUT_THE_ANSWER = r"return|answer|result|output"
# "You may do the operations in any order" says nothing of the answer.
_ABOUT_THE_TASK = r"\b(operations?|moves?|steps?|tasks?|perform|apply|visit|rearrange|reorder)\b"
_GROUPS = r"\b(groups?|subsets?|combinations?|triplets?|quadruplets?|connections|each list)\b"
_INSIDE_EACH = r"\b(in|within|of|inside) (the|each) (lists|list|rows?|groups?)\b.*any order"
# "Return all the ..." asks for a set, unless the statement speaks of order.
_ALL_OF_THEM = r"\b(return|find) ((an?|the) (list|array) (of|with|containing) )?all\b"
_AN_ORDER = r"order|sorted|\bi-?th\b|\[i\]|left to right"
_MANY_ANSWERS = (
    # Return any of them. You may return any such array.
    r"\b(return|output|print|returning) (\w+ )?any\b(?! order)",
    # Any valid answer will be accepted.
    r"\bany (valid|correct|such|possible)? ?(answer|solution|result)s?\b(?! (with|that is with))",
    # If there are several, any one of them is accepted.
    r"\bany\b(?! order| answers? with)[^.]{0,200}\b(accepted|acceptable|will do)\b",
    # There may be multiple valid answers.
    r"\b(multiple|many|several|more than one) (valid|correct) (answers?|solutions?|ways)"
    r"(?![^.]{0,200}(\w+est\b|first|minim|maxim))",
    r"\bat random|\brandomly (pick|return|choose|select|generate)|\b(returns?|picks?) a random",
)
_ANOTHER_ANSWER = (
    r"\b(also|would) (be |have been )?(accepted|acceptable|considered correct)"
    r"|\b(is|are) also (a |an )?(correct|valid|possible) (answer|solution|output)"
    r"|\b(an)?other (accepted|valid|correct|possible) (answer|solution|output)"
    r"|\b(is|are) also correct|\baccepted answer"
)
# A number can be one of many right answers only if it picks something out.
_PICKS_ONE = r"\b(return|find)[^.]{0,200}\b(index|any (one )?of)\b|random"


def answers_allowed(spec: Spec) -> str:
    """Returns one of `ANSWERS`: in doubt the freer one, since right code must never fail."""
    results = " ".join(
        method.parameters.get(method.changes, method.returns) for method in spec.methods
    )
    text = " ".join([spec.statement, *spec.constraints])
    explained = " ".join(example.why for example in spec.examples)
    can_vary = says("list|str|Node", results) or ("int" in results and says(_PICKS_ONE, text))
    if can_vary and any(says(pattern, text) for pattern in _MANY_ANSWERS):
        return "many"
    shows_another = says(_ANOTHER_ANSWER, explained)
    if "list[" in results and _is_order_free(spec, text, explained):
        if "list[list[" not in results:
            return "any order"
        is_free_inside = says(_GROUPS, text) or says(_INSIDE_EACH, text)
        return "any order at two levels" if is_free_inside else "any order"
    is_text_in_any_order = results == "str" and says(r"return[^.]{0,200}any order", text)
    return "many" if can_vary and (shows_another or is_text_in_any_order) else "exact"


def _is_order_free(spec: Spec, text: str, explained: str) -> bool:
    orders = [sentence for sentence in sentences_of(text) if says(_ANY_ORDER, sentence)]
    orders += [
        sentence
        for sentence in sentences_of(explained)
        if says(_ANY_ORDER, sentence) and says(_ABOUT_THE_ANSWER, sentence)
    ]
    if any(
        says(_ABOUT_THE_ANSWER, sentence) or not says(_ABOUT_THE_TASK, sentence)
        for sentence in orders
    ):
        return True
    return says(_ALL_OF_THEM, text) and not says(_AN_ORDER, spec.statement)
