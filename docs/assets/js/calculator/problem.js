/** From what the reader typed to a confusion matrix. */

import { sum } from "../metrics.js";
import { readLabels, readRows, wholeNumber } from "./parse.js";
import { InputError, LIMITS } from "./refusal.js";
import { words } from "./words.js";

/**
 * The form, and equally the link. `rows` says what the rows of a matrix are, as typed and as shown.
 * @typedef {{mode: "labels" | "matrix", rows: "true" | "pred", true: string, pred: string, matrix: string, labels: string}} State
 */
/**
 * Here the matrix always has true classes in rows. `samples` is there if the reader gave labels.
 * @typedef {{classes: string[], matrix: number[][], flipped: boolean, samples?: {truth: string[], pred: string[]}}} Problem
 */

const { errors } = words;

/** @type {(matrix: number[][]) => number[][]} */
const transpose = (matrix) => matrix.map((_, k) => matrix.map((row) => row[k]));

/** The matrix the way round that the reader chose.
 * @type {(problem: Problem) => number[][]} */
export const asShown = ({ matrix, flipped }) => (flipped ? transpose(matrix) : matrix);

/** In scikit-learn's order: numbers by size, and text by code.
 * @type {(labels: string[]) => string[]} */
const sorted = (labels) => (labels.every(wholeNumber) ? labels.sort((a, b) => Number(a) - Number(b)) : labels.sort());

/** @type {(state: State) => Omit<Problem, "flipped">} */
function fromLabels(state) {
  let [truth, pred] = [readLabels(state.true, "true"), readLabels(state.pred, "pred")];
  if (!truth.length || !pred.length) throw new InputError(truth.length ? "pred" : "true", errors.empty);
  if (truth.length !== pred.length) throw new InputError("pred", errors.lengths(truth.length, pred.length));
  let seen = [...new Set(truth.concat(pred))];
  // `scores >= 0.5` prints True and False, which Python counts as 1 and 0.
  if (seen.some(wholeNumber) && seen.every((label) => /^(0|1|true|false)$/i.test(label))) {
    [truth, pred] = [truth, pred].map((labels) => labels.map((label) => (/^[1t]/i.test(label) ? "1" : "0")));
    seen = [...new Set(truth.concat(pred))];
  }
  if (seen.length > LIMITS.classes) throw new InputError("pred", errors.tooManyClasses(LIMITS.classes));
  const classes = sorted(seen);
  const index = Object.fromEntries(classes.map((label, k) => [label, k]));
  const matrix = classes.map(() => classes.map(() => 0));
  truth.forEach((label, i) => matrix[index[label]][index[pred[i]]]++);
  return { classes, matrix, samples: { truth, pred } };
}

/** @type {(state: State) => Omit<Problem, "flipped">} */
function fromMatrix(state) {
  const rows = readRows(state.matrix);
  if (!rows.length) throw new InputError("matrix", errors.empty);
  const width = rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged > 0) throw new InputError("matrix", errors.ragged(ragged + 1, rows[ragged].length, width));
  if (rows.length !== width) throw new InputError("matrix", errors.notSquare(rows.length, width));
  const total = sum(rows.map(sum));
  if (!total) throw new InputError("matrix", errors.allZero);
  if (total > LIMITS.total) throw new InputError("matrix", errors.totalTooLarge(LIMITS.total));
  const names = readLabels(state.labels, "labels");
  if (names.length && (names.length !== width || new Set(names).size !== width)) {
    throw new InputError("labels", errors.names(width));
  }
  return {
    classes: names.length ? names : rows.map((_, k) => String(k)),
    matrix: state.rows === "pred" ? transpose(rows) : rows,
  };
}

/** Throws an InputError that names the cause.
 * @type {(state: State) => Problem} */
export function readProblem(state) {
  return { ...(state.mode === "labels" ? fromLabels(state) : fromMatrix(state)), flipped: state.rows === "pred" };
}
