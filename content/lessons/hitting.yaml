title: Hitting and entering
part: Rules
order: 3
summary: Lone checkers can be sent back to the start.
bare: true
sections:
- heading: Blots
  xgid: XGID=-a----EaC---dEa--c-e----B-:0:0:1:64:0:0:1:0:10
  show: 24/14*
  text: |
    A checker alone on a point is a [[blot]]. If you land on an opposing blot you [[hit]] it, and it goes to the
    [[bar]].

    Here {play 24/14*} hits on the 14 point. A star marks a hit. You also hit a blot when you only stop on it on
    the way, but you never have to hit if you have another legal move.
- heading: Entering
  xgid: XGID=-b----E-C---dE---b-dba--AA:0:0:1:63:0:0:1:0:10
  show: bar/22 24/18
  text: |
    A checker on the bar starts again from the very beginning. You must [[enter]] it before you move anything
    else.

    Think of the bar as point 25: a 1 enters on the 24, a 2 on the 23, and so on to a 6 on the 19. Here the 6 is
    closed, so the 3 must enter. Then the 6 is free, as in {play bar/22 24/18}.
- heading: Staying on the bar
  xgid: XGID=-b----E-D---cE-----bbbbb-A:0:0:1:53:0:0:1:0:10
  text: |
    If both your numbers are closed, you lose the whole turn. This opponent holds {their-board 5} home board
    points, so only {entering 11} of the 36 rolls enter.

    The more points a player has made at home, the more a hit hurts.
- xgid: XGID=-a----EaC---dE-a-c-e----B-:0:0:1:61:0:0:1:0:10
  text: |
    Hit the blot on your 7 point with two checkers, so that you make the point as well.
  answer: 13/7* 8/7
  exactly: true
  explanation: |
    {play 13/7* 8/7} sends the checker to the bar and leaves no blot of yours for it to hit back.
- xgid: XGID=-b----E-C---dE---b-dba--AA:0:0:1:54:0:0:1:0:10
  text: |
    You are on the bar. Enter, and play the other number from your 13 point.
  answer: bar/21* 13/8
  exactly: true
  explanation: |
    The 5 is closed, so the 4 enters, and it hits the blot on the 21: {play bar/21* 13/8}.
