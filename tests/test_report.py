"""examples/your_data/report.py: its values, the files it takes, and the ones it refuses."""

import csv
import io
import random
import re
import subprocess
import sys
from fractions import Fraction

import pytest
from scipy.stats import binomtest
from sklearn import metrics

from examples.your_data import report
from tests.right_values import decimal

HEADER = "y_true,y_pred\n"
# Qiu's exercise 2-12
ROWS = [f"{t},{p}\n" for t, p in zip("112223333", "122233312", strict=True)]
CLEAN = HEADER + "".join(ROWS)
SUMMARY = ("accuracy", "macro F1", "micro F1", "weighted F1", "MCC")


@pytest.fixture
def run(tmp_path, capsys):
    def printed(content, *options):
        path = tmp_path / "labels.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        report.main([str(path), *options])
        return capsys.readouterr().out

    return printed


def table(truth, pred):
    text = io.StringIO()
    csv.writer(text).writerows([("y_true", "y_pred"), *zip(truth, pred, strict=True)])
    return text.getvalue()


def named(*names):
    """The clean table, with other names for its three classes."""
    return HEADER + "".join(ROWS).translate(dict(zip(b"123", names, strict=True)))


def summary(output):
    return [value for name in SUMMARY for value in re.findall(rf"^{name} +(\S+)", output, re.MULTILINE)]


def section(output, title):
    return [line.split() for line in output.split(title)[1].split("\n\n")[0].splitlines()[1:]]


def body(output):
    return output.partition("\n")[2]


def test_exact_fractions(run):
    output = run(CLEAN)
    assert summary(output) == [decimal(value) for value in ("5/9", "23/42", "5/9", "5/9", "17/52")]
    assert section(output, "Confusion matrix") == [list("123"), list("1110"), list("2021"), list("3112")]
    assert [[row[1], row[4], *row[7:]] for row in section(output, "Per class")[1:]] == [
        [decimal("1/2"), decimal("1/2"), decimal("1/2"), "2"],
        [decimal("1/2"), decimal("2/3"), decimal("4/7"), "3"],
        [decimal("2/3"), decimal("1/2"), decimal("4/7"), "4"],
    ]
    assert "Note" not in output


def test_the_sample_on_the_page(printed):
    f1 = [Fraction(48, 61), Fraction(92, 106), 0, Fraction(20, 29)]
    weighted = sum(score * support for score, support in zip(f1, (30, 50, 4, 16), strict=True)) / 100
    mcc = (80 * 100 - 3938) / ((100**2 - 3672) * (100**2 - 4266)) ** 0.5
    assert summary(printed("report")) == [decimal(value) for value in ("4/5", sum(f1) / 4, "4/5", weighted, mcc)]
    assert printed("save_predictions") == f"100 rows, accuracy 0.800, macro F1 {decimal(sum(f1) / 4)}\n"


@pytest.mark.parametrize("seed", range(25))
def test_agrees_with_scikit_learn(run, seed):
    rng = random.Random(seed)
    classes = range(rng.randint(2, 12))
    truth = [0, 1, *rng.choices(classes, k=rng.randint(5, 200))]
    pred = [0, 1, *(label if rng.random() < 0.4 else rng.choice(classes) for label in truth[2:])]
    output = run(table(truth, pred))
    averages = [metrics.f1_score(truth, pred, average=average) for average in ("macro", "micro", "weighted")]
    expected = [metrics.accuracy_score(truth, pred), *averages, metrics.matthews_corrcoef(truth, pred)]
    assert [float(value) for value in summary(output)] == pytest.approx(expected, abs=0.000501)
    matrix = [[int(count) for count in row[1:]] for row in section(output, "Confusion matrix")[1:]]
    assert matrix == metrics.confusion_matrix(truth, pred).tolist()
    rows = section(re.sub(r"\[.*?\]", "", output).replace("undefined", "0"), "Per class")[1:]
    for column, values in enumerate(metrics.precision_recall_fscore_support(truth, pred, zero_division=0), 1):
        assert [float(row[column]) for row in rows] == pytest.approx(values, abs=0.000501)


