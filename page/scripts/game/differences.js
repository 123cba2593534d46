/** What sets house rules apart from their named game, in a few words. */

import { counted } from "../words.js";

/** @import {Rules} from "../config.js" */

/** @param {string[]} columns Each as "down/up". */
const columnsInWords = (columns) =>
  new Set(columns).size === 1 ? `${columns.length} columns of ${columns[0]}` : `columns ${columns.join(" ")}`;

/** Each option but the building rule, as a phrase. @param {Rules} rules */
const phrasesOf = ({ cells, columns, empty, goal, hasWaste, reserve, returns, stockSize }) => ({
  cells: cells ? counted(cells, "cell") : "no cells",
  reserve: reserve ? `reserve of ${reserve}` : "no reserve",
  goal: goal === "suits" ? "whole suits go up" : "single cards go up",
  stock: hasWaste ? "stock and waste" : `stock of ${stockSize} dealt to the columns`,
  empty: empty === "any" ? "any card in a space" : "only a King in a space",
  returns: returns === "yes" ? "cards may come back down" : "no cards back down",
  columns: columnsInWords(columns.split(",")),
});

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
