// A paste is read, shown beside the original to be corrected, and only then saved.

import { byId, debounced, element, show } from "./elements.js";
import { JobBar, post } from "./server.js";

const REVIEW_DELAY = 300;
const EXAMPLE_FIELDS = ["input", "output", "why"];
// The page of a saved problem has no box to paste into.
const original = byId("paste");
const reading = byId("reading");
const key = `paste ${location.search}`;
let isCorrected = false;

const pasted = () => (original ? Object.fromEntries(new FormData(original)) : {});

function corrected() {
  const data = new FormData(byId("draft"));
  const examples = data
    .getAll("input")
    .map((_, at) => Object.fromEntries(EXAMPLE_FIELDS.map((name) => [name, data.getAll(name)[at]])));
  return { reference: pasted().reference, ...Object.fromEntries(data), examples };
}

/** The catalogue may have the problem already, and then the error ends in a command for it. */
function showError(form, error = "") {
  const [before, kata, after] = error.split(/kata start (\w+)/);
  const link = kata ? [element("a", { href: `/katas/${kata}` }, "open it"), after] : [];
  const place = form.querySelector("output");
  place.replaceChildren(before, ...link);
  if (error) place.scrollIntoView({ block: "nearest" });
}

async function read(event) {
  event.preventDefault();
  if (isCorrected && !confirm("Read it anew, and drop your corrections?")) return;
  const reply = await post("/add/read", pasted());
  showError(original, reply.error);
  if (reply.error) return;
  isCorrected = false;
  byId("added").replaceChildren();
  show(reading, reply);
  byId("draft").focus();
}

let reviews = 0;
async function review() {
  if (!byId("draft")) return;
  const turn = ++reviews;
  const reply = await post("/add/review", corrected());
  if (turn === reviews && byId("draft")) show(byId("understood"), reply);
}

async function save(event) {
  event.preventDefault();
  const draft = byId("draft");
  if (draft.ariaBusy === "true") return;
  showError(draft);
  draft.ariaBusy = true;
  const reply = await new JobBar(byId("add-job")).run("/add", corrected(), "Saving");
  draft.ariaBusy = false;
  if (!reply || reply.error) return showError(draft, reply?.error);
  isCorrected = false;
  original?.reset();
  reading.replaceChildren();
  show(byId("added"), reply);
  byId("added").firstElementChild.focus();
}

const reviewSoon = debounced(review, REVIEW_DELAY);
reading.addEventListener("submit", save);
reading.addEventListener("input", () => {
  isCorrected = true;
  reviewSoon();
});
addEventListener("beforeunload", (event) => isCorrected && event.preventDefault());

if (original) {
  for (const [name, value] of Object.entries(JSON.parse(sessionStorage.getItem(key)) ?? {})) {
    original.elements[name].value = value;
  }
  addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(pasted())));
  original.elements.reference.addEventListener("input", reviewSoon);
  original.onsubmit = read;
}
