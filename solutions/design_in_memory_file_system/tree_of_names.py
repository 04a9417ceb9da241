"""A trie of names

Give each file and directory a node, and let a directory map the names inside it to their
nodes. A path is then a walk from the root, and paths that begin alike share their first
nodes. Every call is legal, so one walk that makes whatever is missing serves all four
methods. A file is made by adding text to it, so a node is a file just when it has some.
The text is kept in pieces, so that an append copies nothing.

Time O(p + k log k), for a path of length p and k names listed: one walk, and a sort for
ls. A read also joins the file's text.
Space O(n), for n characters stored: each name and each piece is kept once.
"""


class Entry:
    def __init__(self) -> None:
        self.children: dict[str, Entry] = {}
        self.pieces: list[str] = []


class FileSystem:
    def __init__(self) -> None:
        self.root = Entry()

    def ls(self, path: str) -> list[str]:
        entry = self.walk(path)
        if entry.pieces:
            return [path.split("/")[-1]]
        return sorted(entry.children)

    def mkdir(self, path: str) -> None:
        self.walk(path)

    def addContentToFile(self, filePath: str, content: str) -> None:
        self.walk(filePath).pieces.append(content)

    def readContentFromFile(self, filePath: str) -> str:
        return "".join(self.walk(filePath).pieces)

    def walk(self, path: str) -> Entry:
        entry = self.root
        for name in filter(None, path.split("/")):
            if name not in entry.children:
                entry.children[name] = Entry()
            entry = entry.children[name]
        return entry
