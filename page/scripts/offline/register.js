/** Asks the service worker to keep the whole site, and marks the page when it has. */

import { holdLock } from "../locks.js";

/** @param {URL} script This page's script, whose folder is named after its release. */
export async function keepOffline(script) {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  // While this page lives, its release's files stay in the cache, though a newer release may arrive.
  holdLock(new URL(".", script).href);
  const askIfWhole = async () => (await serviceWorker.ready).active?.postMessage("check");
  const register = () =>
    serviceWorker
      .register(new URL("../../sw.js", script), { updateViaCache: "none" })
      .then((registration) => (registration.installing ? null : registration.update()))
      // There is no network, or this browser allows no service worker. The next visit tries again.
      .catch(() => {});

  serviceWorker.addEventListener("message", ({ data }) => {
    if (data === "whole") document.body.dataset.offline = "ready";
  });
  serviceWorker.startMessages();
  serviceWorker.addEventListener("controllerchange", askIfWhole);
  // On a home screen a page may live for weeks, and each return to it is a visit.
  document.addEventListener("visibilitychange", () => document.hidden || register());
  addEventListener("online", () => register().then(askIfWhole));
  register();
  await askIfWhole().catch(() => {});
}
