# Scores a table of true and predicted labels: python report.py FILE
import argparse
import csv
import io
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from statistics import NormalDist, fmean
from unicodedata import east_asian_width, normalize

# How many rows hold each pair of (true label, predicted label)
Pairs = Counter[tuple[str, str]]

MOST_CLASSES = 1000
HEADER_WITHIN = 50
CONFIDENCE = 0.95
SPACES = " \t\r\n\xa0\u3000\u200b\ufeff"
NARROW = str.maketrans("０１２３４５６７８９．－−", "0123456789.--")
NUMBER = re.compile(r"(?ai)[+-]?(\d{1,40}([.,]\d*)?|\.\d+)(e[+-]\d{1,3})?")
BOOLEANS = {"true": "1", "false": "0"}
LIKE_MISSING = ("na", "n/a", "#n/a", "<na>", "nan", "none", "null", "?")
TOTALS = ("total", "sum", "合計", "合计", "总计")
# Bytes that could not be decoded are kept, so different labels stay different
UNDECODED = re.compile("[\udc80-\udcff]")
ENCODING_CURE = "Add --encoding cp932 (Shift_JIS), gbk or the one it has."


class Unclear(Exception):
    pass


# Reading the table


def shown(text: str) -> str:
    if UNDECODED.search(text):
        return repr(text.encode(errors="surrogateescape"))[2:-1]
    return text if text.isprintable() else repr(text)[1:-1]


def listed(names: list[str]) -> str:
    more = f" and {len(names) - 8} more" if len(names) > 8 else ""
    return ", ".join(f"'{shown(name[:60])}'" for name in names[:8]) + more


def folded(text: str) -> str:
    return " ".join(normalize("NFKC", text.strip(SPACES)).lower().split())


def column_key(name: str) -> str:
    return re.sub("[ -]", "_", folded(name))


def tidy(cell: str) -> str:
    if UNDECODED.search(cell):
        return cell.strip(" \t\r\n")
    # No Unicode normalisation: it would merge some GBK labels read as UTF-8
    label = cell.strip(SPACES).translate(NARROW)
    if re.fullmatch(r"\?\?+|.*\ufffd.*", label):
        raise Unclear(
            f"the label {listed([label])} lost its characters when the file "
            "was saved. Save it again from the original, as UTF-8."
        )
    if NUMBER.fullmatch(label):
        number = Decimal(label.replace(",", "."))
        if number != int(number) or re.fullmatch(r"[1-9]\d*,000", label):
            raise Unclear(
                f"{listed([label])} looks like a probability or a score, not "
                "a label. Apply a threshold or argmax first. If it does name "
                "a class, put a letter before each such name."
            )
        # A leading zero marks a code, which is kept as it is
        return label if re.match(r"0\d", label) else str(int(number))
    return BOOLEANS.get(label.lower(), label)


def tables(head: list[str]) -> Iterator[tuple[str, int, list[str]]]:
    for separator in "\t;,":
        rows = csv.reader(head, delimiter=separator, skipinitialspace=True)
        for row in rows:
            if any(map(folded, row)):
                yield separator, rows.line_num, row


# Gives the separator, the header's line, its cells, and the two columns
def find_header(
    head: list[str], true: str | None, pred: str | None
) -> tuple[str, int, list[str], list[int]]:
    if "\0" in "".join(head):
        raise Unclear(
            "this is not UTF-8 text. Save a workbook as CSV; for Excel's "
            "Unicode Text, add --encoding utf-16."
        )
    if not "".join(head).strip(SPACES + ',;"'):
        raise Unclear("the file is empty. Write a header, then the rows.")
    wanted = [column_key(true or "y_true"), column_key(pred or "y_pred")]
    if wanted[0] == wanted[1]:
        raise Unclear("--true and --pred name the same column. Name two.")
    first_rows: dict[str, tuple[str, int, list[str]]] = {}
    for separator, line, row in tables(head):
        names = [column_key(cell) for cell in row]
        if set(wanted) <= set(names):
            if twice := [name for name in wanted if names.count(name) > 1]:
                raise Unclear(f"two columns are {listed(twice)}. Rename one.")
            return separator, line, row, [names.index(n) for n in wanted]
        first_rows.setdefault(separator, (separator, line, row))

    separator, line, row = max(first_rows.values(), key=lambda r: len(r[2]))
    # An index column has no name, or the one that pandas gives it
    named = {
        at: name for at, name in enumerate(map(folded, row))
        if name and not name.startswith("unnamed: ")
    }
    if len(named) == 2 and not true and not pred:
        left, right = named.values()
        not_truth = re.search("^id$|^index$|pred|guess|output|予測|预测", left)
        not_guess = re.search("^id$|true|truth|actual|gold|正解|真实", right)
        if not_truth or not_guess:
            raise Unclear(
                f"the columns {listed([left, right])} do not seem to be the "
                "truth, then the prediction. Name them with --true and --pred."
            )
        return separator, line, row, list(named)
    raise Unclear(
        f"no header has the columns {listed(wanted)}. Line {line} has "
        f"{listed(row)}. Name your columns with --true and --pred, separate "
        "them with commas, tabs or semicolons, and delete any title above."
        + (f" {ENCODING_CURE}" if UNDECODED.search("".join(row)) else "")
    )


