format: 1
name: The Muster of Edoras
points: 500
warbands:
- faction: rohan
  leader: true
  hero: {profile: theoden-king-of-rohan, options: [horse, heavy-armour, shield]}
  followers:
  - {count: 4, profile: rohan-royal-guard, options: [horse, throwing-spears]}
  - {count: 6, profile: rider-of-rohan}
- faction: rohan
  hero: {profile: eomer-marshal-of-the-riddermark, options: [horse, shield]}
  followers:
  - {count: 4, profile: rider-of-rohan}
  - {count: 6, profile: warrior-of-rohan, options: [shield, throwing-spears]}
  - {count: 4, profile: warrior-of-rohan, options: [bow]}
