// What is said in Part I, held against the reference table.

import copies from "listing:copies";
import { describe, expect, test } from "vitest";
import { withMove } from "../../src/games/match.ts";
import { clickRun } from "../../src/games/tic-tac-toe/click-run.ts";
import ticTacToe from "../../src/games/tic-tac-toe/description.ts";
import { recordRules, ruleRun } from "../../src/games/tic-tac-toe/rule-run.ts";
import { tellCopies } from "../../src/narration/copies.ts";
import { explainEscape, explainFork } from "../../src/narration/explain-fork.ts";
import { explainMove } from "../../src/narration/explain-move.ts";
import { hintsFor } from "../../src/narration/hints.ts";
import { tellLoop } from "../../src/narration/loop.ts";
import { tellLines } from "../../src/narration/match.ts";
import { tellRules } from "../../src/narration/rules.ts";
import { LANGUAGES, wordsIn } from "../../src/words/languages.ts";
import { chanceOf, endOf, free, holds, put, row, wins } from "../reference/facts.ts";
import { live } from "../reference/positions.ts";
import { sampled } from "../sampled.ts";
import { checker, same, stepsAt } from "./claims.ts";

const whole = (board, line, mark) => line.every((field) => board[field] === mark);
const completes = (board, field, line, mark) =>
  line.includes(field) && whole(put(board, field, mark), line, mark);
const letter = (mark) => "-XO"[mark];

