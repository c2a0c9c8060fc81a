import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useReply } from "../../state/useReply";
import { RowsTable } from "../RowsTable";
import type { ChainProps } from "./chain";

const ROWS_IN_SIGHT = 16;

/** The node's rows with the lit bar's lit; if they are too many to see, those alone. A row lights its bar. */
export function ChainRows({ view, node, attribute, light }: ChainProps) {
  const detail = useReply(view.experiment, "tree.node", { node });
  const all = detail?.rows;
  const byBar = useReply(view.experiment, "entropy.rows", attribute === null ? null : { node, attribute });
  const barOf = useMemo(() => new Map(byBar?.flatMap((rows, bar) => rows.map((row) => [row, bar]))), [byBar]);
  const [held, setHeld] = useState<number[]>();
  const box = useRef<HTMLDivElement>(null);
  const lit = light?.bar ?? null;
  const barAt = (target: EventTarget | null) =>
    barOf.get(Number((target as Element).closest<HTMLElement>("[data-row]")?.dataset.row)) ?? null;
  useLayoutEffect(() => {
    const table = box.current as HTMLElement;
    const paint = () => {
      for (const row of table.querySelectorAll("[data-row]"))
        row.toggleAttribute("data-lit", lit !== null && barAt(row) === lit);
    };
    const scrolling = new MutationObserver(paint);
    scrolling.observe(table, { childList: true, subtree: true });
    paint();
    return () => scrolling.disconnect();
  }, [lit, barOf]);
  // Rows never move away from under the pointer.
  const rows = held ?? ((all?.length ?? 0) > ROWS_IN_SIGHT ? byBar?.[lit ?? -1] : undefined) ?? all;
  const weights = useMemo(() => {
    const byRow = new Map(detail?.weights?.map((weight, place) => [detail.rows[place], weight]));
    return byRow.size ? rows?.map((row) => byRow.get(row) ?? 1) : null;
  }, [detail, rows]);
  return (
    <div
      class="chain-rows"
      ref={box}
      onPointerEnter={() => setHeld(rows)}
      onPointerOver={(event) => light?.point(barAt(event.target))}
      onPointerUp={(event) => {
        const bar = barAt(event.target);
        if (bar !== null) light?.pin(bar);
      }}
      onPointerLeave={() => {
        setHeld(undefined);
        light?.point(null);
      }}
    >
      {rows && <RowsTable view={view} rows={rows} weights={weights} lead={attribute} />}
    </div>
  );
}
