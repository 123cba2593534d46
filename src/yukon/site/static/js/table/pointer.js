/** Mouse, touch and pen, all through Pointer Events: taps, double taps, long presses and drags. */

import { cardOf, groupOf } from "../game/position.js";
import { current, hasGame, onChange } from "../game/session.js";
import { settings } from "../store/settings.js";
import { Drag } from "./drag.js";
import { movesFor, sendUp, tap } from "./intents.js";
import { mark, marks } from "./marks.js";
import { table } from "./table.js";

const TAP_DRIFT = 8;
const DOUBLE_TAP_MS = 300;
const LONG_PRESS_MS = 450;
const CLICK_ECHO_MS = 500;

/** @typedef {{pile: string, card: string | null, x: number, y: number, at: number}} Spot */

/** @type {(Spot & {pointer: number, drag: Drag | null, isTap: boolean, timer: number}) | null} */
let press = null;
/** @type {(Spot & {moved: boolean}) | null} */
let lastTap = null;
let releasedAt = -Infinity;
let lastPointerType = "mouse";

/**
 * @param {MouseEvent} event
 * @returns {Spot | null}
 */
function spotUnder({ target, clientX, clientY, timeStamp }) {
  if (!(target instanceof Element) || !hasGame()) return null;
  const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
  const card = target.closest("[data-card]")?.getAttribute("data-card") ?? null;
  return pile ? { pile, card, x: clientX, y: clientY, at: timeStamp } : null;
}

/** @param {PointerEvent} event */
function begin(event) {
  lastPointerType = event.pointerType;
  const spot = spotUnder(event);
  // A primary press while another is open means that the other's end was never reported.
  if (press && event.isPrimary) abandon();
  if (!spot || press || event.button !== 0) return;
  const holds = settings.lightRelated && event.pointerType !== "mouse";
  const timer = holds ? setTimeout(hold, LONG_PRESS_MS) : 0;
  press = { ...spot, pointer: event.pointerId, drag: null, isTap: true, timer };
}

function hold() {
  if (!press?.card || !press.isTap) return;
  press.isTap = false;
  mark({ pointed: press.card });
}

/** @param {PointerEvent} event */
function move(event) {
  if (press?.pointer !== event.pointerId) return;
  const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
  if (!press.drag && Math.hypot(dx, dy) > TAP_DRIFT) {
    press.isTap = false;
    const { position, preview } = current();
    if (press.card && !preview && groupOf(position, press.card).length > 0) press.drag = new Drag(press.card);
  }
  press.drag?.moveTo(dx, dy);
}

/** @param {PointerEvent} event */
function end(event) {
  if (press?.pointer !== event.pointerId) return;
  move(event);
  const finished = press;
  releasedAt = event.timeStamp;
  press = null;
  clearTimeout(finished.timer);
  if (event.pointerType !== "mouse" && marks.pointed) mark({ pointed: null });
  if (finished.isTap) tapped(finished);
  else lastTap = null;
  finished.drag?.drop();
}

function abandon() {
  const abandoned = press;
  press = null;
  clearTimeout(abandoned?.timer);
  abandoned?.drag?.cancel();
}

/** @param {Spot} spot */
function tapped(spot) {
  const first = lastTap;
  lastTap = null;
  const isDouble =
    first &&
    spot.at - first.at < DOUBLE_TAP_MS &&
    Math.hypot(spot.x - first.x, spot.y - first.y) <= TAP_DRIFT;
  if (isDouble && first.card) {
    if (movesFor(first.card).includes(`${first.card}F`)) return sendUp(first.card);
    // The first tap has played the card; the second must not play whatever lay under it.
    if (first.moved) return;
  }
  const { saved } = current();
  tap(spot.pile, spot.card);
  lastTap = { ...spot, moved: current().saved.cursor !== saved.cursor };
}

/** Screen readers and voice control click without pressing. @param {MouseEvent} event */
function click(event) {
  const spot = spotUnder(event);
  if (spot && spot.at - releasedAt > CLICK_ECHO_MS) tap(spot.pile, spot.card);
}

/** @param {MouseEvent} event */
function rightClick(event) {
  const spot = spotUnder(event);
  if (!spot?.card) return;
  event.preventDefault();
  // A long press opens the context menu too, and must not play the card.
  if (lastPointerType !== "mouse") return;
  abandon();
  sendUp(spot.card);
}

/** @param {PointerEvent} event */
function hover(event) {
  if (event.pointerType !== "mouse" || !settings.lightRelated || press) return;
  mark({ pointed: event.type === "pointerover" ? (spotUnder(event)?.card ?? null) : null });
}

export function startPointer() {
  table.addEventListener("pointerdown", begin);
  addEventListener("pointermove", move);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", abandon);
  addEventListener("blur", abandon);
  table.addEventListener("click", click);
  table.addEventListener("contextmenu", rightClick);
  table.addEventListener("pointerover", hover);
  table.addEventListener("pointerleave", hover);
  onChange((_, { kind, moves }) => {
    const takesPressedCard = moves.some((move) => cardOf(move) === press?.card);
    if (kind === "answer" || (kind === "auto" && !takesPressedCard)) return;
    lastTap = null;
    // After this notification, so that the redrawing does not run inside it.
    if (press) queueMicrotask(abandon);
  });
}