describe.each(LANGUAGES)("in %s", (lang) => {
  const words = wordsIn(lang, "board", "rules", "loop", "copies", "explain", "play");

  test("a hint offers a win or a draw only where one can be had, and gives its chance", () => {
    const shows = ({ board, player, picture }, ...ends) =>
      free(board).every((field) => {
        const chance = chanceOf(put(board, field), player, ...ends);
        const shown = Number.parseInt(picture.notes[field], 10);
        const best = chance > 0 && chanceOf(board, player, ...ends) - chance < 1e-9;
        return (
          Math.abs(shown - 100 * chance) < 0.501 &&
          [0, 100].includes(shown) === [0, 1].includes(chance) &&
          picture.here.includes(field) === best
        );
      });
    const can = ({ board, player }, end) => chanceOf(board, player, end) > 0;
    const check = checker(words.play, words, {
      hintWin: (_, at) => can(at, letter(at.player)) && shows(at, letter(at.player)),
      hintDraw: (_, at) => !can(at, letter(at.player)) && can(at, "draw") && shows(at, "draw"),
      hintLost: (_, at) => !can(at, letter(at.player)) && !can(at, "draw") && shows(at, "draw"),
    });
    for (const position of live) {
      const { sentence, picture } = hintsFor(position.board, words);
      expect(check(sentence, { ...position, picture })).toBe(true);
    }
    check.finish();
  });

  test("a game's state is told truly after every move", () => {
    const { replied, ...say } = words.play.status;
    const check = checker({ ...say, replied: `${replied} {rest}` }, words, {
      replied: ({ field, rest }, at) => at.byComputer && field === at.field && check(rest, at),
      yourTurn: ({ player }, at) => at.status === "live" && player === at.player && at.byComputer,
      turn: ({ player }, at) => at.status === "live" && player === at.player,
      thinking: (_, at) => at.status === "live" && !at.byComputer,
      draw: (_, at) => at.status === "draw",
      won: ({ player, line }, at) => whole(at.board, line, player),
      youWon: ({ line }, at) => !at.byComputer && whole(at.board, line, at.mover),
      lost: ({ line }, at) => at.byComputer && whole(at.board, line, at.mover),
    });
    for (const { board, player } of live) {
      for (const field of free(board)) {
        for (const computer of [0, 1, 2]) {
          const [before, byComputer] = [
            { board, turn: player, status: "live" },
            computer === player,
          ];
          const match = withMove(
            ticTacToe,
            { computer, plies: [before] },
            put(board, field),
            byComputer,
          );
          const facts = { ...row(put(board, field)), field, byComputer, mover: player };
          if (!check(tellLines(match, words), facts)) expect.fail(tellLines(match, words));
        }
      }
    }
    check.finish();
  });

  test("the game loop reports what a click has done", () => {
    const check = checker(words.loop.say, words, {
      "whose-turn": ({ dran, player }, at) => dran === at.player && player === dran,
      number: ({ zx, zy, field }, at) => field === at.field && zy * 3 + zx === field,
      "taken.no": ({ field }, at) => at.board[field] === 0,
      "taken.yes": ({ field }, at) => at.board[field] > 0,
      taken: ({ player }, at) => player === at.player,
      "ask-won.no": ({ player }, at) => player === at.player && !holds(at.after, player),
      "ask-won.yes": ({ player }, at) => holds(at.after, player),
      "tell-win": ({ player }, at) => holds(at.after, player),
      "ask-full.no": (_, at) => row(at.after).status === "live",
      "ask-full.yes": (_, at) => row(at.after).status === "draw",
      pass: ({ other }, at) => other === row(at.after).player,
    });
    const tags = ["whose-turn", "number", "taken", "ask-won", "tell-win", "ask-full", "pass"];
    for (const { board, player } of sampled(live, 100)) {
      for (const field of board.keys()) {
        const run = clickRun({ board, turn: player, status: "live" }, field);
        const facts = { board, player, field, after: put(board, field) };
        for (const step of stepsAt(run, tags)) check(tellLoop(step, field, words).sentence, facts);
      }
    }
    check.finish();
  });

  test("each step of a rule player tells what it has found", () => {
    const quiet = (_, { rule }) => rule === "random";
    const check = checker(words.rules.say, words, {
      "enter.computerZug": ({ me }, at) => me === at.player,
      list: ({ leer }, at) => same(leer, free(at.board)),
      collected: ({ count }, at) => count === free(at.board).length,
      "is-free.yes": ({ field }, at) => at.board[field] === 0,
      "is-free.no": ({ field, holds }, at) =>
        at.board[field] === (at.player === 2 ? holds : 3 - holds),
      "win-check:each.no": ({ me }, at) => me === at.player && wins(at.board, me).length === 0,
      "block-check:each.no": ({ you }, at) => you !== at.player && wins(at.board, you).length === 0,
      "ask.no": ({ me, field }, at) => !wins(at.board, me).includes(field),
      "block-check:ask.no": ({ you, field }, at) => !wins(at.board, you).includes(field),
      "ask.yes": ({ me, field, line }, at) =>
        me === at.player && completes(at.board, field, line, me),
      "block-check:ask.yes": ({ you, field, line }, at) =>
        you !== at.player && completes(at.board, field, line, you),
      found: ({ field }, at) => wins(at.board, at.player).includes(field),
      "block-check:found": ({ field, me }, at) => wins(at.board, 3 - me).includes(field),
      first: ({ field }, at) => field === free(at.board)[0],
      "fallback:first": ({ field }, at) => field === free(at.board)[0],
      "otherwise.call": quiet,
      otherwise: quiet,
      place: ({ platz, field, count }, at) =>
        quiet({}, at) && count === free(at.board).length && free(at.board)[platz] === field,
    });
    const tags = "list collected is-free each ask found first otherwise place".split(" ");
    const players = ["first-free", "probing", "winning", "blocking", "whole", "swapped"];
    for (const [seed, position] of sampled(live, 100).entries()) {
      const { board } = position;
      for (const player of players) {
        const run = ruleRun({ player, board, seed });
        for (const step of [run.stepAt(0), ...stepsAt(run, tags)])
          check(tellRules(step, board, words).sentence, position);
      }
    }
    check.finish();
  });

  test("each setting of the copies tells which list is spoilt, and how many probes stay", () => {
    const stay = (list, at) => free(at.board).filter((field) => list[field] > 0).length;
    const check = checker(words.copies.say, words, {
      probe: (_, at) => stay(at.backup, at) === 0,
      "probe-shared": ({ field }, at) => at.backup[field] === 2,
      "end-clean": (_, at) => same(at.spielstand, at.board),
      "end-spoiled": ({ count }, at) => count > 0 && count === stay(at.spielstand, at),
    });
    for (const { board } of sampled(
      live.filter(({ player }) => player === 2),
      200,
    )) {
      for (const listing of Object.values(copies)) {
        const run = recordRules(listing, board, 0);
        for (const step of stepsAt(run, ["probe", "first"])) {
          const scene = tellCopies(step, board, [], words);
          check(scene.sentence, { ...scene, board });
        }
      }
    }
    check.finish();
  });

  test("a prediction of a move is explained by what the tapped field does", () => {
    const mine = (at) => wins(at.board, at.player);
    const theirs = (at) => wins(at.board, 3 - at.player);
    const winning = ({ field, line }, at) => completes(at.board, field, line, at.player);
    const blocking = ({ field, line }, at) => completes(at.board, field, line, 3 - at.player);
    const check = checker(words.explain.move, words, {
      first: ({ field }, at) => at.right && field === free(at.board)[0],
      notFirst: ({ field }, at) => !at.right && field > free(at.board)[0],
      winUnseen: (said, at) => !at.right && winning(said, at) && at.version < 2,
      blockUnseen: (said, at) => !at.right && blocking(said, at) && at.version < 3,
      win: (said, at) => at.right && winning(said, at) && said.field === mine(at)[0],
      firstWin: (said, at) => at.right && winning(said, at) && said.field < mine(at)[1],
      laterWin: (said, at) => !at.right && winning(said, at) && said.field > mine(at)[0],
      blockTooLate: (said, at) => !at.right && blocking(said, at) && mine(at).length > 0,
      noWin: ({ field }, at) => !at.right && mine(at).length > 0 && !mine(at).includes(field),
      block: (said, at) => at.right && blocking(said, at) && at.rule === "block",
      firstBlock: (said, at) =>
        at.right && blocking(said, at) && at.rule === "block" && said.second === theirs(at)[1],
      laterBlock: (said, at) => !at.right && blocking(said, at) && said.field > theirs(at)[0],
      noBlock: ({ field, you, answer, line }, at) =>
        !at.right && at.rule === "block" && completes(put(at.board, field), answer, line, you),
    });
    for (const [version, player] of ["first-free", "probing", "winning", "blocking"].entries()) {
      for (const position of sampled(live, 10)) {
        for (const field of free(position.board)) {
          const { right, why } = explainMove(player)(position.board, field, words);
          if (!check(why, { ...position, right, version })) expect.fail(why);
        }
      }
    }
    check.finish();
  });

  test("a puzzle on forks is explained truly, on every board that it does not refuse", () => {
    const threats = (at, field) => wins(put(at.board, field), at.player);
    const noFork = ({ field, answer }, at) => {
      const after = put(put(at.board, field), answer);
      const forked = wins(after, 3 - at.player).length > 1 && wins(after, at.player).length === 0;
      return at.right && !forked && endOf(after) === "draw";
    };
    const check = checker(words.explain.fork, words, {
      fork: ({ field, fields }, at) =>
        at.right &&
        same(fields, threats(at, field)) &&
        at.soundMoves.includes(field) &&
        at.outcome === 1,
      single: ({ field, answer }, at) => !at.right && same([answer], threats(at, field)),
      harmless: ({ field }, at) =>
        !at.right && threats(at, field).length === 0 && !holds(put(at.board, field), at.player),
      tooSlow: ({ you, answer, line }, at) =>
        !at.right && row(at.after).status === "live" && completes(at.after, answer, line, you),
      forked: ({ you, answer, fields }, at) =>
        !at.right &&
        same(fields, wins(put(at.after, answer), you)) &&
        endOf(at.after) === letter(you),
      safe: noFork,
      forcing: (said, at) => noFork(said, at) && same([said.answer], threats(at, said.field)),
    });
    const explained = (explain, board) => {
      try {
        return free(board).map((field) => [field, explain(board, field, words)]);
      } catch {
        return [];
      }
    };
    for (const position of live) {
      const { board } = position;
      for (const explain of [explainFork, explainEscape]) {
        for (const [field, { right, why }] of explained(explain, board))
          if (!check(why, { ...position, right, after: put(board, field) })) expect.fail(why);
      }
    }
    check.finish();
  });
});
