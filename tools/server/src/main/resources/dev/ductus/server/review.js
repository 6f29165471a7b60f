// The last screen: the text with its changes, the editor for one sentence, and the download.

import { $, element, explain, post, show } from "./common.js";
import { marked } from "./marks.js";
import { adviceOn, showReport } from "./report.js";

const WORDINGS_SHOWN = 3;

let review; // The server's latest answer, or undefined if no review is open
let draft; // Its first passages, whose wordings a number chooses among
let agenda; // The passages that were changed or may identify someone
let judged; // The choices that `review` shows
let wanted; // The latest choices, which may still be on their way
let notes; // On how the files were read
let accepted;
let selected;
let judging;
let saved;

const passages = () => review.blocks.filter((block) => "passage" in block);
const plain = (pieces) => pieces.map((piece) => piece.text).join("");
const sentence = (index) => $(`sentence-${index}`);
const choice = () => wanted.choices[selected] ?? draft[selected].chosen;
const standing = () => (typeof choice() === "string" ? choice() : plain(draft[selected].wordings[choice()]));

/** Returns false, and keeps nothing, if masking refused the text. */
export function openReview(first) {
  review = first;
  draft = passages();
  if (draft.length === 0) {
    closeReview();
    return false;
  }
  const deserves = (one) => one.chosen > 0 || one.remaining.length > 0;
  agenda = draft.filter(deserves).map((one) => one.passage);
  judged = wanted = { choices: {}, keepTyping: false };
  accepted = new Set();
  notes = first.warnings;
  closeEditor();
  render();
  show("review");
  return true;
}

export function closeReview() {
  if (!review) return;
  judging?.abort();
  post("review/close", { id: review.id }, { keepalive: true }).catch(() => {});
  review = undefined;
}

function drawBlock(block) {
  const nodes = marked(block.pieces);
  if (!("passage" in block)) return nodes;
  const { passage, chosen, remaining, pieces } = block;
  const span = element("span", { id: `sentence-${passage}`, className: "sentence", tabIndex: 0 }, ...nodes);
  if (!plain(pieces).trim()) span.append(element("span", { className: "deleted" }, "(deleted)"));
  const states = [chosen > 0 && "Changed.", remaining.length > 0 && "May identify someone."];
  span.setAttribute("role", "button");
  span.setAttribute("aria-description", states.filter(Boolean).join(" "));
  span.classList.toggle("selected", passage === selected);
  span.onclick = () => edit(passage);
  span.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    edit(passage);
  };
  return [span];
}

function render() {
  const focused = document.activeElement.closest(".sentence")?.id;
  $("text").replaceChildren(...review.blocks.flatMap(drawBlock));
  if (focused) $(focused).focus({ preventScroll: true });
  showReport(review, notes);
  saved = false;
  $("saved").textContent = "";
  $("anyway").checked = false;
  $("keep-typing").checked = judged.keepTyping;
  renderTour();
  if (selected !== undefined) renderWarnings();
}

function renderTour() {
  const left = agenda.filter((index) => !accepted.has(index));
  $("begin").hidden = left.length === 0;
  $("begin").textContent = `Go through ${left.length} ${left.length === 1 ? "sentence" : "sentences"}`;
  $("begin").onclick = () => edit(left[0]);
}

function renderWarnings() {
  $("beware").replaceChildren(...passages()[selected].remaining.map((item) => element("li", {}, ...adviceOn(item))));
  $("reject").hidden = choice() === 0;
  $("accept").textContent = choice() === 0 || typeof choice() === "string" ? "Next" : "Accept";
}

function renderWordings(all) {
  const { wordings, chosen: suggested } = draft[selected];
  // Apostrophes are set for the whole text, so wordings that differ only in those are one.
  const looks = wordings.map((pieces) => plain(pieces).replaceAll("’", "'"));
  const options = wordings
    .map((pieces, value) => ({
      value,
      pieces,
      name: value === 0 ? "Your original" : value === suggested ? "Suggested" : "Another wording",
    }))
    .filter(({ value }) => value === suggested || looks.indexOf(looks[value]) === value);
  const shown = options.filter(({ value }, place) => all || place < WORDINGS_SHOWN || value === choice());
  $("more").hidden = shown.length === options.length;
  $("more").textContent = `Show ${options.length - shown.length} more`;
  if (typeof choice() === "string") {
    shown.push({ value: choice(), pieces: [{ text: choice() }], name: choice() ? "Your new wording" : "Deleted" });
  }
  const rows = shown.map(({ value, pieces, name }) => {
    const radio = element("input", { type: "radio", name: "wording", checked: value === choice() });
    radio.onchange = () => choose(value);
    const words = element("span", {}, element("small", {}, name), " ", ...marked(pieces));
    return element("label", { className: "wording" }, radio, words);
  });
  $("wordings").replaceChildren(...rows);
}

