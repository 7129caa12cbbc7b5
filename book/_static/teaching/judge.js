// Mark a student's answer. `deckodds.book.judge` follows the same steps, and one set of cases tests both.
const judge = (() => {
  // Exact arithmetic. A fraction has a `top` and a `bottom` in BigInts, with the bottom above 0.

  function abs(n) {
    return n < 0n ? -n : n;
  }

  function fraction(top, bottom = 1n) {
    return bottom < 0n ? { top: -top, bottom: -bottom } : { top, bottom };
  }

  /** From "5/14" or "11". */
  function parseFraction(text) {
    const [top, bottom = "1"] = text.split("/");
    return fraction(BigInt(top), BigInt(bottom));
  }

  function powerOfTen(exponent) {
    const size = 10n ** BigInt(Math.abs(exponent));
    return exponent < 0 ? fraction(1n, size) : fraction(size);
  }

  function times(a, b) {
    return fraction(a.top * b.top, a.bottom * b.bottom);
  }

  function over(a, b) {
    return fraction(a.top * b.bottom, a.bottom * b.top);
  }

  function distance(a, b) {
    return fraction(abs(a.top * b.bottom - b.top * a.bottom), a.bottom * b.bottom);
  }

  function equal(a, b) {
    return a.top * b.bottom === b.top * a.bottom;
  }

  function atMost(a, b) {
    return a.top * b.bottom <= b.top * a.bottom;
  }

  /** Its size, cut off to a whole number. */
  function cutOff({ top, bottom }) {
    return abs(top) / bottom;
  }

  /** Its size, rounded to a whole number. */
  function rounded({ top, bottom }) {
    return (2n * abs(top) + bottom) / (2n * bottom);
  }

  const ZERO = fraction(0n);
  const HALF = fraction(1n, 2n);
  const ONE = fraction(1n);

  // Reading. A reading is one thing that the text could mean: its `value`, its significant
  // `digits` and, for a decimal, the size of its `lastPlace`.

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
  // 1,098,240
  const GROUPED = /^-?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/;
  // -3.57e-1, perhaps with a full stop after it
  const DECIMAL =
    /^(?<sign>-?)(?=\.?\d)(?<whole>\d*)\.?(?<places>\d*)(?:e(?<power>[+-]?\d\d?))?\.?$/;
  // 1 13/14
  const MIXED = /^(?<sign>-?)(?<whole>\d+) (?<top>\d+)\/(?<bottom>[1-9]\d*)$/;
  // 6/7 (85.7%), perhaps with a unit after it
  const GIVEN_TWICE = /^(?<first>[^()]*[\d%]) ?\((?<second>[^()]+)\)[a-z .]*$/;

  function tidied(text) {
    return TIDY.reduce((tidy, [pattern, plain]) => tidy.replace(pattern, plain), text);
  }

  function asPercentage({ value, digits, lastPlace }) {
    const hundredth = powerOfTen(-2);
    return {
      value: times(value, hundredth),
      digits,
      lastPlace: lastPlace && times(lastPlace, hundredth),
    };
  }

  function decimalReading({ sign, whole, places, power = "0" }) {
    const units = whole + places;
    const lastPlace = powerOfTen(Number(power) - places.length);
    return {
      value: times(fraction(BigInt(sign + units)), lastPlace),
      digits: units.replace(/^0+/, "").length,
      lastPlace,
    };
  }

  /** A comma may be a decimal point or may group thousands, so "1,929" is read both ways. */
  function decimalReadings(text) {
    const spellings = [text.replaceAll(",", ".")];
    if (GROUPED.test(text)) spellings.push(text.replace(/[, ]/g, ""));
    const matches = spellings.map((spelling) => DECIMAL.exec(spelling)).filter(Boolean);
    return matches.map((match) => decimalReading(match.groups));
  }

  function mixedReading({ sign, whole, top, bottom }) {
    const size = BigInt(whole) * BigInt(bottom) + BigInt(top);
    return { value: fraction(sign ? -size : size, BigInt(bottom)), digits: bottom.length };
  }

  /** A fraction such as "1/2.8" has as many digits as its bottom. */
  function fractionReadings(text) {
    const slash = text.indexOf("/");
    const tops = decimalReadings(text.slice(0, slash));
    const bottoms = decimalReadings(text.slice(slash + 1));
    const found = [];
    for (const bottom of bottoms.filter(({ value }) => !equal(value, ZERO))) {
      for (const top of tops) {
        found.push({ value: over(top.value, bottom.value), digits: bottom.digits });
      }
    }
    const mixed = MIXED.exec(text);
    if (mixed) found.push(mixedReading(mixed.groups));
    return found;
  }

  function numberReadings(text) {
    return text.includes("/") ? fractionReadings(text) : decimalReadings(text);
  }

  function readingsOf(text) {
    if (!text.endsWith("%")) return numberReadings(text);
    return numberReadings(text.slice(0, -1).trim()).map(asPercentage);
  }

  // Marking.

  const LONGEST = 200; // characters
  const MISTAKE_DIGITS = 2; // to which a well-known wrong answer is recognised
  const PRECEDENCE = ["wrong", "right", "close", "unread"]; // when an answer is given twice

  function isWhole(answer) {
    return answer.bottom === 1n;
  }

  /** The power of ten that gives the answer so many digits before its point. */
  function scaleFor(answer, digits) {
    let places = digits + String(answer.bottom).length;
    while (cutOff(times(answer, powerOfTen(places))) >= 10n ** BigInt(digits)) places -= 1;
    return powerOfTen(places);
  }

  /** To so many digits, rounded or cut off. A whole number must be exact. */
  function agrees(reading, answer, digits) {
    const hasSameSign = reading.value.top * answer.top > 0n;
    if (isWhole(answer) || reading.digits < digits || !hasSameSign) {
      return equal(reading.value, answer);
    }
    const scale = scaleFor(answer, digits);
    const ours = times(answer, scale);
    const theirs = times(reading.value, scale);
    return cutOff(ours) === cutOff(theirs) || rounded(ours) === rounded(theirs);
  }

  /** Such as a bare 1 or 2, or 100%. */
  function isOnlyAGuess({ value, digits, lastPlace }) {
    return equal(value, ZERO) || equal(value, ONE) || (digits === 1 && atMost(ONE, lastPlace));
  }

  /** Whether it is the answer, but to fewer digits than were asked for. */
  function isRough(reading, answer, digits) {
    if (reading.digits >= digits || !reading.lastPlace) return false;
    if (isWhole(answer) || isOnlyAGuess(reading)) return false;
    if (atMost(distance(reading.value, answer), times(reading.lastPlace, HALF))) return true;
    return reading.digits > 1 && agrees(reading, answer, reading.digits);
  }

  function wouldAgreeAsPercentage(reading, answer, digits) {
    if (!reading.lastPlace || reading.digits <= 1) return false;
    return agrees(asPercentage(reading), answer, Math.min(digits, reading.digits));
  }

  function verdictOn(text, answer, digits, mistakes) {
    const readings = readingsOf(text);
    const anyReading = (test, ...given) => readings.some((reading) => test(reading, ...given));
    if (!readings.length) {
      return ["unread", "Give a fraction, decimal or percentage: 3/8, 0.375 or 37.5%."];
    }
    if (anyReading(agrees, answer, digits)) return ["right", "Right."];
    for (const [mistake, hint] of Object.entries(mistakes)) {
      if (anyReading(agrees, parseFraction(mistake), MISTAKE_DIGITS)) return ["wrong", hint];
    }
    if (anyReading(isRough, answer, digits)) {
      return ["close", `Close. Give at least ${digits} significant digits, or a fraction.`];
    }
    if (!text.includes("%") && anyReading(wouldAgreeAsPercentage, answer, digits)) {
      return ["close", "If that is a percentage, add the % sign."];
    }
    return ["wrong", "Not yet. Try again."];
  }

  function byPrecedence([state], [otherState]) {
    return PRECEDENCE.indexOf(state) - PRECEDENCE.indexOf(otherState);
  }

  /** Whether the text is "right", "close", "wrong" or "unread", and what to tell the student. */
  return function judge(typed, expected, digits, mistakes) {
    const text = typed.slice(0, LONGEST).toLowerCase().trim().replace(/\s+/g, " ");
    const twice = GIVEN_TWICE.exec(text);
    if (!twice) return verdictOn(tidied(text), parseFraction(expected), digits, mistakes);
    const { first, second } = twice.groups;
    const verdicts = [first, second].map((part) => judge(part, expected, digits, mistakes));
    return verdicts.sort(byPrecedence)[0];
  };
})();
