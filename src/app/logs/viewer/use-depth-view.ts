import {
  easeCubicOut,
  interpolateObject,
  select,
  type Timer,
  timer,
  type D3ZoomEvent,
  zoom,
  zoomIdentity,
} from 'd3';
import { type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { DepthRange } from '../../../plots/tracks/depth-axis.ts';
import { keepWithin, panned, rangeAround, spanOf, zoomed } from '../../../plots/tracks/depth-range.ts';

type Move = (view: DepthRange) => DepthRange;

export interface DepthView {
  range: DepthRange;
  /** The depths last moved to, which may since have left the extent; null before any move. */
  asked: DepthRange | null;
  extent: DepthRange;
  jump: (move: Move) => void;
  /** Eases there. Moves made on the way add up from where the view is heading. */
  glide: (move: Move) => void;
}

const GLIDE_MS = 160;
export const ZOOM_STEP = 1.8;

/** The depths in view. With `controlled`, the caller holds them and may reach past `extent`. */
export function useDepthView(
  extent: DepthRange,
  controlled?: DepthRange,
  onChange?: (range: DepthRange) => void,
): DepthView {
  const [own, setOwn] = useState<DepthRange | null>(null);
  const range = controlled ?? keepWithin(own ?? extent, extent);
  // Several events can arrive between two renders, and each must start where the last one ended.
  const latest = useRef(range);
  const motion = useRef<{ clock: Timer; target: DepthRange } | null>(null);
  useEffect(() => void (latest.current = range));
  useEffect(() => () => motion.current?.clock.stop(), []);

  const show = (next: DepthRange): void => {
    latest.current = next;
    setOwn(next);
    onChange?.(next);
  };
  const limits = { top: Math.min(extent.top, range.top), base: Math.max(extent.base, range.base) };
  const halt = (): void => {
    motion.current?.clock.stop();
    motion.current = null;
  };
  return {
    range,
    asked: controlled ?? own,
    extent,
    jump(move) {
      halt();
      show(keepWithin(move(latest.current), limits));
    },
    glide(move) {
      const target = keepWithin(move(motion.current?.target ?? latest.current), limits);
      halt();
      if (matchMedia('(prefers-reduced-motion: reduce)').matches) return show(target);
      const between = interpolateObject(latest.current, target);
      const clock = timer((elapsed) => {
        flushSync(() => show({ ...between(easeCubicOut(Math.min(1, elapsed / GLIDE_MS))) }));
        if (elapsed >= GLIDE_MS) halt();
      });
      motion.current = { clock, target };
    },
  };
}

/** A mouse wheel's notch is at least this many pixels; a touchpad sends smaller steps that need no easing. */
const NOTCH = 50;

/**
 * Drag or scroll to pan; pinch, Ctrl and scroll, or double-click to zoom. `mayPan` can keep a press for
 * something else.
 */
export function useDepthGestures(
  element: HTMLElement | null,
  view: DepthView,
  mayPan: (event: MouseEvent) => boolean = () => true,
): void {
  // Left to itself, React would draw in a later task, and the tracks would trail the pointer by a frame.
  const jump = useEffectEvent((move: Move) => flushSync(() => view.jump(move)));
  const glide = useEffectEvent(view.glide);
  const allowed = useEffectEvent(mayPan);
  useEffect(() => {
    if (!element) return;
    const shareDown = (event: MouseEvent): number =>
      (event.clientY - element.getBoundingClientRect().top) / element.clientHeight;
    // D3's transform is read only for its change since the last event, so the view has one owner.
    let before = zoomIdentity;
    const behaviour = zoom<HTMLElement, unknown>()
      .clickDistance(3)
      .filter((event: MouseEvent) => !event.button && allowed(event))
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        const shift = before.applyY(transform.invertY(0)) / element.clientHeight;
        const factor = transform.k / before.k;
        before = transform;
        jump((range) => zoomed(panned(range, shift), factor, 0));
      });
    select(element).property('__zoom', zoomIdentity).call(behaviour).on('wheel.zoom dblclick.zoom', null);

    const listening = new AbortController();
    const onWheel = (event: WheelEvent): void => {
      const zooming = event.ctrlKey || event.metaKey;
      if (!zooming && (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY))) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
      const factor = 2 ** (-Math.max(-NOTCH, Math.min(NOTCH, pixels)) / 80);
      const anchor = shareDown(event);
      const move: Move = (range) =>
        zooming ? zoomed(range, factor, anchor) : panned(range, pixels / element.clientHeight);
      if (Math.abs(pixels) >= NOTCH) glide(move);
      else jump(move);
    };
    const onDoubleClick = (event: MouseEvent): void => {
      if (allowed(event)) glide((range) => zoomed(range, ZOOM_STEP ** 2, shareDown(event)));
    };
    element.addEventListener('wheel', onWheel, { passive: false, signal: listening.signal });
    element.addEventListener('dblclick', onDoubleClick, { signal: listening.signal });
    return () => {
      listening.abort();
      select(element).on('.zoom', null);
    };
  }, [element]);
}

/** Moves the view if the key is one of its own, and says whether it was. */
export function moveByKey(event: KeyboardEvent, { glide, extent }: DepthView): boolean {
  const moves: Partial<Record<string, Move>> = {
    ArrowUp: (range) => panned(range, -0.1),
    ArrowDown: (range) => panned(range, 0.1),
    PageUp: (range) => panned(range, -0.9),
    PageDown: (range) => panned(range, 0.9),
    Home: (range) => rangeAround(extent.top, spanOf(range)),
    End: (range) => rangeAround(extent.base, spanOf(range)),
    '+': (range) => zoomed(range, ZOOM_STEP),
    '=': (range) => zoomed(range, ZOOM_STEP),
    '-': (range) => zoomed(range, 1 / ZOOM_STEP),
    '0': () => extent,
  };
  const move = event.ctrlKey || event.metaKey || event.altKey ? undefined : moves[event.key];
  if (!move) return false;
  event.preventDefault();
  event.stopPropagation();
  glide(move);
  return true;
}
