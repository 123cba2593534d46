/** Cards, numbers, times and dates as people read and hear them. */

/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

/** "10♥", for the eye. @param {string} card */
export const shortName = ([rank, suit]) => `${rank === "T" ? "10" : rank}${SUIT_SIGNS[suit]}`;

/** "10" or "Queen". @param {string} card */
export const rankName = ([rank]) => RANK_NAMES[rank] ?? rank;

/** "10 of hearts", for the ear. @param {string} card */
export const fullName = (card) => `${rankName(card)} of ${SUIT_NAMES[card[1]]}`;

/** Spells out every card in a sentence, since screen readers skip or garble suit signs. @param {string} text */
export function spoken(text) {
  return text.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, sign) =>
    fullName((rank === "10" ? "T" : rank) + "CDHS"["♣♦♥♠".indexOf(sign)]),
  );
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A phrase with a capital and a full stop. @param {string} text */
export const sentence = (text) => capitalised(text) + (/[.?!…]$/.test(text) ? "" : ".");

/** Sentences in a row, without those that are missing. @param {(string | false | null | undefined)[]} sentences */
export const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** "10,000". Every card's label is counted on every move, and the locale is slow. @param {number} count */
const grouped = (count) => (count < 1000 ? String(count) : count.toLocaleString("en"));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** "4:07" or "1:04:07". @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/** A day of the player's own calendar, as YYYY-MM-DD. */
export function isoDay(date = new Date()) {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

const DAY_FORMAT = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });

/** "3 Feb 2026". @param {string | number} when A YYYY-MM-DD day, or a timestamp. */
export const dayName = (when) =>
  DAY_FORMAT.format(new Date(typeof when === "string" ? `${when}T12:00` : when));

/**
 * "a, b or c".
 * @param {string[]} words
 * @param {string} conjunction
 */
export const listed = (words, conjunction) =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}` : words.join("");

/** Whether this is a YYYY-MM-DD that the calendar has. @param {unknown} day */
export const isDay = (day) => typeof day === "string" && isoDay(new Date(`${day}T12:00`)) === day;
