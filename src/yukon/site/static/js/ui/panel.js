/** The strip below the table, where the coach speaks and a lost game is announced. It covers no card. */

import { icon } from "../art/icons.js";
import { byId, html, setEnabled } from "../dom.js";
import { onChange } from "../game/session.js";
import { focusTable } from "../table/keyboard.js";
import { advise } from "../table/marks.js";
import { sentence } from "../words.js";
import { announce } from "./messages.js";

/** @import {IconName} from "../art/icons.js" */
/** @import {Change, Play} from "../game/play.js" */

/**
 * @typedef {{label: string, run: () => unknown, primary?: boolean, enabled?: boolean}} Action
 *
 * @typedef {object} Speaker Whoever has the panel.
 * @property {IconName} icon
 * @property {(play: Play, change: Change) => void} [onChange] Without it, a move closes the panel.
 * @property {() => void} [onClose]
 *
 * @typedef {object} Message
 * @property {string} title
 * @property {string} [text]
 * @property {Action[]} [actions]
 * @property {string | null} [advice] A move to show on the table.
 * @property {HTMLElement} [extra]
 * @property {"thinking" | "bad"} [tone]
 * @property {boolean} [silent]
 */

const panel = byId("panel");
const badge = html("span", { class: "panel-badge" });
const title = html("strong");
const text = html("span");
const buttons = html("div", { class: "panel-actions" });
const extra = html("div", { class: "panel-extra" });

/** @type {Speaker | null} */
let speaker = null;
/** @type {Action[]} */
let actions = [];

export const panelSpeaker = () => speaker;

export function startPanel() {
  const close = { type: "button", class: "icon-button", "aria-label": "Close message", onclick: closePanel };
  panel.append(
    badge,
    html("p", { class: "panel-words" }, title, " ", text),
    buttons,
    html("button", close, icon("close")),
    extra,
  );
  onChange((play, change) => {
    const isNewGame = change.kind === "deal" || change.kind === "open";
    if (speaker?.onChange && !isNewGame) speaker.onChange(play, change);
    else if (change.kind !== "answer") closePanel();
  });
}

/** Buttons are reused, so that a press or the focus survives a change of message. */
function drawButtons() {
  while (buttons.childElementCount > actions.length) buttons.lastElementChild?.remove();
  for (const [index, { label, primary, enabled = true }] of actions.entries()) {
    const onclick = () => actions[index].enabled !== false && actions[index].run();
    const element =
      buttons.children[index] ?? buttons.appendChild(html("button", { type: "button", onclick }));
    if (element.textContent !== label) element.textContent = label;
    element.className = primary ? "button primary" : "button";
    setEnabled(element, enabled);
  }
}

/**
 * @param {Speaker} next
 * @param {Message} message
 */
export function showPanel(next, message) {
  const previous = speaker;
  const hadFocus = panel.contains(document.activeElement);
  speaker = null;
  if (previous !== next) previous?.onClose?.();
  speaker = next;
  const isNews =
    panel.hidden || title.textContent !== message.title || text.textContent !== (message.text ?? "");
  badge.replaceChildren(icon(next.icon));
  title.textContent = message.title;
  text.textContent = message.text ?? "";
  actions = message.actions ?? [];
  drawButtons();
  if (extra.firstChild !== (message.extra ?? null))
    extra.replaceChildren(...(message.extra ? [message.extra] : []));
  panel.dataset.tone = message.tone ?? "";
  panel.hidden = false;
  advise(message.advice ?? null);
  if (hadFocus && !panel.contains(document.activeElement)) panel.querySelector("button")?.focus();
  if (isNews && !message.silent) announce(`${sentence(message.title)} ${message.text ?? ""}`.trim());
}

export function closePanel() {
  const previous = speaker;
  if (!previous) return;
  speaker = null;
  if (panel.contains(document.activeElement)) focusTable();
  panel.hidden = true;
  advise(null);
  previous.onClose?.();
}
