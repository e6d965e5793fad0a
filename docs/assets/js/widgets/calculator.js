/** The homework calculator. It keeps the form, the address and the solution in step. */

import { solve } from "../calculator/exact.js";
import { form } from "../calculator/form.js";
import { draftLink, problemLink, readLink } from "../calculator/link.js";
import { readProblem } from "../calculator/problem.js";
import { InputError } from "../calculator/refusal.js";
import { results } from "../calculator/results.js";
import { words } from "../calculator/words.js";
import { element, useStyle } from "../dom.js";
import { format } from "../metrics.js";

await useStyle("calculator");

/** Exercise 2-12 of Qiu's textbook, which the lesson on averages works by hand, and the flu test.
 * @type {import("../calculator/problem.js").State} */
const EXAMPLE = {
  mode: "labels",
  rows: "true",
  true: "1 1 2 2 2 3 3 3 3",
  pred: "1 2 2 2 3 3 3 1 2",
  matrix: "50 3\n5 42",
  labels: "",
};

/** Milliseconds without a key press. Safari also limits how often a page may rewrite its address. */
const PAUSE = 120;

export function mount() {
  const controls = form(edited);
  const status = element("p", { id: "calculator-status", role: "status" });
  const output = element("div", { class: "calculator-results" });
  let timer = 0;
  let stored = "";

  /** Shows the solution, or why there is none, and returns the link to it. */
  function show() {
    clearTimeout(timer);
    output.removeAttribute("aria-busy");
    const state = controls.read();
    try {
      const problem = readProblem(state);
      const [solution, link] = [solve(problem.matrix), problemLink(problem)];
      output.replaceChildren(...results(problem, solution, link));
      report(words.solved(solution.total, problem.classes.length, format(solution.accuracy.value)), null);
      return link;
    } catch (error) {
      output.replaceChildren();
      if (!(error instanceof InputError)) throw error;
      report(words.inField(words.fields[error.field], error.message), error.field);
      return draftLink(state);
    }
  }

  /** @type {(message: string, wrong: InputError["field"] | null) => void} */
  function report(message, wrong) {
    status.textContent = message;
    status.classList.toggle("calculator-note", wrong !== null);
    controls.markWrong(wrong);
  }

  function edited() {
    clearTimeout(timer);
    output.setAttribute("aria-busy", "true");
    timer = setTimeout(() => history.replaceState(null, "", (stored = show())), PAUSE);
  }

  function openLink() {
    const state = readLink(location.hash);
    controls.write(state ?? EXAMPLE);
    stored = state ? location.hash : "";
    show();
  }

  addEventListener("hashchange", () => {
    if (!location.hash || readLink(location.hash)) openLink();
    // A jump to a heading must not cost the reader their work at the next reload.
    else if (stored) history.replaceState(null, "", stored);
  });
  openLink();
  return element("div", { class: "calculator", "data-pagefind-ignore": "" }, controls.box, status, output);
}
