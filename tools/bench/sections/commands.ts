import type { Section } from '../rig.ts';

export default {
  title: "`vd bench`, beside the simulator's stand-ins for Android's commands",
  async run({ gateway }, report) {
    for (const { name, ours_ms, command_ms } of JSON.parse(await gateway.vd('bench', '--json')).rows) {
      report({ name, column: 'Offstage', value: ours_ms, unit: 'ms' });
      report({ name, column: 'The command', value: command_ms, unit: 'ms' });
    }
  },
} satisfies Section;
