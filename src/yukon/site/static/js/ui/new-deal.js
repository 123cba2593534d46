/** A new deal of the same game, with a way back from a slip of the finger. */

import { dealNew, resume } from "../game/dealer.js";
import { current } from "../game/session.js";
import { succeeds, toast } from "./messages.js";

export async function newDeal() {
  const play = current();
  if (!(await succeeds(dealNew(play.rules.id))) || current() === play) return;
  const { saved, status } = play;
  if (saved.started && !saved.won && status === "playing") {
    toast("You left a game unfinished", { label: "Go back to it", run: () => succeeds(resume(saved)) });
  }
}
