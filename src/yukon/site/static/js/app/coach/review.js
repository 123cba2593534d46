/** The review of any game. It is only looked at: the tab's own game stays as it is, and comes back. */

import { rulesOf } from "../../config.js";
import { allMoves, courseOf, startOf } from "../../game/saved-game.js";
import { describe, playOut } from "../../rules/moves.js";
import { positionsAlong } from "../../rules/position.js";
import { createTimeline, summaryOf } from "../../ui/timeline.js";
import { consult, noteSolver } from "./consult.js";

/** @import {Course, Review} from "../../engine/engine.js" */
/** @import {Line, SavedGame, Win} from "../../game/saved-game.js" */

/**
 * @param {import("../controller.js").Controller} page
 * @returns {{review: (saved: SavedGame, won?: Win) => void}}
 */
export function createReviews(page) {
  const { session, panel, parts } = page;

  /**
   * @param {SavedGame} saved
   * @param {Line | Win} source
   * @param {number} count
   */
  async function playFrom(saved, source, count) {
    if (saved.id !== session.game.saved.id || saved.lines[0].actions !== session.game.saved.lines[0].actions)
      await page.deals.resume(saved);
    if (saved.id === session.game.saved.id) page.moves.playFrom(source, count);
  }

  /**
   * @param {SavedGame} saved
   * @param {Line | Win} source
   * @param {Course} course
   * @param {Review} review
   */
  function present(saved, source, course, review) {
    const { moves } = course;
    const { outcome, lastWinnable, betterMove } = review;
    const along = positionsAlong(course.start, moves);
    const words = moves.map((move, step) => describe(along[step], move));
    const summary = summaryOf(
      review,
      words,
      betterMove && describe(along[lastWinnable ?? 0], betterMove),
      saved.started,
    );
    const timeline = createTimeline(review, words, goTo);
    const isLost = outcome === "lost by a move";
    /** @type {import("../../ui/panel.js").Speaker} */
    const speaker = {
      icon: "review",
      onChange: () => session.looking || panel.close(),
      onClose: () => session.looking && session.look(null),
    };

    /** @param {number} count */
    function goTo(count) {
      session.look({ ...course, saved, moves: moves.slice(0, count) });
      panel.show(speaker, {
        ...summary,
        extra: timeline.list,
        tone: isLost ? "bad" : undefined,
        advice: isLost && count === lastWinnable ? betterMove : null,
        actions: [
          { label: "Play from here", run: () => playFrom(saved, source, count), primary: true },
          { label: "Back", run: () => goTo(count - 1), enabled: count > 0, harmless: true },
          { label: "Next", run: () => goTo(count + 1), enabled: count < moves.length, harmless: true },
        ],
      });
      const unread = timeline.mark(count);
      if (unread) parts.messages.announce(unread);
    }

    noteSolver(page, saved, outcome === "never winnable");
    goTo(isLost ? (lastWinnable ?? 0) : outcome === "won" ? 0 : moves.length);
  }

  return {
    review(saved, won) {
      const source = won ?? saved.lines[0];
      const [rules, start] = [rulesOf(saved.game), startOf(saved, source)];
      const inForce = won ? [] : courseOf(saved).moves;
      // After a restart, the game worth reviewing is the one that can be redone.
      const whole = allMoves(source);
      const moves = inForce.length > 0 ? inForce : whole.slice(0, playOut(rules, start, whole).count);
      if (moves.length === 0) return parts.messages.toast("There are no moves to review yet");
      const course = { rules, start, moves };
      if (session.looking) panel.close();
      consult(
        panel,
        { icon: "review", title: "Reviewing the game…", text: "The solver sees the hidden cards." },
        (signal) => parts.engine.review(course, signal),
        (review) => present(saved, source, course, review),
      );
    },
  };
}
