import tally

print(tally.total())