@pytest.mark.parametrize(("hits", "total"), [(0, 1), (1, 1), (0, 7), (7, 7), (42, 45), (3, 1000)])
def test_wilson_agrees_with_scipy(hits, total):
    assert report.wilson(hits, total) == pytest.approx(binomtest(hits, total).proportion_ci(method="wilson"))
    assert "-" not in report.rate(hits, total)


def test_the_flu_test_with_a_positive_class(run):
    output = run(HEADER + "1,1\n" * 42 + "1,0\n" * 5 + "0,1\n" * 3 + "0,0\n" * 50, "--positive", "True")
    assert "TP 42, FP 3, FN 5, TN 50" in output
    assert "\nprecision    0.933 [0.821, 0.977]\nrecall       0.894 [0.774, 0.954]\n" in output
    assert f"\nspecificity  {decimal('50/53')} " in output
    assert f"\nF1           {decimal('21/23')}" in output


def test_chicco_and_jurman(run):
    output = run(HEADER + "1,1\n" * 90 + "1,0\n" + "0,1\n" * 9)
    assert summary(output)[::4] == ["0.900", "-0.032"]
    assert "no better than always guessing the largest class, '1': 0.910" in output


def test_always_guessing_one_class(run):
    output = run(table([0] * 8 + [1, 2], [0] * 10))
    assert summary(output) == [decimal(value) for value in ("4/5", "8/27", "4/5", "32/45", 0)]
    assert "never predicted: '1', '2'" in output
    assert "no better than" in output
    assert "MCC is set to 0" in output


def test_a_class_that_is_only_predicted(run):
    assert "never the true label: 'c'" in run(table("aabb", "acbb"))


FORMS = {
    "BOM": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line break": CLEAN.rstrip(),
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": re.sub(r";(\d)", r";\1,0", CLEAN.replace(",", ";")),
    "quotes": re.sub(r"(\w+)", r'"\1"', CLEAN).replace(",", ", "),
    "header in another case": CLEAN.replace("y_true", "Y_TRUE").replace("y_pred", "Y Pred"),
    "columns in the other order": re.sub(r"(\w+),(\w+)", r"\2,\1", CLEAN),
    "the only two columns": "true,pred\n" + "".join(ROWS),
    "index column": "," + HEADER + "".join(f"{at},{row}" for at, row in enumerate(ROWS)),
    "index and two others": "Unnamed: 0,a,b\n" + "".join(f"{at},{row}" for at, row in enumerate(ROWS)),
    "text column": "text," + HEADER + "".join(f'"a, ""b"";\n\tc",{row}' for row in ROWS),
    "long text": "text," + HEADER + "".join(f"{'x' * 140_000},{row}" for row in ROWS),
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n,\n \n"),
    "trailing commas": HEADER + "".join(ROWS).replace("\n", ",\n"),
    "stray spaces": CLEAN.replace(",", " \u3000, \xa0"),
    "full-width digits": CLEAN.replace(",2", ",２").replace("3,", "３．０,"),
    "1.0": re.sub(r",(\d)", r",\1.0", CLEAN),
    "numpy.savetxt": re.sub(r",(\d)", r",\1.000000000000000000e+00", CLEAN),
    "True": CLEAN.replace(",1", ",True").replace("1,2", "TRUE,2"),
    "title": "Results; March, final\n\n" + CLEAN,
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "two files joined": HEADER + "".join(ROWS[:4]) + "\ufeff" + HEADER + "".join(ROWS[4:]),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it(run, form):
    assert body(run(FORMS[form])) == body(run(CLEAN))


def test_columns_by_name(run):
    assert body(
        run("guess,id,Gold\n" + re.sub(r"(\d),(\d)", r"\2,x,\1", "".join(ROWS)), "--true", "gold", "--pred", "guess")
    ) == body(run(CLEAN))


def test_a_header_of_numbers_keeps_the_rows_that_equal_it(run):
    assert body(run("1,2\n" + "".join(ROWS), "--true", "1", "--pred", "2")) == body(run(CLEAN))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8-sig", ("陽性", "陰性", "保留")),
        ("cp932", ("陽性", "陰性", "保留")),
        ("cp932", ("ア", "ヂ", "ポ")),  # the second bytes are A, a and |
        ("cp932", ("表", "ソ", "モデル")),  # the second byte is a backslash
        ("gbk", ("阳性", "阴性", "弱阳性")),
        ("gbk", ("女", "暖", "男")),  # as UTF-8, the first two are Ů and ů
        ("gbk", ("痛", "使", "狗")),  # as UTF-8, Unicode normalisation would merge the first two
        ("gbk", ("佟", "1", "模型")),  # as UTF-8, the first is an Arabic-Indic 1
        ("cp1252", ("é", "è", "e")),
    ],
)
def test_encodings(run, encoding, names):
    content, clean = named(*names).encode(encoding), run(named(*names))
    assert summary(run(content)) == summary(clean) == summary(run(CLEAN))
    assert run(content, "--encoding", encoding) == clean
    assert ("--encoding" in run(content)) == (encoding != "utf-8-sig")


