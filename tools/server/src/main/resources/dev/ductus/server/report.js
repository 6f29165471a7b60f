// Puts the risk report into plain words.

import { $, element } from "./common.js";

/** For each kind of identifier, gravest first: its heading, and what to do. */
const KINDS = {
  writer: ["Details of yours", "Take them out."],
  "self-description": ["Sentences that may say who you are", "No rewording hides these. Make them vaguer, or delete them."],
  "sign-off": ["A sign-off", "Take it out."],
  contact: ["Telephone numbers and e-mail addresses", "Take out any that is yours."],
  account: ["Account and staff numbers", "Take out any that is yours."],
  network: ["Logins and computer addresses", "Take out any that is yours."],
  address: ["Addresses", "Take out any that is yours."],
  "link-parameter": ["Tracking codes in links", "These can show who was sent the link. Take them out."],
  "look-alike": ["Words with a disguised letter", "These can mark your copy of a document. Type them afresh."],
  "pet-phrase": ["Phrases that you use elsewhere", "Put them another way."],
  misspelling: ["Misspellings that you make elsewhere", "Correct them."],
  name: ["Names of people and places", "Keep those that your reader needs. Take out your own, and any that is close to you."],
  "topic-word": ["Unusual words that you use elsewhere", "Use other words where you can."],
  habit: ["Common words that you use a lot", "Use fewer of them if you can."],
};

const kind = (label) => KINDS[label] ?? [label, ""];
const percent = (risk) => Math.round(100 * risk);
const items = (lines) => lines.map((line) => element("li", {}, line));

/** Returns a warning about one identifier in a sentence. */
export function adviceOn({ label, description }) {
  if (label === "self-description") {
    return [element("strong", {}, "This may say who you are."), " Make it vaguer, or delete it."];
  }
  const [heading, advice] = kind(label);
  return [`${heading}: `, element("strong", {}, element("bdi", {}, description)), `. ${advice}`];
}

function verdict({ after, unmeasured }) {
  if (after === null) {
    return ["unknown", "Your risk could not be measured", `${unmeasured}. The text may still sound like you.`];
  }
  const scale =
    "Above 50, our test takes the style for yours. It is only one test: someone with a short list of suspects may still pick you.";
  if (after > 0.5) return ["high", "This still sounds like you", scale];
  return after > 0.3
    ? ["middle", "This could still be taken for yours", scale]
    : ["low", "Our test does not find your style", scale];
}

function showRisk(risk) {
  const [level, heading, meaning] = verdict(risk);
  const telling = risk.remaining.filter(({ label }) => label === "writer" || label === "self-description").length;
  const warning = `${telling === 1 ? "One part" : `${telling} parts`} of the text may still say who you are, whatever the style.`;
  for (const id of ["telling", "last-word"]) Object.assign($(id), { hidden: telling === 0, textContent: warning });
  $("risk").dataset.level = level === "low" && telling > 0 ? "middle" : level;
  $("verdict").textContent = heading;
  $("meaning").textContent = meaning;
  $("scores").hidden = risk.after === null;
  $("glance").textContent = risk.after === null ? "" : `${heading}: ${percent(risk.after)} of 100`;
  for (const when of ["before", "after"]) {
    $(when).value = percent(risk[when]);
    $(`${when}-number`).textContent = risk[when] === null ? "unknown" : `${percent(risk[when])} of 100`;
  }
}

function showRemaining(remaining) {
  const labels = new Set([...Object.keys(KINDS), ...remaining.map((item) => item.label)]);
  const rows = [...labels].flatMap((label) => {
    const found = remaining.filter((item) => item.label === label);
    const chips = found.map((item) => element("li", {}, item.description));
    const [heading, advice] = kind(label);
    return found.length === 0
      ? []
      : [element("dt", {}, heading), element("dd", {}, element("ul", { className: "chips" }, ...chips), advice)];
  });
  $("remaining").replaceChildren(...rows);
  $("none-found").hidden = rows.length > 0;
}

/** Shows a review's report, with the notes on how the files were read. */
export function showReport({ report, conventions }, notes) {
  const { risk, hazard } = report;
  showRisk(risk);
  showRemaining(risk.remaining);
  $("typing").hidden = conventions.length === 0;
  $("conventions").replaceChildren(...items(conventions));
  $("left-out").hidden = risk.leftOut.length === 0;
  $("left-out-list").replaceChildren(...items(risk.leftOut.map((item) => `${item.description} (${item.part})`)));
  const unsaid = notes.filter((note) => !report.warnings.some((warning) => note.endsWith(warning)));
  const news = [...report.warnings, ...unsaid].filter((note) => !note.startsWith("Masking fell short"));
  $("warnings").replaceChildren(...items(news));
  $("download").classList.toggle("primary", !hazard);
  $("withheld").hidden = !hazard;
  $("withheld-why").replaceChildren(
    element("strong", {}, "Do not send this yet. "),
    risk.after > 0.5
      ? "It still sounds like you. Try other wordings, cut what you do not need, and replace the words listed above."
      : `It is held back because ${hazard}.`,
  );
}
