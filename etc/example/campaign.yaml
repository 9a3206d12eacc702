# A campaign to try bwledger with, and to turn into your own.
#   bwledger check         finds mistakes in this file
#   bwledger reconfigure   applies your edits once the campaign has begun
# Only name, factions and territories are required. docs/campaign-file.md describes every key.

name: War for the Temple
language: en                 # or fr: the language of everything that players read
timezone: Europe/Paris       # deadlines are on this clock
# gm: Raynor                 # if you play too: rulings on your own games are marked

# They take turns choosing the arena's map, in this order. The commander is the player's name in
# the game and on the forum. Deputies may post and play instead: add deputies: [Duke, Horner].
factions:
  - {id: terran, name: Dominion, race: terran, commander: Raynor}
  - {id: protoss, name: Conclave, race: protoss, commander: Tassadar}
  - {id: zerg, name: Swarm, race: zerg, commander: Kerrigan}

# Other names that players go by.
# aliases: {Raynor: [Raynor2, "[GG]Raynor"]}

# A territory's battles are played on its map, and the number in front is its income.
# Write each border once, at either end. "at" is its place on the picture: across, then down.
territories:
  # The north
  - id: megalopolis
    map: (8)Megalopolis
    capital_of: terran
    borders: [high-noon, dead-end]
    at: [50, 4]
  - {id: high-noon, map: (4)High Noon, borders: [dead-end, gemini, ice], at: [35, 21]}
  - {id: dead-end, map: (4)Dead End, borders: [volcanis, triad], at: [65, 21]}

  # The south-east
  - id: homeworld
    map: (8)Homeworld
    capital_of: protoss
    borders: [temple, sanctuary]
    at: [90, 73]
  - {id: temple, map: (4)Lost Temple, borders: [sanctuary, volcanis, triad], at: [83, 52]}
  - {id: sanctuary, map: (4)Sanctuary, borders: [boxer, holy-ground], at: [68, 78]}

  # The south-west
  - id: char
    map: (8)Char Magma
    capital_of: zerg
    borders: [caldera, wasteland]
    at: [10, 73]
  - {id: caldera, map: (4)Caldera, borders: [wasteland, boxer, holy-ground], at: [32, 78]}
  - {id: wasteland, map: (4)Wasteland, borders: [gemini, ice], at: [17, 52]}

  # An outpost between each two neighbours
  - {id: gemini, map: (2)Gemini Station, borders: [ice], at: [10, 27]}
  - {id: volcanis, map: (2)Volcanis, borders: [triad], at: [90, 27]}
  - {id: boxer, map: (2)Boxer, borders: [holy-ground], at: [50, 96]}

  # The three bonuses, around the centre
  - {id: ice, map: (3)Ice Mountain, bonus: shield, at: [33, 40]}
  - {id: triad, map: (3)Triad, bonus: spaceport, at: [67, 40]}
  - {id: holy-ground, map: (3)Holy Ground, bonus: xelnaga, at: [50, 70]}
  - id: sandstorm
    map: (5)Sandstorm
    max_garrisons: 1         # fewer than the usual half of the slots
    borders: [ice, triad, holy-ground]
    at: [50, 50]

# This war is under way: Raynor and Kerrigan have met on Gemini Station and must play it out.
# For a new war, delete this section: it begins at turn 0, each faction with its capital, one army
# and no credits.
start:
  turn: 2
  phase: battles             # moves, purchases or battles
  credits: {terran: 28, protoss: 28, zerg: 28}
  control:                   # capitals go without saying
    terran: [high-noon, dead-end]
    protoss: [temple, sanctuary, volcanis]
    zerg: [caldera, wasteland]
  armies:                    # name a territory twice for two armies
    terran: [gemini]
    protoss: [volcanis]
    zerg: [gemini]

# The weekly deadlines. Without them you close each phase yourself.
# If orders are given only in the web console, add wait_for_import: false.
# schedule: {orders: wed 23:00, battles: sun 23:00}

# The web console's public address, for the sign-in links.
# web: {url: https://example.org/war}

# The forum topic that bwledger-bridge fetches, so that you need not import it.
# forum: {url: "https://example.org/viewtopic.php?t=42"}

# The Discord channel that bwledger-bridge follows, and the GM's user id.
# discord: {channel: "1234567890", gm: "111"}

# House rules, shown with their defaults. `bwledger rules` prints the ones in force.
# rules: {army_cost: 35, garrison_cost: 25, shield_cost: 10, arena: true}

# The shared folder, which players see; keep the ledger out of it.
# folders: {share: share}
