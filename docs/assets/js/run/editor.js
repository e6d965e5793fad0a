/** A plain textarea with line numbers. Input methods work as they do anywhere, and Tab leaves it. */

import { element } from "../dom.js";
import { VERBATIM } from "./controls.js";

/** @param {string} label */
export function createEditor(label) {
  const area = element("textarea", { "aria-label": label, wrap: "off", ...VERBATIM });
  const numbers = element("div", { class: "run-line-numbers", "aria-hidden": "true" });

  function fit() {
    area.rows = area.value.split("\n").length;
    numbers.textContent = Array.from({ length: area.rows }, (_, index) => index + 1).join("\n");
  }

  area.addEventListener("input", fit);
  // Not keydown: the Enter that confirms an input method's candidate is no line break.
  area.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak" || event.isComposing) return;
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
    const indent = line.match(/^[ \t]*/)?.[0] + (/^[^#]*:\s*(#.*)?$/.test(line) ? "    " : "");
    if (!indent) return;
    event.preventDefault();
    document.execCommand("insertText", false, `\n${indent}`); // unlike setRangeText, this can be undone
  });

  return {
    root: element("div", { class: "run-editor" }, numbers, area),
    area,
    /** @param {string} code */
    show(code) {
      area.value = code;
      fit();
    },
  };
}
