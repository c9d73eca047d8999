// From behind the bot, or wherever the viewer puts it.

import { turn } from 'page/scene/picture.js';
import { PerspectiveCamera, Spherical, Vector3 } from 'three';
import { OrbitControls } from 'three/orbit';

/** Down from straight overhead, and to the side, so that the bot does not hide its own work. */
const [TILT, SHOULDER] = [1.03, 0.5];
const [DISTANCE, NEAREST, FURTHEST] = [10.5, 2.5, 70];
/** In seconds. The bot turns in an instant, and a camera that did would be sickening. */
const [TURNING, FOLLOWING] = [1.1, 0.12];
/** Only the land around the bot is recorded, so a free camera is drawn along once the bot is this far off. */
const LEASH = 24;
const [UPRIGHT_VIEW, LEAST_SIDEWAYS_VIEW] = [50, 55];

export class Rig {
  camera = new PerspectiveCamera(UPRIGHT_VIEW, 1, 0.3, 200);
  isFree = false;
  #controls;
  #isPlaced = false;

  /** @param {HTMLElement} surface @param {() => void} onDrag */
  constructor(surface, onDrag) {
    this.camera.position.setFromSphericalCoords(DISTANCE, TILT, 0);
    this.#controls = Object.assign(new OrbitControls(this.camera, surface), {
      minDistance: NEAREST,
      maxDistance: FURTHEST,
      keyPanSpeed: 24,
    });
    this.#controls.listenToKeyEvents(surface);
    surface.addEventListener('pointermove', ({ buttons }) => buttons && onDrag());
    surface.addEventListener('keydown', ({ key }) => key.startsWith('Arrow') && onDrag());
  }

  /** @param {number} aspect width over height */
  fit(aspect) {
    const upright = (360 / Math.PI) * Math.atan(Math.tan((LEAST_SIDEWAYS_VIEW * Math.PI) / 360) / aspect);
    Object.assign(this.camera, { aspect, fov: Math.max(UPRIGHT_VIEW, upright) }).updateProjectionMatrix();
  }

  /** @param {Vector3} head @param {number} yaw @param {number} seconds since the last call, or Infinity after a jump */
  follow(head, yaw, seconds) {
    const [{ position }, { target }] = [this.camera, this.#controls];
    const eased = (/** @type {number} */ lag) => (this.#isPlaced ? 1 - Math.exp(-seconds / lag) : 1);
    const gap = head.clone().sub(target);
    if (this.isFree && this.#isPlaced) gap.setLength(Math.max(0, gap.length() - LEASH));
    else if (gap.length() < LEASH) gap.multiplyScalar(eased(FOLLOWING));
    target.add(gap);
    position.add(gap);
    if (!(this.isFree && this.#isPlaced)) {
      const orbit = new Spherical().setFromVector3(new Vector3().subVectors(position, target));
      orbit.theta += turn(orbit.theta, yaw + SHOULDER) * eased(TURNING);
      orbit.phi += (TILT - orbit.phi) * eased(TURNING / 3);
      position.setFromSpherical(orbit).add(target);
    }
    this.#isPlaced = true;
    this.#controls.update();
    this.camera.updateMatrixWorld();
  }

  dispose() {
    this.#controls.dispose();
  }
}
