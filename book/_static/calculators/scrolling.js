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

/** Keep the button that was last pressed in a form where it is, as things above it change size. */
export function holdPressedButton(form) {
  let held = null;

  function hold(node) {
    held = form.contains(node) ? { node, top: node.getBoundingClientRect().top } : null;
  }

  function putBack() {
    if (!held?.node.offsetParent) return;
    scrollBy({ top: held.node.getBoundingClientRect().top - held.top, behavior: "instant" });
  }

  addEventListener("pointerdown", ({ target }) => hold(target.closest("button")));
  addEventListener("keydown", ({ key, target }) => hold(key === "Enter" ? target : null));
  for (const move of ["pointercancel", "wheel", "popstate"]) {
    addEventListener(move, () => hold(null), { passive: true });
  }
  const observer = new ResizeObserver(putBack);
  for (const node of [document.body, ...form.children]) observer.observe(node);
}
