/** What an example shows before the reader asks for anything. The editor and Python load on a click. */

import { element, find, findAll, translated, useStyle } from "../dom.js";
import { savedEdit } from "./edits.js";

const MEGABYTES = 59;
const OFFICIAL_HOST = "cdn.jsdelivr.net";

const host = document.querySelector('meta[name="python-runtime"]') ? "" : OFFICIAL_HOST;
const words = translated({
  en: {
    run: "Run",
    edit: "Edit",
    download: `The first run downloads Python from ${host || "this site"}: up to ${MEGABYTES} MB.`,
    input: "What input() reads",
    args: "Arguments",
    file: "Your own file (it stays in this browser)",
    offline: "The download failed. Reload the page to try again, or copy the code and run it yourself.",
  },
  ja: {
    run: "実行",
    edit: "編集",
    download: `初回は${host ? ` ${host} ` : "このサイト"}から Python をダウンロードします（最大 ${MEGABYTES} MB）。`,
    input: "input() に渡す入力",
    args: "引数",
    file: "自分のファイル（ブラウザーの外には送信されません）",
    offline: "ダウンロードに失敗しました。ページを再読み込みするか、コードをコピーして手元で実行してください。",
  },
  zh: {
    run: "运行",
    edit: "编辑",
    download: `首次运行会从${host ? ` ${host} ` : "本站"}下载 Python（最多 ${MEGABYTES} MB）。`,
    input: "input() 读取的内容",
    args: "命令行参数",
    file: "自己的文件（不会离开浏览器）",
    offline: "下载失败。请刷新页面重试，或复制代码在本地运行。",
  },
});

await useStyle("run");

/** Phones must not capitalise code or curl its quotes. */
export const VERBATIM = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** A row of buttons, then the note on the download. @param {...HTMLElement} buttons */
export function toolbar(...buttons) {
  const note = element("span", { class: "run-note" }, words.download);
  return element("div", { class: "run-bar" }, ...buttons, note);
}

/** Says that the script behind a button did not arrive. @param {HTMLElement} root */
export function reportOffline(root) {
  root.dataset.state = "error";
  find(".run-note", root).replaceWith(element("span", { class: "run-note", role: "alert" }, words.offline));
}

/**
 * @param {"input" | "args" | "file"} name
 * @param {Record<string, string>} attributes
 */
function field(name, attributes) {
  return element("label", { class: "run-field" }, words[name], element("input", { name, ...attributes }));
}

/** @param {HTMLElement} example */
function setUp(example) {
  const { stdin, args } = example.dataset;
  const run = element("button", { type: "button", class: "button primary", "data-run": "" }, words.run);
  const edit = element("button", { type: "button", class: "button", "data-edit": "" }, words.edit);
  const input = field("input", { value: stdin ?? "", ...VERBATIM });
  input.hidden = !stdin;
  const command = args ? [field("file", { type: "file" }), field("args", { value: args, ...VERBATIM })] : [];
  find(".language-python", example).after(input, ...command, toolbar(run, edit));

  /** @type {Promise<ReturnType<typeof import("./panel.js").setUpPanel> | void> | undefined} */
  let panel;
  const open = () =>
    (panel ??= import("./panel.js").then(
      ({ setUpPanel }) => setUpPanel(example),
      () => reportOffline(example),
    ));
  run.addEventListener("click", async () => {
    if (!panel) example.dataset.state = "loading";
    (await open())?.run();
  });
  edit.addEventListener("click", async () => (await open())?.edit());
  example.querySelector("[name=file]")?.addEventListener("change", async () => (await open())?.useFile());
  if (savedEdit(example.dataset.example ?? "")) open();
}

export function setUpExamples() {
  findAll("[data-example]").forEach(setUp);
}
