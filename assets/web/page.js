// What the game asks of the page. Its other half is ui/internal/host/browser.go.
"use strict";
(function () {
  const maxFileBytes = 64 * 1024 * 1024;
  const canvas = () => document.querySelector("canvas");
  const pollListeners = [];
  let news = null;

  // report returns what the game will be told on its next tick, to be added to.
  function report() {
    if (!news) news = {hidden: false, back: false, link: "", commandKey: "", files: []};
    return news;
  }

  report().touchscreen = matchMedia("(pointer: coarse)").matches;

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const reportMotion = () => { report().reducedMotion = reducedMotion.matches; };
  reducedMotion.onchange = reportMotion;
  reportMotion();

  // A hidden page gets no ticks and may never come back. So the game saves inside
  // the event, and hears that it was hidden only if it does come back.
  let save = () => {};
  addEventListener("pagehide", () => save());
  document.addEventListener("visibilitychange", () => {
    report().hidden = true;
    if (document.visibilityState === "hidden") save();
  });

  // A page that the browser has kept frozen for its Back button has missed every storage event.
  let storageChanged = false;
  addEventListener("storage", () => { storageChanged = true; });
  addEventListener("pageshow", (event) => {
    if (event.persisted) storageChanged = true;
  });

  let askedToKeepStorage = false;
  async function askToKeepStorage() {
    askedToKeepStorage = true;
    try {
      if (!await navigator.storage.persisted()) await navigator.storage.persist();
    } catch (unavailable) {
      // The game saves all the same; the browser is only free to clear it.
    }
  }

  const canFullScreen = () => Boolean(document.fullscreenEnabled || document.webkitFullscreenEnabled);

  // Ebitengine calls this without asking whether it exists. The whole page fills
  // the screen, and not the canvas alone, so that what lies over the canvas shows too.
  HTMLCanvasElement.prototype.requestFullscreen = async function () {
    const page = document.documentElement;
    try {
      if (page.requestFullscreen) await page.requestFullscreen();
      else await page.webkitRequestFullscreen();
    } catch (refused) {
      // The game stays in its window.
    }
  };

  async function readFile(file) {
    if (file.size > maxFileBytes) return {name: file.name, tooLarge: true};
    try {
      return {name: file.name, data: new Uint8Array(await file.arrayBuffer())};
    } catch (unreadable) {
      return {name: file.name};
    }
  }

  async function takeFiles(files) {
    for (const file of Array.from(files)) {
      const read = await readFile(file);
      report().files.push(read);
    }
  }

  const picker = document.createElement("input");
  picker.type = "file";
  picker.hidden = true;
  document.body.appendChild(picker);
  picker.addEventListener("change", async () => {
    await takeFiles(picker.files);
    picker.value = "";
    canvas().focus();
  });

  // Ebitengine stops on a dropped file that is not on a disk, such as a mail's
  // attachment, so it is never told of a drop.
  const carriesFiles = (event) => Boolean(event.dataTransfer) && event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (carriesFiles(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    takeFiles(event.dataTransfer.files);
  }, {capture: true});

  window.conveyorPage = {
    // The page's other scripts add to the next report, and are told when the game is about to take it.
    report,
    onPoll(listener) { pollListeners.push(listener); },

    canFullScreen,
    onLeaving(saveNow) { save = saveNow; },
    ready() {
      document.getElementById("cover").hidden = true;
      canvas().setAttribute("aria-label", "Conveyor");
      canvas().focus();
    },
    // poll is called on each tick, and returns the report, or null if there is nothing to tell.
    poll(canGoBack, worthKeeping) {
      if (worthKeeping && !askedToKeepStorage) askToKeepStorage();
      pollListeners.forEach((listener) => listener(canGoBack));
      const taken = news;
      news = null;
      return taken;
    },
    // takeStale says whether another tab may have saved something since it was last called.
    takeStale() {
      const taken = storageChanged;
      storageChanged = false;
      return taken;
    },
    // Where a new tab is refused, as it is after a gamepad's press, this one goes there.
    showLicences() {
      const address = document.getElementById("licences").href;
      if (!window.open(address)) location.assign(address);
    },
    pick() { picker.click(); },
    download(name, text) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([text], {type: "application/octet-stream"}));
      link.download = name;
      link.click();
      // Nothing tells when the browser has finished with the address.
      const oneMinute = 60 * 1000;
      setTimeout(() => URL.revokeObjectURL(link.href), oneMinute);
    },
    // Where the clipboard is refused, a prompt lets the player copy or paste by hand.
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        return "";
      } catch (refused) {
        return prompt("Copy this:", text);
      }
    },
    async paste() {
      try {
        return await navigator.clipboard.readText();
      } catch (refused) {
        return prompt("Paste here:");
      }
    },
  };
})();
