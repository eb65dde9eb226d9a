factions:
  - {id: army-of-thror, name: Army of Thrór}

profiles:
  - {id: thror, name: Thrór,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], tier: legend, points: 120,
     move: 5, fight: 6, shoot: 4, strength: 4, defence: 9, attacks: 3, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 1, height: 0.9,
     wargear: [arkenstone, the-ring-of-durin, heavy-dwarf-armour, shield, sword],
     heroic_actions: [strike, strength, challenge]}
  - {id: thrain, name: Thráin,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], tier: valour, points: 120,
     move: 5, fight: 6, shoot: 4, strength: 4, defence: 8, attacks: 3, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 3, height: 0.9,
     wargear: [master-forged-two-handed-hammer, heavy-dwarf-armour, the-ring-of-durin],
     abilities: [durins-heir, blood-feud, both-hands],
     heroic_actions: [strike, defence]}
  - {id: young-thorin-oakenshield, name: Young Thorin Oakenshield,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], tier: valour, points: 100,
     move: 5, fight: 6, shoot: 4, strength: 4, defence: 7, attacks: 3, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 3, height: 0.9,
     wargear: [sword, dwarf-armour],
     options: {the-oakenshield: 5},
     abilities: [to-arms],
     heroic_actions: [strike, strength, defence, challenge]}
  - {id: captain-of-erebor, name: Captain of Erebor,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 60,
     move: 5, fight: 5, shoot: 4, strength: 4, defence: 7, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [dwarf-armour, axe],
     options: {shield: 5},
     heroic_actions: [march]}
  - {id: grim-hammer-captain, name: Grim Hammer Captain,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 70,
     move: 5, fight: 5, shoot: 4, strength: 4, defence: 8, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [pick-hammer, heavy-dwarf-armour, throwing-axes],
     heroic_actions: [march]}
  - {id: young-balin-the-dwarf, name: Young Balin the Dwarf,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 55,
     move: 5, fight: 4, shoot: 4, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 6,
     might: 1, will: 3, fate: 2, height: 0.9,
     wargear: [dwarf-armour, sword-mace],
     abilities: [the-young-sage],
     heroic_actions: [defence]}
  - {id: young-dwalin-the-dwarf, name: Young Dwalin the Dwarf,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], tier: fortitude, points: 85,
     move: 5, fight: 5, shoot: 4, strength: 5, defence: 6, attacks: 3, wounds: 2, courage: 6,
     might: 2, will: 2, fate: 2, height: 0.9,
     wargear: [dwarf-armour, two-axes],
     abilities: [dwarven-fury, weapon-master, fearless],
     heroic_actions: [strike, strength]}
  - {id: grim-hammer, name: Grim Hammer,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], points: 11,
     move: 5, fight: 4, shoot: 4, strength: 3, defence: 7, attacks: 1, wounds: 1, courage: 4,
     height: 0.9,
     wargear: [pick-hammer, heavy-dwarf-armour, throwing-axes],
     options: {banner: 25, war-horn: 30, guardian-of-the-king: 1}}
  - {id: warrior-of-erebor, name: Warrior of Erebor,
     factions: [army-of-thror], keywords: [dwarf, erebor, infantry], points: 8,
     move: 5, fight: 4, shoot: 4, strength: 3, defence: 6, attacks: 1, wounds: 1, courage: 4,
     height: 0.9,
     wargear: [dwarf-armour, axe],
     options: {spear: 1, shield: 1, banner: 25, war-horn: 30}}

wargear:
  - id: master-forged-two-handed-hammer
    name: Master-forged Two-handed Hammer
    icon: two-handed
    hampers_shield: true
    summary: May be swung for +1 To Wound with no penalty, and may then Bash.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: no-two-handed-penalty}
      - {when: {state: two-handed}, effect: {grant: bash}}
  - id: pick-hammer
    name: Pick-Hammer
    icon: two-handed
    summary: A hand-and-a-half weapon that may Bash or make a Piercing Strike.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: bash}
      - effect: {grant: piercing-strike}
  - id: guardian-of-the-king
    name: Guardian of the King
    summary: +1 Strength.
    rules:
      - effect: {add: strength}
  - id: arkenstone
    name: Arkenstone
    enforced: false
    summary: His Fate succeeds on a 3+, and on a 4+ the point is not spent.

abilities:
  - id: blood-feud
    name: Blood Feud
    active: true
    summary: His Strikes re-roll failures To Wound against Azog and all his army.
    rules:
      - when:
          any:
            - {count: {who: {side: enemy, profile: azog}, status: alive, at_least: 1}}
            - {count: {who: {side: enemy, profile: azog}, status: lost, at_least: 1}}
        effect: {reroll: wound-with-strike}
  - id: the-young-sage
    name: The Young Sage
    active: true
    summary: May spend a point of Will for his side to re-roll for Priority.
    feats:
      - at: priority-rolled
        will: 1
        advice: {state: losing-priority, near: {who: {side: enemy}, within: 8}}
        does: [{sway_priority: 0}]
  - id: durins-heir
    name: Durin's Heir
    enforced: false
    summary: His Stand Fast covers all friendly Dwarves, heroes too, at any range.
  - id: dwarven-fury
    name: Dwarven Fury
    enforced: false
    summary: May give up D3 Fight in a duel, to re-roll failures To Wound.
  - id: to-arms
    name: To Arms!
    enforced: false
    summary: Named on his profile, but its effect is not recorded here.
