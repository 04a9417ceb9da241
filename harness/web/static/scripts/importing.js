import { byId, show } from "./elements.js";
import { JobBar } from "./server.js";

// A request holds 16 MB, and base64 takes a third more than the file.
const MAX_UPLOAD_BYTES = 11 * 2 ** 20;
const TOO_LARGE = "That file is over 11 MB. Give its path in the first box.";
const STOPPED = "Stopped. What is done is kept, and importing it again goes on from there.";

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

async function send(form, job) {
  const { file, ...fields } = Object.fromEntries(new FormData(form));
  if (file?.size > MAX_UPLOAD_BYTES) return { error: TOO_LARGE };
  try {
    if (file?.name) Object.assign(fields, { name: file.name, data: await inBase64(file) });
  } catch {
    return { error: `${file.name} cannot be read. Choose it again.` };
  }
  return (await job.run("/import", fields, "Reading")) ?? { error: STOPPED };
}

for (const form of document.querySelectorAll("form.imports")) {
  const job = new JobBar(form.querySelector(".job"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    const problem = form.querySelector("output");
    problem.value = "";
    form.ariaBusy = true;
    const reply = await send(form, job);
    form.ariaBusy = false;
    if (reply.error) {
      problem.value = reply.error;
    } else {
      form.reset();
      show(byId("imported"), reply);
      byId("imported").firstElementChild.focus();
    }
  };
}
// Leaving the page would stop the import.
addEventListener("beforeunload", (event) => {
  if (document.querySelector('form[aria-busy="true"]')) event.preventDefault();
});
byId("list-name").oninput = () => (byId("as-list").checked = true);
