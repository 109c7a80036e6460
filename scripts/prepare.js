// npm runs this when it installs the repository from a git URL, and it must then build the CLI.
// pnpm runs it after each install in a checkout, where there is nothing to do.
import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  // npm has just filled node_modules in its own layout, which has no workspace links.
  if (!existsSync('node_modules/.pnpm')) rmSync('node_modules', { recursive: true, force: true });
  // The flags of the outer install, such as --global, must not reach these steps.
  const env = { ...process.env, npm_config_global: 'false' };
  execSync('npm run -s setup', { stdio: 'inherit', env });
  execSync('npm run -s pnpm -- exec turbo run build --filter=@x/cli', { stdio: 'inherit', env });
}
