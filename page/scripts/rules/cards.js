/** A card is its two-letter name, such as "5C". A move is the lifted card and a column or "F": "5C7". */

import { quoted, Refusal } from "../refusal.js";

export const RANKS = "A23456789TJQK";
export const SUITS = ["C", "D", "H", "S"];
export const PACK = [...RANKS].flatMap((rank) => SUITS.map((suit) => rank + suit));
export const UNKNOWN = "??";

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** @param {string} move */
export const cardOf = (move) => move.slice(0, 2);

const SUIT_SIGNS = "♣♦♥♠♧♢♡♤❤";
// Emoji selectors, zero-width marks and a stray BOM come along when text is pasted.
const INVISIBLE = "\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad\x1a";
// Unicode's playing cards have a row of 16 for each suit, and a Knight between Jack and Queen.
const PICTURES = new Map(
  PACK.map((card) => {
    const place = 16 * "SHDC".indexOf(card[1]) + rankOf(card) + Number("QK".includes(card[0]));
    return [String.fromCodePoint(0x1f0a0 + place), card];
  }),
);

/** Typed text with suit signs as letters, and without invisible or full-width characters. @param {string} text */
export const plain = (text) =>
  text.replace(/[^ -~]/gu, (character) => {
    if (INVISIBLE.includes(character)) return "";
    return "CDHSCDHSH"[SUIT_SIGNS.indexOf(character)] ?? character.normalize("NFKC");
  });

/** The card that a word of plain text names: in any case, with 10 for T, or as its picture. @param {string} word */
export function readCard(word) {
  const name = PICTURES.get(word) ?? word.toUpperCase().replaceAll("10", "T");
  return PACK.includes(name) ? name : null;
}

/** Reads "5C7" or "ADF"; also "10h 3" or "A♦F". @param {string} text */
export function readMove(text) {
  const typed = plain(text).replace(/\s/g, "").toUpperCase();
  const card = readCard(typed.slice(0, -1));
  if (card && /[1-7F]$/.test(typed)) return card + typed.at(-1);
  throw new Refusal(`${quoted(text)} is not a move: write a card, then 1-7 or F, as in 5C7 or ADF`);
}
