"""The text that the calculator reads and writes: labels, matrices, links, tables and Python."""

import contextlib
import io
import random
import re
from fractions import Fraction
from html import unescape

import markdown
import numpy as np
import pandas as pd
import pytest

AWKWARD = [
    *("<img src=x onerror=alert(1)>", "</td>&amp;", "a,b", "a;b", "R&D #1", "x=1&pred=2", "100%", "%41", "A+"),
    *("it's", '"', '""', "\\", "\\n", "a\\|b", '"]); print(1) #', "{p}", "$x^2$", "~_*`[a](b)`*_~", "[PAD]", "--"),
    *("__proto__", "constructor", "None", "0.5", "1.0", "１", "007", "...", "np.int64(1)", " padded ", "two\nlines"),
    *("猫、犬", "قطة", "🐈", "e\u0301", "\u202eleft", "“curly”"),
]


@pytest.fixture
def run(visit, home):
    """Calls a JavaScript function of `c`, everything the calculator exports, on each case. A refusal is its message."""

    def call(function, cases, language="en"):
        script = f"""async ([folder, cases]) => {{
          const names = ["exact", "link", "parse", "problem", "snippet", "tables"];
          const c = Object.assign({{}}, ...await Promise.all(names.map(name => import(`${{folder}}${{name}}.js`))));
          const read = state => c.readProblem({{mode: "matrix" in state ? "matrix" : "labels", labels: "", ...state}});
          return cases.map(each => {{
            try {{ return ({function})(each) }} catch (error) {{ if (error.field) return error.message; throw error }}
          }});
        }}"""
        return visit("index", language).evaluate(script, [f"{home}assets/js/calculator/", cases])

    return call


def test_reads_labels_as_people_type_them(run):
    numbers, words = np.array([1, 0, 2] * 30), np.array(["not spam", "it's, ok", "猫"] * 10)
    cases = {
        **dict.fromkeys(
            [
                *("1 0 2", " 1,0 , 2, ", "1，0、2", "1\t0\t2\n", "1\r\n0\r\n2\r\n", "１　０　２", "1;0;2", "1 0,\n2"),
                *("1.0 -0. +2.00", "1.000e+00\n0.000e+00\n2.000e+00", "(1, 0, 2)", "c(1, 0, 2)", "［１，０，２］"),
                *("y_true = np.array([1, 0, 2])", "tensor([1, 0, 2], device='cuda:0')", "['1', \"0\", “2”]"),
                *("[\n  1,\n  0,\n  2,\n]", "[[1]\n [0]\n [2]]", "[[1], [0], [2]]", "1, 0\n2"),
            ],
            ["1", "0", "2"],
        ),
        **{
            text: list(map(str, array))
            for array in (numbers, words, numbers > 0)
            for text in (str(array), repr(array), str(array.tolist()), str(list(array)))
        },
        repr(numbers.astype("float32")): list(map(str, numbers)),
        str(pd.Series([1, 0, 2], index=[70, 8, 9], name="y")): ["1", "0", "2"],
        str(pd.Series(["not spam", "spam"], dtype="category")): ["not spam", "spam"],
        "not spam, spam": ["not spam", "spam"],
        "not spam\nspam": ["not spam", "spam"],
        "Tokyo\nParis, Texas\nTokyo": ["Tokyo", "Paris, Texas", "Tokyo"],
        "a,b,\nc,d": list("abcd"),
        "a\tb, c": ["a", "b", "c"],
        "[PAD], [CLS]": ["[PAD]", "[CLS]"],
        "it's 5\" 007 1e5 NA ①": ["it's", '5"', "007", "1e5", "NA", "①"],
        '"say ""hi""", the "big" one': ['say "hi"', 'the "big" one'],
        "−1 －１ 12345678901234567891": ["-1", "-1", "12345678901234567891"],
        "caf\u00e9 cafe\u0301": ["caf\u00e9"] * 2,
    }
    assert dict(zip(cases, run("text => c.readLabels(text, 'true')", list(cases)), strict=True)) == cases


