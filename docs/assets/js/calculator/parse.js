/** Reads labels and counts as people type or paste them. A label is text; 1, 1.0 and １ are all the label "1". */

import { InputError, LIMITS } from "./refusal.js";
import { words } from "./words.js";

/** @typedef {import("./refusal.js").Field} Field */

const { errors } = words;

const DELIMITER = /[,，、､;；\t\n]/;
const NUMBER = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]\d+)?$/i; // not 007 or 1e5, which may be codes
// A quote counts only around a whole label, so the one in 5" or it's is text.
const QUOTED =
  /(?<![^\s,，、､;；[(［])(?:"(?:[^"\\\n]|\\.|""){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|[“‘][^”’\n]{0,200}[”’])(?![^\s,，、､;；\])］])/g;
/** Stands in for a quoted label while the rest is split. */
const MASK = "\0";
/** @type {Record<string, string>} */
const ESCAPES = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

/** @type {(text: string) => string} */
const halfWidth = (text) => text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).replaceAll("−", "-");

/** No link or NumPy array can hold a NUL or half a character.
 * @type {(text: string) => string} */
const storable = (text) => text.replace(/[\0\p{Cs}]/gu, "\ufffd");

/** @type {(label: string) => boolean} */
export const wholeNumber = (label) => /^(0|-?[1-9]\d*)$/.test(label);

/** A number in its plainest spelling, or null for anything else.
 * @type {(token: string) => string | null} */
function asNumber(token) {
  const text = halfWidth(token);
  if (!NUMBER.test(text)) return null;
  const digits = text.replace(/^\+|\.0*$/g, "");
  return wholeNumber(digits) ? digits : String(Number(text)); // a long identifier keeps every digit
}

/** @type {(quoted: string) => string} */
function unquote(quoted) {
  const text = quoted.slice(1, -1);
  if (!/["']/.test(quoted[0])) return text;
  const unescaped = text.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[ntrbf"'\\])|""/g, (pair, code) => {
    if (!code) return quoted[0] === '"' ? '"' : pair;
    return code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
  });
  return storable(unescaped);
}

/** What stands between the brackets of `[…]`, `y = […]` or `array([…], dtype=int)`, or null if it is no list.
 * @type {(text: string) => string | null} */
function insideList(text) {
  const value = text.replace(/^[\w.]+\s*=\s*/, "");
  const inside = (/^[\w.]+\(\s*\[(.*)\][^\]]*\)$/s.exec(value) ?? /^(?:c?\(|[[［])(.*)[\])］]$/s.exec(value))?.[1];
  // In `[PAD], [CLS]` the brackets belong to the labels.
  return inside === undefined || /^[^[(［]*[\])］]/.test(inside) ? null : inside;
}

/** Takes away what Python, NumPy or pandas prints around the labels.
 * @type {(text: string, field: Field) => string} */
function withoutWrapping(text, field) {
  const list = insideList(text);
  const series = /\n(?:Name: .*, )?(?:Length: \d+, )?dtype: \w+(?:\nCategories .*)?$/.exec(text);
  const bare = list ?? (series && text.slice(0, series.index).replace(/^\S+ */gm, ""));
  if (bare === null) {
    if (/^[^\t\n]*\t.*\n.*\t/.test(text)) throw new InputError(field, errors.table);
    if (text.startsWith("[") !== text.endsWith("]") && text.includes("[") !== text.includes("]")) {
      throw new InputError(field, errors.bracket);
    }
    return text;
  }
  if (/(?:^|\s)\.\.\.?(?:[\s,]|$)/.test(bare)) throw new InputError(field, errors.shortened);
  if (list === null) return bare;
  if (/^\s*\[\s*[^\s,\]]+[\s,]+[^\s,\]]/.test(list)) throw new InputError(field, errors.nested);
  return (/^\s*\[/.test(list) ? list.replace(/[[\]]/g, "") : list)
    .replace(/np\.(?:\w+\(([^()]*)\)|(True|False)_)/g, "$1$2")
    .replaceAll("\n", " ");
}

/** The mildest split that the text allows, so that `not spam` in a list, or `Paris, TX` in a column, stays whole.
 * @type {(text: string) => string[]} */
function split(text) {
  const most = LIMITS.labels + 1;
  if (!DELIMITER.test(text)) return text.split(/\s+/, most);
  const column = text.split("\n", most).some((line, i, lines) => i < lines.length - 1 && line && !DELIMITER.test(line));
  return text.split(column ? /[,，、､;；]? ?\n|\t/ : /[,，、､;；](?:\s*\n|\t)?|[\t\n]/, most);
}

