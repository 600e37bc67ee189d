// What the game asks of the page. Its other half is ui/internal/host/browser.go.
"use strict";
(function () {
  const maxFileBytes = 64 << 20;
  const canvas = () => document.querySelector("canvas");
  let news = null;

  function report() {
    news = news || {hidden: false, link: "", files: []};
    return news;
  }

  report().touchscreen = matchMedia("(pointer: coarse)").matches;

  // A link is followed once: a reload should offer Continue, not start it again.
  function takeLink() {
    if (location.hash.length < 2) return;
    report().link = location.hash.slice(1);
    history.replaceState(null, "", location.pathname + location.search);
  }
  takeLink();
  addEventListener("hashchange", takeLink);

  // A hidden page gets no ticks, so the game hears of it when it is back.
  document.addEventListener("visibilitychange", () => { report().hidden = true; });

  // Ebitengine takes every key, but reloading and the developer tools are the browser's.
  addEventListener("keydown", (event) => {
    const command = (event.ctrlKey || event.metaKey) && /^[rl]$/.test(event.key);
    if (command || event.key === "F5" || event.key === "F12") event.stopPropagation();
  }, true);

  // Ebitengine looks at the fingers once a frame and ignores touchcancel. So a
  // tap between two frames is shown to it for one, and a cancelled touch is lifted.
  let down = [], unseen = [], lingering = [];

  function showFingers() {
    const fingers = down.concat(lingering), event = new Event("touchmove");
    event.targetTouches = {length: fingers.length, item: (i) => fingers[i]};
    canvas().dispatchEvent(event);
  }

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, (event) => {
      if (event.target !== canvas()) return;
      const changed = Array.from(event.changedTouches);
      down = Array.from(event.targetTouches);
      if (type === "touchstart") unseen.push(...changed.map((touch) => touch.identifier));
      if (type === "touchend") lingering.push(...changed.filter((touch) => unseen.includes(touch.identifier)));
      if (type === "touchcancel") report().hidden = true;
      showFingers();
    });
  }

  function fingersSeen() {
    unseen = [];
    if (lingering.length > 0) {
      lingering = [];
      setTimeout(showFingers);
    }
  }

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
    ready() {
      document.getElementById("cover").hidden = true;
      canvas().setAttribute("aria-label", "Conveyor");
      canvas().focus();
    },
    poll() {
      fingersSeen();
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
