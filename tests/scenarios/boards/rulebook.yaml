# The maps and the players of the rulebook's own examples.
name: Rulebook
factions:
  - {id: terran, race: terran, commander: Gurdal}
  - {id: zerg, race: zerg, commander: DarkSheepMaster}
territories:
  - {id: megalopolis, map: (8)Megalopolis, capital_of: terran, borders: [noon, dead-end, ice]}
  - {id: hive, map: (6)Char Hive, capital_of: zerg, borders: [gemini, sandstorm]}
  - {id: noon, map: (4)High Noon, borders: [gemini]}
  - {id: dead-end, map: (4)Dead End, borders: [sandstorm]}
  - {id: gemini, map: (2)Gemini Station}
  - {id: ice, map: (3)Ice Mountain}
  - {id: sandstorm, map: (5)Sandstorm}
