/** The guided game, and its one offer to a first-time visitor. It is a visit: their own deal waits. */

import { button, html } from "../dom.js";
import { newGame } from "../game/saved-game.js";
import { finishingMoves } from "../rules/automatic.js";
import { readBoard } from "../rules/board/board.js";
import { namedGames } from "../rules/games.js";
import { legalMoves } from "../rules/moves.js";
import { afterAll } from "../rules/position.js";
import { ONE_TAP, settingSwitch } from "../ui/settings-dialog.js";
import { plaque } from "../ui/victory.js";
import { sentence } from "../words.js";
import { Visit } from "./coach/visit.js";

const BOARD = `Foundations: C-9 D-9 H-9 S-9
Reserve: QH JD TH QS
: KC JH KD TS
: QC
: <KH> TD
: KS QD JS
:
: JC TC
:`;

/** The first move that `fits` is the one that the arrow shows. */
const STEPS = [
  {
    title: "Any face-up card can move",
    text: "Tap the J♥ and then the Q♣, or drag it there. All that lies on it comes along, in order or not.",
    withOneTap: "Tap the J♥, or drag it onto the Q♣. All that lies on it comes along, in order or not.",
    fits: /^JH2/,
  },
  {
    title: "Turn a card",
    text: "Build down in alternating colours: put the 10♦ on the J♠. The card beneath it turns up.",
    fits: /^TD4/,
  },
  {
    title: "Only a King fills an empty column",
    text: "Move the K♦, with its 10♠, to an empty column.",
    fits: /^KD[57]/,
  },
  {
    title: "Play from the reserve",
    text: "Yukonic Plague has one. Only its top card can be played: put the Q♠ on the K♥.",
    fits: /^QS3/,
  },
  {
    title: "Send every card up",
    text: "Each suit goes up from Ace to King. Tap a 10 twice to send it up, and the rest will follow.",
    withOneTap: "Each suit goes up from Ace to King. Tap a 10 to send it up, and the rest will follow.",
    fits: /^T.F/,
  },
];

/** @param {import("./controller.js").Controller} page */
export function createGuide(page) {
  const { session, panel, parts } = page;
  const visit = new Visit(page, "cards", { name: "guide", resume: showStep });
  const leave = () => panel.close();

  /** @param {string[]} moves */
  function showStep(moves) {
    const { rules, position: start } = readBoard(BOARD, namedGames().find(({ reserve }) => reserve) ?? null);
    const saved = newGame({ game: rules.id, board: BOARD }, { id: "guide", now: 0 });
    const look = { rules, start, moves, saved, heading: "Guided game" };
    const [step, position] = [STEPS[moves.length], afterAll(start, moves)];
    if (!step) return finish({ ...look, moves: [...moves, ...finishingMoves(position)] }, moves);
    const only = legalMoves(rules, position).filter((move) => step.fits.test(move));
    const text = (parts.settings.values.oneTap && step.withOneTap) || step.text;
    const barred = "Follow the arrow for now, or close the guided game";
    const onMove = (/** @type {string} */ move) => {
      page.playSound(step === STEPS.at(-1) ? "win" : "move");
      showStep([...moves, move]);
    };
    visit.show(
      { ...look, only, barred, onMove },
      { title: `${moves.length + 1} of ${STEPS.length} · ${step.title}`, text, advice: only[0] },
      moves,
    );
  }

  /**
   * @param {import("../play/session.js").Look} look
   * @param {string[]} moves The player's own.
   */
  function finish(look, moves) {
    const { name, rule } = session.game.rules;
    const text = `Your own game is ${name}. ${sentence(rule)} Hint and Undo are there if you want them.`;
    visit.show(
      { ...look, barred: "Choose “Play” to go to your own game" },
      { title: "That’s all there is to it", text },
      moves,
    );
    page.ending.celebrate(
      plaque(
        "You won!",
        html("p", {}, "Now for a whole deal."),
        settingSwitch(ONE_TAP, parts.settings),
        button("Play", leave, "primary"),
      ),
    );
  }

  return {
    start: () => showStep([]),

    offerOnce() {
      if (parts.settings.values.welcomed || panel.speaker || session.status !== "playing") return;
      panel.show(
        { icon: "cards", yields: true, onClose: () => parts.settings.change({ welcomed: true }) },
        {
          title: "New to Yukon?",
          text: "Like Klondike, but there is no stock, and any face-up card can move.",
          actions: [
            { label: "Just play", run: leave },
            { label: "Learn in two minutes", run: () => showStep([]), primary: true },
          ],
        },
      );
    },
  };
}
