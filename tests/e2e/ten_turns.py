"""Ten turns of the example campaign, played through the real programs with generated replays.

    python3 tests/e2e/ten_turns.py FOLDER      # then open FOLDER/share/index.html

It needs pytest, as the tests do.
"""
import sys
from pathlib import Path
from typing import Any

import replays
from harness import Campaign

RAYNOR, TASSADAR, KERRIGAN = "Raynor:terran", "Tassadar:protoss", "Kerrigan:zerg"
SECRET_CHAT = "my password is swordfish"
FIRST_TURN, PRESENT_TURN = 2, 12

# For each turn, the posts of Raynor, Tassadar and Kerrigan.
ORDERS = {
    3: ["move gemini -> ice; army", "move volcanis -> triad; army", "army"],
    4: ["move ice -> sandstorm; move megalopolis -> high-noon; garrison ice",
        "move triad -> sandstorm; move homeworld -> sanctuary",
        "move char -> caldera; garrison wasteland"],
    5: ["move high-noon -> ice", "move sanctuary -> holy-ground; army", "move caldera -> boxer"],
    6: ["army; ally Horner", "move sandstorm -> ice; move homeworld -> temple",
        "move boxer -> holy-ground; army"],
    7: ["move ice -> sandstorm; move megalopolis -> dead-end",
        "move temple -> triad; army; garrison temple", "move char -> caldera"],
    8: ["move dead-end -> volcanis; army", "move triad -> sandstorm; move homeworld -> sanctuary",
        "move holy-ground -> sandstorm; move caldera -> holy-ground; army"],
    9: ["move volcanis -> triad; move megalopolis -> high-noon", "move sanctuary -> boxer; army",
        "move char -> wasteland; army"],
    10: ["move high-noon -> gemini; army", "move homeworld -> temple",
         "move holy-ground -> boxer; move char -> caldera"],
    11: ["move triad -> temple", "army; ally Fenix", "move boxer -> sanctuary"],
    12: ["move gemini -> ice; move megalopolis -> dead-end; spaceport dead-end -> gemini; "
         "ally Horner",
         "move temple -> volcanis; garrison homeworld",
         "move sandstorm -> ice; move caldera -> holy-ground; army"],
}
# The games of each turn: the map, then the sides, the winners first.
GAMES = {
    2: [("(2)Gemini Station", [[RAYNOR], [KERRIGAN]])],
    4: [("(5)Sandstorm", [[TASSADAR], [RAYNOR]])],
    6: [("(3)Ice Mountain", [[RAYNOR, "Horner:terran"], [TASSADAR]])],
    7: [("(3)Holy Ground", [[KERRIGAN], [TASSADAR]])],
    8: [("(5)Sandstorm", [[KERRIGAN], [RAYNOR], [TASSADAR]])],
    11: [("(4)Lost Temple", [[TASSADAR, "Fenix:protoss"], [RAYNOR]])],
}


def hand_in(campaign: Campaign, plan: replays.Plan, name: str = "LastReplay.rep") -> Any:
    """Generated maps have no official hash, so each is pinned when it is first played."""
    answer = campaign.submit(replays.write(plan), name)
    if answer["reason"] == "map_differs":
        campaign.run("pin-map", answer["id"])
    return answer


def post(campaign: Campaign, turn: int) -> None:
    thread = ""
    for index, (author, orders) in enumerate(zip([RAYNOR, TASSADAR, KERRIGAN], ORDERS[turn])):
        thread += f"== #{10 * turn + index} {author.split(':')[0]}\n"
        thread += "".join(f"!{order}\n" for order in orders.split("; "))
    campaign.run("import", "-", stdin=thread.encode())


def play_arena(campaign: Campaign) -> None:
    for faction, order in [("protoss", "arena (6)Ground Zero"), ("zerg", "stake 5"),
                           ("terran", "follow"), ("protoss", "follow")]:
        campaign.run("order", faction, order)
    hand_in(campaign, replays.plan([[KERRIGAN], [RAYNOR], [TASSADAR]], "(6)Ground Zero"))


def play_games(campaign: Campaign, turn: int) -> None:
    for map_name, sides in GAMES.get(turn, []):
        plan = replays.plan(sides, map_name)
        plan["chat"].insert(0, {"frame": 9000, "slot": 0, "text": SECRET_CHAT})
        if turn == 6:
            plan["alliances"] = [{"frame": 2000, "slot": 0, "allies": [0, 1]},
                                 {"frame": 2600, "slot": 1, "allies": [0, 1]}]
        hand_in(campaign, plan)
        if turn == 6:
            hand_in(campaign, replays.copy_of(plan, "Tassadar"), "ice, my copy.rep")


def play(campaign: Campaign) -> Campaign:
    """Leaves turn 12 in its battles, with T12-ice open and a replay held for it."""
    campaign.run("init", "--example")
    settings = campaign.folder / "campaign.yaml"
    settings.write_text(settings.read_text().replace("# schedule:", "schedule:"))
    campaign.run("reconfigure")
    for turn in range(FIRST_TURN, PRESENT_TURN + 1):
        if turn == 5:
            play_arena(campaign)
        if turn in ORDERS:
            post(campaign, turn)
        if turn > FIRST_TURN and (turn in GAMES or turn >= 10):
            campaign.run("advance")
            campaign.run("advance")
        play_games(campaign, turn)
        if turn == 7:
            campaign.run("adjust", "zerg", "--credits", 2, "--reason", "Best war story")
        if turn == 10:
            campaign.run("forfeit", "T10-boxer", "--loser", "protoss", "--reason", "Never came")
        if turn < PRESENT_TURN:
            campaign.run("end-turn", "--turn", turn)
    sides = [[RAYNOR, "Horner"], [KERRIGAN]]
    hand_in(campaign, replays.plan(sides, "(3)Ice Mountain", winner=None))
    return campaign


if __name__ == "__main__":
    play(Campaign(Path(sys.argv[1])))
