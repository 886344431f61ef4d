roll: 6-3
order: 7
idea: >-
  Played like 6-2: the 6 comes up to fight for the opponent's bar point, and the small number brings
  a builder for your own side of the board.
plays:
- name: 63S
  play: 24/18 13/10
  standing: recommended
  idea: >-
    Split to the opponent's bar point, and aim a builder at your 4, 5 and bar points.
- name: 63R
  play: 24/15
  standing: alternative
  idea: >-
    Run one checker into the opponent's outer board. It plays for the race, but builds nothing and
    still has to be tidied up.
