/** The table as a spreadsheet. One text box lies on the active cell, so an input method can start at any key. */

import "./grid.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RowClasses } from "../figures/rowClasses";
import { useSize } from "../figures/useSize";
import { type Experiment, tableOf } from "../state/experiment";
import { t } from "../state/language";
import { namesOf } from "../state/names";
import { Cells } from "./Cells";
import { attempt, withCells } from "./changes";
import { boxOf, edgesOf, HEADER, ROW, reveal } from "./geometry";
import type { ColumnFacts } from "./replies";
import { boundsOf, inside, moved, only, type Place, range, rowsIn, type Selection } from "./selection";
import { blockIn, copied, isComposing, shownAt } from "./typing";

const ROWS_AHEAD = 5;
const PIXELS_AHEAD = 100;

interface Props {
  experiment: Experiment;
  selection: Selection;
  select: (selection: Selection) => void;
  classes?: RowClasses;
  facts?: ColumnFacts[];
}

/** While "typing", arrow keys leave the cell; while "amending" its old text, they move the caret. */
type Mode = "resting" | "typing" | "amending";

export function Grid({ experiment, selection, select, classes, facts }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const mode = useRef<Mode>("resting");
  const [editing, setEditing] = useState(false);
  const [scrolled, setScrolled] = useState({ left: 0, top: 0 });
  const { width, height } = useSize(scroller);
  const [table, names] = [tableOf(experiment).data, namesOf(experiment)];
  const edges = useMemo(() => edgesOf(table, names, width), [table, names, width]);
  const missing = useMemo(() => new Map(facts?.map((each) => [each.name, new Set(each.missing)])), [facts]);
  const { active, corner } = selection;
  const shown = shownAt(experiment, active.row, active.column);
  const page = Math.ceil((height - HEADER) / ROW);
  const showCorner = () => void (scroller.current && width && reveal(scroller.current, edges, corner));
  useLayoutEffect(showCorner, [corner.row, corner.column]);

  useLayoutEffect(() => {
    // Whoever is choosing among the bar's tables keeps the keyboard there.
    if (!document.activeElement?.matches("select")) box.current?.focus({ preventScroll: true });
  }, []);

  function enter(next: Mode, text?: string): void {
    mode.current = next;
    setEditing(next !== "resting");
    if (box.current && text !== undefined) box.current.value = text;
  }

  const write = ({ row, column }: Place, block: string[][]) =>
    attempt((each) => withCells(each, row, column, block));

  /** Ends an edit, and says whether it wrote anything. */
  function commit(): boolean {
    const text = box.current?.value ?? "";
    const changed = mode.current !== "resting" && text.trim() !== shown;
    enter("resting", "");
    if (changed) write(active, [[text]]);
    return changed;
  }

  function fill(text: string): void {
    const [{ left, right }, { row, count }] = [boundsOf(selection), rowsIn(selection, table.rows)];
    if (count) write({ row, column: left }, Array(count).fill(Array(right - left + 1).fill(text)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const resting = mode.current === "resting";
    if (!resting || isComposing(event)) event.stopPropagation(); // Escape and undo belong to the text.
    if (isComposing(event)) return;
    const leaves = key === "Enter" || key === "Tab";
    const extending = resting && shiftKey && !leaves;
    const to = moved(event, extending ? corner : active, table.rows, page - 1);
    if (key === "Escape") enter("resting", "");
    else if (resting && (key === "F2" || key === "Enter")) enter("amending", shown);
    else if (resting && (key === "Delete" || key === "Backspace")) fill("");
    else if (to && (leaves || resting || (mode.current === "typing" && key.startsWith("Arrow")))) {
      const pastEnd = key === "Tab" && to.column === table.names.length;
      if (resting && key === "Tab" && (pastEnd || to.column < 0)) return; // Tab leaves at either side.
      const rows = table.rows + Number(commit() && active.row === table.rows);
      const place = inside(pastEnd ? { row: to.row + 1, column: 0 } : to, rows, table.names.length);
      select(extending ? { active, corner: place } : only(place));
    } else return;
    event.preventDefault();
  }

  function onCopy(event: ClipboardEvent): void {
    if (mode.current !== "resting") return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", copied(experiment, selection));
    if (event.type === "cut") fill("");
  }

  function onPaste(event: ClipboardEvent): void {
    event.stopPropagation(); // Pasted anywhere else, a table would open as a new experiment.
    const block = blockIn(event.clipboardData?.getData("text/plain") ?? "");
    const single = block.length === 1 && block[0]?.length === 1;
    if (single && mode.current !== "resting") return;
    event.preventDefault();
    if (!event.clipboardData?.types.includes("text/plain")) return;
    enter("resting", "");
    const { top, left } = boundsOf(selection);
    if (single && rowsIn(selection, table.rows).count) fill(block[0]?.[0] ?? "");
    else write({ row: top, column: left }, block);
  }

  function placeOf({ target }: MouseEvent): Place | undefined {
    const { row } = (target as Element).closest("tr")?.dataset ?? {};
    const { column } = (target as Element).closest<HTMLElement>("[data-column]")?.dataset ?? {};
    return row ? { row: Number(row), column: Number(column ?? active.column) } : undefined;
  }

  function onMouseDown(event: MouseEvent): void {
    const place = placeOf(event);
    if (!place) return;
    event.preventDefault();
    box.current?.blur(); // Ends a composition, and with it the edit.
    box.current?.focus({ preventScroll: true });
    select(event.shiftKey ? { active, corner: place } : only(place));
  }

  function onMouseOver(event: MouseEvent): void {
    const place = event.buttons === 1 && mode.current === "resting" && placeOf(event);
    if (place && document.activeElement === box.current) select({ active, corner: place });
  }

  const first = Math.min(Math.floor(scrolled.top / ROW), Math.max(0, table.rows - page));
  const inSight = (column: number) =>
    (edges[column + 1] as number) > scrolled.left - PIXELS_AHEAD &&
    (edges[column] as number) < scrolled.left + width + PIXELS_AHEAD;
  const place = boxOf(edges, active);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithMouseEvents: the text box takes the keys
    <div
      class="data-grid"
      ref={scroller}
      onScroll={({ currentTarget: { scrollLeft, scrollTop } }) =>
        setScrolled({ left: scrollLeft, top: scrollTop })
      }
      onMouseDown={onMouseDown}
      onMouseOver={onMouseOver}
    >
      <div style={`width:${edges.at(-1)}px;height:${HEADER + (table.rows + 1) * ROW}px`}>
        <Cells
          {...{ experiment, edges, selection, missing }}
          classes={classes?.rows.length === table.rows ? classes : undefined}
          rows={range(Math.max(0, first - ROWS_AHEAD), Math.min(table.rows + 1, first + page + ROWS_AHEAD))}
          columns={range(0, table.names.length).filter(inSight)}
        />
        <input
          ref={box}
          name="cell"
          autocomplete="off"
          autocapitalize="off"
          inputMode={!editing && matchMedia("(pointer: coarse)").matches ? "none" : undefined}
          class={`${editing ? "editing" : ""} ${active.row < 0 ? "on-header" : ""}`}
          aria-label={t(active.row < 0 ? "data.header_cell" : "data.cell", {
            row: active.row + 1,
            column: shownAt(experiment, -1, active.column),
            text: shown,
          })}
          style={`left:${place.left}px;top:${active.row < 0 ? scrolled.top : place.top}px;width:${place.width}px;height:${place.height}px`}
          onInput={() => mode.current === "resting" && enter("typing")}
          onMouseDown={() => mode.current === "resting" && enter("amending", shown)}
          onKeyDown={onKeyDown}
          onCopy={onCopy}
          onCut={onCopy}
          onPaste={onPaste}
          onBlur={commit}
        />
      </div>
    </div>
  );
}
