import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Scorm12API } from "scorm-again/scorm12";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/engine/chance.ts";
import { exerciseIn, exercisesIn } from "../../../src/reader/exercise/catalogue.ts";
import { othersIn } from "../../../src/reader/saved/others.ts";
import { parcelsOf } from "../../../src/reader/scorm/parcels.ts";
import { apiAround, connect, timespan } from "../../../src/reader/scorm/platform.ts";
import { Report } from "../../../src/reader/scorm/report.ts";
import { readSuspended, writeSuspended } from "../../../src/reader/scorm/suspended.ts";
import { limit } from "./limit.ts";

const AT = 1_798_200_000_000;
const CORE = ["a", "b", "c", "d"];
const FIXTURE = readFileSync("tests/reader/scorm/formats/1.suspend_data.txt", "utf8").trim();

/** Later in the list is later in time. */
const workWith = (values) => ({
  pupil: "p",
  entries: new Map(Object.entries(values).map(([name, value], i) => [name, { at: AT + i, value }])),
});
const draw = seeded(1);
/** It packs to about as many characters as it has. */
const noise = (length) =>
  Array.from({ length }, () => String.fromCharCode(48 + Math.floor(draw() * 64))).join("");
const namesIn = (text) => readSuspended(text).parcels.flatMap((all) => all.map(([name]) => name));

function launch(room, cmi = {}, change = (_api) => {}) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi });
  limit(api, room);
  change(api);
  return { api, report: new Report(connect(api), CORE) };
}

describe.each([4096, 64_000])("with room for %i characters", (room) => {
  test("work that fits arrives whole, with status and score", () => {
    const { api, report } = launch(room);
    expect(api.cmi.core.lesson_status).toBe("incomplete");
    const work = workWith({
      nickname: "Jörg 🎲",
      "passed/python/a": "return 1\r\n",
      "solved/typescript/b": "x",
      "copied/python/c": "y",
      "from/a/later/release": { deep: [null] },
      "code/python/d": noise(room * 0.8),
    });
    expect(report.send(work, "home")).toEqual({ sent: "nothing", solved: 2 });
    expect(api.cmi.core.score.raw).toBe("50");
    expect(new Map(readSuspended(api.cmi.suspend_data).parcels.flat())).toEqual(work.entries);
  });

  test("earlier versions give way first", () => {
    const { api, report } = launch(room);
    const work = workWith({ "code/python/a": noise(room / 2), "aside/python/a#1": noise(room) });
    expect(report.send(work, "home").sent).toBe("history");
    expect(namesIn(api.cmi.suspend_data)).toEqual(["code/python/a"]);
  });

  test("a later training does not push the pupil's code out", () => {
    const { api, report } = launch(room);
    const values = { "code/python/a": noise(room * 0.6), "answer/trained/b": noise(room * 0.6) };
    expect(report.send(workWith(values), "home").sent).toBe("work");
    expect(namesIn(api.cmi.suspend_data)).toEqual(["code/python/a"]);
  });

  test("what does not fit is told on both devices, and keeps its score", () => {
    const home = launch(room);
    const work = workWith({
      nickname: "Jörg",
      "passed/python/a": noise(room * 0.6),
      "shown/python/a": true,
      "passed/python/b": noise(room * 0.6),
      "code/python/d": noise(room * 2),
    });
    expect(home.report.send(work, "home")).toEqual({ sent: "work", solved: 2 });
    expect(namesIn(home.api.cmi.suspend_data)).toEqual(["nickname", "passed/python/b"]);

    const school = launch(room, { suspend_data: home.api.cmi.suspend_data });
    const there = workWith({ "passed/python/b": "short", "passed/python/c": "x" });
    expect(school.report.send(there, "school")).toEqual({ sent: "nothing", solved: 3 });

    const again = launch(room, { suspend_data: school.api.cmi.suspend_data });
    expect(again.report.found.holders).toEqual(["home"]);
    again.report.send(workWith({ "passed/python/d": "x" }), "home");
    expect(readSuspended(again.api.cmi.suspend_data).holders).toEqual([]);
    expect(again.api.cmi.core.lesson_status).toBe("completed");
  });
});

describe("on several devices", () => {
  const NAME = "answer/trained/network";
  const deviceWith = (clock = 0) => ({ clock, work: workWith({}) });
  let [stored, time] = ["", 0];
  /** Launches, and returns what answers and sends. */
  function openOn(device) {
    const { api, report } = launch(4096, { suspend_data: stored });
    Object.assign(device, report.join(device.work, device.sent));
    return (value) => {
      const at = Date.now() - 9000 + ++time + device.clock;
      if (value) device.work.entries.set(NAME, { at, value });
      report.send(device.work, "any");
      stored = device.sent = report.confirmed;
      expect(api.cmi.suspend_data).toBe(stored);
    };
  }
  const seenOn = ({ work, differed }) => [
    work.entries.get(NAME).value,
    othersIn(work).map(({ value }) => value),
    differed,
  ];

  test("work that goes on by turns stands, even against a clock that is ahead", () => {
    stored = "";
    const [school, home] = [deviceWith(5000), deviceWith()];
    openOn(school)("first");
    for (let day = 1; day <= 10; day++) openOn(home)(`day ${day}`);
    openOn(school)();
    expect(seenOn(school)).toEqual(["day 10", [], false]);
  });

  test("of two that are open at once, both answers reach both", () => {
    stored = "";
    const [school, home] = [deviceWith(), deviceWith()];
    openOn(school)("first");
    const [atSchool, atHome] = [openOn(school), openOn(home)];
    atSchool("school");
    atHome("home");
    openOn(school)();
    expect(seenOn(school)).toEqual(["home", ["school"], true]);
    openOn(home)();
    expect(seenOn(home)).toEqual(["home", ["school"], false]);
  });
});

