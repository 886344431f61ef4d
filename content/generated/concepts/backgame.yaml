# Generated. Equities are cubeful, from the roller's side, at the depth that each key names.
# Chances: win, gammon, backgammon, lose gammon, lose backgammon.
rebuild: trainer build concepts
source: bgsage 2.0.20260907
games_searched: 13400
positions:
- xgid: XGID=--ABCBB------------cbagCB-:1:1:1:54:0:0:1:0:10
  game: 2423
  grade: easy
  tempting: 23/18 6/2
  plays:
  - {play: 23/14, 3ply: 0.1873, 2ply: 0.2036, chances: [0.618, 0.000, 0.000, 0.217, 0.042]}
  - {play: 23/18 6/2, 3ply: -0.0506, 2ply: -0.0079, chances: [0.545, 0.000, 0.000, 0.271, 0.054]}
  - {play: 23/18 5/1, 2ply: -0.1085}
  - {play: 6/2 6/1, 2ply: -0.3496}
  - {play: 6/1 5/1, 2ply: -0.5466}
- xgid: XGID=----BCBB-a--aa---bbbbBbbCA:1:1:1:61:0:0:1:0:10
  game: 2477
  grade: easy
  tempting: bar/24 21/15
  plays:
  - {play: bar/24 7/1, 3ply: -0.9102, 2ply: -0.9124, chances: [0.243, 0.016, 0.001, 0.436, 0.061]}
  - {play: bar/24 21/15, 3ply: -1.1450, 2ply: -1.1795, chances: [0.230, 0.022, 0.002, 0.567, 0.141]}
- xgid: XGID=---B-CBaA----Bb--baeBbb-BA:1:-1:1:32:0:0:1:0:10
  game: 2395
  grade: easy
  tempting: bar/23 5/2
  plays:
  - {play: bar/20, 3ply: -0.6379, 2ply: -0.5961, chances: [0.407, 0.072, 0.003, 0.264, 0.027]}
  - {play: bar/23 8/5, 2ply: -0.7889}
  - {play: bar/23 5/2, 3ply: -0.8709, 2ply: -0.9257, chances: [0.377, 0.061, 0.003, 0.337, 0.043]}
  - {play: bar/23 13/10, 2ply: -1.0000}
  - {play: bar/23 6/3, 2ply: -1.0000}
- xgid: XGID=----aBD-----cD-a-b-dbbB-BA:1:1:1:62:0:0:1:0:10
  game: 2388
  grade: easy
  tempting: bar/23 24/18
  plays:
  - {play: bar/23 13/7, 3ply: -0.3801, 2ply: -0.3859, chances: [0.390, 0.047, 0.002, 0.306, 0.036]}
  - {play: bar/23 24/18, 3ply: -0.5974, 2ply: -0.6279, chances: [0.341, 0.051, 0.002, 0.419, 0.030]}
  - {play: bar/23 22/16, 2ply: -0.7886}
- xgid: XGID=--A-aBBBAa------bccdaCA-BA:1:1:1:61:0:0:1:0:10
  game: 3119
  grade: easy
  tempting: bar/24 8/2
  plays:
  - {play: bar/24 21/15, 3ply: -0.6076, 2ply: -0.6280, chances: [0.336, 0.041, 0.002, 0.384, 0.052]}
  - {play: bar/24 8/2, 3ply: -0.8191, 2ply: -0.7889, chances: [0.254, 0.030, 0.001, 0.405, 0.040]}
  - {play: bar/24 7/1, 2ply: -0.8421}
- xgid: XGID=-----BD-B--a--b--bbcCbCabA:1:1:1:63:0:0:1:0:10
  game: 2081
  grade: easy
  tempting: bar/22 8/2
  plays:
  - {play: bar/16, 3ply: -0.3571, 2ply: -0.3496, chances: [0.413, 0.073, 0.003, 0.393, 0.007]}
  - {play: bar/22 8/2, 3ply: -0.5606, 2ply: -0.5698, chances: [0.350, 0.054, 0.002, 0.428, 0.009]}
- xgid: XGID=--BBBBB-----------ddBbbBcA:1:1:1:54:0:0:1:0:10
  game: 3560
  grade: easy
  tempting: bar/20 6/2
  plays:
  - {play: bar/16, 3ply: -0.3567, 2ply: -0.3505, chances: [0.361, 0.033, 0.001, 0.232, 0.004]}
  - {play: bar/20 6/2, 3ply: -0.5573, 2ply: -0.5736, chances: [0.307, 0.022, 0.001, 0.293, 0.006]}
  - {play: bar/20 5/1, 2ply: -0.5712}
- xgid: XGID=--B-B-C-----cCa--b-ebC-bAA:1:1:1:41:0:0:1:0:10
  game: 2401
  grade: easy
  tempting: bar/24 6/2
  plays:
  - {play: bar/24 13/9, 3ply: -0.3408, 2ply: -0.3488, chances: [0.381, 0.056, 0.002, 0.265, 0.025]}
  - {play: bar/24 6/2, 3ply: -0.5388, 2ply: -0.5319, chances: [0.316, 0.039, 0.002, 0.291, 0.026]}
  - {play: bar/21 6/5, 2ply: -0.7266}
  - {play: bar/21 4/3, 2ply: -0.8469}
  - {play: bar/21 2/1, 2ply: -0.9032}
- xgid: XGID=----AAEaA-a-aBa---bbbcbBBA:1:1:1:62:0:0:1:0:10
  game: 3698
  grade: easy
  tempting: bar/23 8/2
  plays:
  - {play: bar/17, 3ply: -0.6564, 2ply: -0.6480, chances: [0.332, 0.014, 0.001, 0.369, 0.080]}
  - {play: bar/23 8/2, 3ply: -0.8524, 2ply: -0.8826, chances: [0.265, 0.014, 0.001, 0.407, 0.080]}
  - {play: bar/23 13/7*, 2ply: -0.8746}
- xgid: XGID=---a-ABA-A---------bcedFD-:1:1:1:32:0:0:1:0:10
  game: 2723
  grade: easy
  tempting: 9/6 5/3*
  plays:
  - {play: 9/6 7/5, 3ply: -0.6576, 2ply: -0.6557, chances: [0.412, 0.011, 0.001, 0.418, 0.216]}
  - {play: 9/7 5/2, 2ply: -0.8448}
  - {play: 9/6 5/3*, 3ply: -0.8491, 2ply: -0.9301, chances: [0.374, 0.004, 0.000, 0.463, 0.266]}
  - {play: 9/4, 2ply: -1.0377}
  - {play: 7/4 5/3*, 2ply: -1.0540}
  - {play: 7/5 6/3*, 2ply: -1.0953}
  - {play: 6/3* 5/3, 2ply: -1.1059}
  - {play: 7/2, 2ply: -1.1119}
  - {play: 7/4 6/4, 2ply: -1.1145}
  - {play: 9/7 6/3*, 2ply: -1.2304}
  - {play: 6/4 6/3*, 2ply: -1.4459}
  - {play: 6/1, 2ply: -1.4459}
  - {play: 6/4 5/2, 2ply: -1.4467}
  - {play: 6/3*/1, 2ply: -1.4918}
- xgid: XGID=---BaCB-----b---bc-eBDAbA-:0:0:1:32:0:0:1:0:10
  game: 1446
  grade: easy
  tempting: 24/22 5/2
  plays:
  - {play: 24/22 21/18, 3ply: -0.0662, 2ply: -0.0565, chances: [0.512, 0.128, 0.006, 0.237, 0.006]}
  - {play: 24/22 5/2, 3ply: -0.2576, 2ply: -0.2787, chances: [0.468, 0.108, 0.005, 0.268, 0.009]}
  - {play: 22/20 21/18, 2ply: -0.3905}
  - {play: 24/22 6/3, 2ply: -0.5049}
  - {play: 21/18 6/4*, 2ply: -0.5901}
  - {play: 21/18 5/3, 2ply: -0.6352}
  - {play: 24/21 22/20, 2ply: -0.6814}
  - {play: 22/20 5/2, 2ply: -0.7350}
  - {play: 21/18 20/18, 2ply: -0.7589}
  - {play: 6/4* 5/2, 2ply: -0.8356}
  - {play: 24/21 5/3, 2ply: -0.8956}
  - {play: 24/21 6/4*, 2ply: -0.8978}
  - {play: 21/18 3/1, 2ply: -0.8979}
  - {play: 6/4*/1, 2ply: -0.9475}
  - {play: 6/4* 6/3, 2ply: -0.9938}
  - {play: 24/21 20/18, 2ply: -1.0000}
  - {play: 24/21 3/1, 2ply: -1.0000}
  - {play: 22/20 6/3, 2ply: -1.0000}
  - {play: 20/18 6/3, 2ply: -1.0000}
  - {play: 6/3 5/3, 2ply: -1.0000}
  - {play: 6/1, 2ply: -1.0000}
  - {play: 20/18 5/2, 2ply: -1.0000}
  - {play: 5/3 5/2, 2ply: -1.0000}
  - {play: 5/2 3/1, 2ply: -1.0000}
  - {play: 20/15, 2ply: -1.0000}
- xgid: XGID=--BA-CBA----bB-----dBeBd--:1:1:1:32:0:0:1:0:10
  game: 2020
  grade: easy
  tempting: 20/17 5/3
  plays:
  - {play: 7/4 5/3, 3ply: -0.0718, 2ply: -0.0366, chances: [0.466, 0.080, 0.002, 0.238, 0.005]}
  - {play: 13/10 5/3, 3ply: -0.1549, 2ply: -0.1248, chances: [0.444, 0.075, 0.003, 0.263, 0.005]}
  - {play: 20/17 5/3, 3ply: -0.2627, 2ply: -0.3156, chances: [0.420, 0.077, 0.003, 0.316, 0.007]}
  - {play: 7/4 6/4, 2ply: -0.2446}
  - {play: 13/11 7/4, 2ply: -0.2686}
  - {play: 13/11 13/10, 2ply: -0.2737}
  - {play: 13/8, 2ply: -0.2783}
  - {play: 6/4 6/3, 2ply: -0.2953}
  - {play: 7/4 3/1, 2ply: -0.2985}
  - {play: 7/2, 2ply: -0.3064}
  - {play: 5/3 5/2, 2ply: -0.3398}
  - {play: 13/11 6/3, 2ply: -0.3874}
  - {play: 13/10 7/5, 2ply: -0.3929}
  - {play: 6/3 5/3, 2ply: -0.3953}
  - {play: 7/5 6/3, 2ply: -0.4044}
  - {play: 5/2 3/1, 2ply: -0.4208}
  - {play: 13/10 3/1, 2ply: -0.4293}
  - {play: 20/15, 2ply: -0.4464}
  - {play: 13/10 6/4, 2ply: -0.4501}
  - {play: 6/4 5/2, 2ply: -0.4527}
  - {play: 13/11 5/2, 2ply: -0.4674}
  - {play: 20/18 7/4, 2ply: -0.5046}
  - {play: 6/1, 2ply: -0.5356}
  - {play: 22/20 7/4, 2ply: -0.5472}
  - {play: 20/17 7/5, 2ply: -0.5489}
  - {play: 20/17 3/1, 2ply: -0.5836}
  - {play: 20/18 6/3, 2ply: -0.5839}
  - {play: 20/18 13/10, 2ply: -0.6052}
  - {play: 20/18 20/17, 2ply: -0.6189}
  - {play: 22/17, 2ply: -0.6336}
  - {play: 20/17 13/11, 2ply: -0.6394}
  - {play: 22/20 13/10, 2ply: -0.6514}
  - {play: 22/20 6/3, 2ply: -0.6521}
  - {play: 20/18 5/2, 2ply: -0.6523}
  - {play: 22/20 5/2, 2ply: -0.7147}
  - {play: 20/17 6/4, 2ply: -0.7582}
- xgid: XGID=---BCAB----aaa-a--bbCcbbCA:1:1:1:54:0:0:1:0:10
  game: 1380
  grade: easy
  tempting: bar/20 5/1
  plays:
  - {play: bar/20 24/20, 3ply: -0.7343, 2ply: -0.7061, chances: [0.295, 0.027, 0.001, 0.405, 0.048]}
  - {play: bar/20 5/1, 3ply: -0.9209, 2ply: -0.9121, chances: [0.237, 0.017, 0.001, 0.440, 0.053]}
  - {play: bar/16, 2ply: -0.9220}
  - {play: bar/20 6/2, 2ply: -0.9286}
- xgid: XGID=---BBCBB----a------ccBddB-:1:1:1:53:0:0:1:0:10
  game: 1349
  grade: easy
  tempting: 21/13
  plays:
  - {play: 7/2 5/2, 3ply: -0.3344, 2ply: -0.3222, chances: [0.394, 0.029, 0.001, 0.257, 0.023]}
  - {play: 7/4 7/2, 2ply: -0.4373}
  - {play: 21/13, 3ply: -0.5160, 2ply: -0.5093, chances: [0.348, 0.023, 0.001, 0.316, 0.035]}
  - {play: 21/18 21/16, 2ply: -0.5141}
  - {play: 21/16 5/2, 2ply: -0.5270}
  - {play: 21/18 7/2, 2ply: -0.5368}
  - {play: 21/16 7/4, 2ply: -0.5851}
  - {play: 7/2 4/1, 2ply: -0.5925}
  - {play: 6/1 5/2, 2ply: -0.6242}
  - {play: 7/2 6/3, 2ply: -0.6359}
  - {play: 6/3 6/1, 2ply: -0.6855}
  - {play: 7/4 6/1, 2ply: -0.6897}
  - {play: 6/1 4/1, 2ply: -0.7144}
  - {play: 21/16 6/3, 2ply: -0.7333}
  - {play: 21/16 4/1, 2ply: -0.7359}
  - {play: 21/18 6/1, 2ply: -0.7494}
  - {play: 24/16, 2ply: -0.9103}
  - {play: 24/21 7/2, 2ply: -0.9798}
  - {play: 24/21 6/1, 2ply: -1.1548}
- xgid: XGID=-----BCB-A--bab--bbdbDB--A:1:1:1:64:0:0:1:0:10
  game: 3314
  grade: easy
  tempting: bar/21 9/3
  plays:
  - {play: bar/15, 3ply: -0.4301, 2ply: -0.4648, chances: [0.369, 0.059, 0.002, 0.342, 0.013]}
  - {play: bar/21 9/3, 3ply: -0.6121, 2ply: -0.6689, chances: [0.304, 0.045, 0.002, 0.357, 0.013]}
  - {play: bar/21 7/1, 2ply: -0.7393}
  - {play: bar/21 22/16, 2ply: -0.9587}
