/** A review on the table: the game move by move, and at the losing move, a chance to do better. */

import { DEAL } from "../../rules/cards.js";
import { describe } from "../../rules/moves.js";
import { positionsAlong } from "../../rules/position.js";
import { blameInWords, summaryOf } from "../../ui/review-words.js";
import { createTimeline } from "../../ui/timeline.js";
import { capitalised } from "../../words.js";

/** @import {Account, Course, Hindsight, Review} from "../../engine/engine.js" */
/** @import {SavedGame} from "../../game/saved-game.js" */
/** @import {Visit} from "./visit.js" */

/** @typedef {{review: Review, account: Account | null, hindsight: Hindsight | null}} Findings */

/** A move as the subject of a sentence. @type {typeof describe} */
const nameOf = (position, move) => (move === DEAL ? "a deal from the stock" : describe(position, move));

/**
 * @param {import("../controller.js").Controller} page
 * @param {Course & {saved: SavedGame}} course
 * @param {Findings} findings
 * @param {object} setting
 * @param {Visit} setting.visit
 * @param {object} setting.progress What the visit is taken up from, apart from the step.
 * @param {number} [setting.step] How many moves in to begin, if not at the review's own point.
 * @param {(count: number, move?: string) => unknown} setting.playFrom
 */
export function teach(page, course, { review, account, hindsight }, { visit, progress, step, playFrom }) {
  const { engine, messages } = page.parts;
  const { moves, saved } = course;
  const { outcome, losingMove, lastWinnable, betterMove } = review;
  const along = positionsAlong(course.start, moves);
  const words = moves.map((move, count) => nameOf(along[count], move));
  const upTo = (/** @type {number} */ count, /** @type {string[]} */ more = []) => ({
    ...course,
    moves: [...moves.slice(0, count), ...more],
  });
  const fork = outcome === "lost by a move" ? (lastWinnable ?? 0) : null;
  const summary = summaryOf(review, { words, saved, hindsight });
  const timeline = createTimeline(review, words, hindsight?.closestCall?.count ?? null, goTo);
  const tone = fork === null ? undefined : "bad";

  const blame = losingMove ? blameInWords(review, saved.help.includes("open")) : summary.text;

  /** @type {(count: number, look: Parameters<Visit["show"]>[0], message: Parameters<Visit["show"]>[1]) => void} */
  const show = (count, look, message) => visit.show(look, message, { ...progress, step: count });

  /** What the panel has to say and to offer after so many moves. @param {number} count */
  function pointAt(count) {
    const playHere = { label: "Play from here", run: () => playFrom(count), primary: true };
    const why = account?.text ? `${blame} ${account.text}` : blame;
    if (count === fork)
      return { text: `${why} Try a better move on the table.`, actions: [playHere, showMe(count)] };
    return { text: count === losingMove ? why : blame, actions: [playHere] };
  }

  /** @param {number} count */
  function goTo(count) {
    const isAtFork = count === fork;
    const isExplained = losingMove !== null && (isAtFork || count === losingMove);
    const look = { ...upTo(count), culprits: isExplained ? account?.cards : [] };
    const { text, actions } = pointAt(count);
    show(count, isAtFork ? { ...look, onMove: (move) => judge(count, move) } : look, {
      title: summary.title,
      text,
      extra: timeline.list,
      tone,
      loser: isAtFork && losingMove ? moves[count] : null,
      actions: [
        ...actions,
        { label: "Back", run: () => goTo(count - 1), enabled: count > 0, harmless: true },
        { label: "Next", run: () => goTo(count + 1), enabled: count < moves.length, harmless: true },
      ],
    });
    const unread = timeline.mark(count);
    if (unread) messages.announce(unread);
  }

  /** @param {number} count */
  const again = (count) => ({ label: "Try another", run: () => goTo(count), harmless: true });

  /** @param {number} count */
  const showMe = (count) => ({ label: "Show me", run: () => showBetter(count), harmless: true });

  /** @param {number} count */
  function showBetter(count) {
    if (!betterMove) return;
    show(
      count,
      { ...upTo(count), onMove: (move) => judge(count, move) },
      {
        title: `${capitalised(nameOf(along[count], betterMove))} would have kept the win`,
        advice: betterMove,
        actions: [{ label: "Play from here", run: () => playFrom(count), primary: true }, again(count)],
      },
    );
  }

  /**
   * @param {number} count
   * @param {string} move
   */
  function judge(count, move) {
    const [tried, name] = [upTo(count, [move]), nameOf(along[count], move)];
    const wayBack = { ...again(count), primary: true };
    show(count, tried, { title: `Trying ${name}…`, tone: "thinking" });
    visit.think(
      async (signal) => {
        const isKnown = move === betterMove;
        const verdict = isKnown ? "winnable" : (await engine.solve(tried, signal)).verdict;
        return {
          verdict,
          why: verdict === "unwinnable" ? await engine.explain(tried, { mayPeek: true }, signal) : null,
        };
      },
      ({ verdict, why }) => {
        const playOn = { label: "Play on", run: () => playFrom(count, move), primary: true };
        if (verdict === "winnable")
          return show(count, tried, { title: `Yes, ${name} keeps the win`, actions: [playOn, again(count)] });
        const { text, cards } = why ?? { text: "The solver could not decide.", cards: [] };
        const title = why ? `No, ${name} loses` : `Not sure about ${name}`;
        show(
          count,
          { ...tried, culprits: cards },
          { title, text: text ?? "", tone, actions: [showMe(count), wayBack] },
        );
      },
      wayBack,
    );
  }

  goTo(step ?? fork ?? (hindsight ? (hindsight.closestCall?.count ?? 0) : moves.length));
}
