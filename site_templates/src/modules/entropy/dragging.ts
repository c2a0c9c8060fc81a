/** The attributes of a figure that reports where, in its own pixels, the pointer presses or drags. */
export function dragging(onDrag: (x: number, y: number) => void) {
  const report = (event: PointerEvent) => {
    const figure = event.currentTarget as Element;
    if (event.type === "pointerdown") figure.setPointerCapture(event.pointerId);
    if (!figure.hasPointerCapture(event.pointerId)) return;
    const { left, top } = figure.getBoundingClientRect();
    onDrag(event.clientX - left, event.clientY - top);
  };
  return { onPointerDown: report, onPointerMove: report };
}
