/** The script of a "How to play" page: its pictures that can be played. */

import { byId } from "../dom.js";
import { describe } from "../rules/moves.js";
import { smallTable } from "./small-table.js";

/** The end of a game, which cannot be lost. @param {HTMLElement} figure */
function showFirstMove(figure) {
  const { move = "" } = figure.dataset;
  const { start, begin, part } = smallTable(figure, (played) =>
    played.length
      ? null
      : { words: `Try it: ${describe(start, move)}. What lies on it comes along.`, arrow: move },
  );
  part(".again").addEventListener("click", begin);
  begin();
}

/** A named mistake. `yukon/site/examples.py` describes the data. @param {HTMLElement} figure */
function showMistake(figure) {
  const { mistake = "", why = "" } = figure.dataset;
  const [cards, keepers, win] = ["cards", "keepers", "win"].map(
    (key) => figure.dataset[key]?.split(".") ?? [],
  );
  let isGuided = false;

  /** @param {string[]} played @returns {import("./small-table.js").Remark | null} */
  function remarkOn(played) {
    const [first] = played;
    const arrow = isGuided && played.every((move, at) => move === win[at]) ? win[played.length] : undefined;
    if (arrow)
      return { words: first ? "Follow the arrows to the win." : `Better: ${describe(start, arrow)}.`, arrow };
    if (!first) {
      const words = `The mistake: ${describe(start, mistake)}. Play it to see why, or find a better move.`;
      return { words, arrow: mistake, loses: true };
    }
    if (keepers.includes(first)) return played.length > 1 ? null : { words: "That keeps the win. Play on." };
    if (played.length > 1) return { words: "This game was lost at its first move." };
    return first === mistake ? { words: `${why} The game is lost.`, cards } : { words: "That loses too." };
  }

  const { start, begin, part } = smallTable(figure, remarkOn);
  for (const button of [".again", ".better"])
    part(button).addEventListener("click", () => {
      isGuided = button === ".better";
      begin();
    });
  begin();
}

if ("able" in document.documentElement.dataset) {
  showFirstMove(byId("playable"));
  // The examples lie far down the page, and are laid out as the reader comes near.
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        showMistake(/** @type {HTMLElement} */ (target));
      }
    },
    { rootMargin: "300px" },
  );
  for (const figure of document.querySelectorAll("[data-mistake]")) watcher.observe(figure);
}
