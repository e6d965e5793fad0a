/** The four cells of a two-class confusion matrix, in scikit-learn's order. */

import { element, translated } from "../dom.js";

/** @typedef {keyof import("../metrics.js").Counts} Cell */

/** @type {Cell[]} */
export const CELLS = ["tn", "fp", "fn", "tp"];

export const cellNames = translated({
  en: { tn: "True negatives", fp: "False alarms", fn: "Misses", tp: "Caught" },
  ja: { tn: "真陰性", fp: "誤警報", fn: "見逃し", tp: "真陽性" },
  zh: { tn: "真负例", fp: "误报", fn: "漏报", tp: "真正例" },
});

const words = translated({
  en: { columns: ["Predicted negative", "Predicted positive"], rows: ["Really negative", "Really positive"] },
  ja: { columns: ["予測：陰性", "予測：陽性"], rows: ["実際は陰性", "実際は陽性"] },
  zh: { columns: ["预测为负", "预测为正"], rows: ["实际为负", "实际为正"] },
});

/** @type {(matrix: import("../metrics.js").Matrix) => import("../metrics.js").Counts} */
export const countsOf = ([[tn, fp], [fn, tp]]) => ({ tn, fp, fn, tp });

/** @type {(counts: import("../metrics.js").Counts) => import("../metrics.js").Matrix} */
export const matrixOf = ({ tn, fp, fn, tp }) => [[tn, fp], [fn, tp]];

/**
 * @param {(cell: Cell) => Node[]} content
 * @returns {HTMLElement}
 */
export function cellTable(content) {
  const [tn, fp, fn, tp] = CELLS.map((cell) =>
    element("td", { "data-cell-name": cell }, element("small", {}, `${cell.toUpperCase()} ${cellNames[cell]}`), ...content(cell)),
  );
  const [negative, positive] = words.rows.map((text) => element("th", { scope: "row" }, element("span", {}, text)));
  return element(
    "table",
    { class: "cells" },
    element("tr", {}, element("td"), ...words.columns.map((text) => element("th", { scope: "col" }, text))),
    element("tr", {}, negative, tn, fp),
    element("tr", {}, positive, fn, tp),
  );
}
