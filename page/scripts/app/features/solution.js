export { createSolutions as create } from "../coach/solution.js";
