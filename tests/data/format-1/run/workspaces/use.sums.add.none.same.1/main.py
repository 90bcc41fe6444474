import sys

total = 0
for line in sys.stdin:
    if line:
        total += int(line)
print(total)