/** While the box is open there is no Accept, which would pass over what was typed. */
function offerTyping(open) {
  $("own").hidden = !open;
  $("verdicts").hidden = open;
}

function edit(index) {
  sentence(selected)?.classList.remove("selected");
  selected = index;
  const place = agenda.indexOf(index);
  $("editor-title").textContent = place < 0 ? "This sentence" : `${place + 1} of ${agenda.length} to check`;
  $("back").hidden = !agenda.some((other) => other < index);
  offerTyping(false);
  $("typed").value = $("editor-error").textContent = "";
  $("editor").hidden = false;
  $("tour").hidden = true;
  $("editor").scrollTop = 0;
  renderWordings(false);
  renderWarnings();
  sentence(index).classList.add("selected");
  sentence(index).scrollIntoView({ block: "nearest" });
  $("editor-title").focus({ preventScroll: true });
}

function closeEditor() {
  const last = sentence(selected);
  selected = undefined;
  $("editor").hidden = true;
  $("tour").hidden = false;
  renderTour();
  last?.classList.remove("selected");
  last?.focus({ preventScroll: true });
}

/** Has the text judged under new choices. If that fails, the page goes back to the last that held. */
async function judge(change) {
  judging?.abort();
  const mine = (judging = new AbortController());
  const asked = (wanted = { ...wanted, ...change });
  $("editor-error").textContent = $("save-error").textContent = "";
  $("review").classList.add("busy");
  try {
    const response = await post("review/choose", { id: review.id, ...asked }, { signal: mine.signal });
    review = await response.json();
    judged = asked;
  } catch (error) {
    if (mine.signal.aborted) return;
    wanted = judged;
    if (selected !== undefined) reopen(asked.choices[selected]);
    $(selected === undefined ? "save-error" : "editor-error").textContent = `That change was not made. ${explain(error)}`;
  } finally {
    if (judging === mine) $("review").classList.remove("busy");
  }
  render();
}

/** Shows the wording that stands after a choice has failed. Typed words wait in their box. */
function reopen(failed) {
  const typed = failed !== "" && failed === $("typed").value.trim();
  renderWordings(false);
  offerTyping(typed);
  (typed ? $("typed") : $("wordings").querySelector(":checked")).focus();
}

function choose(value) {
  judge({ choices: { ...wanted.choices, [selected]: value } });
}

/** Chooses by a button, and takes the keyboard to the wording that then stands. */
function decide(value) {
  choose(value);
  renderWordings(false);
  offerTyping(false);
  $("wordings").querySelector(":checked").focus();
}

$("accept").onclick = () => {
  accepted.add(selected);
  const next = agenda.find((index) => index > selected);
  if (next !== undefined) return edit(next);
  closeEditor();
  $("remains").focus();
};
$("back").onclick = () => edit(agenda.findLast((index) => index < selected));
$("reject").onclick = () => decide(0);
$("delete").onclick = () => decide("");
$("use").onclick = () => decide($("typed").value.trim());
$("close").onclick = closeEditor;
$("editor").onkeydown = ({ key }) => {
  if (key === "Escape") $($("own").hidden ? "close" : "discard").click();
};
$("keep-typing").onchange = ({ target }) => judge({ keepTyping: target.checked });
$("show-old").onchange = ({ target }) => $("text").classList.toggle("clean", !target.checked);

$("more").onclick = () => {
  renderWordings(true);
  $("wordings").querySelectorAll("input")[WORDINGS_SHOWN].focus();
};

$("write").onclick = () => {
  offerTyping(true);
  $("typed").value = standing();
  $("typed").focus();
  $("editor").scrollTop = $("editor").scrollHeight;
};

$("discard").onclick = () => {
  offerTyping(false);
  $("write").focus();
};

$("download").onclick = async () => {
  $("save-error").textContent = "";
  if ($("review").classList.contains("busy")) {
    $("save-error").textContent = "Your last change is still being checked. Try again in a moment.";
    return;
  }
  if (review.report.hazard && !$("anyway").checked) {
    $("save-error").textContent = "Nothing was saved. Change more of the text, or tick the box above.";
    return;
  }
  try {
    const wish = { id: review.id, ...judged, download: true, allowPartial: $("anyway").checked };
    const response = await post("review/choose", wish);
    const name = response.headers.get("Content-Disposition").match(/"(.+)"/)[1];
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    saved = true;
    $("saved").textContent = `Your browser has the copy, named ${name}. Send that file and not your original, in a way that does not show who you are.`;
  } catch (error) {
    $("save-error").textContent = explain(error);
  }
};

addEventListener("beforeunload", (event) => review && !saved && event.preventDefault());

setInterval(() => review && post("review/keep", { id: review.id }).catch(() => {}), 60_000);
