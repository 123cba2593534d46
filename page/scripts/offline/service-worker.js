/**
 * Keeps one whole release, and answers from it. The builder writes `yukonRelease` ahead of this script,
 * so each release is a new worker, which takes over only once it holds every file.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{folder: string, pages: string[], files: Record<string, string>, games: string[]}} */
const release = /** @type {any} */ (self).yukonRelease;
const root = worker.registration.scope;
/** A cache has the name of its release's folder. So has the lock that a page of that release holds. */
const CACHE = root + release.folder;
const DEAL_PATH = new RegExp(`^(${release.games.join("|")})/\\d+/?$`);

/** A host that is halfway through an upload may give another release's page, or part of a file. @param {string} path */
async function download(path) {
  const integrity = release.files[path];
  const response = await fetch(root + path, { cache: integrity ? "no-cache" : "reload", integrity });
  const content = await response.blob();
  if (!response.ok || !(integrity || isOurPage(await content.text())))
    throw new Error(`${path} is not of this release.`);
  return new Response(content, { headers: response.headers });
}

/** @param {string} html */
const isOurPage = (html) => html.includes(release.folder) && html.includes("</html>");

async function fill() {
  const paths = [...release.pages, ...Object.keys(release.files)];
  const held = await Promise.all(paths.map((path) => caches.match(root + path, { cacheName: CACHE })));
  const missing = paths.filter((_, index) => !held[index]);
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((path, index) => cache.put(root + path, responses[index])));
}

async function dropUnusedReleases() {
  const { held = [] } = await worker.navigator.locks.query();
  for (const name of await caches.keys()) {
    const isNewerComing = worker.registration.installing || worker.registration.waiting;
    const isUnused = name !== CACHE && !held.some((lock) => lock.name === name);
    if (name.startsWith(`${root}static/`) && isUnused && !isNewerComing && isInCharge())
      await caches.delete(name);
  }
}

const isInCharge = () => worker.serviceWorker?.state !== "redundant";

/**
 * A page from the cache, with its way to the root put right for the address that it is shown at.
 * @param {string} path
 */
async function page(path, status = 200) {
  const cached = await caches.match(root + path, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return null;
  const html = (await cached.text()).replace(/<base href="[^"]*">/, () => `<base href="${root}">`);
  return new Response(html, { status, headers: cached.headers });
}

/** @param {Request} request */
async function navigate(request) {
  const path = new URL(request.url).pathname.slice(new URL(root).pathname.length).replace(/index\.html$/, "");
  const folder = `${DEAL_PATH.exec(path)?.[1] ?? path.replace(/\/$/, "")}/`.replace(/^\/$/, "");
  const known = release.pages.includes(folder) ? await page(folder) : null;
  return known ?? fetch(request).catch(async () => (await page("404.html", 404)) ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));

worker.addEventListener("message", (event) => {
  const check = async () => {
    await fill();
    await worker.clients.claim();
    event.source?.postMessage("whole");
    await dropUnusedReleases();
  };
  event.waitUntil(check().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  // A page of an earlier release finds its own files here, in its own cache.
  else if (request.url.startsWith(`${root}static/`) || request.url === `${root}manifest.webmanifest`)
    event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
});
