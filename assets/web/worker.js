// Keeps the site for offline play. The page itself comes from the network when
// it can, which is how a new version is picked up; all that it names is versioned.
"use strict";
const prefix = "conveyor " + new URL("./", location.href).pathname + " ";
const version = "{{.Version}}";
const current = prefix + version;
const game = "{{.Game}}";
const files = ["./", game, {{range .Files}}"{{.}}", {{end}}];

// The page and each script name their version near their end.
async function isWhole(file, response) {
  if (file !== "./" && !file.endsWith(version)) return true;
  const text = await response.clone().text();
  return text.includes(`"${version}"`) && (file !== "./" || text.includes("</html>"));
}

// A file that is cut short or wrong fails the whole install. The last version
// then stays in use, and the browser tries again at the next visit.
async function keep(cache, file) {
  const response = await fetch(file, {cache: "reload", integrity: file === game ? "{{.Integrity}}" : ""});
  if (!response.ok || !await isWhole(file, response)) throw new Error(file + " did not arrive whole");
  await cache.put(file, response);
}

addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(current);
  for (const file of files) {
    if (!await cache.match(file)) await keep(cache, file);
  }
  await skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== current) await caches.delete(name);
  }
  await clients.claim();
})()));

async function page(request) {
  const kept = await caches.match("./", {cacheName: current});
  const fresh = fetch(request.url, {cache: "no-cache", redirect: "manual"});
  if (!kept) return fresh;
  const patience = new Promise((resolve) => setTimeout(resolve, 3000, kept));
  return Promise.race([fresh.then((response) => response.status < 400 ? response : kept, () => kept), patience]);
}

addEventListener("fetch", (event) => {
  const request = event.request;
  if (request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname)) {
    event.respondWith(page(request));
  } else {
    event.respondWith(caches.match(request, {cacheName: current}).then((kept) => kept || fetch(request)));
  }
});
