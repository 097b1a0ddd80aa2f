siege = {"X": 0, "O": 0}
start = [0,0,0, 0,1,0, 0,0,0]
for partie in range(1000):
    s = Spiel(start)
    dran = 2
    while not (s.brettVoll() or
               s.gewonnen(3 - dran)):
        s.nrSetzen(s.zufallsZug(), dran)
        dran = 3 - dran
    if s.gewonnen(1): siege["X"] += 1
    if s.gewonnen(2): siege["O"] += 1
show(siege)
