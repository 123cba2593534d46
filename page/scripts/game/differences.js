/** What sets a game apart, in a few words. All of it follows from the options. */

import { counted } from "../words.js";

/** @import {Rules} from "../config.js" */

const USUAL_COLUMNS = 7;

/** Each option but the building rule, as a phrase. @param {Rules} rules */
const phrasesOf = ({ cells, columns, empty, goal, hasWaste, reserve, returns, stockSize }) => ({
  cells: cells ? counted(cells, "cell") : "no cells",
  reserve: reserve ? `reserve of ${reserve}` : "no reserve",
  goal: goal === "suits" ? "whole suits go up" : "single cards go up",
  stock: hasWaste ? "stock and waste" : `stock of ${stockSize} dealt to the columns`,
  empty: empty === "any" ? "any card in a space" : "only a King in a space",
  returns: returns === "yes" ? "cards may come back down" : "no cards back down",
  columns: `columns ${columns.replaceAll(",", " ")}`,
});

/** Nothing where, as in Yukon, only one column is all face up. @param {Rules} rules */
function faceDownInWords({ shape }) {
  const hidden = shape.map(([down]) => down).filter(Boolean);
  if (hidden.length === 0) return "columns all face up";
  if (hidden.length < shape.length - 1) return `hidden cards in ${counted(hidden.length, "column")}`;
  const isEven = shape.every(([down]) => down === hidden[0]);
  return isEven ? `${hidden[0]} face down in each column` : "";
}

/**
 * Where a game departs from plain Yukon, apart from its building rule: ["2 cells", "any card in a space"].
 * @param {Rules} rules
 */
export function traitsOf(rules) {
  const phrases = phrasesOf(rules);
  return [
    rules.cells > 0 && phrases.cells,
    rules.reserve > 0 && phrases.reserve,
    rules.goal === "suits" && phrases.goal,
    rules.stockSize > 0 && (rules.hasWaste ? phrases.stock : `stock of ${rules.stockSize}`),
    rules.empty === "any" && phrases.empty,
    rules.goal === "cards" && !rules.hasReturns && phrases.returns,
    rules.shape.length !== USUAL_COLUMNS && counted(rules.shape.length, "column"),
    faceDownInWords(rules),
  ].flatMap((phrase) => phrase || []);
}

/** @param {Rules} rules */
export const hasHouseRules = (rules) => rules.id !== rules.namedId;

/**
 * The house rules apart from the building rule, for where that is shown anyway.
 * @param {Rules} rules
 */
export const changesOf = (rules) =>
  Object.entries(phrasesOf(rules)).flatMap(([option, phrase]) => (option in rules.houseRules ? phrase : []));

/** With the building rule, if that is changed. @param {Rules} rules */
export function allChangesOf(rules) {
  const isRebuilt = "build" in rules.houseRules || "direction" in rules.houseRules;
  return [...(isRebuilt ? [rules.rule.toLowerCase()] : []), ...changesOf(rules)];
}

/**
 * A name that no other game has: "Russian", or "Russian, 1 cell, any card in a space".
 * @param {Rules} rules
 */
export const gameTitle = (rules) => [rules.title, ...allChangesOf(rules)].join(", ");

/** For a list to choose from, since other sites mean another rule by "Yukon". @param {Rules} rules */
export const nameAndRule = (rules) =>
  hasHouseRules(rules) ? gameTitle(rules) : `${rules.title}: ${rules.rule.toLowerCase()}`;
