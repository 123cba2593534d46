/** Links, daily results and problem reports, all by way of the clipboard. */

import { config } from "../config.js";
import { button, html } from "../dom.js";
import { linkTo } from "../game/links.js";
import { recordOf } from "../game/saved-game.js";
import { current } from "../game/session.js";
import { counted, dayName, duration } from "../words.js";
import { aside, field, openDialog, row, statusLine } from "./dialog.js";
import { helpInWords } from "./titles.js";

/** @import {Play} from "../game/play.js" */

/**
 * Text in a field, with a way to copy it. Where the clipboard is out of reach the text is selected.
 * @param {string} label
 * @param {string} text
 * @param {HTMLElement} status
 */
function copyable(label, text, status) {
  const rows = text.split("\n").length;
  const box =
    rows > 1
      ? html("textarea", { readonly: true, rows }, text)
      : html("input", { readonly: true, value: text });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = `${label} copied.`;
    } catch {
      box.focus();
      box.select();
      status.textContent =
        "This browser keeps the clipboard to itself. The text is selected for you to copy.";
    }
  }
  const control = button("Copy", copy);
  control.setAttribute("aria-label", `Copy ${label.toLowerCase()}`);
  return { element: row(field(label, box), control), copy };
}

/** Names no card and no move. @param {Play} play */
function dailyResult({ saved, rules }) {
  const { daily, won, deadEnd } = saved;
  if (!daily || !(won || deadEnd)) return null;
  const outcome = won
    ? `Won in ${duration(won.ms)} and ${counted(won.moves, "move")}, ${helpInWords(won.help)}`
    : "It beat me";
  return `${rules.name}, daily deal of ${dayName(daily)}\n${outcome}\n${linkTo(recordOf(saved, []))}#daily=${daily}`;
}

export function openSharing() {
  const play = current();
  const status = statusLine();
  const result = dailyResult(play);
  openDialog(
    { title: "Share" },
    result && copyable("Daily result", result, status).element,
    copyable("Link to this deal", linkTo(recordOf(play.saved, [])), status).element,
    copyable("Link to this position", linkTo(recordOf(play.saved, play.preview ?? play.moves)), status)
      .element,
    status,
  );
}

export async function reportProblem() {
  const { record, status: gameStatus } = current();
  const text = [
    "What happened, or what would you like?",
    "",
    "",
    `Position: ${linkTo(record)}`,
    `Status: ${gameStatus}`,
    `Version: ${config.version}`,
    `Browser: ${navigator.userAgent}`,
    `Window: ${innerWidth}×${innerHeight}`,
  ].join("\n");
  const status = statusLine();
  const report = copyable("Report", text, status);
  const { contact } = config;
  openDialog(
    { title: "Report a problem or suggest an idea" },
    contact
      ? aside(
          "Paste this at ",
          html("a", { href: contact, target: "_blank", rel: "noopener" }, contact),
          " and add your own words.",
        )
      : aside("Send this to whoever runs this site, and add your own words."),
    report.element,
    status,
  );
  await report.copy();
  if (contact) open(contact, "_blank", "noopener");
}
