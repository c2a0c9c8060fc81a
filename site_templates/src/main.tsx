import "./styles/base.css";
import "./styles/controls.css";
import "./styles/prose.css";
import "./figures/figures.css";
import { render } from "preact";
import { startPython } from "./engine/python";
import { App } from "./frame/App";
import { openFirstExperiment } from "./state/opening";

const lab = document.getElementById("lab") as HTMLElement;
lab.replaceChildren();
render(<App />, lab);

// Python starts once the first tree has been painted, so that the two do not compete.
void openFirstExperiment().finally(() => {
  requestAnimationFrame(() => setTimeout(startPython));
  setTimeout(startPython, 200); // A tab in the background gets no frames.
});
