// Holds each entry point's declarations against its report in `packages/*/api`.
// With --write, brings the reports up to date instead.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entryPointsOf, LIBRARIES } from './workspace.js';

const write = process.argv.includes('--write');
const silent = { logLevel: ExtractorLogLevel.None };

for (const { specifier, folder, types } of LIBRARIES.flatMap(entryPointsOf)) {
  mkdirSync(join(folder, 'api'), { recursive: true });
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [types],
          compilerOptions: { target: 'es2022', module: 'preserve', types: [], skipLibCheck: true },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: specifier.slice('@x/'.length).replace('/', '.'),
        reportFolder: join(folder, 'api'),
        reportTempFolder: join(folder, 'reports'),
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
  const { apiReportChanged } = Extractor.invoke(config, {
    localBuild: write,
    printApiReportDiff: true,
    messageCallback: (message) =>
      void (message.handled = message.logLevel === ExtractorLogLevel.Info),
  });
  if (apiReportChanged && !write) {
    console.error(`The public API of ${specifier} has changed. If that is meant, run: npm run api`);
    process.exitCode = 1;
  }
}