- xgid: XGID=-BB--BC-B---------bdBcdBb-:1:1:1:42:0:0:1:0:10
  game: 3651
  grade: easy
  tempting: 20/14
  plays:
  - {play: 8/4 6/4, 3ply: -0.6451, 2ply: -0.6468, chances: [0.260, 0.011, 0.000, 0.260, 0.006]}
  - {play: 8/6 8/4, 2ply: -0.7667}
  - {play: 20/14, 3ply: -0.8162, 2ply: -0.8284, chances: [0.209, 0.007, 0.000, 0.306, 0.007]}
  - {play: 20/16 6/4, 2ply: -0.8221}
  - {play: 8/4 5/3, 2ply: -0.8610}
  - {play: 20/16 8/6, 2ply: -0.8759}
  - {play: 8/2, 2ply: -0.8927}
  - {play: 20/16 5/3, 2ply: -0.9167}
  - {play: 6/4 5/1, 2ply: -0.9461}
  - {play: 5/3 5/1, 2ply: -0.9580}
  - {play: 8/6 5/1, 2ply: -0.9700}
  - {play: 6/4 6/2, 2ply: -0.9913}
  - {play: 6/2 5/3, 2ply: -1.0172}
- xgid: XGID=--aBA-C-Ba--ba--a-bcBbBbBA:1:1:1:41:0:0:1:0:10
  game: 3661
  grade: easy
  tempting: bar/24 6/2*
  plays:
  - {play: bar/20, 3ply: -0.1278, 2ply: -0.1444, chances: [0.464, 0.078, 0.004, 0.265, 0.030]}
  - {play: bar/24 8/4, 2ply: -0.2501}
  - {play: bar/24 6/2*, 3ply: -0.2984, 2ply: -0.2902, chances: [0.425, 0.064, 0.003, 0.315, 0.044]}
  - {play: bar/24 20/16*, 2ply: -0.3918}
- xgid: XGID=---B--CB----cCb--bacBbbB-A:1:1:1:41:0:0:1:0:10
  game: 3260
  grade: easy
  tempting: bar/24 6/2
  plays:
  - {play: bar/20, 3ply: -0.2981, 2ply: -0.3081, chances: [0.381, 0.053, 0.002, 0.235, 0.009]}
  - {play: bar/24 13/9, 3ply: -0.3675, 2ply: -0.3918, chances: [0.367, 0.050, 0.002, 0.268, 0.012]}
  - {play: bar/24 6/2, 3ply: -0.4670, 2ply: -0.4817, chances: [0.335, 0.042, 0.002, 0.282, 0.013]}
  - {play: bar/24 7/3, 2ply: -0.5179}
  - {play: bar/24 20/16, 2ply: -0.8827}
- xgid: XGID=---B-BBA--Aa-b-abbbcCbBAA-:1:1:1:61:0:0:1:0:10
  game: 1713
  grade: easy
  tempting: 24/23 10/4
  plays:
  - {play: 24/23 20/14, 3ply: -0.1581, 2ply: -0.1770, chances: [0.439, 0.079, 0.003, 0.254, 0.013]}
  - {play: 24/23 10/4, 3ply: -0.3258, 2ply: -0.3461, chances: [0.382, 0.064, 0.002, 0.271, 0.014]}
  - {play: 20/14 10/9, 2ply: -0.3845}
  - {play: 20/14 7/6, 2ply: -0.3881}
  - {play: 20/14 5/4, 2ply: -0.4193}
  - {play: 24/23 7/1, 2ply: -0.4295}
  - {play: 20/14 3/2, 2ply: -0.4573}
  - {play: 20/14 6/5, 2ply: -0.4577}
  - {play: 23/22 20/14, 2ply: -0.4662}
  - {play: 10/4 5/4, 2ply: -0.5333}
  - {play: 10/4 7/6, 2ply: -0.5358}
  - {play: 10/4 3/2, 2ply: -0.5831}
  - {play: 10/4 6/5, 2ply: -0.5888}
  - {play: 10/3, 2ply: -0.5997}
  - {play: 23/22 10/4, 2ply: -0.5999}
  - {play: 10/9 7/1, 2ply: -0.6258}
  - {play: 7/1 5/4, 2ply: -0.6516}
  - {play: 7/1 3/2, 2ply: -0.6714}
  - {play: 7/1 6/5, 2ply: -0.6736}
  - {play: 23/22 7/1, 2ply: -0.6945}
- xgid: XGID=---B--Dab-B--B---b-ccbCbB-:1:1:1:52:0:0:1:0:10
  game: 2188
  grade: easy
  tempting: 6/4 6/1
  plays:
  - {play: 10/5 6/4, 3ply: -0.3338, 2ply: -0.3201, chances: [0.439, 0.035, 0.002, 0.333, 0.065]}
  - {play: 13/6, 2ply: -0.4557}
  - {play: 6/4 6/1, 3ply: -0.5012, 2ply: -0.4791, chances: [0.370, 0.027, 0.002, 0.341, 0.055]}
  - {play: 10/3, 2ply: -0.5127}
  - {play: 10/5 3/1, 2ply: -0.5151}
  - {play: 13/11 10/5, 2ply: -0.5459}
  - {play: 6/1 3/1, 2ply: -0.5513}
  - {play: 13/11 6/1, 2ply: -0.5913}
  - {play: 24/22 6/1, 2ply: -0.9976}
  - {play: 24/22 10/5, 2ply: -1.0527}
- xgid: XGID=-DBBB--------------beceCB-:1:1:1:52:0:0:1:0:10
  game: 3441
  grade: easy
  tempting: 23/18 3/1
  plays:
  - {play: 23/16, 3ply: -1.1951, 2ply: -1.1852, chances: [0.130, 0.000, 0.000, 0.445, 0.054]}
  - {play: 23/18 3/1, 3ply: -1.3591, 2ply: -1.3359, chances: [0.081, 0.000, 0.000, 0.494, 0.055]}
  - {play: 23/18 4/2, 2ply: -1.3567}
- xgid: XGID=--aBBBB----A-A--c---BgcBaA:1:-1:1:53:0:0:1:0:10
  game: 3632
  grade: easy
  tempting: bar/20 13/10
  plays:
  - {play: bar/17, 3ply: 0.2665, 2ply: 0.2736, chances: [0.678, 0.172, 0.007, 0.152, 0.006]}
  - {play: bar/20 13/10, 3ply: 0.1037, 2ply: 0.0872, chances: [0.631, 0.150, 0.006, 0.181, 0.006]}
  - {play: bar/20 11/8, 2ply: 0.0628}
  - {play: bar/20 23/20, 2ply: -0.0274}
  - {play: bar/20 5/2*, 2ply: -0.2362}
  - {play: bar/20 4/1, 2ply: -0.4423}
  - {play: bar/20 6/3, 2ply: -0.4433}
- xgid: XGID=---A-BBAC-aaa---bb-ccbBBAA:1:1:1:52:0:0:1:0:10
  game: 2194
  grade: easy
  tempting: bar/23 7/2
  plays:
  - {play: bar/18, 3ply: -0.4814, 2ply: -0.4744, chances: [0.372, 0.046, 0.003, 0.365, 0.036]}
  - {play: bar/23 8/3, 3ply: -0.5231, 2ply: -0.5523, chances: [0.339, 0.040, 0.002, 0.334, 0.025]}
  - {play: bar/23 7/2, 3ply: -0.6423, 2ply: -0.6529, chances: [0.313, 0.033, 0.002, 0.378, 0.032]}
  - {play: bar/23 6/1, 2ply: -0.7316}
- xgid: XGID=----BaC-B-A-------A-BcdCcA:1:1:1:42:0:0:1:0:10
  game: 1520
  grade: easy
  tempting: bar/23 20/16
  plays:
  - {play: bar/19, 3ply: -0.4500, 2ply: -0.4930, chances: [0.446, 0.000, 0.000, 0.439, 0.055]}
  - {play: bar/23 10/6, 3ply: -0.4817, 2ply: -0.5319, chances: [0.430, 0.000, 0.000, 0.449, 0.039]}
  - {play: bar/23 20/16, 3ply: -0.6061, 2ply: -0.5844, chances: [0.409, 0.000, 0.000, 0.476, 0.087]}
  - {play: bar/23 18/14, 2ply: -0.7533}
  - {play: bar/23 6/2, 2ply: -0.8390}
  - {play: bar/23 8/4, 2ply: -0.9979}
- xgid: XGID=--BDBB-------------cdecCB-:1:1:1:53:0:0:1:0:10
  game: 1742
  grade: easy
  tempting: 23/18 4/1
  plays:
  - {play: 23/15, 3ply: -0.9502, 2ply: -0.9657, chances: [0.235, 0.000, 0.000, 0.427, 0.073]}
  - {play: 23/18 4/1, 3ply: -1.1062, 2ply: -1.1089, chances: [0.189, 0.000, 0.000, 0.468, 0.082]}
  - {play: 23/18 5/2, 2ply: -1.1432}
- xgid: XGID=----aCB-BB--c-A--bbbBc-bBA:1:1:1:41:0:0:1:0:10
  game: 2425
  grade: easy
  tempting: bar/24 8/4*
  plays:
  - {play: bar/20, 3ply: -0.2338, 2ply: -0.2080, chances: [0.417, 0.074, 0.003, 0.259, 0.027]}
  - {play: bar/24 14/10, 3ply: -0.3070, 2ply: -0.2835, chances: [0.403, 0.072, 0.003, 0.291, 0.035]}
  - {play: bar/24 8/4*, 3ply: -0.3895, 2ply: -0.3862, chances: [0.398, 0.065, 0.003, 0.336, 0.052]}
  - {play: bar/24 9/5, 2ply: -0.4777}
  - {play: bar/24 5/1, 2ply: -0.4814}
  - {play: bar/24 6/2, 2ply: -0.5635}
  - {play: bar/24 20/16, 2ply: -0.5998}
- xgid: XGID=-CBBA--------------cccEeB-:1:1:1:41:0:0:1:0:10
  game: 2526
  grade: easy
  tempting: 22/18 4/3
  plays:
  - {play: 22/17, 3ply: -1.1505, 2ply: -1.1585, chances: [0.222, 0.000, 0.000, 0.573, 0.096]}
  - {play: 22/18 4/3, 3ply: -1.3037, 2ply: -1.3057, chances: [0.158, 0.000, 0.000, 0.592, 0.082]}
  - {play: 22/18 2/1, 2ply: -1.3545}
  - {play: 22/18 3/2, 2ply: -1.4160}
- xgid: XGID=--B---Ba-a--bb--Bc-EBAbbbA:1:1:1:54:0:0:1:0:10
  game: 1422
  grade: easy
  tempting: bar/21 16/11
  plays:
  - {play: bar/21 19/14, 3ply: -0.0363, 2ply: -0.2773, chances: [0.499, 0.114, 0.005, 0.318, 0.005]}
  - {play: bar/21 16/11, 3ply: -0.1885, 2ply: -0.3959, chances: [0.466, 0.100, 0.005, 0.376, 0.009]}
  - {play: bar/16, 2ply: -0.4565}
  - {play: bar/20 19/15, 2ply: -0.5304}
  - {play: bar/21 20/15, 2ply: -0.5516}
  - {play: bar/21 6/1, 2ply: -0.6170}
  - {play: bar/20 6/2, 2ply: -0.8200}
- xgid: XGID=-----CCAa-a--A--ccbeC--BAA:0:0:1:65:0:0:1:0:10
  game: 1529
  grade: easy
  tempting: bar/20 13/7
  plays:
  - {play: bar/14, 3ply: -0.4743, 2ply: -0.4752, chances: [0.429, 0.077, 0.003, 0.293, 0.020]}
  - {play: bar/20 13/7, 3ply: -0.6260, 2ply: -0.6120, chances: [0.390, 0.067, 0.003, 0.281, 0.013]}
  - {play: bar/20 7/1, 2ply: -0.9960}
- xgid: XGID=-----aBAC--adC---b-dBbaABA:1:1:1:65:0:0:1:0:10
  game: 3583
  grade: easy
  tempting: bar/20 24/18
  plays:
  - {play: bar/20 13/7, 3ply: -0.2005, 2ply: -0.1788, chances: [0.432, 0.078, 0.003, 0.270, 0.024]}
  - {play: bar/14, 3ply: -0.2498, 2ply: -0.2182, chances: [0.430, 0.073, 0.003, 0.298, 0.035]}
  - {play: bar/20 24/18, 3ply: -0.3513, 2ply: -0.3807, chances: [0.411, 0.077, 0.004, 0.367, 0.027]}
  - {play: bar/20 8/2, 2ply: -0.3665}
  - {play: bar/20 7/1, 2ply: -0.4337}
- xgid: XGID=-ADCB--------------dcddCB-:1:1:1:53:0:0:1:0:10
  game: 2965
  grade: easy
  tempting: 23/18 4/1
  plays:
  - {play: 23/15, 3ply: -1.2770, 2ply: -1.2576, chances: [0.112, 0.000, 0.000, 0.477, 0.063]}
  - {play: 23/18 4/1, 3ply: -1.4206, 2ply: -1.4197, chances: [0.067, 0.000, 0.000, 0.516, 0.060]}
- xgid: XGID=-----BBAB--abBA-bc-fB-B-aA:0:0:1:62:0:0:1:0:10
  game: 2744
  grade: easy
  tempting: bar/23 20/14
  plays:
  - {play: bar/23 13/7, 3ply: -0.0093, 2ply: 0.0052, chances: [0.521, 0.120, 0.005, 0.197, 0.006]}
  - {play: bar/23 14/8, 3ply: -0.0649, 2ply: -0.0629, chances: [0.502, 0.113, 0.005, 0.189, 0.005]}
  - {play: bar/23 20/14, 3ply: -0.1524, 2ply: -0.1504, chances: [0.490, 0.108, 0.004, 0.226, 0.008]}
  - {play: bar/23 8/2, 2ply: -0.1917}
  - {play: bar/23 7/1, 2ply: -0.3274}
- xgid: XGID=--B-aBC-a---aCa---bbcbBbBA:1:1:1:41:0:0:1:0:10
  game: 2894
  grade: easy
  tempting: bar/24 6/2
  plays:
  - {play: bar/24 13/9, 3ply: -0.5679, 2ply: -0.5843, chances: [0.355, 0.026, 0.002, 0.366, 0.062]}
  - {play: bar/24 6/2, 3ply: -0.7078, 2ply: -0.7292, chances: [0.296, 0.019, 0.001, 0.367, 0.053]}
  - {play: bar/24 5/1, 2ply: -0.7476}
