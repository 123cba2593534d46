/** Choosing what to play: a game and a deal, or a pasted board. */

import { drawCard } from "../art/cards.js";
import { button, html } from "../dom.js";
import { gameTitle } from "../game/differences.js";
import { namedGames, rulesOf } from "../rules/games.js";
import { CHOICES } from "../store/settings.js";
import { aside, choice, closeAfter, errorLine, field, openDialog, row } from "./dialog.js";

/** @import {Rules} from "../config.js" */

/** By the least percentage that hints win. Levels have other names, as they compare deals. @type {[number, string][]} */
const HARDNESS = [
  [90, "Gentle"],
  [60, "Fair"],
  [25, "Tough"],
  [0, "Brutal"],
];
const EXAMPLE_CARD = "8C";
const BOARD_EXAMPLE = "Game: yukonic-plague\nReserve: JD 2D 9H …\n: 3D\n: <QC> <??> 5C 8C\n…";

/** The building rule as a picture: one card lying on each card that takes it. @param {Rules} rules */
function example(rules) {
  const card = (/** @type {string} */ name) => drawCard(html("span", { class: "card" }), name);
  const pairs = rules.fits[EXAMPLE_CARD].map((parent) => html("span", {}, card(parent), card(EXAMPLE_CARD)));
  return html(
    "span",
    { class: "example small-cards", "data-build": rules.build, "aria-hidden": "true" },
    ...pairs,
  );
}

/**
 * @param {Rules} rules
 * @returns {[string, ...HTMLElement[]]}
 */
function gameOption(rules) {
  const share = Math.round(100 * rules.wonByHints);
  const [, hardness] = HARDNESS.find(([least]) => share >= least) ?? [];
  const notes = [
    rules.rule + (rules.reserve ? ", with a reserve" : ""),
    `${hardness}: hints win ${share}% of shuffles`,
  ];
  const words = [html("strong", {}, rules.name), ...notes.map((note) => html("small", {}, note))];
  return [rules.id, html("span", { class: "words" }, ...words), example(rules)];
}

/**
 * @param {string} game
 * @param {import("../store/settings.js").SettingsStore} settings
 * @param {object} deals
 * @param {(game: string) => Promise<unknown>} deals.fresh
 * @param {(game: string) => Promise<unknown>} deals.daily
 * @param {(game: string, typed: string) => Promise<unknown>} deals.numbered
 * @param {(game: string) => Promise<unknown>} deals.carryOn
 * @param {(game: string) => Promise<boolean>} deals.canCarryOn
 */
export function openPicker(game, settings, deals) {
  const error = errorLine();
  const number = html("input", {
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 60,
    placeholder: "Such as 7002",
  });
  const carryOn = button("Continue", () => closeAfter(deals.carryOn(game), error));
  const rulesLink = html("a");

  async function pickGame(/** @type {string} */ id) {
    game = id;
    rulesLink.href = `rules/${id}/`;
    rulesLink.textContent = `How to play ${rulesOf(id).name}`;
    carryOn.hidden = true;
    const canCarryOn = await deals.canCarryOn(id);
    if (game === id) carryOn.hidden = !canCarryOn;
  }

  /** @param {SubmitEvent} event */
  function playNumber(event) {
    event.preventDefault();
    closeAfter(deals.numbered(game, number.value), error);
  }

  pickGame(game);
  const levels = {
    legend: "Difficulty",
    name: "level",
    value: settings.values.level,
    onPick: (/** @type {any} */ level) => settings.change({ level }),
  };
  openDialog(
    { title: "Choose a game", kind: "picker" },
    choice(
      { legend: "Game, and how it builds", kind: "games", name: "game", value: game, onPick: pickGame },
      namedGames().map(gameOption),
    ),
    html(
      "div",
      { class: "stack" },
      choice(levels, Object.entries(CHOICES.level)),
      aside("Easy, Medium and Hard deals can all be won. “Any deal” is a plain shuffle, and may not be."),
      row(
        button("New deal", () => closeAfter(deals.fresh(game), error), "primary"),
        button("Today’s deal", () => closeAfter(deals.daily(game), error)),
        carryOn,
      ),
      html(
        "form",
        { class: "row", onsubmit: playNumber },
        field("Deal number", number),
        html("button", { class: "button" }, "Play"),
      ),
      error,
      html("p", {}, rulesLink),
    ),
  );
}

/**
 * @param {{text: string}} draft Keeps what was typed for the next time.
 * @param {import("../config.js").Rules[]} offered
 * @param {(text: string, game: string | null) => Promise<unknown>} play
 * @param {() => void} tapInstead
 */
export function openPaste(draft, offered, play, tapInstead) {
  const error = errorLine();
  const board = html(
    "textarea",
    { rows: 10, spellcheck: "false", autofocus: true, placeholder: BOARD_EXAMPLE },
    draft.text,
  );
  board.addEventListener("input", () => Object.assign(draft, { text: board.value }));
  const games = offered.map((rules) => html("option", { value: rules.id }, gameTitle(rules)));
  const game = html("select", {}, html("option", { value: "" }, "As the board says"), ...games);
  openDialog(
    { title: "Paste a board" },
    field("Board", board),
    aside(
      "One column a line, deepest card first, or row by row as it lies on the table. <QC> is face down; <??> is a card that you have not seen yet.",
    ),
    field("Game", game),
    error,
    row(
      button("Play this board", () => closeAfter(play(board.value, game.value || null), error), "primary"),
      button("Tap it in instead", tapInstead, "quiet"),
    ),
  );
}
