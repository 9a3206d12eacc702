# The board of every scenario that names no other. No map here is an official one, so that a
# generated replay matches it by title and slots.
name: Temple
gm: Raynor
factions:
  - {id: terran, name: Dominion, race: terran, commander: Raynor, deputies: [Duke]}
  - {id: protoss, name: Conclave, race: protoss, commander: Fenix}
  - {id: zerg, name: Swarm, race: zerg, commander: Kerrigan}
territories:
  - {id: korhal, map: (6)Korhal Keep, capital_of: terran, borders: [plain, ridge, gorge]}
  - {id: aiur, map: (6)Aiur Spire, capital_of: protoss, borders: [plain, gorge, field]}
  - {id: char, map: (6)Char Hive, capital_of: zerg, borders: [plain, ridge, field]}
  - {id: plain, map: (4)Open Plain, borders: [ridge, field]}
  - {id: ridge, map: (5)Windy Ridge}
  - {id: gorge, map: (2)Narrow Gorge}
  - {id: field, map: (8)Wide Field, max_garrisons: 2}
  - {id: isle, map: (4)Far Isle, borders: [field]}
  - {id: dome, map: (3)Shield Dome, bonus: shield, borders: [korhal, ridge]}
  - {id: relic, map: (4)Old Relic, bonus: xelnaga, borders: [korhal]}
  - {id: port, map: (4)Star Harbour, bonus: spaceport, borders: [korhal]}
