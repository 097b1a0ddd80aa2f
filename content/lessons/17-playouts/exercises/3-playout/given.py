def ask_playout(case):
    results = []
    counts = [0, 0, 0]
    left = [9]

    def ask(game):
        def score(board, player):
            left.append(list(board).count(0))
            return game.test_board(board, player)

        watched = Game(game.start, game.build_leafs, score)
        for _ in range(case["runs"]):
            value = answer_of(playout(watched, case["board"][:], case["player"], random.random))["value"]
            if value not in results:
                results.append(value)
            if value in (1, 0, -1):
                counts[1 - int(value)] += 1
            if len(results) >= 4:
                break
        return {}

    with_game(case, ask)
    return {"results": results, "counts": counts, "left": min(left)}
