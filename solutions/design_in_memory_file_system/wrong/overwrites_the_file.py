"""Your answers match code that keeps only the latest text that a file was given. What
should become of the text that was there?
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
        self.walk(filePath).pieces = [content]

    def readContentFromFile(self, filePath: str) -> str:
        return "".join(self.walk(filePath).pieces)

    def walk(self, path: str) -> Entry:
        entry = self.root
        for name in filter(None, path.split("/")):
            if name not in entry.children:
                entry.children[name] = Entry()
            entry = entry.children[name]
        return entry
