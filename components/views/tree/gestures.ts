import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom } from "d3-zoom";
import type { Camera } from "./camera.ts";
import { magnification } from "./useSize.ts";

/** A press that moves fewer pixels than this is a tap. */
const SLACK = 6;

export interface Lens {
  camera: Camera;
  /** The least and the greatest scale. */
  scales: [number, number];
  onMove(camera: Camera): void;
}

/** Lets dragging, pinching and the wheel move a camera. `lens` gives it as it is at that moment. */
export function hearGestures(pane: HTMLElement, lens: () => Lens): void {
  // Otherwise a reader who scrolls down the page would get caught in the pane.
  const isMeant = (wheel: MouseEvent): boolean =>
    wheel.ctrlKey || pane.contains(document.activeElement);
  const middle = (): number[] => [pane.clientWidth / 2, pane.clientHeight / 2];
  let pressed: ZoomTransform | undefined;

  const gestures = zoom<HTMLElement, unknown>()
    .clickDistance(SLACK)
    .wheelDelta(
      ({ deltaY, ctrlKey }) => -Math.max(-100, Math.min(100, deltaY * (ctrlKey ? 4 : 1))) / 250,
    )
    .filter((event: MouseEvent) => (event.type === "wheel" ? isMeant(event) : !event.button))
    .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      const { k, x, y } = transform;
      if (pressed?.k === k && Math.hypot(x - pressed.x, y - pressed.y) < SLACK) return;
      pressed = undefined;
      const [across, down] = transform.invert(middle() as [number, number]);
      lens().onMove({ x: across, y: down, scale: k / magnification() });
    });

  /** Steps, keys and buttons move the camera too, so each gesture starts from where it is. */
  function catchUp(): void {
    const { camera, scales } = lens();
    const [times, [across, down]] = [magnification(), middle()];
    const k = camera.scale * times;
    pressed = new ZoomTransform(k, across - camera.x * k, down - camera.y * k);
    gestures.scaleExtent([scales[0] * times, scales[1] * times]).transform(select(pane), pressed);
  }

  select(pane)
    .on("mousedown touchstart", catchUp)
    .on("touchmove", (event: TouchEvent) => {
      // A touch that began before this script came cannot be cancelled. d3-zoom would try, and log an error.
      if (!event.cancelable) event.preventDefault = () => {};
    })
    .on("wheel", (event: WheelEvent) => {
      if (!isMeant(event)) return;
      // d3-zoom knows no sideways wheel, and leaves the wheel to the page once it can zoom no further.
      event.preventDefault();
      const { camera, onMove } = lens();
      onMove({ ...camera, x: camera.x + event.deltaX / camera.scale / magnification() });
      catchUp();
    })
    .call(gestures)
    .on("dblclick.zoom", null);
}
