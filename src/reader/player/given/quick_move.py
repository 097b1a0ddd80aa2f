# Runs in the sandbox, where the engine is given. The twin of quick-move.ts, which explains it.
known = {}
lines = []


def search(board, wanted, player):
    depth = min(wanted, board.count(0))
    key = (*board, depth, player)
    if key not in known:
        found = None
        for son in build_leafs(board, player) if depth > 0 else []:
            value = -search(son, depth - 1, 3 - player)[1]
            if found is None or value > found[1]:
                found = son, value
        known[key] = found or (None, test_board(board, player))
    return known[key]


def quickened(whole):
    def make_move(game, board, depth, player):
        check_search(game, board, depth, player)
        if game.build_leafs is not build_leafs or game.test_board is not test_board:
            return whole(cached(game), board, depth, player)
        if lines != LINIEN:
            known.clear()
            lines[:] = [line[:] for line in LINIEN]
        new_board, value = search(board, depth, player)
        return (new_board[:], value) if new_board else whole(game, board, depth, player)

    return make_move
