/** Checks that something read from storage or from a file is a saved game. */

import { isGame } from "../config.js";
import { dealNumber } from "../game/links.js";
import { FORMAT_VERSION, KINDS_OF_HELP, LEVELS, MOVE_LIMIT } from "../game/saved-game.js";

const ACTIONS = /^(?:[2-9ATJQK][CDHS][1-7F](?:[ .](?!$)|$))*$/;
const CHARACTERS_A_MOVE = 4;
const LONGEST_BOARD = 4096;
const LATEST_DATE = 8.64e15;

/** @typedef {(value: any, game: any) => boolean} Check */

/** @type {Check} */
const isCount = (value) => Number.isInteger(value) && value >= 0 && value <= LATEST_DATE;
/** @type {Check} */
const isName = (value) => typeof value === "string" && value.length > 0 && value.length <= 200;
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isHelp = (value) => Array.isArray(value) && value.every((each) => KINDS_OF_HELP.includes(each));

/** @type {Check} */
const isActions = (value) =>
  typeof value === "string" && value.length < MOVE_LIMIT * CHARACTERS_A_MOVE && ACTIONS.test(value);
/** @type {Check} */
const isWin = (value, game) =>
  [value?.at, value?.ms, value?.moves].every(isCount) &&
  isHelp(value.help, game) &&
  (value.actions === game.actions || isActions(value.actions, game));

/** @param {string} actions */
function countActions(actions) {
  let count = actions ? 1 : 0;
  for (let at = CHARACTERS_A_MOVE - 1; at < actions.length; at += CHARACTERS_A_MOVE) {
    if (actions[at] === " ") count++;
  }
  return count;
}

/** In the order of checking: a later field may rely on an earlier one. @type {[string, Check][]} */
const FIELDS = Object.entries({
  version: (value) => value === FORMAT_VERSION,
  id: isName,
  origin: isName,
  game: isGame,
  board: (value) => value === undefined || (typeof value === "string" && value.length <= LONGEST_BOARD),
  deal: (value, game) =>
    game.board ? value === undefined : isName(value, game) && dealNumber(value) === value,
  actions: isActions,
  cursor: (value, game) => isCount(value, game) && value <= countActions(game.actions),
  began: isCount,
  played: isCount,
  updated: isCount,
  ms: isCount,
  started: isFlag,
  help: isHelp,
  daily: (value) =>
    value === null || (/^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(`${value}T12:00`))),
  level: (value) => value === null || LEVELS.includes(value),
  deadEnd: isFlag,
  unwinnable: isFlag,
  won: (value, game) => value === null || isWin(value, game),
  revision: isCount,
  writer: isName,
});

/** Whether a later release wrote this. It is not damaged, and is left as it is. @param {any} value */
export const isFromNewerRelease = (value) =>
  Number.isInteger(value?.version) && value.version > FORMAT_VERSION;

/**
 * What is wrong with a saved game, or null if nothing is.
 * @param {any} value
 */
export function faultIn(value) {
  if (typeof value !== "object" || value === null) return "it is not a game";
  if (isFromNewerRelease(value)) return "it was saved by a newer release";
  const field = FIELDS.find(([name, isValid]) => !isValid(value[name], value))?.[0];
  return field ? `its “${field}” is ${field in value ? "not valid" : "missing"}` : null;
}