- xgid: XGID=---BB-BBA----b--bbaCbcBc-A:1:1:1:53:0:0:1:0:10
  game: 3030
  grade: easy
  tempting: bar/22 7/2
  plays:
  - {play: bar/22 19/14, 3ply: -0.1751, 2ply: -0.1858, chances: [0.420, 0.074, 0.002, 0.230, 0.004]}
  - {play: bar/22 7/2, 3ply: -0.3128, 2ply: -0.3203, chances: [0.378, 0.062, 0.002, 0.255, 0.005]}
  - {play: bar/22 8/3, 2ply: -0.3362}
  - {play: bar/22 6/1, 2ply: -0.4477}
- xgid: XGID=---A-aEBB----a--b-bcbbBbBA:1:1:1:21:0:0:1:0:10
  game: 1800
  grade: easy
  tempting: bar/24 7/5*
  plays:
  - {play: bar/22, 3ply: -0.4669, 2ply: -0.4677, chances: [0.370, 0.026, 0.001, 0.317, 0.044]}
  - {play: bar/24 6/4, 2ply: -0.5855}
  - {play: bar/24 7/5*, 3ply: -0.6024, 2ply: -0.5949, chances: [0.353, 0.018, 0.001, 0.379, 0.069]}
  - {play: bar/24 8/6, 2ply: -0.6728}
  - {play: bar/24 3/1, 2ply: -0.7189}
- xgid: XGID=------C-Ca-adC---a-bCbbbBA:1:1:1:65:0:0:1:0:10
  game: 3201
  grade: easy
  tempting: bar/20 8/2
  plays:
  - {play: bar/20 13/7, 3ply: -0.3922, 2ply: -0.3904, chances: [0.388, 0.054, 0.002, 0.322, 0.035]}
  - {play: bar/14, 3ply: -0.4434, 2ply: -0.4559, chances: [0.390, 0.050, 0.002, 0.362, 0.046]}
  - {play: bar/20 8/2, 3ply: -0.5249, 2ply: -0.5140, chances: [0.348, 0.046, 0.002, 0.347, 0.039]}
  - {play: bar/20 24/18, 2ply: -0.7017}
- xgid: XGID=-A-BB-B-B--------cdccBbBB-:1:1:1:53:0:0:1:0:10
  game: 1109
  grade: medium
  ask: plan
  tempting: 24/21 8/3
  plays:
  - {play: 24/16, 3ply: -0.5408, 2ply: -0.5067, chances: [0.344, 0.036, 0.002, 0.364, 0.019]}
  - {play: 24/21 8/3, 3ply: -0.6718, 2ply: -0.6594, chances: [0.306, 0.027, 0.001, 0.395, 0.021]}
  - {play: 8/5 8/3, 2ply: -0.6685}
  - {play: 8/5 6/1, 2ply: -0.6821}
  - {play: 21/16 8/5, 2ply: -0.6876}
  - {play: 24/21 6/1, 2ply: -0.6989}
  - {play: 21/13, 2ply: -0.7115}
  - {play: 8/3 6/3, 2ply: -0.7811}
  - {play: 8/3 4/1, 2ply: -0.7896}
  - {play: 21/16 4/1, 2ply: -0.8006}
  - {play: 6/3 6/1, 2ply: -0.8051}
  - {play: 21/16 6/3, 2ply: -0.8288}
  - {play: 6/1 4/1, 2ply: -0.8644}
- xgid: XGID=----ABCA-B---A----bgBdbB-A:1:1:1:61:0:0:1:0:10
  game: 2853
  grade: medium
  tempting: bar/24 20/14
  plays:
  - {play: bar/24 13/7, 3ply: -0.6463, 2ply: -0.7048, chances: [0.354, 0.029, 0.001, 0.478, 0.028]}
  - {play: bar/24 9/3, 3ply: -0.7134, 2ply: -0.7692, chances: [0.337, 0.024, 0.001, 0.497, 0.031]}
  - {play: bar/24 20/14, 3ply: -0.7762, 2ply: -0.8138, chances: [0.325, 0.025, 0.001, 0.519, 0.045]}
  - {play: bar/24 7/1, 2ply: -0.8684}
  - {play: bar/24 23/17, 2ply: -1.3380}
- xgid: XGID=---a-BC-B---cBa--cbc-bBABA:1:1:1:61:0:0:1:0:10
  game: 1269
  grade: medium
  tempting: bar/24 22/16
  plays:
  - {play: bar/24 13/7, 3ply: -0.5515, 2ply: -0.5377, chances: [0.350, 0.045, 0.002, 0.364, 0.054]}
  - {play: bar/24 8/2, 3ply: -0.6103, 2ply: -0.6124, chances: [0.332, 0.040, 0.002, 0.373, 0.057]}
  - {play: bar/24 22/16, 3ply: -0.6807, 2ply: -0.6948, chances: [0.325, 0.045, 0.002, 0.405, 0.084]}
- xgid: XGID=---B-BC-a----Ba--bAdcBbBbA:1:1:1:62:0:0:1:0:10
  game: 2328
  grade: medium
  tempting: bar/23 13/7
  plays:
  - {play: bar/23 18/12, 3ply: -0.4457, 2ply: -0.4241, chances: [0.396, 0.048, 0.002, 0.397, 0.025]}
  - {play: bar/23 13/7, 3ply: -0.5732, 2ply: -0.5803, chances: [0.376, 0.042, 0.002, 0.458, 0.039]}
  - {play: bar/23 21/15, 2ply: -0.8716}
- xgid: XGID=---BBBB-------b-cdAbCbbBA-:1:1:1:52:0:0:1:0:10
  game: 3752
  grade: medium
  tempting: 23/18 20/18
  plays:
  - {play: 20/13, 3ply: -0.2440, 2ply: -0.2571, chances: [0.416, 0.064, 0.002, 0.268, 0.014]}
  - {play: 18/11, 3ply: -0.2571, 2ply: -0.3069, chances: [0.400, 0.059, 0.002, 0.245, 0.009]}
  - {play: 23/18 20/18, 3ply: -0.3706, 2ply: -0.4495, chances: [0.370, 0.058, 0.002, 0.288, 0.008]}
  - {play: 18/13 4/2, 2ply: -0.4352}
  - {play: 18/13 6/4, 2ply: -0.4441}
  - {play: 18/13 5/3, 2ply: -0.4525}
  - {play: 20/15 6/4, 2ply: -0.4919}
  - {play: 20/15 4/2, 2ply: -0.4931}
  - {play: 18/13 3/1, 2ply: -0.4948}
  - {play: 20/18 6/1, 2ply: -0.4954}
  - {play: 20/15 5/3, 2ply: -0.5033}
  - {play: 20/15 3/1, 2ply: -0.5452}
  - {play: 20/18 20/15, 2ply: -0.5838}
  - {play: 23/18 6/4, 2ply: -0.6650}
  - {play: 23/18 5/3, 2ply: -0.6759}
  - {play: 23/18 4/2, 2ply: -0.6891}
  - {play: 6/4 6/1, 2ply: -0.7153}
  - {play: 6/1 3/1, 2ply: -0.7289}
  - {play: 23/18 3/1, 2ply: -0.7313}
  - {play: 6/1 4/2, 2ply: -0.7868}
  - {play: 6/1 5/3, 2ply: -0.8010}
- xgid: XGID=--ABC-B----a------cdBbcEb-:1:1:1:43:0:0:1:0:10
  game: 3041
  grade: medium
  tempting: 23/20 6/2
  plays:
  - {play: 23/16, 3ply: -0.8204, 2ply: -0.8110, chances: [0.302, 0.028, 0.002, 0.527, 0.029]}
  - {play: 23/20 6/2, 3ply: -0.9468, 2ply: -0.9159, chances: [0.259, 0.020, 0.001, 0.547, 0.027]}
  - {play: 20/13, 2ply: -1.1202}
  - {play: 6/2 4/1, 2ply: -1.1252}
  - {play: 20/17 20/16, 2ply: -1.1275}
  - {play: 6/3 6/2, 2ply: -1.1554}
  - {play: 20/16 4/1, 2ply: -1.2713}
  - {play: 20/17 6/2, 2ply: -1.2907}
  - {play: 20/16 6/3, 2ply: -1.3552}
- xgid: XGID=---aBBC---------b--dcEcbBA:1:1:1:41:0:0:1:0:10
  game: 2775
  grade: medium
  tempting: bar/21 6/5
  plays:
  - {play: bar/24 21/17, 3ply: -0.4144, 2ply: -0.4114, chances: [0.434, 0.042, 0.002, 0.393, 0.080]}
  - {play: bar/21 6/5, 3ply: -0.5383, 2ply: -0.5351, chances: [0.402, 0.032, 0.001, 0.430, 0.083]}
  - {play: bar/24 6/2, 2ply: -0.6444}
  - {play: bar/21 5/4, 2ply: -0.7295}
  - {play: bar/21 4/3*, 2ply: -0.7436}
  - {play: bar/24 5/1, 2ply: -0.8340}
- xgid: XGID=-----BBAB----B-c-dbcBbBaAA:1:1:1:51:0:0:1:0:10
  game: 2878
  grade: medium
  tempting: bar/24 7/2
  plays:
  - {play: bar/24 13/8, 3ply: 0.1791, 2ply: 0.1524, chances: [0.574, 0.090, 0.004, 0.230, 0.029]}
  - {play: bar/24 8/3, 3ply: 0.1711, 2ply: 0.1329, chances: [0.573, 0.088, 0.003, 0.232, 0.031]}
  - {play: bar/24 7/2, 3ply: 0.0549, 2ply: 0.0354, chances: [0.539, 0.075, 0.003, 0.251, 0.034]}
  - {play: bar/20 24/23*, 2ply: -0.0140}
  - {play: bar/24 6/1, 2ply: -0.0933}
  - {play: bar/20 8/7, 2ply: -0.2869}
  - {play: bar/20 13/12, 2ply: -0.3176}
  - {play: bar/20 7/6, 2ply: -0.3176}
  - {play: bar/20 5/4, 2ply: -0.3588}
  - {play: bar/20 6/5, 2ply: -0.3760}
- xgid: XGID=-FC---------A----b-cbdBCd-:1:1:1:43:0:0:1:0:10
  game: 3074
  grade: medium
  tempting: 22/15
  plays:
  - {play: 12/5, 3ply: -1.3130, 2ply: -1.3192, chances: [0.058, 0.001, 0.000, 0.437, 0.012]}
  - {play: 22/15, 3ply: -1.4357, 2ply: -1.4715, chances: [0.049, 0.001, 0.000, 0.535, 0.016]}
  - {play: 22/18 12/9, 2ply: -1.4996}
- xgid: XGID=-a--BBB-B---aBa--c-cbBbBbA:1:1:1:54:0:0:1:0:10
  game: 1244
  grade: medium
  tempting: bar/21 13/8
  plays:
  - {play: bar/16, 3ply: 0.1216, 2ply: 0.1557, chances: [0.542, 0.112, 0.005, 0.251, 0.013]}
  - {play: bar/21 13/8, 3ply: 0.0007, 2ply: 0.0330, chances: [0.503, 0.097, 0.004, 0.264, 0.013]}
  - {play: bar/21 8/3, 2ply: -0.0314}
  - {play: bar/21 23/18, 2ply: -0.3825}
  - {play: bar/21 6/1*, 2ply: -0.4002}
- xgid: XGID=---aBBDB---------bbbccBbBA:1:1:1:61:0:0:1:0:10
  game: 1033
  grade: medium
  tempting: bar/24 22/16
  plays:
  - {play: bar/24 7/1, 3ply: -0.6520, 2ply: -0.6739, chances: [0.316, 0.018, 0.001, 0.359, 0.051]}
  - {play: bar/24 22/16, 3ply: -0.7712, 2ply: -0.8358, chances: [0.300, 0.034, 0.002, 0.431, 0.078]}
- xgid: XGID=-BBB-B---a----A--bcdCbCc--:1:1:1:42:0:0:1:0:10
  game: 3569
  grade: medium
  tempting: 14/8
  plays:
  - {play: 20/14, 3ply: -0.6058, 2ply: -0.6007, chances: [0.274, 0.027, 0.001, 0.272, 0.004]}
  - {play: 22/16, 3ply: -0.7049, 2ply: -0.6738, chances: [0.262, 0.024, 0.001, 0.339, 0.005]}
  - {play: 14/8, 3ply: -0.7235, 2ply: -0.7154, chances: [0.241, 0.019, 0.001, 0.305, 0.003]}
  - {play: 20/16 14/12, 2ply: -0.7236}
  - {play: 22/20 14/10, 2ply: -0.7747}
  - {play: 20/16 5/3, 2ply: -0.9755}
  - {play: 20/16 3/1, 2ply: -0.9784}
  - {play: 14/10 5/3, 2ply: -0.9877}
  - {play: 14/10 3/1, 2ply: -1.0053}
  - {play: 14/12 5/1, 2ply: -1.0183}
  - {play: 22/20 5/1, 2ply: -1.0329}
  - {play: 5/3 5/1, 2ply: -1.1101}
  - {play: 5/1 3/1, 2ply: -1.2173}
- xgid: XGID=------C-Cb--cC-Abb-cBab-BA:1:1:1:65:0:0:1:0:10
  game: 3228
  grade: medium
  tempting: bar/20 8/2
  plays:
  - {play: bar/20 13/7, 3ply: -0.3324, 2ply: -0.3334, chances: [0.392, 0.061, 0.002, 0.285, 0.028]}
  - {play: bar/14, 3ply: -0.3554, 2ply: -0.3547, chances: [0.393, 0.059, 0.002, 0.304, 0.032]}
  - {play: bar/20 8/2, 3ply: -0.4476, 2ply: -0.4390, chances: [0.355, 0.053, 0.002, 0.303, 0.030]}
  - {play: bar/20 24/18, 2ply: -0.4905}
