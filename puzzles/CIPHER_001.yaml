# Retold from Jaemin Han's escape-room benchmark (MIT, xPuffball/PhysicalReasoningBench at aa55ffd).
# The licence notice is in README.md.
problem_id: CIPHER_001
setup:
  scenario: >-
    A wall bears a string of scrambled letters and, apart from it, the note 'A=N'. Close by is a mounted dial made of
    two rings.
  available_items:
    - dual-ring dial with letters
    - jumbled message on wall
    - A=N reference
  constraints:
    - Each ring turns without the other.
    - All the letters are easy to read.
    - Turning the rings brings their letters exactly into line.
physical_principles:
  - alignment of mechanical parts
  - symmetry under rotation
  - matching of patterns
red_herrings: []
solution:
  steps:
    - Take 'A=N' as the key of a Caesar cipher.
    - Turn the dial until A on one ring faces N on the other.
    - Look up each scrambled letter on one ring and note its partner on the other.
    - Read the plain text that results.
  key_insights:
    - From A to N is 13 places, so the cipher is ROT13.
    - The two rings together work as a cipher wheel.
    - One setting of the rings fixes the substitution for the whole alphabet.
