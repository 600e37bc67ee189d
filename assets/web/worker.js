// Keeps the site for offline play. The page itself comes from the network when
// it can, which is how a new version is picked up; all that it names is versioned.
"use strict";
const folder = new URL("./", location.href).pathname;
const cachePrefix = "conveyor " + folder + " ";
const version = "{{.Version}}";
const cacheName = cachePrefix + version;
const page = "./";
const game = "{{.Game}}";
const files = [page, game, {{range .Files}}"{{.}}", {{end}}];

// The page and each script name their version near their end.
async function isWhole(file, response) {
  const isScript = file.endsWith(version);
  if (file !== page && !isScript) return true;
  const text = await response.clone().text();
  if (file === page && !text.includes("</html>")) return false;
  return text.includes(`"${version}"`);
}

// A file that is cut short or wrong fails the whole install. The last version
// then stays in use, and the browser tries again at the next visit.
async function keep(cache, file) {
  const integrity = file === game ? "{{.Integrity}}" : "";
  const response = await fetch(file, {cache: "reload", integrity});
  if (!response.ok || !await isWhole(file, response)) throw new Error(file + " did not arrive whole");
  await cache.put(file, response);
}

async function install() {
  const cache = await caches.open(cacheName);
  for (const file of files) {
    if (!await cache.match(file)) await keep(cache, file);
  }
  await skipWaiting();
}

async function replaceOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await clients.claim();
}

// freshOrKeptPage gives the kept page if the network fails or is slow.
async function freshOrKeptPage(request) {
  const patienceMilliseconds = 3000;
  const kept = await caches.match(page, {cacheName});
  const fresh = fetch(request.url, {cache: "no-cache", redirect: "manual"});
  if (!kept) return fresh;
  const freshUnlessFailed = fresh
    .then((response) => response.status < 400 ? response : kept)
    .catch(() => kept);
  const keptAfterAWait = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds, kept));
  return Promise.race([freshUnlessFailed, keptAfterAWait]);
}

async function keptOrFreshFile(request) {
  const kept = await caches.match(request, {cacheName});
  return kept || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));
addEventListener("fetch", (event) => {
  const request = event.request;
  const path = new URL(request.url).pathname;
  // A page in a deeper folder comes through here too, but is not this one.
  const isPage = path === folder || path === folder + "index.html";
  if (request.mode === "navigate" && isPage) {
    event.respondWith(freshOrKeptPage(request));
  } else {
    event.respondWith(keptOrFreshFile(request));
  }
});
