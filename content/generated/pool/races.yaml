# Generated. Equities are cubeful, from the roller's side, at the depth that each key names.
# Chances: win, gammon, backgammon, lose gammon, lose backgammon.
rebuild: trainer build pool
source: bgsage 2.0.20260907
cubes:
- xgid: XGID=--B-BBDBC---ba---a-cbcc---:0:0:1:00:0:0:1:0:10
  game: 144
  depth: 3
  no_double: 0.8775
  double_take: 1.0236
  chances: [0.790, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBCAAA-ABa-a--badcba---:0:0:1:00:0:0:1:0:10
  game: 201
  depth: 3
  no_double: 0.8837
  double_take: 1.0349
  chances: [0.793, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B----FCDb--------cdcb-a--:0:0:1:00:0:0:1:0:10
  game: 252
  depth: 3
  no_double: 0.7726
  double_take: 0.8168
  chances: [0.746, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABB-CCBBa----ba---c-bbbb-:0:0:1:00:0:0:1:0:10
  game: 655
  depth: 3
  no_double: 0.9376
  double_take: 1.2739
  chances: [0.843, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBB-DBB---a----abcbcaaa-:0:0:1:00:0:0:1:0:10
  game: 841
  depth: 3
  no_double: 0.7462
  double_take: 0.7910
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBBB-A----A-A-bbfcb----:0:0:1:00:0:0:1:0:10
  game: 954
  depth: 3
  no_double: 0.8240
  double_take: 0.9298
  chances: [0.770, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BAB-CC-D-c--------cabbbb-:0:0:1:00:0:0:1:0:10
  game: 1249
  depth: 3
  no_double: 0.9456
  double_take: 1.3041
  chances: [0.850, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-BDA-D--aa----a-bcbbc--:0:0:1:00:0:0:1:0:10
  game: 1299
  depth: 3
  no_double: 0.8439
  double_take: 0.9727
  chances: [0.778, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBBBDAA----Aa-ac-dcba---:0:0:1:00:0:0:1:0:10
  game: 1510
  depth: 3
  no_double: 0.9353
  double_take: 1.2033
  chances: [0.829, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABACBCB-----Aaa-a-ed-b-a-:0:0:1:00:0:0:1:0:10
  game: 1843
  depth: 3
  no_double: 0.8832
  double_take: 1.0478
  chances: [0.795, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BC--CD-Ca----aa---bbbbbb-:0:0:1:00:0:0:1:0:10
  game: 1857
  depth: 3
  no_double: 0.7702
  double_take: 0.8512
  chances: [0.752, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAABDCAAA--aaa----dbbbaa-:0:0:1:00:0:0:1:0:10
  game: 2237
  depth: 3
  no_double: 0.9053
  double_take: 1.1195
  chances: [0.810, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBAADBB---b---a-aabeaaa-:0:0:1:00:0:0:1:0:10
  game: 2340
  depth: 3
  no_double: 0.8898
  double_take: 1.0552
  chances: [0.796, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BAAD-D-A-a-a--b-dcbaa--:0:0:1:00:0:0:1:0:10
  game: 2445
  depth: 3
  no_double: 0.7336
  double_take: 0.7749
  chances: [0.736, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACABDAB---a-----addcaa--:0:0:1:00:0:0:1:0:10
  game: 2558
  depth: 3
  no_double: 0.7322
  double_take: 0.7789
  chances: [0.737, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BABADA-BAAa-ba-b-d-abaa-:0:0:1:00:0:0:1:0:10
  game: 3100
  depth: 3
  no_double: 0.7533
  double_take: 0.8053
  chances: [0.743, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BABCCBA-A-b---a-abccaaa-:0:0:1:00:0:0:1:0:10
  game: 3123
  depth: 3
  no_double: 0.7396
  double_take: 0.7878
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBACC-AAAAa--aa-aedaa---:0:0:1:00:0:0:1:0:10
  game: 3136
  depth: 3
  no_double: 0.8524
  double_take: 0.9691
  chances: [0.778, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBABBBA-AAc----a-ccb-ab-:0:0:1:00:0:0:1:0:10
  game: 3198
  depth: 3
  no_double: 0.9239
  double_take: 1.1731
  chances: [0.822, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---ABBD-Fa-aa---aa-dc--ba-:0:0:1:00:0:0:1:0:10
  game: 3199
  depth: 3
  no_double: 0.8593
  double_take: 0.9730
  chances: [0.780, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--B-B-CAC-D-c-a--accaba---:0:0:1:00:0:0:1:0:10
  game: 3264
  depth: 3
  no_double: 0.8552
  double_take: 0.9521
  chances: [0.776, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCBC--A-A-----bbeba-ba-:0:0:1:00:0:0:1:0:10
  game: 3372
  depth: 3
  no_double: 0.8664
  double_take: 1.0263
  chances: [0.790, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---B-ADBFa---a--bb-dcaa---:0:0:1:00:0:0:1:0:10
  game: 3413
  depth: 3
  no_double: 0.7969
  double_take: 0.8579
  chances: [0.755, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBABCC----B-a-----deda---:0:0:1:00:0:0:1:0:10
  game: 3710
  depth: 3
  no_double: 0.7088
  double_take: 0.7504
  chances: [0.730, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-----AFBDAAac-a-abad----b-:0:0:1:00:0:0:1:0:10
  game: 3722
  depth: 3
  no_double: 0.9595
  double_take: 1.2667
  chances: [0.828, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABABACBAA-Aa--a-cabbbaaa-:0:0:1:00:0:0:1:0:10
  game: 3785
  depth: 3
  no_double: 0.8198
  double_take: 0.9163
  chances: [0.767, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAAACCAD-------acbga---a-:0:0:1:00:0:0:1:0:10
  game: 4005
  depth: 3
  no_double: 0.9351
  double_take: 1.1927
  chances: [0.826, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBCBD---B---b--aaf-bb-a-:0:0:1:00:0:0:1:0:10
  game: 4366
  depth: 3
  no_double: 0.9355
  double_take: 1.2037
  chances: [0.828, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBB-E-C-----a--b-eeb----:0:0:1:00:0:0:1:0:10
  game: 4818
  depth: 3
  no_double: 0.9548
  double_take: 1.3198
  chances: [0.853, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-BBDA-AAa----ca-abcb-b-:0:0:1:00:0:0:1:0:10
  game: 4859
  depth: 3
  no_double: 0.9211
  double_take: 1.1928
  chances: [0.826, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-ABCDC----a----bacccaa--:0:0:1:00:0:0:1:0:10
  game: 4894
  depth: 3
  no_double: 0.9296
  double_take: 1.1829
  chances: [0.824, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABABDB--B-aa-a-b-bacb-b-:0:0:1:00:0:0:1:0:10
  game: 5252
  depth: 3
  no_double: 0.7794
  double_take: 0.8557
  chances: [0.754, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCB-D-Ca---aa--a--bbc-d-:0:0:1:00:0:0:1:0:10
  game: 5387
  depth: 3
  no_double: 0.9306
  double_take: 1.2565
  chances: [0.839, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBBCAA----Aaaaa-ccc--b-:0:0:1:00:0:0:1:0:10
  game: 5411
  depth: 3
  no_double: 0.8657
  double_take: 1.0221
  chances: [0.789, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACDC-AA--a----aaddb-aa-:0:0:1:00:0:0:1:0:10
  game: 5458
  depth: 3
  no_double: 0.8837
  double_take: 1.0541
  chances: [0.796, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBABB-CA--a---a--cdcc---:0:0:1:00:0:0:1:0:10
  game: 5500
  depth: 3
  no_double: 0.8033
  double_take: 0.8993
  chances: [0.763, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACCEA---------bcbdaaaa-:0:0:1:00:0:0:1:0:10
  game: 5711
  depth: 3
  no_double: 0.9173
  double_take: 1.1465
  chances: [0.816, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABB-EBB-aa------bccaaba-:0:0:1:00:0:0:1:0:10
  game: 5726
  depth: 3
  no_double: 0.8944
  double_take: 1.0659
  chances: [0.799, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B--DCC-A-B-a-a--a-ebbab--:0:0:1:00:0:0:1:0:10
  game: 5728
  depth: 3
  no_double: 0.7489
  double_take: 0.8032
  chances: [0.742, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB---C-CCAAc----abdcb----:0:0:1:00:0:0:1:0:10
  game: 5898
  depth: 3
  no_double: 0.8108
  double_take: 0.8852
  chances: [0.761, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBCCC-B--a------addcb---:0:0:1:00:0:0:1:0:10
  game: 5909
  depth: 3
  no_double: 0.9151
  double_take: 1.1532
  chances: [0.817, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-B-BD-C-AAaa-a-abcb-bb--:0:0:1:00:0:0:1:0:10
  game: 5953
  depth: 3
  no_double: 0.7321
  double_take: 0.7742
  chances: [0.737, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BACDBA--Bc-b---abbbab--:0:0:1:00:0:0:1:0:10
  game: 6120
  depth: 3
  no_double: 0.8974
  double_take: 1.0561
  chances: [0.797, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBBB-BB-aa----b-bcabba-:0:0:1:00:0:0:1:0:10
  game: 6149
  depth: 3
  no_double: 0.8938
  double_take: 1.0888
  chances: [0.804, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BCDA----Dc-b-a--ba-bbb-:0:0:1:00:0:0:1:0:10
  game: 6175
  depth: 3
  no_double: 0.8821
  double_take: 1.0408
  chances: [0.793, 0.001, 0.000, 0.000, 0.000]
- xgid: XGID=-AAABDCA-AA---b--aaebb--b-:0:0:1:00:0:0:1:0:10
  game: 6184
  depth: 3
  no_double: 0.8549
  double_take: 0.9910
  chances: [0.783, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABBBC-CB--b----c-eabaa--:0:0:1:00:0:0:1:0:10
  game: 6452
  depth: 3
  no_double: 0.9019
  double_take: 1.0817
  chances: [0.803, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBCD-B-a---a----dcbbb--:0:0:1:00:0:0:1:0:10
  game: 6476
  depth: 3
  no_double: 0.9067
  double_take: 1.1369
  chances: [0.814, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABABBEA-----Aaa-b-dca-ba-:0:0:1:00:0:0:1:0:10
  game: 6644
  depth: 3
  no_double: 0.8416
  double_take: 0.9640
  chances: [0.777, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBBBD-A-AAba-a---cbbbb--:0:0:1:00:0:0:1:0:10
  game: 6685
  depth: 3
  no_double: 0.9346
  double_take: 1.2171
  chances: [0.832, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBA-D-BB--a-a-a--bcabbb-:0:0:1:00:0:0:1:0:10
  game: 26
  depth: 3
  no_double: 0.4000
  double_take: 0.3081
  chances: [0.635, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABACBC-A----Ba-aa-dcbaaa-:0:0:1:00:0:0:1:0:10
  game: 102
  depth: 3
  no_double: 0.1536
  double_take: -0.0791
  chances: [0.551, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-ABCDAA--A-a--a--dcbbaa-:0:0:1:00:0:0:1:0:10
  game: 245
  depth: 3
  no_double: 0.1707
  double_take: -0.0480
  chances: [0.558, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BBACACAAAb----badcba---:0:0:1:00:0:0:1:0:10
  game: 999
  depth: 3
  no_double: 0.2740
  double_take: 0.1034
  chances: [0.593, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--A-CAFAA-AA-a-aa-aecaa-a-:0:0:1:00:0:0:1:0:10
  game: 1105
  depth: 3
  no_double: 0.2481
  double_take: 0.0670
  chances: [0.584, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBAAF--AB-a----abdabbb--:0:0:1:00:0:0:1:0:10
  game: 1129
  depth: 3
  no_double: 0.1845
  double_take: -0.0260
  chances: [0.564, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--A-BBDBBAA----abbae-aba--:0:0:1:00:0:0:1:0:10
  game: 1290
  depth: 3
  no_double: 0.2696
  double_take: 0.1019
  chances: [0.592, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABADBC-A-A----a-a-dbbbba-:0:0:1:00:0:0:1:0:10
  game: 1301
  depth: 3
  no_double: 0.3703
  double_take: 0.2711
  chances: [0.626, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBCC-A--A-----a-edbba--:0:0:1:00:0:0:1:0:10
  game: 1328
  depth: 3
  no_double: 0.4436
  double_take: 0.3731
  chances: [0.649, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BBDA-C-Baa---aaba-bbbb-:0:0:1:00:0:0:1:0:10
  game: 1594
  depth: 3
  no_double: 0.3693
  double_take: 0.2661
  chances: [0.619, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBC-A-B----B-b--acbcbb--:0:0:1:00:0:0:1:0:10
  game: 1612
  depth: 3
  no_double: 0.2307
  double_take: 0.0469
  chances: [0.578, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-AAGE-----------afdb-aa-:0:0:1:00:0:0:1:0:10
  game: 1873
  depth: 3
  no_double: 0.3205
  double_take: 0.1947
  chances: [0.610, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-A-DDBBb---------cbbcba-:0:0:1:00:0:0:1:0:10
  game: 1949
  depth: 3
  no_double: 0.4835
  double_take: 0.4244
  chances: [0.660, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBBAF---B--a---bbbac-bb-:0:0:1:00:0:0:1:0:10
  game: 1952
  depth: 3
  no_double: 0.2899
  double_take: 0.1460
  chances: [0.600, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BABAEBB-----aaaa-cbca-b-:0:0:1:00:0:0:1:0:10
  game: 2009
  depth: 3
  no_double: 0.4636
  double_take: 0.3961
  chances: [0.654, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CAAEAA------Cb--a-dbbbaa-:0:0:1:00:0:0:1:0:10
  game: 2107
  depth: 3
  no_double: 0.2083
  double_take: 0.0093
  chances: [0.570, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBCAEA---A---a--adcbca--:0:0:1:00:0:0:1:0:10
  game: 2176
  depth: 3
  no_double: 0.2614
  double_take: 0.0973
  chances: [0.589, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=----CCCCCa--a-----cbbcab--:0:0:1:00:0:0:1:0:10
  game: 2199
  depth: 3
  no_double: 0.3566
  double_take: 0.2401
  chances: [0.622, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--A-BED-AAA-b--a--abbbbba-:0:0:1:00:0:0:1:0:10
  game: 2201
  depth: 3
  no_double: 0.2312
  double_take: 0.0470
  chances: [0.580, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBBACB--C-a-a--b-cacbb--:0:0:1:00:0:0:1:0:10
  game: 2576
  depth: 3
  no_double: 0.2728
  double_take: 0.1123
  chances: [0.594, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBBAEA-A--A-aaa-adb-bba-:0:0:1:00:0:0:1:0:10
  game: 2693
  depth: 3
  no_double: 0.3774
  double_take: 0.2733
  chances: [0.628, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--DC--CBC--a----aa-bcbbba-:0:0:1:00:0:0:1:0:10
  game: 2745
  depth: 3
  no_double: 0.2849
  double_take: 0.1272
  chances: [0.596, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-BACAAAAAa--a---ebcba--:0:0:1:00:0:0:1:0:10
  game: 2908
  depth: 3
  no_double: 0.2359
  double_take: 0.0537
  chances: [0.580, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACBBBBAA-a-----a-dbcaab-:0:0:1:00:0:0:1:0:10
  game: 3019
  depth: 3
  no_double: 0.4102
  double_take: 0.3249
  chances: [0.638, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBBFA--------a--fbbbaa-:0:0:1:00:0:0:1:0:10
  game: 3101
  depth: 3
  no_double: 0.4409
  double_take: 0.3697
  chances: [0.648, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BB-ACBBAB---aaaaafaa-b--:0:0:1:00:0:0:1:0:10
  game: 3239
  depth: 3
  no_double: 0.3339
  double_take: 0.2002
  chances: [0.605, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-ACCC-A-Ba---a---dccaaa-:0:0:1:00:0:0:1:0:10
  game: 3257
  depth: 3
  no_double: 0.4297
  double_take: 0.3521
  chances: [0.645, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BAABD--C---Baaabbbd-b---:0:0:1:00:0:0:1:0:10
  game: 3397
  depth: 3
  no_double: 0.2241
  double_take: 0.0235
  chances: [0.576, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBDBB-A----Aa--a-bbdbc--:0:0:1:00:0:0:1:0:10
  game: 3407
  depth: 3
  no_double: 0.2358
  double_take: 0.0626
  chances: [0.581, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABBCE-AA----ab---cbbbba-:0:0:1:00:0:0:1:0:10
  game: 3412
  depth: 3
  no_double: 0.3458
  double_take: 0.2274
  chances: [0.618, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACCBB-B-------b-eeaaa--:0:0:1:00:0:0:1:0:10
  game: 3460
  depth: 3
  no_double: 0.4316
  double_take: 0.3549
  chances: [0.645, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABDADAAA------a-aecabb--:0:0:1:00:0:0:1:0:10
  game: 3614
  depth: 3
  no_double: 0.1433
  double_take: -0.0915
  chances: [0.548, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABB-BDBBa--------acbcbba-:0:0:1:00:0:0:1:0:10
  game: 3658
  depth: 3
  no_double: 0.1481
  double_take: -0.0904
  chances: [0.548, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BABCBC----Ba-----accbbba-:0:0:1:00:0:0:1:0:10
  game: 3753
  depth: 3
  no_double: 0.2809
  double_take: 0.1299
  chances: [0.596, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CBA-H-A--------aaecca-a-:0:0:1:00:0:0:1:0:10
  game: 3809
  depth: 3
  no_double: 0.3802
  double_take: 0.2736
  chances: [0.628, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBCC-A-AA-----ace-aaca-:0:0:1:00:0:0:1:0:10
  game: 3857
  depth: 3
  no_double: 0.1354
  double_take: -0.0994
  chances: [0.547, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBCBA--A--A-b-a-dcb-ab-:0:0:1:00:0:0:1:0:10
  game: 3866
  depth: 3
  no_double: 0.4859
  double_take: 0.4318
  chances: [0.662, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--A-ACD-C-ABd------cccb---:0:0:1:00:0:0:1:0:10
  game: 3913
  depth: 3
  no_double: 0.3555
  double_take: 0.2295
  chances: [0.621, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=----CEBCB---b----babbbb-b-:0:0:1:00:0:0:1:0:10
  game: 3982
  depth: 3
  no_double: 0.4112
  double_take: 0.3257
  chances: [0.640, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABAC-CC-B-----baa-bcbbaa-:0:0:1:00:0:0:1:0:10
  game: 3983
  depth: 3
  no_double: 0.4471
  double_take: 0.3738
  chances: [0.649, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAA-CGAA-------aabccbba--:0:0:1:00:0:0:1:0:10
  game: 4003
  depth: 3
  no_double: 0.3930
  double_take: 0.2984
  chances: [0.633, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBBEA-----A---a-ecea---:0:0:1:00:0:0:1:0:10
  game: 4086
  depth: 3
  no_double: 0.1689
  double_take: -0.0506
  chances: [0.557, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BAADDBA-------ab-dcabaa-:0:0:1:00:0:0:1:0:10
  game: 4118
  depth: 3
  no_double: 0.2787
  double_take: 0.1232
  chances: [0.595, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBBBEA--A---a--a-dcc-ba-:0:0:1:00:0:0:1:0:10
  game: 4130
  depth: 3
  no_double: 0.2975
  double_take: 0.1560
  chances: [0.602, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AAFCB-A-A-a----a-bebaba-:0:0:1:00:0:0:1:0:10
  game: 4142
  depth: 3
  no_double: 0.3105
  double_take: 0.1800
  chances: [0.607, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBDBCA--A-a------dccac--:0:0:1:00:0:0:1:0:10
  game: 4208
  depth: 3
  no_double: 0.4494
  double_take: 0.3858
  chances: [0.651, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BABABD-B--A--aa---dcbb-b-:0:0:1:00:0:0:1:0:10
  game: 4256
  depth: 3
  no_double: 0.3228
  double_take: 0.1907
  chances: [0.609, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBCBC-AB-------bbdbabb--:0:0:1:00:0:0:1:0:10
  game: 4305
  depth: 3
  no_double: 0.4833
  double_take: 0.4336
  chances: [0.662, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-CBCC--A-A---aa--cdbaba-:0:0:1:00:0:0:1:0:10
  game: 4320
  depth: 3
  no_double: 0.3097
  double_take: 0.1730
  chances: [0.605, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ACBAEAB--a---a-a-bbcbab-:0:0:1:00:0:0:1:0:10
  game: 4455
  depth: 3
  no_double: 0.2659
  double_take: 0.1033
  chances: [0.591, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AB-CCB-CA-b-a--acdaba---:0:0:1:D:0:0:1:0:10
  game: 377
  depth: 3
  no_double: 0.9287
  double_take: 1.1472
  chances: [0.817, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBC-CB--B--a-a-c-bcc--b-:0:0:1:D:0:0:1:0:10
  game: 436
  depth: 3
  no_double: 0.9119
  double_take: 1.1402
  chances: [0.815, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABABCCB---A-aa-a--dbcab--:0:0:1:D:0:0:1:0:10
  game: 455
  depth: 3
  no_double: 0.8924
  double_take: 1.0833
  chances: [0.802, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABACCCAa------aa-ddb--b-:0:0:1:D:0:0:1:0:10
  game: 2294
  depth: 3
  no_double: 0.9155
  double_take: 1.1497
  chances: [0.817, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BABDBAA-A---Ac----bagaa--:0:0:1:D:0:0:1:0:10
  game: 2635
  depth: 3
  no_double: 0.9198
  double_take: 1.1693
  chances: [0.821, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBABD-----B-ab-aada--bc-:0:0:1:D:0:0:1:0:10
  game: 2835
  depth: 3
  no_double: 0.8812
  double_take: 1.0803
  chances: [0.800, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BBCD-C--a---a--ccbcaa--:0:0:1:D:0:0:1:0:10
  game: 2845
  depth: 3
  no_double: 0.9225
  double_take: 1.1563
  chances: [0.818, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBB-C-A----B-Abebcab----:0:0:1:D:0:0:1:0:10
  game: 3042
  depth: 3
  no_double: 0.9440
  double_take: 1.2317
  chances: [0.835, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-CBCE-A----a--a--edba-a-:0:0:1:D:0:0:1:0:10
  game: 3184
  depth: 3
  no_double: 0.9177
  double_take: 1.1641
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACCC-C-a--a-----dcdaa--:0:0:1:D:0:0:1:0:10
  game: 3393
  depth: 3
  no_double: 0.9109
  double_take: 1.1341
  chances: [0.813, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCCC-Ba----a----cccaba-:0:0:1:D:0:0:1:0:10
  game: 3871
  depth: 3
  no_double: 0.8919
  double_take: 1.1076
  chances: [0.807, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCBBAA-B-b----abcabca--:0:0:1:D:0:0:1:0:10
  game: 3937
  depth: 3
  no_double: 0.9384
  double_take: 1.2253
  chances: [0.833, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-A-DBE---a---bbadcb----:0:0:1:D:0:0:1:0:10
  game: 4309
  depth: 3
  no_double: 0.8974
  double_take: 1.0599
  chances: [0.798, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBB-B-B-A-Aa--a-cbcc-b--:0:0:1:D:0:0:1:0:10
  game: 4423
  depth: 3
  no_double: 0.9127
  double_take: 1.1438
  chances: [0.815, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACCB-A--A-Ba-abdeb-----:0:0:1:D:0:0:1:0:10
  game: 4742
  depth: 3
  no_double: 0.9296
  double_take: 1.1499
  chances: [0.817, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBB-AC-BA-Bc----a-dcb--b-:0:0:1:D:0:0:1:0:10
  game: 5675
  depth: 3
  no_double: 0.9286
  double_take: 1.1948
  chances: [0.827, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACDD--A----a-a--ddcaa--:0:0:1:D:0:0:1:0:10
  game: 5859
  depth: 3
  no_double: 0.8762
  double_take: 1.0461
  chances: [0.794, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBABC-A--Bb-a--a-badaab-:0:0:1:D:0:0:1:0:10
  game: 5860
  depth: 3
  no_double: 0.9124
  double_take: 1.1635
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---B-CCAD-AAc----d-dbb----:0:0:1:D:0:0:1:0:10
  game: 6167
  depth: 3
  no_double: 0.9177
  double_take: 1.0995
  chances: [0.807, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBBBAC---aa---b-badb-b-:0:0:1:D:0:0:1:0:10
  game: 6234
  depth: 3
  no_double: 0.9116
  double_take: 1.1471
  chances: [0.816, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBCCB--AAAba-----bddaa--:0:0:1:D:0:0:1:0:10
  game: 6497
  depth: 3
  no_double: 0.9105
  double_take: 1.1248
  chances: [0.812, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BBCDBA------ba--edaaa--:0:0:1:D:0:0:1:0:10
  game: 6607
  depth: 3
  no_double: 0.9051
  double_take: 1.1074
  chances: [0.808, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBACCB----Ba----b-cccb-a-:0:0:1:D:0:0:1:0:10
  game: 6748
  depth: 3
  no_double: 0.8889
  double_take: 1.0854
  chances: [0.803, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBCCB-BA-aa-----accbca--:0:0:1:D:0:0:1:0:10
  game: 6949
  depth: 3
  no_double: 0.9237
  double_take: 1.1834
  chances: [0.824, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BBCC-AAA-a----abddb-a--:0:0:1:D:0:0:1:0:10
  game: 7143
  depth: 3
  no_double: 0.9249
  double_take: 1.1733
  chances: [0.822, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BA-CDC-B--aa----a-bcbbba-:0:0:1:D:0:0:1:0:10
  game: 7174
  depth: 3
  no_double: 0.9200
  double_take: 1.1842
  chances: [0.824, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-ACC-CA--b---a-abcbbb--:0:0:1:D:0:0:1:0:10
  game: 7324
  depth: 3
  no_double: 0.8833
  double_take: 1.0578
  chances: [0.797, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABB-BE--Cb------a-dbbbb--:0:0:1:D:0:0:1:0:10
  game: 7533
  depth: 3
  no_double: 0.9027
  double_take: 1.1076
  chances: [0.808, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBCC-Ca---a--a--ccabba-:0:0:1:D:0:0:1:0:10
  game: 7669
  depth: 3
  no_double: 0.9128
  double_take: 1.1613
  chances: [0.819, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAABCD-A-AAa---abadcba---:0:0:1:D:0:0:1:0:10
  game: 7763
  depth: 3
  no_double: 0.9238
  double_take: 1.1562
  chances: [0.819, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABDBCAB--a-a-----ddbba--:0:0:1:D:0:0:1:0:10
  game: 7794
  depth: 3
  no_double: 0.8844
  double_take: 1.0602
  chances: [0.797, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABACCC-AAa-------addbba--:0:0:1:D:0:0:1:0:10
  game: 8368
  depth: 3
  no_double: 0.9183
  double_take: 1.1695
  chances: [0.821, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABABCABAB-c-aa---ccbaa--:0:0:1:D:0:0:1:0:10
  game: 8600
  depth: 3
  no_double: 0.9239
  double_take: 1.1413
  chances: [0.816, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ACBBDAB---a----badbcb---:0:0:1:D:0:0:1:0:10
  game: 8857
  depth: 3
  no_double: 0.9169
  double_take: 1.1456
  chances: [0.816, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BBCBB-B--a-b--a-cbca-b-:0:0:1:D:0:0:1:0:10
  game: 8896
  depth: 3
  no_double: 0.9322
  double_take: 1.2247
  chances: [0.833, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBBDC-A---A-a-a-agb-ba--:0:0:1:D:0:0:1:0:10
  game: 9073
  depth: 3
  no_double: 0.9037
  double_take: 1.0971
  chances: [0.805, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABCCC--C--aa---b-ebab-a-:0:0:1:D:0:0:1:0:10
  game: 9512
  depth: 3
  no_double: 0.9233
  double_take: 1.1585
  chances: [0.819, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BBED-A----ab-a--aaeaab-:0:0:1:D:0:0:1:0:10
  game: 9864
  depth: 3
  no_double: 0.9124
  double_take: 1.1642
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BECD-A---a-a-b--cabbba-:0:0:1:D:0:0:1:0:10
  game: 10129
  depth: 3
  no_double: 0.9280
  double_take: 1.2160
  chances: [0.831, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCCCA-A---a-----fdc-a--:0:0:1:D:0:0:1:0:10
  game: 10221
  depth: 3
  no_double: 0.9137
  double_take: 1.1512
  chances: [0.817, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBB-B-B---B-ba-b-cabbb--:0:0:1:D:0:0:1:0:10
  game: 10292
  depth: 3
  no_double: 0.9313
  double_take: 1.2201
  chances: [0.832, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBCD-Ba---a-a--a-ccbab-:0:0:1:D:0:0:1:0:10
  game: 10462
  depth: 3
  no_double: 0.9264
  double_take: 1.2207
  chances: [0.832, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABABCD-A----Ab-a-adcb--b-:0:0:1:D:0:0:1:0:10
  game: 10642
  depth: 3
  no_double: 0.9065
  double_take: 1.1234
  chances: [0.811, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAABCEAA----a---aaedb-a--:0:0:1:D:0:0:1:0:10
  game: 10664
  depth: 3
  no_double: 0.9313
  double_take: 1.1965
  chances: [0.827, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AABBDBBA-a-----bcdcb----:0:0:1:D:0:0:1:0:10
  game: 10680
  depth: 3
  no_double: 0.8937
  double_take: 1.0564
  chances: [0.797, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACCE-A--------bbdbcaa--:0:0:1:D:0:0:1:0:10
  game: 10805
  depth: 3
  no_double: 0.9088
  double_take: 1.1270
  chances: [0.812, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCBBBA-AAa----a--cccbb--:0:0:1:D:0:0:1:0:10
  game: 11
  depth: 3
  no_double: 0.7806
  double_take: 0.8677
  chances: [0.756, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBA--D-D-AA----ccaea--aa-:0:0:1:D:0:0:1:0:10
  game: 75
  depth: 3
  no_double: 0.7761
  double_take: 0.8414
  chances: [0.751, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---AFCD-A---a-aa---baeaba-:0:0:1:D:0:0:1:0:10
  game: 664
  depth: 3
  no_double: 0.7270
  double_take: 0.7814
  chances: [0.737, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACCCC-------Ab---ebbbb--:0:0:1:D:0:0:1:0:10
  game: 848
  depth: 3
  no_double: 0.7562
  double_take: 0.8287
  chances: [0.747, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BAAECC---b----baddb----:0:0:1:D:0:0:1:0:10
  game: 934
  depth: 3
  no_double: 0.8347
  double_take: 0.9248
  chances: [0.769, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACBA-DBBa-----a---dcbbaa-:0:0:1:D:0:0:1:0:10
  game: 955
  depth: 3
  no_double: 0.8121
  double_take: 0.9041
  chances: [0.764, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AB-AD-CD--d-----adbbb---:0:0:1:D:0:0:1:0:10
  game: 1465
  depth: 3
  no_double: 0.7825
  double_take: 0.8356
  chances: [0.750, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBB-BBB-B-aaa---acbbbb--:0:0:1:D:0:0:1:0:10
  game: 3596
  depth: 3
  no_double: 0.7193
  double_take: 0.7547
  chances: [0.727, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BACC-BBaa-------dccb-a-:0:0:1:D:0:0:1:0:10
  game: 3834
  depth: 3
  no_double: 0.7292
  double_take: 0.7765
  chances: [0.737, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABACCBB-----Aaa-a-dcbba--:0:0:1:D:0:0:1:0:10
  game: 4036
  depth: 3
  no_double: 0.8368
  double_take: 0.9490
  chances: [0.773, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--A-DEE------a-a-a-dbb-bb-:0:0:1:D:0:0:1:0:10
  game: 4128
  depth: 3
  no_double: 0.7493
  double_take: 0.8197
  chances: [0.745, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBBC-A-----Aa-a-fbbba--:0:0:1:D:0:0:1:0:10
  game: 4620
  depth: 3
  no_double: 0.8248
  double_take: 0.9491
  chances: [0.773, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABBCCAAA-Aaa---aadcbaa--:0:0:1:D:0:0:1:0:10
  game: 4664
  depth: 3
  no_double: 0.7451
  double_take: 0.7926
  chances: [0.740, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-ABECBA------a-b-deb-a--:0:0:1:D:0:0:1:0:10
  game: 4840
  depth: 3
  no_double: 0.7607
  double_take: 0.8165
  chances: [0.745, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCBBA-----Bb--a-ecbaa--:0:0:1:D:0:0:1:0:10
  game: 4991
  depth: 3
  no_double: 0.8079
  double_take: 0.8950
  chances: [0.762, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABBBC-C-Baa---a-aebbb---:0:0:1:D:0:0:1:0:10
  game: 5193
  depth: 3
  no_double: 0.7723
  double_take: 0.8312
  chances: [0.749, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABACBCAA-A-a----a-ceca-a-:0:0:1:D:0:0:1:0:10
  game: 5541
  depth: 3
  no_double: 0.7226
  double_take: 0.7673
  chances: [0.734, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACDAC-A--A--a-a--dcbbb--:0:0:1:D:0:0:1:0:10
  game: 5572
  depth: 3
  no_double: 0.7178
  double_take: 0.7664
  chances: [0.734, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---AABECB----Aba-d-eb--a--:0:0:1:D:0:0:1:0:10
  game: 6139
  depth: 3
  no_double: 0.7476
  double_take: 0.7838
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BAABCCAB----aa----bdcca--:0:0:1:D:0:0:1:0:10
  game: 6157
  depth: 3
  no_double: 0.7272
  double_take: 0.7811
  chances: [0.737, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACBD-A--Ba----baddba---:0:0:1:D:0:0:1:0:10
  game: 6393
  depth: 3
  no_double: 0.7953
  double_take: 0.8715
  chances: [0.757, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCBABB---B--aaa-acbcab--:0:0:1:D:0:0:1:0:10
  game: 6739
  depth: 3
  no_double: 0.7681
  double_take: 0.8352
  chances: [0.749, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABABCBABA-a---a---dccba--:0:0:1:D:0:0:1:0:10
  game: 6833
  depth: 3
  no_double: 0.7498
  double_take: 0.8063
  chances: [0.743, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABDCDA---a----a--bdcbaa-:0:0:1:D:0:0:1:0:10
  game: 6865
  depth: 3
  no_double: 0.7494
  double_take: 0.8200
  chances: [0.745, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBAD-B-AC----aaa--dbbbb--:0:0:1:D:0:0:1:0:10
  game: 7079
  depth: 3
  no_double: 0.7775
  double_take: 0.8623
  chances: [0.755, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCBB-A--B--aa---edbb---:0:0:1:D:0:0:1:0:10
  game: 7123
  depth: 3
  no_double: 0.8207
  double_take: 0.9271
  chances: [0.769, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-BBBAAAA--Aab-b-dbbaa--:0:0:1:D:0:0:1:0:10
  game: 7287
  depth: 3
  no_double: 0.8234
  double_take: 0.9207
  chances: [0.768, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=----B-F-BC-Bb--c-c-fa-----:0:0:1:D:0:0:1:0:10
  game: 7444
  depth: 3
  no_double: 0.8310
  double_take: 0.9039
  chances: [0.764, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-B--C-DD-ba-----cdb-c---:0:0:1:D:0:0:1:0:10
  game: 7698
  depth: 3
  no_double: 0.7977
  double_take: 0.8703
  chances: [0.758, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BCBF-B---b--b---bbbbba-:0:0:1:D:0:0:1:0:10
  game: 8321
  depth: 3
  no_double: 0.7947
  double_take: 0.8817
  chances: [0.759, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BCBD-C-------aabebbaa--:0:0:1:D:0:0:1:0:10
  game: 8371
  depth: 3
  no_double: 0.7196
  double_take: 0.7606
  chances: [0.733, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-ABBCABA-Bab---c-ccba---:0:0:1:D:0:0:1:0:10
  game: 8560
  depth: 3
  no_double: 0.8389
  double_take: 0.9346
  chances: [0.772, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBBDAAA--a-----aedbaa--:0:0:1:D:0:0:1:0:10
  game: 8955
  depth: 3
  no_double: 0.7575
  double_take: 0.8173
  chances: [0.745, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAAABBBC--B-b-a-aaecb----:0:0:1:D:0:0:1:0:10
  game: 9113
  depth: 3
  no_double: 0.7886
  double_take: 0.8464
  chances: [0.752, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-C-B-B--B-Bac-c-db-b---:0:0:1:D:0:0:1:0:10
  game: 9565
  depth: 3
  no_double: 0.7680
  double_take: 0.8183
  chances: [0.747, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBA-DAC----b----acbcbb--:0:0:1:D:0:0:1:0:10
  game: 10150
  depth: 3
  no_double: 0.7964
  double_take: 0.8752
  chances: [0.757, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BABBBA-BBAc----bae--baa-:0:0:1:D:0:0:1:0:10
  game: 10195
  depth: 3
  no_double: 0.7672
  double_take: 0.8251
  chances: [0.748, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABACBC-AA-Aa-aa---cccaaa-:0:0:1:D:0:0:1:0:10
  game: 10306
  depth: 3
  no_double: 0.8186
  double_take: 0.9287
  chances: [0.769, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--B-DBDBA----a--a--edc-a--:0:0:1:D:0:0:1:0:10
  game: 10534
  depth: 3
  no_double: 0.7807
  double_take: 0.8533
  chances: [0.753, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCCC--B------a--efba---:0:0:1:D:0:0:1:0:10
  game: 10893
  depth: 3
  no_double: 0.7583
  double_take: 0.8271
  chances: [0.747, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AA-D-E------------cccbbb-:1:1:1:00:0:0:1:0:10
  game: 0
  depth: 3
  no_double: 0.9432
  double_take: 1.2460
  chances: [0.836, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-CBAD------------cdcbb--:1:1:1:00:0:0:1:0:10
  game: 29
  depth: 3
  no_double: 0.9512
  double_take: 1.3459
  chances: [0.858, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BACAB------------ccaaaa-:1:1:1:00:0:0:1:0:10
  game: 37
  depth: 3
  no_double: 0.9171
  double_take: 1.2315
  chances: [0.833, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--DBCBB---AAb-----aacbcc--:1:1:1:00:0:0:1:0:10
  game: 100
  depth: 3
  no_double: 0.8761
  double_take: 1.0196
  chances: [0.788, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BACCCA------------ebbbaa-:1:1:1:00:0:0:1:0:10
  game: 126
  depth: 3
  no_double: 0.9469
  double_take: 1.2960
  chances: [0.847, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABDDB------------dddba--:1:1:1:00:0:0:1:0:10
  game: 173
  depth: 3
  no_double: 0.9336
  double_take: 1.2329
  chances: [0.834, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBCD-------------cbbabd-:1:1:1:00:0:0:1:0:10
  game: 200
  depth: 3
  no_double: 0.8975
  double_take: 1.0878
  chances: [0.802, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---CB-C------------cbaab--:1:1:1:00:0:0:1:0:10
  game: 547
  depth: 3
  no_double: 0.7805
  double_take: 0.8911
  chances: [0.758, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-EBCB-B--------a----a-bdg-:1:1:1:00:0:0:1:0:10
  game: 566
  depth: 3
  no_double: 0.8649
  double_take: 1.0958
  chances: [0.803, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-DCCB--a-a-a----abbbbc-:1:1:1:00:0:0:1:0:10
  game: 568
  depth: 3
  no_double: 0.9325
  double_take: 1.2364
  chances: [0.835, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBCCA------------bbbebb-:1:1:1:00:0:0:1:0:10
  game: 611
  depth: 3
  no_double: 0.8994
  double_take: 1.0759
  chances: [0.799, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABBCC-Db----a--a-bbbbab-:1:1:1:00:0:0:1:0:10
  game: 644
  depth: 3
  no_double: 0.9063
  double_take: 1.0919
  chances: [0.805, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BBEB---------a--bbebab-:1:1:1:00:0:0:1:0:10
  game: 647
  depth: 3
  no_double: 0.9313
  double_take: 1.2191
  chances: [0.831, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBCBAAB---Aa--a---cadbab-:1:1:1:00:0:0:1:0:10
  game: 677
  depth: 3
  no_double: 0.9078
  double_take: 1.1446
  chances: [0.815, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBD-B------------dcbaa--:1:1:1:00:0:0:1:0:10
  game: 680
  depth: 3
  no_double: 0.7661
  double_take: 0.8171
  chances: [0.743, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-DACD-C-------a----bbccbb-:1:1:1:00:0:0:1:0:10
  game: 815
  depth: 3
  no_double: 0.8402
  double_take: 0.9980
  chances: [0.783, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCCCC--A---------abdcbba-:1:1:1:00:0:0:1:0:10
  game: 817
  depth: 3
  no_double: 0.8868
  double_take: 1.0418
  chances: [0.792, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BABCBB-C--aa-----abcbbba-:1:1:1:00:0:0:1:0:10
  game: 892
  depth: 3
  no_double: 0.9381
  double_take: 1.2357
  chances: [0.835, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AA-ACC------------bccaa--:1:1:1:00:0:0:1:0:10
  game: 966
  depth: 3
  no_double: 0.7646
  double_take: 0.8385
  chances: [0.748, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBDBB--B-----a--a-cbcbba-:1:1:1:00:0:0:1:0:10
  game: 981
  depth: 3
  no_double: 0.9536
  double_take: 1.3871
  chances: [0.867, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-C-CDCB----------aabcbcc--:1:1:1:00:0:0:1:0:10
  game: 1012
  depth: 3
  no_double: 0.9369
  double_take: 1.2597
  chances: [0.840, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBBCA---A----abacac-bb-:1:1:1:00:0:0:1:0:10
  game: 1032
  depth: 3
  no_double: 0.8599
  double_take: 0.9969
  chances: [0.783, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABDDD------aa----dcbbaa-:1:1:1:00:0:0:1:0:10
  game: 1043
  depth: 3
  no_double: 0.9300
  double_take: 1.2026
  chances: [0.828, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-CBCD-------a--a--cacae-:1:1:1:00:0:0:1:0:10
  game: 1162
  depth: 3
  no_double: 0.8624
  double_take: 1.0357
  chances: [0.791, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBCC--AA------aaedc-a--:1:1:1:00:0:0:1:0:10
  game: 1204
  depth: 3
  no_double: 0.7880
  double_take: 0.8385
  chances: [0.749, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CEBA-B------------bbadbb-:1:1:1:00:0:0:1:0:10
  game: 1214
  depth: 3
  no_double: 0.7904
  double_take: 0.8784
  chances: [0.756, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBC-EC--------a--bcc-bbb-:1:1:1:00:0:0:1:0:10
  game: 1226
  depth: 3
  no_double: 0.9556
  double_take: 1.3140
  chances: [0.851, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--DBCBB-------a----a--ccg-:1:1:1:00:0:0:1:0:10
  game: 1236
  depth: 3
  no_double: 0.9127
  double_take: 1.2183
  chances: [0.830, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AAABD------------beaba--:1:1:1:00:0:0:1:0:10
  game: 1323
  depth: 3
  no_double: 0.8885
  double_take: 1.1153
  chances: [0.808, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-ABCC------------dcabb--:1:1:1:00:0:0:1:0:10
  game: 1324
  depth: 3
  no_double: 0.8898
  double_take: 1.1008
  chances: [0.805, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BC-DBA------------ccbbb--:1:1:1:00:0:0:1:0:10
  game: 1359
  depth: 3
  no_double: 0.9107
  double_take: 1.1597
  chances: [0.818, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CD-C-B------------abceaa-:1:1:1:00:0:0:1:0:10
  game: 1379
  depth: 3
  no_double: 0.9186
  double_take: 1.1863
  chances: [0.823, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-D-CEB--------babcbbba--:1:1:1:00:0:0:1:0:10
  game: 1393
  depth: 3
  no_double: 0.9159
  double_take: 1.1081
  chances: [0.808, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BCBC-AA-A-----bafda-a--:1:1:1:00:0:0:1:0:10
  game: 1463
  depth: 3
  no_double: 0.8101
  double_take: 0.8688
  chances: [0.756, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAAD-CCB-aa--a--a-abdca--:1:1:1:00:0:0:1:0:10
  game: 1528
  depth: 3
  no_double: 0.9479
  double_take: 1.2355
  chances: [0.835, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AEB-C------------bdcba--:1:1:1:00:0:0:1:0:10
  game: 1618
  depth: 3
  no_double: 0.8638
  double_take: 1.0395
  chances: [0.791, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBA-CE-Ba---a-----cbbcab-:1:1:1:00:0:0:1:0:10
  game: 1693
  depth: 3
  no_double: 0.8005
  double_take: 0.8613
  chances: [0.754, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCADC-----------addbbb--:1:1:1:00:0:0:1:0:10
  game: 1722
  depth: 3
  no_double: 0.9385
  double_take: 1.2252
  chances: [0.832, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBB-DE---------b-abccbb--:1:1:1:00:0:0:1:0:10
  game: 1749
  depth: 3
  no_double: 0.9335
  double_take: 1.2067
  chances: [0.828, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-DDA-BC------------cdbbca-:1:1:1:00:0:0:1:0:10
  game: 1763
  depth: 3
  no_double: 0.9407
  double_take: 1.2498
  chances: [0.837, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBB-CCB--a------a-bdcb-b-:1:1:1:00:0:0:1:0:10
  game: 1790
  depth: 3
  no_double: 0.9461
  double_take: 1.2869
  chances: [0.846, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACC-CB------------bbd-cc-:1:1:1:00:0:0:1:0:10
  game: 1798
  depth: 3
  no_double: 0.9289
  double_take: 1.2019
  chances: [0.826, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCBBC-----Aaa---aabbbbc-:1:1:1:00:0:0:1:0:10
  game: 1812
  depth: 3
  no_double: 0.8070
  double_take: 0.9046
  chances: [0.763, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-FCBA-BA----a------bbbcbc-:1:1:1:00:0:0:1:0:10
  game: 1821
  depth: 3
  no_double: 0.9541
  double_take: 1.4393
  chances: [0.878, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBDBB---------------bcce-:1:1:1:00:0:0:1:0:10
  game: 1835
  depth: 3
  no_double: 0.7494
  double_take: 0.7989
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BC-CD-------------abcccb-:1:1:1:00:0:0:1:0:10
  game: 1915
  depth: 3
  no_double: 0.8270
  double_take: 0.9461
  chances: [0.771, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ADE-B------------abccdb-:1:1:1:00:0:0:1:0:10
  game: 1932
  depth: 3
  no_double: 0.8017
  double_take: 0.9025
  chances: [0.761, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-DCBBBAA-----------eacbba-:1:1:1:00:0:0:1:0:10
  game: 1976
  depth: 3
  no_double: 0.8563
  double_take: 0.9514
  chances: [0.772, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBBCAAA---------acdcbb--:1:1:1:00:0:0:1:0:10
  game: 2005
  depth: 3
  no_double: 0.7961
  double_take: 0.8492
  chances: [0.751, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ADC--C------------aadcd--:1:1:1:00:0:0:1:0:10
  game: 2022
  depth: 3
  no_double: 0.9113
  double_take: 1.1836
  chances: [0.823, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CDBAC------------ccbbb--:1:1:1:00:0:0:1:0:10
  game: 68
  depth: 3
  no_double: 0.4038
  double_take: 0.1813
  chances: [0.604, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBEBA------------acbcbd-:1:1:1:00:0:0:1:0:10
  game: 98
  depth: 3
  no_double: 0.4267
  double_take: 0.2565
  chances: [0.621, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCB-CB------------cdb----:1:1:1:00:0:0:1:0:10
  game: 253
  depth: 3
  no_double: 0.4176
  double_take: 0.2162
  chances: [0.610, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABDCD----------aabbcbca-:1:1:1:00:0:0:1:0:10
  game: 255
  depth: 3
  no_double: 0.4661
  double_take: 0.2943
  chances: [0.631, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---DCBBBB-a-----b--cbbbab-:1:1:1:00:0:0:1:0:10
  game: 305
  depth: 3
  no_double: 0.5606
  double_take: 0.4462
  chances: [0.665, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BDEC-------b----abdbbb-:1:1:1:00:0:0:1:0:10
  game: 373
  depth: 3
  no_double: 0.5877
  double_take: 0.5043
  chances: [0.676, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDBDAB------------bdcbba-:1:1:1:00:0:0:1:0:10
  game: 731
  depth: 3
  no_double: 0.6046
  double_take: 0.5267
  chances: [0.680, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---B-CCBBAAAd----bac---bc-:1:1:1:00:0:0:1:0:10
  game: 840
  depth: 3
  no_double: 0.5155
  double_take: 0.3575
  chances: [0.644, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BAAEAB-A----B--abaeaabaa-:1:1:1:00:0:0:1:0:10
  game: 889
  depth: 3
  no_double: 0.4256
  double_take: 0.2025
  chances: [0.612, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-FEAA-----B--a------bcbdc-:1:1:1:00:0:0:1:0:10
  game: 937
  depth: 3
  no_double: 0.3920
  double_take: 0.1554
  chances: [0.598, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCB-CB--Bb-------bbcbbb-:1:1:1:00:0:0:1:0:10
  game: 1003
  depth: 3
  no_double: 0.3966
  double_take: 0.1495
  chances: [0.600, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BAACCB------------adcbaa-:1:1:1:00:0:0:1:0:10
  game: 1068
  depth: 3
  no_double: 0.5365
  double_take: 0.4241
  chances: [0.657, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCBCB------B-aa---bb-beb-:1:1:1:00:0:0:1:0:10
  game: 1095
  depth: 3
  no_double: 0.5234
  double_take: 0.3921
  chances: [0.651, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBC-B--------------ccda-:1:1:1:00:0:0:1:0:10
  game: 1133
  depth: 3
  no_double: 0.5484
  double_take: 0.4633
  chances: [0.666, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BBCD------------ccdaa--:1:1:1:00:0:0:1:0:10
  game: 1351
  depth: 3
  no_double: 0.4307
  double_take: 0.2304
  chances: [0.615, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBB-BC------------cca-ba-:1:1:1:00:0:0:1:0:10
  game: 1460
  depth: 3
  no_double: 0.4527
  double_take: 0.2825
  chances: [0.625, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AABFC------------cdcabb-:1:1:1:00:0:0:1:0:10
  game: 1473
  depth: 3
  no_double: 0.3890
  double_take: 0.1590
  chances: [0.601, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACBCBAAAa-----a--bcbbca-:1:1:1:00:0:0:1:0:10
  game: 1616
  depth: 3
  no_double: 0.5192
  double_take: 0.3783
  chances: [0.650, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABDCD------------eccaba-:1:1:1:00:0:0:1:0:10
  game: 1894
  depth: 3
  no_double: 0.4901
  double_take: 0.3341
  chances: [0.639, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBCCC------------cdcaab-:1:1:1:00:0:0:1:0:10
  game: 1903
  depth: 3
  no_double: 0.4048
  double_take: 0.1841
  chances: [0.606, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---ACCB------------aabd-c-:1:1:1:00:0:0:1:0:10
  game: 2087
  depth: 3
  no_double: 0.3716
  double_take: 0.1412
  chances: [0.596, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBECC-------------cbcbca-:1:1:1:00:0:0:1:0:10
  game: 2143
  depth: 3
  no_double: 0.5552
  double_take: 0.4628
  chances: [0.666, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BABCC-BAA-a----a-fcbb---:1:1:1:00:0:0:1:0:10
  game: 2271
  depth: 3
  no_double: 0.5106
  double_take: 0.3533
  chances: [0.645, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A--CCD------------cd-bba-:1:1:1:00:0:0:1:0:10
  game: 2415
  depth: 3
  no_double: 0.4044
  double_take: 0.1954
  chances: [0.607, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBA-CB-B-C-a-----bdeb-a--:1:1:1:00:0:0:1:0:10
  game: 2495
  depth: 3
  no_double: 0.4793
  double_take: 0.2962
  chances: [0.633, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---CDCA------------dbca---:1:1:1:00:0:0:1:0:10
  game: 2505
  depth: 3
  no_double: 0.5592
  double_take: 0.4649
  chances: [0.665, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ADDA---------------bdcc-:1:1:1:00:0:0:1:0:10
  game: 2506
  depth: 3
  no_double: 0.4690
  double_take: 0.3414
  chances: [0.639, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCBCB------------baddba-:1:1:1:00:0:0:1:0:10
  game: 2571
  depth: 3
  no_double: 0.5329
  double_take: 0.4169
  chances: [0.656, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDB-BDA----------abdbbca-:1:1:1:00:0:0:1:0:10
  game: 2598
  depth: 3
  no_double: 0.3968
  double_take: 0.1670
  chances: [0.602, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-BCC------------bccaba-:1:1:1:00:0:0:1:0:10
  game: 2619
  depth: 3
  no_double: 0.4074
  double_take: 0.1978
  chances: [0.607, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCCBB------B--baacbcaaa-:1:1:1:00:0:0:1:0:10
  game: 2836
  depth: 3
  no_double: 0.6153
  double_take: 0.5422
  chances: [0.686, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BCBBA-B---B-abadc-aba--:1:1:1:00:0:0:1:0:10
  game: 2899
  depth: 3
  no_double: 0.4843
  double_take: 0.3009
  chances: [0.634, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABB-EB------------bbcbca-:1:1:1:00:0:0:1:0:10
  game: 2954
  depth: 3
  no_double: 0.3559
  double_take: 0.1178
  chances: [0.590, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBBBA---B-----abdcc-aa-:1:1:1:00:0:0:1:0:10
  game: 3106
  depth: 3
  no_double: 0.5964
  double_take: 0.5097
  chances: [0.678, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBB-CBA-----Caa-b-ddc----:1:1:1:00:0:0:1:0:10
  game: 3117
  depth: 3
  no_double: 0.6427
  double_take: 0.5756
  chances: [0.694, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BCCCB----------a-a--cdf-:1:1:1:00:0:0:1:0:10
  game: 3168
  depth: 3
  no_double: 0.5595
  double_take: 0.4699
  chances: [0.667, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABE-AB------------bcc-a--:1:1:1:00:0:0:1:0:10
  game: 3195
  depth: 3
  no_double: 0.3735
  double_take: 0.1317
  chances: [0.592, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ACEAE------------edbbaa-:1:1:1:00:0:0:1:0:10
  game: 3213
  depth: 3
  no_double: 0.4080
  double_take: 0.1789
  chances: [0.606, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BCBB------------bbba-c-:1:1:1:00:0:0:1:0:10
  game: 3373
  depth: 3
  no_double: 0.4716
  double_take: 0.3214
  chances: [0.634, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABGAB------------ebbaba-:1:1:1:00:0:0:1:0:10
  game: 3383
  depth: 3
  no_double: 0.4211
  double_take: 0.2232
  chances: [0.613, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBB-CA--Ba---a---cbbbbb-:1:1:1:00:0:0:1:0:10
  game: 3508
  depth: 3
  no_double: 0.6314
  double_take: 0.5668
  chances: [0.690, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CFC--B-------------ccccb-:1:1:1:00:0:0:1:0:10
  game: 3517
  depth: 3
  no_double: 0.4620
  double_take: 0.3149
  chances: [0.633, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCCC-AA---------efca---:1:1:1:00:0:0:1:0:10
  game: 3530
  depth: 3
  no_double: 0.5730
  double_take: 0.4709
  chances: [0.670, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACBCAA------------aaacda-:1:1:1:00:0:0:1:0:10
  game: 3532
  depth: 3
  no_double: 0.4953
  double_take: 0.3615
  chances: [0.644, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-CBCB-A--A--Aa-bbcabbb--:1:1:1:00:0:0:1:0:10
  game: 3564
  depth: 3
  no_double: 0.4763
  double_take: 0.2977
  chances: [0.633, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-DCB------------a-aece-:1:1:1:00:0:0:1:0:10
  game: 3675
  depth: 3
  no_double: 0.4120
  double_take: 0.2197
  chances: [0.613, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-AEA------------aaebb--:1:1:1:00:0:0:1:0:10
  game: 3707
  depth: 3
  no_double: 0.5593
  double_take: 0.4644
  chances: [0.666, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCBBC------------dbcc---:1:1:1:00:0:0:1:0:10
  game: 3708
  depth: 3
  no_double: 0.5773
  double_take: 0.4802
  chances: [0.670, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CBDACA-A---aa----babccb-:1:1:1:00:0:0:1:0:10
  game: 3755
  depth: 3
  no_double: 0.4436
  double_take: 0.2473
  chances: [0.620, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCAC------------c-cbd--:1:1:1:00:0:0:1:0:10
  game: 3792
  depth: 3
  no_double: 0.5477
  double_take: 0.4410
  chances: [0.661, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-CDD------------eddaa--:1:1:1:D:0:0:1:0:10
  game: 6
  depth: 3
  no_double: 0.9075
  double_take: 1.1207
  chances: [0.810, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCDBC----a-----------eeb-:1:1:1:D:0:0:1:0:10
  game: 147
  depth: 3
  no_double: 0.8776
  double_take: 1.0861
  chances: [0.801, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABDBBCA-------a-a-cccbaa-:1:1:1:D:0:0:1:0:10
  game: 299
  depth: 3
  no_double: 0.9307
  double_take: 1.2198
  chances: [0.831, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABCCDA-A----a-b-adcbaa--:1:1:1:D:0:0:1:0:10
  game: 465
  depth: 3
  no_double: 0.9418
  double_take: 1.2130
  chances: [0.830, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CAADCB------------dccbb--:1:1:1:D:0:0:1:0:10
  game: 509
  depth: 3
  no_double: 0.8936
  double_take: 1.0819
  chances: [0.801, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CE-CC--A---b--a--acbbbb-:1:1:1:D:0:0:1:0:10
  game: 702
  depth: 3
  no_double: 0.9172
  double_take: 1.1771
  chances: [0.822, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCB-C------------bdc-bb-:1:1:1:D:0:0:1:0:10
  game: 719
  depth: 3
  no_double: 0.9327
  double_take: 1.2094
  chances: [0.828, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBBC-A--Bb-----adccb---:1:1:1:D:0:0:1:0:10
  game: 977
  depth: 3
  no_double: 0.9325
  double_take: 1.1731
  chances: [0.822, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBEBB---------------bdfc-:1:1:1:D:0:0:1:0:10
  game: 1356
  depth: 3
  no_double: 0.9069
  double_take: 1.1667
  chances: [0.819, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BBCF-B-----aa-baebab---:1:1:1:D:0:0:1:0:10
  game: 1409
  depth: 3
  no_double: 0.9383
  double_take: 1.1801
  chances: [0.824, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBABBB--CA---a-bb-dc--ab-:1:1:1:D:0:0:1:0:10
  game: 1432
  depth: 3
  no_double: 0.9248
  double_take: 1.1656
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CCDAD--------aa--bdbbba-:1:1:1:D:0:0:1:0:10
  game: 1456
  depth: 3
  no_double: 0.9144
  double_take: 1.1583
  chances: [0.818, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAABAE------------cdcb-a-:1:1:1:D:0:0:1:0:10
  game: 1469
  depth: 3
  no_double: 0.9020
  double_take: 1.1309
  chances: [0.811, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--DACAC--------a----babcf-:1:1:1:D:0:0:1:0:10
  game: 1489
  depth: 3
  no_double: 0.9223
  double_take: 1.2378
  chances: [0.834, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBACCB--A-------aaccbcaa-:1:1:1:D:0:0:1:0:10
  game: 1534
  depth: 3
  no_double: 0.9085
  double_take: 1.1325
  chances: [0.812, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACCACD------a-a---bbcbbb-:1:1:1:D:0:0:1:0:10
  game: 1621
  depth: 3
  no_double: 0.9174
  double_take: 1.1928
  chances: [0.825, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBBC------------bcbcba-:1:1:1:D:0:0:1:0:10
  game: 1815
  depth: 3
  no_double: 0.8698
  double_take: 1.0522
  chances: [0.794, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCBCBA------------cdda---:1:1:1:D:0:0:1:0:10
  game: 1824
  depth: 3
  no_double: 0.9281
  double_take: 1.2435
  chances: [0.836, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AADBCC--------a---cccabb-:1:1:1:D:0:0:1:0:10
  game: 1836
  depth: 3
  no_double: 0.9146
  double_take: 1.1613
  chances: [0.818, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BEDA-------------bbcbbc-:1:1:1:D:0:0:1:0:10
  game: 1841
  depth: 3
  no_double: 0.9138
  double_take: 1.1543
  chances: [0.816, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BABADA------------bcbc-b-:1:1:1:D:0:0:1:0:10
  game: 1884
  depth: 3
  no_double: 0.8949
  double_take: 1.1153
  chances: [0.808, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBABDB------------cdbbba-:1:1:1:D:0:0:1:0:10
  game: 2222
  depth: 3
  no_double: 0.8995
  double_take: 1.0907
  chances: [0.803, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BC-D-DA--b--a---edba---:1:1:1:D:0:0:1:0:10
  game: 2244
  depth: 3
  no_double: 0.9071
  double_take: 1.0651
  chances: [0.799, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AAACC------------dcaaa--:1:1:1:D:0:0:1:0:10
  game: 2270
  depth: 3
  no_double: 0.8577
  double_take: 1.0447
  chances: [0.792, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CBCDB--A-----aa--dd-bba-:1:1:1:D:0:0:1:0:10
  game: 2565
  depth: 3
  no_double: 0.8965
  double_take: 1.0838
  chances: [0.802, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBCE----------aaddbba--:1:1:1:D:0:0:1:0:10
  game: 2592
  depth: 3
  no_double: 0.9306
  double_take: 1.1971
  chances: [0.826, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBAC-BA--a---aa-dbbb-b-:1:1:1:D:0:0:1:0:10
  game: 2710
  depth: 3
  no_double: 0.9333
  double_take: 1.2115
  chances: [0.830, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-DBC-BD---a--------accbcb-:1:1:1:D:0:0:1:0:10
  game: 2783
  depth: 3
  no_double: 0.9039
  double_take: 1.1553
  chances: [0.817, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBB-CC-B--a---a-a-bbbbbb-:1:1:1:D:0:0:1:0:10
  game: 2911
  depth: 3
  no_double: 0.9277
  double_take: 1.2164
  chances: [0.831, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CACBBC------------ddbaba-:1:1:1:D:0:0:1:0:10
  game: 2922
  depth: 3
  no_double: 0.9010
  double_take: 1.0835
  chances: [0.801, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-DDC-------a--a-cbcbba-:1:1:1:D:0:0:1:0:10
  game: 2980
  depth: 3
  no_double: 0.9256
  double_take: 1.1914
  chances: [0.825, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BAA-DB------------bcbbba-:1:1:1:D:0:0:1:0:10
  game: 3232
  depth: 3
  no_double: 0.8864
  double_take: 1.0860
  chances: [0.801, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABAADB------------aeca-c-:1:1:1:D:0:0:1:0:10
  game: 3233
  depth: 3
  no_double: 0.9295
  double_take: 1.2314
  chances: [0.834, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BA-B-D------------aebaa--:1:1:1:D:0:0:1:0:10
  game: 3241
  depth: 3
  no_double: 0.8732
  double_take: 1.0641
  chances: [0.797, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBFB--------a---ccdbaa-:1:1:1:D:0:0:1:0:10
  game: 3489
  depth: 3
  no_double: 0.8901
  double_take: 1.0761
  chances: [0.800, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBCE----a--a----bcbbbb-:1:1:1:D:0:0:1:0:10
  game: 3667
  depth: 3
  no_double: 0.9171
  double_take: 1.1693
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-AEBB------------cdbb-a-:1:1:1:D:0:0:1:0:10
  game: 3692
  depth: 3
  no_double: 0.8709
  double_take: 1.0471
  chances: [0.793, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BB-CCB-Cab------acbbbb--:1:1:1:D:0:0:1:0:10
  game: 3700
  depth: 3
  no_double: 0.9099
  double_take: 1.0835
  chances: [0.803, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBEBA-------------b-bbdd-:1:1:1:D:0:0:1:0:10
  game: 3829
  depth: 3
  no_double: 0.9119
  double_take: 1.2251
  chances: [0.832, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCACB-B--a-------cdcbb--:1:1:1:D:0:0:1:0:10
  game: 3889
  depth: 3
  no_double: 0.9070
  double_take: 1.1276
  chances: [0.811, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABCAB------------abdb-b-:1:1:1:D:0:0:1:0:10
  game: 3918
  depth: 3
  no_double: 0.8743
  double_take: 1.1045
  chances: [0.805, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABCCC------------dcbbbb-:1:1:1:D:0:0:1:0:10
  game: 3960
  depth: 3
  no_double: 0.9197
  double_take: 1.1706
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BCCEB------b--bacbabb--:1:1:1:D:0:0:1:0:10
  game: 4067
  depth: 3
  no_double: 0.9091
  double_take: 1.0910
  chances: [0.804, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AFABCB---------a--bcccc--:1:1:1:D:0:0:1:0:10
  game: 4131
  depth: 3
  no_double: 0.9230
  double_take: 1.1895
  chances: [0.824, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BABACB-BB--aa---aadabbb--:1:1:1:D:0:0:1:0:10
  game: 4178
  depth: 3
  no_double: 0.9274
  double_take: 1.1615
  chances: [0.819, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CBD-DB-a-a-------bcbbbb-:1:1:1:D:0:0:1:0:10
  game: 4190
  depth: 3
  no_double: 0.9241
  double_take: 1.1798
  chances: [0.823, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--A-BCC------------cccb---:1:1:1:D:0:0:1:0:10
  game: 4505
  depth: 3
  no_double: 0.9155
  double_take: 1.2350
  chances: [0.834, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CABCBA-A--Ba-a-a--aebbb--:1:1:1:D:0:0:1:0:10
  game: 4583
  depth: 3
  no_double: 0.9240
  double_take: 1.1665
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ADACCC----------a-cebbaa-:1:1:1:D:0:0:1:0:10
  game: 4593
  depth: 3
  no_double: 0.9265
  double_take: 1.1810
  chances: [0.823, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCA-AD-A-AA-a-ba--bbdab--:1:1:1:D:0:0:1:0:10
  game: 4902
  depth: 3
  no_double: 0.9352
  double_take: 1.2213
  chances: [0.832, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCDB------------dccba--:1:1:1:D:0:0:1:0:10
  game: 140
  depth: 3
  no_double: 0.7818
  double_take: 0.8484
  chances: [0.750, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-C-DC-B------------acdabb-:1:1:1:D:0:0:1:0:10
  game: 155
  depth: 3
  no_double: 0.7807
  double_take: 0.8447
  chances: [0.749, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-BDC---B-b------cbccb--:1:1:1:D:0:0:1:0:10
  game: 725
  depth: 3
  no_double: 0.7788
  double_take: 0.8231
  chances: [0.746, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBEA-C------------adccba-:1:1:1:D:0:0:1:0:10
  game: 1010
  depth: 3
  no_double: 0.8264
  double_take: 0.9212
  chances: [0.765, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-C-CB------------acacab-:1:1:1:D:0:0:1:0:10
  game: 1191
  depth: 3
  no_double: 0.7689
  double_take: 0.8363
  chances: [0.747, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AABCB------------ccba---:1:1:1:D:0:0:1:0:10
  game: 1254
  depth: 3
  no_double: 0.7398
  double_take: 0.7987
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ECDB----------Aa--bcdaac-:1:1:1:D:0:0:1:0:10
  game: 1493
  depth: 3
  no_double: 0.7386
  double_take: 0.7693
  chances: [0.733, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDDBB-A---a-----------ck-:1:1:1:D:0:0:1:0:10
  game: 1705
  depth: 3
  no_double: 0.8364
  double_take: 0.9474
  chances: [0.771, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBB-CC--B-b----b-bbcca--:1:1:1:D:0:0:1:0:10
  game: 2249
  depth: 3
  no_double: 0.8270
  double_take: 0.8926
  chances: [0.761, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-BCC------------eaabb--:1:1:1:D:0:0:1:0:10
  game: 2336
  depth: 3
  no_double: 0.7489
  double_take: 0.7925
  chances: [0.737, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDB-CB-B-----aa--ab-bccb-:1:1:1:D:0:0:1:0:10
  game: 2448
  depth: 3
  no_double: 0.7816
  double_take: 0.8488
  chances: [0.751, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCDBA---B---a-----cb-bdc-:1:1:1:D:0:0:1:0:10
  game: 2464
  depth: 3
  no_double: 0.8030
  double_take: 0.9085
  chances: [0.763, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBBBB--AA-a--a---cabbcb-:1:1:1:D:0:0:1:0:10
  game: 2549
  depth: 3
  no_double: 0.7800
  double_take: 0.8529
  chances: [0.752, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACABEC--------a-a-bcbbbb-:1:1:1:D:0:0:1:0:10
  game: 2610
  depth: 3
  no_double: 0.7456
  double_take: 0.7714
  chances: [0.734, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACDBBAA----------gdba---:1:1:1:D:0:0:1:0:10
  game: 2895
  depth: 3
  no_double: 0.7558
  double_take: 0.7797
  chances: [0.736, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AC-BBF-A--a-a-----bccbba-:1:1:1:D:0:0:1:0:10
  game: 3137
  depth: 3
  no_double: 0.8005
  double_take: 0.8653
  chances: [0.755, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBDBBB------------ccdaaa-:1:1:1:D:0:0:1:0:10
  game: 3197
  depth: 3
  no_double: 0.7483
  double_take: 0.7683
  chances: [0.732, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--DBBCC----------b-aaaecb-:1:1:1:D:0:0:1:0:10
  game: 3527
  depth: 3
  no_double: 0.8152
  double_take: 0.9174
  chances: [0.765, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CDA-CA------------bcbbba-:1:1:1:D:0:0:1:0:10
  game: 3629
  depth: 3
  no_double: 0.8012
  double_take: 0.8831
  chances: [0.757, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AABCB------------c-cbab-:1:1:1:D:0:0:1:0:10
  game: 3725
  depth: 3
  no_double: 0.8123
  double_take: 0.9516
  chances: [0.772, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CC-CAB------------eb-ab--:1:1:1:D:0:0:1:0:10
  game: 3905
  depth: 3
  no_double: 0.8355
  double_take: 0.9475
  chances: [0.770, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBCBC------------cdcb-b-:1:1:1:D:0:0:1:0:10
  game: 4313
  depth: 3
  no_double: 0.8313
  double_take: 0.9266
  chances: [0.767, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACACCA------------d-bbbb-:1:1:1:D:0:0:1:0:10
  game: 4434
  depth: 3
  no_double: 0.7549
  double_take: 0.8025
  chances: [0.738, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABABDD------------edbbaa-:1:1:1:D:0:0:1:0:10
  game: 4606
  depth: 3
  no_double: 0.8337
  double_take: 0.9297
  chances: [0.768, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABBCC------------b---eh-:1:1:1:D:0:0:1:0:10
  game: 4660
  depth: 3
  no_double: 0.7859
  double_take: 0.9202
  chances: [0.765, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BABCBB------------dcba---:1:1:1:D:0:0:1:0:10
  game: 4709
  depth: 3
  no_double: 0.7368
  double_take: 0.7636
  chances: [0.731, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBDE-----------afcaca--:1:1:1:D:0:0:1:0:10
  game: 4717
  depth: 3
  no_double: 0.7963
  double_take: 0.8543
  chances: [0.752, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBBBB-B--------b-d-bd-c-:1:1:1:D:0:0:1:0:10
  game: 4726
  depth: 3
  no_double: 0.8066
  double_take: 0.8830
  chances: [0.758, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABACC------------ccbaab-:1:1:1:D:0:0:1:0:10
  game: 4731
  depth: 3
  no_double: 0.8020
  double_take: 0.9050
  chances: [0.762, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BE-C-C--B---b-a----baccc-:1:1:1:D:0:0:1:0:10
  game: 4905
  depth: 3
  no_double: 0.8005
  double_take: 0.8974
  chances: [0.761, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABCAB-------------b-bce-:1:1:1:D:0:0:1:0:10
  game: 5018
  depth: 3
  no_double: 0.7439
  double_take: 0.8579
  chances: [0.752, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABCBEA-A-----baa-cbca-b-:1:1:1:D:0:0:1:0:10
  game: 5108
  depth: 3
  no_double: 0.7604
  double_take: 0.7863
  chances: [0.738, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-ADAF--------a---dcbcb--:1:1:1:D:0:0:1:0:10
  game: 5137
  depth: 3
  no_double: 0.8116
  double_take: 0.8962
  chances: [0.761, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BAD-EC--a---------bccbbb-:1:1:1:D:0:0:1:0:10
  game: 5180
  depth: 3
  no_double: 0.8380
  double_take: 0.9528
  chances: [0.773, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---AEAB------------aeb-b--:1:1:1:D:0:0:1:0:10
  game: 5323
  depth: 3
  no_double: 0.7724
  double_take: 0.8490
  chances: [0.750, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCBBA-A--A--Aa-abdbbab--:1:1:1:D:0:0:1:0:10
  game: 5399
  depth: 3
  no_double: 0.7864
  double_take: 0.8347
  chances: [0.749, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBBC-BBaa---aa--abbbbb-:1:1:1:D:0:0:1:0:10
  game: 5495
  depth: 3
  no_double: 0.7607
  double_take: 0.7888
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCA-D------------bcdba--:1:1:1:D:0:0:1:0:10
  game: 5598
  depth: 3
  no_double: 0.7351
  double_take: 0.7583
  chances: [0.730, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BA-DCB-Cb--aa-baea-a-a-:1:1:1:D:0:0:1:0:10
  game: 5825
  depth: 3
  no_double: 0.8036
  double_take: 0.8380
  chances: [0.751, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBB-CBB-a--a-----bcbcba-:1:1:1:D:0:0:1:0:10
  game: 5832
  depth: 3
  no_double: 0.7637
  double_take: 0.7885
  chances: [0.738, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCC-CBAA--a---a----bdbbc-:1:1:1:D:0:0:1:0:10
  game: 5857
  depth: 3
  no_double: 0.7396
  double_take: 0.7666
  chances: [0.733, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAAACC------------bbcbba-:1:1:1:D:0:0:1:0:10
  game: 5925
  depth: 3
  no_double: 0.7445
  double_take: 0.7957
  chances: [0.738, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--B-CCD------------deba-a-:1:1:1:D:0:0:1:0:10
  game: 5926
  depth: 3
  no_double: 0.8073
  double_take: 0.8929
  chances: [0.760, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBDBB---------------aced-:1:1:1:D:0:0:1:0:10
  game: 5971
  depth: 3
  no_double: 0.7331
  double_take: 0.7691
  chances: [0.732, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDBACC----------aab-cbcc-:1:1:1:D:0:0:1:0:10
  game: 5980
  depth: 3
  no_double: 0.8208
  double_take: 0.9051
  chances: [0.762, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBD-D-A--------a-ddcaaa-:1:1:1:D:0:0:1:0:10
  game: 6007
  depth: 3
  no_double: 0.8201
  double_take: 0.8940
  chances: [0.761, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABBD-------------dab-aa-:1:1:1:D:0:0:1:0:10
  game: 6038
  depth: 3
  no_double: 0.7614
  double_take: 0.8453
  chances: [0.748, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CACE-C-----a------abbbbe-:1:1:1:D:0:0:1:0:10
  game: 6109
  depth: 3
  no_double: 0.7304
  double_take: 0.7546
  chances: [0.730, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-A-DBDB---a---baabcbc---:1:1:1:D:0:0:1:0:10
  game: 6161
  depth: 3
  no_double: 0.7666
  double_take: 0.7807
  chances: [0.738, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABBCD------------ccfa-a-:1:1:1:D:0:0:1:0:10
  game: 6179
  depth: 3
  no_double: 0.8083
  double_take: 0.8931
  chances: [0.760, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBEA---a-a-----badbbb---:1:1:1:00:0:0:1:0:10
  game: 166
  depth: 3
  no_double: 1.0565
  double_take: 2.1127
  chances: [1.000, 0.057, 0.000, 0.000, 0.000]
- xgid: XGID=-CCDBB------b-b---cd---bb-:1:1:1:00:0:0:1:0:10
  game: 602
  depth: 3
  no_double: 1.1319
  double_take: 2.2634
  chances: [1.000, 0.132, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBCB------b----bcd-b-b--:1:1:1:00:0:0:1:0:10
  game: 618
  depth: 3
  no_double: 1.2109
  double_take: 2.4218
  chances: [1.000, 0.211, 0.000, 0.000, 0.000]
- xgid: XGID=-BAED----a-aa-----acbbb-b-:1:1:1:00:0:0:1:0:10
  game: 1704
  depth: 3
  no_double: 1.1392
  double_take: 2.2782
  chances: [1.000, 0.139, 0.000, 0.000, 0.000]
- xgid: XGID=-ABDCC----a-a----d-c-bc-a-:1:1:1:00:0:0:1:0:10
  game: 2101
  depth: 3
  no_double: 1.0731
  double_take: 2.1449
  chances: [1.000, 0.074, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBEB----a-b---b--c-bbba-:1:1:1:00:0:0:1:0:10
  game: 3365
  depth: 3
  no_double: 1.0758
  double_take: 2.1494
  chances: [0.999, 0.076, 0.000, 0.000, 0.000]
- xgid: XGID=--CBBC-----b------ahbb----:1:1:1:00:0:0:1:0:10
  game: 4159
  depth: 3
  no_double: 1.0629
  double_take: 2.1257
  chances: [1.000, 0.063, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCCC-----ab----c-bcb-b--:1:1:1:00:0:0:1:0:10
  game: 4388
  depth: 3
  no_double: 1.1678
  double_take: 2.3355
  chances: [1.000, 0.168, 0.000, 0.000, 0.000]
- xgid: XGID=-DCBCB-----b-----cbcb-c---:1:1:1:00:0:0:1:0:10
  game: 4998
  depth: 3
  no_double: 1.0939
  double_take: 2.1876
  chances: [1.000, 0.094, 0.000, 0.000, 0.000]
- xgid: XGID=-DCBCC---a--a---cbbbbb----:1:1:1:00:0:0:1:0:10
  game: 5653
  depth: 3
  no_double: 1.2092
  double_take: 2.4182
  chances: [1.000, 0.209, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBDBA---aaa-----acaabbb-:1:1:1:00:0:0:1:0:10
  game: 6633
  depth: 3
  no_double: 1.0671
  double_take: 2.1327
  chances: [1.000, 0.067, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-EB--------b-aaadbb--b-:1:1:1:00:0:0:1:0:10
  game: 10264
  depth: 3
  no_double: 1.0521
  double_take: 2.1040
  chances: [1.000, 0.052, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBCC----a-a-a--badbc----:1:1:1:00:0:0:1:0:10
  game: 10603
  depth: 3
  no_double: 1.1161
  double_take: 2.2321
  chances: [1.000, 0.116, 0.000, 0.000, 0.000]
- xgid: XGID=-ABAEC------c-----ag-baa--:1:1:1:00:0:0:1:0:10
  game: 10872
  depth: 3
  no_double: 1.0570
  double_take: 2.1125
  chances: [0.999, 0.057, 0.000, 0.000, 0.000]
- xgid: XGID=-AACDBD----a-a-----acdbba-:0:0:1:00:0:0:1:0:10
  game: 14
  depth: 3
  no_double: 0.9553
  double_take: 1.3969
  chances: [0.870, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CFC--B------------cbbbbc-:0:0:1:00:0:0:1:0:10
  game: 105
  depth: 3
  no_double: 0.8017
  double_take: 0.9091
  chances: [0.763, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-DCCBB--------------d-bde-:0:0:1:00:0:0:1:0:10
  game: 203
  depth: 3
  no_double: 0.9536
  double_take: 1.4877
  chances: [0.889, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCD-C------------ebabba-:0:0:1:00:0:0:1:0:10
  game: 230
  depth: 3
  no_double: 0.8262
  double_take: 0.9525
  chances: [0.772, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CACD-------------dc-baa-:0:0:1:00:0:0:1:0:10
  game: 319
  depth: 3
  no_double: 0.8458
  double_take: 1.0229
  chances: [0.788, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CBCCB-B----b---a-cbbbba-:0:0:1:00:0:0:1:0:10
  game: 322
  depth: 3
  no_double: 0.9380
  double_take: 1.2605
  chances: [0.840, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CB-ECB-----a------cbbcbb-:0:0:1:00:0:0:1:0:10
  game: 352
  depth: 3
  no_double: 0.9251
  double_take: 1.2525
  chances: [0.838, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-E-AE-B-----------aabbcbd-:0:0:1:00:0:0:1:0:10
  game: 383
  depth: 3
  no_double: 0.9083
  double_take: 1.1562
  chances: [0.817, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCDAA-A--A-----a-ebbbc--:0:0:1:00:0:0:1:0:10
  game: 457
  depth: 3
  no_double: 0.6981
  double_take: 0.7460
  chances: [0.729, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABA-BE------------ddba---:0:0:1:00:0:0:1:0:10
  game: 460
  depth: 3
  no_double: 0.7362
  double_take: 0.8106
  chances: [0.742, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACDB-------------abbdba-:0:0:1:00:0:0:1:0:10
  game: 482
  depth: 3
  no_double: 0.7599
  double_take: 0.8728
  chances: [0.755, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=----CCB------------dcaa---:0:0:1:00:0:0:1:0:10
  game: 483
  depth: 3
  no_double: 0.8696
  double_take: 1.1365
  chances: [0.812, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-CDA------------c-cdaa-:0:0:1:00:0:0:1:0:10
  game: 512
  depth: 3
  no_double: 0.7566
  double_take: 0.8536
  chances: [0.751, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCBBB------------dbbbb--:0:0:1:00:0:0:1:0:10
  game: 519
  depth: 3
  no_double: 0.8038
  double_take: 0.9198
  chances: [0.765, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCB-DD----a--a-----cacbd-:0:0:1:00:0:0:1:0:10
  game: 534
  depth: 3
  no_double: 0.8501
  double_take: 1.0369
  chances: [0.791, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-DBBBCA--Aa-----a----ccdc-:0:0:1:00:0:0:1:0:10
  game: 546
  depth: 3
  no_double: 0.8968
  double_take: 1.1854
  chances: [0.823, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBAACD--------a---bccada-:0:0:1:00:0:0:1:0:10
  game: 587
  depth: 3
  no_double: 0.9487
  double_take: 1.3771
  chances: [0.865, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDABC-------------be--ca-:0:0:1:00:0:0:1:0:10
  game: 598
  depth: 3
  no_double: 0.8920
  double_take: 1.1444
  chances: [0.814, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCE-D-------a-a--ccc-bb-:0:0:1:00:0:0:1:0:10
  game: 650
  depth: 3
  no_double: 0.9445
  double_take: 1.3501
  chances: [0.859, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACD-CB-Ba---a-----acbbcb-:0:0:1:00:0:0:1:0:10
  game: 694
  depth: 3
  no_double: 0.8715
  double_take: 1.0793
  chances: [0.801, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACAF-B---------a--b-ccdb-:0:0:1:00:0:0:1:0:10
  game: 707
  depth: 3
  no_double: 0.9353
  double_take: 1.2984
  chances: [0.848, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BABCD----------a-acbccb-:0:0:1:00:0:0:1:0:10
  game: 736
  depth: 3
  no_double: 0.7475
  double_take: 0.8377
  chances: [0.748, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACD-CA-----------a-abdcd-:0:0:1:00:0:0:1:0:10
  game: 750
  depth: 3
  no_double: 0.9578
  double_take: 1.4382
  chances: [0.878, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ACCDB--a---------bcbbbc-:0:0:1:00:0:0:1:0:10
  game: 755
  depth: 3
  no_double: 0.9586
  double_take: 1.5133
  chances: [0.894, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BACABB------------cbcb-a-:0:0:1:00:0:0:1:0:10
  game: 800
  depth: 3
  no_double: 0.8732
  double_take: 1.1071
  chances: [0.806, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ACDBD-Aa--a------bcdca--:0:0:1:00:0:0:1:0:10
  game: 810
  depth: 3
  no_double: 0.9575
  double_take: 1.3814
  chances: [0.867, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BACB-C------------db-ada-:0:0:1:00:0:0:1:0:10
  game: 832
  depth: 3
  no_double: 0.9343
  double_take: 1.3338
  chances: [0.855, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCCDA-------a-a-eeaaa--:0:0:1:00:0:0:1:0:10
  game: 854
  depth: 3
  no_double: 0.9593
  double_take: 1.3859
  chances: [0.867, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBEBA-AA------a--ecdaa--:0:0:1:00:0:0:1:0:10
  game: 861
  depth: 3
  no_double: 0.8615
  double_take: 1.0230
  chances: [0.789, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBB-BBB--a------adbbbc--:0:0:1:00:0:0:1:0:10
  game: 872
  depth: 3
  no_double: 0.8374
  double_take: 0.9649
  chances: [0.776, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CDBBB----------------cff-:0:0:1:00:0:0:1:0:10
  game: 905
  depth: 3
  no_double: 0.9132
  double_take: 1.3537
  chances: [0.860, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--B-CBC------------ccbbb--:0:0:1:00:0:0:1:0:10
  game: 978
  depth: 3
  no_double: 0.8971
  double_take: 1.1817
  chances: [0.822, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDEA-C---a--------bbbbcc-:0:0:1:00:0:0:1:0:10
  game: 1017
  depth: 3
  no_double: 0.9423
  double_take: 1.4197
  chances: [0.874, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ECC-C-A------a----aac-ed-:0:0:1:00:0:0:1:0:10
  game: 1050
  depth: 3
  no_double: 0.8108
  double_take: 0.9741
  chances: [0.777, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BECBAA---------Ab-cbacca-:0:0:1:00:0:0:1:0:10
  game: 1057
  depth: 3
  no_double: 0.6677
  double_take: 0.7149
  chances: [0.721, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBDCC--------a-a-acbcbb-:0:0:1:00:0:0:1:0:10
  game: 1070
  depth: 3
  no_double: 0.7956
  double_take: 0.9318
  chances: [0.769, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-D-B-CBD---a---aa-b-cabbb-:0:0:1:00:0:0:1:0:10
  game: 1089
  depth: 3
  no_double: 0.8993
  double_take: 1.0854
  chances: [0.802, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBCADB------a-----cabcbc-:0:0:1:00:0:0:1:0:10
  game: 1101
  depth: 3
  no_double: 0.9043
  double_take: 1.1829
  chances: [0.823, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BECBA--A-A--aa-----bbccc-:0:0:1:00:0:0:1:0:10
  game: 1137
  depth: 3
  no_double: 0.8148
  double_take: 1.0024
  chances: [0.783, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CDCC-B------------ccdb-b-:0:0:1:00:0:0:1:0:10
  game: 1148
  depth: 3
  no_double: 0.8533
  double_take: 1.0114
  chances: [0.785, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CACDC--A----a-a------dbg-:0:0:1:00:0:0:1:0:10
  game: 1178
  depth: 3
  no_double: 0.7736
  double_take: 0.8912
  chances: [0.759, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-DABC------------cccbba-:0:0:1:00:0:0:1:0:10
  game: 1180
  depth: 3
  no_double: 0.9293
  double_take: 1.2467
  chances: [0.836, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCABB------------baabdc-:0:0:1:00:0:0:1:0:10
  game: 1229
  depth: 3
  no_double: 0.6938
  double_take: 0.7489
  chances: [0.728, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ACDB-------------cd-aba-:0:0:1:00:0:0:1:0:10
  game: 1274
  depth: 3
  no_double: 0.9367
  double_take: 1.3670
  chances: [0.863, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACDBCB-----------acccbba-:0:0:1:00:0:0:1:0:10
  game: 1316
  depth: 3
  no_double: 0.8849
  double_take: 1.0837
  chances: [0.801, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCB-DB--Aa----a---bbbbbc-:0:0:1:00:0:0:1:0:10
  game: 1341
  depth: 3
  no_double: 0.9296
  double_take: 1.3257
  chances: [0.854, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BC-DC-------------dc-bba-:0:0:1:00:0:0:1:0:10
  game: 1400
  depth: 3
  no_double: 0.9124
  double_take: 1.2077
  chances: [0.828, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCC--------------dc-cc-:0:0:1:00:0:0:1:0:10
  game: 1468
  depth: 3
  no_double: 0.9484
  double_take: 1.4395
  chances: [0.878, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BBAD------------becaaa-:0:0:1:00:0:0:1:0:10
  game: 1472
  depth: 3
  no_double: 0.9564
  double_take: 1.4529
  chances: [0.881, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CB-E-E--------aa--dbabbb-:0:0:1:00:0:0:1:0:10
  game: 1522
  depth: 3
  no_double: 0.8883
  double_take: 1.1108
  chances: [0.807, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCCC------A--a-acbbcba-:0:0:1:00:0:0:1:0:10
  game: 69
  depth: 3
  no_double: 0.1580
  double_take: -0.0575
  chances: [0.554, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-EECA--A-----------acabdc-:0:0:1:00:0:0:1:0:10
  game: 94
  depth: 3
  no_double: 0.3843
  double_take: 0.3085
  chances: [0.631, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBBCD---A---a----cccabb-:0:0:1:00:0:0:1:0:10
  game: 236
  depth: 3
  no_double: 0.1657
  double_take: -0.0455
  chances: [0.557, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CAACAB-------------acbdb-:0:0:1:00:0:0:1:0:10
  game: 309
  depth: 3
  no_double: 0.3379
  double_take: 0.2289
  chances: [0.614, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBABDC------------bdbbac-:0:0:1:00:0:0:1:0:10
  game: 375
  depth: 3
  no_double: 0.1649
  double_take: -0.0309
  chances: [0.558, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BAACB------------bb-bbb-:0:0:1:00:0:0:1:0:10
  game: 376
  depth: 3
  no_double: 0.4318
  double_take: 0.3704
  chances: [0.644, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BCDD------------ebcbb--:0:0:1:00:0:0:1:0:10
  game: 412
  depth: 3
  no_double: 0.2752
  double_take: 0.1282
  chances: [0.594, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCB-BC--------------cdcd-:0:0:1:00:0:0:1:0:10
  game: 450
  depth: 3
  no_double: 0.2509
  double_take: 0.0983
  chances: [0.586, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--A-BDD------------cdbaa--:0:0:1:00:0:0:1:0:10
  game: 503
  depth: 3
  no_double: 0.1029
  double_take: -0.1375
  chances: [0.534, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCE-BB------------cbc-bd-:0:0:1:00:0:0:1:0:10
  game: 558
  depth: 3
  no_double: 0.3057
  double_take: 0.1808
  chances: [0.604, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-CBD-B--------aacbccb--:0:0:1:00:0:0:1:0:10
  game: 561
  depth: 3
  no_double: 0.2682
  double_take: 0.1164
  chances: [0.592, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCDBA-A----------cbbbcc-:0:0:1:00:0:0:1:0:10
  game: 617
  depth: 3
  no_double: 0.1488
  double_take: -0.0632
  chances: [0.551, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCDA------------bdbaab-:0:0:1:00:0:0:1:0:10
  game: 682
  depth: 3
  no_double: 0.4314
  double_take: 0.3707
  chances: [0.645, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCCBD------------cccbbb-:0:0:1:00:0:0:1:0:10
  game: 757
  depth: 3
  no_double: 0.1371
  double_take: -0.0900
  chances: [0.546, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BF-CB------------a-bedc-:0:0:1:00:0:0:1:0:10
  game: 846
  depth: 3
  no_double: 0.1496
  double_take: -0.0443
  chances: [0.556, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDCDB-------------b-ccbd-:0:0:1:00:0:0:1:0:10
  game: 945
  depth: 3
  no_double: 0.2058
  double_take: 0.0358
  chances: [0.571, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBDBBC------------bdacca-:0:0:1:00:0:0:1:0:10
  game: 1048
  depth: 3
  no_double: 0.1668
  double_take: -0.0409
  chances: [0.555, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-AAE------------dbb--b-:0:0:1:00:0:0:1:0:10
  game: 1112
  depth: 3
  no_double: 0.3793
  double_take: 0.2818
  chances: [0.625, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BACBAD------------bccbab-:0:0:1:00:0:0:1:0:10
  game: 1142
  depth: 3
  no_double: 0.1851
  double_take: -0.0087
  chances: [0.562, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BB-ECB------------abdccb-:0:0:1:00:0:0:1:0:10
  game: 1253
  depth: 3
  no_double: 0.1733
  double_take: -0.0139
  chances: [0.562, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-EABBBB------------bcd-ab-:0:0:1:00:0:0:1:0:10
  game: 1348
  depth: 3
  no_double: 0.2348
  double_take: 0.0659
  chances: [0.578, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BCBC------------ccbb---:0:0:1:00:0:0:1:0:10
  game: 1378
  depth: 3
  no_double: 0.3224
  double_take: 0.1984
  chances: [0.607, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABDCC-------------cad-c--:0:0:1:00:0:0:1:0:10
  game: 1421
  depth: 3
  no_double: 0.3119
  double_take: 0.1912
  chances: [0.606, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBDB----A-A---a--dcbabb-:0:0:1:00:0:0:1:0:10
  game: 1433
  depth: 3
  no_double: 0.3830
  double_take: 0.2894
  chances: [0.629, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ECCB---------B-aa-cbbacb-:0:0:1:00:0:0:1:0:10
  game: 1543
  depth: 3
  no_double: 0.2443
  double_take: 0.0762
  chances: [0.582, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBCCCA------------cacacc-:0:0:1:00:0:0:1:0:10
  game: 1551
  depth: 3
  no_double: 0.2956
  double_take: 0.1717
  chances: [0.601, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-HCBA-----------A--bdbbad-:0:0:1:00:0:0:1:0:10
  game: 1575
  depth: 3
  no_double: 0.1835
  double_take: -0.0054
  chances: [0.562, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBADB----------adadc-b-:0:0:1:00:0:0:1:0:10
  game: 1603
  depth: 3
  no_double: 0.2604
  double_take: 0.1047
  chances: [0.589, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCAABB-------------b-dcb-:0:0:1:00:0:0:1:0:10
  game: 1643
  depth: 3
  no_double: 0.1610
  double_take: -0.0460
  chances: [0.553, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BCDC--A---------edcba--:0:0:1:00:0:0:1:0:10
  game: 1651
  depth: 3
  no_double: 0.4329
  double_take: 0.3594
  chances: [0.645, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=----ADC------------ccaa-a-:0:0:1:00:0:0:1:0:10
  game: 1670
  depth: 3
  no_double: 0.3562
  double_take: 0.2583
  chances: [0.620, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CBDBD-----------adbabcb-:0:0:1:00:0:0:1:0:10
  game: 1703
  depth: 3
  no_double: 0.3166
  double_take: 0.1940
  chances: [0.608, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BCBD----a-----------bdc-:0:0:1:00:0:0:1:0:10
  game: 1738
  depth: 3
  no_double: 0.3560
  double_take: 0.2473
  chances: [0.617, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBA-CD-Ba---a------bbccc-:0:0:1:00:0:0:1:0:10
  game: 1752
  depth: 3
  no_double: 0.4603
  double_take: 0.3979
  chances: [0.653, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBACDB-A----aa------bcdd-:0:0:1:00:0:0:1:0:10
  game: 1876
  depth: 3
  no_double: 0.4157
  double_take: 0.3469
  chances: [0.641, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCB-CC------------cdbaa--:0:0:1:00:0:0:1:0:10
  game: 1877
  depth: 3
  no_double: 0.2843
  double_take: 0.1426
  chances: [0.594, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BDCA------------aacadb-:0:0:1:00:0:0:1:0:10
  game: 1892
  depth: 3
  no_double: 0.1033
  double_take: -0.1275
  chances: [0.536, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACCBCA--A-a------bdbdb--:0:0:1:00:0:0:1:0:10
  game: 2010
  depth: 3
  no_double: 0.3709
  double_take: 0.2718
  chances: [0.626, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---ABCB------------cb-ab--:0:0:1:00:0:0:1:0:10
  game: 2012
  depth: 3
  no_double: 0.2802
  double_take: 0.1466
  chances: [0.595, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---A-CD------------cca-aa-:0:0:1:00:0:0:1:0:10
  game: 2029
  depth: 3
  no_double: 0.2913
  double_take: 0.1603
  chances: [0.598, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCCBB-------------a-da-f-:0:0:1:00:0:0:1:0:10
  game: 2038
  depth: 3
  no_double: 0.4015
  double_take: 0.3100
  chances: [0.631, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CB-BCDA-----------cdcbba-:0:0:1:00:0:0:1:0:10
  game: 2039
  depth: 3
  no_double: 0.1423
  double_take: -0.0844
  chances: [0.547, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAACAC------------bbcb-a-:0:0:1:00:0:0:1:0:10
  game: 2073
  depth: 3
  no_double: 0.4159
  double_take: 0.3402
  chances: [0.639, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCBBC-A-A-----a-abdcbb--:0:0:1:00:0:0:1:0:10
  game: 2074
  depth: 3
  no_double: 0.4227
  double_take: 0.3462
  chances: [0.642, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCC-CB--------A--bcabdba-:0:0:1:00:0:0:1:0:10
  game: 2078
  depth: 3
  no_double: 0.2931
  double_take: 0.1568
  chances: [0.600, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAADCD------------ddcaa--:0:0:1:00:0:0:1:0:10
  game: 2124
  depth: 3
  no_double: 0.2865
  double_take: 0.1415
  chances: [0.597, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBCC--AA------a--bbcadb-:0:0:1:00:0:0:1:0:10
  game: 2182
  depth: 3
  no_double: 0.1847
  double_take: -0.0099
  chances: [0.563, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-FBDB------A---a----ccbbc-:0:0:1:00:0:0:1:0:10
  game: 2217
  depth: 3
  no_double: 0.4139
  double_take: 0.3185
  chances: [0.633, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BDCD------aa-------dde-:0:0:1:00:0:0:1:0:10
  game: 2236
  depth: 3
  no_double: 0.2987
  double_take: 0.1654
  chances: [0.602, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBBC------------cbbabc-:0:0:1:00:0:0:1:0:10
  game: 2279
  depth: 3
  no_double: 0.4080
  double_take: 0.3327
  chances: [0.637, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACAB-D------------adbbbc-:0:0:1:D:0:0:1:0:10
  game: 28
  depth: 3
  no_double: 0.9240
  double_take: 1.2041
  chances: [0.827, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-DCC-CA------------bcccbb-:0:0:1:D:0:0:1:0:10
  game: 93
  depth: 3
  no_double: 0.9291
  double_take: 1.2315
  chances: [0.833, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CAC-CB------------bccabc-:0:0:1:D:0:0:1:0:10
  game: 210
  depth: 3
  no_double: 0.9310
  double_take: 1.2435
  chances: [0.836, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCBBC-A----a-----cdbbba-:0:0:1:D:0:0:1:0:10
  game: 328
  depth: 3
  no_double: 0.8909
  double_take: 1.1244
  chances: [0.810, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDACAA------------bbbdb--:0:0:1:D:0:0:1:0:10
  game: 379
  depth: 3
  no_double: 0.9167
  double_take: 1.2454
  chances: [0.836, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BDDB----BAa---a---bccbba-:0:0:1:D:0:0:1:0:10
  game: 393
  depth: 3
  no_double: 0.9061
  double_take: 1.1993
  chances: [0.827, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ADCC-C-A------aaa--ccbbb-:0:0:1:D:0:0:1:0:10
  game: 549
  depth: 3
  no_double: 0.9016
  double_take: 1.1506
  chances: [0.816, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-BBCD--------a---cbbcbb-:0:0:1:D:0:0:1:0:10
  game: 740
  depth: 3
  no_double: 0.8924
  double_take: 1.1393
  chances: [0.813, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCDB-C------------dbe-b--:0:0:1:D:0:0:1:0:10
  game: 746
  depth: 3
  no_double: 0.8680
  double_take: 1.0473
  chances: [0.793, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABC-BC------------aceaab-:0:0:1:D:0:0:1:0:10
  game: 779
  depth: 3
  no_double: 0.8958
  double_take: 1.1334
  chances: [0.812, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-CBDC--------a---cccbba-:0:0:1:D:0:0:1:0:10
  game: 799
  depth: 3
  no_double: 0.8876
  double_take: 1.1079
  chances: [0.807, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AADE--------------abacbd-:0:0:1:D:0:0:1:0:10
  game: 896
  depth: 3
  no_double: 0.9147
  double_take: 1.2106
  chances: [0.828, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BBBCF----a-a-a---acbbbb-:0:0:1:D:0:0:1:0:10
  game: 898
  depth: 3
  no_double: 0.8983
  double_take: 1.1423
  chances: [0.815, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-EDB-B-A----Aa---a-bbcbbb-:0:0:1:D:0:0:1:0:10
  game: 1217
  depth: 3
  no_double: 0.8844
  double_take: 1.1453
  chances: [0.815, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCCA------------ceaaa--:0:0:1:D:0:0:1:0:10
  game: 1284
  depth: 3
  no_double: 0.8591
  double_take: 1.0488
  chances: [0.793, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-ABCE------------dcea-b-:0:0:1:D:0:0:1:0:10
  game: 1325
  depth: 3
  no_double: 0.9018
  double_take: 1.1405
  chances: [0.814, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAADCB------------bcbcbc-:0:0:1:D:0:0:1:0:10
  game: 1487
  depth: 3
  no_double: 0.8969
  double_take: 1.1289
  chances: [0.811, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BABCBD---A--a--aa-bdbb-b-:0:0:1:D:0:0:1:0:10
  game: 1512
  depth: 3
  no_double: 0.9261
  double_take: 1.2316
  chances: [0.834, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CEBD---A-----a-----c-cec-:0:0:1:D:0:0:1:0:10
  game: 1604
  depth: 3
  no_double: 0.9034
  double_take: 1.1702
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ACCADBA----a-a-a-----bee-:0:0:1:D:0:0:1:0:10
  game: 1735
  depth: 3
  no_double: 0.8709
  double_take: 1.0837
  chances: [0.801, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-AECA------------ddab-a-:0:0:1:D:0:0:1:0:10
  game: 1745
  depth: 3
  no_double: 0.8774
  double_take: 1.0766
  chances: [0.799, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BCBC------------dcbba--:0:0:1:D:0:0:1:0:10
  game: 2056
  depth: 3
  no_double: 0.8875
  double_take: 1.1431
  chances: [0.814, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCBDA-a--------abdbbba-:0:0:1:D:0:0:1:0:10
  game: 2079
  depth: 3
  no_double: 0.9209
  double_take: 1.2036
  chances: [0.828, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BAACBC------------ccbbc--:0:0:1:D:0:0:1:0:10
  game: 2115
  depth: 3
  no_double: 0.8620
  double_take: 1.0528
  chances: [0.794, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-ACCD---------a--cbbcca-:0:0:1:D:0:0:1:0:10
  game: 2184
  depth: 3
  no_double: 0.9180
  double_take: 1.2103
  chances: [0.829, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CDBBCA-a----a-----cbccb-:0:0:1:D:0:0:1:0:10
  game: 2274
  depth: 3
  no_double: 0.8744
  double_take: 1.1052
  chances: [0.806, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBC------A---------aadh-:0:0:1:D:0:0:1:0:10
  game: 2373
  depth: 3
  no_double: 0.8298
  double_take: 1.1090
  chances: [0.806, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCDC-B------------cdabbb-:0:0:1:D:0:0:1:0:10
  game: 2435
  depth: 3
  no_double: 0.8964
  double_take: 1.0888
  chances: [0.802, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AAB-CB------------c-aabd-:0:0:1:D:0:0:1:0:10
  game: 2534
  depth: 3
  no_double: 0.8601
  double_take: 1.0931
  chances: [0.803, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---ADCB------------dcca---:0:0:1:D:0:0:1:0:10
  game: 2603
  depth: 3
  no_double: 0.8741
  double_take: 1.1227
  chances: [0.809, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCDAB------------cdc-ac-:0:0:1:D:0:0:1:0:10
  game: 2636
  depth: 3
  no_double: 0.8985
  double_take: 1.1103
  chances: [0.807, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBCDC----a----------ddbc-:0:0:1:D:0:0:1:0:10
  game: 2678
  depth: 3
  no_double: 0.8422
  double_take: 1.0603
  chances: [0.796, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCD-B------------bdbcaa-:0:0:1:D:0:0:1:0:10
  game: 2743
  depth: 3
  no_double: 0.9260
  double_take: 1.2490
  chances: [0.837, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCCCB-------------dbabbb-:0:0:1:D:0:0:1:0:10
  game: 2886
  depth: 3
  no_double: 0.9238
  double_take: 1.1881
  chances: [0.824, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCBB---------A-----a-aal-:0:0:1:D:0:0:1:0:10
  game: 3119
  depth: 3
  no_double: 0.8589
  double_take: 1.1477
  chances: [0.815, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--DCBBA------------cbacca-:0:0:1:D:0:0:1:0:10
  game: 3128
  depth: 3
  no_double: 0.9225
  double_take: 1.2335
  chances: [0.833, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-DBCCBA------------bcdbbb-:0:0:1:D:0:0:1:0:10
  game: 3247
  depth: 3
  no_double: 0.8872
  double_take: 1.0493
  chances: [0.793, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBE-C-----a------bbbcbc-:0:0:1:D:0:0:1:0:10
  game: 3375
  depth: 3
  no_double: 0.8935
  double_take: 1.1364
  chances: [0.813, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ADB-CCB--a--------dcbcb--:0:0:1:D:0:0:1:0:10
  game: 3377
  depth: 3
  no_double: 0.8950
  double_take: 1.1181
  chances: [0.809, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBACCCA----------addcba--:0:0:1:D:0:0:1:0:10
  game: 3702
  depth: 3
  no_double: 0.8815
  double_take: 1.0634
  chances: [0.797, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BADC-B------------beca---:0:0:1:D:0:0:1:0:10
  game: 3841
  depth: 3
  no_double: 0.8816
  double_take: 1.1266
  chances: [0.810, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCABCA------------dd-aaa-:0:0:1:D:0:0:1:0:10
  game: 3899
  depth: 3
  no_double: 0.9183
  double_take: 1.2150
  chances: [0.829, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CBCAA-------------bbdca-:0:0:1:D:0:0:1:0:10
  game: 3985
  depth: 3
  no_double: 0.8744
  double_take: 1.1171
  chances: [0.808, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBBC-AA-------badcba-b-:0:0:1:D:0:0:1:0:10
  game: 4040
  depth: 3
  no_double: 0.8863
  double_take: 1.0922
  chances: [0.804, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBCBAC--A-A---b-a-ccbbaa-:0:0:1:D:0:0:1:0:10
  game: 4145
  depth: 3
  no_double: 0.8924
  double_take: 1.1260
  chances: [0.811, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BAAE------------dcbb---:0:0:1:D:0:0:1:0:10
  game: 4155
  depth: 3
  no_double: 0.8896
  double_take: 1.1643
  chances: [0.819, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-AEA------------bbcc-b-:0:0:1:D:0:0:1:0:10
  game: 4189
  depth: 3
  no_double: 0.8606
  double_take: 1.0677
  chances: [0.798, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACBEC----a-------dcbbab-:0:0:1:D:0:0:1:0:10
  game: 4192
  depth: 3
  no_double: 0.8782
  double_take: 1.0798
  chances: [0.801, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B--FB-------------cbcab--:0:0:1:D:0:0:1:0:10
  game: 4247
  depth: 3
  no_double: 0.8947
  double_take: 1.1704
  chances: [0.820, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BACBC------------acbbbe-:0:0:1:D:0:0:1:0:10
  game: 4270
  depth: 3
  no_double: 0.9072
  double_take: 1.1861
  chances: [0.823, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-D-CCBC----a-------a-b-gd-:0:0:1:D:0:0:1:0:10
  game: 25
  depth: 3
  no_double: 0.7039
  double_take: 0.7663
  chances: [0.732, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BACCBD---------a-abcbbbb-:0:0:1:D:0:0:1:0:10
  game: 47
  depth: 3
  no_double: 0.7623
  double_take: 0.8439
  chances: [0.750, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-C-D-CB------------bccc-b-:0:0:1:D:0:0:1:0:10
  game: 193
  depth: 3
  no_double: 0.8007
  double_take: 0.9191
  chances: [0.765, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBCBC---------a---ebbcb-:0:0:1:D:0:0:1:0:10
  game: 261
  depth: 3
  no_double: 0.7442
  double_take: 0.7983
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-D-CBC-------------aaecb--:0:0:1:D:0:0:1:0:10
  game: 262
  depth: 3
  no_double: 0.7378
  double_take: 0.8137
  chances: [0.742, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-AE-C------------acbabe-:0:0:1:D:0:0:1:0:10
  game: 577
  depth: 3
  no_double: 0.7569
  double_take: 0.8553
  chances: [0.751, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCBBCBA----------bcabbbc-:0:0:1:D:0:0:1:0:10
  game: 595
  depth: 3
  no_double: 0.8099
  double_take: 0.9086
  chances: [0.763, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCCC-B-------------aabch-:0:0:1:D:0:0:1:0:10
  game: 749
  depth: 3
  no_double: 0.8105
  double_take: 0.9371
  chances: [0.769, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBBBCA------------abcccb-:0:0:1:D:0:0:1:0:10
  game: 756
  depth: 3
  no_double: 0.7814
  double_take: 0.8612
  chances: [0.752, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCAD------------cbdbb--:0:0:1:D:0:0:1:0:10
  game: 942
  depth: 3
  no_double: 0.7071
  double_take: 0.7726
  chances: [0.733, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AABCD------------dcbbb--:0:0:1:D:0:0:1:0:10
  game: 1030
  depth: 3
  no_double: 0.7913
  double_take: 0.9196
  chances: [0.766, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBCAB------------d-abca-:0:0:1:D:0:0:1:0:10
  game: 1205
  depth: 3
  no_double: 0.8075
  double_take: 0.9536
  chances: [0.772, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--CBCCC-----a-------bcd-e-:0:0:1:D:0:0:1:0:10
  game: 1259
  depth: 3
  no_double: 0.7654
  double_take: 0.8705
  chances: [0.755, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBBC--AA----a---ee-bb--:0:0:1:D:0:0:1:0:10
  game: 1318
  depth: 3
  no_double: 0.7763
  double_take: 0.8700
  chances: [0.756, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBDBA------a----cbcbca-:0:0:1:D:0:0:1:0:10
  game: 1436
  depth: 3
  no_double: 0.7119
  double_take: 0.7740
  chances: [0.734, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCDBA------------bbbdac-:0:0:1:D:0:0:1:0:10
  game: 1607
  depth: 3
  no_double: 0.7640
  double_take: 0.8605
  chances: [0.752, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AAACC------------e---bc-:0:0:1:D:0:0:1:0:10
  game: 1633
  depth: 3
  no_double: 0.6938
  double_take: 0.7789
  chances: [0.733, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCCBB------------ecba---:0:0:1:D:0:0:1:0:10
  game: 1638
  depth: 3
  no_double: 0.8062
  double_take: 0.9355
  chances: [0.769, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BA-DCB------------ddba---:0:0:1:D:0:0:1:0:10
  game: 1683
  depth: 3
  no_double: 0.7993
  double_take: 0.9222
  chances: [0.766, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCCDB-------------acdcbb-:0:0:1:D:0:0:1:0:10
  game: 1691
  depth: 3
  no_double: 0.8254
  double_take: 0.9040
  chances: [0.762, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBCCA--A--A-----afbdb---:0:0:1:D:0:0:1:0:10
  game: 1769
  depth: 3
  no_double: 0.7890
  double_take: 0.8895
  chances: [0.760, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=---BAAF------------cccbb--:0:0:1:D:0:0:1:0:10
  game: 1911
  depth: 3
  no_double: 0.7225
  double_take: 0.7994
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CCCBC---------------ccde-:0:0:1:D:0:0:1:0:10
  game: 1926
  depth: 3
  no_double: 0.7723
  double_take: 0.8446
  chances: [0.749, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBABCCAA-a-----a--bbbcbb-:0:0:1:D:0:0:1:0:10
  game: 1973
  depth: 3
  no_double: 0.7188
  double_take: 0.7792
  chances: [0.736, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BABFD-------a----edca-a-:0:0:1:D:0:0:1:0:10
  game: 2058
  depth: 3
  no_double: 0.8023
  double_take: 0.8994
  chances: [0.762, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--BACBC------------aacdda-:0:0:1:D:0:0:1:0:10
  game: 2086
  depth: 3
  no_double: 0.6959
  double_take: 0.7691
  chances: [0.732, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CDCBAA-A----------ccbcbb-:0:0:1:D:0:0:1:0:10
  game: 2220
  depth: 3
  no_double: 0.7936
  double_take: 0.8734
  chances: [0.755, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--ABCCE---------a--ddc-ba-:0:0:1:D:0:0:1:0:10
  game: 2229
  depth: 3
  no_double: 0.7168
  double_take: 0.7723
  chances: [0.734, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AACCBC------------cbbdc--:0:0:1:D:0:0:1:0:10
  game: 2269
  depth: 3
  no_double: 0.7205
  double_take: 0.7948
  chances: [0.738, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=----ACD------------cd-b-a-:0:0:1:D:0:0:1:0:10
  game: 2316
  depth: 3
  no_double: 0.7083
  double_take: 0.7867
  chances: [0.736, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AABCCD--------a---ccbbbb-:0:0:1:D:0:0:1:0:10
  game: 2380
  depth: 3
  no_double: 0.7085
  double_take: 0.7749
  chances: [0.735, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AC-E-----A---------cdcaa-:0:0:1:D:0:0:1:0:10
  game: 2545
  depth: 3
  no_double: 0.7374
  double_take: 0.8322
  chances: [0.746, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBCCB--B---a------bbbdbb-:0:0:1:D:0:0:1:0:10
  game: 2606
  depth: 3
  no_double: 0.7763
  double_take: 0.8884
  chances: [0.759, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBACCCA--------a--dcbbba-:0:0:1:D:0:0:1:0:10
  game: 2772
  depth: 3
  no_double: 0.7293
  double_take: 0.7853
  chances: [0.737, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBDBABA-----------cdcbab-:0:0:1:D:0:0:1:0:10
  game: 2887
  depth: 3
  no_double: 0.7603
  double_take: 0.8177
  chances: [0.743, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=----DEC------a-----bbcbbc-:0:0:1:D:0:0:1:0:10
  game: 2904
  depth: 3
  no_double: 0.7017
  double_take: 0.7868
  chances: [0.737, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABBACD------------bdccba-:0:0:1:D:0:0:1:0:10
  game: 2910
  depth: 3
  no_double: 0.7483
  double_take: 0.8220
  chances: [0.744, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-ABCCAC------------bdbacb-:0:0:1:D:0:0:1:0:10
  game: 3039
  depth: 3
  no_double: 0.7130
  double_take: 0.7662
  chances: [0.732, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--AABBB------------bbc--b-:0:0:1:D:0:0:1:0:10
  game: 3097
  depth: 3
  no_double: 0.7466
  double_take: 0.8855
  chances: [0.757, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-BACC------------a-deab-:0:0:1:D:0:0:1:0:10
  game: 3111
  depth: 3
  no_double: 0.7273
  double_take: 0.8131
  chances: [0.742, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-AB-BDD----------a-bcccba-:0:0:1:D:0:0:1:0:10
  game: 3173
  depth: 3
  no_double: 0.7770
  double_take: 0.8730
  chances: [0.756, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-FBCCA-------------a-ebdc-:0:0:1:D:0:0:1:0:10
  game: 3180
  depth: 3
  no_double: 0.7452
  double_take: 0.7807
  chances: [0.735, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--DBBCC------------ecca-b-:0:0:1:D:0:0:1:0:10
  game: 3191
  depth: 3
  no_double: 0.8169
  double_take: 0.9368
  chances: [0.770, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-B-CCBD-------b------bcce-:0:0:1:D:0:0:1:0:10
  game: 3414
  depth: 3
  no_double: 0.7357
  double_take: 0.8287
  chances: [0.746, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBABBC------------cbb-cc-:0:0:1:D:0:0:1:0:10
  game: 3417
  depth: 3
  no_double: 0.7700
  double_take: 0.8634
  chances: [0.753, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-A-DDCB-A-aa--------abbdd-:0:0:1:D:0:0:1:0:10
  game: 3422
  depth: 3
  no_double: 0.7183
  double_take: 0.7937
  chances: [0.739, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-CBDB-C------------dccaaa-:0:0:1:D:0:0:1:0:10
  game: 3525
  depth: 3
  no_double: 0.7756
  double_take: 0.8583
  chances: [0.752, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BBBBBC------------caccac-:0:0:1:D:0:0:1:0:10
  game: 3588
  depth: 3
  no_double: 0.7845
  double_take: 0.8831
  chances: [0.757, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=--B-ECC------------debaaa-:0:0:1:D:0:0:1:0:10
  game: 3646
  depth: 3
  no_double: 0.7627
  double_take: 0.8422
  chances: [0.749, 0.000, 0.000, 0.000, 0.000]
- xgid: XGID=-BCD-CC-------a-a---bbdbc-:0:0:1:D:0:0:1:0:10
  game: 3665
  depth: 3
  no_double: 0.8086
  double_take: 0.9414
  chances: [0.770, 0.000, 0.000, 0.000, 0.000]
