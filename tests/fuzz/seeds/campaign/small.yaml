name: x
factions: [{id: terran, commander: R}, {id: zerg, commander: K}]
territories:
- {id: a, map: (6)A, capital_of: terran, borders: [b, c]}
- {id: b, map: (4)B, capital_of: zerg}
- {id: c, map: (2)C}
start: {time: 2026-11-02T20:00:00+01:00, armies: {terran: [b, b, c], zerg: [a, c]}, garrisons: {zerg: [b]}}
