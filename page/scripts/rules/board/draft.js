/** A board, part read: its headings, its columns, and the checks that it is one whole pack. */

import { config } from "../../config.js";
import { quoted, Refusal } from "../../refusal.js";
import { counted, listed } from "../../words.js";
import { PACK, RANKS, SUITS, UNKNOWN } from "../cards.js";
import { namedGames } from "../games.js";
import { COLUMNS } from "../position.js";
import { cardIn, cardNamed, isMark, wordsOf } from "./words.js";

/** @import {Rules} from "../../config.js" */
/** @import {Column, Position} from "../position.js" */
/** @import {Word} from "./words.js" */

/** @typedef {{rules: Rules, position: Position}} Board */

export const HEIGHTS = `0${RANKS}`;

export const HEADING = /^[^\p{L}\p{N}_]*(game|found(?:ation)?s?|reserve)(?:\s*[:=]|[\s,;|"-]*$)(.*)/isu;
const AFTER_GAME_NAME = /(?:\(|\bdeal\b|\d).*/i;
const NOTHING = /^[^\p{L}\p{N}_]*(?:(?:none|empty)[^\p{L}\p{N}_]*)?$/iu;
// A suit and its height, or dashes for an empty foundation, or else any word.
const FOUNDATION =
  /(?:([CDHS]) ?[-–—−:=]? ?(10|1[1-3]|[0-9ATJQK])|(?:[CDHS] ?[:=]? ?)?[-–—−_]+)(?= |$)|(\S+)/gi;

/**
 * The result, or else the refusal.
 * @template T
 * @param {() => T} read
 */
export function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** @type {(line: number, message: string) => Refusal} */
export const at = (line, message) => new Refusal(`line ${line}: ${message}`);

/** The game with this id, alias or name, in any case. @param {string} name */
export function findGame(name) {
  const id = name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  return namedGames().find((rules) => rules.id === id || rules.id === config.aliases[id]);
}

export class Draft {
  /** @type {Map<number, Column>} */
  columns = new Map();
  /** @type {Map<number, Word[]>} */
  words = new Map();
  hasLabels = false;
  /** Whether it is in rows with nothing to show their empty places. */
  isLoose = false;
  titleLine = 0;
  #rules;
  /** @type {string[]} */
  #reserve = [];
  /** @type {Record<string, number>} */
  #heights = {};
  /** @type {Record<string, number>} */
  #headingLines = {};
  /** @type {{card: string, line: number}[]} */
  placed = [];

  /** @param {Rules | null} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  /**
   * False if the line is not a heading.
   * @param {string} text
   * @param {number} line
   */
  readHeading(text, line) {
    const heading = HEADING.exec(text);
    if (!heading) return false;
    const name = { g: "Game", f: "Foundations" }[heading[1][0].toLowerCase()] ?? "Reserve";
    const words = wordsOf(heading[2], line);
    let rest = words.map((word) => word.text).join(" ");
    if (name === "Game") rest = rest.replace(AFTER_GAME_NAME, "").match(/[^ –—-](?:.*[^ –—-])?/)?.[0] ?? "";
    if (name === "Game" && !rest) return true;
    const first = this.#headingLines[name];
    if (first) throw at(line, `a second ${name} line; the first is line ${first}`);
    this.#headingLines[name] = line;
    if (name === "Game") this.#readGame(rest, line);
    else if (NOTHING.test(rest) && !rest.includes("?") && !words.some(cardIn)) return true;
    else if (name === "Foundations") this.#readFoundations(rest, line);
    else {
      const { hidden, cards } = this.#readPile(words);
      if (hidden.length > 0) throw at(line, `<${hidden[0]}> is face down, but the reserve is all face up`);
      this.#reserve = cards;
    }
    return true;
  }

  /**
   * @param {string} name
   * @param {number} line
   */
  #readGame(name, line) {
    const named = findGame(name);
    const ids = namedGames().map(({ id }) => id);
    if (!named) throw at(line, `unknown game ${quoted(name)}: choose ${listed(ids, "or")}`);
    if (this.#rules && this.#rules !== named)
      throw at(line, `the board is for ${named.id}, but ${this.#rules.id} was asked for`);
    this.#rules = named;
  }

  /**
   * @param {string} text
   * @param {number} line
   */
  #readFoundations(text, line) {
    for (const [, letter = "", height = "", word] of text.matchAll(FOUNDATION)) {
      const card = word && cardNamed(word);
      if (word && !card)
        throw at(line, `${quoted(word)} is not a foundation: write a suit and its top rank, as H-5`);
      const [rank, suit] = card || [height.toUpperCase(), letter.toUpperCase()];
      if (suit in this.#heights) throw at(line, `the ${suit} foundation is there twice`);
      if (suit) this.#heights[suit] = /\d/.test(rank) ? Number(rank) : HEIGHTS.indexOf(rank);
    }
    for (const suit of SUITS)
      for (const rank of RANKS.slice(0, this.#heights[suit] ?? 0))
        this.placed.push({ card: rank + suit, line });
  }

  /**
   * @param {Word[]} words
   * @param {number} line
   * @param {number} label Without one, it is the first column that is still missing.
   */
  addColumn(words, line, label = 0) {
    if (this.columns.size === COLUMNS.length) throw at(line, "an eighth column, but a board has 7");
    const number = label || Number(COLUMNS.find((each) => !this.columns.has(Number(each))));
    if (this.columns.has(number)) throw at(line, `column ${number} is there twice`);
    const cards = words.length === 1 && isMark(words[0].text) ? [] : words;
    this.words.set(number, cards);
    const column = this.#readPile(cards);
    if (column.hidden.length > 0 && column.cards.length === 0) {
      const last = `<${column.hidden.at(-1)}>`;
      throw at(words[words.length - 1].line, `${last} is the last card of its column, so it must be face up`);
    }
    this.columns.set(number, column);
  }

  /** @param {Word[]} words */
  #readPile(words) {
    /** @type {Column} */
    const pile = { hidden: [], cards: [] };
    for (const word of words) {
      const found = cardIn(word);
      if (!found)
        throw at(word.line, `${quoted(word.text)} is not a card: write a rank and a suit, as 5C, TH or <QD>`);
      if (found.isFaceDown && pile.cards.length > 0)
        throw at(word.line, `the face-down <${found.card}> lies on the face-up ${pile.cards.at(-1)}`);
      (found.isFaceDown ? pile.hidden : pile.cards).push(found.card);
      this.placed.push({ card: found.card, line: word.line });
    }
    return pile;
  }

  checkWhole() {
    const { size } = this.columns;
    if (size === 0) throw new Refusal("the board has no columns: write one a line, as ': <QC> 5C 8C'");
    if (size < COLUMNS.length) {
      const title = this.titleLine ? `; line ${this.titleLine} was taken for a title` : "";
      throw new Refusal(`the board has ${size} of 7 columns (an empty one is a bare ':')${title}`);
    }
    this.#checkPack();
  }

  /** @returns {Board} */
  board() {
    const rules = this.#rules ?? this.#impliedGame();
    if (this.#reserve.length > rules.reserve) {
      const limit = rules.reserve ? `at most ${rules.reserve} cards in its` : "no";
      throw at(this.#headingLines.Reserve, `${rules.name} has ${limit} reserve`);
    }
    const columns = [...this.columns].sort(([a], [b]) => a - b).map(([, column]) => column);
    const foundations = { C: 0, D: 0, H: 0, S: 0, ...this.#heights };
    return {
      rules,
      position: {
        rules,
        columns,
        reserve: this.#reserve,
        foundations,
        cells: Array(rules.cells).fill(null),
        stock: [],
        waste: [],
      },
    };
  }

  #impliedGame() {
    const withReserve = namedGames().find(({ reserve }) => reserve);
    if (this.#reserve.length > 0 && withReserve) return withReserve;
    throw new Refusal("the board does not say which game it is: add a line such as 'Game: yukon'");
  }

  #checkPack() {
    const cards = this.placed.map(({ card }) => card);
    const unknown = cards.filter((card) => card === UNKNOWN).length;
    const missing = PACK.filter((card) => !cards.includes(card));
    const absence = missing.length
      ? `${listed(missing, "and")} ${missing.length === 1 ? "is" : "are"} missing`
      : "";
    for (const [index, { card, line }] of this.placed.entries()) {
      if (card === UNKNOWN || cards.indexOf(card) === index) continue;
      const first = this.placed[cards.indexOf(card)].line;
      const also = first === line ? "" : ` (also on line ${first})`;
      throw at(line, `${card} is there twice${also}${absence && !unknown ? `, and ${absence}` : ""}`);
    }
    if (missing.length === unknown) return;
    const cause = unknown ? `it has ${unknown} <??>, and ${absence || "no card is missing"}` : absence;
    throw new Refusal(`the board has ${counted(cards.length, "card")}, not 52: ${cause}`);
  }
}
