/** The formulas, with the numbers put in. MathML does not wrap, so a formula is a row of short pieces. */

import { element } from "../dom.js";
import { format } from "../metrics.js";
import { NAMES, ZERO, relation, score } from "./exact.js";
import { words } from "./words.js";

/** @typedef {import("./exact.js").Score} Score */
/** @typedef {import("./exact.js").Solution} Solution */
/** @typedef {import("../metrics.js").Counts} Counts */
/** @typedef {Element | string | number | bigint} Part */
/** @typedef {Part[]} Piece */

/** @type {(part: Part) => Element} */
function toElement(part) {
  if (part instanceof Element) return part;
  const text = String(part).replace("-", "−");
  const tag = /\d$/.test(text) && !/^\p{L}/u.test(text) ? "mn" : /^\p{L}/u.test(text) ? "mi" : "mo";
  const token = math(tag);
  token.textContent = text;
  // At the start of a piece, + would otherwise be set as a sign.
  if (/^[+×=≈−]$/.test(text)) token.setAttribute("form", "infix");
  return token;
}

/** @type {(tag: string, ...parts: Part[]) => Element} */
function math(tag, ...parts) {
  const made = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  made.append(...parts.map(toElement));
  return made;
}

/** Of a fixed size, since the two ends of a pair may be in different pieces.
 * @type {(sign: "(" | ")", tall?: boolean) => Element} */
function bracket(sign, tall = false) {
  const made = toElement(sign);
  if (tall) for (const bound of ["minsize", "maxsize"]) made.setAttribute(bound, "2em");
  else made.setAttribute("stretchy", "false");
  return made;
}

/** @type {(top: Part[], bottom: Part[]) => Element} */
const over = (top, bottom) => math("mfrac", math("mrow", ...top), math("mrow", ...bottom));
/** @type {(...parts: Part[]) => Element} */
const bracketed = (...parts) => math("mrow", bracket("("), ...parts, bracket(")"));
/** @type {(base: Part) => Element} */
const squared = (base) => math("msup", base, 2);

/** An undefined score enters an average as 0. A fraction too long to stack is text, which wraps.
 * @type {(score: Score) => Part} */
function exactly({ exact }) {
  const [top, bottom] = exact ?? ZERO;
  if (bottom === 1n) return top;
  return bottom < 1e24 ? over([top], [bottom]) : element("span", { class: "long-fraction" }, `${top}/${bottom}`);
}

/** @type {(...pieces: Piece[]) => HTMLElement} */
function formula(...pieces) {
  const set = pieces.flatMap((piece) => {
    const text = piece.filter((part) => part instanceof HTMLElement);
    return [math("math", ...piece.filter((part) => !(part instanceof HTMLElement))), ...text];
  });
  return element("div", { class: "steps" }, ...set);
}

/** @type {(name: string, steps: Piece[], result: Score) => HTMLElement} */
function worked(name, steps, result) {
  const label = element("span", { class: "steps-name" }, name);
  const ending = Number.isNaN(result.value)
    ? [[element("span", { class: "steps-undefined" }, `→ ${words.undefined}`)]]
    : [...(result.exact ? [["=", exactly(result)]] : []), [relation(result), format(result.value)]];
  const line = formula(...steps, ...ending);
  line.prepend(label);
  return line;
}

/** @type {Record<keyof Solution["macro"] | "specificity", (counts: Record<keyof Counts, Part>) => Element>} */
const FORMULAS = {
  precision: ({ tp, fp }) => over([tp], [tp, "+", fp]),
  recall: ({ tp, fn }) => over([tp], [tp, "+", fn]),
  f1: ({ tp, fp, fn }) => over([2, "×", tp], [2, "×", tp, "+", fp, "+", fn]),
  specificity: ({ tn, fp }) => over([tn], [tn, "+", fp]),
};
const SYMBOLS = { tp: "TP", fp: "FP", fn: "FN", tn: "TN" };

/** @type {(counts: Counts, names?: (keyof FORMULAS)[]) => HTMLElement[]} */
const fromCounts = (counts, names = NAMES) =>
  names.map((name) => worked(words[name], [["=", FORMULAS[name](SYMBOLS)], ["=", FORMULAS[name](counts)]], score(name, counts)));

/** @type {(text: string) => HTMLElement} */
const say = (text) => element("p", {}, text);
/** @type {(...parts: (string | Node)[]) => HTMLElement} */
const heading = (...parts) => element("h3", {}, ...parts);

/** @type {(classes: string[], solution: Solution) => HTMLElement[]} */
export function classWorking(classes, { counts }) {
  /** @type {(keyof FORMULAS)[]} */
  const names = classes.length === 2 ? [...NAMES, "specificity"] : NAMES;
  return classes.flatMap((label, k) => [heading(`${words.class} `, element("bdi", {}, label)), ...fromCounts(counts[k], names)]);
}

