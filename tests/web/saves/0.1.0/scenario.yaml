id: skirmish
name: A Skirmish at the Well
sides:
- id: good
  name: Good
  alignment: good
  deploy: {edge: west, within: 4.0}
  force:
  - count: 3
    profile: warrior-of-minas-tirith
    gear: [shield]
  - {profile: ranger-of-gondor}
- id: evil
  name: Evil
  alignment: evil
  deploy: {edge: east, within: 4.0}
  force:
  - count: 5
    profile: orc-warrior
    gear: [shield]
victory:
  wins:
  - when:
      count:
        at_least: 3
        who: {side: evil}
        status: lost
    reason: Three Orcs are down.
    side: good
board:
  size: [18.0, 12.0]
  terrain:
  - kind: building
    circle: [9.0, 6.0, 1.5]
