/** What the reader should know about this input: each 0/0, and signs that the labels are not what was meant. */

import { wholeNumber } from "./parse.js";
import { words } from "./words.js";

/** @typedef {import("./exact.js").Solution} Solution */
/** @typedef {import("./problem.js").Problem} Problem */

const { notes } = words;

/** @type {(problem: Problem, solution: Solution) => (string | false)[]} */
function undefinedScores({ classes }, { counts, f1OfMacroAverages, mcc }) {
  /** @type {(note: (labels: string[]) => string, predicted: boolean, real: boolean) => string | false} */
  const about = (note, predicted, real) => {
    const labels = classes.filter((_, k) => counts[k].tp + counts[k].fp > 0 === predicted && counts[k].tp + counts[k].fn > 0 === real);
    return labels.length > 0 && note(labels);
  };
  return [
    about(notes.neverPredicted, false, true),
    about(notes.neverTrue, true, false),
    about(notes.absent, false, false),
    Number.isNaN(f1OfMacroAverages.value) && notes.otherF1,
    Number.isNaN(mcc.value) && notes.mcc,
  ];
}

/** @type {(problem: Problem) => (string | false)[]} */
function likelySlips({ classes, samples }) {
  if (!samples) return [];
  const { truth, pred } = samples;
  const folded = classes.map((label) => label.normalize("NFKC").toLowerCase());
  const twins = classes.filter((_, k) => folded.indexOf(folded[k]) !== folded.lastIndexOf(folded[k]));
  const missing = classes.filter((label) => /^(nan|NaN|<NA>|#N\/A)$/.test(label));
  const first = [truth[0], pred[0]];
  const headings = truth.length > 2 && first.every((label) => !wholeNumber(label) && !truth.includes(label, 1) && !pred.includes(label, 1));
  return [
    truth.length === 1 && notes.oneSample,
    headings && first[0] !== first[1] && notes.headings(first),
    twins.length > 0 && notes.twins(twins),
    missing.length > 0 && notes.missing(missing),
  ];
}

/** @type {(problem: Problem, solution: Solution) => string[]} */
export const notesOn = (problem, solution) =>
  [...likelySlips(problem), ...undefinedScores(problem, solution)].filter((note) => note !== false);
