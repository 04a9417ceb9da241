"""The templates, and what they may call. All that they are given is escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from harness import text
from harness.app import import_words, words
from harness.app.policy import scoring_rules
from harness.app.studying.readiness import readiness_of
from harness.web import charts, drawings, markup, values

_FUNCTIONS = (
    readiness_of,
    charts.activity_weeks,
    charts.calendar_weeks,
    charts.growth_plot,
    drawings.drawing,
    markup.diff_rows,
    markup.highlighted,
    markup.inline,
    markup.markdown,
    markup.printed,
    markup.prose,
    markup.with_blanks,
    markup.with_powers,
    text.duration,
    text.memory_size,
    text.minutes_and_seconds,
    text.plural,
    text.sanitize,
    text.short_day,
    text.verdict_words,
    text.when_due,
    values.case_fields,
    values.marked,
)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("harness.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {function.__name__: function for function in _FUNCTIONS}
    # Arguments keep their order.
    environment.policies["json.dumps_kwargs"] = {}
    environment.globals.update(words=words, import_words=import_words, scoring_rules=scoring_rules)
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def compile_templates() -> None:
    """Does at the start what would slow the first verdict."""
    for name in _environment().list_templates():
        _environment().get_template(name)
