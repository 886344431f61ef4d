roll: 3-1
order: 1
idea: >-
  The best first roll. Your 5 point is the most valuable point on the board: it stands next to your
  6 point, blocks the opposing back checkers, and is one point fewer for them to enter on if you
  hit.
plays:
- name: 31P
  play: 8/5 6/5
  standing: recommended
  idea: >-
    Make your 5 point with one checker from the 8 point and one from the 6 point. No blot is left.