def test_reads_matrices_as_people_type_them(run):
    wide = np.arange(900).reshape(30, 30)
    small = [
        *("1000 2\n0 3", "1000,2;0,3", "[1000 2; 0 3]", "１０００，２；０、３", "1,000\t2\r\n0\t3\r\n"),
        *("cm = [[1000, 2], [0, 3]]", "[1000, 2]\n[0, 3]", "[[1.e+03 2.e+00]\n [0.e+00 3.e+00]]", "1000 2\n\n0 3"),
    ]
    assert run("c.readRows", [*small, str(wide), repr(wide)]) == [[[1000, 2], [0, 3]]] * 9 + [wide.tolist()] * 2


def test_orders_and_merges_classes_as_scikit_learn_does(run):
    cases = [
        {"true": "10 9 -1", "pred": "2 2 2"},
        {"true": "b a", "pred": "B 10"},
        {"true": "1 0", "pred": "[ True False]"},
        {"true": "True False", "pred": "True True"},
    ]
    expected = [["-1", "2", "9", "10"], ["10", "B", "a", "b"], ["0", "1"], ["False", "True"]]
    assert run("state => read(state).classes", cases) == expected


REFUSED = [
    ({"true": "1 0 1", "pred": "1 0"}, "3 true and 2 predicted"),
    ({"true": "1 0", "pred": " "}, "nothing here yet"),
    ({"true": "1\n\n0", "pred": "1 0 0"}, "number 2 is blank"),
    ({"true": "a,b,,c", "pred": "a b c"}, "number 3 is blank"),
    ({"true": "0 1", "pred": "[0.2 0.8]"}, "0.2 looks like a probability"),
    ({"true": "0 1", "pred": "1e-05, 1"}, "1e-05 looks like a probability"),
    ({"true": "0 1", "pred": "[[0.9 0.1]\n [0.2 0.8]]"}, "argmax"),
    ({"true": "0\t1\n1\t1", "pred": "0 1 1 1"}, "several columns"),
    ({"true": "[0, 1", "pred": "0 1"}, "no partner"),
    ({"true": str(np.zeros(2000)), "pred": "0"}, "shortened"),
    ({"true": repr(np.zeros(2000)), "pred": "0"}, "shortened"),
    ({"true": str(pd.Series(range(2000))), "pred": "0"}, "shortened"),
    ({"true": "0 " * 1_000_001, "pred": "0"}, "1,000,000 labels"),
    ({"true": str(list(range(101))), "pred": "0"}, "100 classes"),
    ({"true": str(list(range(100))), "pred": str(list(range(1, 101)))}, "100 classes"),
    ({"true": "a" * 201, "pred": "a"}, "200 characters"),
    ({"matrix": "1 2\n3"}, "row 2 has 1 count, but row 1 has 2"),
    ({"matrix": "1 2 3\n4 5 6"}, "2 rows and 3 columns"),
    ({"matrix": "1 2\n-3 4"}, "-3 in row 2 is negative"),
    ({"matrix": "0.9 0.1\n0.2 0.8"}, "0.9 in row 1 is not a whole number"),
    ({"matrix": "cat dog\n1 2"}, "“cat” in row 1 is not a count"),
    ({"matrix": "1\t\t2"}, "in row 1 is not a count"),
    ({"matrix": "0 0; 0 0"}, "every count is 0"),
    ({"matrix": "1e+999 0; 0 1"}, "1,000,000,000,000"),
    ({"matrix": "1000000000000 0; 0 1"}, "1,000,000,000,000"),
    ({"matrix": "1 " * 101}, "100 classes"),
    ({"matrix": "1 2; 3 4", "labels": "a a"}, "2 different names"),
    ({"matrix": "1 2; 3 4", "labels": "a b c"}, "2 different names"),
]


def test_refusals_name_their_cause_in_each_language(run):
    states = [state for state, _ in REFUSED]
    for message, (_, cause) in zip(run("read", states), REFUSED, strict=True):
        assert cause in message
    for language in ("ja", "zh"):
        assert all(re.search(r"[\u4e00-\u9fff].*。$", message) for message in run("read", states, language))


