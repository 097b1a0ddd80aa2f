import { Cell } from "@components/cells/frame/Cell.tsx";
import { Select } from "@components/views/controls/Select.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import { Text } from "@components/views/text/Text.tsx";
import { LEVELS } from "@src/reader/exercise/exercise.ts";
import type { Chapter } from "@src/reader/saved/progress.ts";
import { isPicked, switched, withChapter, withLevel } from "@src/teaching/assign/draft.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import type { Step } from "./words.ts";

export interface Part {
  title: string;
  chapters: Chapter[];
}

const COUNTS = [5, 10, 15, 20, 30, 50];

/** Chapters, their tasks by level, and practice. */
export function Picker(props: Step & { parts: Part[]; kinds: Record<string, string> }): VNode {
  const { parts, kinds, ...step } = props;
  const { draft, put, words } = step;
  const { practice } = draft;
  const say = words.assign.picker;
  const all = parts.flatMap(({ chapters }) => chapters);
  const picked = (count: number): VNode => (
    <span class="small">{count > 0 && fill(say.picked, { count })}</span>
  );

  return (
    <Cell kind="assign-picker" title={say.title}>
      <fieldset class="row assign-levels" aria-label={say.levels}>
        <span class="small" aria-hidden="true">
          {say.levels}
        </span>
        {LEVELS.map((level) => (
          <Tick
            key={level}
            name={`level-${level}`}
            on={draft.levels.includes(level)}
            onChange={(on) => put(withLevel(draft, all, level, on))}
          >
            {words.exercise.levels[level]}
          </Tick>
        ))}
      </fieldset>
      {parts.map(({ title, chapters }, i) => (
        <details key={title} class="assign-part" open={i === 0}>
          <summary>
            {title} {picked(chapters.filter((chapter) => isPicked(chapter, draft)).length)}
          </summary>
          {chapters.map((chapter) => (
            <ChapterTicks key={chapter.slug} chapter={chapter} {...step} />
          ))}
        </details>
      ))}
      <details class="assign-part" data-part="practice">
        <summary>
          {say.practice} {picked(practice.kinds.length)}
        </summary>
        <p class="small">{say.practiceAbout}</p>
        <div class="assign-kinds">
          {Object.entries(kinds).map(([kind, title]) => (
            <Tick
              key={kind}
              name={`kind-${kind}`}
              on={practice.kinds.includes(kind)}
              onChange={(on) =>
                put({ practice: { ...practice, kinds: switched(practice.kinds, [kind], on) } })
              }
            >
              {title}
            </Tick>
          ))}
        </div>
        <div class="assign-count">
          <Select
            name="count"
            label={say.count}
            options={[...new Set([...COUNTS, practice.count])].map((count) => [count, `${count}`])}
            value={practice.count}
            onChange={(count) => put({ practice: { ...practice, count } })}
          />
        </div>
        {practice.count < practice.kinds.length && <p class="remark">{say.tooFew}</p>}
      </details>
    </Cell>
  );
}

function ChapterTicks({ chapter, draft, put, words }: Step & { chapter: Chapter }): VNode {
  const { slug, number, title, questions, exercises } = chapter;
  const say = words.assign.picker;
  const on = isPicked(chapter, draft);
  return (
    <div class="assign-chapter">
      <Tick
        name={`chapter-${slug}`}
        on={on}
        onChange={(now) => put(withChapter(draft, chapter, now))}
      >
        <span class="assign-number">{number}</span> {title}
      </Tick>
      {on && (
        <fieldset aria-label={title}>
          <Tick
            name={`read-${slug}`}
            on={draft.chapters.includes(slug)}
            onChange={(now) => put({ chapters: switched(draft.chapters, [slug], now) })}
          >
            {questions > 0 ? fill(say.readAndAnswer, { questions }) : say.read}
          </Tick>
          {exercises.map(({ id, title, level }) => (
            <Tick
              key={id}
              name={`task-${id}`}
              on={draft.tasks.includes(id)}
              onChange={(now) => put({ tasks: switched(draft.tasks, [id], now) })}
            >
              <span class="cell-tag">{words.exercise.levels[level]}</span> <Text>{title}</Text>
            </Tick>
          ))}
        </fieldset>
      )}
    </div>
  );
}
