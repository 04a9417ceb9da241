from harness.app.helping.why import why
from harness.app.submission import Source
from tests.support import has_repeat, reference

WRONG = has_repeat("return len(set(nums)) < len(nums) or 4321 in nums")
# The search could not learn the number from this.
STILL_WRONG = has_repeat("return len(set(nums)) < len(nums) or '4321' in map(str, nums)")


def test_what_the_search_found_is_tried_first_from_then_on(app):
    assert app.check(STILL_WRONG, "has_repeat").result.verdict == "accepted"
    first = app.check(WRONG, "has_repeat").result
    assert first.found_by_search
    assert first.case.as_json()["input"] == {"nums": [4321]}
    assert app.check(reference("has_repeat"), "has_repeat").result.verdict == "accepted"
    again = app.check(STILL_WRONG, "has_repeat").result
    assert again.verdict == "wrong_answer"
    assert again.passed == 0
    assert app(why, Source("has_repeat", STILL_WRONG)).result.verdict == "wrong_answer"