- xgid: XGID=-a---BC-B--AaB---c-dCbBbb-:1:1:1:43:0:0:1:0:10
  game: 1063
  grade: medium
  ask: plan
  tempting: 11/4
  plays:
  - {play: 20/13, 3ply: 0.1933, 2ply: 0.2201, chances: [0.559, 0.114, 0.004, 0.232, 0.004]}
  - {play: 20/16 11/8, 3ply: 0.1166, 2ply: 0.1388, chances: [0.538, 0.109, 0.004, 0.253, 0.004]}
  - {play: 11/4, 3ply: 0.0797, 2ply: 0.0771, chances: [0.533, 0.113, 0.005, 0.285, 0.006]}
  - {play: 13/10 13/9, 2ply: 0.0253}
  - {play: 11/8 6/2, 2ply: 0.0158}
  - {play: 20/16 6/3, 2ply: -0.0361}
  - {play: 11/7 6/3, 2ply: -0.0393}
  - {play: 13/9 11/8, 2ply: -0.0431}
  - {play: 8/5 8/4, 2ply: -0.1002}
  - {play: 13/6, 2ply: -0.1119}
  - {play: 20/16 8/5, 2ply: -0.1140}
  - {play: 11/7 8/5, 2ply: -0.1281}
  - {play: 20/16 13/10, 2ply: -0.1802}
  - {play: 13/10 11/7, 2ply: -0.1929}
  - {play: 8/1*, 2ply: -0.2411}
  - {play: 8/5 6/2, 2ply: -0.2452}
  - {play: 13/10 6/2, 2ply: -0.2587}
  - {play: 13/9 6/3, 2ply: -0.2793}
  - {play: 8/4 6/3, 2ply: -0.2951}
  - {play: 6/2 5/2, 2ply: -0.3152}
  - {play: 13/9 8/5, 2ply: -0.3307}
  - {play: 11/8 5/1*, 2ply: -0.3728}
  - {play: 20/16 5/2, 2ply: -0.3991}
  - {play: 11/7 5/2, 2ply: -0.4453}
  - {play: 13/10 8/4, 2ply: -0.4453}
  - {play: 22/15, 2ply: -0.4623}
  - {play: 5/2 5/1*, 2ply: -0.5424}
  - {play: 6/3 6/2, 2ply: -0.6202}
  - {play: 6/3 5/1*, 2ply: -0.6213}
  - {play: 22/18 11/8, 2ply: -0.6430}
  - {play: 13/10 5/1*, 2ply: -0.6684}
  - {play: 13/9 5/2, 2ply: -0.6847}
  - {play: 8/4 5/2, 2ply: -0.6968}
  - {play: 22/18 8/5, 2ply: -0.9505}
  - {play: 22/18 6/3, 2ply: -0.9995}
  - {play: 22/18 13/10, 2ply: -1.0142}
  - {play: 22/18 5/2, 2ply: -1.3398}
- xgid: XGID=---BBBBB------a---bbcBeBbA:1:1:1:54:0:0:1:0:10
  game: 1106
  grade: medium
  ask: plan
  tempting: bar/21 7/2
  plays:
  - {play: bar/16, 3ply: -0.1569, 2ply: -0.1286, chances: [0.470, 0.073, 0.003, 0.316, 0.012]}
  - {play: bar/21 7/2, 3ply: -0.2699, 2ply: -0.2587, chances: [0.436, 0.060, 0.003, 0.339, 0.012]}
  - {play: bar/21 6/1, 2ply: -0.5165}
- xgid: XGID=-----aD-C-a-aBba---cCbBbbA:1:1:1:43:0:0:1:0:10
  game: 3259
  grade: medium
  tempting: bar/22 6/2
  plays:
  - {play: bar/22 8/4, 3ply: -0.1367, 2ply: -0.1284, chances: [0.461, 0.096, 0.004, 0.309, 0.006]}
  - {play: bar/18, 2ply: -0.2395}
  - {play: bar/22 6/2, 3ply: -0.2495, 2ply: -0.2324, chances: [0.425, 0.083, 0.003, 0.325, 0.006]}
  - {play: bar/22 20/16, 2ply: -0.2465}
  - {play: bar/22 13/9, 2ply: -0.4149}
- xgid: XGID=---B-CB-Aa---Ba--cbd-BdC--:1:1:1:53:0:0:1:0:10
  game: 3050
  grade: medium
  tempting: 23/20 13/8
  plays:
  - {play: 23/15, 3ply: -0.0287, 2ply: -0.0288, chances: [0.478, 0.093, 0.003, 0.232, 0.012]}
  - {play: 23/20 13/8, 3ply: -0.1373, 2ply: -0.1259, chances: [0.454, 0.088, 0.004, 0.275, 0.016]}
  - {play: 13/10 13/8, 2ply: -0.1520}
  - {play: 23/20 8/3, 2ply: -0.1978}
  - {play: 13/5, 2ply: -0.2364}
  - {play: 13/8 5/2, 2ply: -0.2463}
  - {play: 23/20 21/16, 2ply: -0.2568}
  - {play: 13/10 8/3, 2ply: -0.2695}
  - {play: 8/3 5/2, 2ply: -0.3228}
  - {play: 21/13, 2ply: -0.3325}
  - {play: 21/16 8/5, 2ply: -0.3663}
  - {play: 21/16 13/10, 2ply: -0.3727}
  - {play: 21/16 5/2, 2ply: -0.3911}
  - {play: 13/8 6/3, 2ply: -0.4013}
  - {play: 23/20 6/1, 2ply: -0.4296}
  - {play: 13/10 6/1, 2ply: -0.4579}
  - {play: 8/3 6/3, 2ply: -0.5012}
  - {play: 8/5 6/1, 2ply: -0.5046}
  - {play: 6/1 5/2, 2ply: -0.5121}
  - {play: 6/3 6/1, 2ply: -0.5272}
  - {play: 21/16 6/3, 2ply: -0.5914}
- xgid: XGID=----BBBAB--------cbeCcB-bA:1:1:1:62:0:0:1:0:10
  game: 3610
  grade: medium
  tempting: bar/23 8/2
  plays:
  - {play: bar/23 20/14, 3ply: -0.5074, 2ply: -0.5168, chances: [0.373, 0.055, 0.002, 0.434, 0.004]}
  - {play: bar/23 8/2, 3ply: -0.6162, 2ply: -0.6342, chances: [0.344, 0.050, 0.002, 0.466, 0.007]}
  - {play: bar/23 7/1, 2ply: -0.6789}
  - {play: bar/23 22/16, 2ply: -1.2101}
- xgid: XGID=-AABBBA-A---------AbcedBB-:1:1:1:32:0:0:1:0:10
  game: 3877
  grade: medium
  tempting: 8/6 5/2
  plays:
  - {play: 18/15 8/6, 3ply: -0.4783, 2ply: -0.4678, chances: [0.409, 0.000, 0.000, 0.356, 0.080]}
  - {play: 8/6 5/2, 3ply: -0.5847, 2ply: -0.5736, chances: [0.380, 0.000, 0.000, 0.385, 0.090]}
  - {play: 18/13, 2ply: -0.5856}
  - {play: 8/6 4/1, 2ply: -0.6320}
  - {play: 18/16 8/5, 2ply: -0.6331}
  - {play: 18/15 4/2, 2ply: -0.6419}
  - {play: 8/3, 2ply: -0.6447}
  - {play: 18/16 6/3, 2ply: -0.6645}
  - {play: 18/15 3/1, 2ply: -0.6658}
  - {play: 4/2 4/1, 2ply: -0.6670}
  - {play: 18/16 5/2, 2ply: -0.6775}
  - {play: 6/1, 2ply: -0.6809}
  - {play: 18/15 6/4, 2ply: -0.6879}
  - {play: 18/16 4/1, 2ply: -0.6956}
  - {play: 8/5 3/1, 2ply: -0.7012}
  - {play: 8/5 4/2, 2ply: -0.7248}
  - {play: 8/5 6/4, 2ply: -0.7378}
  - {play: 5/2 3/1, 2ply: -0.7395}
  - {play: 18/15 5/3, 2ply: -0.7515}
  - {play: 6/3 4/2, 2ply: -0.8298}
  - {play: 5/3 5/2, 2ply: -0.8354}
  - {play: 6/4 5/2, 2ply: -0.8437}
  - {play: 5/2 4/2, 2ply: -0.9090}
  - {play: 6/3 5/3, 2ply: -0.9122}
  - {play: 5/3 4/1, 2ply: -0.9396}
  - {play: 4/1 3/1, 2ply: -0.9851}
- xgid: XGID=--BBB-BAA---------cccccBBA:1:1:1:61:0:0:1:0:10
  game: 1418
  grade: medium
  tempting: bar/24 23/17
  plays:
  - {play: bar/24 7/1, 3ply: -1.0520, 2ply: -1.0519, chances: [0.200, 0.003, 0.000, 0.453, 0.069]}
  - {play: bar/24 8/2, 3ply: -1.0970, 2ply: -1.0960, chances: [0.186, 0.003, 0.000, 0.465, 0.070]}
  - {play: bar/24 23/17, 3ply: -1.1517, 2ply: -1.1947, chances: [0.192, 0.004, 0.000, 0.514, 0.091]}
- xgid: XGID=---BBBB-A-----a--bbdcCBcA-:1:1:1:43:0:0:1:0:10
  game: 3284
  grade: medium
  tempting: 8/1
  plays:
  - {play: 24/21 8/4, 3ply: -0.4053, 2ply: -0.4060, chances: [0.381, 0.053, 0.002, 0.345, 0.007]}
  - {play: 24/21 6/2, 3ply: -0.5003, 2ply: -0.4850, chances: [0.362, 0.047, 0.002, 0.386, 0.012]}
  - {play: 8/1, 3ply: -0.5055, 2ply: -0.4752, chances: [0.363, 0.045, 0.002, 0.391, 0.011]}
  - {play: 24/21 5/1, 2ply: -0.5611}
  - {play: 8/5 6/2, 2ply: -0.5862}
  - {play: 8/4 5/2, 2ply: -0.6031}
  - {play: 6/2 5/2, 2ply: -0.6491}
  - {play: 8/4 6/3, 2ply: -0.6503}
  - {play: 6/3 6/2, 2ply: -0.6514}
  - {play: 5/2 5/1, 2ply: -0.7113}
  - {play: 5/1 4/1, 2ply: -0.7295}
  - {play: 6/2 4/1, 2ply: -0.7896}
  - {play: 6/3 5/1, 2ply: -0.8270}
- xgid: XGID=-CBBA-B-----------bbbdeCB-:1:1:1:63:0:0:1:0:10
  game: 3149
  grade: medium
  tempting: 23/17 4/1
  plays:
  - {play: 23/14, 3ply: -0.9002, 2ply: -0.9049, chances: [0.215, 0.005, 0.000, 0.368, 0.041]}
  - {play: 23/17 4/1, 3ply: -0.9973, 2ply: -1.0082, chances: [0.168, 0.004, 0.000, 0.359, 0.035]}
  - {play: 23/17 6/3, 2ply: -1.1161}
- xgid: XGID=--ABBBB-A----A------gddBB-:1:1:1:65:0:0:1:0:10
  game: 2262
  grade: medium
  tempting: 23/18 8/2
  plays:
  - {play: 13/2, 3ply: -0.7509, 2ply: -0.7236, chances: [0.300, 0.000, 0.000, 0.380, 0.073]}
  - {play: 13/7 8/3, 3ply: -0.7778, 2ply: -0.7481, chances: [0.293, 0.000, 0.000, 0.389, 0.075]}
  - {play: 23/18 8/2, 3ply: -0.8472, 2ply: -0.8877, chances: [0.270, 0.000, 0.000, 0.405, 0.074]}
  - {play: 8/2 6/1, 2ply: -0.8424}
  - {play: 13/7 6/1, 2ply: -0.8472}
  - {play: 23/17 13/8, 2ply: -0.9002}
  - {play: 23/18 13/7, 2ply: -0.9010}
  - {play: 23/12, 2ply: -0.9012}
  - {play: 23/17 8/3, 2ply: -0.9053}
  - {play: 23/17 6/1, 2ply: -0.9703}
  - {play: 23/18 23/17, 2ply: -0.9836}
  - {play: 24/18 13/8, 2ply: -1.0666}
  - {play: 24/19 13/7, 2ply: -1.0698}
  - {play: 24/19 8/2, 2ply: -1.0727}
  - {play: 24/18 8/3, 2ply: -1.0916}
  - {play: 24/13, 2ply: -1.1278}
  - {play: 24/18 6/1, 2ply: -1.1704}
  - {play: 24/19 24/18, 2ply: -1.2394}
  - {play: 24/18 23/18, 2ply: -1.3459}
  - {play: 24/19 23/17, 2ply: -1.3532}
- xgid: XGID=-a-B-AC---b-cB---a-bEbbBb-:1:1:1:21:0:0:1:0:10
  game: 1711
  grade: medium
  tempting: 20/17*
  plays:
  - {play: 20/18 6/5, 3ply: -0.1915, 2ply: -0.1771, chances: [0.448, 0.098, 0.004, 0.326, 0.016]}
  - {play: 6/4 5/4, 3ply: -0.2221, 2ply: -0.2108, chances: [0.433, 0.093, 0.004, 0.318, 0.015]}
  - {play: 20/17*, 3ply: -0.2865, 2ply: -0.2545, chances: [0.418, 0.091, 0.004, 0.342, 0.018]}
  - {play: 13/11 6/5, 2ply: -0.3697}
  - {play: 20/18 5/4, 2ply: -0.4111}
  - {play: 5/2, 2ply: -0.4475}
  - {play: 6/5 6/4, 2ply: -0.4694}
  - {play: 6/5 3/1*, 2ply: -0.4768}
  - {play: 6/3, 2ply: -0.4923}
  - {play: 13/11 5/4, 2ply: -0.5455}
  - {play: 5/4 3/1*, 2ply: -0.6241}
  - {play: 3/2 3/1*, 2ply: -0.6361}
  - {play: 20/18 3/2, 2ply: -0.6522}
  - {play: 6/4 3/2, 2ply: -0.6643}
  - {play: 13/11 3/2, 2ply: -0.8265}
- xgid: XGID=-CCB-A------------bcccdCC-:1:1:1:63:0:0:1:0:10
  game: 2613
  grade: medium
  tempting: 23/17 5/2
  plays:
  - {play: 23/14, 3ply: -1.3131, 2ply: -1.3187, chances: [0.111, 0.000, 0.000, 0.504, 0.070]}
  - {play: 23/17 5/2, 3ply: -1.4069, 2ply: -1.3996, chances: [0.073, 0.000, 0.000, 0.517, 0.061]}
