factions:
  - {id: halls-of-thranduil, name: Halls of Thranduil}

profiles:
  - {id: thranduil-king-of-the-woodland-realm, name: "Thranduil, King of the Woodland Realm",
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], tier: legend, points: 100,
     move: 6, fight: 6, shoot: 2, strength: 4, defence: 4, attacks: 2, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 3,
     wargear: [elven-made-sword, elven-cloak],
     options: {elk: 20, additional-elven-made-sword: 30, circlet-of-kings: 25, horse: 10,
       elf-bow: 5, heavy-armour: 10},
     abilities: [woodland-creature, fleetfoot, expert-rider],
     heroic_actions: [accuracy, strike, strength, defence]}
  - {id: legolas-greenleaf-prince-of-mirkwood, name: "Legolas Greenleaf, Prince of Mirkwood",
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], tier: valour, points: 95,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 6,
     might: 3, will: 2, fate: 3,
     wargear: [elf-bow, elven-made-daggers, armour],
     options: {elven-cloak: 5, horse: 10, orcrist: 10},
     abilities: [deadly-shot, woodland-creature],
     heroic_actions: [accuracy, strike]}
  - {id: mirkwood-captain, name: Mirkwood Captain,
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], tier: fortitude,
     points: 75,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 6, attacks: 2, wounds: 2, courage: 6,
     might: 2, will: 1, fate: 1,
     wargear: [heavy-armour, elven-made-glaive],
     abilities: [woodland-creature],
     heroic_actions: [march]}
  - {id: mirkwood-ranger-captain, name: Mirkwood Ranger Captain,
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], tier: fortitude,
     points: 75,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 4, attacks: 2, wounds: 2, courage: 6,
     might: 2, will: 1, fate: 1,
     wargear: [elven-cloak, elf-bow, elven-made-daggers],
     abilities: [woodland-creature, knife-fighters],
     heroic_actions: [accuracy]}
  - {id: palace-guard-captain, name: Palace Guard Captain,
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], tier: fortitude,
     points: 75,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 6, attacks: 2, wounds: 2, courage: 6,
     might: 2, will: 1, fate: 1,
     wargear: [elven-made-hand-and-a-half-sword, heavy-armour],
     options: {shield: 5},
     abilities: [woodland-creature, kings-guard, bodyguard],
     heroic_actions: [march]}
  - {id: tauriel, name: Tauriel,
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], tier: fortitude,
     points: 85,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 5, attacks: 3, wounds: 2, courage: 6,
     might: 3, will: 2, fate: 3,
     wargear: [armour, elven-made-daggers, elven-cloak],
     options: {elf-bow: 5},
     abilities: [vengeful-fury, blade-mistress, woodland-creature],
     heroic_actions: [accuracy, strike]}
  - {id: mirkwood-cavalry, name: Mirkwood Cavalry,
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, cavalry], points: 16,
     move: 6, fight: 5, shoot: 3, strength: 3, defence: 5, attacks: 1, wounds: 1, courage: 5,
     wargear: [elven-made-hand-and-a-half-sword, heavy-armour, horse],
     options: {shield: 1, banner: 25},
     abilities: [kings-knights, woodland-creature, expert-rider]}
  - {id: mirkwood-elf, name: Mirkwood Elf,
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], points: 9,
     move: 6, fight: 5, shoot: 3, strength: 3, defence: 5, attacks: 1, wounds: 1, courage: 5,
     wargear: [heavy-armour, elven-made-hand-and-a-half-sword],
     options: {shield: 1, elven-made-glaive: 2, elf-bow: 2, banner: 25},
     abilities: [woodland-creature]}
  - {id: mirkwood-ranger, name: Mirkwood Ranger,
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], points: 14,
     move: 6, fight: 5, shoot: 3, strength: 3, defence: 3, attacks: 1, wounds: 1, courage: 5,
     wargear: [elven-cloak, elf-bow, elven-made-daggers],
     options: {war-horn: 30},
     abilities: [woodland-creature, knife-fighters]}
  - {id: palace-guard, name: Palace Guard,
     factions: [halls-of-thranduil], keywords: [elf, mirkwood, infantry], points: 12,
     move: 6, fight: 5, shoot: 3, strength: 3, defence: 5, attacks: 1, wounds: 1, courage: 5,
     wargear: [elven-made-hand-and-a-half-sword, heavy-armour],
     options: {shield: 1, spear: 1, war-horn: 30, banner: 25},
     abilities: [woodland-creature, kings-guard, bodyguard]}
  - {id: wood-elf-sentinel, name: Wood Elf Sentinel,
     factions: [halls-of-thranduil, lothlorien], keywords: [elf, lorien, mirkwood, infantry],
     points: 25,
     move: 6, fight: 5, shoot: 3, strength: 3, defence: 3, attacks: 2, wounds: 1, courage: 5,
     wargear: [elven-made-sword, elven-cloak, elf-bow],
     abilities: [woodland-creature, enchanting-song]}

