// The 3D tab: a bot as it is now, or the replay of a goal or an attempt.

import { Empty, html, link } from 'page/parts.js';

export function SceneView() {
  return html`<section class="card"><${Empty} title="This run has no recording" /></section>`;
}

/** For a goal, or for one of its attempts. @param {{ goal: number, attempt?: number }} props */
export const ReplayLink = ({ goal, attempt }) =>
  html`<a class="replay-link" href=${link('3d', 'replay', goal, ...(attempt ? [attempt] : []))}>Replay in 3D</a>`;
