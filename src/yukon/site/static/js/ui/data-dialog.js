/** Export and import. */

import { button, html } from "../dom.js";
import { current, followStored } from "../game/session.js";
import { recordsSetAside } from "../store/games.js";
import { exportGames, importGames } from "../store/transfer.js";
import { counted, isoDay } from "../words.js";
import { aside, errorLine, openDialog, row, statusLine } from "./dialog.js";

const DOWNLOAD_GRACE_MS = 60_000;

export async function downloadGames() {
  const file = new Blob([await exportGames(current().snapshot)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  html("a", { href, download: `yukon-games-${isoDay()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

export async function openData() {
  const status = statusLine();
  const error = errorLine();
  const chooser = html("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: take,
  });

  async function take() {
    const file = chooser.files?.[0];
    status.textContent = error.textContent = "";
    if (!file) return;
    try {
      const { added, known } = await importGames(file);
      followStored(added);
      status.textContent = `Imported ${counted(added.length, "game")}; ${known.toLocaleString("en")} already here.`;
    } catch (refusal) {
      error.textContent = `Nothing was imported. ${/** @type {Error} */ (refusal).message}`;
    }
    chooser.value = "";
  }

  const damaged = (await recordsSetAside()).length;
  openDialog(
    { title: "Export and import" },
    html(
      "p",
      {},
      "Your games are kept in this browser and nowhere else. Export them as one file, for a backup or for another device.",
    ),
    aside("Importing adds to what is here. It removes nothing, and importing a file twice changes nothing."),
    damaged > 0 && aside(`Set aside as damaged: ${counted(damaged, "record")}. An export includes them.`),
    row(
      button("Export games", downloadGames, "primary"),
      button("Import a file", () => chooser.click()),
      chooser,
    ),
    status,
    error,
  );
}
