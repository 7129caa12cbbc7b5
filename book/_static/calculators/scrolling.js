// Keep the answer that the reader is after on their screen.

let linkedSection = document.getElementById(location.hash.slice(1));

function letGo() {
  linkedSection = null;
}

for (const move of ["pointerdown", "keydown", "wheel", "input"]) {
  addEventListener(move, letGo, { passive: true });
}

/** Answers that arrive above a linked calculator push it down, so hold it in view until the reader moves. */
export function holdLinkedSection() {
  linkedSection?.scrollIntoView({ behavior: "instant" });
}

// A chart takes its true height only when its picture has loaded.
document.addEventListener("load", holdLinkedSection, { capture: true });

/** A phone's keyboard slides the visible part of the page down, past anything stuck to its top. */
export function followVisibleTop() {
  function follow() {
    document.body.style.setProperty("--visible-top", `${visualViewport.offsetTop}px`);
  }
  visualViewport?.addEventListener("resize", follow);
  visualViewport?.addEventListener("scroll", follow);
}
