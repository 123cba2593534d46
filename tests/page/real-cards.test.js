import assert from "node:assert/strict";
import test from "node:test";
import { CardNeeded, play, redo, restart, undo, withStanding } from "../../page/scripts/game/actions.js";
import { correct } from "../../page/scripts/game/corrections.js";
import { merge } from "../../page/scripts/game/merge.js";
import { faceDownPiles, nameAllCards, nameCard } from "../../page/scripts/game/naming.js";
import { courseOf, faultInMoves, newGame } from "../../page/scripts/game/saved-game.js";
import {
  blankBoard,
  CELLS,
  changeFaceDown,
  firstGap,
  HOME,
  pilesToTap,
  removeCard,
  tapCard,
  tappedIn,
  whatIsMissing,
} from "../../page/scripts/game/tapped-board.js";
import { writeBoard } from "../../page/scripts/rules/board/board.js";
import { UNKNOWN } from "../../page/scripts/rules/cards.js";
import { deal } from "../../page/scripts/rules/deal.js";
import { namedGames, rulesOf } from "../../page/scripts/rules/games.js";
import { legalMoves } from "../../page/scripts/rules/moves.js";
import { after, cardsIn, pileHolding } from "../../page/scripts/rules/position.js";
import { faultIn } from "../../page/scripts/store/format.js";
import { seeded } from "./support.js";

const rules = rulesOf("yukonic-plague");
const TEN_COLUMNS = "yukon+columns=0/1,0/2,1/2,1/3,2/2,2/3,1/2,0/3,1/1,2/1";
const EVERYTHING = `${TEN_COLUMNS.replace("+", "+cells=4+")}+reserve=8+stock=waste`;
const DEALT = deal(rules, "1");
const FACE_UP = [...DEALT.columns.flatMap(({ cards }) => cards), ...DEALT.reserve];
const FACE_DOWN = DEALT.columns.map(({ hidden }) => hidden);
const WHOLE = writeBoard({ rules, position: DEALT });
const AS_SEEN = WHOLE.replaceAll(/<..>/g, "<??>");

const begin = (board = AS_SEEN, moves = []) => newGame({ game: rules.id, board, moves }, { id: "a", now: 1 });
const at = (stamp) => ({ sitting: "here", stamp, ms: stamp });
const boardOf = (saved) => saved.lines[0].board;
const turnUp = (saved, card) => play(nameCard(saved, `${card}2`), ["5C7"], at(2));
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

/** A new deal as its player sees it, and what its face-down cards are. */
function realDeal(id) {
  const rules = rulesOf(id);
  const position = deal(rules, "1");
  const whole = writeBoard({ rules, position });
  const seen = whole.replaceAll(/<..>/g, "<??>");
  return { rules, position, whole, seen, saved: newGame({ game: id, board: seen }, { id: "a", now: 1 }) };
}

/** Makes an action, answering each question that it raises. */
function answering(action, saved, moment, answer) {
  for (const names = []; ; ) {
    try {
      return action(names.reduce(nameCard, saved), moment);
    } catch (error) {
      if (!(error instanceof CardNeeded)) throw error;
      names.push(answer(error) + error.source);
    }
  }
}

const dealing = (saved, moment) => play(saved, ["deal"], moment);

test("any game's new deal is tapped in pile by pile, with no other tap", () => {
  for (const id of [...namedGames().map((each) => each.id), EVERYTHING]) {
    const { rules, position, seen } = realDeal(id);
    const cards = pilesToTap(rules).flatMap((pile) => tappedIn(position, pile));
    const board = cards.reduce((next, card) => tapCard(rules, next, card), blankBoard(rules));
    assert.deepEqual([writeBoard({ rules, ...board }), whatIsMissing(board.position)], [seen, null]);
  }
});