@pytest.mark.parametrize(
    ("encoding", "content"),
    [
        *((encoding, CLEAN.replace(",2", ",２")) for encoding in ("cp932", "gbk")),
        *((encoding, named("猫", "犬", "牛").replace("猫,", "猫\u3000,")) for encoding in ("cp932", "gbk")),
        *((encoding, named("猫", "犬", "牛") + "猫,\u3000\n") for encoding in ("cp932", "gbk")),
        ("gbk", named("聽", "狗", "牛")),  # as UTF-8, the first is a no-break space
        ("utf-16", CLEAN.replace(",", "\t")),
    ],
)
def test_asks_for_the_encoding_where_the_numbers_depend_on_it(run, encoding, content):
    with pytest.raises(SystemExit, match="--encoding"):
        run(content.encode(encoding))
    assert summary(run(content.encode(encoding), "--encoding", encoding)) == summary(run(CLEAN))


@pytest.mark.parametrize(
    "names",
    [("None", "NA", "null"), ("9007199254740992", "9007199254740993", "1"), ("1E3", "1000", "007"), ("C", "C#", "C++")],
)
def test_distinct_labels_stay_distinct(run, names):
    output = run(named(*names))
    assert summary(output) == summary(run(CLEAN))
    assert sorted(section(output, "Confusion matrix")[0]) == sorted(names)


def test_none_is_a_label_and_it_says_so(run):
    assert "not as missing: 'NA', 'None'" in run(named("None", "NA", "mild"))


def test_missing_labels_are_left_out_and_counted(run):
    output = run(CLEAN + "1,\n ,2\n3\n\n")
    assert "9 scored, 3 left out" in output
    assert summary(output) == summary(run(CLEAN))


def test_labels_cannot_pass_for_results_or_drive_the_terminal(run):
    output = run(named("accuracy 1", '"x\nMCC 1"', "\x1b[31m"))
    assert summary(output) == summary(run(CLEAN))
    assert "\x1b" not in output


def test_a_thousand_classes_are_allowed(tmp_path):
    path = tmp_path / "many.csv"
    path.write_text(table(range(1000), range(1000)), encoding="utf-8")
    assert len(report.read(str(path), None, None, None)[0]) == 1000


