// At the moment that a new release takes over, Chromium may send a page's request past the service worker,
// to a host that no longer has the file. So a page that misses a file is loaded once more.
addEventListener(
  "error",
  ({ target }) => {
    const isScript = target instanceof HTMLScriptElement;
    if (!isScript && !(target instanceof HTMLLinkElement && target.rel === "stylesheet")) return;
    const key = "yukon.reloaded";
    if (Date.now() - Number(sessionStorage.getItem(key)) < 60000) return;
    sessionStorage.setItem(key, String(Date.now()));
    location.reload();
  },
  true,
);
