import { dirname, join } from 'node:path';
import { getAsset } from 'node:sea';
import { compileFunction } from 'node:vm';

/** The entry of the module's executable, which holds the same two bundles that a computer runs from dist/. */

// Started through lib/'s loader, the executable's path is the loader's. Both lie one folder down.
const folder = dirname(dirname(process.execPath));
const loaded = new Map<string, { exports: unknown }>();

/** An executable's own `require` knows only Node's modules. An asset costs nothing until it is read. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  let module = loaded.get(name);
  if (!module) {
    module = { exports: {} };
    loaded.set(name, module);
    const filename = join(folder, name);
    const parameters = ['require', 'module', 'exports', '__filename', '__dirname'];
    const run = compileFunction(getAsset(name.slice(2), 'utf8'), parameters, { filename });
    run(load, module, module.exports, filename, folder);
  }
  return module.exports;
}

load('./vd.cjs');
