// What both screens use. Users' text only ever becomes text nodes, and nothing is stored.

export const $ = (id) => document.getElementById(id);

/** Makes an element. A child that is a string stays text. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Shows one screen, and takes a screen reader to its heading. */
export function show(screen) {
  for (const id of ["start", "working", "review"]) $(id).hidden = id !== screen;
  scrollTo(0, 0);
  $(screen).querySelector("h1").focus();
}

const PLAIN_WORDS = {
  401: "This server needs its access token. Ask whoever runs it.",
  410: "Ductus has forgotten this text, as it does after half an hour without the page. Go back to the start.",
  429: "Ductus is busy with other work. Try again in a moment.",
};

/** A request that failed, in words for the person. */
export class Failure extends Error {
  constructor({ status, error, hazard }) {
    super(PLAIN_WORDS[status] ?? `${error ?? `The copy is withheld, because ${hazard}`}.`);
    this.status = status;
  }
}

export function explain(error) {
  return error instanceof Failure
    ? error.message
    : "Ductus did not answer. Check that it is still running, and that your files have not moved or changed.";
}

/** Posts a form or an object, and throws unless all went well. */
export async function post(path, body, options = {}) {
  const token = $("token").value.trim();
  const response = await fetch(`v1/${path}`, {
    method: "POST",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body instanceof FormData ? body : JSON.stringify(body),
    ...options,
  });
  if (!response.ok) throw new Failure({ ...(await response.json()), status: response.status });
  return response;
}
