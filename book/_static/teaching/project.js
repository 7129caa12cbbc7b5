// A lesson's sheet on a projector. One key or button moves on: question, answer, next question.
addEventListener("DOMContentLoaded", () => {
  const { html, button } = Elements;
  const SMALLEST = 60; // per cent of the full size, which a back row can still read
  const CLICKER = { PageDown: 1, PageUp: -1 };
  const WHILE_TYPING = { ...CLICKER, Enter: 1 };
  const OTHERWISE = { ...CLICKER, ArrowRight: 1, ArrowLeft: -1 };

  const steps = [...document.querySelectorAll(".step")];
  const views = steps.flatMap((_, step) => [
    { step, isAnswered: false },
    { step, isAnswered: true },
  ]);
  const guesses = [];

  const back = button("Back", () => move(-1), { id: "back" });
  const onward = button("", () => move(1), { id: "on" });
  const status = html("span", { role: "status" });
  const guess = html("input", { autocomplete: "off", size: 9 });
  const label = html("label", {}, "Our guess ", guess);
  const tally = document.querySelectorAll("#tally");
  const bar = html("nav", { "aria-label": "Steps" }, back, status, ...tally, label, onward);

  /** The question that the address names, so that a reload does not give an answer away. */
  function firstView() {
    const step = Math.min(parseInt(location.hash.slice(1)), steps.length) - 1;
    return step > 0 ? views.findIndex((view) => view.step === step) : 0;
  }

  function shrinkToFit(section) {
    const room = bar.offsetTop;
    for (let size = 100; size >= SMALLEST; size -= 5) {
      section.style.fontSize = `${size}%`;
      scrollTo(0, 0);
      if (section.getBoundingClientRect().bottom <= room) break;
    }
  }

  function show() {
    const { step, isAnswered } = views[at];
    steps.forEach((section, i) => {
      section.hidden = i !== step;
      section.querySelector(".shown").hidden = i !== step || !isAnswered;
    });
    const place = `${step + 1} of ${steps.length}`;
    status.textContent = isAnswered ? place : `${place}. Guess first.`;
    guess.value = guesses[step] ?? "";
    guess.blur(); // so that the arrow keys go on working
    onward.textContent = isAnswered ? "Next" : "Show the answer";
    onward.disabled = at === views.length - 1;
    back.disabled = at === 0;
    history.replaceState(null, "", `#${step + 1}`);
    shrinkToFit(steps[step]);
  }

  function move(by) {
    if (views[at + by]) at += by;
    show();
  }

  let at = firstView();
  guess.addEventListener("input", () => {
    guesses[views[at].step] = guess.value;
  });
  addEventListener("keydown", (event) => {
    const keys = event.target === guess ? WHILE_TYPING : OTHERWISE;
    if (!keys[event.key] || event.altKey) return;
    event.preventDefault();
    move(keys[event.key]);
  });
  document.querySelector("main").append(bar);
  show();
});

// A browser fetches no font for a hidden step, which would then print with gaps for its formulas.
addEventListener("load", async () => {
  await window.MathJax?.startup?.promise;
  document.fonts.forEach((font) => font.load());
});
