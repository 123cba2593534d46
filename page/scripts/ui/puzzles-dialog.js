/** The list of puzzles, and how far the player has got. */

import { button, html } from "../dom.js";
import { nextUnsolved, puzzlesSolved, standingOf } from "../game/puzzles.js";
import { LEVELS } from "../game/saved-game.js";
import { reasonOf } from "../refusal.js";
import { namedGames } from "../rules/games.js";
import { capitalised } from "../words.js";
import { aside, choice, closeDialog, errorLine, openDialog, row, showError } from "./dialog.js";

/** @import {Facts, Puzzle} from "../game/puzzles.js" */

const STANDINGS = {
  new: "",
  tried: ", tried",
  clean: ", solved at the first try",
  helped: ", solved with help",
};

/**
 * @param {string} game
 * @param {Facts} facts
 */
export function progressInWords(game, facts) {
  const { clean, helped } = puzzlesSolved(game, facts);
  if (clean + helped === 0) return "None solved yet.";
  return `${clean + helped} solved: ${clean} at the first try, and ${helped} after a wrong try or the answer.`;
}

/**
 * @param {string} kind The game to show first, if it has puzzles.
 * @param {Facts} facts
 * @param {{list: (game: string) => Promise<Puzzle[]>, play: (game: string, puzzle: Puzzle) => void}} uses
 */
export function openPuzzles(kind, facts, { list, play }) {
  const games = namedGames().filter(({ hasPuzzles }) => hasPuzzles);
  const [error, body] = [errorLine(), html("div", { class: "stack" })];
  let shown = games.some(({ id }) => id === kind) ? kind : games[0].id;

  /**
   * @param {string} game
   * @param {Puzzle[]} puzzles
   */
  function draw(game, puzzles) {
    const start = (/** @type {Puzzle} */ puzzle) => () => {
      closeDialog();
      play(game, puzzle);
    };
    const tile = (/** @type {Puzzle} */ puzzle) => {
      const standing = standingOf(facts[puzzle.id]);
      const label = `Puzzle ${puzzle.number}${STANDINGS[standing]}`;
      const attributes = { type: "button", class: standing, "aria-label": label, onclick: start(puzzle) };
      return html("button", attributes, String(puzzle.number));
    };
    const next = nextUnsolved(puzzles, facts);
    const levels = LEVELS.map((level) => {
      const tiles = puzzles.filter((puzzle) => puzzle.level === level).map(tile);
      return html(
        "section",
        {},
        html("h3", {}, capitalised(level)),
        html("div", { class: "puzzles" }, ...tiles),
      );
    });
    body.replaceChildren(
      row(next ? button(`Play puzzle ${next.number}`, start(next), "primary") : null),
      aside(progressInWords(game, facts)),
      ...levels,
    );
  }

  /** @param {string} game */
  async function show(game) {
    [shown, error.textContent] = [game, ""];
    try {
      const puzzles = await list(game);
      if (shown === game) draw(game, puzzles);
    } catch (refusal) {
      body.replaceChildren();
      showError(error, reasonOf(refusal));
    }
  }

  openDialog(
    { title: "Puzzles", kind: "tall" },
    html("p", {}, "Every card can be read, and only one move keeps the win. Your own game waits meanwhile."),
    choice(
      { legend: "Game", name: "game", value: shown, onPick: show },
      games.map(({ id, name }) => [id, name]),
    ),
    error,
    body,
  );
  show(shown);
}
