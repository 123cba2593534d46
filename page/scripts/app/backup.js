/** Keeping the player's record safe: export, import, and what to say when storage can't be relied on. */

import { html } from "../dom.js";
import { Refusal, reasonOf } from "../refusal.js";
import { exportAll, importAll, LARGEST_FILE_MB } from "../store/transfer.js";
import { openData } from "../ui/data-dialog.js";
import { counted, isoDay } from "../words.js";

const DOWNLOAD_GRACE_MS = 60_000;
const GAMES_WORTH_KEEPING = 5;
const NOT_SAVING = "This browser’s storage is full or blocked, so the game isn’t being saved.";
const SLOW_SAVING = "This browser is taking a long time to save the game. It is still trying.";
const MAY_ERASE =
  "This browser may erase your games if you stay away for a week. Export a backup now and then, " +
  "or add the game to your home screen and import the backup there.";

/** A reader follows a byte order mark, as Notepad writes for "Unicode". @param {File} file */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Refusal("The file could not be read."));
    reader.readAsText(file);
  });

export class Backup {
  #page;
  #hasAskedToPersist = false;

  /** @param {import("./controller.js").Controller} page */
  constructor(page) {
    this.#page = page;
  }

  async open() {
    const damaged = await this.#page.parts.store.countSetAside();
    openData({
      damaged,
      download: () => this.#download(),
      upload: (file, onProgress) => this.#upload(file, onProgress),
    });
  }

  /** @param {import("../store/store.js").Saving} state */
  showSaving(state) {
    const { messages } = this.#page.parts;
    document.body.dataset.saving = state;
    if (state === "saved") messages.notice("storage", null);
    if (state === "slow") messages.notice("storage", SLOW_SAVING, this.#exportOffer());
    if (state === "failed") messages.notice("storage", NOT_SAVING, this.#exportOffer());
  }

  /** Asked after a first move, because some browsers put the question to the player. */
  askToPersist() {
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** Once, between games, and only to someone who has something to lose. */
  async warnOfErasing() {
    const { settings, store, messages } = this.#page.parts;
    if (settings.values.warnedOfErasing || matchMedia("(display-mode: standalone)").matches) return;
    if (await navigator.storage?.persisted?.().catch(() => false)) return;
    if ((await store.all()).filter(({ started }) => started).length < GAMES_WORTH_KEEPING) return;
    settings.change({ warnedOfErasing: true });
    messages.warn("erasing", MAY_ERASE, this.#exportOffer());
  }

  #exportOffer() {
    return {
      label: "Export",
      run: () => this.#download().catch(reasonOf).then(this.#page.parts.messages.toast),
    };
  }

  async #download() {
    const { store, settings, puzzleRecord } = this.#page.parts;
    const { pieces, played, unread, isWhole } = await exportAll(store, {
      settings: settings.values,
      puzzles: puzzleRecord.read(),
      now: Date.now(),
    });
    const href = URL.createObjectURL(new Blob(pieces, { type: "application/json" }));
    html("a", { href, download: `yukon-games-${isoDay()}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
    if (!isWhole)
      throw new Refusal(
        `Storage could not be read, so the file holds only this visit’s ${counted(played, "game")}.`,
      );
    const unreadWords =
      unread > 0 ? ` It also holds ${counted(unread, "record")} that could not be read.` : "";
    return `Exported ${counted(played, "game")} and your settings.${unreadWords}`;
  }

  /**
   * @param {File} file
   * @param {(share: number) => void} onProgress
   */
  async #upload(file, onProgress) {
    const { database, settings, puzzleRecord, tabs } = this.#page.parts;
    if (file.size > LARGEST_FILE_MB * 1e6)
      throw new Refusal(`Nothing was imported. The file is larger than ${LARGEST_FILE_MB} MB.`);
    const outcome = await importAll(await textOf(file), { database, now: Date.now(), onProgress });
    settings.adopt(outcome.settings);
    puzzleRecord.adopt(outcome.puzzles);
    tabs.tell(null);
    await this.#page.reread();
    await this.#page.deals.showRestored();
    const { added, known, updated, newer, faults } = outcome;
    const news = updated > 0 ? `, ${updated.toLocaleString("en")} of them brought up to date` : "";
    const illegal =
      faults.length > 0
        ? ` Set aside as against the rules: ${counted(faults.length, "game")}, such as ${faults[0]}.`
        : "";
    const kept = newer > 0 ? ` Kept for a newer release to open: ${counted(newer, "game")}.` : "";
    return `Imported ${counted(added, "game")}; ${known.toLocaleString("en")} already here${news}.${illegal}${kept}`;
  }
}
