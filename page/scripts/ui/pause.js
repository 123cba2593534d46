/** The pause. While it is open, the style sheet hides the cards. */

import { button, html } from "../dom.js";
import { closeDialog, openDialog, row } from "./dialog.js";

export function openPause() {
  const resume = button("Resume", closeDialog, "primary");
  const words = html("p", {}, "The clock has stopped, and the cards are put away.");
  openDialog({ title: "Pause", kind: "pause" }, words, row(resume));
  resume.focus();
}
