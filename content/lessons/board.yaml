title: The board
part: Rules
order: 1
summary: What the game is about, and what everything is called.
bare: true
sections:
- text: |
    Backgammon is a race between two players with fifteen checkers each. You roll two dice, move your checkers
    round the board and then take them off it. Whoever takes off all fifteen first wins. The two sides travel in
    opposite directions, so they get in each other's way, and that is where the game lies.
- heading: The starting position
  xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:1:0:10
  text: |
    You have the light checkers. The 24 triangles are the [[points|point]], and the numbers beside them are
    yours. You start with two checkers on your 24 point, five on 13, three on 8 and five on 6.

    Your checkers always move to **lower** numbers: along the top, round the end, and back along the bottom. The
    opponent's dark checkers travel the other way.
- heading: The names
  xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:1:0:10
  text: |
    - Points 1 to 6 are your [[home board]]. All your checkers must get there before any can be taken off.
    - Points 7 to 12 are your [[outer board]]. The 7 is the [[bar point]] and the 13 is the [[midpoint]].
    - Points 19 to 24 are the opponent's home board. Your two checkers there are your [[back checkers]].
    - The ridge down the middle is the [[bar]]. It is not a point, and is not counted when you move.

    One step along the board is a [[pip]]. The figure beside your tray, {pips 167}, is how many pips you still
    have to travel.
- xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:53:0:0:1:0:10
  text: |
    You have rolled a 5 and a 3. Move one checker from your 8 point to your 3 point, and one from your 6 point
    to your 3 point. Click a checker and then where it should go, or drag it. Then confirm.
  answer: 8/3 6/3
  exactly: true
  explanation: |
    One checker moved five pips and the other three. Players write this as {play 8/3 6/3}.
