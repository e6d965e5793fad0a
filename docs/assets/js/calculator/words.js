/** Everything the calculator says. */

import { translated } from "../dom.js";

/** @type {(count: number) => string} */
const n = (count) => count.toLocaleString("en");
/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${n(count)} ${count === 1 ? one : many}`;
/** @type {(labels: string[], open: string, close: string, between: string) => string} */
const named = (labels, open, close, between) =>
  labels.slice(0, 5).map((label) => open + label + close).join(between) + (labels.length > 5 ? " …" : "");
const inEnglish = (/** @type {string[]} */ labels) => named(labels, "“", "”", ", ");
const inJapanese = (/** @type {string[]} */ labels) => named(labels, "「", "」", "");
const inChinese = (/** @type {string[]} */ labels) => named(labels, "“", "”", "、");

const en = {
  mode: "I have",
  modes: { labels: "two rows of labels", matrix: "a matrix of counts" },
  rows: "The matrix’s rows are",
  rowChoices: { true: "true classes", pred: "predicted classes" },
  fields: { true: "True labels", pred: "Predicted labels", matrix: "Counts, one row to a line", labels: "Class names (optional)" },
  clear: "Clear",
  /** @param {number} count */
  notShown: (count) => `Only the start is shown. The other ${n(count)} characters are read too.`,
  /** @type {(samples: number, classes: number, accuracy: string) => string} */
  solved: (samples, classes, accuracy) =>
    `Read ${counted(samples, "sample", "samples")} in ${counted(classes, "class", "classes")}. Accuracy is ${accuracy}.`,
  /** @type {(field: string, message: string) => string} */
  inField: (field, message) => `${field}: ${message}`,

  answers: "Answers",
  matrix: "The confusion matrix",
  counts: "Each class against the rest",
  eachClass: "Scores of each class",
  averages: "Averages",
  accuracyAndMcc: "Accuracy and MCC",
  inPython: "The same in scikit-learn",
  scores: "Precision, recall and F1",
  overall: "Overall scores",
  copyMarkdown: "Copy as Markdown",
  copyLatex: "Copy as LaTeX",
  copyLink: "Copy link",
  corner: "True (rows) / predicted (columns)",
  cornerFlipped: "Predicted (rows) / true (columns)",
  class: "Class",
  total: "Total",
  metric: "Metric",
  value: "Value",
  undefined: "undefined",
  precision: "Precision",
  recall: "Recall",
  specificity: "Specificity",
  f1: "F1",
  accuracy: "Accuracy",
  mcc: "Matthews correlation (MCC)",
  macro: "Macro average",
  micro: "Micro average",
  weighted: "Weighted average",
  meanOfF1s: "Macro F1: mean of the F1s (scikit-learn)",
  f1OfMeans: "Macro F1: F1 of the means (Qiu, Zhou)",

  how: {
    binary: "Asked for just one precision, recall or F1? Read the row of the positive class. By default, scikit-learn takes that to be 1.",
    matrix: "Each sample is counted in the row of its true class and the column of its prediction. The diagonal holds the right answers.",
    matrixFlipped: "Each sample is counted in the row of its prediction and the column of its true class. The diagonal holds the right answers.",
    /** @param {boolean} flipped */
    counts: (flipped) =>
      `Take one class as positive. Its cell on the diagonal is TP. The rest of its ${flipped ? "row" : "column"} is FP, and the rest of its ${flipped ? "column" : "row"} is FN. All other cells are TN.`,
    macro: "The plain mean of the classes’ scores. This F1 is the one that scikit-learn reports.",
    otherF1: "Qiu’s and Zhou’s textbooks define macro F1 differently, from the macro precision P and the macro recall R:",
    micro: "Add up TP, FP and FN over the classes first. With one label per sample, all three scores equal accuracy.",
    weighted: "Weight each class by its share of the true labels.",
    accuracy: "Of all n samples, c are on the diagonal.",
    binaryMcc: "MCC is the same whichever class is positive. These are the counts of the second.",
    mcc: "For MCC, take each class’s totals from the matrix: it is predicted p times, and true t times. The sums run over the classes.",
  },

  comments: {
    transpose: "scikit-learn wants true classes in rows",
    weights: "One sample for each cell, weighted by the cell's count.",
    otherF1: "The macro F1 of Qiu's and Zhou's textbooks.",
  },

  notes: {
    /** @param {string[]} labels */
    neverPredicted: (labels) =>
      `Never predicted: ${inEnglish(labels)}. Precision is then 0/0, which is undefined. By default scikit-learn warns and uses 0 (zero_division), and the averages here count it as 0 too.`,
    /** @param {string[]} labels */
    neverTrue: (labels) =>
      `Never the true class: ${inEnglish(labels)}. Recall is then 0/0, which is undefined. By default scikit-learn warns and uses 0 (zero_division), and the averages here count it as 0 too.`,
    /** @param {string[]} labels */
    absent: (labels) =>
      `Neither true nor predicted: ${inEnglish(labels)}. Precision, recall and F1 are then 0/0, which is undefined. They count as 0 here, as in scikit-learn when labels= names the class. To leave a class out, delete its row and column.`,
    otherF1: "Macro precision and recall are both 0, so their F1 is 0/0, which is undefined. scikit-learn has no function for it; the program below prints 0.",
    mcc: "All the true labels, or all the predictions, are one class. MCC is then 0/0, which is undefined; scikit-learn returns 0.",
    oneSample: "Each row was read as one label. If you meant several, put spaces or commas between them.",
    /** @param {string[]} labels */
    headings: (labels) => `${inEnglish(labels)} occur only in first place. If they are column headings, delete them.`,
    /** @param {string[]} labels */
    twins: (labels) => `${inEnglish(labels)} look alike, but count as different classes. Check the spelling.`,
    /** @param {string[]} labels */
    missing: (labels) => `${inEnglish(labels)} counts as a class here. If it marks a missing label, remove that sample from both rows.`,
  },

  errors: {
    empty: "nothing here yet. Type or paste to see the solution.",
    /** @type {(truth: number, pred: number) => string} */
    lengths: (truth, pred) => `the rows differ in length, with ${n(truth)} true and ${n(pred)} predicted. Each sample needs one of each.`,
    /** @param {number} place */
    blank: (place) => `label number ${n(place)} is blank. Fill it in, or remove that sample from both rows.`,
    /** @param {string} value */
    probability: (value) =>
      `${value} looks like a probability or a score, not a class. Turn scores into labels with a threshold first. If it is a class name, put it in quotes.`,
    nested: "this has several values for each sample, as one-hot rows or probabilities do. Give one label each, for example with argmax(axis=1).",
    table: "this has several columns. Paste one column into each box.",
    bracket: "a square bracket has no partner. Paste the whole list.",
    shortened: "this printout is shortened with “...”, so values are missing. Print it with .tolist() and paste that.",
    /** @param {number} most */
    tooManyLabels: (most) => `the limit is ${n(most)} labels. Count them in Python, and enter the matrix.`,
    /** @param {number} most */
    tooManyClasses: (most) => `the limit is ${n(most)} classes. Check that these are classes, not IDs or measurements.`,
    /** @param {number} most */
    labelTooLong: (most) => `a label is longer than the limit of ${n(most)} characters. Use one kind of separator throughout.`,
    /** @param {number} most */
    totalTooLarge: (most) => `the counts add up to more than the limit of ${n(most)}.`,
    /** @type {(row: number, length: number, first: number) => string} */
    ragged: (row, length, first) => `row ${row} has ${counted(length, "count", "counts")}, but row 1 has ${first}. All rows must be the same length.`,
    /** @type {(rows: number, columns: number) => string} */
    notSquare: (rows, columns) =>
      `this has ${counted(rows, "row", "rows")} and ${counted(columns, "column", "columns")}. A confusion matrix is square, with a row and a column for each class.`,
    /** @type {(cell: string, row: number) => string} */
    notACount: (cell, row) => `“${cell}” in row ${row} is not a count. Enter only numbers here, without headings or thousands separators.`,
    /** @type {(cell: string, row: number) => string} */
    negative: (cell, row) => `${cell} in row ${row} is negative. A count is 0 or more.`,
    /** @type {(cell: string, row: number) => string} */
    share: (cell, row) => `${cell} in row ${row} is not a whole number. Enter counts, not probabilities or a normalised matrix.`,
    allZero: "every count is 0, so there is nothing to score.",
    /** @param {number} classes */
    names: (classes) => `give ${counted(classes, "name", "different names")}, one for each row of the matrix, or none.`,
  },
};

/** @type {typeof en} */
const ja = {
  mode: "入力するもの",
  modes: { labels: "正解と予測のラベル", matrix: "混同行列" },
  rows: "混同行列の各行は",
  rowChoices: { true: "正解のクラス", pred: "予測したクラス" },
  fields: { true: "正解ラベル", pred: "予測ラベル", matrix: "件数（行ごとに改行）", labels: "クラス名（省略可）" },
  clear: "消去",
  notShown: (count) => `先頭だけを表示しています。残りの ${n(count)} 文字も計算に使います。`,
  solved: (samples, classes, accuracy) => `${n(samples)} 件、${classes} クラスを読み取りました。正解率は ${accuracy} です。`,
  inField: (field, message) => `${field}：${message}`,

  answers: "答え",
  matrix: "混同行列を作る",
  counts: "クラスごとに数える",
  eachClass: "クラスごとの評価値",
  averages: "平均をとる",
  accuracyAndMcc: "正解率と MCC",
  inPython: "scikit-learn で確かめる",
  scores: "適合率・再現率・F1",
  overall: "全体の評価値",
  copyMarkdown: "Markdown でコピー",
  copyLatex: "LaTeX でコピー",
  copyLink: "リンクをコピー",
  corner: "正解（行）／予測（列）",
  cornerFlipped: "予測（行）／正解（列）",
  class: "クラス",
  total: "合計",
  metric: "指標",
  value: "値",
  undefined: "未定義",
  precision: "適合率",
  recall: "再現率",
  specificity: "特異度",
  f1: "F1",
  accuracy: "正解率",
  mcc: "マシューズ相関係数（MCC）",
  macro: "マクロ平均",
  micro: "マイクロ平均",
  weighted: "加重平均",
  meanOfF1s: "マクロ F1：F1 の平均（scikit-learn）",
  f1OfMeans: "マクロ F1：平均の F1（邱錫鵬・周志華）",

  how: {
    binary: "適合率・再現率・F1 を 1 つだけ答える問題では、陽性クラスの行を読みます。scikit-learn は、指定がなければ 1 を陽性とします。",
    matrix: "正解のクラスを行、予測したクラスを列として、1 件ずつ数えます。対角線上が正しく予測できた件数です。",
    matrixFlipped: "予測したクラスを行、正解のクラスを列として、1 件ずつ数えます。対角線上が正しく予測できた件数です。",
    counts: (flipped) =>
      `1 つのクラスを陽性とみなします。対角線上のマスが TP、同じ${flipped ? "行" : "列"}の残りが FP、同じ${flipped ? "列" : "行"}の残りが FN、それ以外が TN です。`,
    macro: "各クラスの値を単純に平均します。scikit-learn が返すマクロ F1 はこの値です。",
    otherF1: "邱錫鵬や周志華の教科書では、マクロ適合率 P とマクロ再現率 R から、マクロ F1 を次のように求めます。",
    micro: "先に全クラスの TP・FP・FN を合計します。1 件にラベルが 1 つなら、3 つの値はどれも正解率と一致します。",
    weighted: "正解ラベルに占める各クラスの割合を重みにします。",
    accuracy: "全体の件数を n、対角線上の件数を c とします。",
    binaryMcc: "MCC は、どちらのクラスを陽性にしても変わりません。ここでは 2 つ目のクラスの件数を使います。",
    mcc: "MCC には混同行列の合計欄を使います。各クラスについて、予測された件数を p、正解である件数を t とし、全クラスで和をとります。",
  },

  comments: {
    transpose: "scikit-learn に合わせて、正解を行にします",
    weights: "1 マスを 1 件とし、そのマスの件数を重みにします。",
    otherF1: "邱錫鵬・周志華の教科書のマクロ F1 です。",
  },

  notes: {
    neverPredicted: (labels) =>
      `${inJapanese(labels)}は一度も予測されていないため、適合率は 0/0 で未定義です。scikit-learn は既定で警告を出して 0 とします（zero_division）。ここでも平均では 0 として扱います。`,
    neverTrue: (labels) =>
      `${inJapanese(labels)}は正解に一度も現れないため、再現率は 0/0 で未定義です。scikit-learn は既定で警告を出して 0 とします（zero_division）。ここでも平均では 0 として扱います。`,
    absent: (labels) =>
      `${inJapanese(labels)}は正解にも予測にも現れないため、適合率・再現率・F1 は 0/0 で未定義です。scikit-learn で labels= に含めたときと同じく、平均では 0 として扱います。除くには、その行と列を消してください。`,
    otherF1: "マクロ適合率とマクロ再現率がともに 0 なので、その F1 は 0/0 で未定義です。scikit-learn にこの値を求める関数はなく、下のプログラムは 0 を表示します。",
    mcc: "正解または予測がすべて同じクラスなので、MCC は 0/0 で未定義です。scikit-learn は 0 を返します。",
    oneSample: "それぞれを 1 個のラベルとして読み取りました。複数のラベルは、スペースかカンマで区切ってください。",
    headings: (labels) => `${inJapanese(labels)}は先頭にしか現れません。列の見出しであれば、消してください。`,
    twins: (labels) => `${inJapanese(labels)}は似ていますが、別のクラスとして数えています。表記を確かめてください。`,
    missing: (labels) => `${inJapanese(labels)}も 1 つのクラスとして数えています。欠損値であれば、正解と予測の両方からその 1 件を除いてください。`,
  },

  errors: {
    empty: "まだ空です。入力するか貼り付けると、解答を表示します。",
    lengths: (truth, pred) => `個数が合いません。正解は ${n(truth)} 個、予測は ${n(pred)} 個です。同じ個数にしてください。`,
    blank: (place) => `${n(place)} 番目のラベルが空です。入力するか、正解と予測の両方からその 1 件を除いてください。`,
    probability: (value) =>
      `${value} はクラスではなく、確率かスコアのようです。先にしきい値でラベルに変えてください。クラス名であれば、引用符で囲んでください。`,
    nested: "one-hot 表現や確率のように、1 件に複数の値があります。argmax(axis=1) などで、1 件に 1 つのラベルにしてください。",
    table: "複数の列が含まれています。1 つの欄には 1 列だけを貼り付けてください。",
    bracket: "角かっこが対になっていません。リスト全体を貼り付けてください。",
    shortened: "出力が「...」で省略されていて、値が足りません。.tolist() で表示したものを貼り付けてください。",
    tooManyLabels: (most) => `ラベルは ${n(most)} 個までです。Python で集計して、混同行列を入力してください。`,
    tooManyClasses: (most) => `クラスは ${n(most)} 種類までです。ID や測定値を入力していないか確かめてください。`,
    labelTooLong: (most) => `1 つのラベルは ${n(most)} 文字までです。区切り文字を 1 種類にそろえてください。`,
    totalTooLarge: (most) => `件数の合計は ${n(most)} までです。`,
    ragged: (row, length, first) => `${row} 行目の数値は ${length} 個ですが、1 行目は ${first} 個です。どの行も同じ個数にしてください。`,
    notSquare: (rows, columns) => `${rows} 行 ${columns} 列になっています。混同行列は、クラスごとに行と列が 1 つずつある正方行列です。`,
    notACount: (cell, row) => `${row} 行目の「${cell}」は件数ではありません。見出しや桁区切りを除いて、数値だけを入力してください。`,
    negative: (cell, row) => `${row} 行目の ${cell} は負の数です。件数は 0 以上です。`,
    share: (cell, row) => `${row} 行目の ${cell} は整数ではありません。確率や正規化した値ではなく、件数を入力してください。`,
    allZero: "すべて 0 なので、評価するデータがありません。",
    names: (classes) => `行の数に合わせて、異なる名前を ${classes} 個入力するか、空にしてください。`,
  },
};

/** @type {typeof en} */
const zh = {
  mode: "输入内容",
  modes: { labels: "真实标签和预测标签", matrix: "混淆矩阵" },
  rows: "矩阵的每一行是",
  rowChoices: { true: "真实类别", pred: "预测类别" },
  fields: { true: "真实标签", pred: "预测标签", matrix: "样本数（逐行输入）", labels: "类别名称（可不填）" },
  clear: "清空",
  notShown: (count) => `这里只显示开头，其余 ${n(count)} 个字符也参与计算。`,
  solved: (samples, classes, accuracy) => `已读取 ${n(samples)} 个样本，共 ${classes} 个类别。准确率为 ${accuracy}。`,
  inField: (field, message) => `${field}：${message}`,

  answers: "答案",
  matrix: "列出混淆矩阵",
  counts: "逐类计数",
  eachClass: "各类别的指标",
  averages: "求平均",
  accuracyAndMcc: "准确率与 MCC",
  inPython: "用 scikit-learn 验证",
  scores: "精确率、召回率与 F1",
  overall: "整体指标",
  copyMarkdown: "复制为 Markdown",
  copyLatex: "复制为 LaTeX",
  copyLink: "复制链接",
  corner: "真实（行）/ 预测（列）",
  cornerFlipped: "预测（行）/ 真实（列）",
  class: "类别",
  total: "合计",
  metric: "指标",
  value: "值",
  undefined: "无定义",
  precision: "精确率",
  recall: "召回率",
  specificity: "特异度",
  f1: "F1",
  accuracy: "准确率",
  mcc: "马修斯相关系数（MCC）",
  macro: "宏平均",
  micro: "微平均",
  weighted: "加权平均",
  meanOfF1s: "宏 F1：F1 的平均（scikit-learn）",
  f1OfMeans: "宏 F1：平均的 F1（邱锡鹏、周志华）",

  how: {
    binary: "如果题目只问一个精确率、召回率或 F1，请看正类所在的那一行。scikit-learn 默认以 1 为正类。",
    matrix: "以真实类别为行、预测类别为列，逐个样本计数。对角线上是预测正确的样本数。",
    matrixFlipped: "以预测类别为行、真实类别为列，逐个样本计数。对角线上是预测正确的样本数。",
    counts: (flipped) =>
      `把一个类别看作正类：它在对角线上的格子是 TP，同一${flipped ? "行" : "列"}的其余格子是 FP，同一${flipped ? "列" : "行"}的其余格子是 FN，剩下的都是 TN。`,
    macro: "对各类别的指标取算术平均。scikit-learn 给出的宏 F1 就是这里的 F1。",
    otherF1: "邱锡鹏和周志华的教材则由宏精确率 P 和宏召回率 R 计算宏 F1：",
    micro: "先把各类别的 TP、FP、FN 分别相加。每个样本只有一个标签时，三个指标都等于准确率。",
    weighted: "以各类别在真实标签中的占比为权重。",
    accuracy: "记样本总数为 n，对角线上的样本数为 c。",
    binaryMcc: "无论以哪一类为正类，MCC 都相同。这里代入第二个类别的计数。",
    mcc: "MCC 要用到矩阵的合计：某类别被预测了 p 次，实际出现了 t 次，再对所有类别求和。",
  },

  comments: {
    transpose: "scikit-learn 以真实类别为行",
    weights: "每个格子算一个样本，以格子里的计数为权重。",
    otherF1: "邱锡鹏、周志华教材中的宏 F1。",
  },

  notes: {
    neverPredicted: (labels) =>
      `没有样本被预测为${inChinese(labels)}，其精确率是 0/0，无定义。scikit-learn 默认发出警告并取 0（zero_division），这里求平均时也按 0 计。`,
    neverTrue: (labels) =>
      `真实标签中没有${inChinese(labels)}，其召回率是 0/0，无定义。scikit-learn 默认发出警告并取 0（zero_division），这里求平均时也按 0 计。`,
    absent: (labels) =>
      `真实标签和预测标签中都没有${inChinese(labels)}，其精确率、召回率和 F1 都是 0/0，无定义。这里按 0 计，与在 scikit-learn 的 labels= 中列出该类别时一致。如不想计入，请删去对应的行和列。`,
    otherF1: "宏精确率和宏召回率都是 0，所以两者的 F1 是 0/0，无定义。scikit-learn 没有计算它的函数，下面的程序输出 0。",
    mcc: "真实标签或预测标签全是同一类别，所以 MCC 是 0/0，无定义。scikit-learn 返回 0。",
    oneSample: "每一栏都只读到一个标签。如果有多个标签，请用空格或逗号隔开。",
    headings: (labels) => `${inChinese(labels)}只出现在开头。如果是表头，请删去。`,
    twins: (labels) => `${inChinese(labels)}看起来相似，但算作不同的类别。请检查写法。`,
    missing: (labels) => `${inChinese(labels)}在这里也算一个类别。如果它表示缺失值，请从两栏中都删去该样本。`,
  },

  errors: {
    empty: "还没有内容。输入或粘贴后即可看到解答。",
    lengths: (truth, pred) => `个数不一致：真实标签有 ${n(truth)} 个，预测标签有 ${n(pred)} 个。两者必须一一对应。`,
    blank: (place) => `第 ${n(place)} 个标签是空的。请补上，或从两栏中都删去该样本。`,
    probability: (value) => `${value} 像是概率或分数，而不是类别。请先用阈值把它转成标签。如果它确实是类别名称，请加上引号。`,
    nested: "每个样本有多个值，像是独热编码或概率。请用 argmax(axis=1) 等方法，使每个样本只有一个标签。",
    table: "这里有多列数据。每一栏只能粘贴一列。",
    bracket: "方括号不成对。请粘贴完整的列表。",
    shortened: "这段输出用“...”省略了一部分值。请用 .tolist() 输出后再粘贴。",
    tooManyLabels: (most) => `最多 ${n(most)} 个标签。请先用 Python 统计，再输入混淆矩阵。`,
    tooManyClasses: (most) => `最多 ${n(most)} 个类别。请检查是否误输入了编号或测量值。`,
    labelTooLong: (most) => `一个标签最多 ${n(most)} 个字符。请统一使用一种分隔符。`,
    totalTooLarge: (most) => `样本总数最多为 ${n(most)}。`,
    ragged: (row, length, first) => `第 ${row} 行有 ${length} 个数，第 1 行却有 ${first} 个。各行的长度必须相同。`,
    notSquare: (rows, columns) => `现在是 ${rows} 行 ${columns} 列。混淆矩阵是方阵，每个类别各占一行一列。`,
    notACount: (cell, row) => `第 ${row} 行的“${cell}”不是样本数。请只输入数字，不要带表头或千位分隔符。`,
    negative: (cell, row) => `第 ${row} 行的 ${cell} 是负数。样本数不能小于 0。`,
    share: (cell, row) => `第 ${row} 行的 ${cell} 不是整数。请输入样本数，而不是概率或归一化后的值。`,
    allZero: "所有计数都是 0，没有可评估的样本。",
    names: (classes) => `请按矩阵的行填写 ${classes} 个互不相同的名称，或者留空。`,
  },
};

export const words = translated({ en, ja, zh });
