roll: 2-1
order: 13
idea: >-
  The smallest first roll. The 2 brings a builder to the 11 point, where only 6-4 hits it. For the
  1, splitting and slotting are level.
plays:
- name: 21S
  play: 24/23 13/11
  standing: alternative
  idea: >-
    Split the back checkers. The game stays quiet, and you lose fewer gammons.
- name: 21$
  play: 13/11 6/5
  standing: alternative
  idea: >-
    Slot your 5 point. If the opponent misses, most rolls cover it; if they hit, you are well behind
    in the race.
