/** Blocks that hold things or that a skill put down to use. They are never dug to make way. */
const FURNITURE =
  /(chest|barrel|shulker_box|furnace|smoker|hopper|dispenser|dropper|_table|_bed|anvil|brewing_stand|spawner)$/;

/** Those that a skill puts down, uses and picks up again. */
const STATION = /^(crafting_table|furnace|blast_furnace|smoker)$/;

module.exports = { FURNITURE, STATION };
