/** The whole pack wheels out into a wreath, under a shower of suits. */

import { drawCard, suitGlyph } from "../art/cards.js";
import { html } from "../dom.js";
import { RANKS } from "../rules/cards.js";
import { wantsMotion } from "../table/motion.js";

const SUITS_IN_TURN = ["S", "H", "C", "D"];
/** Short of a full turn, so that the last card leaves the first one readable. */
const WREATH_DEGREES = 353;
const CONFETTI_COLOURS = ["#f2cd72", "#e9545d", "#fffdf7", "#e3b23c", "#6fc3e8"];
const CONFETTI_PIECES = 70;
const EASE_OUT = "cubic-bezier(0.15, 0.85, 0.3, 1)";

/** @param {boolean} moving */
function wreath(moving) {
  const pack = SUITS_IN_TURN.flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const cards = pack.map((card, index) => {
    const element = drawCard(html("div", { class: "card" }), card);
    const angle = (index * WREATH_DEGREES) / pack.length;
    element.style.rotate = `${angle}deg`;
    if (moving) {
      const from = { rotate: `${angle - 150}deg`, scale: 0.1, opacity: 0, offset: 0 };
      element.animate([from], { duration: 900, delay: index * 22, easing: EASE_OUT, fill: "backwards" });
    }
    return element;
  });
  const ring = html("div", { class: "wreath", "aria-hidden": "true" }, ...cards);
  if (moving) ring.animate({ rotate: ["-140deg", "0deg"] }, { duration: 4500, easing: EASE_OUT });
  return ring;
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) => {
    const piece = html("span");
    piece.innerHTML = suitGlyph(SUITS_IN_TURN[index % SUITS_IN_TURN.length]);
    piece.style.color = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length];
    piece.style.left = `${Math.random() * 100}%`;
    const [drift, spin, size] = [
      Math.random() * 24 - 12,
      Math.random() * 900 - 450,
      0.6 + Math.random() * 0.8,
    ];
    piece.animate(
      {
        transform: [
          `translate(0, 0) rotate(0) scale(${size})`,
          `translate(${drift}vw, 110vh) rotate(${spin}deg) scale(${size})`,
        ],
      },
      {
        duration: 2200 + Math.random() * 1400,
        delay: Math.random() * 1200,
        easing: "cubic-bezier(0.3, 0.1, 0.7, 0.8)",
      },
    );
    return piece;
  });
  return html("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}

/** @param {boolean} isFresh A win that is only being looked at again stands still. */
export function celebration(isFresh) {
  return isFresh && wantsMotion() ? [wreath(true), confetti()] : [wreath(false)];
}
