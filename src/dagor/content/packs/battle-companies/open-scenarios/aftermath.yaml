id: aftermath
name: Aftermath
number: 15
briefing: >-
  Both companies have come too late for the battle, and now search its field for the wounded. The
  side with more living survivors wins once all five places are searched.
uses: [company-rules]

landscapes: [stricken-field]
sides:
  - id: first
    name: Higher rating
    aim: &aim Find more survivors, and keep them alive.
    deploy: {edge: north, within: 3}
    spares: &survivors [{profile: mercenary-2012, name: Survivor, count: 10, group: survivors, spare: true}]
  - {id: second, name: Lower rating, aim: *aim, deploy: {edge: south, within: 3}, spares: *survivors}
objectives:
  - {name: The central site, at: [24, 24]}
  - {name: The south-west site, at: [12, 14]}
  - {name: The south-east site, at: [36, 14]}
  - {name: The north-west site, at: [12, 34]}
  - {name: The north-east site, at: [36, 34]}
special_rules:
  - name: Searching
    summary: >-
      After the Shoot phase, two models that touch a site, are not Engaged and have not shot may
      search it, once for all. 1: nobody. 2: one survivor for the enemy. 3: two for the enemy. 4 and
      5: one for the searchers. 6: two for them. Survivors are Mercenaries, placed against the site.
    phases: [shoot]
    twist: {search: {models: 2, finds: [0, -1, -2, 1, 1, 2]}}
  - name: Gold from Survivors
    summary: >-
      A company earns none of the usual Gold, but D3 for each of its living survivors. That is spent
      straight after the battle or lost, and only on recruits from the survivor list of its own
      allegiance, Good or Evil. The limits on members and bows still hold.
rewards:
  - {name: Survivors recovered, to: survivors}
victory:
  ends: [{destroyed: {at_least: 5}}]
  scored_as: Survivors
  awards:
    - name: Alive
      for_each: {who: {side: friend, profile: mercenary-2012, group: survivors}, status: on-table}
