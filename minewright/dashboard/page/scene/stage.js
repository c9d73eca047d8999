// Draws pictures. This is the way in to three.js, which is loaded only when the 3D view is opened.

import { Rig } from 'page/scene/camera.js';
import { Cut } from 'page/scene/cut.js';
import { Figures } from 'page/scene/figures.js';
import { Land } from 'page/scene/land.js';
import { Marks } from 'page/scene/marks.js';
import { AmbientLight, DirectionalLight, Scene, Vector3, WebGLRenderer } from 'three';

/** @import { Cast } from 'page/scene/figures.js' */
/** @import { Picture } from 'page/scene/picture.js' */

const MOST_PIXELS_PER_POINT = 2;
/** In seconds. A cut outlasts its need, so that it does not flicker among trees. */
const CUT_LINGERS = 0.6;
/** From further off, the viewer is looking at the land and not at the bot. */
const CUT_WITHIN = 30;

export class Stage {
  land = new Land();
  marks = new Marks();
  seesThrough = true;
  #scene = new Scene();
  #renderer;
  #figures;
  #hiddenAgo = Infinity;
  /** @type {unknown[]} all that the canvas was last drawn from */
  #drawn = [];

  /** @param {HTMLCanvasElement} canvas @param {WebGL2RenderingContext} context @param {HTMLElement} labels @param {Cast} cast @param {() => void} onDrag */
  constructor(canvas, context, labels, cast, onDrag) {
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.setClearAlpha(0);
    this.#figures = new Figures(labels, cast);
    this.rig = new Rig(canvas, onDrag);
    const sun = new DirectionalLight(0xffffff, 1.3);
    sun.position.set(0.3, 1, 0.55);
    this.#scene.add(
      new AmbientLight(0xffffff, 2.1),
      sun,
      this.land.group,
      this.#figures.group,
      this.marks.group,
    );
    canvas.addEventListener('webglcontextrestored', () => this.#drawn.splice(0));
  }

  get isBotHidden() {
    return this.#hiddenAgo < CUT_LINGERS;
  }

  /** It costs little when nothing has moved. @param {Picture} picture @param {number} seconds since the last, or Infinity after a jump */
  draw(picture, seconds) {
    const { land, rig } = this;
    const { at, yaw } = picture.bot();
    const [feet, head] = [0, 1.4].map((up) => new Vector3(...at).setY(at[1] + up));
    this.#fit();
    rig.follow(head, yaw, seconds);
    land.show(picture);

    const { position, quaternion } = rig.camera;
    const waist = head.clone().lerp(feet, 0.5);
    const isHidden =
      position.distanceTo(head) < CUT_WITHIN && [head, waist].some((part) => land.hides(part, position));
    this.#hiddenAgo = isHidden ? 0 : this.#hiddenAgo + seconds;
    const isCut = this.seesThrough && this.isBotHidden;

    const view = [...position, ...quaternion].map((it) => it.toFixed(2));
    const drawn = [picture, picture.tick, picture.applied, isCut, ...view];
    if (drawn.every((it, place) => it === this.#drawn[place])) return;
    this.#drawn = drawn;
    land.prepare(feet, rig.camera, isCut ? new Cut(feet, position, picture.fields.work) : undefined);
    this.#figures.show(picture, land, rig.camera);
    this.marks.show(picture.fields, land);
    this.#renderer.render(this.#scene, rig.camera);
  }

  dispose() {
    for (const part of [this.rig, this.land, this.marks, this.#figures, this.#renderer]) part.dispose();
    this.#renderer.forceContextLoss();
  }

  #fit() {
    const canvas = this.#renderer.domElement;
    const scale = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((it) =>
      Math.max(1, Math.round(it * scale)),
    );
    if (canvas.width === width && canvas.height === height) return;
    this.#renderer.setSize(width, height, false);
    this.rig.fit(width / height);
    this.#drawn = [];
  }
}
