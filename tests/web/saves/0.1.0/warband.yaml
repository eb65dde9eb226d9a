name: The Watch
limit: 300
members:
- name: Ranger
  people: ranger
  quality: 3
  combat: 3
  traits: [shooter-long, forester, stealth]
  count: 1
