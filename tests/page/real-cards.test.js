import assert from "node:assert/strict";
import test from "node:test";
import { CardNeeded, play, redo, restart, undo, withStanding } from "../../page/scripts/game/actions.js";
import { correct } from "../../page/scripts/game/corrections.js";
import { merge } from "../../page/scripts/game/merge.js";
import { nameAllCards, nameCard } from "../../page/scripts/game/naming.js";
import { courseOf, faultInMoves, newGame } from "../../page/scripts/game/saved-game.js";
import {
  blankBoard,
  firstGap,
  HOME,
  removeCard,
  tapCard,
  whatIsMissing,
} from "../../page/scripts/game/tapped-board.js";
import { writeBoard } from "../../page/scripts/rules/board/board.js";
import { UNKNOWN } from "../../page/scripts/rules/cards.js";
import { deal } from "../../page/scripts/rules/deal.js";
import { rulesOf } from "../../page/scripts/rules/games.js";
import { legalMoves } from "../../page/scripts/rules/moves.js";
import { faultIn } from "../../page/scripts/store/format.js";
import { seeded } from "./support.js";

const rules = rulesOf("yukonic-plague");
const DEALT = deal(rules, "1");
const FACE_UP = [...DEALT.columns.flatMap(({ cards }) => cards), ...DEALT.reserve];
const FACE_DOWN = DEALT.columns.map(({ hidden }) => hidden);
const WHOLE = writeBoard({ rules, position: DEALT });
const AS_SEEN = WHOLE.replaceAll(/<..>/g, "<??>");

const begin = (board = AS_SEEN, moves = []) => newGame({ game: rules.id, board, moves }, { id: "a", now: 1 });
const at = (stamp) => ({ sitting: "here", stamp, ms: stamp });
const boardOf = (saved) => saved.lines[0].board;
const turnUp = (saved, card) => play(nameCard(saved, 2, card), ["5C7"], at(2));
const tapAll = (cards, board = blankBoard(rules)) =>
  cards.reduce((next, card) => tapCard(rules, next, card), board);

test("a card that was tapped for another leaves a gap, which is asked for, and the board ends right", () => {
  const upToTheClash = FACE_UP.slice(0, FACE_UP.indexOf("5S") + 1).map((card) =>
    card === "5C" ? "5S" : card,
  );
  const board = tapAll(upToTheClash);
  assert.deepEqual(firstGap(board.position), { pile: "2", mark: "?5S", card: "5S" });
  assert.equal(whatIsMissing(board.position), "Fill the gap that the 5♠ left, or remove it");
  const { position } = tapAll(["5C", "AD"], board);
  assert.deepEqual([writeBoard({ rules, position }), whatIsMissing(position)], [AS_SEEN, null]);
});

test("any key tapped twice, or a placed card tapped by mistake, is mended by answering what is asked", () => {
  for (const [index, card] of FACE_UP.slice(0, -1).entries()) {
    for (const slip of [card, FACE_UP[0]]) {
      let board = tapAll([...FACE_UP.slice(0, index + 1), slip]);
      if (firstGap(board.position)) board = tapAll([slip], board);
      const { position } = tapAll(FACE_UP.slice(index + 1), board);
      assert.equal(writeBoard({ rules, position }), AS_SEEN, `${slip} after ${card}`);
    }
  }
});

test("cards that a foundation takes from the columns leave gaps too, and Remove closes one", () => {
  const board = tapAll(["3D"], { ...tapAll(FACE_UP), pile: HOME });
  assert.equal(firstGap(board.position).card, "3D");
  const { position } = removeCard(removeCard(removeCard(board)));
  assert.deepEqual(
    [position.columns[0].cards, position.reserve.length, whatIsMissing(position)],
    [[], 11, null],
  );
});

test("undo takes back the name of a turned card, redo gives it back, and the move asks again", () => {
  const turned = turnUp(begin(), "QC");
  const undone = undo(turned, at(3));
  assert.equal(boardOf(undone), AS_SEEN);
  assert.equal(boardOf(redo(undone, at(4))), boardOf(turned));
  assert.throws(() => play(undone, ["5C7"], at(4)), CardNeeded);
  const renamed = redo(undo(turnUp(undone, "QD"), at(5)), at(6));
  assert.deepEqual(courseOf(renamed).position.columns[1].cards, ["QD"]);
});

test("undo leaves a name that the board came with, and takes back one that was corrected", () => {
  const board = AS_SEEN.replace("<??> 5C", "<QD> 5C");
  assert.equal(boardOf(undo(play(begin(board), ["5C7"], at(2)), at(3))), board);
  const turned = turnUp(begin(), "QC");
  const { position } = tapCard(rules, { position: courseOf(turned).position, pile: "2", card: "QC" }, "QD");
  assert.equal(boardOf(undo(correct(turned, position, at(3)), at(4))), AS_SEEN);
});

test("naming the rest completes the board for good, and leaves a lost game lost", () => {
  const lost = withStanding(turnUp(begin(), "QD"), "dead end", 2);
  const named = merge(lost, nameAllCards(lost, FACE_DOWN.with(1, ["QC"]), at(3)));
  assert.deepEqual([named.lines.map(({ board }) => board), named.standing], [[WHOLE], lost.standing]);
  assert.equal(boardOf(undo(named, at(4))), WHOLE);
});

test("face-down cards are named or changed by a correction, and the moves stay", () => {
  const turned = turnUp(begin(), "QD");
  const [line] = correct(turned, courseOf(begin(WHOLE, ["5C7"])).position, at(3)).lines;
  assert.deepEqual([line.board, line.actions], [WHOLE, "5C7"]);
});

test("however cards are named and taken back, the saved game stays legal", () => {
  let namings = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const random = seeded(seed);
    // A link's moves may go on past a card that its board does not name.
    let saved = seed % 2 ? begin() : restart(begin(AS_SEEN, ["5C7", "QD3"]), at(1));
    const move = (game, moment) => {
      const moves = legalMoves(rules, courseOf(game).position);
      return moves.length > 0 ? play(game, [moves[moment.stamp % moves.length]], moment, true) : game;
    };
    for (let step = 2; step < 80; step++) {
      const action = random.pick([move, move, move, move, undo, undo, redo, redo, restart]);
      try {
        saved = action(saved, at(step));
      } catch (error) {
        if (!(error instanceof CardNeeded)) throw error;
        saved = action(nameCard(saved, error.column, random.pick(error.candidates)), at(step));
        namings += 1;
      }
      assert.deepEqual([faultIn(saved), faultInMoves(saved)], [null, null], `seed ${seed}`);
      assert.ok(courseOf(saved).position.columns.every(({ cards }) => !cards.includes(UNKNOWN)));
    }
  }
  assert.ok(namings > 100);
});