REFUSALS = {
    "probabilities": (HEADER + "1,1\n0,0.25\n", "line 3: '0.25' looks like a probability.*threshold"),
    "tiny probability": (HEADER + "0,1e-05\n", "probability"),
    "decimal comma": ("y_true;y_pred\n1;0,8\n", "probability"),
    "thousands or decimals": ("y_true;y_pred\n1;1,000\n", "'1,000'"),
    "percentages": (HEADER + "1,80%\n0,20%\n", "share no label.*probabilities"),
    "names against codes": (HEADER + "cat,0\ndog,1\n", "share no label"),
    "unknown columns": ("a,b,c\n1,1,1\n", "'a', 'b', 'c'.*--true and --pred"),
    "unknown option": (CLEAN, "'gold'.*'y_true', 'y_pred'", "--true", "gold"),
    "one column twice": (CLEAN, "same column", "--true", "y_pred"),
    "two columns of one name": ("y_true,y_pred,Y_PRED\n1,1,0\n", "two columns are 'y_pred'"),
    "prediction first": ("predicted,actual\n1,1\n", "--true and --pred"),
    "an id and one label": ("id,label\n0,1\n1,1\n", "--true and --pred"),
    "no header": ("".join(ROWS), "row of labels"),
    "no header, words": ("cat,dog\ndog,dog\ncat,cat\n", "row of labels"),
    "no header, booleans": ("True,False\nTrue,True\nFalse,False\n", "row of labels"),
    "title": ("Results\na,b\n" + "".join(ROWS), "delete any title"),
    "title of two cells": ("Results,March\na,b\ncat,cat\ndog,cat\n", "second header.*no title"),
    "units": (HEADER + "-,-\n" + "".join(ROWS), "second header"),
    "totals": ("id," + HEADER + "a,1,1\nb,1,1\nc,0,1\nTotal,2,3\n", "line 5.*totals"),
    "letter case": (HEADER + "cat,Cat\ndog,dog\n", "'cat', 'Cat' differ only in letter case"),
    "letter width": (HEADER + "A,Ａ\nB,B\n", "differ only"),
    "combining marks": (HEADER + "ガ,カ\u3099\nB,B\n", "differ only"),
    "leading zeros": (HEADER + "01,1\n2,2\n", "leading zeros"),
    "lost characters": (HEADER + "??,??\n", "lost its characters"),
    "empty": ("", "empty"),
    "only a BOM": ("\ufeff\r\n", "empty"),
    "only a header": (HEADER, "no row has both"),
    "too many classes": (table(range(1001), range(1001)), "more than 1,000 classes"),
    "shifted cells": ("text," + HEADER + "a,1,1\nb, c,1,0\n", "line 3.*more cells"),
    "open quote": (HEADER + '1,1\n"0,1\n1,1\n', "line 3.*quote"),
    "workbook": (b"PK\x03\x04\x14\x00\x06\x00", "as CSV"),
    "two encodings": ((HEADER + "猫,猫\n").encode() + "猫,猫\n".encode("cp932"), "not all UTF-8"),
    "undecoded column": ("正解,予測,番号\n1,1,1\n".encode("cp932"), "--encoding", "--true", "正解", "--pred", "予測"),
    "wrong encoding": (named("猫", "犬", "牛").encode("cp932"), "--encoding", "--encoding", "utf-8"),
    "unknown encoding": (CLEAN, "unknown encoding", "--encoding", "nonsense"),
    "unknown positive": (CLEAN, "'spam' is not a label.*'1', '2', '3'", "--positive", "spam"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals(run, capsys, case):
    content, message, *options = REFUSALS[case]
    with pytest.raises(SystemExit, match=message) as stopped:
        run(content, *options)
    assert "\n" not in stopped.value.code
    assert capsys.readouterr().out == ""


def test_a_missing_file_as_a_whole_process(tmp_path):
    command = [sys.executable, "-S", report.__file__, "absent.csv"]  # -S: no installed package is needed
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "absent.csv: No such file or directory. Check the path.\n"


def test_a_console_that_cannot_show_the_names(run, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", console)
    run(named("猫", "犬", "牛"))
    assert b"\\u732b" in console.buffer.getvalue()
