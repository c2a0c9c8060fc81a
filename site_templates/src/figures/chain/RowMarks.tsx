import { classColour, markSizes, Swatch } from "../classes";

/** Some rows by class: a mark for each if `marked`, and otherwise a strip. */
export function RowMarks({ counts, marked }: { counts: number[]; marked: boolean }) {
  return (
    <span class={marked ? "row-marks" : "row-strip"}>
      {counts.map((rows, index) =>
        marked
          ? markSizes(rows).map((size, row) => <Swatch key={`${index} ${row}`} {...{ index, size }} />)
          : rows > 0 && <span key={index} style={{ flexGrow: rows, background: classColour(index) }} />,
      )}
    </span>
  );
}
