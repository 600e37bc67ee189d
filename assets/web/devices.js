// Corrects what Ebitengine hears from the devices.
"use strict";
(function () {
  const {report, onPoll} = conveyorPage;
  const canvas = () => document.querySelector("canvas");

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

  onPoll(fingersSeen);
})();
