roll: 6-1
order: 3
idea: >-
  The bar point fills the gap between your 6 and 8 points. Three points in a row are the start of a
  prime, and the opposing back checkers can no longer run with a 6.
plays:
- name: 61P
  play: 13/7 8/7
  standing: recommended
  idea: >-
    Make your bar point with one checker from the midpoint and one from the 8 point.
