/** Passing words: a toast for the eye, a live region for the ear, and notices that stay. */

import { button, byId, html } from "../dom.js";
import { ApiError } from "../net/api.js";
import { sentence, spoken } from "../words.js";
import { playSound } from "./sounds.js";

const TOAST_MS = 2200;
const MS_A_CHARACTER = 35;
const ANNOUNCEMENTS_KEPT = 4;

const toastElement = byId("toast");
const announcer = byId("announcer");
/** @type {Map<string, HTMLElement>} */
const notices = new Map();
let toastTimer = 0;

/** @param {string} text */
export function announce(text) {
  announcer.append(html("p", {}, sentence(spoken(text))));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

export function hideToast() {
  toastElement.hidden = true;
}

/**
 * @param {string} text
 * @param {{label: string, run: () => unknown}} [action]
 */
export function toast(text, action) {
  toastElement.replaceChildren(text, ...(action ? [button(action.label, action.run, "quiet")] : []));
  toastElement.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, (TOAST_MS + text.length * MS_A_CHARACTER) * (action ? 2 : 1));
  announce(text);
}

/** @param {string} reason */
export function refuse(reason) {
  toast(reason);
  playSound("refusal");
}

/**
 * Shows a standing notice, or with null takes it down.
 * @param {string} topic
 * @param {string | null} text
 * @param {HTMLElement} [control]
 */
export function notice(topic, text, control) {
  if (notices.get(topic)?.firstChild?.textContent === text) return;
  notices.get(topic)?.remove();
  notices.delete(topic);
  if (text === null) return;
  const element = html("p", { class: "notice" }, text, control ?? null);
  notices.set(topic, element);
  byId("notices").append(element);
}

/**
 * Waits for work that needs the server, and tells the player if it fails.
 * @param {Promise<unknown>} work
 * @param {(message: string) => void} tell
 * @returns {Promise<boolean>} Whether it went through.
 */
export async function succeeds(work, tell = toast) {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    tell(error.message);
    return false;
  }
}
