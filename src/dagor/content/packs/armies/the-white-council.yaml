factions:
  - {id: the-white-council, name: The White Council}

profiles:
  - {id: galadriel-lady-of-light, name: "Galadriel, Lady of Light",
     factions: [the-white-council], keywords: [elf, lorien, infantry], tier: valour, points: 130,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 3, attacks: 3, wounds: 3, courage: 7,
     might: 3, will: 6, fate: 3,
     wargear: [the-light-of-earendil, nenya],
     abilities: [war-aspect, woodland-creature, terror, the-lady-of-lothlorien],
     heroic_actions: [channelling, strike],
     powers: {banishment: 3, fortify-spirit: 2, instill-fear: 4}}

wargear:
  - id: the-light-of-earendil
    name: The Light of Earendil
    summary: Shots at her, or at anyone within 6", hit only on a 6.
    rules:
      - who: {}
        when:
          any:
            - target: &lady {profile: galadriel-lady-of-light}
            - target_near: {who: *lady, within: 6}
        effect: {grant: hits-only-on-six}

abilities:
  - id: war-aspect
    name: War Aspect
    summary: Enemies within 6" have -1 Courage, and she is never unarmed.
    rules:
      - who: {side: enemy}
        within: 6
        when:
          not:
            any:
              - {near: {who: {side: enemy, ability: harbinger-of-evil}, within: 12}}
              - {near: {who: {side: enemy, ability: ancient-evil}, within: 18}}
        effect: {add: courage, amount: -1}
