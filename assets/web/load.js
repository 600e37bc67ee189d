// Fetches the game, starts it, and says what is wrong if it cannot.
// These scripts keep to ES2017, so that they run wherever the game itself can.
"use strict";
(function () {
  const thisScript = document.currentScript;
  const build = thisScript.dataset;
  const element = (id) => document.getElementById(id);
  const cacheName = "conveyor " + new URL("./", location.href).pathname + " " + build.version;

  class DamagedError extends Error {}

  function explain(text) {
    element("cover").hidden = false;
    element("bar").hidden = true;
    element("status").textContent = text;
  }

  function whatIsMissing() {
    if (typeof WebAssembly !== "object") {
      return "Conveyor needs WebAssembly, which this browser lacks or has switched off.";
    }
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) {
      return "Conveyor needs WebGL 2, which this browser lacks or has switched off. " +
        "Try turning on hardware acceleration in its settings, or use a newer browser.";
    }
    // A page may have only a few contexts, so this trial one is given back.
    const extension = gl.getExtension("WEBGL_lose_context");
    if (extension) extension.loseContext();
    return "";
  }

  function showProgress(received) {
    const percent = Math.min(100, Math.round(100 * received / build.bytes));
    element("bar").style.setProperty("--done", percent);
    element("bar").setAttribute("aria-valuenow", percent);
    element("status").textContent = "Loading, " + percent + "%";
  }

  async function download(cacheMode) {
    const response = await fetch(build.game, {cache: cacheMode});
    if (!response.ok) throw new Error("the server answered " + response.status);
    const reader = response.body.getReader();
    const parts = [];
    let received = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      parts.push(next.value);
      received += next.value.length;
      showProgress(received);
    }
    return new Blob(parts);
  }

  const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());

  // A page on plain HTTP is not allowed to hash, so there the size and gzip's own checks have to do.
  async function hasRightHash(blob) {
    if (!crypto.subtle) return true;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await bytesOf(blob)));
    const inBase64 = btoa(String.fromCharCode(...hash));
    return build.integrity.includes(inBase64);
  }

  // The game is stored compressed, so that it is small from any host. Some hosts unpack it on the way.
  async function unpack(blob) {
    const packed = blob.size === Number(build.bytes);
    const unpacked = blob.size === Number(build.unpackedBytes);
    if (!packed && !unpacked) throw new DamagedError(blob.size + " bytes came instead of " + build.bytes);
    if (!await hasRightHash(blob)) throw new DamagedError("its checksum is wrong");
    if (unpacked) return bytesOf(blob);
    try {
      if (typeof DecompressionStream !== "function") return gunzip(await bytesOf(blob));
      return await bytesOf(blob.stream().pipeThrough(new DecompressionStream("gzip")));
    } catch (error) {
      throw new DamagedError("it cannot be unpacked");
    }
  }

  // Without storage or HTTPS the game still plays, only not offline.
  async function withCache(use) {
    try {
      await use(await caches.open(cacheName));
    } catch (error) {
      console.info("Conveyor did not renew its copy for offline play:", error.message);
    }
  }

  async function downloadAndUnpack(cacheMode) {
    const blob = await download(cacheMode);
    const program = await unpack(blob);
    return {blob, program};
  }

  // A bad copy may be the browser's own, so the second try goes past its caches.
  async function fetchGame() {
    try {
      return await downloadAndUnpack("default");
    } catch (error) {
      if (error instanceof DamagedError) await withCache((cache) => cache.delete(build.game));
      return downloadAndUnpack("reload");
    }
  }

  // The game takes the cover away once it has drawn itself.
  function gameShows() {
    const cover = element("cover");
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (cover.hidden) resolve();
      });
      observer.observe(cover, {attributeFilter: ["hidden"]});
    });
  }

  // Handing the worker what was just fetched saves it a second download.
  async function keepOnceStarted(blob) {
    await gameShows();
    await withCache(async (cache) => {
      if (!await cache.match(build.game)) await cache.put(build.game, new Response(blob));
      const registration = await navigator.serviceWorker.register("worker.js");
      // Left to itself, the browser is in no hurry to replace an older version's worker.
      if (registration.active) await registration.update();
    });
  }

  // Go prints through fs.writeSync, even the stack of a panic that nothing caught.
  function recordOutput() {
    const mostCharacters = 100000;
    const write = fs.writeSync;
    const record = {text: ""};
    fs.writeSync = (file, bytes) => {
      record.text = (record.text + new TextDecoder().decode(bytes)).slice(-mostCharacters);
      return write(file, bytes);
    };
    return record;
  }

  function offerReport(output) {
    const report = `Conveyor ${build.release} (site ${build.version})\n${navigator.userAgent}\n\n${output}`;
    element("report").href = URL.createObjectURL(new Blob([report], {type: "text/plain"}));
    element("report").hidden = false;
  }

  async function start() {
    const missing = whatIsMissing();
    if (missing) {
      explain(missing);
      return;
    }
    let game;
    try {
      game = await fetchGame();
    } catch (error) {
      const fault = error instanceof DamagedError ? "Conveyor arrived damaged" : "Conveyor could not be downloaded";
      explain(`${fault} (${error.message}). Check your connection and load the page again.`);
      return;
    }
    const go = new Go();
    const {instance} = await WebAssembly.instantiate(game.program, go.importObject);
    keepOnceStarted(game.blob);
    // This function lasts as long as the game does, and must not hold on to a second copy of it.
    game = null;
    const output = recordOutput();
    await go.run(instance);
    explain("Conveyor has stopped. Load the page again to go on from where it last saved.");
    if (output.text) offerReport(output.text);
  }

  // The page itself names a script that did not run to its end, since that may be this one.
  const scripts = Array.from(document.querySelectorAll(`script[src$="?${build.version}"]`));
  if (scripts.every((script) => script === thisScript || script.dataset.ran === build.version)) {
    start().catch((error) => {
      explain("Conveyor could not start (" + error.message + "). This browser may be too old for it.");
    });
  }
})();
