// Monaco, set up for a kata's Python.

const COLOURS = {
  light: {
    base: "vs",
    background: "#ffffff",
    numbers: "#5b6478",
    line: "#f5f6fa",
    text: "#17733c",
  },
  dark: {
    base: "vs-dark",
    background: "#171b24",
    numbers: "#909bb0",
    line: "#202634",
    text: "#7fd79b",
  },
};
const MAX_LINES_READ_AT_ONCE = 500;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function followTheme() {
  const name = document.documentElement.dataset.theme || (prefersDark.matches ? "dark" : "light");
  const { base, background, numbers, line, text } = COLOURS[name];
  const colors = {
    "editor.background": background,
    "editorLineNumber.foreground": numbers,
    "editor.lineHighlightBackground": line,
    "editor.foldBackground": line,
  };
  const rules = [
    { token: "string", foreground: text },
    { token: "comment", foreground: numbers },
  ];
  monaco.editor.defineTheme(name, { base, inherit: true, rules, colors });
  monaco.editor.setTheme(name);
}

/** The stub's docstring repeats the statement, which the page has beside it. */
function docstringLines(text) {
  return /^r?"""[^]*?\n"""/.exec(text)?.[0].split("\n").length ?? 0;
}

function foldingRanges(model) {
  const lines = model.getLinesContent();
  const prose = docstringLines(model.getValue());
  const ranges = prose
    ? [{ start: 1, end: prose, kind: monaco.languages.FoldingRangeKind.Imports }]
    : [];
  const depths = lines.map((line) => line.search(/\S/));
  for (let first = prose; first < lines.length; first++) {
    if (!lines[first].endsWith(":")) continue;
    let last = first;
    for (let at = first + 1; depths[at] < 0 || depths[at] > depths[first]; at++) {
      if (depths[at] >= 0) last = at;
    }
    if (last > first) ranges.push({ start: first + 1, end: last + 1 });
  }
  return ranges;
}

/** Monaco's own guess would be misled by the lists in the stub's docstring. */
function followIndentation(model) {
  const indent = /^class .*\n+([ \t]+)\S/m.exec(model.getValue())?.[1] ?? "    ";
  const insertSpaces = !indent.includes("\t");
  const size = insertSpaces ? indent.length : 4;
  model.updateOptions({ insertSpaces, tabSize: size, indentSize: size });
  // Enter indents only once the lines above have been read, which a busy browser would put off.
  model.tokenization.forceTokenization(Math.min(model.getLineCount(), MAX_LINES_READ_AT_ONCE));
}

export async function createEditor(place, text, isReadOnly) {
  require.config({ paths: { vs: "/vs" } });
  await new Promise((resolve, reject) => require(["vs/editor/editor.main"], resolve, reject));
  followTheme();
  prefersDark.addEventListener("change", followTheme);
  new MutationObserver(followTheme).observe(document.documentElement, { attributes: true });
  monaco.languages.registerFoldingRangeProvider("python", { provideFoldingRanges: foldingRanges });
  const model = monaco.editor.createModel(text, "python");
  // The server gives a file back its own line endings.
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  // This waits for Python's rules.
  await monaco.editor.colorize("", "python", {});
  followIndentation(model);
  model.onDidChangeContent(() => followIndentation(model));
  return new Editor(
    monaco.editor.create(place, {
      model,
      readOnly: isReadOnly,
      ariaLabel: "Your code. Escape leaves the editor.",
      automaticLayout: true,
      fontFamily: getComputedStyle(place).getPropertyValue("--mono"),
      fontSize: 14,
      lineNumbersMinChars: 3,
      padding: { top: 8, bottom: 8 },
      minimap: { enabled: false },
      stickyScroll: { enabled: false },
      scrollBeyondLastLine: false,
      fixedOverflowWidgets: true,
      foldingImportsByDefault: true,
      // An interview has no completion either, and Enter should always start a line.
      quickSuggestions: false,
      detectIndentation: false,
      renderFinalNewline: "on",
      unusualLineTerminators: "off",
    }),
  );
}

class Editor {
  #monaco;
  #model;
  #marks;

  constructor(editor) {
    this.#monaco = editor;
    this.#model = editor.getModel();
    this.#marks = editor.createDecorationsCollection();
  }

  get isReadOnly() {
    return this.#monaco.getOption(monaco.editor.EditorOption.readOnly);
  }

  get text() {
    return this.#model.getValue(monaco.editor.EndOfLinePreference.LF);
  }

  /** Changes only the stretch that differs, as one step to undo, so that the cursor stays. */
  set text(wanted) {
    const [old, fresh] = [this.text, wanted].map((text) => text.split(/(?<=\n)/));
    let same = 0;
    while (same < old.length && old[same] === fresh[same]) same++;
    const start = old.splice(0, same).join("").length;
    fresh.splice(0, same);
    while (old.length && old.at(-1) === fresh.at(-1)) [old, fresh].forEach((lines) => lines.pop());
    const ends = [start, start + old.join("").length].map((at) => this.#model.getPositionAt(at));
    const edit = { range: monaco.Range.fromPositions(...ends), text: fresh.join("") };
    this.#model.pushStackElement();
    this.#model.pushEditOperations(this.#monaco.getSelections(), [edit], () => null);
    this.#model.pushStackElement();
  }

  onChange(listener) {
    this.#model.onDidChangeContent(listener);
  }

  /** Escape has other work first, such as to close the search or to drop cursors. */
  onEscape(listener) {
    const busy = ["findWidgetVisible", "suggestWidgetVisible", "editorHasMultipleSelections"];
    const when = busy.map((name) => `!${name}`).join(" && ");
    this.#monaco.addCommand(monaco.KeyCode.Escape, listener, when);
  }

  /** Puts the cursor where the work goes on: on the part of the stub to replace, or at the end. */
  start(takesFocus) {
    const [unwritten] = this.#model.findMatches("raise NotImplementedError");
    const end = this.#model.getFullModelRange().collapseToEnd();
    this.#monaco.setSelection(unwritten?.range ?? end);
    this.#monaco.revealLine((unwritten?.range ?? end).startLineNumber);
    if (takesFocus) this.#monaco.focus();
  }

  goToLine(lineNumber) {
    const column = this.#model.getLineFirstNonWhitespaceColumn(this.#clamped(lineNumber)) || 1;
    this.#monaco.setPosition({ lineNumber, column });
    this.#monaco.revealLineInCenterIfOutsideViewport(lineNumber);
    this.#monaco.focus();
  }

  #clamped(line) {
    return Math.min(line, this.#model.getLineCount());
  }

  /** Each has a `line` and a `mark`, which is "failure" or "clue". */
  mark(marks) {
    const decorations = marks.map(({ line, mark }) => ({
      range: new monaco.Range(Number(line), 1, Number(line), 1),
      options: { isWholeLine: true, className: `${mark}-line`, marginClassName: `${mark}-line` },
    }));
    this.#marks.set(decorations);
    if (marks.length) this.#monaco.revealLineInCenterIfOutsideViewport(Number(marks[0].line));
  }
}
