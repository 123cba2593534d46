export { createPuzzles as create } from "../puzzles/puzzles.js";
