/** Goes through the games that have ended, one at a time and unseen. Nothing of it counts as help. */

import { DEBRIEF_VERSION, digestOf, endedCourse, isDebrief, needsDebrief } from "../game/debrief.js";
import { faultInMoves } from "../game/saved-game.js";
import { nullIfRefused, reasonOf } from "../refusal.js";
import { readNote, writeNote } from "../store/notes.js";

/** @import {Course, Engine} from "../engine/engine.js" */
/** @import {Debrief} from "../game/debrief.js" */
/** @import {SavedGame} from "../game/saved-game.js" */

/** @typedef {ReturnType<typeof createDebriefing>} Debriefing */

const NOTE_KEY = "yukon.debriefs";
/** Any older ones catch up when the player looks at their progress. */
const MOST_NOTED = 20;

/**
 * @param {Engine} engine
 * @param {Course} course
 * @param {AbortSignal} signal
 * @returns {Promise<Omit<Debrief, "version" | "at" | "of">>}
 */
async function examine(engine, course, signal) {
  const { steps, accuracy } = await engine.appraise(course, signal);
  // A board may have unknown cards, and a device too little memory. The accuracy stands without the review.
  const review = await engine.review(course, signal).catch(nullIfRefused);
  let losing = null;
  if (review?.losingMove && review.blame) {
    const lost = { ...course, moves: course.moves.slice(0, review.losingMove) };
    const explained =
      review.blame === "mistake" ? await engine.explain(lost, { mayPeek: false }, signal) : null;
    losing = { index: review.losingMove - 1, pattern: explained?.pattern ?? null, blame: review.blame };
  }
  return {
    moves: steps.length,
    accuracy: Math.round(accuracy),
    outcome: review?.outcome ?? "undecided",
    losing,
  };
}

/**
 * @param {object} parts
 * @param {import("../store/store.js").Store} parts.store
 * @param {Engine} parts.engine One of its own, so that no question of the player's waits behind it.
 * @param {import("../store/notes.js").Notebook} parts.notebook
 * @param {() => number} parts.now
 * @param {() => Promise<unknown>} parts.pause Long enough for an Undo, or for the next deal to get under way.
 */
export function createDebriefing({ store, engine, notebook, now, pause }) {
  /** The games that this tab is to go through, or is at. @type {Map<string, AbortController>} */
  const planned = new Map();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** The games that wait, for the next visit in case this tab is closed. @returns {string[]} */
  function noted() {
    const note = readNote(notebook, NOTE_KEY);
    const ids = note?.version === 1 && Array.isArray(note.ids) ? note.ids.slice(-MOST_NOTED) : [];
    return ids.filter((/** @type {unknown} */ id) => typeof id === "string");
  }

  /** @type {(id: string, isWaiting: boolean) => void} */
  function note(id, isWaiting) {
    const ids = noted();
    if (ids.includes(id) === isWaiting) return;
    writeNote(notebook, NOTE_KEY, {
      version: 1,
      ids: isWaiting ? [...ids, id] : ids.filter((each) => each !== id),
    });
  }

  /** @type {(id: string, signal: AbortSignal) => Promise<SavedGame | null>} */
  async function goThrough(id, signal) {
    signal.throwIfAborted();
    const saved = await store.get(id);
    if (!saved || !needsDebrief(saved) || faultInMoves(saved)) {
      if (!store.isSlow()) note(id, false);
      return saved;
    }
    const found = await examine(engine, endedCourse(saved), signal);
    const at = Math.max(now(), isDebrief(saved.debrief) ? Number(saved.debrief?.at) + 1 : 0);
    /** @type {SavedGame} */
    const debriefed = { ...saved, debrief: { version: DEBRIEF_VERSION, at, of: digestOf(saved), ...found } };
    // It would be dropped, and made again without end.
    if (!isDebrief(debriefed.debrief)) throw new Error("The debrief is not in its own form.");
    await store.save(debriefed);
    return debriefed;
  }

  /** Gives the game afterwards, or null if it is gone or the work was called off. @type {typeof goThrough} */
  function inTurn(id, signal) {
    const done = queue.then(() => goThrough(id, signal));
    queue = done.catch(() => {});
    return done.catch((error) => (signal.aborted ? null : Promise.reject(error)));
  }

  /** @param {string} id */
  async function plan(id) {
    const work = new AbortController();
    planned.set(id, work);
    await pause();
    // Without the engine the game stays noted, for the next visit.
    await inTurn(id, work.signal).catch(reasonOf);
    if (planned.get(id) === work) planned.delete(id);
  }

  return {
    inTurn,
    appraise: engine.appraise,

    /** Takes up what a closed tab left undone. */
    resume: () => Promise.all(noted().map(plan)),

    /** To be told of each game that this tab has stored. @param {SavedGame} saved */
    async follow(saved) {
      const isWaiting = needsDebrief(saved);
      planned.get(saved.id)?.abort();
      planned.delete(saved.id);
      note(saved.id, isWaiting);
      if (isWaiting) await plan(saved.id);
    },
  };
}