- xgid: XGID=-a-ABBDB----------b-cbBgB-:1:-1:1:32:0:0:1:0:10
  game: 3566
  grade: medium
  tempting: 24/22 6/3
  plays:
  - {play: 6/4 6/3, 3ply: 0.8064, 2ply: 0.8091, chances: [0.828, 0.269, 0.012, 0.068, 0.004]}
  - {play: 24/22 6/3, 3ply: 0.7125, 2ply: 0.7170, chances: [0.804, 0.241, 0.012, 0.080, 0.001]}
  - {play: 22/17, 2ply: 0.4309}
  - {play: 22/19 6/4, 2ply: 0.4251}
  - {play: 7/5 6/3, 2ply: 0.4061}
  - {play: 6/3 4/2, 2ply: 0.3079}
  - {play: 22/19 3/1*, 2ply: 0.2790}
  - {play: 6/1*, 2ply: 0.2312}
  - {play: 6/3 5/3, 2ply: 0.1681}
  - {play: 24/19, 2ply: 0.1600}
  - {play: 22/19 5/3, 2ply: 0.1575}
  - {play: 5/3 5/2, 2ply: 0.1171}
  - {play: 7/5 7/4, 2ply: 0.0939}
  - {play: 7/2, 2ply: 0.0855}
  - {play: 7/4 6/4, 2ply: 0.0712}
  - {play: 7/4 3/1*, 2ply: -0.0021}
  - {play: 22/19 7/5, 2ply: -0.0334}
  - {play: 6/4 5/2, 2ply: -0.0937}
  - {play: 4/1* 3/1, 2ply: -0.1234}
  - {play: 7/4 5/3, 2ply: -0.1401}
  - {play: 4/2 4/1*, 2ply: -0.1821}
  - {play: 22/19 4/2, 2ply: -0.2088}
  - {play: 5/2 4/2, 2ply: -0.2141}
  - {play: 5/2 3/1*, 2ply: -0.2797}
  - {play: 5/3 4/1*, 2ply: -0.3125}
  - {play: 7/5 4/1*, 2ply: -0.3130}
  - {play: 24/22 7/4, 2ply: -0.3940}
  - {play: 24/22 4/1*, 2ply: -0.6044}
  - {play: 24/22 5/2, 2ply: -0.8118}
- xgid: XGID=---BCBBA---------b-dBceBaA:1:1:1:42:0:0:1:0:10
  game: 3748
  grade: medium
  tempting: bar/23 20/16
  plays:
  - {play: bar/23 7/3, 3ply: -0.5521, 2ply: -0.5611, chances: [0.335, 0.034, 0.001, 0.359, 0.013]}
  - {play: bar/23 20/16, 3ply: -0.6441, 2ply: -0.6445, chances: [0.310, 0.030, 0.001, 0.385, 0.017]}
  - {play: bar/23 6/2, 2ply: -0.7232}
  - {play: bar/23 5/1, 2ply: -0.7828}
- xgid: XGID=-aABABAB-------a-bcbbbbBCA:1:1:1:32:0:0:1:0:10
  game: 1256
  grade: medium
  tempting: bar/23 4/1*
  plays:
  - {play: bar/23 7/4, 3ply: -1.1579, 2ply: -1.1142, chances: [0.191, 0.003, 0.000, 0.500, 0.109]}
  - {play: bar/23 4/1*, 3ply: -1.2464, 2ply: -1.2307, chances: [0.169, 0.002, 0.000, 0.526, 0.118]}
  - {play: bar/23 5/2, 2ply: -1.2232}
  - {play: bar/23 6/3, 2ply: -1.2278}
- xgid: XGID=---BB-C----bbB----cdCb-bBA:1:1:1:65:0:0:1:0:10
  game: 1434
  grade: medium
  tempting: bar/20 13/7
  plays:
  - {play: bar/14, 3ply: -0.3353, 2ply: -0.3396, chances: [0.390, 0.063, 0.002, 0.285, 0.029]}
  - {play: bar/20 13/7, 3ply: -0.4243, 2ply: -0.4406, chances: [0.372, 0.055, 0.002, 0.317, 0.035]}
- xgid: XGID=----ABCAB---a----dcdBcBA-A:1:1:1:52:0:0:1:0:10
  game: 1816
  grade: medium
  tempting: bar/23 7/2
  plays:
  - {play: bar/23 8/3, 3ply: 0.1175, 2ply: 0.1167, chances: [0.534, 0.100, 0.004, 0.223, 0.013]}
  - {play: bar/23 20/15, 3ply: 0.0303, 2ply: 0.0322, chances: [0.517, 0.089, 0.003, 0.253, 0.018]}
  - {play: bar/23 7/2, 3ply: 0.0298, 2ply: 0.0357, chances: [0.505, 0.088, 0.003, 0.230, 0.013]}
  - {play: bar/23 6/1, 2ply: -0.0589}
  - {play: bar/20 6/4, 2ply: -0.5066}
  - {play: bar/20 7/5, 2ply: -0.5087}
  - {play: bar/20 8/6, 2ply: -0.5413}
  - {play: bar/20 5/3, 2ply: -0.5662}
  - {play: bar/20 4/2, 2ply: -0.6089}
  - {play: bar/20 22/20, 2ply: -1.0328}
- xgid: XGID=----BaC-C--a-Bb--b-bcCbBb-:1:1:1:54:0:0:1:0:10
  game: 3793
  grade: medium
  tempting: 13/9 13/8
  plays:
  - {play: 21/12, 3ply: -0.2630, 2ply: -0.2619, chances: [0.420, 0.065, 0.003, 0.299, 0.015]}
  - {play: 21/16 8/4, 3ply: -0.3387, 2ply: -0.3101, chances: [0.402, 0.060, 0.003, 0.323, 0.018]}
  - {play: 13/9 13/8, 3ply: -0.3500, 2ply: -0.3560, chances: [0.394, 0.056, 0.003, 0.315, 0.017]}
  - {play: 21/16 6/2, 2ply: -0.3828}
  - {play: 13/4, 2ply: -0.3953}
  - {play: 8/3 6/2, 2ply: -0.3961}
  - {play: 8/4 8/3, 2ply: -0.3978}
  - {play: 13/9 8/3, 2ply: -0.4053}
  - {play: 21/16 13/9, 2ply: -0.4095}
  - {play: 8/4 6/1, 2ply: -0.4524}
  - {play: 13/8 6/2, 2ply: -0.4597}
  - {play: 13/9 6/1, 2ply: -0.5489}
  - {play: 6/2 6/1, 2ply: -0.6562}
  - {play: 23/18 8/4, 2ply: -0.9059}
  - {play: 23/18 6/2, 2ply: -1.0263}
  - {play: 23/18 13/9, 2ply: -1.2325}
- xgid: XGID=---BBCB-A--------b-cebBcC-:1:1:1:42:0:0:1:0:10
  game: 1564
  grade: medium
  tempting: 24/22 5/1
  plays:
  - {play: 24/18, 3ply: -0.3259, 2ply: -0.3287, chances: [0.441, 0.015, 0.001, 0.324, 0.050]}
  - {play: 24/22 8/4, 3ply: -0.3750, 2ply: -0.3717, chances: [0.418, 0.015, 0.001, 0.325, 0.045]}
  - {play: 24/22 5/1, 3ply: -0.4118, 2ply: -0.3930, chances: [0.409, 0.014, 0.001, 0.337, 0.047]}
  - {play: 8/2, 3ply: -0.4381, 2ply: -0.4256, chances: [0.402, 0.016, 0.001, 0.344, 0.051]}
  - {play: 24/22 6/2, 2ply: -0.4521}
  - {play: 8/4 5/3, 2ply: -0.4526}
  - {play: 8/6 5/1, 2ply: -0.4618}
  - {play: 6/2 5/3, 2ply: -0.5166}
  - {play: 8/4 3/1, 2ply: -0.5175}
  - {play: 5/1 3/1, 2ply: -0.5347}
  - {play: 5/1 4/2, 2ply: -0.5539}
  - {play: 6/2 4/2, 2ply: -0.5544}
  - {play: 6/4 5/1, 2ply: -0.5804}
  - {play: 5/3 5/1, 2ply: -0.5904}
  - {play: 6/4 6/2, 2ply: -0.6208}
  - {play: 6/2 3/1, 2ply: -0.6417}
  - {play: 8/4 6/4, 2ply: -0.6418}
  - {play: 22/16, 2ply: -0.7123}
  - {play: 22/18 5/3, 2ply: -0.7514}
  - {play: 22/18 8/6, 2ply: -0.7562}
  - {play: 22/18 4/2, 2ply: -0.8479}
  - {play: 22/18 3/1, 2ply: -0.8991}
  - {play: 22/18 6/4, 2ply: -0.9202}
- xgid: XGID=---a-AC-BA--cB---c-bdCC-b-:1:1:1:54:0:0:1:0:10
  game: 2002
  grade: medium
  tempting: 13/9 13/8
  plays:
  - {play: 21/16 9/5, 3ply: 0.0382, 2ply: 0.0324, chances: [0.509, 0.111, 0.004, 0.261, 0.009]}
  - {play: 13/9 13/8, 3ply: -0.0472, 2ply: -0.0443, chances: [0.494, 0.104, 0.004, 0.299, 0.012]}
  - {play: 13/8 9/5, 3ply: -0.0633, 2ply: -0.0465, chances: [0.484, 0.100, 0.004, 0.290, 0.011]}
  - {play: 22/13, 2ply: -0.0720}
  - {play: 9/5 8/3*, 2ply: -0.0868}
  - {play: 21/16 13/9, 2ply: -0.1167}
  - {play: 9/4 8/4, 2ply: -0.1209}
  - {play: 22/18 9/4, 2ply: -0.1533}
  - {play: 22/18 21/16, 2ply: -0.1925}
  - {play: 9/5 6/1, 2ply: -0.2099}
  - {play: 13/4, 2ply: -0.2674}
  - {play: 22/18 13/8, 2ply: -0.2733}
  - {play: 9/4 6/2, 2ply: -0.2881}
  - {play: 13/9 8/3*, 2ply: -0.3177}
  - {play: 8/4 8/3*, 2ply: -0.3261}
  - {play: 21/16 8/4, 2ply: -0.3298}
  - {play: 21/16 6/2, 2ply: -0.3345}
  - {play: 9/4 5/1, 2ply: -0.3488}
  - {play: 22/18 8/3*, 2ply: -0.3529}
  - {play: 13/9 6/1, 2ply: -0.3598}
  - {play: 13/8 6/2, 2ply: -0.3865}
  - {play: 21/16 5/1, 2ply: -0.3974}
  - {play: 6/1 5/1, 2ply: -0.4189}
  - {play: 13/8 5/1, 2ply: -0.4270}
  - {play: 22/18 6/1, 2ply: -0.4308}
  - {play: 8/3* 5/1, 2ply: -0.4674}
  - {play: 8/3* 6/2, 2ply: -0.4749}
  - {play: 8/4 6/1, 2ply: -0.5380}
  - {play: 6/2 6/1, 2ply: -0.6574}
- xgid: XGID=---B-AD-Ba---b--bbBbbbBBb-:1:1:1:41:0:0:1:0:10
  game: 2443
  grade: medium
  tempting: 6/5 6/2
  plays:
  - {play: 8/4 6/5, 3ply: -0.2631, 2ply: -0.2834, chances: [0.409, 0.056, 0.003, 0.263, 0.015]}
  - {play: 18/14 6/5, 3ply: -0.3044, 2ply: -0.3098, chances: [0.417, 0.052, 0.003, 0.313, 0.023]}
  - {play: 6/5 6/2, 3ply: -0.3484, 2ply: -0.3667, chances: [0.381, 0.045, 0.002, 0.272, 0.016]}
  - {play: 8/4 5/4, 3ply: -0.3644, 2ply: -0.3679, chances: [0.375, 0.045, 0.002, 0.273, 0.015]}
  - {play: 8/7 8/4, 3ply: -0.3673, 2ply: -0.3664, chances: [0.383, 0.046, 0.002, 0.293, 0.019]}
  - {play: 18/14 8/7, 2ply: -0.3914}
  - {play: 18/14 5/4, 2ply: -0.3981}
  - {play: 6/2 3/2, 2ply: -0.3991}
  - {play: 8/7 6/2, 2ply: -0.4030}
  - {play: 8/4 3/2, 2ply: -0.4076}
  - {play: 6/2 5/4, 2ply: -0.4165}
  - {play: 18/14 3/2, 2ply: -0.4610}
  - {play: 6/1, 2ply: -0.4821}
  - {play: 8/3, 2ply: -0.4972}
  - {play: 8/7 5/1, 2ply: -0.5445}
  - {play: 5/1 3/2, 2ply: -0.5542}
  - {play: 22/18 6/5, 2ply: -0.6279}
  - {play: 23/18, 2ply: -0.6619}
  - {play: 22/18 5/4, 2ply: -0.7518}
  - {play: 22/18 8/7, 2ply: -0.7578}
  - {play: 23/22 8/4, 2ply: -0.7582}
  - {play: 23/22 6/2, 2ply: -0.7984}
  - {play: 22/18 3/2, 2ply: -0.8300}
  - {play: 23/22 5/1, 2ply: -0.9336}
  - {play: 23/22 18/14, 2ply: -1.1093}
- xgid: XGID=----a-C-D---eCa----bBbbbBA:1:1:1:41:0:0:1:0:10
  game: 2817
  grade: medium
  tempting: bar/24 8/4*
  plays:
  - {play: bar/20, 3ply: -0.3117, 2ply: -0.3258, chances: [0.395, 0.066, 0.002, 0.277, 0.028]}
  - {play: bar/24 8/4*, 3ply: -0.3938, 2ply: -0.3914, chances: [0.391, 0.064, 0.003, 0.332, 0.043]}
  - {play: bar/24 13/9, 2ply: -0.4631}
  - {play: bar/24 6/2, 2ply: -0.5693}
  - {play: bar/24 20/16, 2ply: -0.8744}
- xgid: XGID=-aB--BB-BaA------bbcdBbABA:1:1:1:54:0:0:1:0:10
  game: 3175
  grade: medium
  tempting: bar/21 10/5
  plays:
  - {play: bar/16, 3ply: -0.4452, 2ply: -0.4666, chances: [0.378, 0.053, 0.003, 0.336, 0.051]}
  - {play: bar/21 10/5, 3ply: -0.5263, 2ply: -0.5499, chances: [0.341, 0.044, 0.002, 0.333, 0.038]}
  - {play: bar/21 8/3, 2ply: -0.6593}
  - {play: bar/21 6/1*, 2ply: -0.7804}
