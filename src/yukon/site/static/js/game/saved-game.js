/** A game as it is stored, and what can be read from it. docs/storage.md describes the format. */

/** @typedef {"easy" | "medium" | "hard"} Level */
/** @typedef {"hint" | "undo" | "solver" | "shared" | "replay"} Help */

/**
 * @typedef {object} SavedGame
 * @property {1} version
 * @property {string} id
 * @property {string} origin The id of the game that this one split from, or its own.
 * @property {string} game
 * @property {string} [deal]
 * @property {string} [board]
 * @property {string} actions Moves joined by "." within an action, actions joined by " ".
 * @property {number} cursor How many actions are in force; the rest can be redone.
 * @property {number} began
 * @property {number} played When the player last moved in it or took it up; a review is neither.
 * @property {number} updated
 * @property {number} ms Time played.
 * @property {boolean} started Whether the player has ever made a move.
 * @property {Help[]} help
 * @property {string | null} daily
 * @property {Level | null} level
 * @property {boolean} deadEnd Whether the position at the cursor is lost or stuck.
 * @property {boolean} unwinnable Whether the deal is proven unwinnable from its first move.
 * @property {{at: number, ms: number, moves: number, help: Help[], actions: string} | null} won The first win.
 * @property {number} revision
 * @property {string} writer The tab that made this revision.
 */

/** @typedef {{game: string, deal?: string, board?: string, moves: string[]}} GameRecord */

export const FORMAT_VERSION = 1;
export const MOVE_LIMIT = 5000;
/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard"];
/** @type {Help[]} */
export const KINDS_OF_HELP = ["hint", "undo", "solver", "shared", "replay"];

/** `crypto.randomUUID` is missing on plain HTTP, as on a home network. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}

export const THIS_TAB = randomId();

/** @param {string[][]} actions */
export const joinActions = (actions) => actions.map((moves) => moves.join(".")).join(" ");

/** @param {{actions: string}} saved */
export const actionsOf = (saved) =>
  saved.actions ? saved.actions.split(" ").map((each) => each.split(".")) : [];

/** The moves in force. @param {SavedGame} saved */
export const movesInForce = (saved) => actionsOf(saved).slice(0, saved.cursor).flat();

/**
 * @param {{game: string, deal?: string, board?: string}} source
 * @param {string[]} moves
 * @returns {GameRecord}
 */
export const recordOf = ({ game, deal, board }, moves) =>
  deal ? { game, deal, moves } : { game, board, moves };

/**
 * @param {string[]} moves
 * @param {string[]} opening
 */
export const beginsWith = (moves, opening) => opening.every((move, index) => moves[index] === move);

/**
 * Whether one game holds every move of another, so that dropping the other loses none.
 * @param {SavedGame} saved
 * @param {SavedGame} other
 */
export const covers = (saved, other) => beginsWith(actionsOf(saved).flat(), actionsOf(other).flat());

/**
 * @param {{game: string, deal?: string, board?: string, moves?: string[], daily?: string | null,
 *   level?: Level | null}} source
 * @returns {SavedGame}
 */
export function newGame({ game, deal, board, moves = [], daily = null, level = null }) {
  const id = randomId();
  const now = Date.now();
  return {
    version: FORMAT_VERSION,
    id,
    origin: id,
    game,
    ...(deal ? { deal } : { board }),
    actions: moves.join(" "),
    cursor: moves.length,
    began: now,
    played: now,
    updated: now,
    ms: 0,
    started: false,
    help: moves.length > 0 || !deal ? ["shared"] : [],
    daily,
    level,
    deadEnd: false,
    unwinnable: false,
    won: null,
    revision: 0,
    writer: THIS_TAB,
  };
}
