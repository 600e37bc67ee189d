// What the game asks of the page. Its other half is ui/internal/host/browser.go.
"use strict";
(function () {
  const maxFileBytes = 64 << 20;
  const canvas = () => document.querySelector("canvas");
  const pollListeners = [];
  let news = null;

  function report() {
    news = news || {hidden: false, link: "", files: []};
    return news;
  }

  report().touchscreen = matchMedia("(pointer: coarse)").matches;

  // A hidden page gets no ticks, so the game hears of it when it is back.
  document.addEventListener("visibilitychange", () => { report().hidden = true; });

  const picker = document.createElement("input");
  picker.type = "file";
  picker.hidden = true;
  document.body.appendChild(picker);
  picker.addEventListener("change", async () => {
    for (const file of Array.from(picker.files)) {
      const data = file.size > maxFileBytes ? null : new Uint8Array(await new Response(file).arrayBuffer());
      report().files.push({name: file.name, data});
    }
    picker.value = "";
    canvas().focus();
  });

  window.conveyorPage = {
    // The page's other scripts add to the next report, and are told when the game takes it.
    report,
    onPoll(listener) { pollListeners.push(listener); },
    canFullScreen() { return Boolean(document.fullscreenEnabled || document.webkitFullscreenEnabled); },
    ready() {
      document.getElementById("cover").hidden = true;
      canvas().setAttribute("aria-label", "Conveyor");
      canvas().focus();
    },
    poll() {
      pollListeners.forEach((listener) => listener());
      const taken = news;
      news = null;
      return taken;
    },
    pick() { picker.click(); },
    download(name, text) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([text], {type: "application/octet-stream"}));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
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
