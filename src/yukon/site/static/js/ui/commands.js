/** Everything that a button, the menu or a shortcut can ask for. */

import { icon } from "../art/icons.js";
import { giveHint } from "../coach/hint.js";
import { reviewGame } from "../coach/review.js";
import { askIfWinnable } from "../coach/solution.js";
import { html } from "../dom.js";
import { current, hasGame } from "../game/session.js";
import { openDaily, openStatistics } from "../stats/dialogs.js";
import { settings } from "../store/settings.js";
import { sendAllUp } from "../table/intents.js";
import { tableKey } from "../table/keyboard.js";
import { openData } from "./data-dialog.js";
import { closeDialog, isDialogOpen, openDialog } from "./dialog.js";
import { openKeys } from "./keys-sheet.js";
import { newDeal } from "./new-deal.js";
import { closePanel } from "./panel.js";
import { openPaste, openPicker } from "./picker.js";
import { openSettings } from "./settings-dialog.js";
import { openSharing, reportProblem } from "./sharing.js";

/** @import {IconName} from "../art/icons.js" */
/** @typedef {{label: string, icon: IconName, run: () => unknown, key?: string, note?: string}} Command */

/** @type {Record<string, Command>} */
export const COMMANDS = {
  newDeal: { label: "New deal", icon: "new", run: newDeal, key: "N" },
  restart: {
    label: "Restart",
    icon: "restart",
    run: () => current().saved.cursor > 0 && current().rewind(0),
  },
  undo: { label: "Undo", icon: "undo", run: () => current().undo(), key: "U" },
  redo: { label: "Redo", icon: "redo", run: () => current().redo(), key: "R" },
  hint: { label: "Hint", icon: "hint", run: giveHint, key: "H" },
  solve: {
    label: "Can I still win?",
    icon: "eye",
    run: askIfWinnable,
    key: "W",
    note: "The solver sees the hidden cards",
  },
  sendUp: { label: "Send up", icon: "up", run: sendAllUp, key: "S" },
  pick: { label: "Choose a game", icon: "cards", run: openPicker, key: "G" },
  daily: { label: "Daily deal", icon: "calendar", run: openDaily },
  review: { label: "Review this game", icon: "review", run: reviewGame },
  statistics: { label: "Statistics", icon: "chart", run: openStatistics },
  settings: { label: "Settings", icon: "sliders", run: openSettings },
  share: { label: "Share", icon: "link", run: openSharing },
  paste: { label: "Paste a board", icon: "paste", run: () => openPaste() },
  data: { label: "Export and import", icon: "save", run: openData },
  keys: { label: "Keyboard", icon: "keys", run: openKeys, key: "?" },
  report: { label: "Report a problem or suggest an idea", icon: "message", run: reportProblem },
  menu: { label: "Menu", icon: "menu", run: openMenu },
};

const MENU = [
  "pick",
  "daily",
  "restart",
  "review",
  "statistics",
  "settings",
  "share",
  "paste",
  "data",
  "keys",
];

function openMenu() {
  /** @param {string} name */
  const item = (name) => {
    const command = COMMANDS[name];
    const onclick = () => {
      closeDialog();
      command.run();
    };
    return html("button", { type: "button", onclick }, icon(command.icon), command.label);
  };
  const rules = html("a", { href: `rules/${current().rules.id}` }, icon("book"), "How to play");
  openDialog({ title: "Menu" }, html("div", { class: "menu" }, ...MENU.map(item), rules, item("report")));
}

/** What a key press asks for, apart from the table's own keys. @param {KeyboardEvent} event */
function shortcut({ key, ctrlKey, metaKey, shiftKey, repeat }) {
  const letter = key.toUpperCase();
  if (ctrlKey || metaKey)
    return { Z: shiftKey ? COMMANDS.redo : COMMANDS.undo, Y: COMMANDS.redo }[letter]?.run;
  if (key === "Escape") return closePanel;
  const command = settings.letterKeys
    ? Object.values(COMMANDS).find((each) => each.key === letter)
    : undefined;
  return !repeat || command === COMMANDS.undo || command === COMMANDS.redo ? command?.run : undefined;
}

export function startShortcuts() {
  addEventListener("keydown", (event) => {
    if (!hasGame() || isDialogOpen() || event.altKey || event.defaultPrevented) return;
    const isTables = !event.ctrlKey && !event.metaKey && tableKey(event);
    const run = isTables ? undefined : shortcut(event);
    if (isTables || run) event.preventDefault();
    run?.();
  });
  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text") ?? "";
    if (hasGame() && !isDialogOpen() && text.trim().includes("\n")) openPaste(text);
  });
}
