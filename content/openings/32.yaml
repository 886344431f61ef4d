roll: 3-2
order: 9
idea: >-
  Small numbers do two jobs at once: one splits the back checkers to look for an anchor, and the
  other brings a builder from the crowded midpoint.
plays:
- name: 32S
  play: 24/21 13/11
  standing: recommended
  idea: >-
    Step up to the opponent's 4 point, and put a builder on the 11 point, where only 6-4 hits it.
- name: 32D
  play: 13/11 13/10
  standing: alternative
  idea: >-
    Two builders for your own points. It wins more gammons, and leaves the back checkers' work for
    later.
- name: 32Z
  play: 24/22 13/10
  standing: engine
  idea: >-
    The same two jobs with the numbers swapped. The 22 point is a poorer anchor, and the builder is
    more exposed.
