# `also` lists other spellings. Those are linked wherever an explanation uses them.
terms:
- term: ace point
  meaning: Your 1 point, the deepest in your home board. The opponent's back checkers start there.
- term: advanced anchor
  meaning: An anchor on the opponent's 4 or 5 point, your 21 or 20. It is hard to block, and it watches their outer board.
- term: anchor
  also: [anchor, anchors]
  croatian: sidro
  meaning: A point that you hold in the opponent's home board. It gives you somewhere to enter and cannot be attacked.
- term: away
  meaning: How many points a player still needs to win the match. At 4 points in a match to 7 you are 3-away.
- term: back checker
  also: [back checker, back checkers]
  meaning: A checker in the opponent's home board or on their bar point, with the whole way still to go.
- term: backgame
  meaning: The plan of a player far behind who holds two or more anchors and waits to hit a late shot.
- term: backgammon
  meaning: A win worth three times the stake. The loser has borne off nothing and still has a checker on the bar or in the winner's home board.
- term: bar
  meaning: The ridge down the middle of the board, where a checker waits after it is hit.
- term: bar point
  also: [bar point]
  meaning: The 7 point, next to the bar. The opponent's bar point is your 18.
- term: bear off
  also: [bear off, borne off]
  meaning: To take a checker off the board, which is allowed once all yours are in your home board.
- term: blitz
  meaning: The plan of attacking blots in your home board, to close it before the opponent can anchor.
- term: blot
  also: [blot, blots]
  meaning: A checker alone on a point. It can be hit.
- term: builder
  also: [builder, builders]
  meaning: A spare checker placed where it can help to make a point next turn.
- term: closed board
  meaning: All six points of a home board held, so that a checker on the bar cannot enter.
- term: cover
  also: [cover]
  meaning: To put a second checker on your blot, which makes the point.
- term: Crawford rule
  also: [crawford game]
  meaning: In a match, nobody may double in the one game after a player first comes within a point of winning.
- term: crossover
  also: [crossover, crossovers]
  meaning: A move from one quarter of the board into the next.
- term: direct shot
  meaning: A chance to hit a blot six pips away or nearer, which one die can reach.
- term: diversification
  croatian: diverzifikacija
  meaning: Placing your checkers so that your own next jobs need different numbers.
- term: double match point
  also: [double match point]
  meaning: Both players need one point, so the cube and gammons count for nothing. DMP for short.
- term: doubles
  meaning: The same number on both dice. It is played four times.
- term: doubling cube
  croatian: kocka za dupljanje
  meaning: The die marked 2 to 64 that shows the stake. A player may turn it before rolling, to offer to play for twice as much.
- term: duplication
  croatian: dupliciranje
  meaning: Placing your checkers so that the opponent needs the same number for two different jobs.
- term: effective pip count
  also: [effective pip count]
  meaning: The pips that you must really roll to bear off, wasted ones included. It is the mean number of rolls times 8⅙.
- term: enter
  meaning: To bring a checker from the bar into the opponent's home board.
- term: equity
  also: [equity]
  meaning: What a position is worth on average, in points for each unit of the cube. A play that costs 0.050 gives away a twentieth of a point.
- term: gammon
  also: [gammon, gammons]
  meaning: A win worth twice the stake, because the loser has borne off nothing.
- term: gammon-go
  meaning: You need two points and the opponent one, in the Crawford game. A gammon wins you the match, and losing one costs nothing extra.
- term: gammon-save
  meaning: You need one point and the opponent two, in the Crawford game. Losing a gammon loses the match, and winning one gains nothing extra.
- term: hit
  meaning: To land on an opposing blot, which sends it to the bar.
- term: hit loose
  also: [hits loose]
  meaning: To hit in your home board and leave your own checker there as a blot.
- term: holding game
  meaning: The plan of a player behind in the race who keeps an anchor and waits for a shot.
- term: home board
  also: [home board]
  meaning: Your points 1 to 6. You bring all your checkers there before you bear off.
- term: Jacoby rule
  also: [jacoby rule]
  meaning: In money play, gammons and backgammons count single until a double has been offered and taken.
- term: midpoint
  also: [midpoint]
  meaning: Your 13 point, where five of your checkers start.
- term: Murphy rule
  meaning: An unofficial money rule. A tie in the opening roll doubles the stake, and the cube stays in the middle.
- term: outer board
  also: [outer board]
  meaning: Your points 7 to 12.
- term: pass
  meaning: To refuse a double and lose the present stake. Also called a drop.
- term: pip
  also: [pip, pips]
  meaning: One step along the board. A roll of 6-2 moves eight pips.
- term: pip count
  meaning: The pips that a side must move to bear off every checker. The lower count leads the race.
- term: ply
  meaning: How far the engine looks ahead. At 1ply it judges the position as it stands, and each further ply adds one turn with all its rolls.
- term: point
  meaning: One of the board's 24 triangles. You make, hold or close a point by having two or more checkers on it.
- term: performance rating
  also: [pr]
  meaning: PR for short. It is 500 times the equity lost for each real decision. Under 5 is world class, and around 20 is a casual player.
- term: prime
  also: [prime]
  croatian: zid
  meaning: A row of points held side by side. Six in a row cannot be passed.
- term: race
  meaning: The contest to get home first. Once no checker can be hit any more, the game is only a race.
- term: redouble
  also: [redouble]
  meaning: A double by the player who owns the cube.
- term: running game
  meaning: The plan of a player ahead in the race, which is to break contact and get home safely.
- term: shot
  also: [shot, shots]
  meaning: A roll that hits a blot. Shots are counted out of the 36 ways that two dice can fall.
- term: slot
  also: [slot, slots]
  meaning: To put one checker on a point that you want, hoping to cover it next turn.
- term: split
  also: [split]
  meaning: To move one of your two back checkers, so that they stand on different points.
- term: take
  meaning: To accept a double. You play on for twice the stake, and own the cube.
- term: take point
  meaning: The lowest chance of winning at which taking a double is better than passing it.
- term: tempo
  meaning: Half a roll. A hit takes a tempo, because the opponent must spend one die entering.
- term: timing
  also: [timing]
  meaning: How many pips you can still move before you must break something that you want to keep.
- term: too good
  meaning: So likely to win a gammon that playing on is worth more than the point that a double would collect.
- term: wastage
  also: [wastage]
  meaning: Pips that are rolled but not used, as when a 6 bears a checker off the 2 point.
- term: zone
  also: [zone]
  meaning: Your 11 point and everything nearer home. Checkers there can join an attack at once.
