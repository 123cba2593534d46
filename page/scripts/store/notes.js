/** JSON in localStorage or sessionStorage, either of which may be full or blocked. */

/** @typedef {() => Storage} Notebook Even asking for the storage may throw. */

/**
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** @type {(notebook: Notebook, key: string) => any} */
export const readNote = (notebook, key) => attempt(() => JSON.parse(notebook().getItem(key) ?? "null"));

/** @type {(notebook: Notebook, key: string, value: unknown) => void} */
export const writeNote = (notebook, key, value) =>
  attempt(() => notebook().setItem(key, JSON.stringify(value)));

/** @type {(notebook: Notebook, key: string) => void} */
export const removeNote = (notebook, key) => attempt(() => notebook().removeItem(key));

export const UNSAVED = "yukon.unsaved.";

/** The writes that a tab noted, and may not have finished. @param {Notebook} notebook */
export const unsavedNotes = (notebook) =>
  (attempt(() => Object.keys(notebook())) ?? [])
    .filter((key) => key.startsWith(UNSAVED))
    .map((key) => ({ key, note: readNote(notebook, key) }));
