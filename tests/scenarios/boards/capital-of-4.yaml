# One capital has only 4 slots.
name: Small capital
factions:
  - {id: terran, race: terran, commander: Raynor}
  - {id: zerg, race: zerg, commander: Kerrigan}
territories:
  - {id: korhal, map: (4)Korhal Keep, capital_of: terran, borders: [dome]}
  - {id: char, map: (6)Char Hive, capital_of: zerg, borders: [dome]}
  - {id: dome, map: (3)Shield Dome, bonus: shield}
