import { useRef } from "preact/hooks";
import type { Orbit } from "../../lazy/boxes";

export const HOME: Orbit = { azimuth: 0.36, elevation: 0.62 };

const [LOWEST, HIGHEST] = [0.08, 1.45];
const RADIANS_A_PIXEL = 0.007;
const KEYS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -14],
  ArrowDown: [0, 14],
};

/** The handlers by which a mouse, a finger and the keys turn the scene. */
export function useOrbit(onOrbit: (update: (orbit: Orbit) => Orbit) => void) {
  const held = useRef<PointerEvent | null>(null);
  const turn = (across: number, down: number) =>
    onOrbit(({ azimuth, elevation }) => ({
      azimuth: azimuth - across * RADIANS_A_PIXEL,
      elevation: Math.max(LOWEST, Math.min(HIGHEST, elevation + down * RADIANS_A_PIXEL)),
    }));
  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      held.current = event;
    },
    onPointerMove(event: PointerEvent) {
      if (held.current?.pointerId !== event.pointerId) return;
      turn(event.clientX - held.current.clientX, event.clientY - held.current.clientY);
      held.current = event;
    },
    onLostPointerCapture() {
      held.current = null;
    },
    onKeyDown(event: KeyboardEvent) {
      const step = KEYS[event.key];
      if (event.altKey || (!step && event.key !== "Home")) return;
      event.preventDefault();
      if (step) turn(...step);
      else onOrbit(() => HOME);
    },
  };
}
