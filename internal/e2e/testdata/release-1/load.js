// Fetches the game, starts it, and says what is wrong if it cannot.
// These scripts keep to ES2017, so that they run wherever the game itself can.
"use strict";
(function () {
  const build = document.currentScript.dataset;
  const element = (id) => document.getElementById(id);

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
    const probe = gl.getExtension("WEBGL_lose_context");
    if (probe) probe.loseContext();
    return "";
  }

  async function download() {
    const response = await fetch(build.game);
    if (!response.ok) throw new Error("the server answered " + response.status);
    const reader = response.body.getReader(), parts = [];
    for (let received = 0; ;) {
      const next = await reader.read();
      if (next.done) return new Blob(parts);
      parts.push(next.value);
      received += next.value.length;
      const percent = Math.min(100, Math.round(100 * received / build.bytes));
      element("done").style.width = percent + "%";
      element("bar").setAttribute("aria-valuenow", percent);
      element("status").textContent = "Loading, " + percent + "%";
    }
  }

  // The game is stored compressed, so that it is small from any host.
  async function unpack(blob) {
    const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());
    const hostUnpackedIt = (await bytesOf(blob.slice(0, 1)))[0] !== 0x1f;
    if (hostUnpackedIt) return bytesOf(blob);
    if (typeof DecompressionStream !== "function") return gunzip(await bytesOf(blob));
    return bytesOf(blob.stream().pipeThrough(new DecompressionStream("gzip")));
  }

  // Handing the worker what was just fetched saves it a second download.
  async function keepForOffline(blob) {
    const cache = await caches.open("conveyor " + new URL("./", location.href).pathname + " " + build.version);
    if (!await cache.match(build.game)) await cache.put(build.game, new Response(blob));
    await navigator.serviceWorker.register("worker.js");
  }

  async function start() {
    const missing = whatIsMissing();
    if (missing) return explain(missing);
    let blob;
    try {
      blob = await download();
    } catch (error) {
      return explain("Conveyor could not be downloaded (" + error.message + "). Check your connection and load the page again.");
    }
    // Without storage or HTTPS the game still plays, only not offline.
    keepForOffline(blob).catch(() => {});
    const go = new Go();
    const game = await WebAssembly.instantiate(await unpack(blob), go.importObject);
    await go.run(game.instance);
    explain("Conveyor has stopped. Load the page again to go on from where it last saved.");
  }

  start().catch((error) => explain("Conveyor could not start (" + error.message + "). This browser may be too old for it."));
})();
