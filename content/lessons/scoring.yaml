title: Winning and gammons
part: Rules
order: 7
summary: Some wins are worth two or three times as much.
bare: true
sections:
- heading: A single game
  xgid: XGID=-------------------cccbb--:0:0:1:00:0:0:0:0:10
  text: |
    You have borne off all fifteen checkers, so you win. The opponent has borne off at least one, so you win the
    plain stake: one point.
- heading: A gammon
  xgid: XGID=---------------a---dccbb--:0:0:1:00:0:0:0:0:10
  text: |
    Here the opponent has not borne off a single checker. That is a [[gammon]], and it is worth **two** points.
- heading: A backgammon
  xgid: XGID=-a-------------a---cccbb--:0:0:1:00:0:0:0:0:10
  text: |
    Here the opponent has borne off nothing and still has a checker in your home board. That, or a checker on
    the bar, makes it a [[backgammon]], worth **three** points.
- xgid: XGID=--C-CDD--A--------------b-:0:0:1:32:0:0:0:0:10
  text: |
    The opponent will be off next turn, so you cannot win. Save the gammon by bearing off one checker now.
  answer: 9/6 2/off
  exactly: true
  explanation: |
    The 3 brings the last checker home and the 2 bears one off: {play 9/6 2/off}. You lose one point and not
    two.
