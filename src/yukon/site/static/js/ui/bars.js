/** The title, the score and the buttons around the table. */

import { icon } from "../art/icons.js";
import { byId, html, setEnabled } from "../dom.js";
import { current, hasGame, onChange } from "../game/session.js";
import { onSettings, settings } from "../store/settings.js";
import { capitalised, duration } from "../words.js";
import { COMMANDS } from "./commands.js";
import { dealTitle } from "./titles.js";

const TOOLS = ["newDeal", "restart", "undo", "redo", "hint", "solve", "sendUp"];
const EXTRAS = ["daily", "statistics", "settings", "menu"];
const CLOCK_TICK_MS = 250;

/** @param {string} name */
function commandButton(name, showsLabel = true) {
  const { label, icon: iconName, note, key, run } = COMMANDS[name];
  const attributes = {
    type: "button",
    id: name,
    class: showsLabel ? "tool" : "icon-button",
    title: [label, note, key && `(${key})`].filter(Boolean).join(" "),
    "aria-label": !showsLabel && label,
    onclick: () => hasGame() && run(),
  };
  return html("button", attributes, icon(iconName), showsLabel && html("span", {}, label));
}

/**
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

function showClock() {
  if (hasGame()) write("clock", duration(current().clock.ms));
}

function applySettings() {
  byId("time").hidden = !settings.showClock;
  document.body.classList.toggle("left-handed", settings.leftHanded);
  const barColour = getComputedStyle(document.documentElement).getPropertyValue("--bar");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", barColour);
}

export function startBars() {
  byId("tools").append(...TOOLS.map((name) => commandButton(name)));
  byId("extras").append(...EXTRAS.map((name) => commandButton(name, false)));
  byId("game-name").after(icon("down"));
  byId("pick").addEventListener("click", () => hasGame() && COMMANDS.pick.run());
  applySettings();
  onSettings(applySettings);
  setInterval(showClock, CLOCK_TICK_MS);
  onChange((play) => {
    const { rules, saved } = play;
    const title = `${rules.name} · ${dealTitle(saved)}`;
    if (document.title !== title) document.title = title;
    write("game-name", rules.name);
    write("game-rule", capitalised(rules.rule));
    write("deal-name", dealTitle(saved));
    write("moves", String((play.preview ?? play.moves).length));
    showClock();
    setEnabled(byId("undo"), saved.cursor > 0);
    setEnabled(byId("restart"), saved.cursor > 0);
    setEnabled(byId("redo"), play.canRedo);
  });
}
