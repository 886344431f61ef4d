title: Moving
part: Rules
order: 2
summary: Two dice, two moves, and the points where you may not land.
bare: true
sections:
- heading: Who starts
  text: |
    Each player rolls one die, and the higher number starts, using those two dice as the first roll. A tie is
    rolled again. After that you take turns to roll both your dice.
- heading: Each die is a move
  xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:1:0:10
  show: 13/10 13/9
  text: |
    The two numbers are two separate moves. With 4-3 you move one checker four pips and one checker three. The
    arrows show {play 13/10 13/9}.

    Any number of your own checkers may share a point.
- heading: One checker may take both
  xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:65:0:0:1:0:10
  show: 24/13
  text: |
    You may play both numbers with the same checker, but it must be able to stop after the first.

    A point with **two or more** opposing checkers is closed: you may pass over it but never land on it, even
    for a moment. Here the 19 point is closed, so {play 24/13} must play the 6 first and stop on the 18.
- heading: Doubles
  xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:66:0:0:1:0:10
  show: 24/18(2) 13/7(2)
  text: |
    When both dice show the same number you have rolled [[doubles]], and you play that number **four** times.
    With 6-6, {play 24/18(2) 13/7(2)} moves four checkers six pips each.
- xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:1:0:10
  text: |
    Two of your checkers on a point close it to the opponent. That is called making the point. Make your 5 point
    with this 3-1.
  answer: 8/5 6/5
  exactly: true
  explanation: |
    {play 8/5 6/5} brings one checker three pips and another one pip. The opponent can no longer land there.
- xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:64:0:0:1:0:10
  text: |
    Move one of your back checkers with both numbers.
  answer: 24/14
  exactly: true
  explanation: |
    Six and four are ten pips: {play 24/14}. It could stop on the 18 or the 20 on the way, since both are open.
- xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:22:0:0:1:0:10
  text: |
    You have four 2s to play. Move two checkers from your 13 point to your 11, and two from your 6 point to your
    4.
  answer: 13/11(2) 6/4(2)
  exactly: true
  explanation: |
    {play 13/11(2) 6/4(2)} makes two new points at once, which is why doubles are usually welcome.
