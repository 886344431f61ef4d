roll: 5-2
order: 10
idea: >-
  The 5 plays safely to the 8 point and gives you another checker to build with. The 2 is the
  choice: split the back checkers, or bring a second checker down.
plays:
- name: 52S
  play: 24/22 13/8
  standing: recommended
  idea: >-
    Split while it is cheap. From two points your back checkers see more of the opponent's outer
    board.
- name: 52D
  play: 13/11 13/8
  standing: alternative
  idea: >-
    Two checkers down for a quick start on your own board, at the price of leaving the midpoint with
    three.
