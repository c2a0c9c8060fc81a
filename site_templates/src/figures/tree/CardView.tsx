import { count, t } from "../../state/language";
import { classColour, classShape, markSizes } from "../classes";
import { type Card, LABEL_LINE, labelHeight, TITLE_LINE } from "./layout";
import { BAR_HEIGHT, placeOf } from "./marks";

/** How far a node has got: not there yet, holding rows, with its question chosen, finished, or about to be pruned. */
export type Phase = "unborn" | "open" | "chosen" | "settled" | "going";

interface Props {
  card: Card;
  phase: Phase;
  /** The class that the card answers, by its place in the class order. */
  answer: number;
  selected: boolean;
  flagged: boolean;
  onPress: (card: Card) => void;
  onFold: (card: Card) => void;
}

export function CardView({ card, phase, answer, selected, flagged, onPress, onFold }: Props) {
  const { node, kind, width, height } = card;
  const born = phase !== "unborn";
  const decided = born && phase !== "open";
  const answers = decided && (kind === "empty" || (kind === "node" && node.attribute === null));
  const forced = kind === "node" && decided && node.forced;
  const states = { selected, flagged, answers };
  return (
    <g
      class={[
        "card",
        kind,
        phase,
        ...Object.entries(states).flatMap(([name, on]) => (on ? [name] : [])),
      ].join(" ")}
      style={{ transform: `translate(${card.x}px, ${card.y}px)`, "--answer": classColour(answer) }}
    >
      <Lines class="branch" lines={card.label.lines} top={-labelHeight(card) + 1} pitch={LABEL_LINE} />
      {/* biome-ignore lint/a11y: SVG has no button element, and the figure handles the keys */}
      <g
        role="button"
        tabindex={selected ? 0 : -1}
        aria-description={card.label.lines.join(" ")}
        aria-pressed={selected}
        aria-hidden={!born}
        data-node={born && kind === "node" ? node.id : undefined}
        onClick={() => onPress(card)}
      >
        <rect class="face" x={-width / 2} width={width} height={height} rx={7} />
        <Lines class="title" lines={decided ? card.title.lines : ["?"]} top={6} pitch={TITLE_LINE} />
        <text class="footer" y={height - 7}>
          {card.footer}
        </text>
        <RowMarks card={card} home={born} />
      </g>
      {forced && (
        <text
          class="forced"
          x={width / 2 - 2}
          y={-4}
          dx={card.parent ? Math.max(0, card.label.width / 2 - width / 2 + 8) : 0}
        >
          <title>{t("figure.forced")}</title>✱
        </text>
      )}
      {kind === "node" && node.attribute !== null && (phase === "settled" || phase === "going") && (
        <FoldButton card={card} onFold={onFold} />
      )}
    </g>
  );
}

function Lines({
  lines,
  top,
  pitch,
  class: name,
}: {
  lines: string[];
  top: number;
  pitch: number;
  class: string;
}) {
  return (
    <text class={name}>
      {lines.map((line, index) => (
        <tspan key={index} x={0} y={top + (index + 0.78) * pitch}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

/** A node's rows. Until it is born they wait on their places in the parent, and from there they travel down. */
function RowMarks({ card, home }: { card: Card; home: boolean }) {
  const { marks, parent } = card;
  const moved = (label: number, nth: number, scale = 1, size = 1) => {
    const at = home || !parent ? card : parent;
    const inParent = nth + (card.before[label] ?? 0);
    const [x, y] = placeOf(
      at.marks,
      label,
      at === card ? nth : at.marks.across ? Math.floor(inParent + 1e-6) : inParent,
    );
    const shrunk = at === card ? 1 : scale;
    return {
      transform: `translate(${at.x - card.x + x}px, ${at.y - card.y + at.marksTop + y}px) scale(${shrunk * size}, ${size})`,
    };
  };
  return (
    <g class="marks">
      {marks.counts.map((rows, label) => {
        const fill = classColour(label);
        if (marks.across) {
          return markSizes(rows).map((size, nth) => (
            <path
              key={`${label} ${nth}`}
              d={classShape(label)}
              fill={fill}
              style={moved(label, nth, 1, size)}
            />
          ));
        }
        const width = (marks.width * rows) / marks.size;
        const style = moved(label, (rows - 1) / 2, marks.size / (parent ?? card).marks.size);
        return (
          rows > 0 && (
            <rect
              key={label}
              x={-width / 2}
              y={-BAR_HEIGHT / 2}
              width={width}
              height={BAR_HEIGHT}
              fill={fill}
              style={style}
            />
          )
        );
      })}
    </g>
  );
}

function FoldButton({ card, onFold }: Pick<Props, "card" | "onFold">) {
  const text = card.folded ? `+${count(card.folded)}` : "−";
  const width = Math.max(18, 7 * text.length + 8);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: from the keyboard, Enter on the card does the same
    <g
      class={card.folded ? "fold folded" : "fold"}
      transform={`translate(0 ${card.height + 7})`}
      data-fold={card.node.id}
      onClick={() => onFold(card)}
    >
      <title>{card.folded ? t("figure.unfold", { count: card.folded }) : t("figure.fold")}</title>
      <rect x={-width / 2} y={-8} width={width} height={16} rx={8} />
      <text y={4}>{text}</text>
    </g>
  );
}
