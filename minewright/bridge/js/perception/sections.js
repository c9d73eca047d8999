// The insides of prismarine-chunk's columns, whose palettes say what a section can hold without reading its cells.

/**
 * @typedef {{ value?: number, palette?: number[] }} Container
 * @typedef {{ palette?: number[], data: Container, solidBlockCount: number }} Section
 * @typedef {{ minY?: number, sections: (Section | null)[], getBlockStateId(cell: Vec3): number }} Column
 */

/** @type {(section: Section) => number[] | undefined} one of very many kinds has no palette, and may hold anything */
function statesIn(section) {
  const { value, palette = section.palette } = section.data;
  return value === undefined ? (palette ?? undefined) : [value];
}

module.exports = { statesIn };
