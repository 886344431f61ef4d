roll: 6-4
order: 15
idea: >-
  Three different plans come out nearly level: fight for the opponent's bar point, run, or make a
  deep point in your home board.
plays:
- name: 64S
  play: 24/18 13/9
  standing: alternative
  idea: >-
    Split to the opponent's bar point and bring a builder, as with 6-2 and 6-3.
- name: 64R
  play: 24/14
  standing: alternative
  idea: >-
    Run one checker. If it is missed you lead the race with only one checker back.
- name: 64P
  play: 8/2 6/2
  standing: alternative
  idea: >-
    Make your 2 point. It is too deep to be part of a prime with your 8 point, but it helps an
    attack and wins more gammons.
