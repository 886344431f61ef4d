title: Bearing off
part: Rules
order: 5
summary: Taking your checkers off the board to win.
bare: true
sections:
- heading: All home first
  xgid: XGID=-BBBCCC------------cccbbb-:0:0:1:64:0:0:1:0:10
  show: 6/off 4/off
  text: |
    Once all your checkers are in your [[home board]] you may [[bear off]]. A die takes a checker off the point
    with its number, so this 6-4 plays {play 6/off 4/off}.

    You may always move inside the board instead, if that move is legal.
- heading: An empty point
  xgid: XGID=-BBC-BB------------cccbbb-:0:0:1:43:0:0:1:0:10
  show: 6/2 3/off
  text: |
    You have no checker on the 4 point, but you have some on higher points, so the 4 must be moved by one of
    those: {play 6/2 3/off}.
- heading: A die that is too large
  xgid: XGID=-BBCB--------------cccbbb-:0:0:1:65:0:0:1:0:10
  show: 4/off(2)
  text: |
    When a die is larger than your highest occupied point, it bears off from that point. This 6-5 plays
    {play 4/off(2)}.

    If a checker of yours is hit while you are bearing off, you must stop until it has entered and come all the
    way home again.
- xgid: XGID=--BCCCC-A----------cccbbb-:0:0:1:52:0:0:1:0:10
  text: |
    Bring your last checker home with the 2, and bear one off with the 5.
  answer: 8/6 5/off
  exactly: true
  explanation: |
    Order matters: only after the 2 are all your checkers home. {play 8/6 5/off}.
- xgid: XGID=-BAB-A---------------bbb--:0:0:1:63:0:0:1:0:10
  text: |
    Bear off two checkers.
  answer: 5/off 3/off
  exactly: true
  explanation: |
    The 6 is larger than your highest point, so it takes the checker from the 5: {play 5/off 3/off}.