/** One label, unless the piece is a run of numbers or of quoted labels.
 * @type {(piece: string, quoted: string[], field: Field) => string[]} */
function labelsIn(piece, quoted, field) {
  const parts = piece.split(/[\s,，、､;；]+/, LIMITS.labels + 1);
  const tokens = parts.every((part) => part === MASK || asNumber(part)) ? parts : [piece];
  let next = 0;
  return tokens.map((token) => {
    const number = asNumber(token);
    if (number && !wholeNumber(number)) throw new InputError(field, errors.probability(token));
    const label = token === MASK ? unquote(quoted[next++]) : (number ?? token.replaceAll(MASK, () => quoted[next++]).normalize());
    if (label.length > LIMITS.labelLength) throw new InputError(field, errors.labelTooLong(LIMITS.labelLength));
    return label;
  });
}

/** @type {(text: string, field: Field) => string[]} */
export function readLabels(text, field) {
  /** @type {string[]} */
  const quoted = [];
  const masked = storable(text).replace(/\r\n?/g, "\n").trim().replace(QUOTED, (label) => (quoted.push(label), MASK));
  const bare = withoutWrapping(masked, field).trim().replace(/[,，、､;；]$/, "").trimEnd();
  const pieces = bare ? split(bare) : [];
  if (pieces.length > LIMITS.labels) throw new InputError(field, errors.tooManyLabels(LIMITS.labels));

  /** @type {string[]} */
  const labels = [];
  /** @type {Map<string, string[]>} */
  const known = new Map();
  const classes = new Set();
  let next = 0;
  for (const piece of pieces) {
    const own = piece.includes(MASK) ? quoted.slice(next, (next += piece.split(MASK).length - 1)) : [];
    const key = own.length ? [piece, ...own].join("\n") : piece;
    let found = known.get(key);
    if (!found) {
      known.set(key, (found = labelsIn(piece.trim(), own, field)));
      for (const label of found) classes.add(label);
      if (classes.has("")) throw new InputError(field, errors.blank(labels.length + found.indexOf("") + 1));
      if (classes.size > LIMITS.classes) throw new InputError(field, errors.tooManyClasses(LIMITS.classes));
    }
    for (const label of found) labels.push(label);
    if (labels.length > LIMITS.labels) throw new InputError(field, errors.tooManyLabels(LIMITS.labels));
  }
  return labels;
}

/** Text that `readLabels` reads back as exactly these labels.
 * @type {(labels: string[]) => string} */
export function writeLabels(labels) {
  const plain = (/** @type {string} */ label) =>
    wholeNumber(label) || (/^[\p{L}\p{M}\p{N}_-]+$/u.test(label) && !asNumber(label) && label === label.normalize());
  return labels.map((label) => (plain(label) ? label : JSON.stringify(label))).join(",");
}

/** @type {(cell: string, row: number) => number} */
function readCount(cell, row) {
  const count = Number(asNumber(cell.trim().replace(/,(?=\d{3})/g, "")) ?? NaN);
  if (Number.isNaN(count)) throw new InputError("matrix", errors.notACount(cell.slice(0, 20), row));
  if (count < 0) throw new InputError("matrix", errors.negative(cell, row));
  if (count % 1) throw new InputError("matrix", errors.share(cell, row));
  return count;
}

/** The rows of a matrix, which may yet be ragged.
 * @type {(text: string) => number[][]} */
export function readRows(text) {
  const typed = halfWidth(text).replace(/\r\n?/g, "\n").trim();
  const bare = insideList(typed) ?? typed;
  if (bare.includes("...")) throw new InputError("matrix", errors.shortened);
  // NumPy wraps a long row over several lines, so brackets outrank line ends.
  const lines = bare.includes("]") ? bare.replace(/[\s[]+/g, " ").split("]") : bare.split(/[;\n]/);
  const rows = lines.map((line) => line.replace(/^[\s,;]+/, "").trimEnd().replace(/,$/, "")).filter(Boolean);
  const most = LIMITS.classes + 1;
  const cells = rows.slice(0, most).map((row) => row.split(row.includes("\t") ? "\t" : /\s*[,、､]\s*|\s+/, most));
  if (cells.length > LIMITS.classes || cells.some((row) => row.length > LIMITS.classes)) {
    throw new InputError("matrix", errors.tooManyClasses(LIMITS.classes));
  }
  return cells.map((row, i) => row.map((cell) => readCount(cell, i + 1)));
}
