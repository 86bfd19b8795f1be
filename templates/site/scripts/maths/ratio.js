/** An exact fraction. Floats would round a half cent differently from the command line. */
export class Ratio {
  /** @param {bigint | number} top @param {bigint | number} bottom */
  constructor(top, bottom = 1n) {
    const [over, under] = [BigInt(top), BigInt(bottom)];
    if (under === 0n) throw new RangeError("A fraction cannot be over 0.");
    const common = divisor(over, under) * (under < 0n ? -1n : 1n);
    this.top = over / common;
    this.bottom = under / common;
  }

  /** As the build writes it: 5/9, or 2. @param {string} text */
  static of(text) {
    const [top, bottom = "1"] = text.split("/");
    return new Ratio(BigInt(top), BigInt(bottom));
  }

  /** @param {Ratio | number} other */
  plus(other) {
    const { top, bottom } = ratio(other);
    return new Ratio(this.top * bottom + top * this.bottom, this.bottom * bottom);
  }

  /** @param {Ratio | number} other */
  minus(other) {
    return this.plus(ratio(other).times(-1));
  }

  /** @param {Ratio | number} other */
  times(other) {
    const { top, bottom } = ratio(other);
    return new Ratio(this.top * top, this.bottom * bottom);
  }

  /** @param {Ratio | number} other */
  over(other) {
    const { top, bottom } = ratio(other);
    return new Ratio(this.top * bottom, this.bottom * top);
  }

  /** @param {Ratio | number} other */
  above(other) {
    return this.minus(other).top > 0n;
  }

  /** @param {Ratio | number} other */
  below(other) {
    return this.minus(other).top < 0n;
  }

  /** @param {Ratio | number} other */
  equals(other) {
    return this.minus(other).top === 0n;
  }

  size() {
    return new Ratio(size(this.top), this.bottom);
  }

  /** How many units of the last place it comes to, a half going away from zero. @param {number} places */
  units(places) {
    const units = (2n * size(this.top) * 10n ** BigInt(places) + this.bottom) / (2n * this.bottom);
    return this.top < 0n ? -units : units;
  }

  /** @param {number} places */
  rounded(places) {
    return new Ratio(this.units(places), 10n ** BigInt(places));
  }
}

export const ZERO = new Ratio(0);
export const ONE = new Ratio(1);

/** The very fraction that a float stands for, as Python's Fraction takes it. @param {number} value */
export function exactly(value) {
  if (!Number.isFinite(value)) throw new RangeError(`${value} is not a fraction.`);
  let [top, bottom] = [value, 1n];
  while (!Number.isInteger(top)) [top, bottom] = [top * 2, bottom * 2n];
  return new Ratio(top, bottom);
}

/** The nearest float. @param {Ratio} value */
export function float({ top, bottom }) {
  // At least 64 bits of the quotient, and one more that says whether any were left over.
  const shift = BigInt(Math.max(0, 65 + bottom.toString(2).length - size(top).toString(2).length));
  const scaled = size(top) << shift;
  const quotient = Number(2n * (scaled / bottom) + (scaled % bottom ? 1n : 0n));
  return (top < 0n ? -quotient : quotient) / 2 ** Number(shift + 1n);
}

/** @param {Ratio | number} value */
function ratio(value) {
  return value instanceof Ratio ? value : new Ratio(value);
}

/** @param {bigint} value */
function size(value) {
  return value < 0n ? -value : value;
}

/** @param {bigint} first @param {bigint} second */
function divisor(first, second) {
  let [a, b] = [size(first), size(second)];
  while (b) [a, b] = [b, a % b];
  return a;
}
