export { createGuide as create } from "../guide.js";
