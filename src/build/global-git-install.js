import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// `npm install --global GIT_URL` passes --global on to the install in its temporary clone. That leaves the clone
// without its build tools, and puts a link to it, soon to dangle, where the package is to be unpacked.
const { npm_config_global: isGlobal, _PACOTE_NO_PREPARE_: isTemporaryClone } = process.env;

if (isGlobal === 'true' && isTemporaryClone) {
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit', { stdio: 'inherit' });
  const target = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'matchbook');
  if (existsSync(target) && realpathSync(target) === realpathSync('.')) {
    unlinkSync(target);
    mkdirSync(target);
  }
}
