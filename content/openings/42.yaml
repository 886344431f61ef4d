roll: 4-2
order: 2
idea: >-
  When the dice are two apart, a checker from the 8 point and one from the 6 point land together.
  With 4-2 they make your 4 point, the next best in your home board after the 5 point.
plays:
- name: 42P
  play: 8/4 6/4
  standing: recommended
  idea: >-
    Make your 4 point. A second home board point makes every later hit stronger.