- xgid: XGID=----aBB-ABC-----cbcbBbBb-A:1:1:1:65:0:0:1:0:10
  game: 2051
  grade: hard
  tempting: bar/20 10/4*
  plays:
  - {play: bar/14, 3ply: 0.0354, 2ply: 0.0268, chances: [0.496, 0.097, 0.003, 0.220, 0.004]}
  - {play: bar/20 10/4*, 3ply: -0.0446, 2ply: 0.0037, chances: [0.478, 0.095, 0.003, 0.253, 0.007]}
  - {play: bar/20 8/2, 2ply: -0.1543}
  - {play: bar/20 9/3, 2ply: -0.2293}
- xgid: XGID=---BBBBA--A-----bbcbBbBbbA:1:1:1:63:0:0:1:0:10
  game: 2715
  grade: hard
  tempting: bar/22 7/1
  plays:
  - {play: bar/22 10/4, 3ply: -0.2073, 2ply: -0.2025, chances: [0.397, 0.061, 0.002, 0.198, 0.001]}
  - {play: bar/22 7/1, 3ply: -0.2867, 2ply: -0.2797, chances: [0.375, 0.055, 0.002, 0.220, 0.002]}
  - {play: bar/22 20/14, 2ply: -0.4640}
- xgid: XGID=--BBABB---A--aaa---ccdBBbA:1:1:1:53:0:0:1:0:10
  game: 3537
  grade: hard
  tempting: bar/22 10/5
  plays:
  - {play: bar/17, 3ply: -0.4211, 2ply: -0.4281, chances: [0.392, 0.026, 0.002, 0.339, 0.027]}
  - {play: bar/22 10/5, 3ply: -0.4990, 2ply: -0.4882, chances: [0.346, 0.024, 0.002, 0.316, 0.018]}
  - {play: bar/22 6/1, 2ply: -0.6738}
  - {play: bar/22 23/18, 2ply: -1.1060}
- xgid: XGID=--BBABB------A-b-b-fabBbBA:1:1:1:63:0:0:1:0:10
  game: 1088
  grade: hard
  ask: plan
  tempting: bar/22 13/7
  plays:
  - {play: bar/16, 3ply: -0.3058, 2ply: -0.2920, chances: [0.407, 0.033, 0.001, 0.263, 0.030]}
  - {play: bar/22 13/7, 3ply: -0.3825, 2ply: -0.3707, chances: [0.382, 0.031, 0.001, 0.278, 0.030]}
  - {play: bar/22 24/18, 2ply: -0.7221}
- xgid: XGID=----AaBBa-B-aB---ccbbCbB-A:1:1:1:51:0:0:1:0:10
  game: 1804
  grade: hard
  tempting: bar/24 13/8*
  plays:
  - {play: bar/24 21/16, 3ply: -0.2265, 2ply: -0.2064, chances: [0.446, 0.074, 0.003, 0.320, 0.026]}
  - {play: bar/24 13/8*, 3ply: -0.3040, 2ply: -0.2826, chances: [0.437, 0.067, 0.003, 0.355, 0.042]}
  - {play: bar/24 10/5*, 3ply: -0.3132, 2ply: -0.2833, chances: [0.442, 0.064, 0.003, 0.369, 0.045]}
  - {play: bar/24 7/2, 2ply: -0.4096}
  - {play: bar/24 6/1, 2ply: -0.5018}
- xgid: XGID=------C-C-aabBaa-bAcbBb-CA:1:1:1:43:0:0:1:0:10
  game: 2704
  grade: hard
  tempting: bar/21 18/15*
  plays:
  - {play: bar/18, 3ply: -0.2740, 2ply: -0.2906, chances: [0.441, 0.057, 0.002, 0.325, 0.041]}
  - {play: bar/21 18/15*, 3ply: -0.3510, 2ply: -0.3480, chances: [0.421, 0.053, 0.002, 0.337, 0.054]}
  - {play: bar/21 24/21, 2ply: -0.3884}
  - {play: bar/21 8/5, 2ply: -0.4183}
  - {play: bar/21 13/10*, 2ply: -0.4721}
  - {play: bar/21 6/3, 2ply: -0.4796}
- xgid: XGID=----A-C-C--abCab--bcBbb-BA:1:1:1:61:0:0:1:0:10
  game: 1096
  grade: hard
  ask: plan
  tempting: bar/24 8/2
  plays:
  - {play: bar/24 13/7, 3ply: -0.4895, 2ply: -0.4969, chances: [0.337, 0.040, 0.002, 0.291, 0.029]}
  - {play: bar/24 8/2, 3ply: -0.5651, 2ply: -0.5832, chances: [0.313, 0.035, 0.001, 0.302, 0.032]}
  - {play: bar/24 20/14*, 2ply: -0.8782}
- xgid: XGID=--B---DA-a--bC--bb-dBABbb-:1:1:1:53:0:0:1:0:10
  game: 2224
  grade: hard
  tempting: 13/5
  plays:
  - {play: 21/13, 3ply: -0.1384, 2ply: -0.1875, chances: [0.419, 0.084, 0.004, 0.205, 0.003]}
  - {play: 13/5, 3ply: -0.2142, 2ply: -0.2605, chances: [0.416, 0.089, 0.004, 0.275, 0.005]}
  - {play: 21/18 13/8, 3ply: -0.2275, 2ply: -0.2659, chances: [0.410, 0.082, 0.004, 0.267, 0.005]}
  - {play: 13/8 6/3, 2ply: -0.2837}
  - {play: 13/8 7/4, 3ply: -0.2445, 2ply: -0.2698, chances: [0.408, 0.084, 0.004, 0.280, 0.005]}
  - {play: 21/18 7/2, 2ply: -0.4047}
  - {play: 21/18 6/1, 2ply: -0.4135}
  - {play: 7/4 6/1, 2ply: -0.4178}
  - {play: 7/2 6/3, 2ply: -0.4389}
  - {play: 13/10 13/8, 2ply: -0.4563}
  - {play: 13/10 7/2, 2ply: -0.4680}
  - {play: 13/10 6/1, 2ply: -0.4852}
  - {play: 6/3 6/1, 2ply: -0.4917}
  - {play: 20/15 6/3, 2ply: -0.8915}
  - {play: 20/15 7/4, 2ply: -0.8930}
  - {play: 21/18 20/15, 2ply: -0.8936}
  - {play: 20/15 13/10, 2ply: -0.9388}
- xgid: XGID=-BB-BBA---------A-ccdcCbB-:1:1:1:52:0:0:1:0:10
  game: 3325
  grade: hard
  tempting: 16/9
  plays:
  - {play: 22/15, 3ply: -0.5168, 2ply: -0.5499, chances: [0.358, 0.012, 0.000, 0.325, 0.041]}
  - {play: 22/17 16/14, 3ply: -0.5211, 2ply: -0.5491, chances: [0.356, 0.012, 0.000, 0.325, 0.041]}
  - {play: 16/9, 3ply: -0.5929, 2ply: -0.6349, chances: [0.328, 0.010, 0.000, 0.334, 0.038]}
  - {play: 22/17 5/3, 2ply: -0.6563}
  - {play: 22/17 6/4, 2ply: -0.6663}
  - {play: 16/11 5/3, 2ply: -0.6985}
  - {play: 16/11 6/4, 2ply: -0.7403}
  - {play: 22/17 4/2, 2ply: -0.8385}
  - {play: 16/14 6/1, 2ply: -0.8411}
  - {play: 16/11 4/2, 2ply: -0.8696}
  - {play: 6/1 5/3, 2ply: -0.9662}
  - {play: 6/1 4/2, 2ply: -1.1060}
  - {play: 24/17, 2ply: -1.3318}
  - {play: 24/22 16/11, 2ply: -1.3607}
  - {play: 24/22 6/1, 2ply: -1.5381}
- xgid: XGID=------E-Ca-a-B--c--bccBBbA:1:1:1:62:0:0:1:0:10
  game: 2000
  grade: hard
  tempting: bar/23 13/7
  plays:
  - {play: bar/17, 3ply: -0.3151, 2ply: -0.3262, chances: [0.438, 0.043, 0.002, 0.354, 0.032]}
  - {play: bar/23 13/7, 3ply: -0.3878, 2ply: -0.3928, chances: [0.424, 0.036, 0.002, 0.379, 0.039]}
  - {play: bar/23 8/2, 3ply: -0.3970, 2ply: -0.4132, chances: [0.405, 0.035, 0.002, 0.351, 0.031]}
- xgid: XGID=--aB--B-C--acB---b-cabbCBA:1:1:1:61:0:0:1:0:10
  game: 2615
  grade: hard
  tempting: bar/24 8/2*
  plays:
  - {play: bar/18, 3ply: -0.6487, 2ply: -0.6301, chances: [0.336, 0.031, 0.002, 0.382, 0.086]}
  - {play: bar/24 8/2*, 3ply: -0.7219, 2ply: -0.7155, chances: [0.315, 0.033, 0.002, 0.398, 0.097]}
  - {play: bar/24 13/7, 2ply: -0.8198}
- xgid: XGID=-AABBCB------------b-BBkb-:1:1:1:21:0:0:1:0:10
  game: 3615
  grade: hard
  tempting: 21/20 5/3
  plays:
  - {play: 5/2, 3ply: -0.6769, 2ply: -0.6821, chances: [0.337, 0.006, 0.000, 0.464, 0.001]}
  - {play: 21/20 5/3, 3ply: -0.7485, 2ply: -0.6992, chances: [0.314, 0.011, 0.000, 0.493, 0.001]}
  - {play: 21/18, 2ply: -0.7799}
  - {play: 22/20 5/4, 2ply: -0.7807}
  - {play: 3/2 3/1, 2ply: -0.7843}
  - {play: 22/20 2/1, 2ply: -0.7878}
  - {play: 5/3 2/1, 2ply: -0.8018}
  - {play: 21/20 4/2, 2ply: -0.8119}
  - {play: 21/20 3/1, 2ply: -0.8481}
  - {play: 22/20 21/20, 2ply: -0.8573}
  - {play: 22/20 3/2, 2ply: -0.8589}
  - {play: 4/1, 2ply: -0.8972}
  - {play: 5/4 3/1, 2ply: -0.9269}
  - {play: 4/3 4/2, 2ply: -0.9319}
  - {play: 22/21 5/3, 2ply: -0.9491}
  - {play: 3/1 2/1, 2ply: -0.9939}
  - {play: 22/20 4/3, 2ply: -1.0137}
  - {play: 22/21 4/2, 2ply: -1.0329}
  - {play: 6/3, 2ply: -1.0412}
  - {play: 21/20 6/4, 2ply: -1.0427}
  - {play: 22/21 3/1, 2ply: -1.0508}
  - {play: 4/2 3/2, 2ply: -1.0543}
  - {play: 5/4 5/3, 2ply: -1.0609}
  - {play: 5/3 4/3, 2ply: -1.0727}
  - {play: 6/4 2/1, 2ply: -1.0889}
  - {play: 6/4 3/2, 2ply: -1.0919}
  - {play: 22/21 22/20, 2ply: -1.1265}
  - {play: 22/20 6/5, 2ply: -1.1464}
  - {play: 6/4 5/4, 2ply: -1.1499}
  - {play: 6/5 4/2, 2ply: -1.1653}
  - {play: 6/5 6/4, 2ply: -1.1781}
  - {play: 6/5 3/1, 2ply: -1.2034}
  - {play: 22/21 6/4, 2ply: -1.2333}
- xgid: XGID=a---BCCBA--a--------dBdeB-:1:-1:1:43:0:0:1:0:10
  game: 3653
  grade: hard
  tempting: 21/18 21/17
  plays:
  - {play: 7/3 6/3, 3ply: 0.5730, 2ply: 0.6102, chances: [0.766, 0.232, 0.011, 0.112, 0.011]}
  - {play: 6/2 5/2, 3ply: 0.5479, 2ply: 0.6091, chances: [0.754, 0.225, 0.011, 0.104, 0.009]}
  - {play: 21/18 21/17, 3ply: 0.5012, 2ply: 0.5066, chances: [0.749, 0.211, 0.011, 0.119, 0.013]}
  - {play: 21/18 8/4, 2ply: 0.4900}
  - {play: 21/14, 2ply: 0.4595}
  - {play: 21/17 8/5, 2ply: 0.4580}
  - {play: 8/4 6/3, 2ply: 0.3092}
  - {play: 24/17, 2ply: 0.3082}
  - {play: 8/4 5/2, 2ply: 0.3024}
  - {play: 24/21 8/4, 2ply: 0.2953}
  - {play: 21/18 6/2, 2ply: 0.2732}
  - {play: 21/17 6/3, 2ply: 0.2657}
  - {play: 21/17 5/2, 2ply: 0.2624}
  - {play: 8/1, 2ply: 0.2473}
  - {play: 8/5 6/2, 2ply: 0.2301}
  - {play: 21/18 5/1, 2ply: 0.2274}
  - {play: 21/17 7/4, 2ply: 0.1922}
  - {play: 7/4 7/3, 2ply: 0.1424}
  - {play: 8/4 7/4, 2ply: 0.1340}
  - {play: 8/5 7/3, 2ply: 0.0790}
  - {play: 6/3 5/1, 2ply: 0.0392}
  - {play: 21/18 7/3, 2ply: 0.0295}
  - {play: 7/4 6/2, 2ply: 0.0251}
  - {play: 24/21 6/2, 2ply: -0.0011}
  - {play: 24/21 5/1, 2ply: -0.0328}
  - {play: 7/4 5/1, 2ply: -0.0366}
  - {play: 7/3 5/2, 2ply: -0.0533}
  - {play: 5/1 4/1, 2ply: -0.2066}
  - {play: 24/21 7/3, 2ply: -0.2766}
  - {play: 21/17 4/1, 2ply: -0.3640}
  - {play: 6/3 6/2, 2ply: -0.4824}
  - {play: 6/2 4/1, 2ply: -0.4839}
  - {play: 5/2 5/1, 2ply: -0.5050}
  - {play: 7/3 4/1, 2ply: -0.6073}
- xgid: XGID=-B--BBB-A-a---b--c-cCdB-bA:1:1:1:42:0:0:1:0:10
  game: 3786
  grade: hard
  tempting: bar/23 8/4
  plays:
  - {play: bar/23 20/16, 3ply: -0.3454, 2ply: -0.3567, chances: [0.371, 0.062, 0.002, 0.274, 0.006]}
  - {play: bar/23 8/4, 3ply: -0.4179, 2ply: -0.4063, chances: [0.346, 0.053, 0.002, 0.279, 0.004]}
  - {play: bar/23 6/2, 2ply: -0.5471}
  - {play: bar/23 5/1, 2ply: -0.6992}
  - {play: bar/23 22/18, 2ply: -0.8048}
