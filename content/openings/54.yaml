roll: 5-4
order: 8
idea: >-
  A 5 cannot move a back checker, because the opponent holds your 19 point, so it comes from the
  midpoint to the 8 point. The 4 steps up to the opponent's 5 point, the best place for an anchor.
plays:
- name: 54S
  play: 24/20 13/8
  standing: recommended
  idea: >-
    Bid for the best anchor while the opponent has few builders to attack you with.
- name: 54D
  play: 13/9 13/8
  standing: alternative
  idea: >-
    Bring two checkers down and leave the back checkers together. It wins more gammons and fewer
    games.
