/** What the scene needs of the browser: a WebGL context, the theme's colours, and frames while bars move. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadChunk } from "../../engine/files";
import type { Boxes } from "../../lazy/boxes";
import { report } from "../../state/alerts";
import type { Bar, Palette } from "./ground";

type Canvas = RefObject<HTMLCanvasElement | null>;

const RISE_MS = 500;

/** The renderer once it has loaded. `onFailure` hears if there is no WebGL, or none any longer. */
export function useBoxes(canvas: Canvas, onFailure: () => void): Boxes | undefined {
  const [boxes, setBoxes] = useState<Boxes>();
  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("webgl2");
    if (!element || !context) return onFailure();
    const leaving = new AbortController();
    const { signal } = leaving;
    element.addEventListener("webglcontextlost", onFailure, { signal });
    loadChunk<typeof import("../../lazy/boxes")>("boxes")
      .then(({ Boxes }) => {
        if (signal.aborted) return;
        const made = new Boxes(element, context);
        signal.addEventListener("abort", () => made.dispose());
        setBoxes(made);
      })
      .catch((error) => {
        report(error);
        onFailure();
      });
    return () => leaving.abort();
  }, []);
  return boxes;
}

/** The style sheet's `--scene-*` colours as they now resolve. */
export function usePalette(canvas: Canvas): Palette | undefined {
  const [palette, setPalette] = useState<Palette>();
  useLayoutEffect(() => {
    const element = canvas.current as HTMLElement;
    const colour = (name: keyof Palette) => {
      element.style.color = `var(--scene-${name})`;
      return getComputedStyle(element).color;
    };
    const read = () =>
      setPalette({
        winner: colour("winner"),
        followed: colour("followed"),
        bar: colour("bar"),
        floor: colour("floor"),
        lit: colour("lit"),
      });
    const [chosen, preferred] = [new MutationObserver(read), matchMedia("(prefers-color-scheme: dark)")];
    chosen.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    preferred.addEventListener("change", read);
    read();
    return () => {
      chosen.disconnect();
      preferred.removeEventListener("change", read);
    };
  }, []);
  return palette;
}

/** Each bar's height on its way to its top. A new bar rises from the floor, once the scene is `ready`. */
export function useHeights(bars: Bar[], ready: boolean): ReadonlyMap<string, number> {
  const [heights, setHeights] = useState<ReadonlyMap<string, number>>(new Map());
  const frame = useRef(0);
  useLayoutEffect(() => {
    if (!ready) return;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const start = performance.now();
    const step = () => {
      const left = still ? 0 : Math.max(0, 1 - (performance.now() - start) / RISE_MS) ** 3;
      setHeights(
        new Map(bars.map(({ key, top: [, to] }) => [key, to + left * ((heights.get(key) ?? 0) - to)])),
      );
      if (left) frame.current = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame.current);
  }, [bars, ready]);
  return heights;
}
