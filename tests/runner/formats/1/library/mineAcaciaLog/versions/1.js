async function mineAcaciaLog({ count }) {
  while (have('acacia_log') < count) { await explore('acacia_log'); await mine('acacia_log', 1); }
}
