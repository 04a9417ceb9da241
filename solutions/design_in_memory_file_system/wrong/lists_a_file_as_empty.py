"""Your answers match code that lists a file as if it were an empty directory. What
should ls give for the path of a file?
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
