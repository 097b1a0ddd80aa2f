# Runs in the sandbox, where the engine is given. The twin of showing.ts, which explains it.
import json
import math
from itertools import islice
from types import SimpleNamespace

MOST_DRAWINGS, MOST_NODES, MOST_ITEMS, MOST_COLUMNS = 50, 200, 1000, 12

drawings = []
players = []


def board_in(value: object) -> list | None:
    marks = getattr(value, "spielstand", value)
    if not isinstance(marks, (list, tuple)) or len(marks) not in (9, 42):
        return None
    return list(marks) if all(type(mark) is int and 0 <= mark <= 2 for mark in marks) else None


def copy_of(board: object) -> object:
    return board_in(board) or json.loads(json.dumps(board, default=str, skipkeys=True))


def picture_of(value: object) -> dict | None:
    items = value if isinstance(value, (list, tuple)) and not board_in(value) else [value]
    boards = [board_in(item) for item in items[: MOST_ITEMS + 1]]
    if boards and all(boards):
        return {"kind": "boards", "boards": boards}
    if not (hasattr(value, "board") and hasattr(value, "son")):
        return None

    found = [(value, -1)]
    for place, (node, _) in enumerate(found):
        son = node.son
        while son and len(found) <= MOST_NODES:
            found.append((son, place))
            son = son.next
    nodes = [{"board": copy_of(node.board), "turn": node.turn, "father": father} for node, father in found]
    return {"kind": "tree", "nodes": nodes}


def entries_of(value: object) -> list:
    if not isinstance(value, (dict, list, tuple, set, range)):
        return []
    return list(islice(value.items() if isinstance(value, dict) else enumerate(value), MOST_ITEMS + 1))


def short(value: object) -> str:
    return str(value)[:100]


def data_of(value: object) -> dict | None:
    entries = entries_of(value)
    if not entries:
        return None
    labels = [short(label) for label, _ in entries]
    values = [item for _, item in entries]
    if all(type(item) in (int, float) and abs(item) < math.inf for item in values):
        return {"kind": "chart", "labels": labels, "values": values}
    keyed = isinstance(value, dict)
    rows = [(entries_of(row) or [(0, row)])[:MOST_COLUMNS] for row in values]
    named = all(isinstance(row, dict) for row in values)
    head = list(dict.fromkeys(name for row in rows for name, _ in row))[:MOST_COLUMNS] if named else None
    cells = [[dict(row).get(name, "") for name in head] if head else [item for _, item in row] for row in rows]
    return {
        "kind": "table",
        "head": head and [""] * keyed + [short(name) for name in head],
        "rows": [[label] * keyed + [short(item) for item in row] for label, row in zip(labels, cells)],
    }


def draw(drawing: dict | None, text: object) -> None:
    if drawing and len(drawings) <= MOST_DRAWINGS:
        drawings.append(drawing)
    print("\x1e" if drawing else text)


def show(*values: object) -> None:
    for value in values:
        draw(picture_of(value) or data_of(value), value)


def show_last(value: object) -> None:
    if value is not None:
        draw(picture_of(value), repr(value))


def play(player: object) -> None:
    if player == "meinZug":
        return draw({"kind": "play"}, player)
    if not callable(player):
        return draw({"kind": "noPlayer"}, player)
    players.append(player)
    draw({"kind": "play", "player": len(players) - 1}, player)


spiel = Spiel()


def ask_notebook(question: dict | None) -> object:
    if question is None:
        taken = drawings[:]
        drawings.clear()
        return taken
    player = players[question["player"]]
    spiel.spielstand, spiel.aktiverSpieler = question["board"][:], 2
    is_method = getattr(getattr(player, "__code__", None), "co_varnames", ())[:1] == ("self",)
    return {"value": player(spiel if is_method and not hasattr(player, "__self__") else question["board"])}


start = tic_tac_toe.start
fenster = SimpleNamespace(
    computer=0,
    vorbei=False,
    meldeSieg=lambda spieler: print("meldeSieg", spieler),
    meldeUnentschieden=lambda: print("meldeUnentschieden"),
    rufeComputer=lambda: print("rufeComputer"),
)
