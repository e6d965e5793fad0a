args: [solution.py]