test("a pupil who has solved every task fits into Moodle's default", () => {
  const texts = exercisesIn("de").flatMap(({ id }) =>
    ["code", "passed"].map((kind) => [
      `${kind}/python/${id}`,
      exerciseIn(id, "de").code.python.solution,
    ]),
  );
  const { api, report } = launch(64_000);
  expect(report.send(workWith(Object.fromEntries(texts)), "home").sent).toBe("nothing");
  expect(namesIn(api.cmi.suspend_data)).toHaveLength(texts.length);
  expect(api.cmi.suspend_data.length).toBeGreaterThan(4096);
});

test("a platform that cuts a text and calls it stored gets a shorter one", () => {
  const { api, report } = launch(64_000, {}, (api) => {
    const set = api.LMSSetValue.bind(api);
    api.LMSSetValue = (name, value) => set(name, value.slice(0, 4096));
  });
  const work = workWith({ "code/python/a": noise(5000), "code/python/b": "x" });
  expect(report.send(work, "home").sent).toBe("work");
  expect(readSuspended(api.cmi.suspend_data).cause).toBeUndefined();
});

test("a commit that fails or throws is not called saved", () => {
  for (const LMSCommit of [() => "false", () => JSON.parse("")]) {
    const { report } = launch(4096, {}, (api) => Object.assign(api, { LMSCommit }));
    expect(report.send(workWith({ nickname: "J" }), "home").sent).toBe("refused");
  }
});

test("a later release's copy, score and status stay as they are", () => {
  const suspend_data = "move-by-move:2:anything";
  const core = { lesson_status: "completed", score: { raw: "80" } };
  const { api, report } = launch(4096, { suspend_data, core });
  expect(report.send(workWith({ "passed/python/a": "x" }), "home").sent).toBe("held");
  const { lesson_status, score } = api.cmi.core;
  expect([api.cmi.suspend_data, lesson_status, score.raw]).toEqual([
    suspend_data,
    "completed",
    "80",
  ]);
});

test("all of a task, and all of an own cell, travels together", () => {
  const task = ["code/python/a", "shown/python/a", "copied/typescript/a", "effort/a"];
  const cell = ["answer/cell/7", "code/note/cell/7"];
  const work = workWith(Object.fromEntries([...task, ...cell].map((name) => [name, "x"])));
  expect(parcelsOf(work).map((all) => all.map(([name]) => name))).toEqual([cell, task]);
});

test("version 1 opens whole, also when it is wrapped", () => {
  for (const text of [FIXTURE, ` ${FIXTURE.replace(/.{76}/g, "$&\r\n")}\n`])
    expect(readSuspended(text)).toEqual({
      solved: ["gewonnen"],
      holders: ["5f0c2a9e"],
      parcels: [
        [["nickname", { at: AT, value: "Jörg 🎲" }]],
        [
          ["code/python/gewonnen", { at: AT + 1, value: "# später\n" }],
          ["passed/python/gewonnen", { at: AT + 2, value: "def gewonnen(self, spieler): ..." }],
        ],
      ],
    });
});

test("a cut text gives its cause, and the parcels before the cut", () => {
  const parcels = CORE.map((id) => [[`code/python/${id}`, { at: AT, value: noise(200) }]]);
  const text = writeSuspended({ solved: [], holders: [] }, parcels, 4096);
  const counts = new Set();
  for (let end = 1; end < text.length; end++) {
    const read = readSuspended(text.slice(0, end));
    expect(read.cause).toBe("cut");
    expect(read.parcels).toEqual(parcels.slice(0, read.parcels.length));
    counts.add(read.parcels.length);
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2, 3]));
});

test("no changed text passes for whole, or gives a changed entry", () => {
  const { parcels } = readSuspended(FIXTURE);
  const place = fc.nat(FIXTURE.length - 1);
  const changed = fc.property(
    place,
    fc.nat(3),
    fc.stringMatching(/^[!-~]{0,3}$/),
    (at, out, put) => {
      const text = FIXTURE.slice(0, at) + put + FIXTURE.slice(at + out);
      const read = readSuspended(text);
      expect(Boolean(read.cause)).toBe(text !== FIXTURE);
      expect(read.parcels).toEqual(parcels.slice(0, read.parcels.length));
    },
  );
  fc.assert(changed, { seed: 1, numRuns: 2000 });
  expect(readSuspended('{"slide":3}').cause).toBe("foreign");
});

test("the run-time is found past a window of another origin, and in the opener", () => {
  const API = { LMSInitialize() {} };
  const top = (parts) => {
    const window = Object.create(parts);
    return Object.assign(window, { parent: window });
  };
  const foreign = {
    parent: top({ opener: { parent: top({ API }) } }),
    get API() {
      throw new Error("Another origin");
    },
  };
  expect(apiAround({ parent: foreign })).toBe(API);
  expect(apiAround(top({}))).toBeUndefined();
});

test("a session's time is written as the standard asks", () => {
  expect([3_909_400, -5].map(timespan)).toEqual(["0001:05:09", "0000:00:00"]);
});
