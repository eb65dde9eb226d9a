# The North in the wars of Angmar. This map is a house default, and a hex is about five leagues.
id: eriador
name: Eriador and Angmar
palantir_at: amon-sul

# . plain, h hills, w woods, f marsh, M mountains, ~ water.
# Read a column's letters downwards. Even rows lie half a hex to the east.
#                                                       A A A A A A A A A A A A A A A A A A A A A A
#   A B C D E F G H I J K L M N O P Q R S T U V W X Y Z A B C D E F G H I J K L M N O P Q R S T U V
rows:
  - . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . . . . h h . h h h . h h . h h h . h h h   # 1
  -  . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ . f f . . . . . . . . . h h h M M M M M h h h h h M h M M M  # 2
  - . . . h . . . . . . . ~ ~ ~ ~ ~ ~ ~ f f f . . . . . . . . . h M M M M M M M M M M M M M M M M M   # 3
  -  . h h h . . . . . . . ~ ~ ~ ~ ~ . f f . . . . . . . . . . h h M h M h h M M M M M M M M M M M M  # 4
  - . . M M M . . . . . . . . . ~ . . . . . . . . . . . . . . . . h h h h h h h h h h h h h h M M M   # 5
  -  h h M M h . . . . . . . . . . . . . . . . h h h h . . . . . . . . . . . . . . . . . . . h M M M  # 6
  - . h M M h . . . . . . . . . . . . . . . h h . h . . . w w . . . . . . . . . . . . . . h h M M M   # 7
  -  h M M h h . . . . . . . . . . . . . . . . . . . . w w w . . . . . . . . . . . . . . . h M M M h  # 8
  - . h M M h . . . . . . . . . . . . w w . . . . . . . w w . . . . . . . . . . . . . . . h M M M h   # 9
  -  h M M h . . . . . . . . . . . . w w w . . . . . . . w . . h h . . . . . . . . h M M M M M M h h  # 10
  - . h M h . . . . . . . . . . . . . . w w . . . . . h . . . . h h . . . . . . h h h h h h h M M h   # 11
  -  h M M h . . . . . . . . . . . . . . w w . . . h h h h . . . . h . . . . h h h h h h h h M M M h  # 12
  - h M M h w w . . . . . . h h . . . . . . . . . h h h h . . . . h . . . . . h h h h h h h M M M h   # 13
  -  M M M w w . . . . . . h h . ~ ~ . . . . . h h h h . . . . . . . . w w . . h h h h h h h M M h h  # 14
  - h M M h w . . . . . . h h h ~ ~ . . . . h h h h . . . . . . . . . w w . . . . h h h h h M M M h   # 15
  -  M M h h w . . . . . . h h . ~ ~ . . . . h h . . . . . . . . . . . . . . . . . . . . h h M M M h  # 16
  - h M M h w w . . . . . . h h . ~ . . . . . . . . . . . . . . . . h . . . . . . . . h . h h M M h   # 17
  -  h M M . w . . . . . . . h h . . . . . . . . . . . . h h . . . h . . . . h h h h h h . h M M M h  # 18
  - h M M h . . . . . . . . h h h . . . . . . . . . . . . h . . . h . . . . . . h . w . . h h M M h   # 19
  -  h M M h . . . . . . . . h . . . . . . . . . . . . . . h . . . . . . . . w w w w w . h h M h M h  # 20
  - h M M h h . . . . . . . . . . w w . . . . . . . w . . h h . . . . . . . w w w w w . . h M M M h   # 21
  -  h M h h . . . . . . . h . . . . . . . . . . w w w f f h h . . . . . . . w w w w w . w h M M M h  # 22
  - . . . . . . . . h . . h . . . . . . . . . . h w w f f . h . . . . . . . . . . . . . . h M M M h   # 23
  -  ~ ~ ~ ~ . . . . h . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h M M h h  # 24
  - ~ ~ ~ ~ . . . . h h . h . . . . . . . w w . . . . . . . . . . . . . . . . . . . . . . h M M M h   # 25
  -  ~ ~ ~ . . . . h h . . h . . . . w w . w h h . . . . . . . . . . . . . . . w . . . . h M M M h h  # 26
  - ~ ~ . . . . . . . . . . . . h h h . . w w h h . . h . . . . . . . . . . w w . . w w . h M M M h   # 27
  -  . . . h . . . . . . . . . . . . . . . w w h . h h h h h h h h . . . . w w . . w w h h M M M h h  # 28
  - . . h h h . . . . . . . . . . . . . . . . . . . . h h h h h . . . . . . . . . w . . h M M M h .   # 29
  -  . h M M h . . . w . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . h h M M h h .  # 30
  - . . h M M h . . w w w w . . . . . . . . . . . . . . . . . . w w . . . . . . . h h h h M M M h .   # 31
  -  . . h M M . . . . w w w . . . . . . . . . . . . . . . . . . . . . . . . . h h h h h M M M h . .  # 32
  - ~ ~ . h M M h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h h . h h M M M h h .   # 33
  -  ~ ~ . h M M . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h M M M h h . .  # 34
  - ~ ~ ~ . . M h h . . . . . . . . . . . . . w . . . . . . . . . f f . . . . . w w h h M M M . . .   # 35
  -  ~ ~ ~ . h h h . . . . . . . . . . . . . w w w . . . . . . . f f f f . . . . . . h M M h . . . .  # 36
  - ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . w w w . . . . . . . . f f f . . . . . h M M M h . . .   # 37
  -  ~ ~ ~ ~ ~ ~ ~ ~ . . w . . . . . . . . . . . w w . . . . . . . . . . . . . . h h h M M h h . . .  # 38
  - ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ w w w w w . . . . . . . . . . . . . . . . . . . . . . h h h h M M M h . . .   # 39
  -  ~ ~ ~ ~ ~ ~ ~ ~ ~ . w w w w . . . . . . . . . . . . . . . . . . . . . h h h h h M M M h . . . .  # 40