wargear:
  - id: elven-made-glaive
    name: Elven-made Glaive
    active: true
    icon: spear
    summary: An Elven-made weapon that serves as a spear or a hand-and-a-half sword, and may Shield.
    rules:
      - effect: {grant: elven-made}
      - effect: {grant: two-handed}
      - effect: {grant: feint}
      - effect: {grant: spear}
      - {when: {not: {state: mounted}}, effect: {grant: shielding}}
  - id: additional-elven-made-sword
    name: Additional Elven-made Sword
    summary: >-
      Raises him to Fight 7 and 3 Attacks, with one more for each enemy in his fight after the
      first.
    rules:
      - effect: {add: fight}
      - effect: {add: attacks}
      - effect: {grant: attacks-for-each-foe, amount: 9}
  - id: circlet-of-kings
    name: Circlet of Kings
    enforced: false
    summary: Casts Aura of Dismay and Nature's Wrath once each, on a score of 6 and for no Will.

abilities:
  - id: kings-knights
    name: King's Knights
    summary: While mounted, counts as in range of a banner within 6" of Thranduil.
    rules:
      - when:
          state: mounted
          near: {who: {side: friend, profile: thranduil-king-of-the-woodland-realm, or_ability: in-command}, within: 6}
        effect: {grant: in-banner-range}
  - id: kings-guard
    name: King's Guard
    summary: +1 Fight within 3" of Thranduil.
    rules:
      - when:
          near: {who: {side: friend, profile: thranduil-king-of-the-woodland-realm, or_ability: in-command}, within: 3}
        effect: {add: fight}
  - id: vengeful-fury
    name: Vengeful Fury
    summary: Once Kíli, Champion of Erebor, has fallen, she has +1 Strength and -1 Defence.
    rules:
      - when:
          count:
            who: {side: friend, profile: kili-the-dwarf-champion-of-erebor}
            status: lost
            at_least: 1
        effect: {add: strength}
      - when:
          count:
            who: {side: friend, profile: kili-the-dwarf-champion-of-erebor}
            status: lost
            at_least: 1
        effect: {add: defence, amount: -1}
  - id: knife-fighters
    name: Knife Fighters
    summary: +1 Attack for each enemy in its fight after the first, up to +3.
    active: true
    rules:
      - effect: {grant: attacks-for-each-foe, amount: 3}
  - id: blade-mistress
    name: Blade Mistress
    active: true
    summary: +1 Attack for each enemy in her fight after the first.
    rules:
      - effect: {grant: attacks-for-each-foe, amount: 9}
  - id: enchanting-song
    name: Enchanting Song
    summary: >-
      Each turn it may sing to steady a friend within 12", to lure an enemy within 12", or to cause
      Terror.
    powers: {hymn-of-elbereth: 1, eldamar-madrigal: 1, lay-of-gondolin: 1}
