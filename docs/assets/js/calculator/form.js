/** The calculator's controls. */

import { element } from "../dom.js";
import { textbox } from "./textbox.js";
import { words } from "./words.js";

/** @typedef {import("./problem.js").State} State */
/** @typedef {import("./refusal.js").Field} Field */

/** @type {Field[]} */
const FIELDS = ["true", "pred", "matrix", "labels"];

/**
 * @template {string} Value
 * @param {string} name
 * @param {string} legend
 * @param {Record<Value, string>} options
 * @param {() => void} changed
 */
function choice(name, legend, options, changed) {
  const buttons = Object.keys(options).map((value) => element("input", { type: "radio", name, value }));
  const labels = buttons.map((button) => element("label", {}, button, options[/** @type {Value} */ (button.value)]));
  const box = element("fieldset", {}, element("legend", {}, legend), ...labels);
  box.addEventListener("change", changed);
  return {
    box,
    read: () => /** @type {Value} */ (buttons.find((button) => button.checked)?.value),
    write: (/** @type {Value} */ value) => buttons.forEach((button) => (button.checked = button.value === value)),
  };
}

/** @param {() => void} changed */
export function form(changed) {
  const boxes = Object.fromEntries(FIELDS.map((name) => [name, textbox(name, changed)]));
  const panels = {
    labels: element("div", {}, boxes.true.box, boxes.pred.box),
    matrix: element("div", {}, boxes.matrix.box, boxes.labels.box),
  };
  const showPanel = () => Object.entries(panels).forEach(([name, panel]) => (panel.hidden = name !== mode.read()));
  const mode = choice("mode", words.mode, words.modes, () => (showPanel(), changed()));
  const rows = choice("rows", words.rows, words.rowChoices, changed);
  return {
    box: element("div", { class: "calculator-form" }, mode.box, panels.labels, panels.matrix, rows.box),
    /** @returns {State} */
    read: () => ({
      mode: mode.read(),
      rows: rows.read(),
      true: boxes.true.read(),
      pred: boxes.pred.read(),
      matrix: boxes.matrix.read(),
      labels: boxes.labels.read(),
    }),
    /** @param {State} state */
    write(state) {
      for (const name of FIELDS) boxes[name].write(state[name]);
      mode.write(state.mode);
      rows.write(state.rows);
      showPanel();
    },
    /** @param {Field | null} field */
    markWrong: (field) => FIELDS.forEach((name) => boxes[name].area.setAttribute("aria-invalid", String(name === field))),
  };
}
