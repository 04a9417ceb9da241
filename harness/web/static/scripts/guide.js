// The tabs beside the editor. The one that is open is part of the address.

import { byId, show } from "./elements.js";
import { post } from "./server.js";
import { SyncedFile } from "./synced_file.js";
import { Tabs } from "./tabs.js";

const FETCHED = ["hints", "editorial", "notes", "attempts"];

export class Guide {
  #tabs = new Tabs(byId("guide-tabs"), (name) => this.open(name));
  // Notes that are open would lose something if they were fetched again.
  #hasNotes = false;
  #shown = {};

  /** `code` gives the text of the editor. */
  constructor(kata, code) {
    this.kata = kata;
    addEventListener("popstate", () => this.#followAddress());
    // A terminal may have taken a hint, or made a check.
    addEventListener("focus", () => this.refresh());
    byId("attempts").addEventListener(
      "toggle",
      (event) => this.#compare(event.target, code()),
      true,
    );
    this.#followAddress();
  }

  open(name) {
    const address = new URL(location);
    if (name === "problem") address.searchParams.delete("tab");
    else address.searchParams.set("tab", name);
    if (name !== this.#tabs.current) history.pushState(null, "", address);
    this.#followAddress();
  }

  #followAddress() {
    this.#tabs.select(new URL(location).searchParams.get("tab"));
    this.refresh();
  }

  /** Takes the help that the open tab offers, at the price that it shows. */
  async accept(button) {
    button.disabled = true;
    await this.refresh({ accepted: "yes" });
    (byId("newest-hint")?.checkVisibility()
      ? byId("newest-hint")
      : byId(this.#tabs.current)
    ).focus();
  }

  async refresh(data = {}) {
    const name = this.#tabs.current;
    if (!FETCHED.includes(name) || this.#isSettled(name)) return;
    const panel = byId(name);
    const shown = panel.querySelector(".code") ? "yes" : "";
    const reply = await post(`/katas/${this.kata}/${name}`, { shown, ...data });
    // What is shown stays while the server is away.
    if (reply.isSame || (reply.isUnanswered && this.#shown[name] && !data.accepted)) return;
    const isUnchanged = reply.html && reply.html === this.#shown[name] && !data.accepted;
    if (this.#isSettled(name) || isUnchanged) return;
    this.#shown[name] = reply.html;
    show(panel, reply);
    if (reply.text !== undefined) this.#editNotes(reply.text);
    const isGiven = !reply.error && !panel.querySelector("[data-action=accept]");
    if (name === "notes") this.#hasNotes = isGiven;
  }

  #isSettled(name) {
    return name === "notes" && this.#hasNotes;
  }

  #editNotes(text) {
    const box = Object.assign(byId("notes-text"), { value: text });
    const editor = {
      get text() {
        return box.value;
      },
      set text(fresh) {
        box.value = fresh;
      },
    };
    const file = new SyncedFile(this.kata, "notes", editor, (state, problem) => {
      showSaveState(byId("notes-state"), problem ? `${state}. ${problem}` : state);
    });
    box.oninput = () => file.changed();
  }

  async #compare(details, text) {
    const id = details.dataset.attempt;
    if (!id || !details.open) return;
    show(details.lastElementChild, await post(`/katas/${this.kata}/attempt`, { id, text }));
  }
}

export function showSaveState(place, state) {
  // A screen reader would say it again at each change.
  if (place.textContent !== state) place.textContent = state;
  place.classList.toggle("bad", state.startsWith("Not"));
}
