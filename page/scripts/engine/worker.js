/** The Web Worker: each message is a question, and the first brings the module. */

import { startKernels } from "./kernels.js";

/** @type {ReturnType<typeof startKernels> | undefined} */
let answer;

addEventListener("message", ({ data: { module, question } }) => {
  try {
    answer ??= startKernels(module);
    postMessage(answer(question));
  } catch (error) {
    postMessage({ failure: error instanceof RangeError ? "memory" : "fault" });
  }
});
