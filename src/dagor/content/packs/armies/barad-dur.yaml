factions:
  - {id: barad-dur, name: Barad-dûr}

profiles:
  - {id: the-dark-lord-sauron, name: The Dark Lord Sauron,
     factions: [barad-dur], keywords: [spirit, mordor, monster, infantry], tier: legend,
     points: 400,
     move: 6, fight: 9, shoot: 4, strength: 8, defence: 10, attacks: 4, wounds: 5, courage: 7,
     might: 3, will: 6, base_mm: 40, height: 2.2,
     wargear: [mace, heavy-armour],
     abilities: [unstoppable-brutal-power-attack, the-flames-of-evil-brutal-power-attack,
       the-dark-lord, the-lord-of-the-rings, the-one-ring, terror, resistant-to-magic,
       ancient-evil],
     heroic_actions: [channelling, strike, strength, challenge],
     powers: {chill-soul-18: 4, compel-18: 3, drain-courage-18: 2, instill-fear: 3, sap-will-18: 4,
       transfix-18: 2}}

abilities:
  - id: the-lord-of-the-rings
    name: The Lord of the Rings
    summary: Has a free point of Will each turn.
    rules:
      - effect: {grant: free-will}
  - id: unstoppable-brutal-power-attack
    name: Unstoppable! (Brutal Power Attack)
    summary: Every enemy in the fight, supporters too, takes a Strength 8 hit.
    feats:
      - at: wins-duel
        brutal: true
        advice: {count: {who: {side: enemy}, status: on-table, each: {state: in-fight}, at_least: 5}}
        does: [{to: {who: {side: enemy}, each: {state: in-fight}}, hit: 8, kind: blow}]
  - id: the-flames-of-evil-brutal-power-attack
    name: The Flames of Evil (Brutal Power Attack)
    summary: One Strike, after which a survivor is set ablaze.
    feats:
      - at: wins-duel
        brutal: true
        pick: {who: {side: enemy, but: {keywords: war-beast}}, each: {state: duelling}}
        advice: {of_target: {wounds: {at_least: 4}}}
        does:
          - {to: target, oddity: strike-once}
          - {to: target, become: ablaze}
          - {to: target, when: {state: ablaze, not: {state: slain}}, hit: 9}
  - id: the-dark-lord
    name: The Dark Lord
    summary: >-
      Concerns only army building: he must lead.
  - id: the-one-ring
    name: The One Ring
    summary: >-
      Whenever he would lose his last Wound, he keeps it on a 2+, which Might can help. Here it does
      not save him from drowning or a sheer drop.
    negatable: false
    rules:
      - effect: {grant: cheats-death, amount: 2}
