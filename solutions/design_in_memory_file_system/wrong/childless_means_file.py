"""Your answers match code that takes anything with nothing inside it for a file. What
does ls give for a directory that was just made?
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
        if not entry.children and path != "/":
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
