// The parts of mineflayer-pathfinder that it ships no types for.

declare module 'mineflayer-pathfinder/lib/move' {
  import { Vec3 } from 'vec3';

  class Move extends Vec3 {
    constructor(x: number, y: number, z: number, remainingBlocks: number, cost: number);
    remainingBlocks: number;
    cost: number;
    /** Ours: the move before, and whether this one counts on unseen rock to dig or to stand on. */
    previous?: Move;
    blind?: boolean;
    toBreak: Vec3[];
    /** Each is placed against the block at x, y, z, on its face dx, dy, dz. */
    toPlace: { x: number; y: number; z: number; dx: number; dy: number; dz: number; jump?: boolean }[];
  }
  export = Move;
}

declare module 'mineflayer-pathfinder/lib/astar' {
  import Move = require('mineflayer-pathfinder/lib/move');

  class AStar {
    constructor(start: Move, movements: object, goal: object, timeout: number, slice: number, detour: number);
    compute(): { status: 'success' | 'partial' | 'noPath'; path: Move[]; visitedNodes: number };
  }
  export = AStar;
}
