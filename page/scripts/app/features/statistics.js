/** The statistics, with the history and the progress, and the calendar of daily deals. */

import { openDaily, openStatistics } from "../../ui/statistics-dialogs.js";

/** @param {import("../controller.js").Controller} page */
export function create(page) {
  const { parts, session, deals, reviews } = page;
  /** The month that the calendar was last turned to. @type {{month?: Date}} */
  const calendarPlace = {};
  /** @type {import("../../ui/statistics-dialogs.js").Past["place"]} */
  const place = { view: "results" };

  /** @returns {Promise<import("../../ui/statistics-dialogs.js").Past>} */
  const past = async () => ({
    calendarPlace,
    place,
    games: await parts.store.all(),
    puzzles: parts.puzzleRecord.read(),
    kind: session.view.rules.id,
    daily: (game, day) => deals.daily(game, day),
    resume: (saved) => deals.resume(saved),
    again: (saved) => deals.again(saved),
    review: async (saved, won) => reviews.review(await deals.reread(saved), won),
    drill: (game, pattern) => page.puzzles.drill(game, pattern),
    debrief: parts.debriefing.inTurn,
  });

  return {
    daily: async () => openDaily(await past()),
    open: async () =>
      parts.store.isSlow()
        ? page.refuse("This browser’s storage has not answered yet, so your games can’t be counted")
        : openStatistics(await past()),
  };
}
