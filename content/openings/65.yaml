roll: 6-5
order: 5
idea: >-
  The only first roll that takes a back checker all the way to safety. You lead the race, and have
  only one checker left to bring round.
plays:
- name: 65R
  play: 24/13
  standing: recommended
  idea: >-
    Run to the midpoint, the lover's leap. Go by the 18 point: the 19 point is closed.