def test_accepts_input_at_the_limits(run):
    labels = " ".join(map(str, range(100))) + " "
    states = [
        {"true": labels * 10_000, "pred": labels * 10_000},
        {"matrix": "999999999999 0; 0 1", "labels": "a" * 200 + " b"},
    ]
    assert run("state => c.solve(read(state).matrix).total", states) == [10**6, 10**12]


def quoted(labels):
    return repr(list(labels))


def random_states(count):
    """Labels and matrices, either way round, with empty classes and awkward names."""
    rng = random.Random(count)
    for _ in range(count):
        size = rng.choice([1, 2, 2, 3, 4, 12])
        classes = rng.sample(rng.choice([AWKWARD, range(-2, 20)]), size)
        if rng.random() < 0.5:
            samples = rng.choice([1, 5, 16, 80, 400])
            state = {name: quoted(rng.choices(classes, k=samples)) for name in ("true", "pred")}
        else:
            rows = [[rng.choice([0, 0, 1, 3, rng.randrange(10**6)]) for _ in classes] for _ in classes]
            rows[0][-1] += 1
            state = {"matrix": str(rows), "labels": quoted(classes)}
        yield state | {"rows": rng.choice(["true", "pred"])}


def test_any_label_survives_its_link(run):
    states = [{"true": quoted([label]), "pred": quoted([label])} for label in AWKWARD] + list(random_states(200))
    script = """state => {
      const link = new URL(c.problemLink(read(state)), location).hash;
      return [link, ...[read(state), c.readProblem(c.readLink(link))].map(p => [p.classes, p.matrix, p.flipped])];
    }"""
    results = run(script, states)
    assert [before[0] for _, before, _ in results[: len(AWKWARD)]] == [[label] for label in AWKWARD]
    for link, before, after in results:
        assert before == after
        assert re.fullmatch(r"#[\w%=&,;.*-]+", link, re.ASCII)


def exact_scores(matrix):
    """From the definitions, with 0 for 0/0."""
    diagonal, real, predicted = (np.diag(matrix).tolist(), np.sum(matrix, 1).tolist(), np.sum(matrix, 0).tolist())

    def harmonic(p, r):
        return 2 * p * r / (p + r) if p + r else Fraction(0)

    precision, recall = (
        [Fraction(a, b or 1) for a, b in zip(diagonal, sums, strict=True)] for sums in (predicted, real)
    )
    scores = [precision, recall, list(map(harmonic, precision, recall))]
    macro = [sum(each) / len(each) for each in scores]
    weighted = [sum(score * weight for score, weight in zip(each, real, strict=True)) / sum(real) for each in scores]
    return [*macro, *weighted, harmonic(*macro[:2])]


def test_fractions_are_exact_and_agree_with_the_decimals(run):
    largest = np.random.default_rng(0).integers(0, 10**7, (100, 100))
    states = [*random_states(200), {"matrix": str(largest.tolist())}, {"matrix": "999999999990 3; 2 1"}]
    script = """state => {
      const {matrix} = read(state), s = c.solve(matrix);
      const scores = [...Object.values(s.macro), ...Object.values(s.weighted), s.f1OfMacroAverages, s.mcc];
      return [matrix, scores.map(({exact, value}) => [exact?.join("/"), value]), `${s.mcc.top}`, `${s.mcc.square}`];
    }"""
    for matrix, (*scores, (exact_mcc, mcc)), top, square in run(script, states):
        expected = exact_scores(matrix)
        assert [exact or "0/1" for exact, _ in scores] == [f"{f.numerator}/{f.denominator}" for f in expected]
        assert np.nan_to_num([value for _, value in scores]) == pytest.approx(list(map(float, expected)), abs=1e-12)
        if int(square):
            assert mcc == pytest.approx(int(top) / int(square) ** 0.5, abs=1e-12)
        if exact_mcc:
            assert Fraction(exact_mcc) ** 2 == Fraction(int(top) ** 2, int(square))


