/** Why the engine gave no answer, each by its true cause. */

import { LastingRefusal, Refusal } from "../refusal.js";

const PLAYS_ON = "The game plays on without it.";

// The smallest module with a vector instruction: one function, which makes a vector of zeros and drops it.
const VECTOR_PROBE = [
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0],
  ...[10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11],
];

export class NotLoaded extends Refusal {
  message = `The coach’s engine could not be loaded. Check your connection. ${PLAYS_ON}`;
}

export class NoMemory extends Refusal {
  message = "This device had too little free memory for the search. Closing other tabs may help.";
}

export class EngineFault extends LastingRefusal {
  message = `The coach’s engine broke off. That is a fault in it, and nothing that you did. ${PLAYS_ON}`;
}

/** Throws if this browser can never run the engine. */
export function requireAbleBrowser() {
  const lack =
    typeof WebAssembly === "undefined"
      ? "WebAssembly"
      : !WebAssembly.validate(new Uint8Array(VECTOR_PROBE)) && "a part of WebAssembly (SIMD)";
  if (lack)
    throw new LastingRefusal(
      `The coach needs ${lack}, which is missing or turned off in this browser. Lockdown Mode does that. ${PLAYS_ON}`,
    );
}
