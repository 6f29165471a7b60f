// The first two screens: choosing the files, and waiting for the masker.

import { $, Failure, element, explain, post, show } from "./common.js";
import { closeReview, openReview } from "./review.js";

const STAGES = {
  Waiting: "Waiting for other work to finish…",
  Working: "Looking for wordings that are less like yours…",
  Writing: "Drafting new wordings…",
  Checking: "Checking that they still say the same…",
};
const EVERYONE = ["name", "contact", "account", "network", "address", "link-parameter"];

const files = { text: [], known: [] };
let work;

function listFiles(kind) {
  const rows = files[kind].map((file) => {
    const remove = element("button", { type: "button", className: "quiet" }, "Remove");
    remove.setAttribute("aria-label", `Remove ${file.name}`);
    remove.onclick = () => {
      files[kind] = files[kind].filter((other) => other !== file);
      listFiles(kind);
      $(`${kind}-file`).focus();
    };
    return element("li", {}, element("bdi", {}, file.name), remove);
  });
  $(`${kind}-list`).replaceChildren(...rows);
  $("paste").hidden = files.text.length > 0;
}

function addFiles(kind, added) {
  if (kind === "text" && added.length > 1) {
    return refuse("Give one text at a time. Your other writing goes in step 2.", $("mask"));
  }
  if (added.length === 0) return;
  $("start-error").textContent = "";
  const differs = (old) => !added.some((file) => file.name === old.name && file.size === old.size);
  files[kind] = kind === "text" ? added : [...files[kind].filter(differs), ...added];
  listFiles(kind);
}

for (const kind of Object.keys(files)) {
  const zone = $(`${kind}-drop`);
  $(`${kind}-file`).onchange = ({ target }) => {
    addFiles(kind, [...target.files]);
    target.value = "";
  };
  zone.ondragover = () => zone.classList.add("over");
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = ({ dataTransfer }) => {
    zone.classList.remove("over");
    if ([...dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      refuse("That is a folder. Open it, and drop the files that are in it.", $("mask"));
    } else {
      addFiles(kind, [...dataTransfer.files]);
    }
  };
}

// A browser would open a file that misses its box, and so put it in the history.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}

function request(text) {
  const form = new FormData();
  form.append("text", text);
  form.append("strength", $("strength").value);
  for (const file of files.known) form.append("known", file);
  for (const name of ["me", "blank", "protect"]) {
    for (const line of $(name).value.split("\n")) if (line.trim()) form.append(name, line.trim());
  }
  if ($("everyone").checked) for (const kind of EVERYONE) form.append("redact", kind);
  return form;
}

function showProgress({ task, done, total }) {
  const words = task.startsWith("Downloading")
    ? "Fetching a language model, which happens only once. None of your text is sent…"
    : (STAGES[task] ?? `${task}…`);
  if ($("stage").textContent !== words) $("stage").textContent = words;
  if (total > 0) $("bar").value = done / total;
  else $("bar").removeAttribute("value");
}

/** Shows each line of progress, and returns the last line, which is the answer. */
async function follow(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (pending + piece.value).split("\n");
    pending = lines.pop();
    for (const line of lines.map((json) => JSON.parse(json))) {
      if (line.error) throw new Failure(line);
      if (!line.task) return line;
      showProgress(line);
    }
  }
  throw new Error("The answer was cut short");
}

function startClock() {
  const started = Date.now();
  $("elapsed").textContent = "Time so far: 0:00";
  return setInterval(() => {
    const seconds = Math.round((Date.now() - started) / 1000);
    $("elapsed").textContent = `Time so far: ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }, 1000);
}

function refuse(words, place) {
  show("start");
  $("start-error").textContent = words;
  place.focus();
}

$("start").onsubmit = async (event) => {
  event.preventDefault();
  const pasted = $("pasted").value;
  if (files.text.length === 0 && !pasted.trim()) {
    return refuse("First choose the text you want to send, in step 1.", $("mask"));
  }
  const form = request(files.text[0] ?? new File([pasted], "Pasted text.txt"));
  $("start-error").textContent = "";
  showProgress({ task: "Reading your files" });
  show("working");
  const clock = startClock();
  work = new AbortController();
  try {
    const review = await follow(await post("review", form, { signal: work.signal }));
    if (!openReview(review)) refuse(`${review.report.warnings.join(". ")}.`, $("mask"));
  } catch (error) {
    if (error.status === 401) $("token-row").hidden = false;
    if (error.name === "AbortError") show("start");
    else refuse(explain(error), $(error.status === 401 ? "token" : "mask"));
  } finally {
    clearInterval(clock);
  }
};

$("cancel").onclick = () => work.abort();

$("again").onclick = () => {
  if (!confirm("Go back to the start? Your choices of wording will be lost.")) return;
  closeReview();
  show("start");
};

// No question is asked, since someone may have just walked in.
$("clear").onclick = () => {
  closeReview();
  $("start").reset();
  location.reload();
};

addEventListener("pagehide", closeReview);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) {
  const open = location.protocol === "http:" ? " It travels unencrypted, so others on the network could too." : "";
  $("remote").textContent = `Your text will be sent to ${location.hostname}. Whoever runs that computer could read it.${open}`;
  $("remote").hidden = false;
  $("local").hidden = true;
}
