/** The Web Worker: each message is a question, and the first brings the module. An error reaches the page as an event. */

import { startKernels } from "./kernels.js";

/** @type {ReturnType<typeof startKernels> | undefined} */
let answer;

addEventListener("message", ({ data: { module, question } }) => {
  answer ??= startKernels(module);
  postMessage(answer(question));
});
