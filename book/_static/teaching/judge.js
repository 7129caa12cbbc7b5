// Mark a student's answer. `deckodds.book.judge` follows the same steps, and one set of cases tests both.
const judge = (() => {
  const { fraction, minus, times, over, size, equal, atMost, powerOfTen } = Exact;
  const { inPlainSigns, readings, asPercentage } = Reading;

  const ZERO = fraction(0n);
  const HALF = fraction(1n, 2n);
  const ONE = fraction(1n);

  const RIGHT = ["right", "Right."];
  const UNREAD = ["unread", "Give a fraction, decimal or percentage: 3/8, 0.375 or 37.5%."];
  const LONGEST = 200; // characters
  const MISTAKE_DIGITS = 2; // the fewest by which a well-known wrong answer is recognised
  const PRECEDENCE = ["wrong", "right", "close", "unread"]; // when an answer is given twice
  // "6/7 (85.7%) of hands", and "6/7, or 85.7%"
  const GIVEN_TWICE = /^(?:(.*(?:[\d%a-z]|\) )) ?\(([^()]+)\)[a-z .]*|(.+?)(?:,? or|[,;]) (.+))$/;
  const ONE_IN = /^(?:[a-z ]+ )?1 in (.+)$/;

  /** From "4/7" or "11". */
  function parseFraction(text) {
    return fraction(...text.split("/").map(BigInt));
  }

  function isWhole(answer) {
    return answer.bottom === 1n;
  }

  function cutOff({ top, bottom }) {
    return top / bottom;
  }

  function rounded({ top, bottom }) {
    return (2n * top + bottom) / (2n * bottom);
  }

  /**
   * To so many digits, rounded or cut off. A whole number must be exact.
   * Only the value counts, since a notebook cannot tell 0.510 from 0.51 or from 51/100.
   */
  function agrees(value, answer, digits) {
    if (isWhole(answer) || value.top * answer.top <= 0n) return equal(value, answer);
    let places = 0;
    const scaled = (number) => times(size(number), powerOfTen(places));
    while (!atMost(powerOfTen(digits - 1), scaled(answer))) places += 1;
    while (atMost(powerOfTen(digits), scaled(answer))) places -= 1;
    const [ours, theirs] = [scaled(answer), scaled(value)];
    return cutOff(ours) === cutOff(theirs) || rounded(ours) === rounded(theirs);
  }

  /** Whether it is a decimal to which the answer rounds. So 57.1% rounds to 60%, as to 57%. */
  function isRounded({ value, lastPlace, zeros }, answer) {
    if (!lastPlace) return false;
    let place = times(lastPlace, powerOfTen(zeros));
    // 96% rounds to 100%, but 60% does not.
    if (zeros && !atMost(place, size(answer))) place = times(place, powerOfTen(-1));
    return atMost(size(minus(value, answer)), times(place, HALF));
  }

  /** Whether it is the answer to the digits that it has, rounded or cut off. */
  function isRough(reading, answer) {
    const isCutOff = reading.digits > 1 && agrees(reading.value, answer, reading.digits);
    return isCutOff || isRounded(reading, answer);
  }

  function moreDigits({ value }, answer, digits) {
    if (isWhole(answer)) return "Close, but not exact. Give the exact whole number.";
    const isFar = !atMost(size(minus(value, answer)), fraction(1n, 20n));
    const saysLittle = isFar && (equal(value, ZERO) || equal(value, ONE));
    const opening = saysLittle ? "That is too rough to mark." : "Close.";
    return `${opening} Give at least ${digits} significant digits, or a fraction.`;
  }

  /** The 1.18 of "1 in 1.18", if it is rightly rounded. */
  function roundedOneIn(text, answer) {
    const oneIn = ONE_IN.exec(text);
    if (!oneIn || equal(answer, ZERO)) return undefined;
    return readings(oneIn[1]).find((reading) => isRounded(reading, over(ONE, answer)));
  }

  /** Whether it is a decimal that would be right or close with a % sign after it. */
  function lacksPercent(reading, answer, digits) {
    if (!reading.lastPlace || !atMost(size(answer), ONE)) return false;
    const percentage = asPercentage(reading);
    return agrees(percentage.value, answer, digits) || isRough(percentage, answer);
  }

  /** To the digits that a decimal has, so that a different slip is not blamed on this one. */
  function isMistake(reading, wrong, digits) {
    const given = reading.lastPlace ? Math.min(reading.digits, digits) : digits;
    if (given < MISTAKE_DIGITS) return equal(reading.value, wrong);
    return agrees(reading.value, wrong, given);
  }

  /** Whatever could be the right answer comes first, so that it is never blamed on a mistake. */
  function onNumber(text, { answer, digits, mistakes }) {
    const meant = readings(text);
    if (!meant.length) return UNREAD;
    if (meant.some(({ value }) => agrees(value, answer, digits))) return RIGHT;
    const rough = meant.find((reading) => isRough(reading, answer));
    if (rough) return ["close", moreDigits(rough, answer, digits)];
    const oneIn = roundedOneIn(text, answer);
    if (oneIn?.digits >= digits) return RIGHT;
    if (oneIn)
      return ["close", `Close. Give at least ${digits} significant digits, or a fraction.`];
    if (!text.includes("%") && meant.some((reading) => lacksPercent(reading, answer, digits))) {
      return ["close", "If that is a percentage, add the % sign."];
    }
    for (const [mistake, hint] of Object.entries(mistakes)) {
      const wrong = parseFraction(mistake);
      if (meant.some((reading) => isMistake(reading, wrong, digits))) return ["wrong", hint];
    }
    return ["wrong", "Not yet. Try again."];
  }

  function byPrecedence([state], [otherState]) {
    return PRECEDENCE.indexOf(state) - PRECEDENCE.indexOf(otherState);
  }

  /** Brackets may hold a factor, as in "3 (1/8)", or the answer over again. */
  function onStep(text, question) {
    const whole = onNumber(text, question);
    const twice = GIVEN_TWICE.exec(text);
    if (whole === RIGHT || !twice) return whole;
    const parts = twice.slice(1).filter(Boolean);
    return parts.map((part) => onStep(part.trim(), question)).sort(byPrecedence)[0];
  }

  /**
   * Whether the text is "right", "close", "wrong" or "unread", and what to tell the student.
   * The end of some working decides, but "4/7 ≈ 0.57" is right, since it rounds a right answer.
   */
  return function judge(typed, expected, digits, mistakes) {
    if (typed.length > LONGEST) return UNREAD;
    const question = { answer: parseFraction(expected), digits, mistakes };
    const steps = inPlainSigns(typed).split("=");
    const read = steps.map((step) => onStep(step.trim(), question)).filter((v) => v !== UNREAD);
    if (!read.length) return UNREAD;
    const last = read.at(-1);
    return last[0] === "close" && read.includes(RIGHT) ? RIGHT : last;
  };
})();
