"""The calculator as a reader uses it, in each language."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LANGUAGES = ("en", "ja", "zh")
UNDEFINED = {"en": "undefined", "ja": "未定義", "zh": "无定义"}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
TEXTBOOK = {
    "accuracy": "5/9 ≈ 0.556",
    "macro-precision": "5/9 ≈ 0.556",
    "macro-recall": "5/9 ≈ 0.556",
    "macro-f1": "23/42 ≈ 0.548",
    "f1-of-macro-averages": "5/9 ≈ 0.556",
    "micro-f1": "5/9 ≈ 0.556",
    "weighted-precision": "31/54 ≈ 0.574",
    "weighted-f1": "5/9 ≈ 0.556",
    "mcc": "17/52 ≈ 0.327",
}


class Calculator:
    def __init__(self, page):
        self.page = page
        self.status = page.locator("#calculator-status")
        self.status.wait_for()

    def box(self, name):
        return self.page.locator(f"textarea[name={name}]")

    def settle(self):
        self.page.wait_for_function("!document.querySelector('.calculator [aria-busy]')")

    def enter(self, **texts):
        self.page.check(f"[name=mode][value={'matrix' if 'matrix' in texts else 'labels'}]")
        for name, text in texts.items():
            self.box(name).fill(text)
        self.settle()

    def flip(self):
        self.page.click("[name=rows]:not(:checked)")
        self.settle()

    def metric(self, name):
        return self.page.locator(f"[data-metric={name}]").text_content()

    def table(self, name):
        rows = self.page.locator(f"[data-table={name}] tbody tr")
        return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))")

    def formulas(self):
        """Each as one line of text, with (top)/(bottom) for a fraction."""
        return self.page.locator(".steps").evaluate_all("""lines => lines.map(function text(node) {
          const parts = [...node.children].map(text);
          const shapes = {mfrac: `(${parts[0]})/(${parts[1]})`, msqrt: `√${parts.join("")}`, msup: `${parts[0]}²`};
          return shapes[node.localName] ?? (parts.join("") || node.textContent);
        })""")

    def copy(self, place):
        self.page.locator(".calculator [data-copy]").nth(place).click()
        return self.page.evaluate("navigator.clipboard.readText()")

    def hash(self):
        return self.page.evaluate("location.hash")


@pytest.fixture
def calculator(visit):
    return lambda language="en", **options: Calculator(visit("calculator", language, **options))


@pytest.mark.parametrize("language", LANGUAGES)
def test_works_the_textbook_exercise_and_then_the_readers_own(calculator, language):
    tool = calculator(language)
    requests = []
    tool.page.context.on("request", lambda request: requests.append(request.url))
    assert {name: tool.metric(name) for name in TEXTBOOK} == TEXTBOOK
    assert [row[1:] for row in tool.table("matrix")] == [list(row) for row in ("1102", "0213", "1124", "2439")]
    assert tool.table("counts")[:3] == [list("11116"), list("22214"), list("32124")]

    tool.enter(true="０，０，０，０，０，０，０，０、１、２", pred="[0. 0. 0. 0. 0. 0. 0. 0. 0. 0.]")
    averages = [tool.metric(f"{kind}-f1") for kind in ("micro", "weighted", "macro")]
    assert averages == ["4/5 = 0.800", "32/45 ≈ 0.711", "8/27 ≈ 0.296"]
    assert tool.table("scores")[1] == ["1", UNDEFINED[language], "0 = 0.000", "0 = 0.000"]
    assert tool.metric("mcc") == UNDEFINED[language]
    expect(tool.page.locator(".calculator-note")).to_contain_text(["zero_division", "MCC"])

    tool.enter(true="1 2 3 4 5 6 7", pred="1 2 3 4")
    assert {"7", "4"} <= set(tool.status.text_content())
    expect(tool.box("pred")).to_have_attribute("aria-invalid", "true")
    expect(tool.box("pred")).to_have_value("1 2 3 4")
    expect(tool.page.locator("[data-metric]")).to_have_count(0)
    assert [url for url in requests if not url.endswith((".woff2", ".svg"))] == []


def test_formulas_have_the_numbers_put_in(calculator):
    tool = calculator()
    assert {
        "Precision=(TP)/(TP+FP)=(2)/(2+1)=(2)/(3)≈0.667",
        "F1=(2×TP)/(2×TP+FP+FN)=(2×2)/(2×2+2+1)=(4)/(7)≈0.571",
        "F1=(1)/(3)×((1)/(2)+(4)/(7)+(4)/(7))=(23)/(42)≈0.548",
        "F1=(2×P×R)/(P+R)=(2×(5)/(9)×(5)/(9))/((5)/(9)+(5)/(9))=(5)/(9)≈0.556",
        "Recall=(TP)/(TP+FN)=(5)/(5+4)=(5)/(9)≈0.556",
        "Precision=(2)/(9)×(1)/(2)+(3)/(9)×(1)/(2)+(4)/(9)×(2)/(3)=(31)/(54)≈0.574",
        "∑pt=2×2+4×3+3×4=28",
        "MCC=(c×n−∑pt)/(√(n²−∑p²)(n²−∑t²))=(5×9−28)/(√(9²−29)(9²−29))=(17)/(√2704)=(17)/(52)≈0.327",
    } <= set(tool.formulas())

    tool.enter(matrix="0 9\n1 90")  # Chicco and Jurman's case A1
    assert [tool.metric("accuracy"), tool.metric("mcc")] == ["9/10 = 0.900", "≈ -0.032"]
    assert tool.table("scores")[1][3] == "18/19 ≈ 0.947"
    assert tool.formulas()[-1].endswith("=(90×0−9×1)/(√(90+9)(90+1)(0+9)(0+1))=(−9)/(√81081)≈−0.032")
    assert "Specificity=(TN)/(TN+FP)=(0)/(0+9)=0=0.000" in tool.formulas()

    tool.enter(matrix="1 0; 15 0")
    assert tool.metric("accuracy") == "1/16 ≈ 0.062"
    assert "Precision=(TP)/(TP+FP)=(0)/(0+0)→ undefined" in tool.formulas()


def test_flipping_reads_a_matrix_the_other_way_but_only_redraws_labels(calculator):
    tool = calculator()
    tool.flip()
    assert [row[1:4] for row in tool.table("matrix")[:3]] == [list("101"), list("121"), list("012")]
    assert {name: tool.metric(name) for name in TEXTBOOK} == TEXTBOOK

    tool.enter(matrix="[[8,10,1],[5,60,50],[3,30,200]]", labels="urgent normal spam")  # Jurafsky and Martin
    assert tool.table("matrix")[0] == ["urgent", "8", "10", "1", "19"]
    assert [row[1] for row in tool.table("scores")[:3]] == ["8/19 ≈ 0.421", "12/23 ≈ 0.522", "200/233 ≈ 0.858"]
    assert (tool.metric("macro-precision")[-5:], tool.metric("micro-precision")) == ("0.600", "268/367 ≈ 0.730")
    tool.flip()
    assert tool.table("scores")[0][1:3] == ["1/2 = 0.500", "8/19 ≈ 0.421"]


@pytest.mark.parametrize(
    ("texts", "note"),
    [
        ({"true": "0110", "pred": "0100"}, "read as one label"),
        ({"true": "actual\n1\n0", "pred": "guess\n1\n1"}, "column headings"),
        ({"true": "Cat cat", "pred": "cat Cat"}, "look alike"),
        ({"true": "[1. nan 0.]", "pred": "1 0 0"}, "missing label"),
        ({"matrix": "1 0 0; 0 1 0; 0 0 0"}, "Neither true nor predicted: “2”"),
        ({"matrix": "0 1; 1 0"}, "their F1 is 0/0"),
    ],
)
def test_points_out_what_may_surprise(calculator, texts, note):
    tool = calculator()
    tool.enter(**texts)
    expect(tool.page.locator(".calculator-note", has_text=note)).to_be_visible()


# People have stored these. Add to the list, and change nothing in it.
STORED_LINKS = {
    "#true=1,1,2&pred=1,2,2": (["1", "2"], [[1, 1], [0, 1]]),
    "#matrix=1,1;0,1": (["0", "1"], [[1, 1], [0, 1]]),
    "#matrix=2,1;0,2&labels=ham,spam&rows=pred": (["ham", "spam"], [[2, 0], [1, 2]]),
    "#true=1,1,2&pred=1,2,2&rows=pred&later=1": (["1", "2"], [[1, 1], [0, 1]]),
    "#pred=1%2C2%2C2&true=1%2C1%2C2": (["1", "2"], [[1, 1], [0, 1]]),
    "#true=A+,A-&pred=A%2B,A+": (["A+", "A-"], [[1, 0], [1, 0]]),
    "#true=猫,%E7%8A%AC&pred=猫,猫": (["犬", "猫"], [[0, 1], [0, 1]]),
    "#true=%22a,b%22,%22R%26D%20%231%22&pred=%22a%2Cb%22,%22a,b%22": (["R&D #1", "a,b"], [[0, 1], [0, 1]]),
    "#true=%220.5%22,%22%5C%22%5C%5C%22&pred=%220.5%22,%220.5%22": (['"\\', "0.5"], [[0, 1], [0, 1]]),
    "#true=100%,5%&pred=100%25,5%25": (["100%", "5%"], [[1, 0], [0, 1]]),
}


def test_stored_links_open_whole(calculator):
    tool = calculator(hash="#matrix=7")
    assert tool.table("counts")[0] == list("07000")
    for link, (classes, ((tn, fp), (fn, tp))) in STORED_LINKS.items():
        tool.page.evaluate(
            "hash => new Promise(done => (addEventListener('hashchange', () => done()), location.hash = hash))", link
        )
        counts = [[classes[0], tn, fn, fp, tp], [classes[1], tp, fp, fn, tn]]
        assert tool.table("counts")[:2] == [list(map(str, row)) for row in counts], link


def test_the_address_follows_the_form_and_the_form_the_address(calculator):
    tool = calculator(permissions=CLIPBOARD)
    assert tool.copy(2).endswith("/calculator/#true=1,1,2,2,2,3,3,3,3&pred=1,2,2,2,3,3,3,1,2")
    tool.page.goto(tool.page.url + "#matrix=1,1;0,1")
    expect(tool.box("matrix")).to_have_value("1,1;0,1")
    tool.page.go_back()
    expect(tool.box("true")).to_have_value("1 1 2 2 2 3 3 3 3")

    tool.enter(true="'a,b' R&D 猫", pred="猫 猫 猫")
    link = "#true=%22a,b%22,%22R%26D%22,%E7%8C%AB&pred=%E7%8C%AB,%E7%8C%AB,%E7%8C%AB"
    assert tool.hash() == link
    tool.page.click(".md-sidebar--secondary a[href='#links']")
    expect(tool.page.locator("#links")).to_be_in_viewport()
    tool.page.wait_for_url(f"**/{link}")
    tool.page.click(".languages summary")
    tool.page.click(".languages a[href*='zh/']")
    expect(tool.status).to_contain_text("3 个样本")

    tool.enter(matrix="1 2\n3", labels="")
    tool.page.reload()
    expect(tool.box("matrix")).to_have_value("1 2\n3")


def test_a_long_paste_is_read_whole_and_linked_as_its_matrix(calculator):
    tool = calculator(permissions=CLIPBOARD)
    for name, text in {"true": "actual\n" + "ham\nspam\n" * 50_000, "pred": "ham\nspam\nham\nham\n" * 25_000}.items():
        tool.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        tool.box(name).press("ControlOrMeta+a")
        tool.box(name).press("ControlOrMeta+v")
    expect(tool.status).to_contain_text("100,001 true and 100,000 predicted")
    tool.box("true").evaluate("box => box.setSelectionRange(0, 'actual'.length)")
    tool.box("true").press("Delete")
    expect(tool.status).to_contain_text("Read 100,000 samples in 2 classes")
    assert tool.hash() == "#matrix=50000,0;25000,25000&labels=ham,spam"

    tool.box("true").fill("ham")
    expect(tool.status).to_contain_text("1 true and 100,000 predicted")
    tool.page.get_by_role("button", name="Clear").click()
    tool.page.keyboard.type("spam")
    expect(tool.status).to_contain_text("Read 1 sample in 2 classes")


def test_many_classes_fold_the_steps(calculator):
    tool = calculator(width=360)
    rows = [[(7 * i + j * j) % 101 + 1000 * (i == j) for j in range(30)] for i in range(30)]
    tool.enter(matrix=str(rows))
    assert tool.metric("macro-f1").startswith("≈ 0.") and not tool.formulas()
    tool.page.get_by_text("4. Averages").click()
    expect(tool.page.locator(".long-fraction").first).to_be_visible()
    assert tool.page.evaluate("document.documentElement.scrollWidth") == 360


def test_works_by_keyboard_alone(calculator):
    tool = calculator(permissions=CLIPBOARD)
    tool.page.focus("[name=mode]:checked")
    for key in ("ArrowRight", "Tab", "ControlOrMeta+a", *"3 1", "Enter", *"0 2", "Tab", *"a b", "Tab", "ArrowRight"):
        tool.page.keyboard.press(key)
    tool.settle()
    assert tool.hash() == "#matrix=3,1;0,2&labels=a,b&rows=pred"
    for key in ("Tab", "Tab", "Tab", "Enter"):  # past the two tables, to the first button
        tool.page.keyboard.press(key)
    assert "| a | 3/4 = 0.750 | 1 = 1.000 | 6/7 ≈ 0.857 |" in tool.page.evaluate("navigator.clipboard.readText()")
    assert r"a & $\frac{3}{4} = 0.750$" in tool.copy(1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_is_accessible_on_a_phone(calculator, language, scheme):
    link = f"#matrix=5000,0;420,0&labels={'long' * 40},b"
    tool = calculator(language, hash=link, width=360, color_scheme=scheme, has_touch=True)
    for _ in ("solved", "refused"):
        assert tool.page.evaluate("document.documentElement.scrollWidth") == 360
        found = Axe().run(tool.page, context="article")
        assert not found.violations_count, found.generate_report()
        tool.enter(true="", pred="")


@pytest.mark.parametrize("language", LANGUAGES)
def test_without_javascript_points_to_the_worked_exercise(visit, language):
    page = visit("calculator", language, java_script_enabled=False)
    expect(page.locator(".widget-fallback a[href*=averaging]")).to_be_visible()
