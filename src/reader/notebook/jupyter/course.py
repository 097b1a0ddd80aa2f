# `page` is the notebook's own scope. ENGINE and SHOWING are code, and SAID holds the sentences.
import ast
import io
import sys
import traceback
from contextlib import contextmanager, redirect_stdout

MOST_BOARDS, MOST_ROWS = 60, 200

# What Jupyter itself keeps there. It is noted once, so that running all cells again adds nothing.
kept = page.setdefault("__kept__", set(page))
shared, showing = {}, {}


def new_page(answers=True):
    """Forgets all that the cells above have made, and builds the engine anew."""
    global shared, showing
    shared = {"__name__": "engine", "exit": sys.exit, "quit": sys.exit}
    with redirect_stdout(io.StringIO()):
        exec(ENGINE + ANSWERS if answers else ENGINE, shared)
    showing = dict(shared)
    exec(SHOWING, showing)
    showing["draw"] = draw
    shared.update({name: showing[name] for name in ("show", "start", "fenster")}, play=play)
    for name in page.keys() - kept:
        if not name.startswith("__"):
            del page[name]
    page.update({name: value for name, value in shared.items() if not name.startswith("__")})


def adopt(name):
    adopt_into(shared, name, page[name])


@contextmanager
def going_on():
    try:
        yield
    except (Exception, SystemExit) as error:
        print(*traceback.format_exception_only(type(error), error), end="")


def rows_of(board):
    width = 3 if len(board) == 9 else 7
    return [" ".join(".XO"[mark] for mark in board[at : at + width]) for at in range(0, len(board), width)]


def branch(nodes, place, depth):
    board = nodes[place]["board"]
    yield "    " * depth + (" | ".join(rows_of(board)) if showing["board_in"](board) else str(board))
    for son, node in enumerate(nodes):
        if node["father"] == place:
            yield from branch(nodes, son, depth + 1)


def lines_of(drawing):
    if drawing["kind"] == "boards":
        boards = drawing["boards"]
        for at in range(0, min(len(boards), MOST_BOARDS), 6):
            yield from map("    ".join, zip(*map(rows_of, boards[at : at + 6])))
            yield ""
        if len(boards) > MOST_BOARDS:
            yield SAID["cut"].format(count=MOST_BOARDS)
        return
    if drawing["kind"] == "tree":
        rows = [[line] for line in branch(drawing["nodes"][:MOST_ROWS], 0, 0)] + drawing["nodes"][MOST_ROWS:]
    elif drawing["kind"] == "chart":
        most = max(map(abs, drawing["values"])) or 1
        pairs = zip(drawing["labels"], drawing["values"])
        rows = [[label, str(value), ("#" if value > 0 else "-") * round(abs(value) * 40 / most)] for label, value in pairs]
    else:
        rows = [drawing["head"], *drawing["rows"]] if drawing["head"] else drawing["rows"]
    shown = rows[:MOST_ROWS]
    widths = [max(len(row[i]) for row in shown if i < len(row)) for i in range(max(map(len, shown)))]
    yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in shown)
    if len(rows) > MOST_ROWS:
        yield SAID["cut"].format(count=MOST_ROWS)


def draw(drawing, text):
    print("\n".join(lines_of(drawing)) if drawing else text)


def workshop_player():
    """As in the workshop, `meinZug` gets a game with all that stands beside it."""
    ours = {}
    exec(ENGINE, ours)
    game, names = ours["Spiel"], dict(page)
    if hasattr(names["Spiel"], "computerZug"):
        names["Spiel"] = type("Spiel", (names["Spiel"], game), dict(meinZug=getattr(names["Spiel"], "meinZug", None)))
    ours["join_method"](game, "meinZug", names)
    showing["spiel"] = game()
    return game.meinZug


def play(player, now=False):
    """A game waits for input, so it starts only when it is asked for."""
    if not now:
        return print(SAID["play"])
    showing["spiel"] = shared["Spiel"]()
    showing["players"][:] = [workshop_player() if player == "meinZug" else player]
    board = [0] * 9
    for turn in range(9):
        free = [field for field in range(9) if board[field] == 0]
        if turn % 2:
            field = showing["ask_notebook"]({"player": 0, "board": board[:]})["value"]
            if field not in free:
                return print(SAID["foul"], field)
            print(SAID["took"], field)
        else:
            print(*rows_of(board), sep="\n")
            while (field := input(f"{SAID['ask']} {free} ").strip()) not in map(str, free):
                print(SAID["notFree"])
        board[int(field)] = turn % 2 + 1
        if shared["won_line"](board, turn % 2 + 1):
            return print(*rows_of(board), SAID["lost" if turn % 2 else "won"], sep="\n")
    print(*rows_of(board), SAID["draw"], sep="\n")


def pictured(value):
    """A board or a tree is drawn. Anything else is left to Jupyter."""
    drawing = showing["picture_of"](value) if showing else None
    return draw(drawing, value) if drawing else value


class LastLine(ast.NodeTransformer):
    def visit_Module(self, cell):
        if cell.body and isinstance(cell.body[-1], ast.Expr):
            shows = ast.parse("_course.pictured", mode="eval").body
            cell.body[-1].value = ast.Call(shows, [cell.body[-1].value], [])
        return cell


if "get_ipython" in page:
    page["get_ipython"]().ast_transformers.append(LastLine())
