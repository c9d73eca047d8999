// A Microsoft account. Run as a program, it signs in and saves the tokens, telling its progress in lines of JSON.

const { Authflow, Titles } = require('prismarine-auth');

/** Tokens are good only for the flow that got them, so signing in and joining name the same one. */
const FLOW = /** @type {const} */ ({
  flow: 'live',
  authTitle: Titles.MinecraftNintendoSwitch,
  deviceType: 'Nintendo',
});

/** @type {(label: string, tokens: string) => Promise<void>} */
async function signIn(label, tokens) {
  const tell = (/** @type {object} */ progress) => process.stdout.write(`${JSON.stringify(progress)}\n`);
  console.info = console.log = console.error;
  process.stdin.on('end', () => process.exit(1)).resume();
  try {
    const flow = new Authflow(label, tokens, FLOW, ({ verification_uri, user_code }) =>
      tell({ page: verification_uri, code: user_code }),
    );
    const { profile } = await flow.getMinecraftJavaToken({ fetchProfile: true });
    if (!profile?.name) {
      // This empties its tokens, so that the next try can be with another account.
      new Authflow(label, tokens, { ...FLOW, forceRefresh: true });
      throw new Error('the account has no Minecraft profile');
    }
  } catch (error) {
    tell({ error: /** @type {Error} */ (error).message.split('\n')[0] });
    process.exitCode = 1;
  }
  process.stdin.destroy();
}

if (require.main === module) signIn(process.argv[2], process.argv[3]);

module.exports = { FLOW };
