# Ready-made starting points. Each `adds` a value to the list at a place, or `sets` one; the first
# is the one that is then shown. $side and $Side are a side's id and name, $foe and $Foe those of
# its enemy, and $at its position. In a zone, the word `drawn` stands for the area that is drawn.

blank:
  name: A new scenario
  sides:
    - {id: good, name: Good, alignment: good, deploy: {edge: south, within: 8}, force: []}
    - {id: evil, name: Evil, alignment: evil, deploy: {edge: north, within: 8}, force: []}
  board: {size: [36, 36], ground: field, terrain: []}
  victory:
    turns: 12
    wins:
      - side: good
        reason: ""
        when: {count: {who: {side: evil}, status: alive, most_share: a-quarter}}
      - side: evil
        reason: ""
        when: {count: {who: {side: good}, status: alive, most_share: a-quarter}}

sides:
  - {id: good, name: Good, alignment: good, deploy: {edge: south, within: 8}, force: []}
  - {id: evil, name: Evil, alignment: evil, deploy: {edge: north, within: 8}, force: []}
  - {id: third, name: A third side, alignment: evil, deploy: {edge: west, within: 6}, force: []}
  - {id: fourth, name: A fourth side, alignment: good, deploy: {edge: east, within: 6}, force: []}

rules:
  - name: Hatred (re-roll 1s To Wound)
    adds:
      - at: [special_rules]
        value:
          name: Hatred
          summary: ""
          phases: [fight]
          rules: [{who: {side: $side}, effect: {reroll: to-wound, dice: ones}}]
  - name: Resolve (+1 Courage)
    adds:
      - at: [special_rules]
        value: {name: Resolve, summary: "", rules: [{who: {side: $side}, effect: {add: courage}}]}
  - name: Fury (+1 Strength after charging)
    adds:
      - at: [special_rules]
        value:
          name: Fury
          summary: ""
          phases: [fight]
          rules: [{who: {side: $side}, when: {state: charged}, effect: {add: strength}}]
  - name: Endless numbers (slain Warriors return)
    adds:
      - at: [special_rules]
        value:
          name: Endless Numbers
          summary: ""
          phases: [move]
          rules: [{who: {side: $side, keywords: [warrior]}, effect: {return: {roll: 4}}}]
  - name: An inspiring hero (fearless near one)
    adds:
      - at: [special_rules]
        value:
          name: Inspired
          summary: ""
          rules:
            - who: {side: $side}
              when: {near: {who: {side: $side, keywords: [hero]}, within: 6}}
              effect: {grant: fearless}
  - name: Hallowed ground (+1 Fight in an area)
    adds:
      - at: [special_rules]
        value:
          name: Hallowed Ground
          summary: ""
          phases: [fight]
          rules:
            - {who: {side: $side}, when: {in: {centre: $centre, within: 6}}, effect: {add: fight}}
  - name: Ambush (Priority in the first turn)
    adds:
      - at: [special_rules]
        value:
          name: Ambush
          summary: ""
          phases: [priority]
          rules: [{when: {turn: {at_most: 1}}, effect: {priority: $side}}]
  - name: Dread (causes Terror)
    adds:
      - at: [special_rules]
        value:
          name: Dread
          summary: ""
          phases: [move]
          rules: [{who: {side: $side}, effect: {grant: terror}}]
  - name: Night (nobody sees beyond 12")
    for_all: true
    adds:
      - at: [special_rules]
        value: {name: Night, summary: "", phases: [move, shoot], twist: {visibility: 12}}
  - name: Driving rain (-1 To Hit)
    for_all: true
    adds:
      - at: [special_rules]
        value:
          name: Driving Rain
          summary: ""
          phases: [shoot]
          rules: [{effect: {bonus: to-hit, amount: -1}}]
  - name: Weariness (-1 Move from turn 6)
    for_all: true
    adds:
      - at: [special_rules]
        value:
          name: Weariness
          summary: ""
          phases: [move]
          rules: [{when: {turn: {at_least: 6}}, effect: {add: move, amount: -1}}]
  - name: One of your own, from nothing
    for_all: true
    adds:
      - at: [special_rules]
        value: {name: A new rule, summary: "", rules: [{effect: {add: fight}}]}

victory:
  - name: $Side wins by breaking $Foe
    adds:
      - {at: [victory, wins], value: {side: $side, reason: "", when: {broken: $foe}}}
  - name: $Side wins when a quarter of $Foe is left
    adds:
      - at: [victory, wins]
        value:
          side: $side
          reason: ""
          when: {count: {who: {side: $foe}, status: alive, most_share: a-quarter}}
  - name: $Side wins by slaying the leader of $Foe
    adds:
      - at: [victory, wins]
        value:
          side: $side
          reason: ""
          when: {count: {who: {side: $foe, leader: true}, status: lost, at_least: 1}}
  - name: $Side wins by holding the centre at the end
    adds:
      - at: [victory, wins]
        value:
          side: $side
          reason: ""
          only_at_end: true
          when:
            more:
              of: {count: {who: {side: $side}, status: on-table, each: &centre {in: {centre: $centre, within: 6}}}}
              than: {count: {who: {side: $foe}, status: on-table, each: *centre}}
  - name: $Side wins by getting a third off the board
    adds:
      - at: [victory, wins]
        value:
          side: $side
          reason: ""
          when: {count: {who: {side: $side}, status: exited, least_share: a-third}}
      - at: [special_rules]
        value:
          name: The Way Out
          summary: ""
          phases: [move]
          rules: [{who: {side: $side}, effect: {exit: {edge: $far_edge}}}]
  - name: $Side wins by destroying an objective
    adds:
      - {at: [victory, wins], value: {side: $side, reason: "", when: {destroyed: {at_least: 1}}}}
      - at: [special_rules]
        value:
          name: Wreckers
          summary: ""
          phases: [end]
          rules: [{who: {side: $side}, effect: {grant: destroys-objectives}}]
      - {at: [objectives], value: {name: Objective, at: $centre}, if_none: true}
  - name: $Side wins by lasting to the end
    adds:
      - at: [victory, wins]
        value:
          side: $side
          reason: ""
          only_at_end: true
          when: {count: {who: {side: $side}, status: alive, least_share: a-quarter}}
  - name: The side that slays more wins
    for_all: true
    adds:
      - at: [victory, awards]
        value: {name: Enemies fallen, for_each: {who: {side: enemy}, status: lost}}
    sets:
      - {at: [victory, scored_as], value: Victory Points}
  - name: One of your own, from nothing
    for_all: true
    adds:
      - {at: [victory, wins], value: {side: $side, reason: "", when: {}}}

zones:
  - name: $Side deploys here
    sets:
      - {at: [sides, $at, deploy], value: drawn}
  - name: $Side may leave the board here
    adds:
      - at: [special_rules]
        value:
          name: The Way Out
          summary: ""
          phases: [move]
          rules: [{who: {side: $side}, effect: {exit: drawn}}]
  - name: $Side has +1 Fight here
    adds:
      - at: [special_rules]
        value:
          name: Hallowed Ground
          summary: ""
          phases: [fight]
          rules: [{who: {side: $side}, when: {in: drawn}, effect: {add: fight}}]
  - name: Whoever has more models here at the end wins
    for_all: true
    adds:
      - at: [victory, awards]
        value:
          name: Models on the ground fought over
          for_each: {who: {side: friend}, status: on-table, each: {in: drawn}}
    sets:
      - {at: [victory, scored_as], value: Victory Points}
