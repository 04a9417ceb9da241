"""Parts a page's Python from its prose, wherever on the page it stands."""

import re
import textwrap

_START = re.compile(
    r" *(class \w+(\(.*\))? ?:|def \w+ ?\(|# ?Definition for|from [\w.]+ import |import [\w.]+$"
    r'|# ?"""|# ?class \w+(\(.*\))?:|# (The|This is|Below is) .*\b(API|interface)\b.*\.$)'
)
# Copying may lose the indentation.
_GOES_ON = re.compile(
    r'\s|$|# |#$|#class |@\w|"""|(def|class) \w+ ?[(:]|\)|pass$|\.\.\.$|:(r?type|param)'
)
_HEADING = re.compile(r"[\s#*>]*(Examples?|Input|Output|Constraints)\b[\s\d*]*(:|$)")
# A stub in a language with braces, up to the one that closes it.
_OTHER_LANGUAGE = re.compile(
    r"(?m)^(?:(?:public |export )?(?:class|struct|impl|func|function) |var \w+ = function).*\{\s*?"
    r"(?:\n(?:[\s{/*].*|(?:public|private):|))*+(?:\n\};?)?|^/\*\*(?:\n ?\*.*)+"
)
_SITE_MARK = re.compile(r"(?im)© ?leetcode *$")


def split_code(text: str) -> tuple[str, str]:
    """Returns the prose and the code."""
    text = _OTHER_LANGUAGE.sub("", _SITE_MARK.sub("", text))
    prose, code, is_code = list[str](), list[str](), False
    for row in textwrap.dedent(re.sub(r"(?m)^[^\S\n]+$", "", text)).split("\n"):
        plain = row.replace("\xa0", " ").replace("\u200b", "").expandtabs(4).rstrip()
        if _START.match(plain) or plain == '"""':
            is_code = True
        elif not _GOES_ON.match(plain) or _HEADING.match(plain) or _is_title(plain, prose):
            is_code = False
        if is_code:
            code.append(plain)
        else:
            prose.append(row)
    return "\n".join(prose), "\n".join(code)


def _is_title(row: str, prose: list[str]) -> bool:
    """Tells Markdown's heading, below a stub that comes first, from a comment."""
    is_heading = re.fullmatch(r"#+ (\d+\. )?[A-Z\d][\w '()-]*", row)
    return bool(is_heading) and not any(map(str.strip, prose))
