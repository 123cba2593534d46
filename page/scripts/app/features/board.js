import { OwnBoard } from "../own-board.js";

/** @param {import("../controller.js").Controller} page */
export const create = (page) => new OwnBoard(page);
