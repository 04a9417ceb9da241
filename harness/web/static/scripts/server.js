// Requests never throw. One that fails gives a reply with an `error`.

const STOPPED = "The server does not answer. If it has stopped, run kata open again.";

// A browser finishes requests after their page has gone only up to 64 KB in all.
const MAX_KEEPALIVE_BYTES = 30_000;

class Refusal extends Error {}

async function request(address, data, { signal, outlivesPage = false }) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ ...data, workspace: document.body.dataset.workspace });
  const keepalive = outlivesPage && new TextEncoder().encode(body).length < MAX_KEEPALIVE_BYTES;
  const response = await fetch(address, { method: "POST", headers, body, signal, keepalive });
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

const failure = (error) => ({
  error: error instanceof Refusal ? error.message : STOPPED,
  isUnanswered: true,
});

export function post(address, data = {}, options = {}) {
  return request(address, data, options)
    .then((response) => response.json())
    .catch(failure);
}

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const whole = (rest + part.value).split("\n");
    rest = whole.pop();
    yield* whole;
  }
}

/** Runs one job at a time, and shows its progress in a bar with a button that cancels it. */
export class JobBar {
  #bar;
  #running;

  constructor(bar) {
    this.#bar = bar;
    bar.querySelector("button").onclick = () => this.cancel();
  }

  cancel() {
    this.#running?.abort();
    this.#bar.hidden = true;
  }

  /** Gives the last reply, or null if the job was cancelled. `onReply` gets those before it. */
  async run(address, data, label, onReply = () => {}) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    this.#showProgress({ progress: label, share: null });
    let last = { error: STOPPED };
    try {
      for await (const line of lines(await request(address, data, { signal }))) {
        const reply = JSON.parse(line);
        if (signal.aborted) break;
        if (reply.done) last = reply;
        else if (reply.progress) this.#showProgress(reply);
        else onReply(reply);
      }
    } catch (error) {
      last = failure(error);
    }
    if (signal.aborted) return null;
    this.#bar.hidden = true;
    return last;
  }

  #showProgress({ progress, share }) {
    const [label, meter] = this.#bar.children;
    if (label.textContent !== progress) label.textContent = progress;
    if (share === null) meter.removeAttribute("value");
    else meter.value = share;
    this.#bar.hidden = false;
  }
}
