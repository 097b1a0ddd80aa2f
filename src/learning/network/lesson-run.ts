import versions from "listing:network";
import { ALWAYS, inputsOf, OUT } from "../../engine/network.ts";
import type { Board } from "../../games/tic-tac-toe/position.ts";
import { type Recording, record } from "../../trace/record.ts";

/** X is to move and can force a win. The other board shares two of its three inputs. */
export const SHOWN: Board = [1, 0, 2, 0, 0, 0, 0, 0, 0];
export const SIMILAR: Board = [1, 0, 0, 0, 0, 0, 0, 0, 2];
export const INPUTS = inputsOf(SHOWN, 1);

/** Far larger than in a training, so that one step shows. */
const RATE = 0.2;

/** Three neurons whose sums can be done in one's head. The second stays silent on this board. */
export function smallNetwork(): number[][] {
  return [
    [0.5, 0.2, 0.3, 0.4],
    [-0.6, 0.1, 0.2, 0.7],
    [0.2, 0.4, -0.1, -0.6],
  ].map((weights) => {
    const places = [INPUTS[0], INPUTS[1], ALWAYS, OUT];
    return Array.from({ length: OUT + 1 }, (_, place) => weights[places.indexOf(place)] ?? 0);
  });
}

/** Records `trainNet` on that network. */
export function lessonRun(target: number): Recording<void> {
  return record(
    versions.whole,
    ({ trainNet }) => {
      const net = smallNetwork();
      return () => trainNet(net, INPUTS, target, RATE);
    },
    { setup: ["net_lesson", target, RATE, INPUTS, ...smallNetwork()] },
  );
}
