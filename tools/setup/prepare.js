// npm runs this to pack the product, and to install it from a git URL. pnpm runs it too, at the end of every install:
// there it must do nothing, since a build begins with that very install.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  process.argv.splice(2, Infinity, 'tools/scripts/prepare.ts');
  await import('./bootstrap.js');
}
