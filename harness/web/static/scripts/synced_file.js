// Keeps an editor and a file the same. Neither side's change is ever lost to the other's.

import { dropDraft, keepDraft, leftDrafts, newDraftKey } from "./drafts.js";
import { byId, debounced, show } from "./elements.js";
import { post } from "./server.js";

const SAVE_DELAY = 120;
const POLL_INTERVAL = 400;
const MAX_BASES = 4;
const MAX_MISSES = 2;
const DELETED = "The file was deleted. A copy of this text is kept, and typing writes it again.";

let lastChoice = Promise.resolve();

/** Gives "mine" or "theirs". Code and notes share the dialog, so they take turns. */
function askWhich(reply) {
  const dialog = byId("conflict");
  const ask = (resolve) => {
    show(dialog, reply);
    dialog.returnValue = "";
    dialog.oncancel = (event) => event.preventDefault();
    dialog.onclose = () => (dialog.returnValue ? resolve(dialog.returnValue) : dialog.showModal());
    dialog.showModal();
  };
  return (lastChoice = lastChoice.then(() => new Promise(ask)));
}

export class SyncedFile {
  #key = newDraftKey();
  // What the file was last seen to hold, then what we have sent since without hearing back.
  #bases;
  #queue = Promise.resolve();
  #saveSoon = debounced(() => this.sync(), SAVE_DELAY);
  #problem = "";
  #isKept = true;
  #hasOwnWork = false;
  // How many polls in a row have found no file. Null until there has been one.
  #misses = null;
  onRead = () => {};
  /** Is called once the editor has taken what someone else saved. */
  onFollow = () => {};

  /** `editor` has a `text` to get and set. `onState` gets a state, and the problem if any. */
  constructor(kata, kind, editor, onState) {
    Object.assign(this, { kata, kind, editor, onState });
    this.#bases = [editor.text];
    for (const draft of editor.isReadOnly ? [] : leftDrafts()) {
      if (draft.kata === kata && draft.kind === kind) this.#inTurn(() => this.#recover(draft));
    }
    const poll = () => this.sync().then(() => setTimeout(poll, POLL_INTERVAL));
    poll();
    document.addEventListener("visibilitychange", () => this.sync());
    addEventListener("pagehide", () => this.isSaved || this.#send());
    addEventListener("beforeunload", (event) => {
      if (!this.isSaved && !this.#isKept) event.preventDefault();
    });
  }

  get isSaved() {
    return this.#bases.length === 1 && this.#bases[0] === this.editor.text;
  }

  get #draft() {
    return { kata: this.kata, kind: this.kind, text: this.editor.text, bases: this.#bases };
  }

  /** To be called at each change in the editor. */
  changed() {
    this.#report();
    this.#saveSoon();
  }

  sync() {
    return this.#inTurn(() => (this.isSaved ? this.#follow() : this.#save()));
  }

  #inTurn(work) {
    return (this.#queue = this.#queue
      .then(work)
      .catch(reportError)
      .then(() => this.#report()));
  }

  #report() {
    if (this.isSaved) localStorage.removeItem(this.#key);
    else this.#isKept = keepDraft(this.#key, this.#draft);
    const trouble = this.isSaved && this.#problem !== DELETED ? "Not connected" : "Not saved";
    const state = this.#problem ? trouble : this.isSaved ? "Saved" : "Saving…";
    const comfort = this.#isKept ? " Your text is kept in this browser until it is saved." : "";
    this.onState(state, this.#problem && this.#problem + (this.isSaved ? "" : comfort));
  }

  async #recover(draft) {
    // With two drafts, the first must reach the file before the second takes its place.
    if (!this.isSaved) await this.#save();
    if (!this.isSaved) return;
    this.#bases = [...draft.bases];
    this.editor.text = draft.text;
    // It may equal its own base, and still differ from the file.
    this.#bases.push(draft.text);
    this.#report();
    dropDraft(draft);
  }

  async #follow() {
    const reply = await post(`/katas/${this.kata}/read`, { kind: this.kind });
    const { text, error } = reply;
    this.#problem = error ?? "";
    if (!error) this.onRead(reply);
    // Some editors remove a file for a moment as they save it.
    if (!error && text !== null) this.#misses = 0;
    else if (!error && this.#misses !== null && ++this.#misses >= MAX_MISSES)
      await this.#reportDeletion();
    if (typeof text !== "string" || !this.isSaved || text === this.editor.text) return;
    if (this.#hasOwnWork) {
      // The other editor may have saved an old buffer over what was written here.
      this.#problem = (await this.#keep()) ?? "";
    }
    if (this.isSaved && !this.#problem) this.#take(text);
  }

  /** Gives the error, if there is no copy. */
  async #keep() {
    const own = { kind: this.kind, text: this.editor.text };
    return (await post(`/katas/${this.kata}/keep`, own)).error;
  }

  async #reportDeletion() {
    const error = this.#misses === MAX_MISSES && (await this.#keep());
    if (error) this.#misses--;
    this.#problem = error || DELETED;
  }

  #take(text) {
    this.#bases = [text];
    this.#hasOwnWork = false;
    this.editor.text = text;
    this.onFollow();
  }

  #send() {
    return post(`/katas/${this.kata}/save`, this.#draft, { outlivesPage: true });
  }

  async #save() {
    const { text } = this.editor;
    const [seen, ...sent] = this.#bases;
    this.#bases = [seen, ...[...sent.filter((other) => other !== text), text].slice(1 - MAX_BASES)];
    this.#report();
    const reply = await this.#send();
    this.#problem = reply.error ?? "";
    if (reply.error) return;
    if (reply.theirs === undefined) {
      this.#bases = [text];
      this.#hasOwnWork = true;
      this.#misses = 0;
    } else if (text === this.editor.text) {
      // If the learner has typed on, the next save brings the conflict back with all of it.
      this.onState("Not saved", "");
      const choice = await askWhich(reply);
      if (choice === "theirs") this.#take(reply.theirs);
      else this.#bases = [reply.theirs];
    }
  }
}
