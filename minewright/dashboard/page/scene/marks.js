// The block that the bot is digging or placing, and the blocks that a blueprint lacks.

import {
  BoxGeometry,
  DataTexture,
  Group,
  InstancedMesh,
  LinearFilter,
  LinearMipmapLinearFilter,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
} from 'three';

/** @import { Cell, Fields } from 'page/scene/frames' */
/** @import { Land } from 'page/scene/land.js' */

/** As in scene.css, where the key has them. */
const COLOURS = { dig: 0xff5a1f, place: 0x19e07a, missing: 0x38a8ff };
const SIDE = 32;

/** A white square with a solid border. @param {number} border in pixels @param {number} fill its inside's opacity */
function frame(border, fill) {
  const pixels = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    return [255, 255, 255, Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y) < border ? 255 : 255 * fill];
  });
  const texture = new DataTexture(Uint8Array.from(pixels.flat()), SIDE, SIDE);
  return Object.assign(texture, {
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

export class Marks {
  group = new Group();
  /** How many blocks the blueprint lacks. */
  missing = 0;
  #cube = new BoxGeometry(1.006, 1.006, 1.006).translate(0.5, 0.5, 0.5);
  #work = new Mesh(
    new BoxGeometry(1.03, 1.03, 1.03).translate(0.5, 0.5, 0.5),
    new MeshBasicMaterial({ map: frame(2, 0.16), transparent: true }),
  );
  /** The same, faintly, through whatever is in front of it. */
  #hiddenWork = new Mesh(
    this.#work.geometry,
    new MeshBasicMaterial({
      map: this.#work.material.map,
      transparent: true,
      opacity: 0.4,
      depthTest: false,
    }),
  );
  #ghost = new MeshBasicMaterial({
    map: frame(1, 0.3),
    color: COLOURS.missing,
    transparent: true,
    depthWrite: false,
  });
  /** Drawn first, so that only the nearest face of the missing blocks shows. Layer on layer would be a fog. */
  #ghostDepth = new MeshBasicMaterial({ transparent: true, colorWrite: false });
  /** @type {InstancedMesh[]} */
  #ghosts = [];
  /** @type {unknown[]} what they were made from */
  #ghostsOf = [];

  constructor() {
    this.group.add(this.#work.add(this.#hiddenWork));
  }

  /** @param {Fields} fields @param {Land} land */
  show({ work, missing }, land) {
    this.#work.visible = Boolean(work);
    if (work) {
      const [deed, , ...cell] = work;
      this.#work.position.set(...cell);
      for (const { material } of [this.#work, this.#hiddenWork]) material.color.set(COLOURS[deed]);
    }
    if (missing !== this.#ghostsOf[0] || land.edition !== this.#ghostsOf[1])
      this.#showMissing(missing ?? {}, land);
    this.#ghostsOf = [missing, land.edition];
  }

  dispose() {
    const materials = [this.#work.material, this.#hiddenWork.material, this.#ghost, this.#ghostDepth];
    for (const held of [
      ...this.#ghosts,
      this.#cube,
      this.#work.geometry,
      ...materials,
      ...materials.map(({ map }) => map),
    ])
      held?.dispose();
  }

  /** Those that were laid since the last survey are left out. @param {Record<string, number[]>} missing @param {Land} land */
  #showMissing(missing, land) {
    /** @type {Cell[]} */
    const cells = [];
    for (const [name, places] of Object.entries(missing))
      for (let at = 0; at < places.length; at += 3) {
        const cell = /** @type {Cell} */ (places.slice(at, at + 3));
        if (land.at(...cell)?.name !== name) cells.push(cell);
      }
    this.missing = cells.length;
    for (const old of this.#ghosts.splice(0)) old.removeFromParent().dispose();
    if (!cells.length) return;
    // From a corner of their own, since the graphics card rounds large coordinates.
    const [[east, up, south], matrix] = [cells[0], new Matrix4()];
    for (const [order, material] of [this.#ghostDepth, this.#ghost].entries()) {
      const ghosts = new InstancedMesh(this.#cube, material, cells.length);
      ghosts.position.set(east, up, south);
      ghosts.renderOrder = 1 + order;
      for (const [index, [x, y, z]] of cells.entries())
        ghosts.setMatrixAt(index, matrix.setPosition(x - east, y - up, z - south));
      this.group.add(ghosts);
      this.#ghosts.push(ghosts);
    }
  }
}
