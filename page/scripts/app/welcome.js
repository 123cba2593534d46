/** The one offer of the guided game, to a first-time visitor. */

/** What a player of the best-known games most needs to be told. @param {import("../config.js").Rules} rules */
function firstWords({ goal, stockSize }) {
  if (goal === "suits")
    return "Like Spider: put each suit in order, King to Ace. Any face-up card in a column can move.";
  return stockSize
    ? "Any face-up card in a column can move, with all that lies on it."
    : "Like Klondike, but there is no stock, and any face-up card can move.";
}

/** @param {import("./controller.js").Controller} page */
export function welcomeOnce({ session, panel, parts, guide }) {
  if (parts.settings.values.welcomed || panel.speaker || session.status !== "playing") return;
  panel.show(
    { icon: "cards", yields: true, onClose: () => parts.settings.change({ welcomed: true }) },
    {
      title: `New to ${session.game.rules.title}?`,
      text: firstWords(session.game.rules),
      actions: [
        { label: "Just play", run: () => panel.close() },
        { label: "Learn in two minutes", run: guide.start, primary: true },
      ],
    },
  );
}
