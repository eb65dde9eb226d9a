tables:
  years: 10
  effects:
    '1': {name: A shadow in the stone, command: -1}
    '2': {name: Clouded}
    '3': {name: The roads laid bare, movement: 1}
    '4': {name: Far sight, sight: 6}
    '5': {name: A call to arms, reinforcements: 1}
    '6': {name: Mastery, command: 1}
  sustainment: {'0': 30, '1': 20, '2': 10, '4': 0}
  reinforcements: {'1': 50, '2': 100, '3': 150, '4': 200, '5': 250, '6': 300}
  allies: {'1': 0, '3': 100, '5': 150, '6': 200}
  movement: {'1': -2, '2': -1, '3': 0, '5': 1, '6': 2}
  winter: -1
  terrain: {plain: 1.0, hills: 2.0, woods: 2.0, marsh: 2.0}
  road: 0.5
  warrior_recovery: {'1': lost, '4': returns}
  hero_recovery: {'1': dead, '2': wounded, '4': recovers}
  plague: 1
  bases:
    citadel: {cost: 300, years: 3, garrison: 300, supports: 600, populous: true}
    town: {cost: 200, years: 2, garrison: 150, supports: 300, populous: true}
    tower: {cost: 100, years: 1, garrison: 100, supports: 200, populous: false}
  keeping_from: 4
  keeping_years: 3
  beleaguering: 60
  palantir_worth: 300
  seers: [the-witch-king-of-angmar, angmar-orc-shaman, moria-goblin-shaman, malbeth-the-seer,
    elrond-master-of-rivendell, cirdan, high-elf-stormcaller, floi-stonehand, gandalf-the-grey,
    dunedain]
  scouts: [ranger-of-arnor, ranger-of-the-north, ranger-of-gondor, dunedain, dwarf-ranger,
    rohan-outrider, orc-tracker, wild-warg, wild-warg-chieftain, fell-warg, angmar-warg-rider,
    great-eagle, ent, wood-elf-warrior, wood-elf-sentinel]
factions:
- id: angmar
  name: Angmar
  alliance: evil
  rules: [driven-by-fear]
  command: 4
  levy: 175
  company: angmar
  forces:
  - name: The Host of Angmar
    models:
    - profile: the-witch-king-of-angmar
      options: [horse, crown-of-morgul]
      might: 3
      will: 14
      fate: 3
    - count: 2
      profile: angmar-orc-captain
      options: [shield]
    - {profile: angmar-orc-shaman}
    - {profile: barrow-wight}
    - {count: 3, profile: cave-troll}
    - {count: 4, profile: dead-marsh-spectre}
    - count: 21
      profile: angmar-orc-warrior
      options: [shield]
    - count: 15
      profile: angmar-orc-warrior
      options: [spear]
    - count: 10
      profile: angmar-orc-warrior
      options: [orc-bow]
  - name: The Iron Vanguard
    models:
    - profile: angmar-orc-captain
      options: [shield]
    - {profile: barrow-wight}
    - {count: 2, profile: cave-troll}
    - count: 15
      profile: angmar-orc-warrior
      options: [shield]
    - count: 10
      profile: angmar-orc-warrior
      options: [spear]
  - name: Wolves of Angmar
    scouts: true
    models:
    - count: 8
      profile: angmar-warg-rider
      options: [shield]
  lists: [angmar]
  recruits:
  - count: 8
    profile: angmar-orc-warrior
    options: [shield]
  - count: 6
    profile: angmar-orc-warrior
    options: [spear]
  - count: 3
    profile: angmar-orc-warrior
    options: [orc-bow]
  - count: 2
    profile: angmar-warg-rider
    options: [shield]
  - {profile: dead-marsh-spectre}
  - {profile: cave-troll}
  - profile: angmar-orc-captain
    options: [shield]
  - {profile: angmar-orc-shaman}
  - {profile: barrow-wight}
  garrison:
  - count: 2
    profile: angmar-orc-warrior
    options: [shield]
  - profile: angmar-orc-warrior
    options: [spear]
  - profile: angmar-orc-warrior
    options: [orc-bow]
  allies:
  - count: 2
    profile: dunlending-warrior
    options: [shield]
  - {profile: dunlending-huscarl}
- id: arthedain
  name: Arthedain
  alliance: good
  rules: [destiny-of-the-dunedain]
  command: 4
  rangers: ranger-of-arnor
  company: arnor
  forces:
  - name: The Host of Arthedain
    models:
    - {profile: arvedui-last-king-of-arnor}
    - {profile: malbeth-the-seer}
    - {count: 3, profile: captain-of-arnor}
    - {count: 2, profile: dunedain}
    - {count: 48, profile: warrior-of-arnor}
    - {count: 18, profile: ranger-of-arnor}
  - name: Rangers of the Downs
    scouts: true
    models:
    - {profile: dunedain}
    - {count: 10, profile: ranger-of-arnor}
  lists: [arnor, the-rangers]
  recruits:
  - {count: 12, profile: warrior-of-arnor}
  - {count: 4, profile: ranger-of-arnor}
  - {profile: captain-of-arnor}
  - {profile: dunedain}
  garrison:
  - {count: 2, profile: warrior-of-arnor}
  - {profile: ranger-of-arnor}
  allies:
  - count: 2
    profile: warrior-of-minas-tirith
    options: [shield]
  - {profile: hobbit-archer}
free_folk:
- {count: 2, profile: warrior-of-arnor}
- {profile: hobbit-archer}
