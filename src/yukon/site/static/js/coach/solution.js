/** "Can I still win?": the solver's answer, which sees the face-down cards. */

import { cardOf, describe, movesOf } from "../game/position.js";
import { current } from "../game/session.js";
import { askReview, askSolver } from "../net/api.js";
import { isDialogOpen } from "../ui/dialog.js";
import { toast } from "../ui/messages.js";
import { newDeal } from "../ui/new-deal.js";
import { closePanel, showPanel } from "../ui/panel.js";
import { counted } from "../words.js";
import { consult } from "./consult.js";
import { Line } from "./line.js";
import { noteVerdict, reviewGame } from "./review.js";

/** @import {Review, Solution} from "../net/api.js" */

const PEEKS = "The solver sees the hidden cards.";
const PLAYBACK_MS = 520;

/** @type {Line | null} */
let line = null;
let isPlaying = false;
let timer = 0;

/** @type {import("../ui/panel.js").Speaker} */
const speaker = {
  icon: "eye",
  onChange: (_, { kind }) => showStep(isPlaying && kind !== "undo" && kind !== "jump"),
  onClose: () => {
    line = null;
    clearTimeout(timer);
  },
};

export const isFollowingSolution = () => (line?.stepIn(current()) ?? null) !== null;

/** @param {boolean} playing Whether the moves go on by themselves. */
function showStep(playing) {
  const play = current();
  const step = line?.stepIn(play) ?? null;
  if (!line || step === null) return closePanel();
  const move = line.moves[step];
  // The move may need a card that the server has yet to turn.
  const isReady = movesOf(play.rules, play.position, cardOf(move)).includes(move);
  isPlaying = playing;
  clearTimeout(timer);
  if (playing && isReady)
    timer = setTimeout(() => (isDialogOpen() ? showStep(false) : play.act([move])), PLAYBACK_MS);
  const stepOnce = () => {
    isPlaying = false;
    play.act([move]);
  };
  showPanel(speaker, {
    title: describe(play.position, move),
    text: `Move ${step + 1} of ${line.moves.length} in a winning line. ${PEEKS}`,
    advice: playing ? null : move,
    silent: playing,
    actions: [
      { label: "Step", run: stepOnce, enabled: isReady },
      { label: playing ? "Pause" : "Play it out", run: () => showStep(!playing), primary: true },
    ],
  });
}

/** @param {Review} review */
function goBack(review) {
  const play = current();
  noteVerdict(review);
  if (review.last_winnable === null) {
    const title =
      review.outcome === "never winnable" ? "This deal could never be won" : "No winnable position found";
    const text =
      review.outcome === "never winnable" ? "It does not count as a loss." : "The solver ran out of time.";
    showPanel(
      { icon: "eye" },
      { title, text, actions: [{ label: "New deal", run: newDeal, primary: true }] },
    );
    return;
  }
  const undone = play.moves.length - review.last_winnable;
  play.rewind(review.last_winnable);
  showPanel(
    { icon: "eye" },
    { title: "From here you can win", text: `Went back ${counted(undone, "move")}.` },
  );
}

/** @param {Solution} solution */
function receive({ verdict, moves }) {
  const play = current();
  if (verdict === "unknown") {
    showPanel(
      { icon: "eye" },
      { title: "Not sure", text: `${PEEKS} It could not decide in the time allowed.` },
    );
    return;
  }
  play.noteHelp("solver");
  if (verdict === "winnable") {
    const follow = (/** @type {boolean} */ playing) => () => {
      line = new Line(play, moves);
      showStep(playing);
    };
    const actions = [
      { label: "Show the next move", run: follow(false) },
      { label: "Play it out", run: follow(true), primary: true },
    ];
    showPanel({ icon: "eye" }, { title: "Yes, you can still win", text: PEEKS, actions });
    return;
  }
  if (play.moves.length === 0) {
    play.note({ unwinnable: true });
    const actions = [{ label: "New deal", run: newDeal, primary: true }];
    showPanel({ icon: "eye" }, { title: "No, this deal can’t be won", text: PEEKS, actions, tone: "bad" });
    return;
  }
  const waiting = { icon: /** @type {const} */ ("eye"), title: "Looking for the last winnable position…" };
  const back = () => consult(waiting, (signal) => askReview(play.record, signal), goBack);
  const actions = [
    { label: "Review", run: reviewGame },
    { label: "Go back to where I could win", run: back, primary: true },
  ];
  showPanel({ icon: "eye" }, { title: "No, not from here", text: PEEKS, actions, tone: "bad" });
}

export function askIfWinnable() {
  const play = current();
  if (play.preview) closePanel();
  if (play.status === "won") return toast("This game is won");
  consult(
    { icon: "eye", title: "Working it out…", text: PEEKS },
    (signal) => askSolver(play.record, signal),
    receive,
  );
}
