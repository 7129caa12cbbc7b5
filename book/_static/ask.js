// Answer boxes: a student types a number and learns whether it is right.
// The expected value is a fraction that the build wrote into the page.
(() => {
  const abs = (n) => (n < 0n ? -n : n);

  const unwrap = (_, top, bottom) => (top ? `${top}/${bottom}` : ""); // as Python prints one

  /** Typed text as a fraction top/bottom. A decimal also has its count of significant digits. */
  function read(typed) {
    const text = typed.trim().replaceAll("−", "-").replace(/^\+|^Fraction\((.+),(.+)\)$/, unwrap);
    // A comma groups thousands in 1,098,240, and is a decimal point in 0,714 and 71,4%.
    const plain = (part) =>
      /^-?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/.test(part)
        ? part.replace(/[, ]/g, "")
        : part.replace(",", ".");
    const parts = text.split("/").map((part) => plain(part.trim()));
    if (parts.length === 2) {
      if (!/^-?\d+$/.test(parts[0]) || !/^0*[1-9]\d*$/.test(parts[1])) return null;
      return { top: BigInt(parts[0]), bottom: BigInt(parts[1]) };
    }
    const percent = text.endsWith("%");
    const number = percent ? text.slice(0, -1).trim().replace(",", ".") : plain(text);
    const match = /^(-?)(?=\.?\d)(\d*)\.?(\d*)$/.exec(number);
    if (!match) return null;
    const [, sign, whole, decimals] = match;
    const top = BigInt(sign + whole + decimals);
    const bottom = 10n ** BigInt(decimals.length + (percent ? 2 : 0));
    return { top, bottom, percent, digits: top ? String(abs(top)).length : 0 };
  }

  /** Whether the typed decimal is the answer rounded to as many places. */
  const rounds = (given, answer) =>
    2n * abs(given.top * answer.bottom - answer.top * given.bottom) <= answer.bottom;

  function judge(typed, answer, digits) {
    const given = read(typed);
    if (!given) return ["unread", "Type a fraction, decimal or percentage: 3/8, 0.375 or 37.5%."];
    if (given.top * answer.bottom === answer.top * given.bottom) return ["right", "Right."];
    if (given.digits && rounds(given, answer)) {
      return given.digits >= digits
        ? ["right", "Right."]
        : ["close", `Close. Give at least ${digits} significant digits, or a fraction.`];
    }
    const asPercent = { top: given.top, bottom: given.bottom * 100n };
    if (given.digits > 1 && !given.percent && rounds(asPercent, answer)) {
      return ["close", "If that is a percentage, add the % sign."];
    }
    return ["wrong", "Not yet. Try again."];
  }

  function build(box, index) {
    const [top, bottom = "1"] = box.dataset.answer.split("/");
    const answer = { top: BigInt(top), bottom: BigInt(bottom) };
    box.innerHTML = `<label for="ask-${index}">Your answer</label>
      <input id="ask-${index}" size="10" maxlength="200" autocomplete="off" spellcheck="false">
      <button type="button">Check</button><span role="status"></span>`;
    const [, input, button, verdict] = box.children;
    const show = ([state, words]) => {
      verdict.dataset.state = state;
      verdict.textContent = words;
    };
    const check = () => show(judge(input.value, answer, Number(box.dataset.digits)));
    button.addEventListener("click", check);
    input.addEventListener("keydown", (event) => event.key === "Enter" && check());
    input.addEventListener("input", () => show(["", ""]));
  }

  addEventListener("DOMContentLoaded", () => document.querySelectorAll(".ask").forEach(build));
})();
