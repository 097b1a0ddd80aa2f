// What is said of trees and their values, held against the reference table.
import { describe, expect, test } from "vitest";
import { ORDERS, orderedRun } from "../../src/analysis/ordered-run.ts";
import { moveValues } from "../../src/analysis/search-player.ts";
import { ticTacToe } from "../../src/engine/index.ts";
import description from "../../src/games/tic-tac-toe/description.ts";
import { DEPTHS, EMPTY } from "../../src/games/tic-tac-toe/position.ts";
import { fillOrder, judgeValue, offeredValues } from "../../src/narration/fill-in.ts";
import { tellGrowth } from "../../src/narration/growth.ts";
import { tellPruning } from "../../src/narration/pruning.ts";
import { keyOf, meaningOf, tellNode, tellScale, tellSearch } from "../../src/narration/search.ts";
import { sideOf, tellChoice } from "../../src/narration/values.ts";
import { tellWalk } from "../../src/narration/walk.ts";
import { expectedLine } from "../../src/search/atlas.ts";
import { explore } from "../../src/search/explore.ts";
import { inFieldOrder } from "../../src/search/field-order.ts";
import { growthRun } from "../../src/search/growth.ts";
import { layOutGame } from "../../src/search/layout.ts";
import { openNodes } from "../../src/search/open-nodes.ts";
import { answersOf, fateOf } from "../../src/search/pruning.ts";
import { searchTree } from "../../src/search/search-tree.ts";
import { innermost } from "../../src/trace/step.ts";
import { LANGUAGES, wordsIn } from "../../src/words/languages.ts";
import { endOf, free, holds, once, put, row, sons, valueFor } from "../reference/facts.ts";
import { live } from "../reference/positions.ts";
import { sampled } from "../sampled.ts";
import { checker, same, stepsAt } from "./claims.ts";

/** Over all depths, the empty board's trees hold every position with every depth that is left. */
const atlasOf = once(
  (scoring, depth) => searchTree({ board: EMPTY, depth, scoring }, 0).tree.atlas,
);
const gamesFrom = once((board, end) =>
  sons(board).reduce((sum, son) => sum + gamesFrom(son, end), Number(row(board).status === end)),
);
const letter = (mark) => "-XO"[mark];
const late = live.filter(({ board }) => free(board).length <= 4);

