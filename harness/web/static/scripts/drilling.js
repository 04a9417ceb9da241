// The page of a run of drills. It holds the run, which a reload brings back.

import { createEditor } from "./editor.js";
import { byId, element, show } from "./elements.js";
import { JobBar } from "./server.js";
import { enableSplitter } from "./splitters.js";

const options = Object.fromEntries(new URLSearchParams(location.search));
const place = byId("drill");
const job = new JobBar(byId("drill-job"));
const editorBox = element("div", { id: "editor" });
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
const kept = isReload && JSON.parse(sessionStorage.getItem("drill"));
// `opening` is the reply that began the current drill, and `latest` the one that is shown.
const run = kept?.run ?? { done: [], scores: [], opening: null, latest: null };
let editor;

const fields = () => [...place.querySelectorAll("input")];
const texts = () => (byId("editor-place") ? [editor.text] : fields().map((field) => field.value));

async function display(typed = []) {
  const { opening, latest, done } = run;
  byId("position").textContent = opening ? `Drill ${done.length} · ${opening.offered.kind}` : "";
  byId("problem").innerHTML = opening?.problem ?? "";
  show(place, latest);
  fields().forEach((field, at) => (field.value = typed[at] ?? ""));
  if (byId("editor-place")) {
    byId("editor-place").append(editorBox);
    editor ??= await createEditor(editorBox, "", false);
    editor.text = typed[0] ?? opening.code;
    if (!typed.length) editor.goToLine(1);
  } else (fields()[0] ?? place.querySelector(".primary"))?.focus();
}

async function whileBusy(work) {
  if (place.ariaBusy === "true") return;
  place.ariaBusy = true;
  await work();
  place.ariaBusy = false;
}

async function next() {
  const { done, scores } = run;
  const reply = await job.run("/drill/next", { ...options, done, scores }, "Choosing");
  if (!reply) return;
  Object.assign(run, { opening: reply.offered ? reply : null, latest: reply });
  if (reply.offered) done.push(reply.offered);
  await display();
}

async function answer(move) {
  const typed = texts();
  const data = { state: run.latest.state, texts: typed, move };
  const reply = await job.run("/drill/answer", data, "Checking");
  if (!reply) return;
  if (reply.error) return void (place.querySelector("output").value = reply.error);
  if (reply.isSkipped) return next();
  if (reply.score !== null) run.scores.push(String(reply.score));
  run.latest = reply;
  // Code stays for the next try, and any other answer makes room for the next.
  await display(place.querySelector("#editor-place, .blank") ? typed : []);
}

place.addEventListener("submit", (event) => {
  event.preventDefault();
  const move = event.submitter?.value ?? "";
  // Enter goes from blank to blank, and with nothing filled in it skips.
  const empty = fields().filter((field) => !field.value.trim());
  const isUnanswered = empty.length && empty.length === fields().length;
  if (!move && empty.length && !isUnanswered) empty[0].focus();
  else whileBusy(() => answer(move || (isUnanswered ? "skip" : "")));
});
place.addEventListener("click", ({ target }) => target.id === "next" && whileBusy(next));
// Before Monaco, which has its own use for Ctrl+Enter.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.stopPropagation();
    byId("answer")?.requestSubmit();
  },
  true,
);
addEventListener("pagehide", () => {
  sessionStorage.setItem("drill", JSON.stringify({ run, typed: texts() }));
});
document.querySelectorAll(".splitter").forEach(enableSplitter);
await whileBusy(() => (run.opening ? display(kept.typed) : next()));
