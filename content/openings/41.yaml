roll: 4-1
order: 12
idea: >-
  The 4 brings a builder to the 9 point, from where it helps to make your 4, 5 and bar points. The 1
  splits the back checkers.
plays:
- name: 41S
  play: 24/23 13/9
  standing: recommended
  idea: >-
    A builder and a small split: progress on both sides of the board at little risk.
- name: 41$
  play: 13/9 6/5
  standing: alternative
  idea: >-
    Slot the 5 point with a builder ready to cover. With two blots on your side, more than half the
    opponent's rolls hit.
- name: 41W
  play: 24/20 6/5
  standing: alternative
  idea: >-
    The wild play, which splits and slots at once. It starts both 5 points, but offers targets on
    both sides of the board, and engines rank it behind.
