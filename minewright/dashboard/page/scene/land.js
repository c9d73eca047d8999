// The blocks of a picture, with a mesh for each section. Those that would hide the bot can be cut away.

import { lookOf } from 'page/scene/looks.js';
import { meshOf, PADDED, paddedIndex } from 'page/scene/mesh.js';
import { patternTexture } from 'page/scene/patterns.js';
import { indexOf } from 'page/scene/picture.js';
import { Box3, DoubleSide, Group, Mesh, ShaderMaterial, Vector3 } from 'three';

/** @import { Cut } from 'page/scene/cut.js' */
/** @import { Look } from 'page/scene/looks.js' */
/** @import { Picture, Section } from 'page/scene/picture.js' */
/** @import { Camera } from 'three' */

/** In blocks from the bot. Beyond it the recording may have nothing. */
const FADE = [25, 35];
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => [x, y, z])));

const vertexShader = `
  attribute vec3 spot, colour, accent;
  centroid varying vec3 vSpot;
  varying vec3 vColour, vAccent, vPlace;
  void main() {
    vSpot = spot; vColour = colour; vAccent = accent;
    vec4 place = modelViewMatrix * vec4(position, 1.0);
    vPlace = place.xyz;
    gl_Position = projectionMatrix * place;
  }`;
// The canvas is see-through, so the land fades into whatever the page's theme has put behind it.
const fragmentShader = `
  uniform highp sampler2DArray patterns;
  uniform vec3 bot;
  uniform float opacity;
  centroid varying vec3 vSpot;
  varying vec3 vColour, vAccent, vPlace;
  void main() {
    vec4 pixel = texture(patterns, vSpot);
    float alpha = opacity * (1.0 - smoothstep(${FADE[0]}.0, ${FADE[1]}.0, distance(vPlace, bot)));
    #ifdef FAINT
      alpha *= smoothstep(3.0, 8.0, length(vPlace)); // Close to the camera, it would veil everything.
    #endif
    if (pixel.a < 0.3 || alpha < 0.02) discard;
    gl_FragColor = vec4(mix(vColour, vAccent, pixel.g) * pixel.r * alpha, alpha);
  }`;

