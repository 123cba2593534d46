/** Wires the page together and puts the first game on the table. */

import { isFollowingHint } from "./coach/hint.js";
import { isFollowingSolution } from "./coach/solution.js";
import { config } from "./config.js";
import { button } from "./dom.js";
import { dealByNumber, dealFromAddress, dealLatest } from "./game/dealer.js";
import { rememberInAddress } from "./game/links.js";
import { current, hasGame, onChange, startSession } from "./game/session.js";
import { onConnection } from "./net/api.js";
import { onSetAside } from "./store/games.js";
import { onSaveState, recoverUnsaved } from "./store/saver.js";
import { onSettings, settings } from "./store/settings.js";
import { dropWaitingInput, startIntents } from "./table/intents.js";
import { startMarks } from "./table/marks.js";
import { startPointer } from "./table/pointer.js";
import { startTable } from "./table/table.js";
import { askCard, offerCorrection } from "./ui/ask-card.js";
import { startBars } from "./ui/bars.js";
import { startShortcuts } from "./ui/commands.js";
import { downloadGames } from "./ui/data-dialog.js";
import { startEnding } from "./ui/ending.js";
import { hideToast, notice, refuse, succeeds } from "./ui/messages.js";
import { startNarrator } from "./ui/narrator.js";
import { startPanel } from "./ui/panel.js";
import { welcome } from "./ui/welcome.js";

const OFFLINE = "The server can’t be reached. Your game is kept, and goes on when the server is back.";
const NOT_SAVING = "This browser’s storage is full or blocked, so the game isn’t being saved.";

const page = document.body.dataset;

/**
 * A notice that stays until it is dismissed.
 * @param {string} topic
 * @param {string} text
 */
const warn = (topic, text) =>
  notice(
    topic,
    text,
    button("Dismiss", () => notice(topic, null), "quiet"),
  );

function reportTroubles() {
  onConnection((reachable) => {
    notice("connection", reachable ? null : OFFLINE);
    // A tap that took effect minutes later would come as a surprise.
    if (!reachable) dropWaitingInput();
  });
  onSetAside(() => warn("damage", "A damaged saved game was set aside. Your other games are safe."));
  onSaveState((state) => {
    page.saving = state;
    if (state === "saved") notice("storage", null);
    if (state === "failed") notice("storage", NOT_SAVING, button("Export", downloadGames, "quiet"));
  });
}

function mirrorGame() {
  onChange((play, { kind }) => {
    page.status = play.status;
    page.confirmed = String(play.confirmed);
    if (page.building !== play.rules.building) page.building = play.rules.building;
    if (kind !== "answer" && kind !== "auto") hideToast();
    if (kind === "deal" || kind === "open" || history.state?.id !== play.saved.id)
      rememberInAddress(play.saved);
  });
  let wasAutoplaying = settings.safeAutoplay;
  onSettings(() => {
    if (settings.safeAutoplay && !wasAutoplaying && hasGame()) current().confirm();
    wasAutoplaying = settings.safeAutoplay;
  });
}

async function followAddress() {
  notice("link", null);
  const complain = (/** @type {string} */ reason) => warn("link", `That link can’t be opened. ${reason}`);
  const isOpen = await succeeds(dealFromAddress(), complain);
  if (!isOpen && !hasGame() && !(await succeeds(dealLatest(null), complain)))
    await dealByNumber(config.games[0].id, "1");
  if (hasGame()) rememberInAddress(current().saved);
}

// Autoplay would take the game off a line that the coach is giving out.
const wantsAutoplay = () => settings.safeAutoplay && !isFollowingHint() && !isFollowingSolution();

startSession({ refuse, askCard, offerCorrection, wantsAutoplay });
reportTroubles();
startTable();
startMarks();
mirrorGame();
startIntents();
startPointer();
startBars();
startNarrator();
startPanel();
startEnding();
startShortcuts();

await recoverUnsaved();
addEventListener("hashchange", followAddress);
await followAddress();
if (hasGame()) welcome();
