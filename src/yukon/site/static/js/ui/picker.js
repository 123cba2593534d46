/** Choosing what to play: a game and a deal, or a pasted board. */

import { drawCard } from "../art/card-face.js";
import { config, rulesOf } from "../config.js";
import { button, html } from "../dom.js";
import { dealBoard, dealByNumber, dealDaily, dealLatest, dealNew } from "../game/dealer.js";
import { dealNumber } from "../game/links.js";
import { current } from "../game/session.js";
import { latestGame } from "../store/games.js";
import { CHOICES, changeSettings, settings } from "../store/settings.js";
import { capitalised, isoDay } from "../words.js";
import { aside, choice, closeAfter, errorLine, field, openDialog, row, showError } from "./dialog.js";

/** @import {Rules} from "../config.js" */

const EXAMPLE_CARD = "8C";
const BOARD_EXAMPLE = "Game: yukonic-plague\nReserve: JD 2D 9H …\n: 3D\n: <QC> <??> 5C 8C\n…";

/** The building rule as a picture: one card lying on each card that takes it. @param {Rules} rules */
function example(rules) {
  const card = (/** @type {string} */ name) => drawCard(html("span", { class: "card" }), name);
  const pairs = rules.fits[EXAMPLE_CARD].map((parent) => html("span", {}, card(parent), card(EXAMPLE_CARD)));
  return html(
    "span",
    { class: "example small-cards", "data-building": rules.building, "aria-hidden": "true" },
    ...pairs,
  );
}

/**
 * @param {Rules} rules
 * @returns {[string, ...HTMLElement[]]}
 */
function gameOption(rules) {
  const notes = [
    capitalised(rules.rule),
    ...(rules.reserve ? [`With a reserve of ${rules.reserve} cards`] : []),
  ];
  const words = [html("strong", {}, rules.name), ...notes.map((note) => html("small", {}, note))];
  return [rules.id, html("span", { class: "words" }, ...words), example(rules)];
}

export function openPicker() {
  let game = current().rules.id;
  const error = errorLine();
  const number = html("input", {
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
    placeholder: "1 to 10²⁰",
  });
  const carryOn = button("Continue", () => closeAfter(dealLatest(game), error));
  const rulesLink = html("a");

  async function pickGame(/** @type {string} */ id) {
    game = id;
    rulesLink.href = `rules/${id}`;
    rulesLink.textContent = `How to play ${rulesOf(id).name}`;
    carryOn.hidden = true;
    const latest = await latestGame(id);
    if (game === id) carryOn.hidden = !latest?.started || latest.won !== null;
  }

  /** @param {SubmitEvent} event */
  function playNumber(event) {
    event.preventDefault();
    const deal = dealNumber(number.value);
    if (deal) closeAfter(dealByNumber(game, deal), error);
    else showError(error, "A deal number is a whole number from 1 to 100,000,000,000,000,000,000.");
  }

  pickGame(game);
  const levels = {
    legend: "Difficulty",
    value: settings.level,
    onPick: (/** @type {any} */ level) => changeSettings({ level }),
  };
  openDialog(
    { title: "Choose a game", kind: "picker" },
    choice(
      { legend: "Game, and what a card goes onto", kind: "games", value: game, onPick: pickGame },
      config.games.map(gameOption),
    ),
    html(
      "div",
      { class: "stack" },
      choice(levels, Object.entries(CHOICES.level)),
      aside("Easy, Medium and Hard deals can all be won. “Any deal” is a plain shuffle, and may not be."),
      row(
        button("New deal", () => closeAfter(dealNew(game), error), "primary"),
        button("Today’s deal", () => closeAfter(dealDaily(game, isoDay()), error)),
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

export function openPaste(text = "") {
  const error = errorLine();
  const board = html(
    "textarea",
    { rows: 10, spellcheck: "false", autofocus: true, placeholder: BOARD_EXAMPLE },
    text,
  );
  const games = config.games.map(({ id, name, rule }) => html("option", { value: id }, `${name} (${rule})`));
  const game = html("select", {}, html("option", { value: "" }, "As the board says"), ...games);
  openDialog(
    { title: "Paste a board" },
    field("Board", board),
    aside(
      "One column a line, deepest card first. <QC> is face down; <??> is a card that you have not seen yet.",
    ),
    field("Game", game),
    error,
    row(
      button(
        "Play this board",
        () => closeAfter(dealBoard(board.value, game.value || null), error),
        "primary",
      ),
    ),
  );
}