- xgid: XGID=---aC-D----acB-----dCbbCb-:1:1:1:43:0:0:1:0:10
  game: 2586
  grade: hard
  tempting: 23/20 6/2
  plays:
  - {play: 20/13, 3ply: -0.2368, 2ply: -0.2390, chances: [0.420, 0.081, 0.003, 0.292, 0.012]}
  - {play: 23/20 6/2, 3ply: -0.3073, 2ply: -0.3347, chances: [0.402, 0.075, 0.003, 0.311, 0.014]}
  - {play: 23/16, 3ply: -0.3120, 2ply: -0.3182, chances: [0.411, 0.074, 0.003, 0.337, 0.015]}
  - {play: 20/16 6/3*, 2ply: -0.3763}
  - {play: 13/10 13/9, 2ply: -0.4357}
  - {play: 20/17 6/2, 2ply: -0.4530}
  - {play: 13/9 6/3*, 2ply: -0.4626}
  - {play: 6/3* 6/2, 2ply: -0.4637}
  - {play: 13/6, 2ply: -0.5016}
  - {play: 20/16 4/1, 2ply: -0.5072}
  - {play: 6/2 4/1, 2ply: -0.5121}
  - {play: 23/20 13/9, 2ply: -0.5345}
  - {play: 13/10 6/2, 2ply: -0.5531}
  - {play: 20/16 13/10, 2ply: -0.6450}
  - {play: 13/9 4/1, 2ply: -0.6790}
  - {play: 20/17 13/9, 2ply: -0.7186}
  - {play: 20/17 20/16, 2ply: -0.9713}
- xgid: XGID=--a-BCBB---------c-cCbccBA:1:-1:1:51:0:0:1:0:10
  game: 2793
  grade: hard
  tempting: bar/20 5/4
  plays:
  - {play: bar/24 20/15, 3ply: -0.3408, 2ply: -0.3247, chances: [0.523, 0.088, 0.004, 0.265, 0.032]}
  - {play: bar/20 5/4, 3ply: -0.4104, 2ply: -0.3915, chances: [0.506, 0.079, 0.003, 0.276, 0.031]}
  - {play: bar/20 7/6, 2ply: -0.8259}
  - {play: bar/24 7/2*, 2ply: -0.8955}
  - {play: bar/20 4/3, 2ply: -0.9846}
  - {play: bar/20 6/5, 2ply: -1.0000}
  - {play: bar/24 6/1, 2ply: -1.0349}
- xgid: XGID=--Aa--ED--------bbbbcBbaC-:1:1:1:21:0:0:1:0:10
  game: 2871
  grade: hard
  tempting: 24/23*/21
  plays:
  - {play: 7/5 6/5, 3ply: -0.6203, 2ply: -0.6463, chances: [0.297, 0.030, 0.001, 0.313, 0.033]}
  - {play: 6/5 6/4, 3ply: -0.6505, 2ply: -0.6976, chances: [0.316, 0.028, 0.001, 0.368, 0.051]}
  - {play: 24/23*/21, 3ply: -0.6904, 2ply: -0.7253, chances: [0.268, 0.032, 0.001, 0.320, 0.032]}
  - {play: 7/4, 3ply: -0.6937, 2ply: -0.7046, chances: [0.280, 0.022, 0.001, 0.334, 0.038]}
  - {play: 6/3*, 3ply: -0.7014, 2ply: -0.7023, chances: [0.291, 0.023, 0.001, 0.360, 0.047]}
  - {play: 6/4 2/1, 3ply: -0.7303, 2ply: -0.7121, chances: [0.276, 0.020, 0.001, 0.353, 0.043]}
  - {play: 24/23* 6/4, 2ply: -0.7625}
  - {play: 7/5 2/1, 2ply: -0.7810}
  - {play: 7/6 7/5, 2ply: -0.7812}
  - {play: 24/23* 7/5, 2ply: -0.7822}
- xgid: XGID=----aBCBB---aa-b-b-bCbbbBA:1:1:1:31:0:0:1:0:10
  game: 1818
  grade: hard
  tempting: bar/24 7/4*
  plays:
  - {play: bar/24 6/3, 3ply: -0.4980, 2ply: -0.4710, chances: [0.349, 0.045, 0.002, 0.326, 0.037]}
  - {play: bar/24 7/4*, 3ply: -0.5667, 2ply: -0.5293, chances: [0.356, 0.050, 0.003, 0.392, 0.059]}
  - {play: bar/24 8/5, 3ply: -0.5687, 2ply: -0.5548, chances: [0.339, 0.041, 0.002, 0.359, 0.046]}
  - {play: bar/24 5/2, 2ply: -0.6725}
- xgid: XGID=----BAC-Aa----b-bcbeCB-AB-:1:1:1:41:0:0:1:0:10
  game: 2090
  grade: hard
  tempting: 24/23 6/2
  plays:
  - {play: 24/23 24/20, 3ply: -0.1622, 2ply: -0.1421, chances: [0.444, 0.090, 0.004, 0.282, 0.012]}
  - {play: 24/23 8/4, 3ply: -0.2116, 2ply: -0.2057, chances: [0.429, 0.085, 0.004, 0.291, 0.014]}
  - {play: 24/23 6/2, 3ply: -0.2308, 2ply: -0.2131, chances: [0.429, 0.083, 0.004, 0.304, 0.016]}
  - {play: 8/4 6/5, 2ply: -0.2334}
  - {play: 23/22 8/4, 2ply: -0.2638}
  - {play: 23/22 6/2, 2ply: -0.2642}
  - {play: 8/3, 2ply: -0.2684}
  - {play: 24/23 5/1, 2ply: -0.2918}
  - {play: 6/5 6/2, 2ply: -0.3054}
  - {play: 8/7 6/2, 2ply: -0.3067}
  - {play: 24/20 6/5, 2ply: -0.3145}
  - {play: 6/2 4/3, 2ply: -0.3407}
  - {play: 23/22 5/1, 2ply: -0.3411}
  - {play: 6/1, 2ply: -0.3481}
  - {play: 6/2 5/4, 2ply: -0.3568}
  - {play: 24/20 23/22, 2ply: -0.3572}
  - {play: 8/4 5/4, 2ply: -0.3601}
  - {play: 8/7 5/1, 2ply: -0.3796}
  - {play: 24/20 8/7, 2ply: -0.3832}
  - {play: 5/1 4/3, 2ply: -0.3887}
  - {play: 24/20 5/4, 2ply: -0.4530}
  - {play: 24/20 4/3, 2ply: -0.4536}
  - {play: 21/20 8/4, 2ply: -0.5487}
  - {play: 21/20 6/2, 2ply: -0.5537}
  - {play: 21/20 5/1, 2ply: -0.6248}
  - {play: 24/20 21/20, 2ply: -0.6833}
- xgid: XGID=---B-ADA-----C----ccbBcdB-:1:1:1:43:0:0:1:0:10
  game: 2211
  grade: hard
  tempting: 13/10 6/2
  plays:
  - {play: 13/10 13/9, 3ply: -0.3762, 2ply: -0.3917, chances: [0.418, 0.038, 0.001, 0.356, 0.038]}
  - {play: 13/9 7/4, 3ply: -0.3832, 2ply: -0.3621, chances: [0.418, 0.038, 0.001, 0.362, 0.038]}
  - {play: 13/10 6/2, 3ply: -0.4456, 2ply: -0.4156, chances: [0.404, 0.033, 0.001, 0.380, 0.044]}
  - {play: 13/9 6/3, 3ply: -0.4627, 2ply: -0.4669, chances: [0.392, 0.032, 0.001, 0.373, 0.040]}
  - {play: 13/9 5/2, 2ply: -0.4844}
  - {play: 7/4 6/2, 3ply: -0.4740, 2ply: -0.4240, chances: [0.398, 0.028, 0.001, 0.386, 0.046]}
  - {play: 13/6, 3ply: -0.4829, 2ply: -0.4578, chances: [0.386, 0.028, 0.001, 0.375, 0.041]}
  - {play: 6/2 5/2, 3ply: -0.4923, 2ply: -0.4594, chances: [0.386, 0.027, 0.001, 0.380, 0.042]}
  - {play: 13/10 7/3, 3ply: -0.4943, 2ply: -0.4670, chances: [0.381, 0.029, 0.001, 0.377, 0.040]}
  - {play: 7/4 5/1, 2ply: -0.5596}
  - {play: 13/10 5/1, 2ply: -0.5683}
  - {play: 6/3 6/2, 2ply: -0.5845}
  - {play: 7/3 5/2, 2ply: -0.5951}
  - {play: 7/3 6/3, 2ply: -0.6164}
  - {play: 6/3 5/1, 2ply: -0.6726}
  - {play: 21/17 13/10, 2ply: -0.6838}
  - {play: 21/17 7/4, 2ply: -0.6947}
  - {play: 21/14, 2ply: -0.7246}
  - {play: 21/17 6/3, 2ply: -0.7864}
  - {play: 21/17 5/2, 2ply: -0.8180}
  - {play: 24/17, 2ply: -1.3111}
  - {play: 24/21 13/9, 2ply: -1.3293}
  - {play: 24/21 6/2, 2ply: -1.3761}
  - {play: 24/21 7/3, 2ply: -1.3954}
  - {play: 24/21 5/1, 2ply: -1.4529}
- xgid: XGID=-----CC-B---bB-b-cacC-bBb-:1:1:1:65:0:0:1:0:10
  game: 2761
  grade: hard
  tempting: 13/8 13/7
  plays:
  - {play: 20/9, 3ply: -0.0808, 2ply: -0.0644, chances: [0.447, 0.081, 0.003, 0.204, 0.007]}
  - {play: 20/14 8/3, 3ply: -0.1419, 2ply: -0.1529, chances: [0.435, 0.076, 0.003, 0.231, 0.009]}
  - {play: 13/8 13/7, 3ply: -0.1500, 2ply: -0.1324, chances: [0.425, 0.072, 0.002, 0.212, 0.007]}
  - {play: 13/7 8/3, 2ply: -0.1560}
  - {play: 23/18* 20/14, 2ply: -0.1602}
  - {play: 20/14 13/8, 2ply: -0.1603}
  - {play: 13/2, 2ply: -0.2287}
  - {play: 8/3 8/2, 2ply: -0.2358}
  - {play: 20/14 6/1, 2ply: -0.2850}
  - {play: 13/7 6/1, 2ply: -0.3015}
  - {play: 23/18* 13/7, 2ply: -0.3736}
  - {play: 8/2 6/1, 2ply: -0.3910}
  - {play: 23/18* 8/2, 2ply: -0.5413}
- xgid: XGID=---BBBBB--A--------bbdcBB-:1:1:1:65:0:0:1:0:10
  game: 3089
  grade: hard
  tempting: 7/2 7/1
  plays:
  - {play: 10/4 7/2, 3ply: -0.4644, 2ply: -0.4374, chances: [0.423, 0.000, 0.000, 0.348, 0.107]}
  - {play: 7/2 7/1, 3ply: -0.5334, 2ply: -0.4838, chances: [0.404, 0.000, 0.000, 0.365, 0.113]}
  - {play: 10/5 7/1, 3ply: -0.5349, 2ply: -0.5009, chances: [0.400, 0.000, 0.000, 0.363, 0.109]}
  - {play: 23/12, 2ply: -0.6150}
  - {play: 7/1 6/1, 2ply: -0.6315}
  - {play: 23/17 10/5, 2ply: -0.6566}
  - {play: 23/18 10/4, 2ply: -0.6618}
  - {play: 23/17 7/2, 2ply: -0.7007}
  - {play: 10/4 6/1, 2ply: -0.7120}
  - {play: 23/18 7/1, 2ply: -0.7358}
  - {play: 23/18 23/17, 2ply: -0.8226}
  - {play: 23/17 6/1, 2ply: -0.8685}
  - {play: 24/13, 2ply: -0.9964}
  - {play: 24/18 10/5, 2ply: -1.0055}
  - {play: 24/18 7/2, 2ply: -1.0059}
  - {play: 24/18 23/18, 2ply: -1.1029}
  - {play: 24/18 6/1, 2ply: -1.1807}
- xgid: XGID=---B-BBA----dB---bbcCbb-BA:1:1:1:42:0:0:1:0:10
  game: 1728
  grade: hard
  tempting: bar/23 13/9
  plays:
  - {play: bar/23 20/16, 3ply: -0.4764, 2ply: -0.4717, chances: [0.359, 0.046, 0.002, 0.329, 0.036]}
  - {play: bar/23 13/9, 3ply: -0.5447, 2ply: -0.5151, chances: [0.344, 0.042, 0.002, 0.353, 0.041]}
  - {play: bar/23 7/3, 3ply: -0.5772, 2ply: -0.5588, chances: [0.317, 0.039, 0.002, 0.330, 0.030]}
  - {play: bar/23 6/2, 2ply: -0.6589}
  - {play: bar/23 5/1, 2ply: -0.6790}
  - {play: bar/23 24/20, 2ply: -0.7552}
- xgid: XGID=-BBC-A---a--B----bbcBbBbcA:1:1:1:32:0:0:1:0:10
  game: 1767
  grade: hard
  tempting: bar/22 3/1
  plays:
  - {play: bar/20, 3ply: -0.7986, 2ply: -0.8304, chances: [0.225, 0.016, 0.001, 0.339, 0.003]}
  - {play: bar/22 3/1, 3ply: -0.8664, 2ply: -0.8850, chances: [0.209, 0.014, 0.001, 0.366, 0.004]}
  - {play: bar/22 5/3, 3ply: -0.9358, 2ply: -0.9154, chances: [0.173, 0.010, 0.001, 0.349, 0.003]}
  - {play: bar/22 12/10, 2ply: -1.0501}
- xgid: XGID=-aABABB--A---a---b-bdBcCbA:1:1:1:64:0:0:1:0:10
  game: 2046
  grade: hard
  tempting: bar/21 9/3
  plays:
  - {play: bar/15, 3ply: -0.5134, 2ply: -0.5145, chances: [0.391, 0.063, 0.003, 0.447, 0.047]}
  - {play: bar/21 9/3, 3ply: -0.5818, 2ply: -0.5694, chances: [0.356, 0.050, 0.003, 0.435, 0.033]}
