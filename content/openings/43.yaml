roll: 4-3
order: 14
idea: >-
  The roll with the most good answers. Each number can split a back checker or bring a builder down,
  and every mixture is close, so choose the kind of game that you want.
plays:
- name: 43Z
  play: 24/21 13/9
  standing: alternative
  idea: >-
    Split with the 3 and bring a builder with the 4: work on both sides of the board.
- name: 43D
  play: 13/10 13/9
  standing: alternative
  idea: >-
    Two builders, so that most rolls make a good point next turn. It wins the most gammons.
- name: 43S
  play: 24/20 13/10
  standing: alternative
  idea: >-
    Go for the best anchor with the 4, and bring a builder with the 3.
- name: 43U
  play: 24/21 24/20
  standing: engine
  idea: >-
    Both back checkers come up for an advanced anchor. It wins the fewest gammons and builds nothing
    at home.
