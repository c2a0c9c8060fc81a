/** Boxes on a floor, drawn by three.js. Load with `loadChunk<typeof import("../lazy/boxes")>("boxes")`. */

import {
  AmbientLight,
  Box2,
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshLambertMaterial,
  OrthographicCamera,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";

export type Point = [x: number, y: number, z: number];

export interface Box {
  /** The middle of its base. */
  at: Point;
  size: Point;
  colour: string;
  opacity: number;
}

/** Where the camera stands, in radians. */
export interface Orbit {
  azimuth: number;
  elevation: number;
}

/** The canvas's size, and the part of it that the points in `keep` are to fill. In CSS pixels. */
export interface Framing {
  width: number;
  height: number;
  area: { left: number; top: number; right: number; bottom: number };
  keep: Point[];
}

export type Projection = (point: Point) => [x: number, y: number];

const DISTANCE = 100;

/** It draws only when told to. The camera is orthographic, so equal heights look equal anywhere. */
export class Boxes {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera();
  private readonly cube = new BoxGeometry().translate(0, 0.5, 0);
  private readonly meshes: Mesh<BoxGeometry, MeshLambertMaterial>[] = [];

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    // Together the lights give a top face its own colour.
    const sun = new DirectionalLight("white", 0.68 * Math.PI);
    sun.position.set(0.2, 0.85, 0.48);
    this.scene.add(new AmbientLight("white", 0.42 * Math.PI), sun);
  }

  /** Draws the boxes. The result says where on the canvas any point has come to lie. */
  draw(boxes: Box[], orbit: Orbit, framing: Framing): Projection {
    const { width, height } = framing;
    const size = this.renderer.getSize(new Vector2());
    if (size.x !== width || size.y !== height || this.renderer.getPixelRatio() !== devicePixelRatio) {
      this.renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    }
    for (const [index, { at, size, colour, opacity }] of boxes.entries()) {
      const mesh = this.meshes[index] ?? this.addMesh();
      mesh.position.set(...at);
      mesh.scale.set(...size);
      mesh.material.color.setStyle(colour);
      mesh.material.opacity = opacity;
      mesh.material.depthWrite = opacity === 1;
      mesh.renderOrder = Number(opacity < 1);
    }
    for (const [index, mesh] of this.meshes.entries()) mesh.visible = index < boxes.length;
    this.aim(orbit, framing);
    this.renderer.render(this.scene, this.camera);
    return (point) => {
      const { x, y } = new Vector3(...point).project(this.camera);
      return [((1 + x) * width) / 2, ((1 - y) * height) / 2];
    };
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh.material.dispose();
    this.cube.dispose();
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private addMesh() {
    const mesh = new Mesh(this.cube, new MeshLambertMaterial({ transparent: true }));
    this.meshes.push(mesh);
    this.scene.add(mesh);
    return mesh;
  }

  private aim({ azimuth, elevation }: Orbit, { width, height, area, keep }: Framing): void {
    const { camera } = this;
    camera.position.setFromSphericalCoords(DISTANCE, Math.PI / 2 - elevation, azimuth);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    const seen = keep.map((point) => new Vector3(...point).applyMatrix4(camera.matrixWorldInverse));
    const bounds = new Box2().setFromPoints(seen.map(({ x, y }) => new Vector2(x, y)));
    const [span, middle] = [bounds.getSize(new Vector2()), bounds.getCenter(new Vector2())];
    const unit = Math.max(span.x / (area.right - area.left), span.y / (area.bottom - area.top));
    camera.left = middle.x - (unit * (area.left + area.right)) / 2;
    camera.top = middle.y + (unit * (area.top + area.bottom)) / 2;
    camera.right = camera.left + unit * width;
    camera.bottom = camera.top - unit * height;
    camera.updateProjectionMatrix();
  }
}
