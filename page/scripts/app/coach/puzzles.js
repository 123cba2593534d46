/** Puzzles on the table. They are visits: the tab's own game stays as it is, and comes back. */

import { nextUnsolved } from "../../game/puzzles.js";
import { newGame } from "../../game/saved-game.js";
import { readBoard } from "../../rules/board/board.js";
import { rulesOf } from "../../rules/games.js";
import { describe } from "../../rules/moves.js";
import { openPuzzles } from "../../ui/puzzles-dialog.js";
import { capitalised } from "../../words.js";
import { Visit } from "./visit.js";

/** @import {Puzzle} from "../../game/puzzles.js" */

const BARRED = "This is a puzzle. Close it to go back to your game";

/**
 * @param {import("../controller.js").Controller} page
 * @returns {{open: () => void}}
 */
export function createPuzzles(page) {
  const { engine, catalogue, puzzleRecord } = page.parts;
  const visit = new Visit(page, "puzzle", {
    name: "puzzle",
    resume: ({ game, puzzle, tried }) => play(game, puzzle, tried),
  });

  function open() {
    openPuzzles(page.session.view.rules.id, puzzleRecord.read().facts, { list: catalogue.puzzles, play });
  }

  /**
   * @param {string} game
   * @param {Puzzle} puzzle
   * @param {string} [lastTry] The move to show as tried.
   */
  function play(game, puzzle, lastTry) {
    const { id, number, level, board, answers } = puzzle;
    const rules = rulesOf(game);
    const start = readBoard(board, rules).position;
    const saved = newGame({ game, board }, { id, now: 0 });
    const heading = `Puzzle ${number} · ${capitalised(level)}`;
    const look = {
      rules,
      start,
      moves: [],
      saved,
      heading,
      barred: BARRED,
      isOpen: true,
    };
    const reveal = { label: "Show the answer", run: showAnswer };
    const again = { label: "Try again", run: ask, primary: true };
    const list = { label: "All puzzles", run: open };

    /** @type {(shown: Parameters<Visit["show"]>[0], message: Parameters<Visit["show"]>[1]) => void} */
    const show = (shown, message) => visit.show(shown, message, { game, puzzle, tried: shown.moves[0] });

    function ask() {
      const text = `${heading}. The face-down cards wear labels.`;
      const message = { title: "Find the one move that keeps the win", text, actions: [reveal, list] };
      show({ ...look, onMove: judge }, message);
    }

    function showAnswer() {
      puzzleRecord.note(id, "shown");
      const title = `Only ${describe(start, answers[0])} keeps the win`;
      const actions = [{ label: "Play it", run: () => judge(answers[0]), primary: true }];
      show({ ...look, onMove: judge }, { title, advice: answers[0], actions });
    }

    async function goOn() {
      const next = nextUnsolved(await catalogue.puzzles(game), puzzleRecord.read().facts, number);
      if (next) play(game, next);
      else open();
    }

    /** @param {string} move */
    function judge(move) {
      const [tried, name, isRight] = [
        { ...look, moves: [move], barred: "Choose one of the puzzle’s buttons, or close it" },
        describe(start, move),
        answers.includes(move),
      ];
      puzzleRecord.note(id, isRight ? "solved" : "missed");
      if (isRight) {
        page.playSound("up");
        const actions = [list, { label: "Next puzzle", run: goOn, primary: true }];
        show(tried, { title: `Right: ${name}`, text: "Every other move loses.", actions });
        return page.guard(page.panel.element);
      }
      const title = `No, ${name} loses`;
      show(tried, { title, text: "Working out why…", tone: "thinking", actions: [reveal, again] });
      visit.think(
        (signal) => engine.explain(tried, { mayPeek: true }, signal),
        ({ text, cards }) => {
          show(
            { ...tried, culprits: cards },
            { title, text: text ?? "", tone: "bad", actions: [reveal, again] },
          );
        },
        again,
      );
    }

    if (lastTry) judge(lastTry);
    else ask();
  }

  return { open };
}
