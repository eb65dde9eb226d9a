name: The Lamedon League
summary: Hillmen for the Fiefdoms, and two rules that we always play.

profiles:
  - id: hillman-of-erech
    name: Hillman of Erech
    factions: [The Fiefdoms]
    keywords: [man, gondor, infantry]
    points: 8
    move: 6
    fight: 3
    shoot: 4
    strength: 3
    defence: 4
    attacks: 1
    wounds: 1
    courage: 4
    wargear: [armour, sword]
    options: {shield: 1, sling: 1}
    abilities: [Mountain Dweller, Shoulder to Shoulder]

wargear:
  - id: sling
    name: Sling
    summary: Shoots 12" at Strength 2.
    missile: {range: 12, strength: 2}

abilities:
  - id: shoulder-to-shoulder
    name: Shoulder to Shoulder
    summary: +1 Fight while touching another Hillman.
    rules:
      - when: {near: {who: {side: friend, profile: Hillman of Erech}, within: 0}}
        effect: {add: fight}

house_rules:
  - name: Heroes Inspire
    summary: Warriors within 3" of a friendly hero have +1 Courage.
    phases: [move]
    rules:
      - who: {keywords: warrior}
        when: {near: {who: {side: friend, keywords: hero}, within: 3}}
        effect: {add: courage}
  - name: Cocked Dice
    summary: A die that does not lie flat is rolled again.