@pytest.mark.filterwarnings("ignore:A single label was found")
@pytest.mark.parametrize(("language", "count"), [("en", 80), ("ja", 15), ("zh", 16)])
def test_snippets_print_what_the_calculator_shows(run, language, count):
    everything = {"true": quoted(AWKWARD), "pred": quoted(AWKWARD[1:] + AWKWARD[:1])}
    script = """state => {
      const problem = read(state), tables = c.answerTables(problem, c.solve(problem.matrix));
      const [scores, overall] = tables.map(table => table.rows.map(([, ...cells]) => cells.map(c.cellText)));
      return [c.snippet(problem), problem.classes, c.asShown(problem), scores, overall.flat()];
    }"""

    def decimals(cells):
        return [cell.split()[-1] if cell[-1].isdigit() else "0.000" for cell in cells]

    for code, classes, matrix, scores, overall in run(script, [everything, *random_states(count)], language):
        variables = {}
        with contextlib.redirect_stdout(io.StringIO()) as output, np.printoptions(threshold=10**4):
            exec(code, variables)
        printed_matrix, report = output.getvalue().split("]]\n", 1)
        *per_class, macro, _, weighted = map(decimals, scores)
        accuracy, _, other_f1, mcc = decimals(overall)

        assert list(map(str, variables["labels"])) == classes
        assert list(map(int, re.findall(r"\d+", printed_matrix))) == np.ravel(matrix).tolist()
        rows = [list(row) for row in re.findall(r"(\d\.\d{3}) +(\d\.\d{3}) +(\d\.\d{3}) +[\d.]+\n", report)]
        assert rows == [*per_class, macro, weighted], code
        assert re.search(r"accuracy +(\S+)", report)[1] == accuracy
        assert report.endswith(f"F1 of macro averages: {other_f1}\nMCC: {mcc}\n"), code


def test_markdown_keeps_labels_as_text(run):
    state = {"true": quoted(AWKWARD), "pred": quoted(AWKWARD)}
    (table,) = run("state => c.toMarkdown(c.matrixTable(read(state)))", [state])
    cells = re.findall(r"<tr>\n<td>(.*?)</td>", markdown.markdown(table, extensions=["tables", "attr_list"]))[:-1]
    assert not any("<" in cell for cell in cells)
    assert sorted(map(unescape, cells)) == sorted(label.replace("\n", " ").strip() for label in AWKWARD)


def test_latex_keeps_labels_as_text(run):
    state = {"matrix": "1 1; 0 0", "labels": quoted(["[a_b] & 5% #1", "*\\x{$^~}<|>--"])}
    (table,) = run("state => c.toLatex(c.answerTables(read(state), c.solve(read(state).matrix))[0])", [state])
    assert table.splitlines()[1:7] == [
        r"\begin{tabular}{lrrr}",
        r"\hline",
        r"Class & Precision & Recall & F1 \\",
        r"\hline",
        r"{[}a\_b] \& 5\% \#1 & $1 = 1.000$ & $\frac{1}{2} = 0.500$ & $\frac{2}{3} \approx 0.667$ \\",
        r"{*}\textbackslash{}x\{\$\textasciicircum{}\textasciitilde{}\}\textless{}\textbar{}\textgreater{}-{}-"
        r" & $0 = 0.000$ & undefined & $0 = 0.000$ \\",
    ]


def test_the_page_keeps_labels_as_text(visit):
    page = visit("calculator")
    page.fill("textarea[name=true]", quoted(AWKWARD[:9]))
    page.fill("textarea[name=pred]", quoted(AWKWARD[1:10]))
    page.get_by_text("Read 9 samples in 10 classes").wait_for()
    assert page.locator(".calculator h3 bdi").all_text_contents() == sorted(AWKWARD[:10])
    assert page.locator("[data-table=matrix] tbody th").all_text_contents()[:-1] == sorted(AWKWARD[:10])
    assert not page.locator(".calculator img").count()
