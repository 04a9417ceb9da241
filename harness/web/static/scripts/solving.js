// The page of a kata: what each button and key does.

import { Cases } from "./cases.js";
import { createEditor } from "./editor.js";
import { byId, show } from "./elements.js";
import { Guide, showSaveState } from "./guide.js";
import { Interview } from "./interview.js";
import { Results, recall, remember } from "./results.js";
import { JobBar, post } from "./server.js";
import { enableSplitter } from "./splitters.js";
import { SyncedFile } from "./synced_file.js";
import { Tabs } from "./tabs.js";
import { TraceView } from "./trace_view.js";

const { kata } = byId("main").dataset;
const start = JSON.parse(byId("main").dataset.start);
const modifier = /Mac|iPad/.test(navigator.platform) ? "⌘" : "Ctrl ";
for (const key of document.querySelectorAll("kbd[data-key]"))
  key.append(modifier + key.dataset.key);
document.querySelectorAll(".splitter").forEach(enableSplitter);

const output = new Tabs(byId("output-tabs"));
const guide = new Guide(kata, () => editor.text);
const cases = new Cases(kata, (fields) => trace.open({ fields }));
const editor = await createEditor(byId("editor"), start.text, Boolean(start.unreadable));
const results = new Results(kata, editor, output, () => file.isSaved || file.sync());
const interview = byId("interview") && new Interview(kata, editor, output);
const trace = new TraceView(kata, editor);
const compareJob = new JobBar(byId("compare-job"));
const file = new SyncedFile(kata, "solution", editor, (state, problem) => {
  showSaveState(byId("save-state"), start.unreadable ? "Not editable" : state);
  showSaveState(byId("save-problem"), problem);
  byId("save-problem").hidden = !problem;
});
// A file that could not be read now can be. Or a reset has given help its price again.
file.onFollow = () => (start.unreadable ? location.reload() : guide.refresh());
file.onRead = ({ isInMock }) => {
  const wasInMock = Boolean(byId("mock-rules"));
  if (isInMock && !wasInMock) location.reload();
  if (isInMock || !wasInMock) return;
  for (const part of document.querySelectorAll("#mock-rules, [data-action=submit]")) part.remove();
  byId("mock-over").hidden = false;
  guide.refresh();
};
editor.onChange(() => file.changed());
editor.onEscape(() => byId(`tab-${output.current}`).focus());
editor.start(document.activeElement === document.body && !byId("editor").hidden && !interview);
interview?.open();
recall(byId("comparison"), kata, editor.text);

async function judge(command) {
  const isCurrent = await results.run(command, "Checking");
  // Only the pass that ends the work takes the keys away from the editor.
  if (isCurrent && byId("grade")) byId("next")?.focus();
  interview?.refresh();
  if (byId("mock-ended")) document.querySelector(".clock")?.remove();
  guide.refresh();
}

/** Gives whether the file has the editor's text, so that nothing is lost if that is replaced. */
async function isSafeToReplace() {
  await file.sync();
  if (!file.isSaved) await file.sync();
  if (!file.isSaved) results.showError("Your code is not saved, so it is left as it is.");
  return file.isSaved;
}

async function reset() {
  if (!(await isSafeToReplace())) return;
  const reply = await post(`/katas/${kata}/reset`);
  if (reply.error) results.showError(reply.error);
  else location.replace(reply.location);
}

const actions = {
  check: () => judge("check"),
  async submit() {
    if (await interview?.hasQuestionFirst()) return;
    if (!confirm("This is your one full check. Submit?")) return;
    await judge("submit");
  },
  interview: () => interview.open(),
  async run() {
    const fields = await cases.legalFields();
    if (fields) results.run("run", "Running", { cases: fields });
    else output.select("cases");
  },
  why: () => results.run("why", "Looking for the cause"),
  fix: () => results.run("why", "Finding the fix", { fix: "yes" }),
  "apply-fix": (button) => results.toggleFix(button),
  async change(button) {
    const { answers } = button.dataset;
    const change = answers ? { answers } : { reference: editor.text };
    const reply = await post(`/katas/${kata}/change`, change);
    button.parentElement.querySelector("output").value = reply.error ?? reply.message;
  },
  async keep(button) {
    const error = await cases.keep(JSON.parse(button.dataset.fields));
    button.textContent = error ?? "Kept in Cases";
  },
  trace({ dataset: { fields, approach } }) {
    trace.open(approach ? { approach } : { fields: JSON.parse(fields) });
  },
  async compare() {
    const { text } = editor;
    const reply = await compareJob.run(`/katas/${kata}/compare`, { text }, "Measuring");
    if (reply) show(byId("comparison"), reply);
    if (reply?.html) remember(byId("comparison"), kata, text);
  },
  reset: () => confirm("Put the stub back? Your code is kept in Attempts.") && reset(),
  "start-review": reset,
  uncover() {
    byId("review-cover").remove();
    byId("editor").hidden = false;
    editor.start(true);
  },
  async restore(button) {
    if (!(await isSafeToReplace())) return;
    const { error } = await post(`/katas/${kata}/keep`, { text: editor.text });
    if (error) return results.showError(error);
    editor.text = JSON.parse(button.dataset.text);
    guide.refresh();
  },
  accept: (button) => guide.accept(button),
  "go-to-line": (button) => editor.goToLine(Number(button.dataset.line)),
  "open-tab"({ dataset: { tab } }) {
    guide.open(tab);
    byId(`tab-${tab}`).focus();
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-action]");
  if (button) actions[button.dataset.action](button);
});

function actionOf(event) {
  if (document.querySelector("dialog[open]") || event.altKey || event.repeat) return null;
  if (event.ctrlKey || event.metaKey) {
    // Not every keyboard has the apostrophe on a key of its own. On Dvorak that key zooms.
    const key = event.code === "Quote" && event.key !== "-" ? "'" : event.key;
    return { "'": actions.run, Enter: actions.check, s: () => file.sync() }[key];
  }
  const isTyping = event.target.closest("input, textarea, .monaco-editor");
  return (
    event.key.toLowerCase() === "n" && !isTyping && byId("next") && (() => byId("next").click())
  );
}

// Before Monaco, which has its own use for Ctrl+Enter.
addEventListener(
  "keydown",
  (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  },
  true,
);
byId("main").dataset.ready = "";
