// Answer boxes, and a student's record of them. It all stays on their device.
// The expected value is a fraction that the build wrote into the page.
addEventListener("DOMContentLoaded", () => {
  const page = Store.pageOf(location.href);
  const saved = `answers:${page}`;
  const make = (tag, properties, ...children) => {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  };
  const progress = make("div", { className: "record" });
  const boxes = [...document.querySelectorAll(".ask")];
  const isRight = (box) => box.lastChild.dataset.state === "right";

  function build(box, index) {
    const { answer, digits, mistakes = "{}" } = box.dataset;
    // An exercise's label outlasts edits to the page. A quick check has only its answer to go by.
    const kin = boxes.filter((other) => other.closest(".exercise") === box.closest(".exercise"));
    const twins = kin.filter((other) => other.dataset.answer === answer);
    const label = box.closest(".exercise")?.id;
    const key = label ? `${label} ${kin.indexOf(box)}` : `quick ${answer} ${twins.indexOf(box)}`;
    box.innerHTML = `<label for="ask-${index}">Your answer</label>
      <input id="ask-${index}" size="10" maxlength="200" autocomplete="off" spellcheck="false">
      <button type="button">Check</button><span role="status"></span>`;
    const [, input, button, verdict] = box.children;
    const show = (checked) => {
      const said = checked
        ? judge(input.value, answer, Number(digits), JSON.parse(mistakes))
        : ["", ""];
      [verdict.dataset.state, verdict.textContent] = said;
    };
    const change = (checked) => {
      show(checked);
      Store.update(saved, { [key]: input.value ? { typed: input.value, checked } : undefined });
      summarise();
    };
    button.addEventListener("click", () => change(true));
    input.addEventListener("keydown", (event) => event.key === "Enter" && change(true));
    input.addEventListener("input", () => change(false));
    const before = Store.get(saved)[key];
    input.value = before?.typed ?? "";
    show(before?.checked);
  }

  function clear() {
    if (!confirm("Clear your answers and your code in this chapter?")) return;
    for (const key of [saved, `code:${page}`]) Store.remove(key);
    Store.update("progress", { [page]: undefined });
    location.reload();
  }

  /** What is done in this chapter, above its exercises, and in every chapter, in the contents. */
  function summarise() {
    const right = boxes.filter(isRight).length;
    const begun = boxes.some((box) => box.querySelector("input").value);
    if (boxes.length)
      Store.update("progress", { [page]: begun ? `${right}/${boxes.length}` : undefined });
    const links = [...document.querySelectorAll("div.exercise")].map((exercise) => {
      const done = [...exercise.querySelectorAll(".ask")].every(isRight);
      const number = exercise.querySelector(".caption-number").textContent.trim().split(" ").at(-1);
      return make(
        "a",
        { href: `#${exercise.id}`, className: done ? "done" : "" },
        number + (done ? " ✓" : ""),
      );
    });
    const count = `You have ${right} of this chapter's ${boxes.length} answers right, with the quick checks.`;
    const how =
      "Give a fraction, or a decimal or percentage to three significant digits. Answers stay on this device.";
    const wipe = make("button", { type: "button", onclick: clear }, "Clear my work");
    progress.replaceChildren(make("p", {}, begun ? count : how), make("p", {}, ...links, wipe));

    const chapters = Store.get("progress");
    for (const link of document.querySelectorAll(".bd-docs-nav a.reference")) {
      link.querySelector(".score")?.remove();
      const score = chapters[Store.pageOf(link.href)];
      if (score) link.append(make("span", { className: "score" }, ` ✓ ${score}`));
    }
  }

  boxes.forEach(build);
  document.querySelector("div.exercise")?.before(progress);
  summarise();
});
