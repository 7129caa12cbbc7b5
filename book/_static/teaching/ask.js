// Answer boxes, and a student's record of them. It all stays on their device.
// The expected value is a fraction that the build wrote into the page.
addEventListener("DOMContentLoaded", () => {
  const { button, html } = Elements;

  const HOW_TO_ANSWER = "A box takes working too, such as 1/2 × 3/4. Answers stay on this device.";
  const TYPING = { size: 14, maxlength: 200, autocomplete: "off", spellcheck: false };

  const page = Store.pageOf(location.href);
  const answersKey = `answers:${page}`;
  const boxes = [...document.querySelectorAll(".ask")];
  const firstExercise = document.querySelector("div.exercise");
  const record = html("div", { class: "record" });

  function isRight(box) {
    return box.querySelector("[role=status]").dataset.state === "right";
  }

  function isBegun(box) {
    return box.querySelector("input").value !== "";
  }

  /** An exercise's label outlasts edits to the page. A quick check has only its answer to go by. */
  function storedName(box) {
    const exercise = box.closest(".exercise");
    const neighbours = boxes.filter((other) => other.closest(".exercise") === exercise);
    if (exercise?.id) return `${exercise.id} ${neighbours.indexOf(box)}`;
    const { answer } = box.dataset;
    const twins = neighbours.filter((other) => other.dataset.answer === answer);
    return `quick ${answer} ${twins.indexOf(box)}`;
  }

  function verdictOn(typed, box) {
    const { answer, digits, mistakes = "{}" } = box.dataset;
    return judge(typed, answer, Number(digits), JSON.parse(mistakes));
  }

  /** Only a long whole number needs a rule of its own, which would give a short one away. */
  function ruleOf(box) {
    const { answer, digits } = box.dataset;
    const isLongAndWhole = /^-?\d+$/.test(answer) && Math.abs(answer) >= 10 ** digits;
    if (isLongAndWhole) return "Give the exact whole number.";
    return `Give it exactly, or to ${digits} significant ${digits === "1" ? "digit" : "digits"}.`;
  }

  function fillBox(box, index) {
    const name = storedName(box);
    const id = `ask-${index}`;
    const rule = html("small", { id: `${id}-rule` }, ruleOf(box));
    const input = html("input", { id, ...TYPING, "aria-describedby": rule.id });
    const verdict = html("span", { role: "status" });

    function show({ checked }) {
      const [state, words] = checked ? verdictOn(input.value, box) : ["", ""];
      verdict.dataset.state = state;
      verdict.textContent = words;
    }

    function update({ checked }) {
      show({ checked });
      const entry = input.value ? { typed: input.value, checked } : undefined;
      Store.update(answersKey, { [name]: entry });
      summarise();
    }

    const check = button("Check", () => update({ checked: true }));
    input.addEventListener("input", () => update({ checked: false }));
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter") update({ checked: true });
    });
    box.replaceChildren(html("label", { for: id }, "Your answer"), input, check, verdict, rule);

    const earlier = Store.get(answersKey)[name];
    input.value = earlier?.typed ?? "";
    show({ checked: earlier?.checked });
  }

  function clearWork() {
    if (!confirm("Clear your answers and your code in this chapter?")) return;
    Store.remove(answersKey);
    Store.remove(`code:${page}`);
    Store.remove(`case:${page}`);
    Store.update("progress", { [page]: undefined });
    history.replaceState(null, "", location.pathname + location.hash); // the address has the inputs
    location.reload();
  }

  function exerciseLink(exercise) {
    const caption = exercise.querySelector(".caption-number").textContent; // "Exercise 1.2"
    const number = caption.trim().split(" ").at(-1);
    const href = `#${exercise.id}`;
    const own = [...exercise.querySelectorAll(".ask")]; // homework has none
    const isDone = own.length > 0 && own.every(isRight);
    return isDone ? html("a", { href, class: "done" }, `${number} ✓`) : html("a", { href }, number);
  }

  /** What is done in this chapter, above its exercises. */
  function showRecord(words) {
    const links = [...document.querySelectorAll("div.exercise")].map(exerciseLink);
    const clear = button("Clear my work", clearWork);
    record.replaceChildren(html("p", {}, words), html("p", {}, ...links, clear));
  }

  /** What is done in every chapter, in the contents. */
  function showScores() {
    const scores = Store.get("progress");
    for (const link of document.querySelectorAll(".bd-docs-nav a.reference")) {
      link.querySelector(".score")?.remove();
      const score = scores[Store.pageOf(link.href)];
      if (score) link.append(html("span", { class: "score" }, ` ✓ ${score}`));
    }
  }

  function summarise() {
    const right = boxes.filter(isRight).length;
    const begun = boxes.some(isBegun);
    const score = begun ? `${right}/${boxes.length}` : undefined;
    if (boxes.length) Store.update("progress", { [page]: score });
    const count = `You have ${right} of this chapter's ${boxes.length} answers right`;
    showRecord(begun ? `${count}, with the quick checks.` : HOW_TO_ANSWER);
    showScores();
  }

  /** Every cell on the way has buttons, so give the keyboard a way past them. */
  function addWayOn(quickCheck) {
    const href = `#${firstExercise.id}`;
    quickCheck.after(html("a", { href, class: "way-on" }, "Skip to the exercises"));
  }

  boxes.forEach(fillBox);
  if (firstExercise) {
    document.querySelectorAll(".admonition:not(.exercise):has(.ask)").forEach(addWayOn);
    firstExercise.before(record);
  }
  summarise();
});
