// Draws a text's pieces, with each change marked.

import { element } from "./common.js";

const STARTS_WORD = /^[\p{L}\p{N}'’]+/u;
const ENDS_WORD = /[\p{L}\p{N}'’]+$/u;

/** Widens each change to whole words, so that it reads "I am" to "I'm", and not " am" to "'m". */
function byWords(given) {
  const pieces = given.map((piece) => ({ ...piece }));
  pieces.forEach((piece, i) => {
    if (!piece.why || !piece.text) return;
    const take = (neighbour, edge, ownEdge) => {
      const touches = neighbour && !neighbour.why && [piece.text, piece.was ?? ""].some((own) => ownEdge.test(own));
      const word = (touches && neighbour.text.match(edge)?.[0]) || "";
      if (word) neighbour.text = neighbour.text.replace(edge, "");
      return word;
    };
    const before = take(pieces[i - 1], ENDS_WORD, STARTS_WORD);
    const after = take(pieces[i + 1], STARTS_WORD, ENDS_WORD);
    piece.text = before + piece.text + after;
    piece.was &&= before + piece.was + after;
  });
  return pieces;
}

export function marked(pieces) {
  return byWords(pieces).flatMap(({ text, was, why, telling }) => {
    const words = telling ? element("mark", {}, text) : text;
    if (!why) return [words];
    // A screen reader hears the text as it stands, and finds the old words in the editor.
    const old = was?.trim() ? [element("del", { title: why, ariaHidden: "true" }, was)] : [];
    return [...old, text.trim() ? element("ins", { title: why }, words) : text];
  });
}
