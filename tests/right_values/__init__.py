"""Answers that owe nothing to scikit-learn, against what the examples print: `update` cannot bless a wrong one."""

from fractions import Fraction


def decimal(fraction, places=3):
    """decimal("42/45") == "0.933" """
    return f"{float(Fraction(fraction)):.{places}f}"
