format: 1
name: Amlaith's Company
faction: minas-tirith
packs: vb7740b90
gold: 11
won: 1
defeats: 1
members:
- name: Amlaith
  troop: Warrior of Minas Tirith
  rank: lieutenant
  experience: 3
  might: 1
  will: 1
  fate: 1
  gear: [Shield]
- name: Hallas
  troop: Warrior of Minas Tirith
  rank: sergeant
  experience: 3
  might: 0
  will: 0
  fate: 1
  gear: [Shield]
- name: Araval
  troop: Warrior of Minas Tirith
  rank: sergeant
  experience: 3
  might: 0
  will: 0
  fate: 1
  gear: [Spear, Shield]
- name: Aravir
  troop: Warrior of Minas Tirith
  experience: 2
  gear: [Spear, Shield]
- name: Eldacar
  troop: Warrior of Minas Tirith
  experience: 2
  gear: [Spear, Shield]
- name: Aragost
  troop: Warrior of Minas Tirith
  experience: 2
  gear: [Bow]
- name: Belecthor
  troop: Ranger of Gondor
  experience: 2
  gear: [Spear]
