/** Runs the kernels in Web Workers, so that the table never waits for a search. */

import { Refusal } from "../refusal.js";

/** @import {Answer, Question} from "./kernels.js" */

/** @typedef {(question: Question, signal?: AbortSignal) => Promise<Answer>} Ask */

export const NO_MEMORY =
  "This device had too little free memory for the search. Closing other tabs may help.";
export const NOT_LOADED =
  "The coach’s engine could not be loaded. Check your connection; the game plays on without it.";
const NOT_ALLOWED =
  "This browser has WebAssembly turned off, and the coach needs it. The game plays on without it.";
const KEPT_BYTES = 32e6;

/**
 * Gives a function that opens lanes. A lane answers its questions in turn, in a worker of its own.
 * @param {{module: URL, worker: URL}} addresses
 * @returns {() => Ask}
 */
export function createLanes(addresses) {
  /** @type {Promise<WebAssembly.Module> | null} */
  let compiling = null;

  async function compile() {
    if (typeof WebAssembly === "undefined") throw new Refusal(NOT_ALLOWED);
    try {
      // Not by streaming, which needs a media type that a plain host may not know.
      return await WebAssembly.compile(await (await fetch(addresses.module)).arrayBuffer());
    } catch {
      compiling = null;
      throw new Refusal(NOT_LOADED);
    }
  }

  return () => {
    /** @type {Worker | null} */
    let worker = null;
    /** @type {Promise<unknown>} */
    let queue = Promise.resolve();

    // A busy worker hears no message, and gives back no memory, until it is ended.
    function end() {
      worker?.terminate();
      worker = null;
    }

    /** @type {Ask} */
    async function run(question, signal) {
      compiling ??= compile();
      const module = await compiling;
      signal?.throwIfAborted();
      const done = new AbortController();
      try {
        /** @type {Answer} */
        const answer = await new Promise((resolve, reject) => {
          signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
          const isNew = !worker;
          worker ??= new Worker(addresses.worker);
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = (event) => {
            event.preventDefault();
            reject(new Refusal(/memory/i.test(event.message) ? NO_MEMORY : NOT_LOADED));
          };
          worker.postMessage({ module: isNew ? module : null, question });
        });
        if (answer.bytes > KEPT_BYTES || answer.lackedMemory) end();
        return answer;
      } catch (error) {
        end();
        throw error instanceof Refusal || signal?.aborted ? error : new Refusal(NOT_LOADED);
      } finally {
        done.abort();
      }
    }

    return (question, signal) => {
      const ask = () => run(question, signal);
      // A file can go missing for a moment: see offline/second-try.js.
      const answer = queue
        .then(ask)
        .catch((error) => (error?.message === NOT_LOADED ? ask() : Promise.reject(error)));
      queue = answer.catch(() => {});
      return answer;
    };
  };
}
