# Usage: python check_filter.py starter.py
import io
import os
import runpy
import sys
import tempfile
import traceback
from contextlib import redirect_stdout
from itertools import zip_longest
from pathlib import Path

import pandas as pd
from sklearn.model_selection import train_test_split

# (fake, real) reviews that neither filter hides, only eager, and both
Shop = list[tuple[int, int]]
TRAINING = [(10, 90), (50, 50), (90, 10)]
SHOPS = [
    [(4, 71), (7, 8), (9, 1)],
    [(6, 76), (12, 1), (3, 2)],  # eager has the higher precision
    [(5, 70), (6, 0), (16, 3)],  # a tie on hidden
    [(3, 78), (0, 5), (12, 2)],  # a tie on missed
]
QUESTIONS = {
    "hidden": "Fewer real reviews hidden",
    "missed": "Fewer fakes missed",
}


def reviews_of(shop: Shop) -> pd.DataFrame:
    # The groups lie so far apart that the model always sorts them alike
    train, test = (
        pd.DataFrame(
            {"words": 70 - 25 * group, "exclamations": 2 * group,
             "account_days": 900 - 400 * group,
             "user_reviews": 13 - 6 * group, "stars": 3 + group,
             "photo": int(group == 0), "fake": fake}
            for group, (fakes, reals) in enumerate(counts)
            for fake in [1] * fakes + [0] * reals
        )
        for counts in (TRAINING, shop)
    )
    # Put each row where the starter's split will look for it
    rows = range(len(train) + len(test))
    train.index, test.index = train_test_split(
        rows, test_size=0.25, random_state=0
    )
    return pd.concat([train, test]).sort_index()


def right_answer(shop: Shop, mistake: str) -> tuple[list[str], str]:
    lines, facts, mistakes = [], [], []
    for name, hides in [("Strict", shop[2:]), ("Eager", shop[1:])]:
        tp = sum(fakes for fakes, _ in hides)
        fp = sum(reals for _, reals in hides)
        fn = sum(fakes for fakes, _ in shop) - tp
        lines.append(f"{name}: precision {tp / (tp + fp):.3f}, "
                     f"recall {tp / (tp + fn):.3f}")
        facts.append(f"{name} has TP {tp}, FP {fp}, FN {fn}.")
        mistakes.append(fp if mistake == "hidden" else fn)
    strict, eager = mistakes
    best = "strict" if strict < eager else "eager" if eager < strict else "tie"
    return [*lines, f"{QUESTIONS[mistake]}: {best}"], " ".join(facts)


def printed_by(program: str, shop: Shop, mistake: str) -> list[str]:
    output, keyboard, home = io.StringIO(), sys.stdin, Path.cwd()
    # A prompt, as in input("Which? "), is no part of the answer
    no_prompt = {"input": lambda prompt="": input()}
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(output):
        reviews_of(shop).to_csv(f"{folder}/reviews.csv", index=False)
        sys.stdin = io.StringIO(f"{mistake}\n")
        os.chdir(folder)
        try:
            runpy.run_path(program, no_prompt, "__main__")
        except SystemExit as leaving:
            if leaving.code:
                raise
        finally:
            os.chdir(home)
            sys.stdin = keyboard
    lines = output.getvalue().splitlines()
    return [line.rstrip() for line in lines if line.strip()]


def fault_of(program: str, shop: Shop, mistake: str) -> str:
    try:
        actual = printed_by(program, shop, mistake)
    except (Exception, SystemExit) as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [f for f in report.stack if f.filename == program]
        details = "".join(report.format(chain=False)).rstrip()
        details = details.replace(program, Path(program).name)
        return f"the program stopped with an error.\n{details}"
    expected, facts = right_answer(shop, mistake)
    pairs = zip_longest(expected, actual, fillvalue="(nothing)")
    for number, (right, printed) in enumerate(pairs, start=1):
        if printed != right:
            return (f"line {number} differs.\nexpected: {right}\n"
                    f"actual:   {printed}\n{facts}")
    return ""


if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
    sys.exit("Name your program's file: python check_filter.py starter.py")
for number, shop in enumerate(SHOPS, start=1):
    for mistake in QUESTIONS:
        fault = fault_of(str(Path(sys.argv[1]).resolve()), shop, mistake)
        print(f"Shop {number}, input {mistake}: {fault or 'ok'}")
        if fault:
            sys.exit(1)
print("Passed: every line is right.")
