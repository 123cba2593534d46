/** The script of a "How to play" page's first picture: the end of a game, which can be played and not lost. */

import { byId } from "../dom.js";
import { finishingMoves } from "../rules/automatic.js";
import { readBoard } from "../rules/board/board.js";
import { rulesOf } from "../rules/games.js";
import { describe, legalMoves } from "../rules/moves.js";
import { after, afterAll, isWon } from "../rules/position.js";
import { createTable } from "../table/table.js";
import { sentence } from "../words.js";

const OPTIONS = {
  oneTap: false,
  leftHanded: false,
  lightRelated: false,
  markMovable: false,
  letterKeys: false,
  print: "auto",
};

/** @param {HTMLElement} figure */
function bringToLife(figure) {
  const { game = "", board = "", move: first = "" } = figure.dataset;
  // An empty reserve, stock or waste would only take room.
  const rules = { ...rulesOf(game), reserve: 0, stockSize: 0, hasWaste: false };
  const start = { ...readBoard(board, rulesOf(game)).position, rules };
  const [caption, again] = [byId("caption"), byId("again")];
  const invitation = `Try it: ${describe(start, first)}. What lies on it comes along.`;
  const goOn = `Go on until ${rules.goal === "suits" ? "the suit runs from King to Ace" : "every card is up"}.`;
  let position = start;
  const scene = () => ({ rules, position, legal: legalMoves(rules, position) });
  const say = (/** @type {string} */ words) => caption.replaceChildren(sentence(words));

  /** @param {string} move */
  function play(move) {
    const moves = [move, ...finishingMoves(after(position, move))];
    position = afterAll(position, moves);
    table.show(scene(), { how: "moved", moves });
    table.advise(null);
    say(isWon(position) ? "You won!" : goOn);
  }

  function begin() {
    position = start;
    table.show(scene(), { how: "jumped" });
    table.advise(first);
    say(invitation);
  }

  const table = createTable(
    byId("picture"),
    { scene: scene(), options: OPTIONS },
    { onMove: play, onRefuse: say, onAnnounce: say },
  );
  figure.addEventListener("keydown", (event) => {
    if (event.target !== again && table.press({ name: event.key, repeat: event.repeat }))
      event.preventDefault();
  });
  again.addEventListener("click", begin);
  begin();
}

if ("able" in document.documentElement.dataset) bringToLife(byId("playable"));
