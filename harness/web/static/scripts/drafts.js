// Text that the file does not have yet is kept in the browser, at every keystroke.

import { post } from "./server.js";

const prefix = `draft ${JSON.stringify(document.body.dataset.workspace)} `;

export const newDraftKey = () => prefix + crypto.randomUUID();

/** Returns false if the browser has no room for it. */
export function keepDraft(key, draft) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...draft, time: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

/** Those that other tabs or earlier visits have left, oldest first, each with its key. */
export function leftDrafts() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({ ...JSON.parse(localStorage.getItem(key)), key }))
    .sort((one, other) => one.time - other.time);
}

/** Its tab may still be open, and have put newer text under the same key. */
const isLatest = ({ key, text }) => JSON.parse(localStorage.getItem(key))?.text === text;

export function dropDraft(draft) {
  if (isLatest(draft)) localStorage.removeItem(draft.key);
}

/** One that conflicts with its file waits for its kata's page, where the learner chooses. */
export async function saveDraft(draft) {
  const reply = await post(`/katas/${draft.kata}/save`, draft);
  if (reply.error) return;
  if (reply.theirs === undefined) dropDraft(draft);
  else if (isLatest(draft)) keepDraft(draft.key, { ...draft, conflicts: true });
}
