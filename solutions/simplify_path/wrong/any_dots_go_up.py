"""Your answers match code that goes up at any step that starts with two dots. What kind of
step is "..."?
"""


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for step in path.split("/"):
            if step.startswith(".."):
                if folders:
                    folders.pop()
            elif step not in ("", "."):
                folders.append(step)
        return "/" + "/".join(folders)