def read(
    path: str, true: str | None, pred: str | None, encoding: str | None
) -> tuple[Pairs, list[str]]:
    csv.field_size_limit(10_000_000)
    with Path(path).open(
        encoding=encoding or "utf-8-sig", newline="",
        errors="strict" if encoding else "surrogateescape",
    ) as file:
        head = list(islice(file, HEADER_WITHIN))
        separator, above, header, (t, p) = find_header(head, true, pred)
        rows = csv.reader(
            chain(head[above:], file),
            delimiter=separator, skipinitialspace=True, strict=True,
        )
        width = len(header)
        pairs: Pairs = Counter()
        # Each spelling is tidied once, and only the counts are kept
        labels: dict[str, str] = {}
        classes = {""}
        done = 0
        try:
            for row in rows:
                if len(row) != width:
                    if any(map(folded, row[width:])):
                        raise Unclear(
                            "there are more cells than in the header. Name "
                            "every column, and put quotes round any cell "
                            f"that holds {separator!r}."
                        )
                    row += [""] * width
                if row[t] not in labels or row[p] not in labels:
                    if min(t, p) > 0 and folded(row[0]) in TOTALS:
                        raise Unclear("this is a row of totals. Delete it.")
                    labels.update({c: tidy(c) for c in (row[t], row[p])})
                    classes.update((labels[row[t]], labels[row[p]]))
                    if len(classes) - 1 > MOST_CLASSES:
                        raise Unclear(
                            f"there are more than {MOST_CLASSES:,} classes. "
                            "Check that --true and --pred name labels, not "
                            "ids or scores, or merge the rare classes."
                        )
                pair = labels[row[t]], labels[row[p]]
                if pair != ("", "") or any(map(folded, row)):
                    pairs[pair] += 1
                done = rows.line_num
        except csv.Error as error:
            raise Unclear(
                f"line {above + done + 1}: a quote is out of place ({error}). "
                "Close it, and double any quote inside a quoted cell."
            ) from None
        except Unclear as error:
            raise Unclear(f"line {above + done + 1}: {error}") from None
    check_encoding(list(labels))
    return pairs, [header[t].strip(SPACES), header[p].strip(SPACES)]


# Stopping where the numbers could be wrong


def check_encoding(cells: list[str]) -> None:
    if not any(map(UNDECODED.search, cells)):
        return
    # Full-width digits in Shift_JIS or GBK, and spaces or letters at an end
    digit = rb"\x82[\x4f-\x58]|\xa3[\xb0-\xb9]"
    edge = rb"\x81\x40|\x82[\x60-\x9a]|\xa1\xa1|\xa3[\xc1-\xfa]"
    wide = re.compile(b"%b|^(%b)|(%b)$" % (digit, edge, edge))
    for cell in cells:
        raw = cell.strip(" \t").encode(errors="surrogateescape")
        # Text that did decode is from another file, or decoded by chance
        mixed = re.search("[\xa0\u3000-\u9fff\uff00-\uffef]", cell)
        if wide.search(raw) if UNDECODED.search(cell) else mixed:
            raise Unclear(
                f"the file is not all UTF-8, so {listed([cell])} may be "
                f"another spelling of some label. {ENCODING_CURE}"
            )


