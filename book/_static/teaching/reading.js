// Find the numbers that a student's text could mean, as in `deckodds.book._reading`.
// A reading has a `value`. A decimal's also has its significant `digits`, the size of its
// `lastPlace`, and the `zeros` at the end of a whole number, which may only hold the place.
const Reading = (() => {
  const { times, powerOfTen } = Exact;

  // Many ways to write each sign, made one.
  const SIGNS = [
    [/[−–—]/g, "-"],
    [/[⁄∕]/g, "/"],
    [/[≈≃≅~]|->|=>|→/g, "="],
    [/\*\*/g, "^"],
    [/[×·⋅∙•]|\\times|\\cdot|\btimes(?= [\d.(])|(?<![a-z])x(?= ?[\d.(√c])/g, "*"],
    [/\\d?frac\{([^{}]*)\}\{([^{}]*)\}/g, "(($1)/($2))"],
    [/\\?sqrt/g, "√"],
    [/[[{]/g, "("],
    [/[\]}]/g, ")"],
    [/[$"“”\\]/g, ""],
    [/ ?per ?cent/g, "%"],
    [/\bfraction\(([^(),]+),([^(),]+)\)/g, "(($1)/($2))"],
    [/(?:math\.)?(?:comb|binom|choose|ncr|c) ?\((\d+)[,;] ?(\d+)\)/g, "($1c$2)"],
    [/ (?:choose|ncr) /g, "c"],
  ];
  const CHANGES_NUMBER = "hundred|thousand|illion|half|halves|third|quarter|ths\\b|squared|cubed";
  // "11 cards."
  const UNIT = new RegExp(
    `(?<=[\\d%)!]) ?(?!in |out )(?![a-z .]*(?:${CHANGES_NUMBER}))[a-z]{2}[a-z .]*$`,
  );
  // Round one number or sum.
  const WORDS = [
    [/^(?:(?:the|answer|it's|it|is|about|around|roughly|approx[a-z]*\.?|[+:]) ?)+/, ""],
    [UNIT, ""],
    [/ ?\.$/, ""],
    [/ (?:in|out of|over|divided by|to) |:/g, "÷"],
    [/ ?([-+*/÷^%]) ?/g, "$1"],
    [/^(-?[\d.,]+)\*10\^\(?([+-]?\d\d?)\)?(%?)$/, "$1e$2$3"], // keeps its digits
    [/(?<=[)!]) ?(?=[\d(√])|(?<=\d) ?(?=[(√])/g, "*"], // (1/2)(1/3)
  ];
  const MIXED_NUMBER = /(?<![\d./^])(\d+)(?: | and )(\d+\/\d+)/g;
  const IN_THOUSANDS = /(?<![\d.])[1-9]\d{0,2}(?:[, _']\d{3})+(?!\d)/g;
  // -3.57e-1
  const DECIMAL = /^-?(?=\.?\d)(?<whole>\d*)\.?(?<places>\d*)(?:e(?<exponent>[+-]?\d\d?))?$/;

  function replaced(text, replacements) {
    return replacements.reduce((tidy, [pattern, plain]) => tidy.replace(pattern, plain), text);
  }

  /** The text in lower case, with one sign for each operation. */
  function inPlainSigns(typed) {
    const raised = typed.replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, "^($&)");
    const spaced = raised.replace(/[¼-¾⅐-⅞]/g, " $&"); // so that 1⅜ does not become 13/8
    return replaced(spaced.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " "), SIGNS);
  }

  function asPercentage(reading) {
    const hundredth = powerOfTen(-2);
    const lastPlace = reading.lastPlace && times(reading.lastPlace, hundredth);
    return { ...reading, value: times(reading.value, hundredth), lastPlace };
  }

  function number(text) {
    const value = workedOut(text);
    if (!value) return [];
    const parts = DECIMAL.exec(text);
    if (!parts) return [{ value, digits: 0 }];
    const { whole, places, exponent = "0" } = parts.groups;
    const significant = (whole + places).replace(/^0+/, "");
    const lastPlace = powerOfTen(Number(exponent) - places.length);
    const zeros = places ? 0 : /0*$/.exec(significant)[0].length;
    return [{ value, digits: significant.length, lastPlace, zeros }];
  }

  /** A last % may belong to the whole, as in "250/7%", or to its number, as in "1 - 64.3%". */
  function readingsOf(text) {
    if (!/^[^%]*%$/.test(text)) return number(text);
    return [...number(text), ...number(text.slice(0, -1)).map(asPercentage)];
  }

  /** A comma may be a decimal point or may group thousands, so "1,929" is read both ways. */
  function readings(plain) {
    const text = replaced(plain.trim(), WORDS);
    const withPoints = text.replaceAll(",", ".").replace(MIXED_NUMBER, "($1+$2)");
    const ungrouped = text.replace(IN_THOUSANDS, (grouped) => grouped.replace(/\D/g, ""));
    return [withPoints, ungrouped].flatMap(readingsOf);
  }

  return { inPlainSigns, readings, asPercentage };
})();
