// Fires seeded input at the page from inside it, which is far quicker than any hand.
(() => {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  function generator(seed) {
    let state = seed;
    return () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
  }

  function point(element) {
    const { x, y } = element.getBoundingClientRect();
    return { clientX: x + 10, clientY: y + 7 };
  }

  function fire(type, where) {
    const target = document.elementFromPoint(where.clientX, where.clientY) ?? document.body;
    target.dispatchEvent(new PointerEvent(type, { ...where, bubbles: true, isPrimary: true, pointerId: 7 }));
  }

  window.monkey = async (seed, count) => {
    const chance = generator(seed);
    const tally = { moves: 0 };
    const any = (selector) => {
      const all = document.querySelectorAll(selector);
      return all[Math.floor(chance() * all.length)] ?? document.body;
    };
    const press = (id) => document.getElementById(id).click();
    const movesMade = () => Number(document.getElementById("moves").textContent);

    for (let done = 0; done < count; done++) {
      const before = movesMade();
      const roll = chance();
      const from = point(any(chance() < 0.6 ? ".movable" : "[data-card], .stock"));
      if (roll < 0.8) fire("pointerdown", from);
      if (roll < 0.45) {
        fire("pointerup", from);
        const second = chance() < 0.5 ? from : point(any(".target"));
        for (const type of ["pointerdown", "pointerup"]) fire(type, second);
      } else if (roll < 0.8) {
        fire("pointermove", { clientX: from.clientX + 20, clientY: from.clientY + 20 });
        const to = point(any(chance() < 0.7 ? ".target" : ".pile > :last-child"));
        if (chance() < 0.2) await sleep(0);
        fire(chance() < 0.95 ? "pointerup" : "pointercancel", to);
      } else
        press(
          roll < 0.89
            ? "undo"
            : roll < 0.93
              ? "redo"
              : roll < 0.96
                ? "hint"
                : roll < 0.99
                  ? "sendUp"
                  : "newDeal",
        );
      if (movesMade() > before) tally.moves += 1;
      if (chance() < 0.25) await sleep(chance() * 30);
    }

    await sleep(200);
    return tally;
  };
})();
