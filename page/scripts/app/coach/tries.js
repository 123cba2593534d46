/** In a review: the answer to another move that the player tries, and the better move for one who gives up. */

import { playOut } from "../../rules/moves.js";
import { afterAll, hasUnknownCards } from "../../rules/position.js";
import { chancesInWords, gradeOf, lessonOf, nameOf } from "../../ui/chance-words.js";
import { forkOf, isLostAt, isWinnableAt, stepAt } from "../../ui/review-words.js";
import { capitalised, joined } from "../../words.js";
import { playBack } from "./playback.js";

/** @import {Solution} from "../../engine/engine.js" */
/** @import {Stage} from "./lesson.js" */

/** Away from the losing move the verdict is only an aside, and not worth a wait. */
const BRIEFLY = { positions: 100_000 };
const AS_THE_CARDS_LAY = {
  winnable: "As the hidden cards lay, it keeps the win.",
  unwinnable: "As the hidden cards lay, it loses.",
  unknown: "",
};

/** The move to show in place of the player's, if there is one. @type {(stage: Stage, count: number) => string | null} */
export function betterAt({ story }, count) {
  const step = stepAt(story, count);
  if (count === forkOf(story)) return story.review?.betterMove ?? null;
  return step?.isCostly ? step.better : null;
}

/** @type {(stage: Stage, count: number) => import("../../ui/panel.js").Action} */
export const showMe = (stage, count) => ({
  label: "Show me",
  run: () => showBetter(stage, count),
  harmless: true,
});

/** @type {(stage: Stage, count: number) => import("../../ui/panel.js").Action} */
const again = ({ goTo }, count) => ({ label: "Try another", run: () => goTo(count), harmless: true });

/** It takes every card to say. @type {(stage: Stage, count: number, move: string, signal: AbortSignal) => Promise<string>} */
async function praiseOf({ engine, upTo }, count, move, signal) {
  const course = upTo(count, [move]);
  return hasUnknownCards(course.start) ? "" : (await engine.commend(course, signal)).text;
}

/** @type {(stage: Stage, count: number) => void} */
function showBetter(stage, count) {
  const { visit, story, upTo, show, playFrom } = stage;
  const [course, move] = [upTo(count), betterAt(stage, count)];
  if (!move) return;
  const name = capitalised(nameOf(afterAll(course.start, course.moves), move));
  const isFork = count === forkOf(story);
  const playHere = { label: "Play from here", run: () => playFrom(count), primary: true };
  const message = {
    title: isFork ? `${name} would have kept the win` : `${name} had a better chance`,
    advice: move,
    actions: [again(stage, count), playHere],
  };
  show(count, { ...course, onMove: (tried) => judge(stage, count, tried) }, message);
  const aside = isLostAt(story, count) && "As the hidden cards lay, though, no move could win by then.";
  visit.think(
    (signal) => praiseOf(stage, count, move, signal),
    (text) => visit.say({ ...message, text: joined(text, aside) }),
    again(stage, count),
  );
}

/** @type {(stage: Stage, count: number, move: string, signal: AbortSignal) => Promise<Solution | null>} */
async function outcomeOf({ engine, story, upTo }, count, move, signal) {
  const { review } = story;
  if (!review || !isWinnableAt(story, count)) return null;
  if (count === review.lastWinnable && move === review.betterMove)
    return { verdict: "winnable", moves: review.win.slice(1), positions: 0 };
  return engine.solve(upTo(count, [move]), signal, count === forkOf(story) ? undefined : BRIEFLY);
}

/**
 * At the losing move a try is judged by whether it wins; elsewhere, by its chance from the cards in sight.
 * @type {(stage: Stage, count: number, move: string) => void}
 */
export function judge(stage, count, move) {
  const { engine, visit, story, upTo, show, playFrom } = stage;
  const [before, tried] = [upTo(count), upTo(count, [move])];
  const { rules } = before;
  const position = afterAll(before.start, before.moves);
  const name = nameOf(position, move);
  const isFork = count === forkOf(story);
  // A card that nobody has named cannot be shown turned.
  const isShown = playOut(rules, position, [move]).count === 1;
  const [look, advice] = isShown ? [tried, null] : [before, move];

  /** @param {AbortSignal} signal */
  async function weigh(signal) {
    const choices = await engine.evaluate(before, signal);
    const { chance, pattern } = choices.find((choice) => choice.move === move) ?? choices[0];
    const grade = gradeOf(chance, choices[0].chance);
    const outcome = await outcomeOf(stage, count, move, signal);
    const mayPeek = outcome?.verdict === "unwinnable";
    const isGood = isFork && outcome?.verdict !== "unknown" ? !mayPeek : grade === "about as good";
    const fault = isGood ? null : await engine.explain(tried, { mayPeek }, signal);
    const why = fault
      ? { ...fault, pattern: fault.pattern ?? pattern }
      : { text: await praiseOf(stage, count, move, signal), cards: [], pattern: null };
    return { best: choices[0], chance, grade, outcome, isGood, why };
  }

  /** @param {Awaited<ReturnType<typeof weigh>>} answer */
  function wordsOf({ best, chance, grade, outcome, isGood, why }) {
    const verdict = outcome?.verdict ?? "unknown";
    const looksGood = grade === "about as good";
    if (isFork && verdict !== "unknown") {
      const surprise = isGood
        ? "But only as the hidden cards lay: from those in sight it was a risk."
        : "From the cards in sight it was a fair try.";
      return {
        title: isGood ? `Yes, ${name} keeps the win` : `No, ${name} loses`,
        text: joined(why.text, looksGood !== isGood && surprise),
      };
    }
    const standing = looksGood ? "about as good as" : `${grade} than`;
    return {
      title: `${capitalised(name)} is ${move === best.move ? "" : `${standing} `}the hint’s move`,
      text: joined(
        chancesInWords(rules, chance, best.chance),
        why.text,
        AS_THE_CARDS_LAY[verdict],
        isFork && "It has too many ways to play on to be sure that it wins.",
        isLostAt(story, count) && "As the hidden cards lay, no move could win by then.",
      ),
    };
  }

  /** @param {Awaited<ReturnType<typeof weigh>>} answer */
  function tell(answer) {
    const { outcome, isGood, why } = answer;
    const line = {
      name: "Your try",
      from: count,
      moves: [move, ...(outcome?.moves ?? [])],
      culprits: why.cards,
    };
    const text = outcome?.verdict === "winnable" ? "One way to win after your try." : "Your try.";
    const watch = { label: "Watch it", run: () => playBack(stage, { ...line, text }), harmless: true };
    const watching = outcome && outcome.verdict !== "unknown" ? [watch] : [];
    const playOn = { label: "Play on", run: () => playFrom(count, move), primary: isGood };
    const actions = isGood
      ? [again(stage, count), ...watching, playOn]
      : [
          betterAt(stage, count) ? showMe(stage, count) : playOn,
          ...watching,
          { ...again(stage, count), primary: true },
        ];
    const lesson = lessonOf(rules, why.pattern);
    show(
      count,
      { ...look, culprits: why.cards },
      { ...wordsOf(answer), ...lesson, advice, actions, tone: isGood ? undefined : "bad" },
    );
  }

  show(count, look, { title: `Trying ${name}…`, advice, tone: "thinking" });
  visit.think(weigh, tell, { ...again(stage, count), primary: true });
}
