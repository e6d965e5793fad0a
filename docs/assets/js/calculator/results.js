/** The worked solution: the answers first, then the steps that lead to them. */

import { copyButton } from "../copy.js";
import { element } from "../dom.js";
import { notesOn } from "./notes.js";
import { snippet } from "./snippet.js";
import { answerTables, countsTable, matrixTable, toHtml, toLatex, toMarkdown } from "./tables.js";
import { words } from "./words.js";
import { averageWorking, classWorking, overallWorking } from "./working.js";

/** @typedef {import("./exact.js").Solution} Solution */
/** @typedef {import("./problem.js").Problem} Problem */

/** With more classes the steps run to many screens, so each is folded, and drawn when it is opened. */
const MOST_UNFOLDED = 10;

/** @type {(title: string, content: () => HTMLElement[], folded: boolean) => HTMLElement} */
function step(title, content, folded) {
  if (!folded) return element("section", {}, element("h2", {}, title), ...content());
  const details = element("details", {}, element("summary", {}, title));
  details.addEventListener("toggle", () => details.append(...content()), { once: true });
  return details;
}

/** Large counts make a formula wider than a phone.
 * @type {(formulas: HTMLElement[]) => HTMLElement[]} */
const scrolling = (formulas) => [element("div", { class: "working", tabindex: 0 }, ...formulas)];

/** @type {(problem: Problem) => HTMLElement} */
function matrixElement(problem) {
  const table = toHtml(matrixTable(problem), "matrix");
  const rows = table.querySelectorAll("tbody tr");
  problem.classes.forEach((_, k) => rows[k].children[k + 1].classList.add("diagonal"));
  return table;
}

/** @type {(problem: Problem) => HTMLElement} */
function snippetElement(problem) {
  const code = snippet(problem);
  const bar = element("div", { class: "example-bar" }, element("span", {}, "Python"), copyButton(() => code));
  const listing = element("pre", {}, element("code", { tabindex: 0, "data-snippet": "" }, code));
  return element("div", { class: "example" }, bar, element("div", { class: "language-python highlight" }, listing));
}

/** @type {(problem: Problem, solution: Solution, link: string) => HTMLElement[]} */
export function results(problem, solution, link) {
  const { classes } = problem;
  const say = (/** @type {string} */ text) => element("p", {}, text);
  const [scores, overall] = answerTables(problem, solution);
  const tables = () => [matrixTable(problem), countsTable(problem, solution), scores, overall];
  const answers = () => [
    ...notesOn(problem, solution).map((note) => element("p", { class: "calculator-note" }, note)),
    toHtml(scores, "scores"),
    ...(classes.length === 2 ? [say(words.how.binary)] : []),
    toHtml(overall, "overall"),
    element(
      "div",
      { class: "calculator-copy" },
      copyButton(() => tables().map(toMarkdown).join("\n"), words.copyMarkdown),
      copyButton(() => tables().map(toLatex).join("\n\\bigskip\n"), words.copyLatex),
      copyButton(() => new URL(link, location.href).href, words.copyLink),
    ),
  ];
  /** @type {[string, () => HTMLElement[]][]} */
  const steps = [
    [words.matrix, () => [say(problem.flipped ? words.how.matrixFlipped : words.how.matrix), matrixElement(problem)]],
    [words.counts, () => [say(words.how.counts(problem.flipped)), toHtml(countsTable(problem, solution), "counts")]],
    [words.eachClass, () => scrolling(classWorking(classes, solution))],
    [words.averages, () => scrolling(averageWorking(solution))],
    [words.accuracyAndMcc, () => scrolling(overallWorking(solution))],
    [words.inPython, () => [snippetElement(problem)]],
  ];
  const folded = classes.length > MOST_UNFOLDED;
  return [step(words.answers, answers, false), ...steps.map(([title, content], i) => step(`${i + 1}. ${title}`, content, folded))];
}