# A place is a citadel, town, tower, ruin or landmark. Each faction needs a home.
places:
  - {id: carn-dum, name: Carn Dûm, hex: AH5, kind: citadel, faction: angmar, home: true}
  - {id: buhrdurs-lair, name: Buhrdur's Lair, hex: AH19, faction: buhrdur, home: true}
  - {id: mount-gram, name: Mount Gram, hex: AN11, kind: citadel, faction: mount-gram, home: true}
  - {id: fornost, name: Fornost, hex: W17, kind: citadel, faction: arthedain, home: true}
  - {id: tharbad, name: Tharbad, hex: AC37, kind: citadel, faction: cardolan, home: true}
  - {id: rivendell, name: Rivendell, hex: AQ22, kind: citadel, faction: elves, home: true, haven: true}
  - {id: khazad-dum, name: Khazad-dûm, hex: AP33, kind: citadel, faction: dwarves, home: true}
  - {id: amon-sul, name: Amon Sûl, hex: AC23}
  - {id: bree, name: Bree, hex: W24, kind: town}
  - {id: annuminas, name: Annúminas, hex: P18, kind: town}
  - {id: mithlond, name: Mithlond, hex: E24, kind: town, haven: true}
  - {id: tyrn-gorthad, name: Tyrn Gorthad, hex: V27, kind: town}
  - {id: the-angle, name: The Angle, hex: AK26, kind: town}
  - {id: hillmens-hold, name: Hillmen's Hold, hex: AG17, kind: town}
  - {id: michel-delving, name: Michel Delving, hex: L24, kind: town}
  - {id: elostirion, name: Elostirion, hex: I23, kind: tower}
  - {id: sarn-ford, name: Sarn Ford, hex: U32, kind: tower}
  - {id: last-bridge, name: Last Bridge, hex: AI23}
  - {id: stonebows, name: Stonebows, hex: S24}
  - {id: ost-in-edhil, name: Ost-in-Edhil, hex: AK35, kind: ruin}
  - {id: gundabad, name: Gundabad, hex: AS5, kind: ruin}
  - {id: high-pass, name: High Pass, hex: AT20}

# A road runs straight from each hex to the next, and bridges any river on the way.
roads:
  - {name: Great East Road, through: [E24, I24, L24, P23, S24, W24, AC24, AF23, AI23, AO23, AQ23, AQ22]}
  - {name: North Road, through: [W17, W24]}
  - {name: Greenway, through: [W24, X27, X30, Y33, AC37, AE38, AH40]}
  - {name: King's Road, through: [P18, S19, W17]}
  - {name: Sarn Road, through: [L24, P29, U32, Y33]}
  - {name: Iron Road, through: [AH5, AH9, AG13, AG17, AE20, AF23]}
  - {name: Gundabad Road, through: [AH5, AK7, AP7, AS5]}
  - {name: Orc Track, through: [AN11, AK11, AG13]}
  - {name: Hollin Road, through: [AP33, AK35, AH34, AE34, AC37]}
  - {name: High Pass, through: [AQ22, AT20, AV20]}

# A river keeps to the sides of hexes, from corner to corner: n, ne, se, s, sw or nw.
rivers:
  - {name: Mitheithel, through: [AR15 s, AO16 n, AL16 s, AJ18 nw, AI21 se, AI23 se, AI27 sw, AG31 se, AE34 nw, AD36 sw, AC37 s, AA40 s]}
  - {name: Bruinen, through: [AR19 se, AP21 se, AO23 se, AN26 nw, AL28 s, AJ30 sw, AG31 se]}
  - {name: Glanduin, through: [AO36 s, AL37 n, AI37 s, AF36 s, AD36 sw]}
  - {name: Baranduin, through: [P17 se, R17 se, S19 se, S22 se, S24 se, S27 se, T30 se, T32 se, R35 s, N37 s, J39 ne]}
  - {name: Lhûn, through: [L9 n, J12 s, H15 se, H19 sw, F22 sw, D24 ne]}

# Pairs of hexes between which a river can be waded.
fords:
  - [AL16, AM16]
  - [AI18, AJ18]
  - [AG28, AH28]
  - [AJ30, AK29]
  - [AI36, AJ37]
  - [O36, P36]
  - [G16, H16]
  - [AO16, AP15]

# Lettering, which no rule heeds. The style is realm, land or water.
labels:
  - {text: Angmar, hex: AM8, style: realm}
  - {text: Arthedain, hex: U20, style: realm}
  - {text: Cardolan, hex: AA31, style: realm}
  - {text: Rhudaur, hex: AJ20, style: realm}
  - {text: Lindon, hex: F27, style: realm}
  - {text: Forodwaith, hex: Z3, style: realm}
  - {text: Minhiriath, hex: T38, style: realm}
  - {text: Eregion, hex: AL31, style: realm}
  - {text: Misty Mountains, hex: AU30, angle: -72}
  - {text: Mountains of Angmar, hex: AM1}
  - {text: Blue Mountains, hex: E9, angle: -78}
  - {text: Ettenmoors, hex: AO13}
  - {text: North Downs, hex: Y11, angle: -25}
  - {text: Weather Hills, hex: AC19, angle: 68}
  - {text: South Downs, hex: AB26}
  - {text: Hills of Evendim, hex: K16, angle: -80}
  - {text: Trollshaws, hex: AM21}
  - {text: Old Forest, hex: S28}
  - {text: Midgewater, hex: Z21}
  - {text: The Shire, hex: O25}
  - {text: Lone-lands, hex: AF25}
  - {text: Swanfleet, hex: AH38}
  - {text: Dunland, hex: AL39}
  - {text: Eryn Vorn, hex: N39}
  - {text: Ice Bay of Forochel, hex: N2, style: water}
  - {text: Gulf of Lune, hex: B25, style: water, angle: -15}
  - {text: The Great Sea, hex: D39, style: water}
  - {text: Evendim, hex: P15, style: water, angle: 70}
  - {text: Baranduin, hex: P35, style: water, angle: -27}
  - {text: Mitheithel, hex: AG28, style: water, angle: -62}
  - {text: Bruinen, hex: AK30, style: water, angle: -35}
  - {text: Lhûn, hex: I13, style: water, angle: -52}
  - {text: Gwathló, hex: AA39, style: water, angle: -55}
