/** The review of any game. It is only looked at: the tab's own game stays as it is, and comes back. */

import { allMoves, courseOf, startOf } from "../../game/saved-game.js";
import { rulesOf } from "../../rules/games.js";
import { playOut } from "../../rules/moves.js";
import { hasUnknownCards } from "../../rules/position.js";
import { consult, notePeek } from "./consult.js";
import { teach } from "./lesson.js";
import { Visit } from "./visit.js";

/** @import {Course} from "../../engine/engine.js" */
/** @import {SavedGame, Win} from "../../game/saved-game.js" */
/** @import {Findings} from "./lesson.js" */

/**
 * @param {SavedGame} saved
 * @param {Win} [won]
 */
function courseToReview(saved, won) {
  const source = won ?? saved.lines[0];
  const [rules, start] = [rulesOf(saved.game), startOf(saved, source)];
  const inForce = won ? [] : courseOf(saved).moves;
  // After a restart, the game worth reviewing is the one that can be redone.
  const whole = allMoves(source);
  const moves = inForce.length > 0 ? inForce : whole.slice(0, playOut(rules, start, whole).count);
  return { rules, start, moves, saved };
}

/**
 * @param {import("../controller.js").Controller} page
 * @returns {{review: (saved: SavedGame, won?: Win) => void}}
 */
export function createReviews(page) {
  const { session, panel, parts } = page;
  const visit = new Visit(page, "review", { name: "review", resume: present });

  /** @type {(course: Course, signal: AbortSignal) => Promise<Findings>} */
  async function study(course, signal) {
    const review = await parts.engine.review(course, signal);
    const lost = review.losingMove && { ...course, moves: course.moves.slice(0, review.losingMove) };
    return {
      review,
      account: lost ? await parts.engine.explain(lost, { mayPeek: true }, signal) : null,
      hindsight: review.outcome === "won" ? await parts.engine.lookBack(course, signal) : null,
    };
  }

  /** @param {{saved: SavedGame, won?: Win, findings: Findings, step?: number}} progress */
  function present(progress) {
    const { saved, won, findings, step } = progress;
    const { outcome, lastWinnable, win } = findings.review;
    const course = courseToReview(saved, won);

    /** @type {(count: number, move?: string) => Promise<void>} */
    async function playFrom(count, move) {
      const own = session.game.saved;
      if (saved.id !== own.id || saved.lines[0].actions !== own.lines[0].actions)
        await page.deals.resume(saved);
      if (saved.id !== session.game.saved.id) return;
      page.moves.playFrom(won ?? saved.lines[0], count);
      if (move) page.moves.play([move]);
      else if (outcome === "lost by a move" && lastWinnable !== null && count <= lastWinnable)
        page.solutions.offer([...course.moves.slice(count, lastWinnable), ...win]);
    }

    notePeek(page, saved, { help: "solver", unwinnable: outcome === "never winnable" });
    teach(page, course, findings, { visit, progress, step, playFrom });
  }

  /** @type {(saved: SavedGame, won?: Win) => unknown} */
  function open(saved, won) {
    const course = courseToReview(saved, won);
    if (course.moves.length === 0) return parts.messages.toast("There are no moves to review yet");
    if (session.looking) panel.close();
    if (hasUnknownCards(course.start)) return page.ownBoard.withAllCards(saved, open);
    const waiting = { title: "Reviewing the game…", text: "The solver sees the hidden cards." };
    consult(
      panel,
      { icon: "review", ...waiting },
      (signal) => study(course, signal),
      (findings) => present({ saved, won, findings }),
    );
  }

  return { review: open };
}
