/**
 * The state as the part of an address after #. People store these links: each must mean the same in every release.
 * A value is the text of its field, percent-encoded. A + is a plus sign, as in the grade A+.
 */

import { writeLabels } from "./parse.js";
import { asShown } from "./problem.js";

/** @typedef {import("./problem.js").State} State */
/** @typedef {import("./problem.js").Problem} Problem */

/** Chat and mail programs cut long addresses. */
const LONGEST = 2000;

/** Null if the hash holds no state, as a heading's does not.
 * @type {(hash: string) => State | null} */
export function readLink(hash) {
  const values = new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"));
  if (!hash.includes("=") || !["true", "pred", "matrix"].some((key) => values.has(key))) return null;
  return {
    mode: values.has("matrix") ? "matrix" : "labels",
    rows: values.get("rows") === "pred" ? "pred" : "true",
    true: values.get("true") ?? "",
    pred: values.get("pred") ?? "",
    matrix: values.get("matrix") ?? "",
    labels: values.get("labels") ?? "",
  };
}

/** @type {(state: Pick<State, "mode" | "rows"> & Partial<State>) => string} */
function toHash({ mode, rows, true: truth = "", pred = "", matrix = "", labels = "" }) {
  const values = new URLSearchParams(mode === "labels" ? { true: truth, pred } : { matrix, ...(labels && { labels }) });
  if (rows === "pred") values.set("rows", rows);
  return `#${values}`.replaceAll("+", "%20").replaceAll("%2C", ",").replaceAll("%3B", ";");
}

/** Labels too many for a link are stored as their matrix, which has the same solution.
 * @type {(problem: Problem) => string} */
export function problemLink(problem) {
  const { classes, samples } = problem;
  const rows = problem.flipped ? "pred" : "true";
  if (samples && samples.truth.length < LONGEST) {
    const hash = toHash({ mode: "labels", rows, true: writeLabels(samples.truth), pred: writeLabels(samples.pred) });
    if (hash.length <= LONGEST) return hash;
  }
  const labels = classes.every((label, k) => label === String(k)) ? "" : writeLabels(classes);
  return toHash({ mode: "matrix", rows, matrix: asShown(problem).join(";"), labels });
}

/** Input with a mistake in it is stored as typed, so that it outlasts a reload. If it is long, it is left out.
 * @type {(state: State) => string} */
export function draftLink(state) {
  const { mode, rows } = state;
  const typed = mode === "labels" ? state.true + state.pred : state.matrix + state.labels;
  return toHash(typed.length <= 5 * LONGEST ? state : { mode, rows });
}
