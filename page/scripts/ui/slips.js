/** A button or switch that appears under a tapping finger must not take the next tap. */

const RHYTHM_MS = 900;
const SAME_SPOT = 32;

/** Gives a function to call with whatever has just appeared unasked, or been uncovered. */
export function guardAgainstSlips() {
  let last = { x: 0, y: 0, at: -Infinity };
  /** @type {Set<Element>} */
  const guarded = new Set();

  /** @param {PointerEvent} event */
  function notePress({ clientX: x, clientY: y, timeStamp: at }) {
    if (at - last.at > RHYTHM_MS || Math.hypot(x - last.x, y - last.y) > SAME_SPOT) guarded.clear();
    last = { x, y, at };
  }

  /** @param {MouseEvent} event */
  function dropSlip(event) {
    const control =
      event.target instanceof Element
        ? event.target.closest("button:not([data-harmless]), a.button, label")
        : null;
    if (event.detail === 0 || ![...guarded].some((element) => element.contains(control))) return;
    event.stopPropagation();
    event.preventDefault();
  }

  addEventListener("pointerdown", notePress, true);
  addEventListener("click", dropSlip, true);
  return (/** @type {Element} */ element) => {
    guarded.add(element);
  };
}
