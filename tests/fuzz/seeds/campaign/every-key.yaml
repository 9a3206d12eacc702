name: Guerre
language: fr
timezone: Europe/Paris
gm: Raynor
factions:
  - {id: terran, name: Dominion, race: terran, commander: Raynor, deputies: [Duke]}
  - {id: zerg, commander: Kerrigan}
aliases: {Raynor: [Raynor2]}
territories:
  - {id: a, map: (6)Ground Zero, capital_of: terran, borders: &middle [c, d]}
  - {id: b, map: (4)Hive, capital_of: zerg, borders: *middle}
  - {id: c, name: La Glace, map: Ice Mountain.scx, bonus: shield}
  - {id: d, map: (5)Sandstorm, max_garrisons: 1, at: [40, 25]}
start:
  turn: 4
  phase: battles
  time: 2 novembre 2026 à 20h00
  credits: {terran: 12}
  control: {terran: [d], zerg: [c]}
  armies: {terran: [d, d, b], zerg: [d]}
  garrisons: {zerg: [c, b]}
schedule: {moves: tue 23:00, purchases: mercredi 23h, battles: sun 11pm, wait_for_import: no,
  close_early: yes, remind: 24h}
rules: {shield_cost: 10, shield_scope: any, last_turn: 30, arena: true, arena_maps: [(3)Trio],
  arena_until: battles, short_handed: allow, computers: allow, capital_garrisons: half,
  newcomer_credits: 20}
replays: {legacy_encoding: CP1252, clock_slack: 1h30, min_length: 2m, confirm: both_sides}
folders: {share: share, rescan: 10s, patience: 5m, inotify: true}
notify: tell "the forum"
web: {url: "https://example.org/war/"}
notify_all: true
forum: {url: "https://example.org/viewtopic.php?t=42", every: 10m, cookies: jar.txt}
discord: {channel: "1234567890", token_file: secret, gm: 111, players: {Raynor: "222"}, every: 5s}
