// A lesson's sheet on a projector. One key or button moves on: question, answer, next question.
const steps = [...document.querySelectorAll(".step")];
document.querySelector("main").insertAdjacentHTML(
  "beforeend",
  `<nav aria-label="Steps"><button id="back">Back</button><span role="status"></span>
   <label>Our guess <input autocomplete="off" size="9"></label><button id="on"></button></nav>`,
);
const [back, place, guess, on] = ["#back", "nav span", "nav input", "#on"].map((part) => document.querySelector(part));
const guesses = [];
// Even places are questions and odd ones answers. A reload goes back to the question.
let at = 2 * Math.min(Math.max(parseInt(location.hash.slice(1)) - 1 || 0, 0), steps.length - 1);

function move(by) {
  at = Math.min(Math.max(at + by, 0), 2 * steps.length - 1);
  const [step, answered] = [at >> 1, at % 2 === 1];
  steps.forEach((section, i) => {
    section.hidden = i !== step;
    section.querySelector(".shown").hidden = i !== step || !answered;
  });
  place.textContent = `${step + 1} of ${steps.length}${answered ? "" : ". Guess first."}`;
  guess.value = guesses[step] ?? "";
  on.textContent = answered ? "Next" : "Show the answer";
  [back.disabled, on.disabled] = [at === 0, at === 2 * steps.length - 1];
  history.replaceState(null, "", `#${step + 1}`);
  guess.blur(); // so that the arrow keys go on working
  // Shrink a long step until it fits above the buttons, as far as a back row could still read it.
  const room = document.querySelector("nav").offsetTop;
  for (let size = 100; size >= 60; size -= 5) {
    steps[step].style.fontSize = `${size}%`;
    scrollTo(0, 0);
    if (steps[step].getBoundingClientRect().bottom <= room) break;
  }
}

back.onclick = () => move(-1);
on.onclick = () => move(1);
guess.oninput = () => (guesses[at >> 1] = guess.value);
addEventListener("keydown", (event) => {
  const keys = event.target === guess ? { Enter: 1 } : { ArrowRight: 1, ArrowLeft: -1 };
  const by = { ...keys, PageDown: 1, PageUp: -1 }[event.key]; // a presenter's clicker sends the last two
  if (by && !event.altKey) (event.preventDefault(), move(by));
});
move(0);
