/** What there is to share or report about the game on the table. */

import { config } from "../config.js";
import { firstWon } from "../game/statistics.js";
import { helpInWords } from "../game/titles.js";
import { counted, dayName, duration } from "../words.js";

/** @import {Controller} from "./controller.js" */

/** @param {Controller} page */
function linksOf({ session, parts: { address } }) {
  const { saved, moves } = session.view;
  const link = { game: saved.game, deal: saved.deal, board: saved.lines[0].board };
  return { deal: address.linkTo(link), position: address.linkTo({ ...link, moves }) };
}

/** Names no card and no move. The day's first win stands, however often it is replayed. @param {Controller} page */
async function dailyResult({ session, parts: { store, address } }) {
  const { saved, rules } = session.view;
  const { game, deal, daily } = saved;
  if (!daily || !deal) return null;
  const tries = (await store.ofDeal(game, deal)).filter((each) => each.daily === daily);
  const won = firstWon([...tries, saved])?.wins[0];
  if (!won && saved.standing.state !== "dead end") return null;
  const outcome = won
    ? `Won in ${duration(won.ms)} and ${counted(won.moves, "move")}, ${helpInWords(won.help, saved)}`
    : "It beat me";
  return `${rules.name}, daily deal of ${dayName(daily)}\n${outcome}\n${address.linkTo({ game, daily })}`;
}

/** @param {Controller} page */
export async function textsToShare(page) {
  const links = linksOf(page);
  return {
    "Daily result": await dailyResult(page),
    "Link to this deal": links.deal,
    "Link to this position": links.position,
  };
}

/** @param {Controller} page */
export const detailsToReport = (page) =>
  [
    `Position: ${linksOf(page).position}`,
    `Status: ${page.session.status}`,
    `Version: ${config.version}`,
    `Browser: ${navigator.userAgent}`,
    `Window: ${innerWidth}×${innerHeight}`,
  ].join("\n");