def check_first_rows(pairs: Pairs, columns: list[str], named: bool) -> None:
    uses = Counter(chain.from_iterable(pairs))
    if not named and (
        any(name in uses or NUMBER.fullmatch(folded(name)) for name in columns)
        or columns[1].lower() in BOOLEANS
    ):
        raise Unclear(
            f"the header {listed(columns)} looks like a row of labels. "
            "Make the first line y_true,y_pred."
        )
    first = next(iter(pairs))
    alone = pairs[first] == 1 and sum(uses[c] for c in set(first)) == 2
    words = {c for c in uses if not NUMBER.fullmatch(c)}
    among_numbers = words == set(first) and first[0].lower() not in LIKE_MISSING
    under_title = not named and first[0] != first[1]
    if alone and len(pairs) > 1 and (among_numbers or under_title):
        raise Unclear(
            f"the row {listed(list(first))} looks like a second header. Keep "
            "one header and no title. If it is data, move it further down."
        )


def check_labels(pairs: Pairs) -> None:
    truths, guesses = (sorted(set(side)) for side in zip(*pairs, strict=True))
    # Half of an undecoded character can look like a letter: leave its case
    decoded = not any(map(UNDECODED.search, truths + guesses))
    seen: dict[str, str] = {}
    for label in truths + guesses:
        key = folded(label) if decoded or label.isascii() else label
        key = re.sub(r"^0+(?=\d)", "", key)
        if seen.setdefault(key, label) != label:
            raise Unclear(
                f"the labels {listed([seen[key], label])} differ only in "
                "letter case, spacing, leading zeros or Unicode form. Spell "
                "them alike, or rename one if they are different classes."
            )
    if not set(truths) & set(guesses):
        raise Unclear(
            f"the columns share no label: the truth has {listed(truths)}, "
            f"the prediction {listed(guesses)}. Use the same labels in both, "
            "not codes or probabilities in one."
        )


# The report