test("a tapped board is held to the game's cells, stock and whole suits", () => {
  const { rules, position } = realDeal("scorpion+cells=1");
  const tap = (board, ...cards) => cards.reduce((next, card) => tapCard(rules, next, card), board);
  const blank = blankBoard(rules);
  assert.match(
    whatIsMissing(tap({ ...blank, pile: CELLS }, "2C", "3C").position),
    /at most 1 card in its cells/,
  );
  assert.match(whatIsMissing(changeFaceDown(blank, "stock", true).position), /at most 3 cards in its stock/);
  const up = tap({ ...blank, pile: HOME }, "5H");
  const heights = [up, tap(up, "2H"), tap({ ...up, pile: "1" }, "9H")].map(
    (each) => each.position.foundations.H,
  );
  assert.deepEqual(heights, [13, 0, 0]);
  const fromTheStock = tap({ position, pile: CELLS, card: null }, position.stock[0]);
  assert.match(whatIsMissing(fromTheStock.position), /1 card too many/);
  const lowered = changeFaceDown(fromTheStock, "stock", false).position;
  assert.deepEqual([lowered.cells, whatIsMissing(lowered)], [[position.stock[0]], null]);
});

test("a deal asks for each card that it shows, and undo and redo take and give their names together", () => {
  for (const [id, piles] of [
    ["australian", "waste"],
    ["scorpion", "1 2 3"],
    [TEN_COLUMNS, "1 2 3 4 5 6 7 8 9 10"],
  ]) {
    const { position, seen, saved } = realDeal(id);
    const [asked, stock] = [[], [...position.stock]];
    const dealt = answering(dealing, saved, at(2), ({ pile }) => asked.push(pile) && stock.pop());
    assert.equal(asked.join(" "), piles);
    const tops = (each) => asked.map((pile) => cardsIn(each, pile).at(-1));
    assert.deepEqual(tops(courseOf(dealt).position), tops(after(position, "deal")));
    assert.equal(boardOf(undo(dealt, at(3))), seen);
    assert.equal(boardOf(redo(undo(dealt, at(3)), at(4))), boardOf(dealt));
  }
});

test("a misnamed card of a deal is corrected, in a cell too, and the moves stay", () => {
  const { rules, position, saved, seen } = realDeal("australian+cells=2");
  const [wrong, right, first] = [position.stock[0], position.stock.at(-1), position.waste[0]];
  const dealt = answering(dealing, play(saved, [`${first}C`], at(2)), at(3), () => wrong);
  const played = play(dealt, [`${wrong}C`], at(4));
  const board = tapCard(rules, { position: courseOf(played).position, pile: CELLS, card: wrong }, right);
  const corrected = correct(played, board.position, at(5));
  assert.equal(corrected.lines[0].actions, `${first}C deal ${right}C`);
  assert.equal(boardOf(undo(undo(corrected, at(6)), at(7))), seen);
});

test("naming the rest names the stock too", () => {
  const { position, whole, saved } = realDeal("queenie");
  const stock = [...position.stock];
  const dealt = answering(dealing, saved, at(2), () => stock.pop());
  assert.equal(boardOf(nameAllCards(dealt, faceDownPiles(after(position, "deal")), at(3))), whole);
});

test("however cards are named and taken back, the saved game stays legal", () => {
  const others = ["australian", "queenie", "wasp", EVERYTHING].map((id) => realDeal(id).saved);
  // A link's moves may go on past a card that its board does not name.
  const starts = [begin(), restart(begin(AS_SEEN, ["5C7", "QD3"]), at(1)), ...others];
  const move = (game, moment) => {
    const { rules, position } = courseOf(game);
    const moves = legalMoves(rules, position);
    return moves.length > 0 ? play(game, [moves[moment.stamp % moves.length]], moment, true) : game;
  };
  let namings = 0;
  for (let seed = 1; seed <= 42; seed++) {
    const random = seeded(seed);
    let saved = starts[seed % starts.length];
    for (let step = 2; step < 80; step++) {
      const action = random.pick([move, move, move, move, undo, undo, redo, redo, restart]);
      saved = answering(action, saved, at(step), ({ candidates }) => ++namings && random.pick(candidates));
      assert.deepEqual([faultIn(saved), faultInMoves(saved)], [null, null], `seed ${seed}`);
      assert.equal(pileHolding(courseOf(saved).position, UNKNOWN), undefined);
    }
  }
  assert.ok(namings > 100);
});
