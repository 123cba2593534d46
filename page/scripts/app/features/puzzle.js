export { createPuzzles as create } from "../coach/puzzles.js";
