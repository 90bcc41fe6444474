# For puzzles: the judge gives three scores against anchored levels.
name: rubric
