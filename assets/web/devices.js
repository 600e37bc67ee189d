// Corrects what Ebitengine hears from the keyboard, the mouse, fingers and gamepads.
// Its listeners are on the canvas, so those here that capture run before them, and the rest after.
"use strict";
(function () {
  const {report, onPoll, canFullScreen} = conveyorPage;
  const canvas = () => document.querySelector("canvas");

  // onCanvas leaves alone the events that are meant for anything else, such as a text field.
  function onCanvas(type, listener, options) {
    addEventListener(type, (event) => {
      if (event.target === canvas()) listener(event);
    }, options);
  }

  // The keyboard.

  // Ebitengine takes every key, but reloading and the developer tools are the browser's.
  onCanvas("keydown", (event) => {
    const reloadOrAddress = (event.ctrlKey || event.metaKey) && (event.key === "r" || event.key === "l");
    const fullScreen = event.key === "F11" && !canFullScreen();
    if (reloadOrAddress || fullScreen || event.key === "F5" || event.key === "F12") event.stopPropagation();
  }, {capture: true});

  // Not every browser says what the layout prints on a key, but each one says what a press of it means.
  // Windows reports AltGr as Control and Alt.
  onCanvas("keydown", (event) => {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (command && !event.repeat && event.key.length === 1) report().commandKey = event.key;
  });

  // A Mac says nothing of a key that comes up while Command is down. So a key that is pressed
  // with Command is a tap, and those that were down before are let go when Command is.
  const keysDown = new Set();
  const isModifier = (code) => /^(Shift|Control|Alt|Meta)/.test(code);
  const releaseKey = (code) => canvas().dispatchEvent(new KeyboardEvent("keyup", {code, bubbles: true}));

  onCanvas("keydown", (event) => {
    if (isModifier(event.code)) return;
    keysDown.add(event.code);
    if (event.metaKey) releaseKey(event.code);
  });
  onCanvas("keyup", (event) => {
    keysDown.delete(event.code);
    if (event.code.startsWith("Meta")) keysDown.forEach(releaseKey);
  });

  // The mouse.

  // With the pointer captured, the canvas hears of a release wherever it happens.
  onCanvas("pointerdown", (event) => {
    if (event.isTrusted && event.pointerType === "mouse") canvas().setPointerCapture(event.pointerId);
  });

  // A release can still go unheard, as under a system menu. The next move shows
  // it, and the button is let go where it was last known to be down.
  const leftButton = 1;
  let heldAt = null;

  for (const type of ["mousedown", "mousemove", "mouseup"]) {
    onCanvas(type, (event) => {
      const held = (event.buttons & leftButton) !== 0;
      if (heldAt && !held && type === "mousemove") {
        event.stopPropagation();
        canvas().dispatchEvent(new MouseEvent("mouseup", heldAt));
      }
      heldAt = held ? {clientX: event.clientX, clientY: event.clientY} : null;
    }, {capture: true});
  }

  // Fingers.

  // Ebitengine looks at the fingers once a frame and ignores touchcancel. So a tap between two
  // frames is shown to it for one, and a cancelled touch is lifted. Each touch gets a number of
  // its own, since a browser may give a new finger the number of one that has only just lifted.
  let fingersDown = new Map();
  // lastNumber is that of the newest finger, and lastNumberSeen that of the newest that the game has had a tick with.
  let lastNumber = 0;
  let lastNumberSeen = 0;
  let unseenTaps = [];

  function showFingers() {
    const fingers = Array.from(fingersDown.values()).concat(unseenTaps);
    const event = new Event("touchmove");
    event.targetTouches = {length: fingers.length, item: (i) => fingers[i]};
    canvas().dispatchEvent(event);
  }

  function followFingers(event) {
    const before = fingersDown;
    for (const touch of Array.from(event.changedTouches)) {
      const finger = before.get(touch.identifier);
      const unseen = finger && finger.identifier > lastNumberSeen;
      if (event.type === "touchstart") before.delete(touch.identifier);
      if (event.type === "touchend" && unseen) unseenTaps.push(finger);
    }
    fingersDown = new Map();
    for (const touch of Array.from(event.targetTouches)) {
      const known = before.get(touch.identifier);
      if (!known) lastNumber++;
      const identifier = known ? known.identifier : lastNumber;
      fingersDown.set(touch.identifier, {identifier, clientX: touch.clientX, clientY: touch.clientY});
    }
    if (event.type === "touchcancel") report().hidden = true;
    showFingers();
  }

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) onCanvas(type, followFingers);

  onPoll(() => {
    lastNumberSeen = lastNumber;
    if (unseenTaps.length > 0) {
      unseenTaps = [];
      setTimeout(showFingers);
    }
  });

  // Gamepads.

  // Asking for them throws in a frame that denies them, and the function is missing on plain HTTP.
  const getGamepads = navigator.getGamepads;
  navigator.getGamepads = () => {
    try {
      return getGamepads.call(navigator);
    } catch (denied) {
      return [];
    }
  };
})();