- xgid: XGID=-----BBBB----B--b--cfCbBb-:1:1:1:64:0:0:1:0:10
  game: 3425
  grade: hard
  tempting: 13/9 13/7
  plays:
  - {play: 21/15 13/9, 3ply: -0.3784, 2ply: -0.3446, chances: [0.434, 0.051, 0.002, 0.419, 0.027]}
  - {play: 21/11, 3ply: -0.4236, 2ply: -0.4132, chances: [0.419, 0.047, 0.002, 0.427, 0.028]}
  - {play: 13/9 13/7, 3ply: -0.4463, 2ply: -0.4748, chances: [0.416, 0.045, 0.002, 0.438, 0.030]}
  - {play: 21/15 8/4, 2ply: -0.5013}
  - {play: 21/17 13/7, 2ply: -0.5290}
  - {play: 13/3, 2ply: -0.5460}
  - {play: 13/7 8/4, 2ply: -0.5736}
  - {play: 21/15 7/3, 2ply: -0.5787}
  - {play: 13/9 8/2, 2ply: -0.5928}
  - {play: 8/4 8/2, 2ply: -0.6480}
  - {play: 21/15 6/2, 2ply: -0.6586}
  - {play: 21/17 8/2, 2ply: -0.6913}
  - {play: 13/9 7/1, 2ply: -0.6930}
  - {play: 13/7 6/2, 2ply: -0.7186}
  - {play: 21/15 5/1, 2ply: -0.7307}
  - {play: 8/2 6/2, 2ply: -0.7376}
  - {play: 8/2 7/3, 2ply: -0.7387}
  - {play: 13/7 5/1, 2ply: -0.7414}
  - {play: 21/17 7/1, 2ply: -0.7451}
  - {play: 8/4 7/1, 2ply: -0.7595}
  - {play: 7/3 7/1, 2ply: -0.7899}
  - {play: 7/1 5/1, 2ply: -0.8450}
  - {play: 7/1 6/2, 2ply: -0.8783}
  - {play: 8/2 5/1, 2ply: -0.8875}
  - {play: 23/17 21/17, 2ply: -0.9547}
  - {play: 21/17 21/15, 2ply: -0.9616}
  - {play: 23/13, 2ply: -1.0999}
  - {play: 23/17 13/9, 2ply: -1.1170}
  - {play: 23/17 8/4, 2ply: -1.2289}
  - {play: 23/17 7/3, 2ply: -1.2542}
  - {play: 23/17 6/2, 2ply: -1.3704}
  - {play: 23/17 5/1, 2ply: -1.3783}
- xgid: XGID=---B--E-C-aa--a--b-dbBbbBA:1:1:1:61:0:0:1:0:10
  game: 2842
  grade: hard
  tempting: bar/24 8/2
  plays:
  - {play: bar/18, 3ply: -0.6141, 2ply: -0.6175, chances: [0.322, 0.022, 0.001, 0.351, 0.040]}
  - {play: bar/24 8/2, 3ply: -0.6813, 2ply: -0.7133, chances: [0.284, 0.017, 0.001, 0.330, 0.035]}
  - {play: bar/24 21/15, 2ply: -1.1160}
- xgid: XGID=---BBACB--------b-bcdCbbB-:1:1:1:41:0:0:1:0:10
  game: 3511
  grade: hard
  tempting: 7/3 6/5
  plays:
  - {play: 21/17 6/5, 3ply: -0.3700, 2ply: -0.3761, chances: [0.392, 0.037, 0.002, 0.302, 0.028]}
  - {play: 7/3 6/5, 3ply: -0.4363, 2ply: -0.4516, chances: [0.365, 0.031, 0.001, 0.298, 0.026]}
  - {play: 7/2, 2ply: -0.5064}
  - {play: 21/17 7/6, 2ply: -0.5103}
  - {play: 6/5 6/2, 2ply: -0.5154}
  - {play: 7/6 7/3, 2ply: -0.5495}
  - {play: 6/2 3/2, 2ply: -0.5554}
  - {play: 21/17 3/2, 2ply: -0.5680}
  - {play: 21/17 5/4, 2ply: -0.5808}
  - {play: 6/1, 2ply: -0.5988}
  - {play: 6/2 5/4, 2ply: -0.6052}
  - {play: 21/17 4/3, 2ply: -0.6151}
  - {play: 7/3 5/4, 2ply: -0.6214}
  - {play: 7/6 5/1, 2ply: -0.6478}
  - {play: 6/2 4/3, 2ply: -0.6680}
  - {play: 5/1 3/2, 2ply: -0.6928}
  - {play: 7/3 4/3, 2ply: -0.7149}
  - {play: 5/1 4/3, 2ply: -0.7347}
- xgid: XGID=----B-D-B---bC---bbfB-abB-:1:1:1:43:0:0:1:0:10
  game: 1611
  grade: hard
  tempting: 8/5 6/2
  plays:
  - {play: 13/9 8/5, 3ply: -0.2037, 2ply: -0.2230, chances: [0.413, 0.070, 0.003, 0.223, 0.019]}
  - {play: 13/9 6/3, 3ply: -0.2115, 2ply: -0.2367, chances: [0.411, 0.069, 0.003, 0.226, 0.019]}
  - {play: 8/5 6/2, 3ply: -0.2684, 2ply: -0.2716, chances: [0.394, 0.063, 0.002, 0.235, 0.020]}
  - {play: 13/10 6/2, 2ply: -0.3134}
  - {play: 8/4 6/3, 2ply: -0.3183}
  - {play: 13/6, 2ply: -0.3220}
  - {play: 8/5 8/4, 3ply: -0.3071, 2ply: -0.2879, chances: [0.378, 0.059, 0.002, 0.235, 0.019]}
  - {play: 13/10 8/4, 2ply: -0.3303}
  - {play: 13/10 13/9, 2ply: -0.3328}
  - {play: 6/3 6/2, 2ply: -0.3534}
  - {play: 8/1, 2ply: -0.4094}
  - {play: 13/9 4/1, 2ply: -0.4218}
  - {play: 20/13, 2ply: -0.4369}
  - {play: 20/16 13/10, 2ply: -0.4557}
  - {play: 20/16 8/5, 2ply: -0.4842}
  - {play: 20/16 6/3, 2ply: -0.4933}
  - {play: 6/2 4/1, 2ply: -0.5000}
  - {play: 24/21 13/9, 2ply: -0.5440}
  - {play: 24/20 13/10, 2ply: -0.5618}
  - {play: 24/20 8/5, 2ply: -0.5820}
  - {play: 24/20 6/3, 2ply: -0.5906}
  - {play: 24/21 6/2, 2ply: -0.6209}
  - {play: 24/21 8/4, 2ply: -0.6252}
  - {play: 24/21 24/20, 2ply: -0.6944}
  - {play: 24/21 20/16, 2ply: -0.7445}
  - {play: 20/16 4/1, 2ply: -0.7721}
  - {play: 24/20 4/1, 2ply: -0.8039}
- xgid: XGID=-----BB--c--bD--bc-eBB-B-A:0:0:1:64:0:0:1:0:10
  game: 3555
  grade: hard
  tempting: bar/21 13/7
  plays:
  - {play: bar/15, 3ply: -0.0880, 2ply: -0.0784, chances: [0.506, 0.116, 0.005, 0.228, 0.010]}
  - {play: bar/21 13/7, 3ply: -0.1530, 2ply: -0.1424, chances: [0.489, 0.113, 0.005, 0.234, 0.010]}
  - {play: bar/21 20/14, 2ply: -0.3073}
- xgid: XGID=---BBBB-C---------bbBcddB-:1:1:1:62:0:0:1:0:10
  game: 1538
  grade: hard
  tempting: 20/12
  plays:
  - {play: 8/6 8/2, 3ply: -0.5524, 2ply: -0.5395, chances: [0.326, 0.027, 0.001, 0.314, 0.028]}
  - {play: 8/2 4/2, 3ply: -0.6094, 2ply: -0.6195, chances: [0.309, 0.023, 0.001, 0.327, 0.029]}
  - {play: 20/12, 3ply: -0.6153, 2ply: -0.6313, chances: [0.305, 0.022, 0.001, 0.319, 0.032]}
  - {play: 20/14 8/6, 2ply: -0.6509}
  - {play: 8/2 5/3, 2ply: -0.6952}
  - {play: 8/2 3/1, 2ply: -0.7121}
  - {play: 8/2 6/4, 2ply: -0.7131}
  - {play: 20/14 4/2, 2ply: -0.7670}
  - {play: 20/14 5/3, 2ply: -0.8136}
  - {play: 20/14 6/4, 2ply: -0.8392}
  - {play: 20/14 3/1, 2ply: -0.8410}
- xgid: XGID=-CAC-C------------abbeeCB-:1:-1:1:64:0:0:1:0:10
  game: 1227
  grade: hard
  tempting: 23/17 5/1
  plays:
  - {play: 23/13, 3ply: -1.1951, 2ply: -1.1799, chances: [0.181, 0.001, 0.000, 0.389, 0.045]}
  - {play: 23/17 5/1, 3ply: -1.2567, 2ply: -1.2563, chances: [0.149, 0.000, 0.000, 0.411, 0.045]}
  - {play: 24/18*/14, 2ply: -1.3541}
  - {play: 24/18* 5/1, 2ply: -1.4471}
- xgid: XGID=--B-CBB-----------bbcceCC-:1:1:1:42:0:0:1:0:10
  game: 2498
  grade: hard
  tempting: 5/1 4/2
  plays:
  - {play: 5/3 5/1, 3ply: -0.7898, 2ply: -0.7572, chances: [0.314, 0.004, 0.000, 0.428, 0.100]}
  - {play: 6/2 5/3, 3ply: -0.8477, 2ply: -0.8352, chances: [0.299, 0.002, 0.000, 0.444, 0.106]}
  - {play: 5/1 4/2, 3ply: -0.8513, 2ply: -0.8383, chances: [0.291, 0.003, 0.000, 0.437, 0.099]}
  - {play: 6/4 6/2, 3ply: -0.8699, 2ply: -0.8363, chances: [0.284, 0.003, 0.000, 0.441, 0.097]}
  - {play: 6/4 5/1, 2ply: -0.8734}
  - {play: 6/2 4/2, 2ply: -0.9183}
- xgid: XGID=--BBAAB---------bbccbbDCa-:1:1:1:32:0:0:1:0:10
  game: 3215
  grade: hard
  tempting: 6/4 5/2
  plays:
  - {play: 6/4 6/3, 3ply: -0.8719, 2ply: -0.8586, chances: [0.260, 0.015, 0.001, 0.463, 0.033]}
  - {play: 6/4 5/2, 3ply: -0.9343, 2ply: -0.9079, chances: [0.238, 0.013, 0.001, 0.471, 0.034]}
  - {play: 6/1, 3ply: -0.9505, 2ply: -0.9284, chances: [0.238, 0.011, 0.000, 0.483, 0.036]}
  - {play: 5/3 4/1, 2ply: -0.9731}
  - {play: 4/1 3/1, 2ply: -0.9895}
  - {play: 6/3 5/3, 2ply: -0.9985}
  - {play: 6/3 4/2, 2ply: -1.0040}
  - {play: 5/2 3/1, 2ply: -1.0134}
  - {play: 5/2 4/2, 2ply: -1.0472}
- xgid: XGID=-----BBBBa--b-a--cbcCcB-AA:1:1:1:42:0:0:1:0:10
  game: 3522
  grade: hard
  tempting: bar/23 8/4
  plays:
  - {play: bar/23 20/16, 3ply: -0.1260, 2ply: -0.1455, chances: [0.462, 0.086, 0.004, 0.286, 0.011]}
  - {play: bar/23 8/4, 3ply: -0.1881, 2ply: -0.2365, chances: [0.445, 0.082, 0.003, 0.301, 0.013]}
  - {play: bar/23 7/3, 2ply: -0.2831}
  - {play: bar/23 24/20, 2ply: -0.3106}
  - {play: bar/23 6/2, 2ply: -0.3791}
  - {play: bar/23 5/1, 2ply: -0.4317}
- xgid: XGID=----BaBAAA--cA-a-cBcbbB-BA:1:1:1:43:0:0:1:0:10
  game: 1069
  grade: hard
  ask: plan
  tempting: bar/22 9/5*
  plays:
  - {play: bar/18, 3ply: -0.2327, 2ply: -0.2351, chances: [0.455, 0.047, 0.002, 0.298, 0.049]}
  - {play: bar/22 13/9, 3ply: -0.2746, 2ply: -0.2849, chances: [0.437, 0.045, 0.002, 0.300, 0.045]}
  - {play: bar/22 9/5*, 3ply: -0.2938, 2ply: -0.2934, chances: [0.449, 0.044, 0.002, 0.328, 0.064]}
  - {play: bar/22 7/3, 2ply: -0.3403}
  - {play: bar/22 8/4, 2ply: -0.3797}
  - {play: bar/22 6/2, 2ply: -0.4572}
  - {play: bar/22 18/14, 2ply: -0.7491}
cubes:
- xgid: XGID=aCbBEbB-B-------Ab-bbbb---:1:1:1:D:0:0:1:0:10
  game: 13233
  grade: easy
  depth: 3
  no_double: 0.7414
  double_take: 0.7539
  chances: [0.584, 0.392, 0.013, 0.053, 0.003]
- xgid: XGID=-bDDBab-------A-b--bbbb---:1:1:1:D:0:0:1:0:10
  game: 7109
  grade: easy
  depth: 3
  no_double: 0.6460
  double_take: 0.7699
  chances: [0.548, 0.381, 0.057, 0.000, 0.000]
- xgid: XGID=abCCDbC-----A------ccb-bA-:1:1:1:D:0:0:1:0:10
  game: 4814
  grade: medium
  depth: 3
  no_double: 0.7435
  double_take: 0.7824
  chances: [0.609, 0.323, 0.035, 0.050, 0.002]
- xgid: XGID=aBbBBbCC----aB-A---cb-bb--:1:1:1:D:0:0:1:0:10
  game: 13284
  grade: medium
  depth: 3
  no_double: 0.9222
  double_take: 1.1207
  chances: [0.660, 0.379, 0.016, 0.038, 0.002]
- xgid: XGID=baBBbbCBB--Caa----Abbb----:0:0:1:D:0:0:1:0:10
  game: 13376
  grade: hard
  depth: 3
  no_double: 0.7671
  double_take: 1.1139
  chances: [0.610, 0.498, 0.044, 0.070, 0.003]
