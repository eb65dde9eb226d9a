id: fighting-retreat
name: Fighting Retreat
book: The Palantír campaign
number: 101
briefing: >-
  An army has been overtaken on the march, and will not stand. It means to give up the ground and
  save its strength, while its pursuers try to cut it off.
any_forces: true

landscapes: [open-field, hills, woods, village]
sides:
  - {id: attacker, name: Attacker, aim: Leave the enemy too few to save half its army.}
  - {id: defender, name: Defender, aim: Take half your models off the north edge.}
# The zones are a house default. Pursuers who start behind an army as quick as they are never catch it.
zones:
  - - any: [{rect: [0, 24, 15, 32]}, {rect: [33, 24, 48, 32]}]
    - rect: [13, 4, 35, 12]
rules:
  - {when: {turn: {at_most: 1}}, effect: {priority: attacker}}
  - {who: {side: defender}, effect: {exit: {edge: north}}}
special_rules:
  - name: Outflanked
    summary: The attacker has Priority in the first turn.
    phases: [priority]
victory:
  wins:
    - side: defender
      when: &away {count: {who: {side: defender}, status: exited, least_share: half}}
      reason: Half the army has got away.
    - side: attacker
      when: {not: {count: {who: {side: defender}, status: alive, least_share: half}}}
      reason: Too few are left to save half the army.
    - {side: attacker, when: {not: *away}, only_at_end: true, reason: The retreat is cut off.}
