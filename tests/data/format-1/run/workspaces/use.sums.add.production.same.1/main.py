import sys

import six

print(sum(six.moves.map(int, sys.stdin)))
