# For puzzles: the judge rules on each principle, step and decoy with a quotation, and ldb adds them up.
name: checklist
