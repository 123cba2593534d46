export { createHints as create } from "../coach/hint.js";
