// Joins the game to the address and to the browser's Back button.
//
// The main menu is one entry in the history, at depth 0, and all other screens share the next,
// at depth 1. Back from there tells the game to go back a screen, and if that screen is not the
// main menu either, the page goes forward again. It must not add a fresh entry instead: browsers
// skip over entries that were added with no key or tap since the last Back.
"use strict";
(function () {
  const {report, onPoll} = conveyorPage;

  // depth is null until the game has started.
  let depth = null;
  // headingFor is the depth that this script has asked for and not yet reached.
  let headingFor = null;
  // canGoBack means that the game is on any screen but the main menu.
  let canGoBack = false;
  // wentBack means that the player has gone back, so the entry to return to is still there.
  let wentBack = false;
  // mustReturnToMenu means that the game has reached the main menu, and the history has not yet followed.
  let mustReturnToMenu = false;
  // offeredLink is the link that the game was given on the last tick.
  let offeredLink = "";

  // In a frame, Back belongs to the page around it.
  const framed = window.top !== window;

  const depthOfEntry = () => history.state ? history.state.depth : null;

  function markEntry(newDepth) {
    depth = newDepth;
    history.replaceState({depth}, "");
  }

  function goTo(wanted) {
    headingFor = wanted;
    history.go(wanted - depth);
  }

  addEventListener("popstate", () => {
    if (depth === null || framed) return;
    // An entry with no mark is a link that has just been opened in this tab.
    if (depthOfEntry() === null) markEntry(depth + 1);
    else arriveAt(depthOfEntry());
  });

  function arriveAt(newDepth) {
    const byPlayer = newDepth !== headingFor;
    const backwards = newDepth < depth;
    depth = newDepth;
    headingFor = null;
    if (!byPlayer || !backwards) return;
    if (canGoBack) {
      wentBack = true;
      report().back = true;
    } else {
      // A reload or Forward had left the main menu on a deeper entry, and Back from it must still leave.
      history.back();
    }
  }

  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    depth = depthOfEntry();
    headingFor = null;
  });

  // A link stays in the address until the game has had a tick with it, so that it outlives a failed
  // load. Then it goes, since a reload should offer Continue and not start the link again.
  function passOnLink() {
    const link = location.hash.slice(1);
    if (link === "") return;
    if (link === offeredLink) {
      offeredLink = "";
      history.replaceState(history.state, "", location.pathname + location.search);
    } else {
      offeredLink = link;
      report().link = link;
    }
  }

  function followGame() {
    if (headingFor !== null) return;
    if (canGoBack && depth === 0 && !wentBack) {
      history.pushState({depth: 1}, "");
      depth = 1;
    } else if (canGoBack && depth !== 1) {
      goTo(1);
    } else if (!canGoBack && depth !== 0 && mustReturnToMenu) {
      goTo(0);
    }
    wentBack = false;
    mustReturnToMenu = false;
  }

  onPoll((gameCanGoBack) => {
    if (canGoBack && !gameCanGoBack) mustReturnToMenu = true;
    canGoBack = gameCanGoBack;
    try {
      if (depth === null) markEntry(depthOfEntry() || 0);
      passOnLink();
      const gameIsAboutToMove = offeredLink !== "" || (wentBack && report().back);
      if (!framed && !gameIsAboutToMove) followGame();
    } catch (refused) {
      // Safari limits how often a page may change its history. The next tick tries again.
    }
  });
})();
