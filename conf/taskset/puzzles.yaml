# Every bundled puzzle, for benchmark=puzzles.
root: null  # a puzzle file, or a folder of them
problems: null
