/** Animation is decoration: a card is always already where it belongs, and only looks late. */

const MOVE_MS = 190;
const ABOVE_ALL = 100;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The cards of one table that are in the air. */
export class Flights {
  /** @type {Map<Animation, Element>} */
  #flights = new Map();

  /**
   * Slides a card to its place from an offset.
   * @param {HTMLElement} element
   * @param {{dx: number, dy: number, delay?: number, layers?: [number, number]}} path
   *   `layers` are its stacking levels while it waits and while it flies; without them it stays low.
   */
  glide(element, { dx, dy, delay = 0, layers }) {
    if ((dx === 0 && dy === 0) || !wantsMotion()) return;
    const flight = element.animate(
      { transform: [`translate(${dx}px, ${dy}px)`, "translate(0, 0)"] },
      // Added to a flight under way, it bends the path instead of making the card jump.
      {
        duration: MOVE_MS,
        delay,
        easing: EASING,
        fill: "backwards",
        composite: this.#isFlying(element) ? "add" : "replace",
      },
    );
    const [low = 0, high = 0] = layers ?? [];
    const takeOff = delay / (delay + MOVE_MS);
    const top = ABOVE_ALL + high;
    const lift =
      layers &&
      element.animate({ zIndex: [low, low, top, top], offset: [0, takeOff, takeOff, 1] }, delay + MOVE_MS);
    this.#flights.set(flight, element);
    element.classList.add("flying");
    flight.onfinish = () => {
      lift?.cancel();
      this.#flights.delete(flight);
      element.classList.toggle("flying", this.#isFlying(element));
    };
  }

  landAll() {
    for (const flight of this.#flights.keys()) flight.finish();
  }

  /** Resolves when every card now in the air has landed. */
  allLanded() {
    return Promise.allSettled([...this.#flights.keys()].map((flight) => flight.finished));
  }

  /** @param {Element} element */
  #isFlying(element) {
    return [...this.#flights.values()].includes(element);
  }
}

/** @param {HTMLElement} element */
export function turnOver(element) {
  if (!wantsMotion()) return;
  element.classList.add("turning");
  const done = () => element.classList.remove("turning");
  element.addEventListener("animationend", done, { once: true });
  element.addEventListener("animationcancel", done, { once: true });
}

/** A shake of the head. @param {HTMLElement[]} elements */
export function shake(elements) {
  if (!wantsMotion()) return;
  const transform = [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`);
  for (const element of elements) element.animate({ transform }, { duration: MOVE_MS, composite: "add" });
}
