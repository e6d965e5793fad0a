/** @typedef {"true" | "pred" | "matrix" | "labels"} Field */

/** The page states these limits. Lowering one would break stored links. */
export const LIMITS = { labels: 1e6, classes: 100, labelLength: 200, total: 1e12 };

/** Input that has no answer. The message is for the reader. */
export class InputError extends Error {
  /**
   * @param {Field} field
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}
