import { show } from "@src/reader/notebook/given/showing.ts";

function canWin(matches: number): boolean {
  if (matches < 0) return true;
  if (matches === 0) return false;
  if (!canWin(matches - 1)) return true;
  return !canWin(matches - 2);
}
const bars = [];
for (let heap = 0; heap <= 12; heap++) {
  if (canWin(heap)) bars.push(1);
  else bars.push(0);
}
show(bars);
