/** A scikit-learn program that prints the same solution. */

import { wholeNumber } from "./parse.js";
import { asShown } from "./problem.js";
import { words } from "./words.js";

/** @typedef {import("./problem.js").Problem} Problem */

/** More samples than this are written as their matrix. */
const MOST_SAMPLES = 200;

/** JSON's strings are Python's too. Invisible characters are spelt out, so that the code is what it seems.
 * @type {(label: string) => string} */
const pythonString = (label) =>
  JSON.stringify(label).replace(/[\p{C}\u2028\u2029]/gu, (sign) => `\\U${sign.codePointAt(0)?.toString(16).padStart(8, "0")}`);

/** @type {(items: (string | number)[]) => string} */
const list = (items) => `[${items.join(", ")}]`;

/** @type {(problem: Problem) => string} */
export function snippet(problem) {
  const { classes, samples, flipped } = problem;
  const numbers = classes.every((label) => wholeNumber(label) && Number.isSafeInteger(Number(label)));
  const literals = (/** @type {string[]} */ labels) => list(numbers ? labels : labels.map(pythonString));
  const listed = samples && samples.truth.length <= MOST_SAMPLES;
  const data = listed
    ? `y_true = ${literals(samples.truth)}
y_pred = ${literals(samples.pred)}`
    : `matrix = np.array([
${asShown(problem).map((row) => `    ${list(row)},`).join("\n")}
])${flipped ? `.T  # ${words.comments.transpose}` : ""}

# ${words.comments.weights}
y_true = np.repeat(labels, len(labels))
y_pred = np.tile(labels, len(labels))
counts = matrix.ravel()`;
  const weight = listed ? "" : ", sample_weight=counts";
  return `${listed ? "" : "import numpy as np\n"}from sklearn import metrics

labels = ${literals(classes)}
${data}

options = dict(labels=labels, zero_division=0${weight})
print(metrics.confusion_matrix(y_true, y_pred, labels=labels${weight})${flipped ? ".T" : ""})
print(metrics.classification_report(y_true, y_pred, digits=3, **options))

# ${words.comments.otherF1}
p = metrics.precision_score(y_true, y_pred, average="macro", **options)
r = metrics.recall_score(y_true, y_pred, average="macro", **options)
print(f"F1 of macro averages: {2 * p * r / (p + r) if p + r else 0:.3f}")

mcc = metrics.matthews_corrcoef(y_true, y_pred${weight})
print(f"MCC: {mcc:.3f}")
`;
}
