/** Links to deals, positions and boards, both ways. */

import { isGame, siteRoot } from "../config.js";

/** @import {GameRecord} from "./saved-game.js" */

/** @param {GameRecord} record */
export function linkTo({ game, deal, board, moves }) {
  const parts = [];
  if (board) parts.push(`board=${encodeURIComponent(board)}`);
  if (moves.length > 0) parts.push(`moves=${moves.join(".")}`);
  return `${siteRoot}${game}${deal ? `/${deal}` : ""}${parts.length > 0 ? `#${parts.join("&")}` : ""}`;
}

/**
 * A deal number as people type it, in its one stored form; null if it is none.
 * @param {string} text
 */
export function dealNumber(text) {
  const digits = text.trim().replace(/^#|[\s,_]/g, "");
  if (!/^\d{1,40}$/.test(digits)) return null;
  const number = BigInt(digits);
  return number >= 1n && number <= 10n ** 20n ? String(number) : null;
}

/** What the address bar asks for. */
export function readAddress() {
  const path = location.pathname.slice(new URL(siteRoot).pathname.length);
  const [game, number = ""] = path.split("/");
  const fragment = new URLSearchParams(location.hash.slice(1));
  return {
    game: isGame(game) ? game : null,
    deal: dealNumber(number),
    board: fragment.get("board"),
    daily: fragment.get("daily")?.match(/^\d{4}-\d\d-\d\d$/)?.[0] ?? null,
    moves: fragment.get("moves")?.toUpperCase().split(".").filter(Boolean) ?? null,
  };
}

/**
 * Ties this tab to a game, for a reload. A deal's link stays only while that deal is on the table,
 * so that a bookmark made later leads to the latest game.
 * @param {{id: string, game: string, deal?: string}} saved
 */
export function rememberInAddress({ id, game, deal }) {
  if (history.state?.id === id && !location.hash) return;
  const address = readAddress();
  const stillTrue = address.game === game && address.deal === (deal ?? null);
  history.replaceState({ id }, "", stillTrue ? location.pathname : siteRoot);
}
