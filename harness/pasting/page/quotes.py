"""Hides quoted strings while a page is cleaned and split, since what they hold is data."""

import re

# In prose, an apostrophe opens a string only if another closes it soon.
_STRING = re.compile(
    r"""(?<!\\)(")((?:[^"\\\n]|\\.)*+)\""""
    r"""|(?:(?<=[=:\[,(])|(?<=[=:,] ))(')((?:[^'\\\n]|\\.)*+)'(?!\w)"""
    r"""|(?<![\w'\\])(')((?:[^'\\\n]|\\.){0,200}+)'(?!\w)"""
    r"""|([“”])([^“”"\n]*+)[“”]|(?<!\w)([‘’])([^‘’'\n]{0,200}+)’(?!\w)"""
)
# Each stands for one string. These two planes are for private use.
FIRST_MARK = 0xF0000
_MARK = re.compile("[\U000f0000-\U0010ffff]")


class Quotes:
    def __init__(self) -> None:
        self._contents: list[str] = []

    def hidden(self, text: str) -> str:
        """Returns the text with one mark for what each string holds, in straight quotes."""
        return re.sub(f"{_STRING.pattern}|{_MARK.pattern}", self._hide, text)

    def _hide(self, found: re.Match[str]) -> str:
        if not found.lastindex:
            return ""
        quote = '"' if found[found.lastindex - 1] in '"“”' else "'"
        self._contents.append(found[found.lastindex])
        return f"{quote}{chr(FIRST_MARK + len(self._contents) - 1)}{quote}"

    def restored(self, text: str) -> str:
        return _MARK.sub(lambda mark: self._contents[ord(mark[0]) - FIRST_MARK], text)
