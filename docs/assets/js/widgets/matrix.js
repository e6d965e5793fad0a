/** Change the four counts, and see which of them each metric uses. */

import { element, find, translated } from "../dom.js";
import { accuracy, f1, precision, recall, specificity, sum } from "../metrics.js";
import { CELLS, cellNames, cellTable, matrixOf } from "./cells.js";
import { decimal, frame, group, short, terms, value } from "./parts.js";

/** @typedef {import("../metrics.js").Counts} Counts */
/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {{name: string, label: string, score: (counts: Counts) => number, top: Cell[], rest: Cell[]}} Ratio */

const LARGEST = 9_999_999;

const words = translated({
  en: { metric: "Metric", invalid: `A count is a whole number from 0 to ${short(LARGEST)}.` },
  ja: { metric: "指標", invalid: `件数は 0 から ${short(LARGEST)} までの整数で入力してください。` },
  zh: { metric: "指标", invalid: `数量须为 0 到 ${short(LARGEST)} 之间的整数。` },
});

/** Each is top / (top + rest).
 * @type {Ratio[]} */
const RATIOS = [
  { name: "accuracy", label: terms.accuracy, score: (counts) => accuracy(matrixOf(counts)), top: ["tp", "tn"], rest: ["fp", "fn"] },
  { name: "precision", label: terms.precision, score: precision, top: ["tp"], rest: ["fp"] },
  { name: "recall", label: terms.recall, score: recall, top: ["tp"], rest: ["fn"] },
  { name: "specificity", label: terms.specificity, score: specificity, top: ["tn"], rest: ["fp"] },
  { name: "f1", label: "F1", score: f1, top: ["tp", "tp"], rest: ["fp", "fn"] },
];

/** @type {(ratio: Ratio, cell: Cell) => string} */
const partOf = ({ top, rest }, cell) => (top.includes(cell) ? "top" : rest.includes(cell) ? "rest" : "unused");

/** A sum of cells, each marked as it is in the matrix.
 * @type {(ratio: Ratio, cells: Cell[]) => HTMLElement} */
function sumOf(ratio, cells) {
  const addends = [...new Set(cells)].map((cell) => {
    const twice = cells.indexOf(cell) !== cells.lastIndexOf(cell);
    return element("span", { "data-part": partOf(ratio, cell) }, `${twice ? "2 × " : ""}${cell.toUpperCase()}`);
  });
  return element("div", {}, ...addends.flatMap((addend) => [" + ", addend]).slice(1));
}

/** @type {(start: Counts) => HTMLElement} */
export function mount(start) {
  const counts = { ...start };
  const reach = Math.max(100, 2 * Math.max(...CELLS.map((cell) => start[cell])));
  const formula = element("div", { class: "ratio", "aria-hidden": "true" }); // each radio button says its own
  const problem = element("div", { class: "problem", role: "alert" });
  let chosen = RATIOS[0];

  const table = cellTable((cell) => {
    const shared = { min: 0, value: start[cell], "aria-label": `${cell.toUpperCase()} ${cellNames[cell]}` };
    const typed = element("input", { ...shared, type: "number", name: cell, max: LARGEST, required: "", inputmode: "numeric" });
    const slid = element("input", { ...shared, type: "range", name: `${cell}-slider`, max: reach });
    typed.addEventListener("input", () => {
      if (typed.validity.valid) slid.valueAsNumber = counts[cell] = typed.valueAsNumber;
    });
    typed.addEventListener("blur", () => {
      typed.valueAsNumber = counts[cell];
      problem.textContent = "";
    });
    slid.addEventListener("input", () => (typed.valueAsNumber = counts[cell] = slid.valueAsNumber));
    return [typed, slid];
  });

  /** @param {Ratio} ratio */
  function light(ratio) {
    for (const cell of CELLS) find(`[data-cell-name=${cell}]`, table).dataset.part = partOf(ratio, cell);
    formula.replaceChildren(`${ratio.label} =`, group("fraction", sumOf(ratio, ratio.top), sumOf(ratio, [...ratio.top, ...ratio.rest])));
  }

  const rows = RATIOS.map((ratio) => {
    const spoken = [ratio.top, [...ratio.top, ...ratio.rest]].map((cells) => `(${sumOf(ratio, cells).textContent})`).join(" ÷ ");
    const radio = element("input", { type: "radio", name: "metric", value: ratio.name, title: spoken });
    const working = value(`${ratio.name}-fraction`);
    const row = element("label", { class: "readout meter" }, radio, element("span", {}, ratio.label), working, value(ratio.name, ratio.label));
    radio.defaultChecked = ratio === chosen;
    radio.addEventListener("input", () => radio.checked && (chosen = ratio));
    row.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && light(ratio));
    row.addEventListener("pointerleave", () => light(chosen));
    return row;
  });

  function draw() {
    light(chosen);
    problem.textContent = table.querySelector(":invalid") ? words.invalid : "";
    /** @param {Cell[]} cells */
    const total = (cells) => sum(cells.map((cell) => counts[cell]));
    const texts = RATIOS.flatMap(({ name, score, top, rest }, i) => {
      rows[i].style.setProperty("--share", String(score(counts) || 0));
      return [[name, decimal(score(counts))], [`${name}-fraction`, `${total(top)}/${total([...top, ...rest])}`]];
    });
    return Object.fromEntries(texts);
  }

  const metrics = element("div", { role: "radiogroup", "aria-label": words.metric }, ...rows);
  return frame(draw, group("halves", group("", table, problem), group("", formula, metrics)));
}