describe.each(LANGUAGES)("in %s", (lang) => {
  const words = wordsIn(lang, "explorer", "values", "pruning", "fillIn", "ticTacToe", "tree");

  describe.each(["whole", "flat", "lines"])("scored %s", (scoring) => {
    test("a value is called a win or a draw only if the game and the expected line end so", () => {
      const ends = (at, end) => endOf(at.board) === end && row(at.last).status === end;
      const own = ({ value, player }, at) => value === (player === at.turn ? at.value : -at.value);
      const check = checker(
        words.values,
        words,
        scoring === "lines"
          ? { own, zero: (_, at) => at.value === 0 }
          : {
              own: (said, at) => own(said, at) && at.ends.open > 0,
              wins: ({ player }, at) => ends(at, letter(player)),
              draw: (_, at) => ends(at, "draw"),
              level: (_, at) => at.value === 0 && at.ends.open > 0,
            },
      );
      for (const atlas of DEPTHS.map((depth) => atlasOf(scoring, depth))) {
        for (const [id, entry] of atlas.entries()) {
          const last = atlas[expectedLine(atlas, [id]).at(-1)].board;
          const told = meaningOf(entry, words);
          if (!check(told, { ...entry, last })) expect.fail(`${entry.board}: ${told}`);
        }
      }
      check.finish();
    });

    test("the key names the ends of games only where every colour shows one", () => {
      const { wins } = words.explorer.overview;
      for (const atlas of DEPTHS.map((depth) => atlasOf(scoring, depth))) {
        const shows = once((id) => {
          const { board, value, turn, sons } = atlas[id];
          return sideOf(value, turn) === endOf(board) && sons.every((son) => shows(son));
        });
        const untrue = atlas.filter((entry, id) => keyOf(entry, words) === wins && !shows(id));
        expect(untrue.slice(0, 1)).toEqual([]);
      }
      expect(keyOf(atlasOf(scoring, 9)[0], words) === wins).toBe(scoring !== "lines");
    });

    test("a win is said to count 100 only if it does", () => {
      const atlas = atlasOf(scoring, 9);
      const does = atlas.every(({ board, value }) => !holds(board, 1) || Math.abs(value) >= 100);
      for (const depth of [1, 9])
        expect(tellScale(description, atlasOf(scoring, depth)[0], words).includes("100")).toBe(
          does,
        );
    });

    test("a node's games are counted truly", () => {
      const check = checker(words.explorer.node, words, {
        below: ({ hidden, leaves, x, o, draws }, { board }) =>
          hidden === row(board).nodes - 1 &&
          leaves === x + o + draws &&
          same(
            [x, o, draws],
            ["X", "O", "draw"].map((end) => gamesFrom(board, end)),
          ),
        won: ({ winner }, { board }) => holds(board, winner),
        drawn: (_, { board }) => row(board).status === "draw",
        horizon: (_, { board }) => row(board).status === "live",
      });
      for (const atlas of [5, 9].map((depth) => atlasOf(scoring, depth))) {
        for (const [id, entry] of atlas.entries()) {
          const told = tellNode(description, atlas, [id], words);
          check(told.slice(words.explorer.node.root.length + 1), entry);
        }
      }
      check.finish();
    });
  });

  test("an estimate that outweighs a win does not make the win certain", () => {
    // X can walk into a loss, or on to a board that the score thinks even worse. It is a draw.
    const moves = { start: ["lost", "gloomy"], gloomy: ["drawn"] };
    const game = {
      buildLeafs: (board) => moves[board] ?? [],
      testBoard: (board) => ({ lost: 1, gloomy: 5 })[board] ?? 0,
    };
    const told = (depth) =>
      meaningOf(explore({ game, board: "start", depth, player: 1 }).atlas[0], words);
    expect([told(1), told(2)]).toEqual([expect.stringContaining("+1"), words.values.draw]);
  });

  test("a walker is told that the goal is out of reach exactly when no links lead to it", () => {
    for (const { board, player } of sampled(late, 20)) {
      const nodes = layOutGame(ticTacToe, board, 2, player);
      const ahead = (id) =>
        id === undefined ? [] : [id, ...ahead(nodes[id].son), ...ahead(nodes[id].next)];
      for (const { id: at } of nodes) {
        const lost = (goal) => tellWalk(nodes, { at }, goal, words).includes(words.tree.walk.lost);
        expect([...nodes.keys()].filter((goal) => !lost(goal))).toEqual(ahead(at));
      }
    }
  });

  test("a growing tree counts its moves and its nodes truly", () => {
    const { say, ...grow } = words.tree.grow;
    const check = checker({ ...say, ...grow }, words, {
      moves: ({ player, count }, { board }) =>
        player === row(board).player && count === sons(board).length,
      finished: (_, { board }) => row(board).status !== "live",
      done: ({ count }, { board }) => count === row(board).nodes,
    });
    for (const { board } of sampled(late, 100)) {
      const run = growthRun(board, 4);
      for (const step of [...stepsAt(run, ["moves"]), run.stepAt(run.length - 1)])
        check(tellGrowth(step, words).sentence, innermost(step).vars.node);
    }
    check.finish();
  });

  test("each step of the search gives true values", () => {
    const worth = (at, field) => 0 - valueFor(put(at.board, field), 3 - at.turn, at.left - 1);
    const exact = ({ value }, at) => same(value, [valueFor(at.board, at.turn, at.left), at.turn]);
    const chosen = ({ best }, at) =>
      best === free(at.board).find((f) => worth(at, f) === valueFor(at.board, at.turn, at.left));
    const weighed = ({ move, mine, best, value }, at) =>
      same([mine, value], [worth(at, move), at.turn, worth(at, best), at.turn]);
    const check = checker({ ...words.explorer.say, horizon: words.ticTacToe.horizon }, words, {
      "score.won": (said, at) => holds(at.board, said.winner) && exact(said, at),
      "score.draw": (said, at) => row(at.board).status === "draw" && exact(said, at),
      horizon: (said, at) => row(at.board).status === "live" && exact(said, at),
      "leaf-value": exact,
      flip: ({ theirs, mine }) => theirs[0] === -mine[0] && theirs[1] !== mine[1],
      "better.yes": (said, at) => weighed(said, at) && said.mine[0] > said.value[0],
      "better.no": (said, at) => weighed(said, at) && said.mine[0] < said.value[0],
      "better.tie": ({ move, best }, at) => best < move && worth(at, move) === worth(at, best),
      "keep-value": ({ value }, at) => value[0] <= valueFor(at.board, at.turn, at.left),
      climb: (said, at) => exact(said, at) && chosen(said, at),
      select: (said, at) => exact(said, at) && chosen(said, at),
      "new-board": chosen,
    });
    for (const [i, { board }] of sampled(late, 40).entries()) {
      const depth = 2 + (i % 3);
      const { tree, run } = searchTree({ board, depth, scoring: "whole" }, 0);
      for (let to = 0; to < run.length; to++) {
        const step = run.go(0, { to });
        const entry = tree.atlas[innermost(step).vars.node ?? 0];
        const left = depth - free(board).length + free(entry.board).length;
        check(tellSearch(description, step, tree.atlas, depth, words).sentence, { ...entry, left });
      }
    }
    check.finish();
  });

  test("alpha-beta's bounds hold, and its words agree with the nodes struck out", () => {
    const { say } = words.pruning;
    const ended = (key) => `${say["climb.root"]} ${say[key]}`;
    const check = checker({ ...say, saved: ended("saved"), unsaved: ended("unsaved") }, words, {
      score: ({ value }, at) => same(value, [at.worth, at.turn]),
      "cut.yes": ({ alpha, beta }, at) => at.worth >= alpha && alpha >= beta,
      cut: ({ count }, at) => count > 0 && count === at.cutSons,
      "cut.last": (_, at) => at.cutSons === 0,
      "climb.exact": ({ value }, at) => same(value, [at.worth, at.turn]),
      "climb.atLeast": ({ value }, at) => at.worth >= value[0] && value[1] === at.turn,
      "climb.atMost": ({ value }, at) => at.worth <= value[0] && value[1] === at.turn,
      saved: ({ value }, at) => value[0] === at.worth && at.unvisited > 0,
      unsaved: ({ value }, at) => value[0] === at.worth && at.unvisited === 0,
    });
    for (const [i, { board, player }] of sampled(late, 45).entries()) {
      const [depth, order] = [2 + (i % 3), ORDERS[i % 2]];
      const nodes = layOutGame(inFieldOrder(order), board, depth, player);
      const run = orderedRun(board, depth, order);
      const answers = answersOf(nodes, run);
      for (const step of stepsAt(run, ["score", "cut", "climb"])) {
        const node = nodes[openNodes(nodes, step).at(-1)];
        const cut = nodes.filter(({ id }) => fateOf(nodes, answers, step, id) === "cut");
        check(tellPruning(step, answers.get(node.id), cut.length, words).sentence, {
          ...node,
          worth: valueFor(node.board, node.turn, depth - node.level),
          cutSons: cut.filter(({ father }) => father === node.id).length,
          unvisited: nodes.length - answers.size,
        });
      }
    }
    check.finish();
  });

  test("the move that is named among the values is the first of the best", () => {
    const first = ({ field, value }, at) =>
      field === at.bestMoves[0] && same(value, [valueFor(at.board, at.player, 9), at.player]);
    const check = checker(words.values, words, {
      single: (said, at) => first(said, at) && at.bestMoves.length === 1,
      tie: (said, at) =>
        first(said, at) &&
        same(said.fields, at.bestMoves.length > 4 ? [at.bestMoves.length] : at.bestMoves),
    });
    for (const position of live) {
      const values = moveValues({ board: position.board, depth: 9, scoring: "whole" });
      expect(check(tellChoice(values, position.player, words), position)).toBe(true);
    }
    check.finish();
  });

  test("a value that is filled in is judged by the sons of its node", () => {
    const forX = (board) => ({ X: 100, draw: 0, O: -100 })[endOf(board)];
    const offered = (board) => sons(board).map(forX);
    const takes = ({ player, field }, at) =>
      at.right && player === at.player && at.soundMoves.includes(field);
    const check = checker(words.fillIn, words, {
      forced: (_, at) => at.right && free(at.board).length === 1,
      right: takes,
      done: takes,
      wrongSide: ({ other }, at) =>
        !at.right && at.given === (other === 1 ? Math.max : Math.min)(...offered(at.board)),
      notBest: (_, at) => !at.right && offered(at.board).includes(at.given),
      deepLeaf: (_, at) =>
        !offered(at.board).includes(at.given) && sons(at.board).flatMap(offered).includes(at.given),
      nowhere: (_, at) => !offered(at.board).includes(at.given),
    });
    for (const { board, player } of sampled(late, 5)) {
      const nodes = layOutGame(ticTacToe, board, 4, player);
      const puzzle = { nodes, values: nodes.map((node) => forX(node.board)), toTheEnd: true };
      for (const id of fillOrder(puzzle)) {
        for (const given of offeredValues(puzzle)) {
          const facts = { ...row(nodes[id].board), given, right: given === puzzle.values[id] };
          const told = judgeValue(puzzle, id, given, words);
          if (!check(told, facts)) expect.fail(told);
        }
      }
    }
    check.finish();
  });
});
