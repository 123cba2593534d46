/** Web Locks, as signs to other tabs. The browser lets go of one when its tab closes, however it closes. */

/**
 * Holds a lock for as long as this page lives, or until the function that it gives is called.
 * @param {string} name
 */
export function holdLock(name) {
  const holding = new AbortController();
  const { signal } = holding;
  const untilLetGo = () =>
    signal.aborted || new Promise((resolve) => signal.addEventListener("abort", resolve));
  const take = () => navigator.locks?.request(name, { mode: "shared" }, untilLetGo).catch(() => {});
  // WebKit drops a page's locks as it goes into the back/forward cache.
  addEventListener("pageshow", ({ persisted }) => persisted && take(), { signal });
  take();
  return () => holding.abort();
}
