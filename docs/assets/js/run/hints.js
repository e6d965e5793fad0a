/** Advice, in the reader's language, for errors whose own wording does not help a beginner. */

import { translated } from "../dom.js";

/** @type {Record<"fullWidth" | "module" | "input" | "space", (...parts: string[]) => string>} */
const words = translated({
  en: {
    space: () => "space",
    fullWidth: (wrong, right) =>
      `The code has a full-width or typographic character: ${wrong}. Switch your keyboard to half-width English, and type ${right} instead.`,
    module: () => "This page has only NumPy, SciPy, pandas, scikit-learn, Matplotlib and most of the standard library.",
    input: () => "input() ran out of lines. Type one line in the box above for each call.",
  },
  ja: {
    space: () => "スペース",
    fullWidth: (wrong, right) => `コードに全角の「${wrong}」があります。半角英数入力に切り替えて、半角の「${right}」に直してください。`,
    module: () => "このページで使えるのは、NumPy、SciPy、pandas、scikit-learn、Matplotlib と、標準ライブラリの大部分です。",
    input: () => "input() に渡す行が足りません。上の入力欄に、呼び出し1回につき1行ずつ入力してください。",
  },
  zh: {
    space: () => "空格",
    fullWidth: (wrong, right) => `代码中有全角字符“${wrong}”。请切换到英文输入法，改成半角的“${right}”。`,
    module: () => "本页只能使用 NumPy、SciPy、pandas、scikit-learn、Matplotlib 和大部分标准库。",
    input: () => "input() 没有可读的内容了。每调用一次，就要在上面的输入框中填写一行。",
  },
});

/** What input methods give for a key, where Unicode's own mapping does not lead back to it. */
const KEYS = new Map(["。.", "、,", "・/", "「[", "」]", "【[", "】]", "《<", "》>", "‘'", "’'", '“"', '”"', "−-", "—-"].map(([a, b]) => [a, b]));

/**
 * @param {string} traceback
 * @returns {string} empty if there is nothing to add
 */
export function hintFor(traceback) {
  const invalid = traceback.match(/^SyntaxError: invalid .*character .*U\+([0-9A-F]{4})/m);
  if (invalid) {
    const wrong = String.fromCharCode(parseInt(invalid[1], 16));
    const right = KEYS.get(wrong) ?? wrong.normalize("NFKC");
    if (right === " ") return words.fullWidth(words.space(), words.space());
    if (right !== wrong) return words.fullWidth(wrong, right);
  }
  if (/^ModuleNotFoundError/m.test(traceback)) return words.module();
  return /^EOFError/m.test(traceback) ? words.input() : "";
}
