import assert from "node:assert/strict";
import { test } from "node:test";
import { guidedEnding, movesFor } from "../../page/scripts/game/guided-ending.js";
import { cannotBuildASuit, ruleSentences } from "../../page/scripts/game/rule-words.js";
import { finishingMoves } from "../../page/scripts/rules/automatic.js";
import { readBoard, writeBoard } from "../../page/scripts/rules/board/board.js";
import { namedGames, rulesOf } from "../../page/scripts/rules/games.js";
import { after, afterAll, isWon, pileHolding } from "../../page/scripts/rules/position.js";

const either = (option, ...values) => values.map((value) => `+${option}=${value}`);

/** Five and ten columns, with and without face-down cards, and stocks of none, one, two and many. */
const LAYOUTS = [
  "+columns=0/10,0/10,0/10,0/10,0/12",
  "+columns=0/10,0/10,0/10,0/10,0/11+reserve=1",
  ...["+stock=columns", "+stock=waste"].flatMap((stock) => [
    `+columns=0/10,0/10,0/10,0/10,1/10${stock}`,
    `+columns=1/9,0/10,0/10,0/9,0/9+reserve=2${stock}`,
    `+columns=0/1,1/1,1/1,1/1,1/1,1/1,1/1,1/1,1/1,1/1+reserve=20${stock}`,
  ]),
];

const HOUSE_RULES = [
  either("build", "colours", "other", "suit", "any"),
  either("direction", "down", "both"),
  either("empty", "king", "any"),
  either("cells", 0, 1),
  ["+goal=suits", "+returns=no"],
  LAYOUTS,
].reduce((ids, endings) => ids.flatMap((id) => endings.map((ending) => id + ending)), ["yukon-classic"]);

const GAMES = [...namedGames(), ...HOUSE_RULES.map(rulesOf)];

const cardsNamedIn = (text) =>
  [...text.matchAll(/(10|[2-9AJQK])([♣♦♥♠])/g)].map(
    ([, rank, sign]) => rank.replace("10", "T") + "CDHS"["♣♦♥♠".indexOf(sign)],
  );

const hiddenIn = ({ columns }) => columns.flatMap(({ hidden }) => hidden).length;

test("under any rules, each step can be done as it says, whichever way the player does those before it", () => {
  for (const rules of GAMES) {
    const { start, steps } = guidedEnding(rules);
    for (const choice of [0, -1]) {
      let position = start;
      for (const step of steps) {
        const [moves, where] = [movesFor(step, position), `${rules.id}: ${step.text}`];
        assert.ok(moves.length > 0, where);
        const named = cardsNamedIn(step.text);
        assert.ok(named.length === 0 || moves.some((move) => move.startsWith(named[0])), where);
        for (const card of named) assert.ok(pileHolding(position, card), where);
        const next = after(position, moves.at(choice));
        assert.equal(step.text.includes("turns up"), hiddenIn(next) < hiddenIn(position), where);
        position = next;
      }
      assert.equal(isWon(afterAll(position, finishingMoves(position))), !cannotBuildASuit(rules), rules.id);
    }
  }
});

test("the ending is a board of its game", () => {
  for (const rules of GAMES) {
    const { start } = guidedEnding(rules);
    assert.deepEqual(readBoard(writeBoard({ rules, position: start }), rules).position, start, rules.id);
  }
});

test("the steps and the sheet speak of just the rules that the game has", () => {
  for (const rules of GAMES) {
    const steps = guidedEnding(rules).steps.map(({ title, text }) => `${title} ${text}`);
    for (const text of [steps.join(" "), Object.values(ruleSentences(rules)).join(" ")]) {
      const truths = {
        cell: rules.cells > 0,
        reserve: rules.reserve > 0,
        waste: rules.hasWaste,
        "each column from the left": rules.stockSize > 0 && !rules.hasWaste,
        "whole suit": rules.goal === "suits",
        "Only a King": rules.empty === "king",
        "up or down": rules.direction === "both",
        [rules.rule]: true,
      };
      for (const [words, isTrue] of Object.entries(truths))
        assert.equal(text.includes(words), isTrue, `${rules.id}: ${words}`);
    }
  }
});
