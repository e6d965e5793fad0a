"""Each module measures one thing, and yields (what, figure) rows. `run.py benchmark` prints them."""
