# Each rule is counted against the money book by `trainer check`. docs/content.md gives the keys.
rules:
- title: Hit on the opponent's side of the board
  text: >-
    If a back checker can hit a builder or a slotted checker there, hit it. The opponent loses many
    pips and half a roll, and your checker moves on its way. Only a roll that makes a fine point competes.
  do: hit on their side
- title: Hit in your outer board
  text: >-
    A checker that has run or come up to your bar point is about to escape or anchor. Hit it, even with a
    blot. At this stage the opponent has no board, so being hit back costs little.
  unless: [hit on their side]
  do: hit in your outer board
- title: Hit loose on your 5 and 4 points
  text: >-
    You want these points and so does the opponent, whose next roll may anchor there. Hit even when you
    cannot make the point: if you are missed, you have started it.
  unless: [hit on their side, make a good point]
  do: hit on your 5 or 4 point
- title: Do not hit loose on a deep point
  text: >-
    A single checker hitting on your 1 or 2 point is out of play if missed and far behind if hit. With only
    eight checkers near home, there is no attack to follow it. The exception is a [[tempo]] hit, when a
    checker on your bar point is about to anchor and your roll cannot reach it.
  avoid: hit loose deep
- title: With nothing to hit, make a point
  text: >-
    The rolls that make a point on the first turn make the same point in reply.
  rolls: [3-1, 4-2, 5-3, 6-1]
  unless: [hit on their side, hit in your outer board]
  do: make a good point
- title: Do not step up against two builders
  text: >-
    When the opponent has brought two checkers down, many rolls point on a blot that has stepped up. Keep both
    back checkers on the 24 and 23 points, and build your own side instead.
  rolls: [2-1, 4-1, 5-1, 3-2, 4-3, 5-4]
  after: [32D, 43D, 52D, 54D]
  unless: [hit]
  avoid: step up
- title: Split when the opponent has made a point
  text: >-
    Their prime has begun and no builders are aimed at you yet, so this is the time to look for an anchor.
  rolls: [2-1, 4-1, 5-1, 3-2, 5-2, 6-2, 4-3, 6-3, 5-4]
  after: [31P, 42P, 53P]
  do: split
- title: "1-1: the 5 point and the bar point"
  text: >-
    Always make your 5 point. Make the bar point with the other two, unless the opponent has split inside your
    home board: then the blot left on your 8 point is too easy to hit, and `24/22` is better.
  rolls: [1-1]
  after: [31P, 42P, 61P, 53P, 65R, 62S, 63S, 54D, 32D, 52D, 51$, 21$, 43D, 64S, 64R, 64P]
  plays: [8/7(2) 6/5(2)]
- title: "1-1 against a split: the 5 point and 24/22"
  text: >-
    With opposing checkers on two points of your home board, keep three checkers on your 8 point. A blot on
    your 4 point is different: point on it.
  rolls: [1-1]
  after: [21S, 41S, 51S, 32Z, 52S, 43S, 54S, 41W]
  plays: [24/22 6/5(2)]
- title: "2-2: the 4 point and the 11 point"
  text: >-
    Always make your 4 point. The other two come down from the midpoint, unless there is a blot to hit.
  rolls: [2-2]
  unless: [hit on their side]
  plays: [13/11(2) 6/4(2)]
- title: "3-3: attack a blot that has stepped up"
  text: >-
    With a blot on your bar point, 5 point or 3 point, land on it with two checkers.
  rolls: [3-3]
  do: point on a blot
- title: "3-3: otherwise take the opponent's 4 point"
  text: >-
    Move both back checkers up to the anchor. The other two usually come down from the midpoint; against
    builders or a slot, a home board point is worth more.
  rolls: [3-3]
  unless: [hit]
  do: make an anchor
- title: "4-4: the best anchor and the 9 point"
  text: >-
    Take the opponent's 5 point and bring two checkers down, unless a hit is on offer.
  rolls: [4-4]
  unless: [hit]
  plays: [24/20(2) 13/9(2)]
- title: "5-5: attack a split, or else make the 3 point"
  text: >-
    If one checker stands alone on your ace point, make your 3 point and point on it: this is the
    [[blitz]]. If both are still there the ace point is closed, and two checkers go from the midpoint to the 3 point.
  rolls: [5-5]
  plays: [8/3(2) 6/1(2), 13/3(2)]
- title: "6-6: both bar points"
  text: >-
    Make the opponent's bar point and your own. If the opponent already holds theirs, make your 2 point instead.
  rolls: [6-6]
  plays: [24/18(2) 13/7(2), 13/7(2) 8/2(2)]
