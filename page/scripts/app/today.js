/** The button for today's deal, which knows when that is won. */

import { config } from "../config.js";
import { byId } from "../dom.js";
import { isDayWon } from "../game/dailies.js";
import { nullIfRefused, reasonOf } from "../refusal.js";
import { isoDay } from "../words.js";

/** @param {import("./controller.js").Controller} page */
export function createToday(page) {
  const { session, parts } = page;
  /** What the button was last marked for. */
  let marked = "";

  async function isDone() {
    const [{ saved, rules }, day] = [session.game, isoDay()];
    if (!rules.hasLists || day < config.firstDaily) return false;
    const deal = await parts.catalogue.daily(saved.game, day).catch(nullIfRefused);
    return deal !== null && isDayWon([saved, ...(await parts.store.ofDeal(saved.game, deal))], day);
  }

  return {
    /** Deals it; or, if it is won, already on the table or not to be had in this game, shows the calendar. */
    async open() {
      const { saved, rules } = session.game;
      if (!rules.hasLists || (saved.daily === isoDay() && !session.looking) || (await isDone()))
        return page.commands.daily.run();
      return page.deals.daily(saved.game).catch((error) => page.refuse(reasonOf(error)));
    },

    /** Cheap unless the day, the game or its result has changed, or it is told that the store has. */
    async mark(isStale = false) {
      const { id, wins } = session.game.saved;
      const now = `${isoDay()} ${id} ${wins.length}`;
      if (now === marked && !isStale) return;
      marked = now;
      const done = await isDone();
      if (now !== marked) return;
      byId("today").classList.toggle("done", done);
      byId("today").ariaLabel = byId("today").title = done ? "Today’s deal is won" : "Today’s deal";
    },
  };
}
