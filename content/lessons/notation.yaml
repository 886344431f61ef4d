title: Notation
part: Rules
order: 6
summary: How plays are written, in books and here.
bare: true
sections:
- text: |
    A move is written as the point that a checker leaves, a slash, and the point where it ends. Each player uses
    their own point numbers.

    | Written | Means |
    |---|---|
    | `13/8` | from the 13 point to the 8 |
    | `24/13` | one checker, both dice |
    | `13/7*` | a hit on the 7 point |
    | `6/4(2)` | two checkers make the same move |
    | `bar/21` | entering from the bar |
    | `4/off` | bearing off |

    The roll may come first, as in `64: bar/21, 13/7*`. When you type a play here, the order of the moves,
    commas and stars do not matter.
- heading: A hit on the way
  xgid: XGID=--BBa-A------------ddcc---:0:0:1:42:0:0:1:0:10
  show: 6/4*/off
  text: |
    When one checker hits and moves on, the stop is written too. Here the 2 hits and the 4 bears the same
    checker off: {play 6/4*/off}.
- xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:1:0:10
  text: |
    Make the play {play 24/21 13/9} on the board.
  answer: 24/21 13/9
  exactly: true
  explanation: |
    The 3 moved a back checker and the 4 came from the midpoint.
- xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:55:0:0:1:0:10
  text: |
    Type the play that moves two checkers from your 13 point to your 3 point.
  answer: 13/3(2)
  exactly: true
  explanation: |
    It is {play 13/3(2)}. Each checker used two of the four 5s.
