import { Ask } from "@components/views/controls/Ask.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isSafe } from "./keeping.ts";
import { SaveButton, type SavingProps } from "./Saving.tsx";

interface Props extends SavingProps {
  onClear(): void;
}

/** The address of another page that this click would open in this tab. */
function targetOf(event: MouseEvent): string | undefined {
  const link = (event.target as Element).closest?.<HTMLAnchorElement>("a[href]");
  if (!link || link.target || link.hasAttribute("download") || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isJump = link.hash && link.href.split("#")[0] === location.href.split("#")[0];
  return isJump ? undefined : link.href;
}

/** The button that clears the list. While the class is only in this tab, it asks first, and so does every way off the page. */
export function Discard({ held, secure, onClear }: Props): VNode {
  const say = held.words.classroom.discard;
  const atRisk = held.handIns.length > 0 && !isSafe(held);
  const comments = held.record.grading.notes.length > 0;
  const [asked, setAsked] = useState<{ href?: string }>();
  const agreed = useRef(false);

  useEffect(() => {
    if (!atRisk) return;
    // An iPad ignores `beforeunload`, so links are caught before it.
    const follow = (event: MouseEvent): void => {
      const href = targetOf(event);
      if (!href) return;
      event.preventDefault();
      setAsked({ href });
    };
    const unload = (event: Event): void => {
      if (!agreed.current) event.preventDefault();
      agreed.current = false;
    };
    addEventListener("click", follow);
    addEventListener("beforeunload", unload);
    return () => {
      removeEventListener("click", follow);
      removeEventListener("beforeunload", unload);
    };
  }, [atRisk]);

  function leave(href: string): void {
    agreed.current = true;
    location.assign(href);
  }
  const href = asked?.href;
  return (
    <>
      <Button look="link" data-action="clear" onClick={atRisk ? () => setAsked({}) : onClear}>
        {say.clear.yes}
      </Button>
      {asked && (
        <Ask
          {...(href ? say.leave : say.clear)}
          no={say.keep}
          onYes={href ? () => leave(href) : onClear}
          onClose={() => setAsked(undefined)}
        >
          <p>
            {!atRisk ? say.safe : comments && !(href && held.jotted) ? say.lossOfNotes : say.loss}
          </p>
          <div class="row">
            <SaveButton held={held} secure={secure} />
          </div>
        </Ask>
      )}
    </>
  );
}
