import { createPicker } from "../../ui/picker.js";

/** @param {import("../controller.js").Controller} page */
export const create = ({ parts, deals }) => ({ open: createPicker(parts.settings, deals) });
