/** Pan and zoom. Until the reader moves it, the camera frames the tree by itself. */

import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../useSize";
import type { Bounds } from "./layout";

const MARGIN = 14;
const LARGEST_FIT = 1.35;
/** Below this, labels cannot be read, so the camera shows a part of the tree and not all of it. */
export const SMALLEST_LEGIBLE = 0.62;

export interface Camera {
  transform: ZoomTransform;
  /** Whether it is moving by itself, and so should glide. */
  gliding: boolean;
  fit: () => void;
  zoomBy: (factor: number) => void;
  /** Hands the framing back to the camera. */
  release: () => void;
}

export function useCamera(
  svg: RefObject<SVGSVGElement | null>,
  size: Size,
  all: Bounds,
  focus: Bounds,
): Camera {
  const [state, setState] = useState({ transform: zoomIdentity, gliding: false });
  const [releases, setReleases] = useState(0);
  const held = useRef(false);
  const placed = useRef(false);
  const latest = useRef(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .clickDistance(4)
        .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
          held.current ||= !!sourceEvent;
          latest.current = transform;
          setState({ transform, gliding: placed.current && !sourceEvent });
        }),
    [],
  );
  const target = () => select(svg.current as SVGSVGElement);
  const moveTo = (transform: ZoomTransform) => behaviour.transform(target(), transform);
  const whole = scaleToFit(size, all);
  behaviour.scaleExtent([Math.min(whole, 0.25), 4]);

  useLayoutEffect(() => {
    target().call(behaviour).on("dblclick.zoom", null);
  }, []);
  useLayoutEffect(() => {
    if (!size.width) return;
    moveTo(
      held.current
        ? following(latest.current, size, focus)
        : framing(Math.max(whole, SMALLEST_LEGIBLE), size, all, focus),
    );
    placed.current = true;
  }, [size, releases, ...Object.values(all), ...Object.values(focus)]);

  return {
    ...state,
    fit() {
      held.current = whole < SMALLEST_LEGIBLE;
      moveTo(framing(whole, size, all, focus));
    },
    zoomBy(factor) {
      held.current = true;
      behaviour.scaleBy(target(), factor);
    },
    release() {
      held.current = false;
      setReleases((count) => count + 1);
    },
  };
}

export function scaleToFit(size: Size, all: Bounds): number {
  return Math.min(
    LARGEST_FIT,
    Math.max(1, size.width - 2 * MARGIN) / (all.right - all.left),
    Math.max(1, size.height - 2 * MARGIN) / (all.bottom - all.top),
  );
}

/** The tree centred if it fits at this scale; otherwise the focus, as nearly centred as the edges allow. */
function framing(scale: number, size: Size, all: Bounds, focus: Bounds): ZoomTransform {
  const shift = (room: number, low: number, high: number, middle: number) =>
    (high - low) * scale <= room - 2 * MARGIN + 1
      ? (room - (low + high) * scale) / 2
      : Math.min(MARGIN - low * scale, Math.max(room - MARGIN - high * scale, room / 2 - middle * scale));
  const x = shift(size.width, all.left, all.right, (focus.left + focus.right) / 2);
  const y = shift(size.height, all.top, all.bottom, (focus.top + focus.bottom) / 2);
  return zoomIdentity.translate(x, y).scale(scale);
}

/** The reader's own view, moved only if the focus is out of it. */
function following(view: ZoomTransform, size: Size, focus: Bounds): ZoomTransform {
  const shift = (room: number, low: number, high: number) =>
    low < 0 || high > room ? (room - low - high) / 2 : 0;
  const x = shift(size.width, view.applyX(focus.left), view.applyX(focus.right));
  const y = shift(size.height, view.applyY(focus.top), view.applyY(focus.bottom));
  return view.translate(x / view.k, y / view.k);
}
