factions:
  - {id: garrison-of-dale, name: Garrison of Dale}

profiles:
  - {id: brand-king-of-dale, name: "Brand, King of Dale",
     factions: [garrison-of-dale], keywords: [man, dale, infantry], tier: legend, points: 110,
     move: 6, fight: 5, shoot: 3, strength: 4, defence: 7, attacks: 3, wounds: 3, courage: 5,
     might: 3, will: 3, fate: 1,
     wargear: [heavy-armour, sword, shield],
     abilities: [lord-of-dale, stoic-fighter],
     heroic_actions: [resolve, strike, strength]}
  - {id: bard-ii-prince-of-dale, name: "Bard II, Prince of Dale",
     factions: [garrison-of-dale], keywords: [man, dale, infantry], tier: valour, points: 100,
     move: 6, fight: 5, shoot: 3, strength: 4, defence: 7, attacks: 3, wounds: 2, courage: 6,
     might: 3, will: 2, fate: 2,
     wargear: [heavy-armour, sword, shield, spear],
     abilities: [wall-of-blades],
     heroic_actions: [resolve, strike, defence]}
  - {id: girion-lord-of-dale, name: "Girion, Lord of Dale",
     factions: [garrison-of-dale], keywords: [man, dale, infantry], tier: valour, points: 75,
     move: 6, fight: 5, shoot: 3, strength: 4, defence: 6, attacks: 2, wounds: 2, courage: 6,
     might: 3, will: 2, fate: 1,
     wargear: [heavy-armour, sword],
     options: {great-bow: 5, windlance: 75},
     abilities: [windlance-trained, rapid-fire],
     heroic_actions: [accuracy, strike]}
  - {id: captain-of-dale, name: Captain of Dale,
     factions: [garrison-of-dale], keywords: [man, dale, infantry], tier: fortitude, points: 50,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 4,
     might: 2, will: 1, fate: 1,
     wargear: [armour, sword],
     options: {esgaroth-bow: 5, shield: 5},
     heroic_actions: [march]}
  - {id: knight-of-dale, name: Knight of Dale,
     factions: [garrison-of-dale], keywords: [man, dale, infantry], points: 11,
     move: 6, fight: 4, shoot: 4, strength: 3, defence: 6, attacks: 1, wounds: 1, courage: 4,
     wargear: [heavy-armour, sword, shield, spear],
     abilities: [wall-of-blades]}
  - {id: warrior-of-dale, name: Warrior of Dale,
     factions: [garrison-of-dale], keywords: [man, dale, infantry], points: 7,
     move: 6, fight: 4, shoot: 4, strength: 3, defence: 4, attacks: 1, wounds: 1, courage: 3,
     wargear: [armour, sword],
     options: {shield: 1, esgaroth-bow: 2, banner: 25, war-horn: 30, spear: 1}}

abilities:
  - id: lord-of-dale
    name: Lord of Dale
    active: true
    summary: His Stand Fast reaches 12".
    rules:
      - effect: {add: stand-fast-range, amount: 6}
  - id: wall-of-blades
    name: Wall of Blades
    active: true
    summary: Its spear has +1 To Wound against an enemy that charged it this turn.
    rules:
      - {when: {state: duelling, target_state: charged}, effect: {bonus: wound-with-strike}}
  - id: stoic-fighter
    name: Stoic Fighter
    enforced: false
    summary: If losing would leave him Trapped, he may re-roll one duel die and one die To Wound.
  - id: windlance-trained
    name: Windlance Trained
    enforced: false
    summary: He may crew a Windlance as Bard does.
