factions:
  - {id: azogs-hunters, name: Azog's Hunters}

profiles:
  - {id: azog, name: Azog,
     factions: [azogs-hunters, azogs-legion], keywords: [orc, gundabad, infantry], tier: legend,
     points: 165,
     move: 6, fight: 7, shoot: 5, strength: 5, defence: 5, attacks: 3, wounds: 3, courage: 5,
     might: 3, will: 3, fate: 1,
     wargear: [mace, sword],
     options: {the-white-warg: 50, stone-flail: 20, signal-tower: 200, heavy-armour: 10},
     abilities: [i-am-the-master, general-of-the-north, burly],
     heroic_actions: [march, strike, strength, challenge]}
  - {id: bolg, name: Bolg,
     factions: [azogs-hunters, azogs-legion], keywords: [orc, gundabad, infantry], tier: valour,
     points: 165,
     move: 6, fight: 7, shoot: 5, strength: 5, defence: 7, attacks: 3, wounds: 3, courage: 5,
     might: 3, will: 3, fate: 1,
     wargear: [two-handed-pick, heavy-armour],
     options: {orc-bow: 5, fell-warg: 10},
     abilities: [the-bringer-of-death, morgul-arrows, burly, ancient-enemies-dwarf,
       ancient-enemies-elf, both-hands],
     heroic_actions: [march, strike, strength, challenge]}
  - {id: fimbul-the-hunter, name: Fimbul the Hunter,
     factions: [azogs-hunters], keywords: [orc, infantry], tier: fortitude, points: 50,
     move: 6, fight: 5, shoot: 5, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 4,
     might: 3, will: 1, fate: 1,
     wargear: [armour, sword, orc-bow],
     options: {fell-warg: 10},
     abilities: [hunt-master, expert-rider],
     heroic_actions: [strike]}
  - {id: hunter-orc-captain, name: Hunter Orc Captain,
     factions: [azogs-hunters, dark-powers-of-dol-guldur], keywords: [orc, infantry],
     tier: fortitude, points: 45,
     move: 6, fight: 4, shoot: 5, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 3,
     might: 2, will: 1, fate: 1,
     wargear: [armour, sword],
     options: {two-handed-pick: 5, fell-warg: 10, orc-bow: 5},
     abilities: [many-blades],
     heroic_actions: [march]}
  - {id: narzug, name: Narzug,
     factions: [azogs-hunters], keywords: [orc, infantry], tier: fortitude, points: 50,
     move: 6, fight: 4, shoot: 4, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 4,
     might: 3, will: 1, fate: 1,
     wargear: [armour, sword, orc-bow],
     options: {fell-warg: 10},
     abilities: [lethal-aim, morgul-arrows, expert-rider],
     heroic_actions: [accuracy]}
  - {id: yazneg, name: Yazneg,
     factions: [azogs-hunters], keywords: [orc, infantry], tier: fortitude, points: 45,
     move: 6, fight: 4, shoot: 5, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 3,
     might: 3, will: 1, fate: 1,
     wargear: [armour, two-handed-axe],
     options: {fell-warg: 10, lance: 5},
     abilities: [the-price-of-failure, expert-rider, both-hands],
     heroic_actions: [strike]}
  - {id: azogs-lieutenants, name: Azog's Lieutenants,
     factions: [azogs-hunters, azogs-legion], keywords: [orc, gundabad, infantry],
     tier: independent,
     move: 6, fight: 4, shoot: 5, strength: 4, defence: 5, attacks: 1, wounds: 1, courage: 4,
     might: 1, will: 1, fate: 1,
     wargear: [heavy-armour, sword],
     abilities: [ancient-enemies-dwarf, ancient-enemies-elf],
     heroic_actions: [march]}
  - {id: fell-warg, name: Fell Warg,
     factions: [azogs-hunters, dark-denizens-of-mirkwood, dark-powers-of-dol-guldur],
     keywords: [warg, infantry], points: 8,
     move: 10, fight: 3, shoot: 5, strength: 4, defence: 4, attacks: 1, wounds: 1, courage: 2,
     base_mm: 40, height: 1.1,
     wargear: [claws-and-teeth],
     abilities: [fell-sight]}
  - {id: hunter-orc, name: Hunter Orc,
     factions: [azogs-hunters, dark-powers-of-dol-guldur], keywords: [orc, infantry], points: 8,
     move: 6, fight: 3, shoot: 5, strength: 4, defence: 4, attacks: 1, wounds: 1, courage: 2,
     wargear: [armour, sword],
     options: {fell-warg: 8, two-handed-pick: 1, war-horn: 30, orc-bow: 1, banner: 25},
     abilities: [many-blades]}

wargear:
  - id: stone-flail
    name: Stone Flail
    enforced: false
    summary: >-
      A two-handed flail that deals D3 wounds and knocks survivors Prone. He fights at Fight 6 with
      it, even when he Whirls.
  - id: signal-tower
    name: Signal Tower
    enforced: false
    summary: >-
      A tower of signal banners and a great horn, crewed by seven lieutenants, that directs his
      army.

abilities:
  - id: many-blades
    name: Many Blades
    active: true
    summary: +1 Attack on foot.
    rules:
      - {when: {not: {state: mounted}}, effect: {add: attacks}}
  - id: i-am-the-master
    name: I am the Master
    summary: His Strikes wound heroes on a 3+, whatever their Defence.
    rules:
      - {when: {target: {keywords: hero}}, effect: {grant: wounds-at-worst-on, amount: 3}}
  - id: general-of-the-north
    name: General of the North
    active: true
    summary: His Stand Fast reaches 12", and covers Orc heroes too.
    rules:
      - effect: {add: stand-fast-range, amount: 6}
      - {when: {target: {keywords: orc}}, effect: {grant: steadies-heroes}}
  - id: the-bringer-of-death
    name: The Bringer of Death
    enforced: false
    summary: He gains Terror at two kills, Harbinger of Evil at five and Mighty Hero at ten.
  - id: morgul-arrows
    name: Morgul Arrows
    summary: >-
      A model that survives a wound from its shots suffers another on a 1 as each later turn starts.
    feats:
      - {at: wounds, when: {state: shot, not: {state: in-fight}},
         does: [{to: target, mark: festering, until: battle}]}
      - at: before-priority
        off_table: true
        does:
          - to: {who: {}, each: {marked: festering, not: {marked: weathered}}}
            then: [{to: target, mark: weathered, until: phase}, {to: target, roll_under: 2, wound: plain}]
  - id: hunt-master
    name: Hunt Master
    enforced: false
    summary: While mounted, difficult terrain neither slows him nor spoils his charge.
  - id: the-price-of-failure
    name: The Price of Failure
    enforced: false
    summary: >-
      Azog, touching him, may slay him to pass a test for being Broken and steady the whole army.
