/** Shows a first-time visitor the one rule that surprises people. */

import { COLUMNS, cardOf, cardsIn, describe, groupOf, movesOf } from "../game/position.js";
import { current } from "../game/session.js";
import { changeSettings, settings } from "../store/settings.js";
import { counted } from "../words.js";
import { closePanel, panelSpeaker, showPanel } from "./panel.js";

const TITLE = "Any face-up card can move";

/** @type {import("./panel.js").Speaker} */
const speaker = {
  icon: "cards",
  onChange: ({ status }, { kind }) => (kind !== "answer" || status !== "playing") && closePanel(),
  onClose: () => changeSettings({ welcomed: true }),
};

export function welcome() {
  const { rules, position, status } = current();
  if (settings.welcomed || panelSpeaker() || status !== "playing") return;
  const example = COLUMNS.flatMap((pile) => cardsIn(position, pile).slice(0, -1))
    .flatMap((card) => movesOf(rules, position, card))
    .at(0);
  const done = { label: "Got it", run: closePanel, primary: true };
  const showExample = (/** @type {string} */ move) => {
    const riders = counted(groupOf(position, cardOf(move)).length - 1, "card");
    const text = `Try ${describe(position, move)}: it carries ${riders} along.`;
    showPanel(speaker, { title: TITLE, text, advice: move, actions: [done] });
  };
  showPanel(speaker, {
    title: TITLE,
    text: "All that lies on it comes along.",
    actions: example ? [{ label: "Show me", run: () => showExample(example) }, done] : [done],
  });
}
