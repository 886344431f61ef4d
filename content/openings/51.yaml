roll: 5-1
order: 11
idea: >-
  The 5 comes down to the 8 point. With the 1 you can split quietly or slot your 5 point, and the
  quiet play is the stronger.
plays:
- name: 51S
  play: 24/23 13/8
  standing: recommended
  idea: >-
    The small split is rarely attacked, and gives you more rolls that hit a builder or make an
    anchor.
- name: 51$
  play: 13/8 6/5
  standing: alternative
  idea: >-
    Slot the 5 point and hope to cover it. Being hit there costs 20 pips, and this play brings no
    builder to a new point.
