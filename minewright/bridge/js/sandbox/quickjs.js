// One QuickJS instance with capped memory, stack and time. Only strings cross its wall. It is never disposed,
// since it may have been stopped anywhere: dropping it frees its whole WebAssembly memory.

const fs = require('node:fs');
const vm = require('node:vm');
const quickjs = require('quickjs-emscripten');
const { real } = require('../../../system/clock');

const PAGES_PER_MB = 16;
const MEMORY_MB = 64;
const STACK_BYTES = 128 << 10;
const BUSY_MS = 2000;
const JOBS_PER_BATCH = 200;
const ENDLESS = 'the code ran for 2 seconds without waiting for an action; look for a loop that never ends';

const compiled = WebAssembly.compile(
  fs.readFileSync(require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
);
// QuickJS's own interrupt misses some loops, such as `while (true) asyncFunction()`. V8's misses none.
const gate = { script: new vm.Script('enter()'), context: vm.createContext({}) };

/** @typedef {{ name?: string, message?: string, stack?: string }} Fault */

/**
 * @param {(request: string) => string} host what the guest's `host` function does
 * @param {(fault: Fault) => void} onFault told of what the guest could not catch
 * @param {AbortSignal} signal after which no more of the guest's code runs
 */
async function newGuest(host, onFault, signal) {
  // setMemoryLimit() does not hold in this build, so the memory itself has a maximum.
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_PER_MB,
    maximum: MEMORY_MB * PAGES_PER_MB,
  });
  const variant = quickjs.newVariant(quickjs.RELEASE_SYNC, { wasmMemory, wasmModule: await compiled });
  const runtime = (await quickjs.newQuickJSWASMModuleFromVariant(variant)).newRuntime();
  runtime.setMaxStackSize(STACK_BYTES);
  const context = runtime.newContext();
  const hostFunction = context.newFunction('host', (text) =>
    context.newString(host(context.getString(text))),
  );
  context.setProp(context.global, 'host', hostFunction);

  let busySince = 0;
  const overdue = () => real.now() - busySince > BUSY_MS;
  runtime.setInterruptHandler(() => signal.aborted || overdue());

  /** @param {() => { error?: quickjs.QuickJSHandle, dispose(): void }} work */
  function enter(work) {
    if (signal.aborted) return;
    gate.context.enter = () => {
      const result = work();
      const fault = result.error && context.dump(result.error);
      result.dispose();
      if (overdue()) onFault({ message: ENDLESS, stack: fault?.stack });
      else if (result.error) onFault(fault ?? { message: 'out of memory' });
      // In batches, or a loop of promises would starve the game and the deadline.
      else if (runtime.hasPendingJob()) setImmediate(goOn, real.now() - busySince);
    };
    try {
      gate.script.runInContext(gate.context, { timeout: BUSY_MS + 1000 });
    } catch (error) {
      const tooDeep = /** @type {Error} */ (error).name === 'RangeError';
      onFault({ message: overdue() ? ENDLESS : tooDeep ? 'stack overflow' : 'out of memory' });
    } finally {
      gate.context.enter = undefined;
    }
  }

  /** @param {number} busy the guest's own time so far: an action may have taken seconds to start meanwhile */
  function goOn(busy) {
    busySince = real.now() - busy;
    enter(() => runtime.executePendingJobs(JOBS_PER_BATCH));
  }

  return {
    /** @type {(code: string, file?: string) => void} */
    evaluate(code, file = 'sandbox') {
      busySince = real.now();
      enter(() => context.evalCode(code, file, { type: 'global' }));
    },
    /** What a fault that the guest reports is really due to, if it was cut short. */
    excuse: () => (overdue() ? ENDLESS : undefined),
  };
}

module.exports = { newGuest, MEMORY_MB };
