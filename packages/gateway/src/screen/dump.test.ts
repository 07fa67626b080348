import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderCompact } from './compact.ts';
import { MAX_DUMP_BYTES, parseDump } from './dump.ts';
import { read, refusal } from './sketch.ts';

const DUMP = `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>
<hierarchy rotation="0">
  <node class="android.widget.FrameLayout" package="org.example" bounds="[0,0][1080,2400]">
    <node text="茶 &amp; &#55356;&#57205;&#10;to go" class="android.widget.Button" clickable="true" bounds="[0,0][500,100]"/>
    <node text="Name" hint="Name" class="android.widget.EditText" enabled="false" bounds="[0,100][500,200]"/>
    <node text="Hidden" visible-to-user="false" bounds="[0,200][500,300]"/>
  </node>
</hierarchy>`;
const SHOWN = '# org.example\n1 [茶 & 🍵\\nto go]\n2 [Name] input disabled';

const shown = (content) => renderCompact(read(parseDump(Buffer.from(content))));
const wrap = (nodes) => `<hierarchy><node bounds="[0,0][9,9]">${nodes}</node></hierarchy>`;

test.each([
  ['plain', DUMP],
  ['with a BOM and CRLF', `\ufeff${DUMP.replaceAll('\n', '\r\n')}`],
  ['with the line that uiautomator prints', `${DUMP}UI hierchary dumped to: /dev/tty\n`],
  ['after a warning', `WARNING: linker: unused entry\n${DUMP}`],
  ['in UTF-16, as PowerShell saves it', Buffer.from(`\ufeff${DUMP}\r\n`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${DUMP}`, 'utf16le').swap16()],
])('a dump reads the same %s', (_, content) => expect(shown(content)).toBe(SHOWN));

test("Appium's tags are classes, inner ones too", () => {
  const source = `<hierarchy width="1080" height="2000"><org.example.Page$Root package="org.example" bounds="[0,0][1080,2200]">
    <android.widget.EditText text="x" displayed="true" bounds="[0,0][9,9]"/>
    <android.widget.TextView text="y" displayed="false" bounds="[0,0][9,9]"/></org.example.Page$Root></hierarchy>`;
  expect(shown(source)).toBe('# org.example\n1 [@4,4] input="x"');
  expect(parseDump(Buffer.from(source))).toMatchObject({ width: 1080, height: 2200 });
});

test.each([
  ['Password', '[Password] password'],
  ['Enter your password', '[Enter your password] password'],
  ['Password1', '[@4,4] password="•••••••••"'],
  ['my password', '[@4,4] password="•••••••••••"'],
])('a password field with the text %j shows as %s', (text, line) => {
  expect(shown(wrap(`<node class="EditText" password="true" text="${text}" bounds="[0,0][9,9]"/>`))).toContain(line);
});

test.each([
  ['nothing', '', 'holds no XML'],
  ["uiautomator's own failure", 'ERROR: could not get idle state.', 'holds no XML'],
  ['other XML', '<html/>', 'its root is "html"'],
  ['half a dump', DUMP.slice(0, 330), 'bad XML at line'],
  ['two dumps', `${wrap('')}\n${wrap('')}`, 'line 2 .More than one root'],
  ['a node with no bounds', wrap('\n<node/>'), 'the node at line 2 has no bounds'],
  ['an entity of its own', `<!DOCTYPE h [<!ENTITY e "x">]>${wrap('<node text="&e;"/>')}`, 'bad XML'],
  ['endless nesting', wrap('<node bounds="[0,0][9,9]">'.repeat(1001)), 'deeper than 1000'],
  ['too much', Buffer.alloc(MAX_DUMP_BYTES + 1), 'larger than 32 MiB'],
])('%s is refused with the cause', (_, content, cause) => {
  expect(refusal(() => shown(content))).toMatch(new RegExp(`^invalid_dump: .*${cause}`));
});

test('a long text is read whole', () => {
  const { windows } = parseDump(Buffer.from(wrap(`<node text="${'x'.repeat(200_000)}" bounds="[0,0][9,9]"/>`)));
  expect(windows[0].nodes[1].text).toHaveLength(200_000);
});

test('a damaged dump is read or refused, and never crashes', () => {
  const holds = (at, cut, added) => {
    const damaged = DUMP.slice(0, at) + added + DUMP.slice(at + cut);
    expect(refusal(() => shown(damaged))).toMatch(/^(accepted|invalid_dump)/);
  };
  const added = fc.constantFrom('', '<', '>', '"', '&', '&#99999999;', '</node>', '<!--', '\0');
  fc.assert(fc.property(fc.nat(DUMP.length), fc.nat(60), added, holds), { seed: 1, numRuns: 500 });
});
