// The pane of verdicts and clues, and the marks that they put in the editor.

import { byId, notice, show } from "./elements.js";
import { JobBar } from "./server.js";

/** A reload brings a result back only while the code is still the code that it is about. */
export function remember(place, kata, code) {
  try {
    sessionStorage.setItem(`${place.id} ${kata}`, JSON.stringify({ code, html: place.innerHTML }));
  } catch {
    // It is too large to keep, and can be run again.
  }
}

export function recall(place, kata, code) {
  const kept = JSON.parse(sessionStorage.getItem(`${place.id} ${kata}`));
  if (kept?.code === code) show(place, kept);
  return kept?.code === code;
}

export class Results {
  #place = byId("result");
  #job = new JobBar(byId("result-job"));
  // The code that the result is about.
  #code = null;

  /** `save` comes before each run, since a file's first save starts the sitting that is graded. */
  constructor(kata, editor, tabs, save) {
    Object.assign(this, { kata, editor, tabs, save });
    editor.onChange(() => this.#showAge());
    if (recall(this.#place, kata, editor.text)) this.#settle(editor.text);
  }

  /** Gives whether it ran to its end, with the code unchanged meanwhile. */
  async run(command, label, data = {}) {
    this.tabs.select("result");
    this.#place.ariaBusy = true;
    await this.save();
    const { text } = this.editor;
    const display = (reply) => {
      show(this.#place, reply);
      this.#settle(text);
    };
    const address = `/katas/${this.kata}/${command}`;
    const reply = await this.#job.run(address, { text, ...data }, label, display);
    this.#place.ariaBusy = !byId("result-job").hidden;
    if (!reply) return false;
    display(reply);
    byId("announcement").textContent = this.#place.firstElementChild.innerText;
    if (!reply.error) remember(this.#place, this.kata, text);
    return text === this.editor.text;
  }

  showError(text) {
    this.tabs.select("result");
    this.#place.replaceChildren(notice(text));
  }

  /** Applies the fix, or undoes it. */
  toggleFix(button) {
    const fixed = JSON.parse(button.closest(".fix").dataset.fixed);
    const { text } = this.editor;
    const isKnown = text === fixed || text === this.#code;
    if (isKnown) this.editor.text = text === fixed ? this.#code : fixed;
    button.nextElementSibling.value = isKnown
      ? ""
      : "The code has changed since. Make this change by hand.";
  }

  #settle(code) {
    this.#code = code;
    this.tabs.select("result");
    this.#place.scrollTop = 0;
    const lines = [...this.#place.querySelectorAll("[data-mark]:not([data-mark=''])")];
    this.editor.mark(code === this.editor.text ? lines.map((line) => line.dataset) : []);
    this.#showAge();
  }

  #showAge() {
    const { text } = this.editor;
    byId("stale").hidden = this.#code === null || text === this.#code;
    const fix = this.#place.querySelector(".fix");
    const isApplied = fix && JSON.parse(fix.dataset.fixed) === text;
    if (fix) fix.querySelector("button").textContent = isApplied ? "Undo the fix" : "Apply the fix";
  }
}
