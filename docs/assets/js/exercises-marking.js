/** Reads a typed number and marks it, allowing for the rounding that a student may fairly do. */

/**
 * @typedef {object} Typed
 * @property {number} value
 * @property {number} unit What its last digit is worth. A fraction of whole numbers is exact, and has 0.
 * @typedef {"right" | "wrong" | "coarse" | "close" | "percent" | "unreadable"} Verdict
 */

const DECIMAL = /^[+-]?(?=\.?\d)\d*(?:\.(\d*))?(?:e([+-]?\d{1,2}))?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const THIRD_PLACE = 0.001; // the site prints three decimal places, so it asks for no more
const NOISE = 1e-9;

/**
 * @param {string} text
 * @returns {Typed | undefined}
 */
function readDecimal(text) {
  const plain = THOUSANDS.test(text) ? text.replaceAll(",", "") : text.replace(",", ".");
  const [found, decimals = "", exponent = 0] = plain.match(DECIMAL) ?? [];
  return found ? { value: Number(plain), unit: 10 ** (Number(exponent) - decimals.length) } : undefined;
}

/**
 * @param {string} typed
 * @returns {Typed | undefined}
 */
function readNumber(typed) {
  if (/\d\p{No}|\p{No}\d/u.test(typed)) return undefined; // NFKC would turn 1½ into 11/2, and 2² into 22
  // With an input method on, the keys - . / give ー 。 ・
  const text = typed.normalize("NFKC").replace(/[−ー\p{Pd}]/gu, "-").replaceAll("。", ".").trim();
  const parts = text.replace(/\s*%$/, "").replace(/^-\s+/, "-").split(/\s*[/⁄÷・]\s*/).map(readDecimal);
  const [top, bottom] = parts;
  const scale = text.endsWith("%") ? 100 : 1;
  if (!top || parts.length > 2) return undefined;
  if (parts.length === 1) return { value: top.value / scale, unit: top.unit / scale };
  if (!bottom?.value) return undefined;
  const exact = Number.isInteger(top.value) && Number.isInteger(bottom.value);
  return { value: top.value / bottom.value / scale, unit: exact ? 0 : THIRD_PLACE };
}

/**
 * How a typed number stands to a target.
 * @param {Typed} typed
 * @param {number} target
 * @returns {"exact" | "rounded" | "coarse" | "close" | "far"}
 */
function compare({ value, unit }, target) {
  const gap = Math.abs(value - target) - NOISE;
  if (gap <= 0) return "exact";
  if (Math.abs(target - Math.round(target)) <= NOISE) return "far"; // a count is right or it is not
  const firstDigit = 10 ** Math.floor(Math.log10(Math.abs(target)));
  const lastDigit = Math.max(unit, Math.min(THIRD_PLACE, firstDigit / 100));
  if (!unit) return gap < lastDigit ? "close" : "far";

  // Two significant digits below 1 and three above it will do, and so will three decimal places.
  const enough = Math.max(THIRD_PLACE, firstDigit < 1 ? firstDigit / 10 : Math.min(firstDigit / 100, 0.1));
  const fineEnough = lastDigit <= enough + NOISE && value !== 0 && value !== 1;
  const slip = lastDigit * (lastDigit > THIRD_PLACE ? 0.99 : 2); // cut off, or worked from rounded parts
  if (gap > lastDigit / 2) return fineEnough && gap < slip ? "close" : "far";
  if (fineEnough) return "rounded";
  // Everything between 0 and 1 rounds to one of them, which does not make 1 nearly right for 0.6.
  return firstDigit < 1 && gap > 0.1 ? "far" : "coarse";
}

/**
 * `mistake` is the place of the typical wrong answer that was typed, or -1.
 * @param {string} text
 * @param {number} answer
 * @param {number[]} mistakes
 * @returns {{verdict: Verdict, mistake: number}}
 */
export function mark(text, answer, mistakes) {
  const typed = readNumber(text);
  if (!typed) return { verdict: "unreadable", mistake: -1 };
  const fit = compare(typed, answer);
  if (fit === "exact") return { verdict: "right", mistake: -1 };

  const fits = mistakes.map((mistake) => compare(typed, mistake));
  if (fits.includes("exact")) return { verdict: "wrong", mistake: fits.indexOf("exact") };
  if (fit === "rounded") return { verdict: fits.includes("rounded") ? "coarse" : "right", mistake: -1 };
  if (fits.includes("rounded")) return { verdict: "wrong", mistake: fits.indexOf("rounded") };
  if (fit !== "far") return { verdict: fit, mistake: -1 };

  const asPercent = compare({ value: typed.value / 100, unit: typed.unit / 100 }, answer);
  const lacksSign = Math.abs(answer) <= 1 && !/[%％]/.test(text) && ["exact", "rounded"].includes(asPercent);
  return { verdict: lacksSign ? "percent" : "wrong", mistake: -1 };
}
