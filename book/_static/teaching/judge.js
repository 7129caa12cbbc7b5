// Mark a student's answer. `deckodds.book.judge` follows the same steps, and one set of cases tests both.
// A number here is [top, bottom], in BigInts, with the bottom above 0.
const judge = (() => {
  const TIDY = [
    [/−/g, "-"],
    [/^.*= ?/, ""], // the end of some working
    [/^fraction\((.+),(.+)\)$/, "$1/$2"],
    [/^(?:[+≈~]|about) ?/, ""],
    [/ ?per ?cent/g, "%"],
    [/ (?:in|out of) (?=\d)/g, "/"],
    [/ ?\/ ?/g, "/"],
    [/([\d%]) (?!in |out |hundred|thousand|million|third|quarter)[a-z][a-z .]*$/, "$1"], // a unit
  ];
  const abs = (n) => (n < 0n ? -n : n);
  const times = ([a, b], [c, d]) => [a * c, b * d];
  const equal = ([a, b], [c, d]) => a * d === b * c;
  const power = (n) => (n < 0 ? [1n, 10n ** BigInt(-n)] : [10n ** BigInt(n), 1n]);
  const exact = (text) => [...text.split("/"), 1].slice(0, 2).map(BigInt);
  const share = ({ value, digits, last }) => ({
    value: times(value, power(-2)),
    digits,
    last: last && times(last, power(-2)),
  });

  /** A comma may be a decimal point or may group thousands, so "1,929" is read both ways. */
  function decimals(text) {
    const spellings = [text.replaceAll(",", ".")];
    if (/^-?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/.test(text))
      spellings.push(text.replace(/[, ]/g, ""));
    return spellings.flatMap((spelling) => {
      const parts = /^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d\d?))?\.?$/.exec(spelling);
      if (!parts) return [];
      const [units, last] = [parts[2] + parts[3], power(Number(parts[4] ?? 0) - parts[3].length)];
      return {
        value: times([BigInt(parts[1] + units), 1n], last),
        digits: units.replace(/^0+/, "").length,
        last,
      };
    });
  }

  function readings(text) {
    if (text.endsWith("%"))
      return /%./.test(text) ? [] : readings(text.slice(0, -1).trim()).map(share);
    const [top, bottom] = text.split(/\/(.*)/);
    if (bottom === undefined) return decimals(text);
    const over = ({ value: [c, d], digits }) =>
      c
        ? decimals(top).map(({ value }) => ({
            value: times(value, [c < 0n ? -d : d, abs(c)]),
            digits,
          }))
        : [];
    const found = decimals(bottom).flatMap(over);
    const mixed = /^[1-9]\d*$/.test(bottom) && /^(-?)(\d+) (\d+)$/.exec(top);
    if (mixed) {
      const size = BigInt(mixed[2]) * BigInt(bottom) + BigInt(mixed[3]);
      found.push({ value: [mixed[1] ? -size : size, BigInt(bottom)], digits: bottom.length });
    }
    return found;
  }

  /** To so many digits, rounded or cut off. A whole number must be exact. */
  function agrees(reading, answer, digits) {
    if (answer[1] === 1n || reading.digits < digits || reading.value[0] * answer[0] <= 0n) {
      return equal(reading.value, answer);
    }
    const units = (number, places, half = 0n) => {
      const [top, bottom] = times(number, power(places));
      return (2n * abs(top) + half * bottom) / (2n * bottom);
    };
    let places = digits + String(answer[1]).length;
    while (units(answer, places) >= 10n ** BigInt(digits)) places--;
    return [0n, 1n].some(
      (half) => units(answer, places, half) === units(reading.value, places, half),
    );
  }

  /** Whether it is the answer to fewer digits. A bare 1 or 2, or 100%, is only a guess. */
  function isRough(reading, answer) {
    const {
      value: [top, bottom],
      digits,
      last,
    } = reading;
    if (!last || answer[1] === 1n || !top || top === bottom || (digits === 1 && last[0] >= last[1]))
      return false;
    const near =
      2n * abs(top * answer[1] - answer[0] * bottom) * last[1] <= last[0] * bottom * answer[1];
    return near || (digits > 1 && agrees(reading, answer, digits));
  }

  /** Whether the text is "right", "close", "wrong" or "unread", and what to tell the student. */
  return function judge(typed, expected, digits, mistakes) {
    const answer = exact(expected);
    let text = typed.slice(0, 200).toLowerCase().trim().replace(/\s+/g, " ");
    const twice = /^([^()]*[\d%]) ?\(([^()]+)\)([a-z .]*)$/.exec(text); // "6/7 (85.7%)"
    if (twice) {
      const rank = ([state]) => ["wrong", "right", "close", "unread"].indexOf(state);
      const verdicts = twice.slice(1, 3).map((part) => judge(part, expected, digits, mistakes));
      return verdicts.sort((a, b) => rank(a) - rank(b))[0];
    }
    for (const [pattern, plain] of TIDY) text = text.replace(pattern, plain);
    const all = readings(text);
    if (!all.length)
      return ["unread", "Give a fraction, decimal or percentage: 3/8, 0.375 or 37.5%."];
    if (all.some((r) => agrees(r, answer, digits))) return ["right", "Right."];
    for (const [wrong, hint] of Object.entries(mistakes)) {
      if (all.some((r) => agrees(r, exact(wrong), 2))) return ["wrong", hint];
    }
    if (all.some((r) => r.digits < digits && isRough(r, answer))) {
      return ["close", `Close. Give at least ${digits} significant digits, or a fraction.`];
    }
    const shares = all.filter((r) => r.last && !text.includes("%")).map(share);
    if (shares.some((r) => r.digits > 1 && agrees(r, answer, Math.min(digits, r.digits)))) {
      return ["close", "If that is a percentage, add the % sign."];
    }
    return ["wrong", "Not yet. Try again."];
  };
})();
