# More factions than a small arena has seats.
name: Four corners
factions:
  - {id: north, race: terran, commander: Raynor}
  - {id: east, race: protoss, commander: Fenix}
  - {id: south, race: zerg, commander: Kerrigan}
  - {id: west, race: terran, commander: Mengsk}
territories:
  - {id: frost, map: (6)North Keep, capital_of: north}
  - {id: dawn, map: (6)East Keep, capital_of: east}
  - {id: sand, map: (6)South Keep, capital_of: south}
  - {id: dusk, map: (6)West Keep, capital_of: west}
  - {id: hub, map: (4)Middle Ground, borders: [frost, dawn, sand, dusk]}
