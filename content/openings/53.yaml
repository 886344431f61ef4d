roll: 5-3
order: 4
idea: >-
  The 3 point is a little deep, because two open points lie between it and your 6 point. It is still
  a home board point made at no risk, and that beats any loose play.
plays:
- name: 53P
  play: 8/3 6/3
  standing: recommended
  idea: >-
    Make your 3 point. It pays when the game turns into an exchange of hits.