def wilson(hits: int, total: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = hits + z**2 / 2
    margin = z * math.sqrt(hits * (total - hits) / total + z**2 / 4)
    scale = total + z**2
    return max(0, (centre - margin) / scale), (centre + margin) / scale


def rate(hits: int, total: int) -> str:
    if not total:
        return "undefined"
    low, high = wilson(hits, total)
    return f"{hits / total:.3f} [{low:.3f}, {high:.3f}]"


def aligned(rows: list[list[str]]) -> Iterator[str]:
    def width(text: str) -> int:
        return len(text) + sum(east_asian_width(c) in "WF" for c in text)

    widths = [max(map(width, set(cells))) for cells in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (w - width(c)) for w, c in zip(widths, row, strict=True)]
        cells = [gap + cell for gap, cell in zip(gaps, row, strict=True)]
        yield "  " + "  ".join([row[0] + gaps[0], *cells[1:]])


def report(pairs: Pairs, positive: str | None) -> Iterator[str]:
    support: Counter[str] = Counter()
    predicted: Counter[str] = Counter()
    for (truth, guess), count in pairs.items():
        support[truth] += count
        predicted[guess] += count
    classes = sorted(support | predicted)
    if all(map(NUMBER.fullmatch, classes)):
        classes.sort(key=lambda label: float(label.replace(",", ".")))
    n = support.total()
    tp = {c: pairs[c, c] for c in classes}
    right = sum(tp.values())
    f1 = {c: 2 * tp[c] / (support[c] + predicted[c]) for c in classes}
    weighted = math.fsum(f1[c] * support[c] for c in classes) / n
    covariance = right * n - sum(support[c] * predicted[c] for c in classes)
    spread = math.prod(
        n**2 - sum(count**2 for count in side.values())
        for side in (support, predicted)
    )
    mcc = covariance / math.sqrt(spread) if spread else 0.0

    yield "\nConfusion matrix (rows: true, columns: predicted)"
    yield from aligned([["", *map(shown, classes)]] + [
        [shown(t), *(str(pairs[t, p]) for p in classes)] for t in classes
    ])
    yield f"\nPer class, with {CONFIDENCE:.0%} Wilson intervals"
    yield from aligned([["", "precision", "recall", "F1", "support"]] + [
        [shown(c), rate(tp[c], predicted[c]), rate(tp[c], support[c]),
         f"{f1[c]:.3f}", str(support[c])]
        for c in classes
    ])
    yield f"\naccuracy     {rate(right, n)}"
    yield f"macro F1     {fmean(f1.values()):.3f}"
    # With one label a row, micro F1 is accuracy
    yield f"micro F1     {right / n:.3f}"
    yield f"weighted F1  {weighted:.3f}"
    yield f"MCC          {round(mcc, 3) + 0.0:.3f}"

    if positive is not None:
        c = tidy(positive)
        if c not in classes:
            raise Unclear(
                f"--positive {listed([positive])} is not a label. "
                f"Choose from {listed(classes)}."
                + (f" {ENCODING_CURE}" if UNDECODED.search("".join(tp)) else "")
            )
        fp, fn = predicted[c] - tp[c], support[c] - tp[c]
        tn = n - tp[c] - fp - fn
        yield f"\nPositive {listed([c])}: TP {tp[c]}, FP {fp}, FN {fn}, TN {tn}"
        yield f"precision    {rate(tp[c], tp[c] + fp)}"
        yield f"recall       {rate(tp[c], tp[c] + fn)}"
        yield f"specificity  {rate(tn, tn + fp)}"
        yield f"F1           {f1[c]:.3f}"

    yield ""
    if names := [c for c in classes if not predicted[c]]:
        yield f"Note: never predicted: {listed(names)}."
    if names := [c for c in classes if not support[c]]:
        yield f"Note: predicted, but never the true label: {listed(names)}."
    largest = max(classes, key=lambda c: support[c])
    if right <= support[largest]:
        yield (
            "Note: the model does no better than always guessing the largest "
            f"class, {listed([largest])}: {support[largest] / n:.3f} right."
        )
    if not spread:
        yield "Note: one column has a single class, so MCC is set to 0."
    if names := [c for c in classes if c.lower() in LIKE_MISSING]:
        yield f"Note: counted as classes, not as missing: {listed(names)}."
    if UNDECODED.search("".join(classes)):
        yield f"Note: the names are not UTF-8. {ENCODING_CURE}"


def evaluate(args: argparse.Namespace) -> str:
    rows, columns = read(args.file, args.true, args.pred, args.encoding)
    # Files joined end to end repeat their header
    header = tidy(columns[0]), tidy(columns[1])
    elsewhere = any(header[1] in pair for pair in rows if pair != header)
    if not elsewhere and not NUMBER.fullmatch(header[1]):
        del rows[header]
    pairs = Counter({pair: n for pair, n in rows.items() if all(pair)})
    if not pairs:
        raise Unclear("no row has both labels. Fill them in under the header.")
    lines = [f"Truth {listed(columns[:1])}, prediction {listed(columns[1:])}"]
    named = bool(args.true or args.pred) or column_key(columns[0]) == "y_true"
    if not named:
        lines[0] += " (by position: change it with --true and --pred)"
    check_first_rows(pairs, columns, named)
    check_labels(pairs)
    lines.append(
        f"Rows: {pairs.total():,} scored, "
        f"{rows.total() - pairs.total():,} left out for a missing label"
    )
    return "\n".join([*lines, *report(pairs, args.positive)]).rstrip()


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Score a table of labels.")
    parser.add_argument("file", help="a CSV or tab-separated file")
    parser.add_argument("--true", metavar="COL", help="default: y_true")
    parser.add_argument("--pred", metavar="COL", help="default: y_pred")
    parser.add_argument("--positive", metavar="LABEL", help="class to detail")
    parser.add_argument("--encoding", help="such as cp932, gbk or utf-16")
    args = parser.parse_args(argv)
    try:
        text = evaluate(args)
    except Unclear as error:
        sys.exit(f"{shown(args.file)}: {error}")
    except OSError as error:
        sys.exit(f"{shown(args.file)}: {error.strerror}. Check the path.")
    except (UnicodeError, LookupError, csv.Error) as error:
        sys.exit(f"{shown(args.file)}: {error}. Check --encoding and the file.")
    # A console may not be able to show every name
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with suppress(BrokenPipeError):
        print(text, flush=True)


if __name__ == "__main__":
    main()
