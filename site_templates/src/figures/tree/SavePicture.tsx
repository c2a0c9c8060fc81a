import type { Picture } from "../../engine/protocol";
import { report } from "../../state/alerts";
import { ask } from "../../state/client";
import type { Experiment } from "../../state/experiment";
import { language, pick, t } from "../../state/language";
import { download } from "../download";
import { Menu } from "../Menu";

/** Within what every browser allows a canvas. */
const LONGEST_SIDE = 16_000;
const MOST_PIXELS = 16_000_000;

const FORMATS = ["svg", "png", "json"] as const;
type Format = (typeof FORMATS)[number];

/** Saves the core's still picture of the tree, folded as it is on screen, or its full trace. */
export function SavePicture({ experiment, drawn }: { experiment: Experiment; drawn: () => number[] }) {
  const content = async (format: Format): Promise<Blob> => {
    if (format === "json") return new Blob([JSON.stringify(await ask(experiment, "tree.trace", {}))]);
    const picture = await ask(experiment, "picture.tree", { language: language.value, nodes: drawn() });
    const svg = new Blob([picture.svg], { type: "image/svg+xml" });
    return format === "svg" ? svg : asPng(svg, picture);
  };
  const save = async (format: Format) =>
    download(`${pick(experiment.source.title).replace(/\.\w+$/, "")}.${format}`, await content(format));
  return (
    <Menu name="save" label={t("figure.save")}>
      {FORMATS.map((format) => (
        <button type="button" key={format} onClick={() => save(format).catch(report)}>
          {t(`figure.save_${format}`)}
        </button>
      ))}
    </Menu>
  );
}

async function asPng(svg: Blob, { width, height }: Picture): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(
    2,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
