/** Shows a first-time visitor the one rule that surprises people. */

import { cardOf } from "../rules/cards.js";
import { describe, legalMoves } from "../rules/moves.js";
import { groupOf } from "../rules/position.js";
import { counted } from "../words.js";

const TITLE = "Any face-up card can move";

/** @param {import("./controller.js").Controller} page */
export function welcome({ session, panel, parts: { settings } }) {
  const { rules, position } = session.game;
  if (settings.values.welcomed || panel.speaker || session.status !== "playing") return;
  /** @type {import("../ui/panel.js").Speaker} */
  const speaker = { icon: "cards", yields: true, onClose: () => settings.change({ welcomed: true }) };
  const riders = (/** @type {string} */ move) => groupOf(position, cardOf(move)).length - 1;
  const example = legalMoves(rules, position).find(riders);
  const done = { label: "Got it", run: () => panel.close(), primary: true };
  const showExample = (/** @type {string} */ move) => {
    const text = `Try ${describe(position, move)}: it carries ${counted(riders(move), "card")} along.`;
    panel.show(speaker, { title: TITLE, text, advice: move, actions: [done] });
  };
  panel.show(speaker, {
    title: TITLE,
    text: "All that lies on it comes along.",
    actions: example ? [{ label: "Show me", run: () => showExample(example) }, done] : [done],
  });
}
