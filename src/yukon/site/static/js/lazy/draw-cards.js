/** For pages other than the table: draws every `<span class="card" data-draw="5C">`. */

import { drawCard } from "../art/card-face.js";

for (const element of document.querySelectorAll("[data-draw]")) {
  drawCard(element, element.getAttribute("data-draw") ?? "");
}
