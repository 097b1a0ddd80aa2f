def can_win(matches):
    if matches < 0: return True
    if matches == 0: return False
    if not can_win(matches - 1): return True
    return not can_win(matches - 2)

bars = []
for heap in range(13):
    if can_win(heap): bars.append(1)
    else: bars.append(0)
show(bars)
