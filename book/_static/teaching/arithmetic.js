// Exact fractions, and a student's sum worked out in them, as in `deckodds.book._arithmetic`.
// A fraction has a `top` and a `bottom` in BigInts, in lowest terms, with the bottom above 0.
const Exact = (() => {
  function abs(n) {
    return n < 0n ? -n : n;
  }

  function commonFactor(a, b) {
    while (b) [a, b] = [b, a % b];
    return abs(a);
  }

  function fraction(top, bottom = 1n) {
    if (!bottom) throw new RangeError("division by zero");
    const common = commonFactor(top, bottom) * (bottom < 0n ? -1n : 1n);
    return { top: top / common, bottom: bottom / common };
  }

  function plus(a, b) {
    return fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
  }

  function minus(a, b) {
    return fraction(a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom);
  }

  function times(a, b) {
    return fraction(a.top * b.top, a.bottom * b.bottom);
  }

  function over(a, b) {
    return fraction(a.top * b.bottom, a.bottom * b.top);
  }

  function size({ top, bottom }) {
    return { top: abs(top), bottom };
  }

  function equal(a, b) {
    return a.top === b.top && a.bottom === b.bottom;
  }

  function atMost(a, b) {
    return a.top * b.bottom <= b.top * a.bottom;
  }

  function powerOfTen(exponent) {
    const whole = 10n ** BigInt(Math.abs(exponent));
    return exponent < 0 ? fraction(1n, whole) : fraction(whole);
  }

  return { fraction, plus, minus, times, over, size, equal, atMost, powerOfTen };
})();

/** The value of a sum such as "1 - (3/4)^6" or "4c2 / 7c2". Null if it is not one. */
const workedOut = (() => {
  const { fraction, plus, minus, times, over, size, powerOfTen } = Exact;

  const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d\d?)?|\S/g;
  const NUMBER = /^(?=\.?\d)(?<whole>\d*)\.?(?<places>\d*)(?:e(?<exponent>.+))?$/;
  const MOST_DIGITS = 2000n; // above or below the line, at any step
  const TOO_LONG = 10n ** MOST_DIGITS;
  const MOST_CARDS = 500n; // in a factorial, or to choose from
  const ROOT_SCALE = 10n ** 30n; // a square root is good to so many places

  function length(value) {
    const { top, bottom } = size(value);
    return top > bottom ? top : bottom;
  }

  function count({ top, bottom }) {
    if (bottom !== 1n || top < 0n || top > MOST_CARDS) throw new RangeError("not a count");
    return top;
  }

  function factorial(n) {
    return n ? n * factorial(n - 1n) : 1n;
  }

  function choose(cards, taken) {
    const [n, k] = [count(cards), count(taken)];
    return fraction(k > n ? 0n : factorial(n) / factorial(k) / factorial(n - k));
  }

  function power(base, exponent) {
    const steps = size(exponent).top;
    if (exponent.bottom !== 1n || BigInt(String(length(base)).length) * steps > MOST_DIGITS) {
      throw new RangeError("not a small, whole power");
    }
    const [top, bottom] = [base.top ** steps, base.bottom ** steps];
    return exponent.top < 0n ? fraction(bottom, top) : fraction(top, bottom);
  }

  /** By Newton's method, from above. */
  function root({ top, bottom }) {
    if (top < 0n || top > bottom * ROOT_SCALE) throw new RangeError("no root, or too long a one");
    const square = (top * ROOT_SCALE ** 2n) / bottom;
    let guess = 10n ** BigInt(Math.ceil(String(square).length / 2));
    while (guess * guess > square) guess = (guess + square / guess) / 2n;
    return fraction(guess, ROOT_SCALE);
  }

  // How tightly each binds, and what it does. A fraction holds together in "1/2 ÷ 1/4".
  const OPERATORS = {
    "+": { binding: 1, apply: plus },
    "-": { binding: 1, apply: minus },
    "*": { binding: 2, apply: times },
    "÷": { binding: 2, apply: over },
    "/": { binding: 3, apply: over },
    c: { binding: 4, apply: choose },
    "^": { binding: 5, apply: power },
  };
  const BELOW_POWERS = 4;

  /** Take operands for as long as the signs between them bind more tightly than `floor`. */
  function expression(tokens, floor) {
    let value = operand(tokens);
    let previous = "";
    while (OPERATORS[tokens[0]]?.binding > floor) {
      const sign = tokens.shift();
      if (sign === "/" && previous === "/") throw new RangeError("1/2/3 has two readings");
      const { binding, apply } = OPERATORS[sign];
      value = apply(value, expression(tokens, Math.min(binding, BELOW_POWERS)));
      if (length(value) >= TOO_LONG) throw new RangeError("too long a number");
      previous = sign;
    }
    return value;
  }

  function number(token) {
    const parts = NUMBER.exec(token);
    if (!parts) throw new RangeError("not a number");
    const { whole, places, exponent = "0" } = parts.groups;
    return times(fraction(BigInt(whole + places)), powerOfTen(Number(exponent) - places.length));
  }

  function bracketed(tokens) {
    const value = expression(tokens, 0);
    if (tokens.shift() !== ")") throw new RangeError("a bracket is left open");
    return value;
  }

  function operand(tokens) {
    const token = tokens.shift();
    if (token === "-") return minus(fraction(0n), expression(tokens, BELOW_POWERS));
    if (token === "√") return root(operand(tokens));
    const value = token === "(" ? bracketed(tokens) : number(token);
    if (!["!", "%"].includes(tokens[0])) return value;
    if (tokens.shift() === "%") return times(value, powerOfTen(-2));
    return fraction(factorial(count(value)));
  }

  return function workedOut(text) {
    const tokens = text.match(TOKEN) ?? [];
    try {
      const value = expression(tokens, 0);
      return tokens.length ? null : value;
    } catch (problem) {
      if (problem instanceof RangeError) return null;
      throw problem;
    }
  };
})();
