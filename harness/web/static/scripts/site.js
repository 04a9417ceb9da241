// What every page has: forms, the clock of a mock, the theme, and drafts that wait to be saved.

import { leftDrafts, saveDraft } from "./drafts.js";
import { byId, debounced } from "./elements.js";
import { post } from "./server.js";

const SEARCH_DELAY = 80;

byId("theme").onclick = () => {
  const root = document.documentElement;
  const isDark =
    (root.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) ===
    "dark";
  localStorage.setItem("theme", (root.dataset.theme = isDark ? "light" : "dark"));
};

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.post) return;
  event.preventDefault();
  if (form.ariaBusy === "true" || (form.dataset.ask && !confirm(form.dataset.ask))) return;
  form.ariaBusy = true;
  // Boxes of one name go as one field, with commas between those that are ticked.
  const data = new FormData(form);
  const fields = [...data.keys()].map((name) => [name, data.getAll(name).join()]);
  const reply = await post(form.dataset.post, Object.fromEntries(fields));
  form.ariaBusy = false;
  if (reply.location === location.pathname) {
    sessionStorage.setItem("focus", form.closest("li[id]")?.id ?? "");
    location.reload();
  } else if (reply.location) location.assign(reply.location);
  else form.querySelector("output").value = reply.error ?? reply.message;
});
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-choice]")) return;
  target.form.elements.answer.value = target.textContent;
  target.form.requestSubmit();
});
byId(sessionStorage.getItem("focus") || null)
  ?.querySelector("button")
  ?.focus();
sessionStorage.removeItem("focus");

for (const clock of document.querySelectorAll("[data-seconds-left]")) {
  const end = Date.now() + 1000 * clock.dataset.secondsLeft;
  const timer = setInterval(() => {
    const left = Math.ceil((end - Date.now()) / 1000);
    const digits = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.textContent = left > 0 ? digits : "Time is up";
    if (left > 0) return;
    clearInterval(timer);
    if ("reloads" in clock.dataset) location.reload();
  }, 250);
}

const filters = byId("filters");
let search;
async function applyFilters() {
  const query = new URLSearchParams([...new FormData(filters)].filter(([, value]) => value));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  search?.abort();
  search = new AbortController();
  try {
    const response = await fetch(location, { signal: search.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    byId("found").replaceChildren(...page.getElementById("found").children);
  } catch (error) {
    // The page itself will say what is wrong.
    if (error.name !== "AbortError") location.reload();
  }
}
filters?.addEventListener("input", debounced(applyFilters, SEARCH_DELAY));
filters?.addEventListener("submit", async (event) => {
  event.preventDefault();
  await applyFilters();
  const links = byId("found").querySelectorAll("a");
  if (links.length === 1) links[0].click();
  else links[0].focus();
});

// The Back button may bring back a page as it was, with a clock and statuses that are out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// A kata's own page takes the drafts of its code into its editor.
const openKata = byId("main").dataset.kata;
for (const draft of leftDrafts()) {
  if (!draft.conflicts && (draft.kata !== openKata || draft.kind === "notes"))
    await saveDraft(draft);
}
