// The address and the browser's history.
"use strict";
(function () {
  const {report} = conveyorPage;

  // A link is followed once: a reload should offer Continue, not start it again.
  function takeLink() {
    if (location.hash.length < 2) return;
    report().link = location.hash.slice(1);
    history.replaceState(null, "", location.pathname + location.search);
  }
  takeLink();
  addEventListener("hashchange", takeLink);
})();
