id: denethors-madness-my-version
name: Denethor's Madness (my version)
briefing: In the tombs of the Stewards, Denethor has laid his living son on a pyre.
  Gandalf, Pippin and Beregond have eight turns to drag Faramir clear. They may not
  shed blood in this place, and the Steward's guards feel no such scruple.
sides:
- id: good
  name: Good
  alignment: good
  aim: Have Faramir more than 1" from the pyre after eight turns.
  force:
  - profile: gandalf-the-white
    gear: [shadowfax]
    without: [staff-of-power]
    might: 1
    will: 1
    fate: 1
    crew:
    - {profile: peregrin-took-guard-of-the-citadel}
  - {profile: beregond-guard-of-the-citadel}
  - {profile: faramir-captain-of-gondor, prone: true, object: heavy}
- id: evil
  name: Evil
  alignment: evil
  aim: Have Faramir on the pyre, or within 1" of it, after eight turns.
  force:
  - {profile: denethor-steward-of-gondor}
  - {count: 4, profile: citadel-guard}
book: Gondor at War
number: 13
deployment:
- who:
    profile: [denethor-steward-of-gondor]
  area:
    centre: [11.25, 4.0]
- who:
    profile: [faramir-captain-of-gondor]
  area:
    centre: [12.75, 4.0]
  placed_by: evil
- who:
    profile: [citadel-guard]
  area:
    rect: [10.5, 3.0, 13.5, 5.0]
    within: 3.0
  note: Within 3" of the pyre.
- who:
    profile: [beregond-guard-of-the-citadel]
  area:
    centre: [12.0, 12.0]
- who:
    profile: [gandalf-the-white]
  area:
    centre: [12.0, 23.2]
special_rules:
- name: Faramir
  summary: Faramir lies senseless and is a Heavy object. A Good model touching the
    pyre may lift him off it, and an Evil model that carries him there may lay him
    back. Either ends its move.
  phases: [move]
- name: The White Wizard
  summary: Gandalf comes without his Staff of Power, and with 1 Might, 1 Will and
    1 Fate.
  phases: [deployment]
- name: Sacred Ground
  summary: Good models never shoot, and make no Strikes when they win a duel. Denethor
    and his guards are not so bound.
  phases: [shoot, fight]
  rules:
  - who: {side: good}
    effect: {grant: cannot-harm}
victory:
  turns: 8
  wins:
  - when:
      turn: {at_least: 8}
      count:
        at_least: 1
        who:
          profile: [faramir-captain-of-gondor]
        status: alive
        each:
          not:
            in:
              rect: [10.5, 3.0, 13.5, 5.0]
              within: 1.0
    reason: Faramir has been carried clear of the fire.
    side: good
  - when:
      turn: {at_least: 8}
      count:
        at_least: 1
        who:
          profile: [faramir-captain-of-gondor]
        status: alive
        each:
          in:
            rect: [10.5, 3.0, 13.5, 5.0]
            within: 1.0
    reason: Faramir is lost to the flames.
    side: evil
board:
  ground: stone
  size: [24.0, 24.0]
  terrain:
  - kind: hall
    rect: [0.0, 12.0, 9.0, 24.0]
  - kind: hall
    rect: [15.0, 12.0, 24.0, 24.0]
  - kind: aisle
    rect: [10.5, 7.0, 13.5, 24.0]
  - kind: aisle
    rect: [8.5, 1.0, 15.5, 7.0]
  - kind: pyre
    rect: [10.5, 3.0, 13.5, 5.0]
  - kind: column
    circle: [6.0, 9.0, 0.5]
  - kind: column
    circle: [18.0, 9.0, 0.5]
  - kind: column
    circle: [6.0, 3.0, 0.5]
  - kind: column
    circle: [18.0, 3.0, 0.5]
  - kind: tomb
    rect: [0.0, 1.8, 2.6, 3.0]
  - kind: tomb
    rect: [0.0, 5.4, 2.6, 6.6]
  - kind: tomb
    rect: [0.0, 9.0, 2.6, 10.2]
  - kind: tomb
    rect: [21.4, 1.8, 24.0, 3.0]
  - kind: tomb
    rect: [21.4, 5.4, 24.0, 6.6]
  - kind: tomb
    rect: [21.4, 9.0, 24.0, 10.2]
