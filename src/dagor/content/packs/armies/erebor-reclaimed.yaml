factions:
  - {id: erebor-reclaimed, name: Erebor Reclaimed}

profiles:
  - {id: dain-ironfoot-king-under-the-mountain, name: "Dáin Ironfoot, King Under the Mountain",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: legend, points: 130,
     move: 5, fight: 6, shoot: 4, strength: 4, defence: 8, attacks: 3, wounds: 3, courage: 7,
     might: 3, will: 3, fate: 1, height: 0.9,
     wargear: [barazantathul, heavy-dwarf-armour],
     abilities: [king-under-the-mountain, venerable, fearless],
     heroic_actions: [resolve, strike, strength, challenge]}
  - {id: dain-ironfoot-lord-of-the-iron-hills, name: "Dáin Ironfoot, Lord of the Iron Hills",
     factions: [erebor-reclaimed, the-iron-hills], keywords: [dwarf, iron-hills, infantry],
     tier: legend, points: 140,
     move: 5, fight: 6, shoot: 4, strength: 5, defence: 8, attacks: 3, wounds: 3, courage: 7,
     might: 3, will: 3, fate: 3, height: 0.9,
     wargear: [two-handed-hammer, heavy-dwarf-armour],
     options: {war-boar: 20},
     abilities: [lord-of-the-iron-hills, headbutt, fiery-temper, fearsome-charge, fearless, burly,
       both-hands],
     heroic_actions: [resolve, march, strike, strength, challenge]}
  - {id: thorin-oakenshield-king-under-the-mountain,
     name: "Thorin Oakenshield, King Under the Mountain",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: legend, points: 115,
     move: 5, fight: 6, shoot: 4, strength: 4, defence: 8, attacks: 3, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 1, height: 0.9,
     wargear: [heavy-dwarf-armour, sword],
     options: {orcrist: 10, war-goat: 10},
     abilities: [ancestral-fury, a-score-to-settle],
     heroic_actions: [resolve, strike, strength, challenge]}
  - {id: balin-the-dwarf-champion-of-erebor, name: "Balin the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: valour, points: 60,
     move: 5, fight: 4, shoot: 4, strength: 3, defence: 8, attacks: 2, wounds: 2, courage: 6,
     might: 1, will: 3, fate: 2, height: 0.9,
     wargear: [two-handed-mace, heavy-dwarf-armour],
     abilities: [sworn-protector-thorin, longbeard, both-hands],
     heroic_actions: [resolve, defence]}
  - {id: dwalin-the-dwarf-champion-of-erebor, name: "Dwalin the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: valour, points: 115,
     move: 5, fight: 6, shoot: 4, strength: 5, defence: 8, attacks: 3, wounds: 2, courage: 6,
     might: 3, will: 2, fate: 2, height: 0.9,
     wargear: [two-handed-axe, heavy-dwarf-armour, two-axes],
     options: {war-goat: 10},
     abilities: [the-kings-axeman, weapon-master, sworn-protector-thorin, fearless, burly],
     heroic_actions: [strike, strength]}
  - {id: thorin-iii-stonehelm, name: Thorin III Stonehelm,
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: valour, points: 110,
     move: 5, fight: 6, shoot: 4, strength: 4, defence: 8, attacks: 3, wounds: 2, courage: 6,
     might: 3, will: 3, fate: 3,
     wargear: [heavy-armour, shield, hand-and-a-half-pick],
     abilities: [cool-headed],
     heroic_actions: [strike, strength, defence]}
  - {id: bifur-the-dwarf-champion-of-erebor, name: "Bifur the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 65,
     move: 5, fight: 4, shoot: 3, strength: 4, defence: 8, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [hand-and-a-half-axe, heavy-dwarf-armour],
     abilities: [throw-stones, sworn-protector-thorin, embedded-axe-blade],
     heroic_actions: [strike]}
  - {id: bofur-the-dwarf-champion-of-erebor, name: "Bofur the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 65,
     move: 5, fight: 4, shoot: 4, strength: 4, defence: 8, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [hand-and-a-half-hammer, heavy-dwarf-armour],
     abilities: [sworn-protector-thorin, steadfast],
     heroic_actions: [resolve, strike]}
  - {id: bombur-the-dwarf-champion-of-erebor, name: "Bombur the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 60,
     move: 5, fight: 4, shoot: 4, strength: 4, defence: 7, attacks: 2, wounds: 3, courage: 3,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [heavy-dwarf-armour, flail],
     abilities: [sworn-protector-thorin, raising-spirits, lumbering, beefy],
     heroic_actions: [defence]}
  - {id: dori-the-dwarf-champion-of-erebor, name: "Dori the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 75,
     move: 5, fight: 5, shoot: 4, strength: 4, defence: 8, attacks: 3, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [two-handed-mace, heavy-dwarf-armour],
     abilities: [a-good-sort-really, weapon-master, both-hands],
     heroic_actions: [strength, defence]}
  - {id: fili-the-dwarf-champion-of-erebor, name: "Fíli the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 75,
     move: 5, fight: 5, shoot: 3, strength: 4, defence: 8, attacks: 2, wounds: 2, courage: 5,
     might: 3, will: 1, fate: 1, height: 0.9,
     wargear: [sword, heavy-dwarf-armour],
     options: {war-goat: 10, dwarf-bow: 5},
     abilities: [sworn-protector-thorin, du-bekar, combat-synergy],
     heroic_actions: [accuracy, strike]}
  - {id: gloin-the-dwarf-champion-of-erebor, name: "Glóin the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 90,
     move: 5, fight: 6, shoot: 4, strength: 4, defence: 8, attacks: 3, wounds: 2, courage: 6,
     might: 3, will: 1, fate: 1, height: 0.9,
     wargear: [two-handed-axe, heavy-dwarf-armour],
     abilities: [weapon-master, sworn-protector-thorin, a-warrior-born, both-hands],
     heroic_actions: [strike, defence]}
  - {id: iron-hills-captain, name: Iron Hills Captain,
     factions: [erebor-reclaimed, the-iron-hills], keywords: [dwarf, iron-hills, infantry],
     tier: fortitude, points: 80,
     move: 5, fight: 5, shoot: 4, strength: 4, defence: 8, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [war-spear, shield, sword, heavy-armour],
     options: {war-goat: 10},
     abilities: [shieldwall, master-of-battle-5],
     heroic_actions: [march]}
  - {id: kili-the-dwarf-champion-of-erebor, name: "Kíli the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 75,
     move: 5, fight: 5, shoot: 3, strength: 4, defence: 8, attacks: 2, wounds: 2, courage: 5,
     might: 3, will: 1, fate: 1, height: 0.9,
     options: {war-goat: 10, dwarf-bow: 5},
     abilities: [sworn-protector-thorin, du-bekar, combat-synergy],
     heroic_actions: [strike, strength]}
  - {id: nori-the-dwarf-champion-of-erebor, name: "Nori the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 80,
     move: 5, fight: 5, shoot: 4, strength: 4, defence: 8, attacks: 3, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [heavy-dwarf-armour, shield, mace],
     abilities: [weapon-synergy, weapon-master, sworn-protector-thorin],
     heroic_actions: [strike, strength]}
  - {id: oin-the-dwarf-champion-of-erebor, name: "Óin the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed, the-kingdom-of-moria], keywords: [dwarf, erebor, infantry],
     tier: fortitude, points: 65,
     move: 5, fight: 4, shoot: 4, strength: 4, defence: 8, attacks: 1, wounds: 2, courage: 6,
     might: 1, will: 4, fate: 1, height: 0.9,
     wargear: [heavy-dwarf-armour, shield, sword],
     abilities: [sworn-protector-thorin, prognostication, healing-herbs],
     heroic_actions: [resolve]}
  - {id: ori-the-dwarf-champion-of-erebor, name: "Ori the Dwarf, Champion of Erebor",
     factions: [erebor-reclaimed, the-kingdom-of-moria], keywords: [dwarf, erebor, infantry],
     tier: fortitude, points: 55,
     move: 5, fight: 4, shoot: 3, strength: 3, defence: 7, attacks: 2, wounds: 2, courage: 5,
     might: 1, will: 3, fate: 1, height: 0.9,
     wargear: [heavy-dwarf-armour, hand-and-a-half-axe],
     abilities: [sworn-protector-thorin, chronicler],
     heroic_actions: [defence]}
  - {id: iron-hills-chariot, name: Iron Hills Chariot,
     factions: [erebor-reclaimed, the-iron-hills], keywords: [dwarf, iron-hills],
     move: 8, fight: 4, shoot: 4, strength: 4, defence: 8, attacks: 2, wounds: 5, courage: 3,
     base_mm: 100, height: 1.8,
     wargear: [sword, heavy-armour],
     abilities: [the-chariot-in-combat, the-chariot-and-magic-iron-hills, rapid-fire-bolt-thrower,
       large-war-machine, dwarven-crew, chariot-charge-iron-hills, monstrous-charge, fearless]}
  - {id: iron-hills-dwarf, name: Iron Hills Dwarf,
     factions: [erebor-reclaimed, the-iron-hills], keywords: [dwarf, iron-hills, infantry],
     points: 11,
     move: 5, fight: 4, shoot: 4, strength: 4, defence: 7, attacks: 1, wounds: 1, courage: 4,
     height: 0.9,
     wargear: [shield, sword, heavy-armour],
     options: {crossbow: 1, banner: 25, spear: 1},
     abilities: [shieldwall]}
  - {id: iron-hills-goat-rider, name: Iron Hills Goat Rider,
     factions: [erebor-reclaimed, the-iron-hills], keywords: [dwarf, iron-hills, cavalry],
     points: 20,
     move: 5, fight: 4, shoot: 4, strength: 4, defence: 6, attacks: 1, wounds: 1, courage: 4,
     height: 0.9,
     wargear: [war-spear, war-goat, sword, heavy-armour],
     options: {banner: 25}}

