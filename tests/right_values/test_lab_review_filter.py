import pytest

from tests.right_values import decimal


@pytest.fixture
def lab(course):
    return course.record("review_filter").values


def counted(truth, proba, threshold):
    """A printed row, and its cost, by plain counting."""
    flagged = [fake for fake, each in zip(truth, proba, strict=True) if each >= threshold]
    caught, hidden = flagged.count(1), flagged.count(0)
    missed = sum(truth) - caught
    accuracy = decimal(f"{len(truth) - missed - hidden}/{len(truth)}")
    precision = decimal(f"{caught}/{len(flagged)}") if flagged else "NaN"
    return f"{accuracy} {precision} {decimal(f'{caught}/{sum(truth)}')} {missed} {hidden}", 3 * missed + hidden


@pytest.mark.parametrize(
    ("part", "name", "threshold"),
    [
        ("val", "baseline", 2),
        ("val", "strict", 0.7),
        ("val", "eager", 0.3),
        ("test", "baseline", 2),
        ("test", "eager", 0.3),
    ],
)
def test_rows_and_costs(lab, printed, part, name, threshold):
    row, cost = counted(lab[f"y_{part}"], lab[f"{part}_proba"], threshold)
    lines = [" ".join(line.split()) for line in printed("review_filter").splitlines()]
    assert f"{name} {row}" in lines
    assert f"{name}: cost {cost}" in lines


def test_only_the_filter_chosen_on_validation_data_is_tested(lab):
    costs = {name: counted(lab["y_val"], lab["val_proba"], at)[1] for name, at in lab["filters"].items()}
    assert list(lab["test"]) == ["baseline", min(costs, key=costs.get)] == ["baseline", "eager"]


def test_the_test_set_is_the_challenges(lab, course):
    assert lab["y_test"] == course.record("solution").values["y_test"]


def test_the_page_tells_luck_as_it_fell(lab):
    assert lab["wins"] == lab["repeats"] == len(lab["recalls"])
    assert lab["val"]["eager"]["recall"] > max(lab["recalls"])
    assert lab["test"]["eager"]["recall"] < sum(lab["recalls"]) / lab["repeats"]
