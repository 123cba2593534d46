import assert from "node:assert/strict";
import test from "node:test";
import { canUndo, play, redo, restart, undo } from "../../page/scripts/game/actions.js";
import { newGame } from "../../page/scripts/game/saved-game.js";

const at = (stamp) => ({ sitting: "here", stamp, ms: stamp });
const dealt = newGame({ game: "yukonic-plague", deal: "1" }, { id: "a", now: 1 });
const played = ["ADF", "5S7"].reduce((saved, move) => play(saved, [move], at(2)), dealt);

test("undo takes back a restart, also once it has been stored, and is not counted as an undo", () => {
  const restarted = JSON.parse(JSON.stringify(restart(played, at(3))));
  assert.ok(canUndo(restarted.lines[0]));
  const back = undo(restarted, at(4));
  assert.deepEqual([back.lines, back.help], [[{ ...played.lines[0], seen: { here: 4 } }], ["restart"]]);
});

test("it goes back to where the restart was, not to the end of the line", () => {
  assert.equal(undo(restart(undo(played, at(3)), at(4)), at(5)).lines[0].cursor, 1);
});

test("undo after undo stops at the start", () => {
  const start = undo(redo(restart(played, at(3)), at(4)), at(5));
  assert.deepEqual([canUndo(start.lines[0]), undo(start, at(6))], [false, start]);
});
