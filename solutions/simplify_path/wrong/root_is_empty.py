"""Your answers match code that gives an empty string for the root. Where does your first
slash come from when there are no names?
"""


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for step in path.split("/"):
            if step == "..":
                if folders:
                    folders.pop()
            elif step not in ("", "."):
                folders.append(step)
        return "".join("/" + name for name in folders)
