rounds = 20
game = cached(tic_tac_toe)
board = [1,0,2, 0,0,0, 0,0,0]
chosen = [0,0,0, 0,0,0, 0,0,0]
for seed in range(1, 31):
    new_board = monte_carlo_move(
        game, board, rounds, 1, seeded(seed))
    for field in range(9):
        if new_board[field] != board[field]:
            chosen[field] += 1
show(chosen)
