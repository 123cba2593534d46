/** A month of daily deals. Any day up to today can be played. */

import { icon } from "../art/icons.js";
import { config } from "../config.js";
import { html, setEnabled } from "../dom.js";
import { isWin } from "../game/statistics.js";
import { dayName, isoDay } from "../words.js";

/** @import {Result} from "../game/statistics.js" */

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const MONTH_FORMAT = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric" });

/**
 * @param {Result[]} results
 * @param {(day: string) => void} play
 * @param {{month?: Date}} place Keeps the month for the next time.
 */
export function calendar(results, play, place) {
  /** @type {Map<string | null, string>} */
  const states = new Map();
  for (const result of results) {
    if (states.get(result.saved.daily) !== "won")
      states.set(result.saved.daily, isWin(result) ? "won" : "tried");
  }
  const today = isoDay();
  let month = place.month ?? new Date(new Date().getFullYear(), new Date().getMonth(), 1);
  const title = html("strong", { "aria-live": "polite" });
  const days = html("div", { class: "days" });

  const dayIn = (/** @type {number} */ months, date = 1) =>
    new Date(month.getFullYear(), month.getMonth() + months, date);
  const isPlayable = (/** @type {Date} */ date) => isoDay(date) >= config.firstDaily && isoDay(date) <= today;

  /** @param {Date} date */
  function dayButton(date) {
    const day = isoDay(date);
    const state = states.get(day);
    const attributes = {
      type: "button",
      class: state,
      disabled: !isPlayable(date),
      "aria-label": `${dayName(day)}${state ? `, ${state}` : ""}`,
      "aria-current": day === today && "date",
      onclick: () => play(day),
    };
    return html("button", attributes, String(date.getDate()));
  }

  const arrows = [-1, 1].map((step) => {
    const onclick = () => {
      if (!isPlayable(dayIn(step))) return;
      const isThisMonth = isoDay(dayIn(step)).slice(0, 7) === today.slice(0, 7);
      place.month = isThisMonth ? undefined : dayIn(step);
      show(dayIn(step));
    };
    const attributes = {
      type: "button",
      class: "icon-button",
      "aria-label": step < 0 ? "Previous month" : "Next month",
      onclick,
    };
    return html("button", attributes, icon(step < 0 ? "left" : "right"));
  });

  /** @param {Date} first */
  function show(first) {
    month = first;
    title.textContent = MONTH_FORMAT.format(month);
    setEnabled(arrows[0], isPlayable(dayIn(-1)));
    setEnabled(arrows[1], isPlayable(dayIn(1)));
    const buttons = Array.from({ length: dayIn(1, 0).getDate() }, (_, index) =>
      dayButton(dayIn(0, index + 1)),
    );
    buttons[0].style.gridColumn = String(month.getDay() || WEEKDAYS.length);
    days.replaceChildren(
      ...WEEKDAYS.map((name) => html("span", { "aria-hidden": "true" }, name)),
      ...buttons,
    );
  }

  show(month);
  return html(
    "div",
    { class: "calendar" },
    html("div", { class: "month" }, arrows[0], title, arrows[1]),
    days,
  );
}
