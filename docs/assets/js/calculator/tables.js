/** The solution's tables, and how each is written for the page, for Markdown and for LaTeX. */

import { element } from "../dom.js";
import { format, sum } from "../metrics.js";
import { NAMES, relation } from "./exact.js";
import { asShown } from "./problem.js";
import { words } from "./words.js";

/** @typedef {import("./exact.js").Score} Score */
/** @typedef {import("./exact.js").Solution} Solution */
/** @typedef {import("./problem.js").Problem} Problem */
/** @typedef {number | (Score & {metric?: string})} Cell */
/** The rows before `summaries` are named by the reader's labels.
 * @typedef {{title: string, head: string[], rows: [string, ...Cell[]][], summaries: number}} Table */

/** A longer fraction would not fit a cell. The working has it. */
const LONGEST_FRACTION = 24;

/** @type {(problem: Problem) => Table} */
export function matrixTable(problem) {
  const { classes, flipped } = problem;
  const matrix = asShown(problem);
  const totals = matrix.map((_, k) => sum(matrix.map((row) => row[k])));
  /** @type {(name: string, counts: number[]) => Table["rows"][0]} */
  const row = (name, counts) => [name, ...counts, sum(counts)];
  return {
    title: words.matrix,
    head: [flipped ? words.cornerFlipped : words.corner, ...classes, words.total],
    rows: [...classes.map((label, k) => row(label, matrix[k])), row(words.total, totals)],
    summaries: classes.length,
  };
}

/** @type {(problem: Problem, solution: Solution) => Table} */
export function countsTable({ classes }, { counts, pooled }) {
  /** @type {(name: string, counts: Solution["pooled"]) => Table["rows"][0]} */
  const row = (name, { tp, fp, fn, tn }) => [name, tp, fp, fn, tn];
  return {
    title: words.counts,
    head: [words.class, "TP", "FP", "FN", "TN"],
    rows: [...classes.map((label, k) => row(label, counts[k])), row(words.total, pooled)],
    summaries: classes.length,
  };
}

/** @type {(problem: Problem, solution: Solution) => Table[]} */
export function answerTables({ classes }, solution) {
  /** @type {(label: string, k: number) => Table["rows"][0]} */
  const classRow = (label, k) => [label, ...NAMES.map((name) => solution.perClass[k][name])];
  /** @type {(kind: "macro" | "micro" | "weighted") => Table["rows"][0]} */
  const averageRow = (kind) => [words[kind], ...NAMES.map((name) => ({ ...solution[kind][name], metric: `${kind}-${name}` }))];
  return [
    {
      title: words.scores,
      head: [words.class, ...NAMES.map((name) => words[name])],
      rows: [...classes.map(classRow), averageRow("macro"), averageRow("micro"), averageRow("weighted")],
      summaries: classes.length,
    },
    {
      title: words.overall,
      head: [words.metric, words.value],
      rows: [
        [words.accuracy, { ...solution.accuracy, metric: "accuracy" }],
        [words.meanOfF1s, solution.macro.f1],
        [words.f1OfMeans, { ...solution.f1OfMacroAverages, metric: "f1-of-macro-averages" }],
        [words.mcc, { ...solution.mcc, metric: "mcc" }],
      ],
      summaries: 0,
    },
  ];
}

/** Such as "23/42 ≈ 0.548".
 * @type {(cell: Cell) => string} */
export function cellText(cell) {
  if (typeof cell === "number") return String(cell);
  if (Number.isNaN(cell.value)) return words.undefined;
  const fraction = cell.exact?.[1] === 1n ? String(cell.exact[0]) : cell.exact?.join("/");
  const decimal = format(cell.value);
  return fraction && fraction.length <= LONGEST_FRACTION ? `${fraction} ${relation(cell)} ${decimal}` : `≈ ${decimal}`;
}

/** @type {(cell: Cell) => HTMLElement} */
function cellElement(cell) {
  const text = cellText(cell);
  if (typeof cell === "number") return element("td", {}, text);
  // A narrow cell breaks before the decimal, or else after the slash.
  const [top, ...rest] = text.split(/(?<=\/)|(?<= )(?=[=≈])/);
  const decimal = element("span", {}, rest.pop() ?? top);
  const parts = text === top ? [decimal] : [top, element("wbr"), ...rest, decimal];
  return element("td", cell.metric ? { "data-metric": cell.metric } : {}, ...parts);
}

/** @type {(table: Table, name: string) => HTMLElement} */
export function toHtml({ title, head, rows, summaries }, name) {
  /** @type {(scope: string, text: string) => HTMLElement} */
  const header = (scope, text) => element("th", { scope }, element("bdi", {}, text));
  const body = rows.map(([label, ...cells], k) =>
    element("tr", k && k === summaries ? { class: "summaries" } : {}, header("row", label), ...cells.map(cellElement)),
  );
  const top = element("thead", {}, element("tr", {}, ...head.map((text) => header("col", text))));
  const frame = { class: "table", tabindex: 0, role: "group", "aria-label": title, "data-table": name };
  return element("div", frame, element("table", {}, top, element("tbody", {}, ...body)));
}

/** @type {(text: string) => string} */
const oneLine = (text) => text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");

/** Dialects of Markdown disagree on what a backslash escapes, but all read character references.
 * @type {(text: string) => string} */
const markdownText = (text) =>
  oneLine(text).replace(/[&<>|\\$~^@]|:(?! )/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[`*_[\]{}]/g, "\\$&");

/** @type {(table: Table) => string} */
export function toMarkdown({ head, rows }) {
  const lines = [
    head.map(markdownText),
    head.map((_, k) => (k ? "---:" : "---")),
    ...rows.map(([label, ...cells]) => [markdownText(label), ...cells.map(cellText)]),
  ];
  return lines.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

/** Braces keep `[` and `*` from joining the line end before them, and `--` from becoming a dash.
 * @type {Record<string, string>} */
const LATEX = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': '\\texttt{"}',
  "`": "\\textasciigrave{}",
  "[": "{[}",
  "*": "{*}",
  "-": "-{}",
};

/** @type {(text: string) => string} */
const latexText = (text) => oneLine(text).replace(/[\\^~<>|"`[*&%$#_{}]|-(?=-)/g, (sign) => LATEX[sign] ?? `\\${sign}`);

/** @type {(cell: Cell) => string} */
function latexCell(cell) {
  if (typeof cell === "number" || Number.isNaN(cell.value)) return cellText(cell);
  return `$${cellText(cell).replace(/(\d+)\/(\d+)/, "\\frac{$1}{$2}").replace("≈", "\\approx")}$`;
}

/** @type {(table: Table) => string} */
export function toLatex({ head, rows, summaries }) {
  const line = (/** @type {string[]} */ cells) => `${cells.join(" & ")} \\\\`;
  const body = rows.map(([label, ...cells], k) => {
    const rule = k === 0 || k === summaries ? "\\hline\n" : "";
    return rule + line([latexText(label), ...cells.map(latexCell)]);
  });
  const begin = `{\\renewcommand{\\arraystretch}{1.3}\n\\begin{tabular}{l${"r".repeat(head.length - 1)}}`;
  return [begin, "\\hline", line(head.map(latexText)), ...body, "\\hline", "\\end{tabular}}\n"].join("\n");
}
