roll: 6-2
order: 6
idea: >-
  A 6 that makes no good point is played with a back checker. On the opponent's bar point it is
  often hit, but it loses only a few pips, you usually get return shots, and if it is left alone you
  may make an anchor there.
plays:
- name: 62S
  play: 24/18 13/11
  standing: recommended
  idea: >-
    Split to the opponent's bar point with the 6, and bring a builder down with the 2.