/** @type {(solution: Solution) => HTMLElement[]} */
export function averageWorking({ perClass, support, total, pooled, macro, weighted, f1OfMacroAverages }) {
  /** @type {(name: keyof macro, weight: (k: number) => Element) => Piece[]} */
  const terms = (name, weight) => perClass.map((scores, k) => [k ? "+" : "=", weight(k), "×", exactly(scores[name])]);
  /** @type {(name: keyof macro) => Piece[]} */
  const plainMean = (name) =>
    perClass.map((scores, k) => [
      ...(k ? ["+"] : ["=", over([1], [perClass.length]), "×", bracket("(", true)]),
      exactly(scores[name]),
      ...(k === perClass.length - 1 ? [bracket(")", true)] : []),
    ]);
  /** @type {(p: () => Part, r: () => Part) => Piece} */
  const harmonic = (p, r) => ["=", over([2, "×", p(), "×", r()], [p(), "+", r()])];
  const [p, r] = [() => exactly(macro.precision), () => exactly(macro.recall)];
  const stackable = ![p(), r()].some((part) => part instanceof HTMLElement);
  return [
    heading(words.macro),
    say(words.how.macro),
    ...NAMES.map((name) => worked(words[name], plainMean(name), macro[name])),
    say(words.how.otherF1),
    worked(words.f1, [harmonic(() => "P", () => "R"), ...(stackable ? [harmonic(p, r)] : [])], f1OfMacroAverages),
    heading(words.micro),
    say(words.how.micro),
    ...fromCounts(pooled),
    heading(words.weighted),
    say(words.how.weighted),
    ...NAMES.map((name) => worked(words[name], terms(name, (k) => over([support[k]], [total])), weighted[name])),
  ];
}

/** The formula that textbooks give for two classes.
 * @type {(counts: Record<keyof Counts, Part>) => Piece} */
function binaryMcc({ tp, fp, fn, tn }) {
  const sums = [[tp, fp], [tp, fn], [tn, fp], [tn, fn]].map(([a, b]) => bracketed(a, "+", b));
  return ["=", over([tp, "×", tn, "−", fp, "×", fn], [math("msqrt", ...sums)])];
}

/** @type {(c: Part, n: Part, pt: Part[], pp: Part[], tt: Part[]) => Piece} */
const generalMcc = (c, n, pt, pp, tt) => [
  "=",
  over([c, "×", n, "−", ...pt], [math("msqrt", bracketed(squared(n), "−", ...pp), bracketed(squared(n), "−", ...tt))]),
];

/** @type {(solution: Solution) => HTMLElement[]} */
function mccWorking({ counts, pooled, total, mcc }) {
  /** @type {(top: bigint, square: bigint, ...steps: Piece[]) => HTMLElement} */
  const result = (top, square, ...steps) => {
    const line = worked("MCC", [...steps, ["=", over([top], [math("msqrt", square)])]], mcc);
    line.classList.add("wide");
    return line;
  };
  // With two classes, the general formula has twice the textbook's top and bottom.
  if (counts.length === 2) {
    return [say(words.how.binaryMcc), result(mcc.top / 2n, mcc.square / 4n, binaryMcc(SYMBOLS), binaryMcc(counts[1]))];
  }
  /** @type {(name: Piece, term: (k: number) => Piece, value: bigint) => HTMLElement} */
  const added = (name, term, value) => formula(name, ...counts.map((_, k) => [k ? "+" : "=", ...term(k)]), ["=", value]);
  const [pt, pp, tt] = [() => ["∑", "p", "t"], () => ["∑", squared("p")], () => ["∑", squared("t")]];
  return [
    say(words.how.mcc),
    added(pt(), (k) => [mcc.p[k], "×", mcc.t[k]], mcc.pt),
    added(pp(), (k) => [squared(mcc.p[k])], mcc.pp),
    added(tt(), (k) => [squared(mcc.t[k])], mcc.tt),
    result(mcc.top, mcc.square, generalMcc("c", "n", pt(), pp(), tt()), generalMcc(pooled.tp, total, [mcc.pt], [mcc.pp], [mcc.tt])),
  ];
}

/** @type {(solution: Solution) => HTMLElement[]} */
export function overallWorking(solution) {
  const { pooled, total, accuracy } = solution;
  const counted = accuracy.exact?.[1] === BigInt(total) ? [] : [["=", over([pooled.tp], [total])]];
  return [say(words.how.accuracy), worked(words.accuracy, [["=", over(["c"], ["n"])], ...counted], accuracy), ...mccWorking(solution)];
}