export class Land {
  group = new Group();
  /** Changes with the blocks. */
  edition = 0;
  /** @type {Map<string, Section & { meshes: Mesh[] }>} */
  #sections = new Map();
  /** @type {(Look | undefined)[]} by block state */
  #looks = [];
  /** @type {Set<string>} */
  #stale = new Set();
  /** @type {Cut | undefined} */
  #cut;
  #uniforms = { patterns: { value: patternTexture() }, bot: { value: new Vector3() } };
  #solid = this.#material(1, {});
  #water = this.#material(0.72, { transparent: true, premultipliedAlpha: true, side: DoubleSide });
  /** For what is cut away, or a house would look unfinished. */
  #faint = this.#material(0.2, {
    defines: { FAINT: true },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  });

  /** @param {Picture} picture */
  show({ sections, kinds }) {
    for (const [state, { name, shape }] of kinds) {
      if (this.#looks[state]?.name === name) continue;
      // The run has moved to another version of the game.
      if (this.#looks[state]) for (const key of this.#sections.keys()) this.#stale.add(key);
      this.#looks[state] = lookOf(name, shape);
    }
    for (const [key, old] of this.#sections) {
      if (sections.has(key)) continue;
      this.#copy(old, new Uint16Array(4096));
      this.#clear(old);
      this.#sections.delete(key);
    }
    for (const [key, { at, states, edition }] of sections) {
      const own = this.#sections.get(key) ?? { at, states: new Uint16Array(4096), edition: 0, meshes: [] };
      this.#sections.set(key, own);
      if (own.edition !== edition) this.#copy(own, states);
      own.edition = edition;
    }
  }

  /** @type {(x: number, y: number, z: number) => Look | undefined} */
  at(x, y, z) {
    return this.#looks[this.#sections.get(`${x >> 4},${y >> 4},${z >> 4}`)?.states[indexOf(x, y, z)] ?? 0];
  }

  /** @type {(from: Vector3, to: Vector3) => boolean} whether a block lies between them */
  hides(from, to) {
    const [steps, point] = [Math.ceil(4 * from.distanceTo(to)), new Vector3()];
    for (let step = 1; step <= steps; step++) {
      const { x, y, z } = point.lerpVectors(from, to, step / steps).floor();
      if (this.at(x, y, z)?.hides) return true;
    }
    return false;
  }

  /** Brings the meshes up to date. @param {Vector3} feet @param {Camera} camera @param {Cut} [cut] */
  prepare(feet, camera, cut) {
    this.#uniforms.bot.value.copy(feet).applyMatrix4(camera.matrixWorldInverse);
    const old = this.#cut;
    if (old?.key !== cut?.key) {
      for (const [key, section] of this.#sections)
        if (old?.touches(section) || cut?.touches(section)) this.#stale.add(key);
      this.#cut = cut;
    }
    for (const key of this.#stale) {
      const section = this.#sections.get(key);
      if (section) this.#build(section);
    }
    this.#stale.clear();
  }

  dispose() {
    for (const section of this.#sections.values()) this.#clear(section);
    for (const held of [this.#solid, this.#water, this.#faint, this.#uniforms.patterns.value]) held.dispose();
  }

  /** A change on a section's border shows in its neighbour too. @param {Section} section @param {Uint16Array} states */
  #copy(section, states) {
    const [changed, cell] = [new Box3(), new Vector3()];
    for (let index = 0; index < states.length; index++)
      if (states[index] !== section.states[index])
        changed.expandByPoint(cell.set(index & 15, index >> 8, (index >> 4) & 15));
    if (changed.isEmpty()) return;
    section.states.set(states);
    this.edition++;
    for (const step of AROUND)
      if (
        step.every(
          (way, axis) =>
            !way || (way < 0 ? changed.min : changed.max).getComponent(axis) === (way < 0 ? 0 : 15),
        )
      )
        this.#stale.add(step.map((way, axis) => section.at[axis] + way).join());
  }

  /** @param {Section & { meshes: Mesh[] }} section */
  #build(section) {
    const [east, up, south] = section.at.map((it) => 16 * it);
    const cut = this.#cut?.touches(section) ? this.#cut : undefined;
    /** @type {(Look | undefined)[][]} */
    const [kept, taken] = [PADDED ** 3, cut ? PADDED ** 3 : 0].map((size) => new Array(size).fill(undefined));
    for (const step of AROUND) {
      const states = this.#sections.get(step.map((way, axis) => section.at[axis] + way).join())?.states;
      if (!states) continue;
      const [xs, ys, zs] = step.map((way) => (way < 0 ? [-1, -1] : way > 0 ? [16, 16] : [0, 15]));
      for (let y = ys[0]; y <= ys[1]; y++)
        for (let z = zs[0]; z <= zs[1]; z++)
          for (let x = xs[0]; x <= xs[1]; x++) {
            const look = this.#looks[states[indexOf(x, y, z)]];
            if (look) (cut?.has(east + x, up + y, south + z) ? taken : kept)[paddedIndex(x, y, z)] = look;
          }
    }
    this.#clear(section);
    const [{ solid, water }, faint] = [meshOf(kept), cut && meshOf(taken).solid];
    section.meshes = [
      solid && new Mesh(solid, this.#solid),
      water && new Mesh(water, this.#water),
      faint && new Mesh(faint, this.#faint),
    ].filter((it) => !!it);
    for (const mesh of section.meshes) {
      mesh.position.set(east, up, south);
      this.group.add(mesh);
    }
  }

  /** @param {{ meshes: Mesh[] }} section */
  #clear({ meshes }) {
    for (const mesh of meshes) mesh.removeFromParent().geometry.dispose();
  }

  /** @param {number} opacity @param {import('three').ShaderMaterialParameters} rest */
  #material(opacity, rest) {
    return new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { ...this.#uniforms, opacity: { value: opacity } },
      ...rest,
    });
  }
}