wargear:
  - id: barazantathul
    name: Barazantathûl
    active: true
    icon: two-handed
    summary: A hand-and-a-half axe with no penalty for using it two-handed.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: no-two-handed-penalty}
      - effect: {grant: piercing-strike}

abilities:
  - id: sworn-protector-thorin
    name: Sworn Protector (Thorin)
    active: true
    summary: Passes every Courage test while Thorin, King Under the Mountain, is on the table.
    rules:
      - when:
          count:
            who: {side: friend, profile: thorin-oakenshield-king-under-the-mountain}
            status: on-table
            at_least: 1
        effect: {grant: fearless}
  - id: lord-of-the-iron-hills
    name: Lord of the Iron Hills
    summary: Dwarves of the Iron Hills within 12" pass every Courage test.
    rules:
      - {who: {side: friend, keywords: [iron-hills, dwarf]}, within: 12, effect: {grant: fearless}}
  - id: fiery-temper
    name: Fiery Temper
    active: true
    summary: Once he has slain an enemy, he must charge.
    rules:
      - {when: {slew: {side: enemy}}, effect: {grant: must-charge}}
  - id: fearsome-charge
    name: Fearsome Charge
    summary: Causes Terror in a turn in which he charges.
    rules:
      - {when: {state: charged}, effect: {grant: terror}}
  - id: the-kings-axeman
    name: The King's Axeman
    active: true
    summary: On foot, +1 Attack with an axe in each hand, rather than his two-handed axe.
    rules:
      - {when: {not: {any: [{state: mounted}, {state: two-handed}]}}, effect: {add: attacks}}
  - id: du-bekar
    name: Du Bekar!
    summary: Counts as in range of a banner within 6" of Thorin, King Under the Mountain.
    rules:
      - when:
          near:
            who: {side: friend, profile: thorin-oakenshield-king-under-the-mountain}
            within: 6
        effect: {grant: in-banner-range}
  - id: ancestral-fury
    name: Ancestral Fury
    active: true
    summary: Declares Heroic Combats for no Might.
    rules:
      - effect: {grant: free-heroic-combat}
  - id: a-score-to-settle
    name: A Score to Settle
    active: true
    summary: His Strikes re-roll failures To Wound against Azog.
    rules:
      - {when: {target: {profile: azog}}, effect: {reroll: wound-with-strike}}
  - id: king-under-the-mountain
    name: King Under the Mountain
    active: true
    summary: His Stand Fast covers all Dwarves of Erebor, heroes too, at any range.
    rules:
      - {who: {side: friend, keywords: [erebor, dwarf]}, bearer: {state: stood-firm},
         effect: {grant: hears-any-stand-fast}}
      - {when: {target: {keywords: [erebor, dwarf]}}, effect: {grant: steadies-heroes}}
  - id: venerable
    name: Venerable
    enforced: false
    summary: Takes the worse of two dice to jump, leap or climb.
  - id: headbutt
    name: Headbutt
    active: true
    summary: >-
      After his Strikes, on a 5+ he knocks down one survivor that is on foot and no Monster.
    feats:
      - at: has-struck
        pick: {who: {side: enemy, keywords: infantry, but: {keywords: monster}}, each: {state: duelling}}
        does: [{roll: 5, then: [{to: target, become: prone}]}]
  - id: the-chariot-in-combat
    name: The Chariot in Combat
    enforced: false
    summary: >-
      Its crew add their Attacks and Fight to its duel, and a Strike at them hits the chariot on a
      1-3.
  - id: rapid-fire-bolt-thrower
    name: Rapid Fire Bolt Thrower
    enforced: false
    summary: A crossbow of D6 shots, which may shoot after a full move or from a fight.
  - id: large-war-machine
    name: Large War Machine
    enforced: false
    summary: It charges as cavalry do, even against cavalry, and shots hit its crew only on a 5+.
  - id: dwarven-crew
    name: Dwarven Crew
    enforced: false
    summary: >-
      Warriors of the Iron Hills may climb aboard to replace its crew. With none left, it is lost.
  - id: chariot-charge-iron-hills
    name: Chariot Charge (Iron Hills)
    enforced: false
    summary: It drives in straight runs, hitting each model in its path.
  - id: the-chariot-and-magic-iron-hills
    name: The Chariot and Magic (Iron Hills)
    enforced: false
    summary: Powers can harm it, but never move it or knock it down.
  - id: weapon-synergy
    name: Weapon Synergy
    active: true
    summary: May re-roll one duel die and one die To Wound.
    rules:
      - effect: {grant: own-duel-reroll}
      - effect: {grant: rerolls-a-wound-die}
  - id: cool-headed
    name: Cool-headed
    enforced: false
    summary: His heroic actions are free on a 5+, and he may change one after an enemy declares.
