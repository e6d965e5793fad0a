/** Turns each exercise into a form that checks its answer. */

import { element, find, findAll, translated, useStyle } from "./dom.js";
import { mark } from "./exercises-marking.js";

await useStyle("exercises");

const words = translated({
  en: {
    answer: "Your answer",
    check: "Check",
    number: "number",
    share: "fraction, decimal or %",
    right: "Correct.",
    wrong: "Not quite.",
    again: "Try again, or open the solution.",
    coarse: "That is rounded too much to tell. Give three decimal places, or a fraction.",
    close: "Very close. Check the last digit: keep more digits as you work, and round only at the end.",
    percent: "If you mean a percentage, add the % sign.",
    unreadable: "Type one number, written like 12, 3/8, 0.375 or 37.5%.",
    unchosen: "Choose an answer first.",
  },
  ja: {
    answer: "答え",
    check: "答え合わせ",
    number: "数値",
    share: "分数・小数・%",
    right: "正解です。",
    wrong: "違います。",
    again: "もう一度考えるか、解答を開いてみましょう。",
    coarse: "桁が少なくて判定できません。小数第3位まで、または分数で答えてください。",
    close: "あと少しです。最後の桁を確かめましょう。途中では桁を多めに残し、最後に四捨五入します。",
    percent: "百分率で答えるときは、% を付けてください。",
    unreadable: "数値を1つ、12、3/8、0.375、37.5% のような形で入力してください。",
    unchosen: "選択肢を1つ選んでください。",
  },
  zh: {
    answer: "你的答案",
    check: "检查",
    number: "数值",
    share: "分数、小数或百分数",
    right: "回答正确。",
    wrong: "不对。",
    again: "再试一次，或展开解答。",
    coarse: "位数太少，无法判断。请保留三位小数，或写成分数。",
    close: "很接近了。请检查最后一位：中间步骤多保留几位，最后再四舍五入。",
    percent: "如果填的是百分数，请加上 %。",
    unreadable: "请输入一个数，写法如 12、3/8、0.375 或 37.5%。",
    unchosen: "请先选择一个选项。",
  },
});

/**
 * @typedef {{verdict: import("./exercises-marking.js").Verdict | "unchosen", why?: HTMLElement}} Result
 * @typedef {{fields: HTMLElement, check: () => Result}} Question
 */

/**
 * @param {HTMLElement} exercise
 * @param {string} answer
 * @returns {Question}
 */
function askNumber(exercise, answer) {
  const mistakes = findAll("[data-wrong]", exercise);
  const input = element("input", {
    type: "text", // a phone's number pad has no / or %
    placeholder: answer.includes(".") ? words.share : words.number,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  input.addEventListener("keydown", (event) => {
    // Safari ends the composition before this event, and marks it only by the key code.
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
  return {
    fields: element("label", { class: "answer-number" }, element("span", {}, words.answer), input),
    check() {
      const { verdict, mistake } = mark(input.value, Number(answer), mistakes.map((wrong) => Number(wrong.dataset.wrong)));
      return { verdict, why: mistakes[mistake] };
    },
  };
}

/**
 * The items in an order that looks random and depends only on the seed.
 * @template Item
 * @param {Item[]} items
 * @param {string} seed
 * @returns {Item[]}
 */
function shuffled(items, seed) {
  /** @type {(state: number, letter: string) => number} */
  const stir = (state, letter) => Math.imul(state ^ (state >>> 15) ^ letter.charCodeAt(0), 0x85ebca6b);
  const keys = new Map(items.map((item, i) => [item, [...`${i} ${seed}`].reduce(stir, 0)]));
  return [...items].sort((a, b) => Number(keys.get(a)) - Number(keys.get(b)));
}

/**
 * @param {HTMLElement} exercise
 * @returns {Question}
 */
function askChoice(exercise) {
  const choices = shuffled(findAll("[data-choice]", exercise), exercise.id);
  const radios = choices.map((choice) => {
    const radio = element("input", { type: "radio", name: exercise.id });
    choice.prepend(element("label", {}, radio, find(".choice-label", choice)));
    return radio;
  });
  return {
    fields: element("div", { class: "answer-choices", role: "radiogroup", "aria-label": words.answer }, ...choices),
    check() {
      const chosen = choices[radios.findIndex((radio) => radio.checked)];
      if (!chosen) return { verdict: "unchosen" };
      return { verdict: chosen.dataset.choice === "right" ? "right" : "wrong", why: find(".choice-why", chosen) };
    },
  };
}

/**
 * @param {Result} result
 * @returns {Node[]}
 */
function explain({ verdict, why }) {
  if (verdict !== "right" && verdict !== "wrong") return [element("p", {}, words[verdict])];
  const sign = element("span", { "aria-hidden": "true" }, verdict === "right" ? "✓ " : "✗ ");
  const heading = element("p", {}, element("strong", {}, sign, words[verdict]));
  if (why) return [heading, ...why.cloneNode(true).childNodes];
  return verdict === "right" ? [heading] : [heading, element("p", {}, words.again)];
}

export function setUpExercises() {
  for (const exercise of findAll("[data-exercise]")) {
    const first = exercise.querySelector("[data-answer], [data-choice]");
    if (!first) continue;
    const form = element("form", { class: "answer", "aria-label": find(".exercise-title", exercise).textContent ?? "" });
    const feedback = element("div", { class: "feedback", role: "status" });
    first.before(form, feedback);

    const answer = first.getAttribute("data-answer");
    const { fields, check } = answer === null ? askChoice(exercise) : askNumber(exercise, answer);
    form.append(fields, element("button", { class: "button" }, words.check));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const result = check();
      feedback.dataset.verdict = result.verdict;
      feedback.replaceChildren(...explain(result));
    });
    form.addEventListener("input", () => {
      delete feedback.dataset.verdict;
      feedback.replaceChildren();
    });
  }
}
