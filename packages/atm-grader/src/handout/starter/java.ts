import { type Layer, LAYERS, type Method } from '@x/atm/contract';
import { JAVA_TYPES } from '../../languages/java/interfaces.js';
import type { Files } from '../new-files.js';
import { JAVA_RELEASE } from '../releases.js';
import type { Wording } from '../wording/wording.js';
import { ALL_LAYERS, entriesOf, interfacesUsedBy, type Starter } from './starter.js';

const POM = `<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.uj</groupId>
  <artifactId>atm</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>${JAVA_RELEASE}</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.2.5</version>
      </plugin>
    </plugins>
  </build>
</project>
`;

const TEST = `package com.uj.atm;

import static org.junit.Assert.assertEquals;

import com.uj.atm.common.Account;
import com.uj.atm.interfaces.IAccount;
import org.junit.Test;

public class AccountTest {
    @Test
    public void depositAddsToTheBalance() {
        IAccount account = new Account();
        account.DepositFunds(100);
        assertEquals(100, account.AccountStatus(), 0.001);
    }
}
`;

const methodName = ({ name }: Method) => name[0]!.toUpperCase() + name.slice(1);

function signature(method: Method): string {
  const parameters = method.parameters.map(({ name, type }) => `${JAVA_TYPES[type]} ${name}`);
  return `${JAVA_TYPES[method.gives]} ${methodName(method)}(${parameters.join(', ')})`;
}

function interfaceOf(layer: Layer, edition: 1 | 2, wording: Wording): string {
  const methods = entriesOf(layer, edition).map(
    ([id, method]) => `    /** ${wording.methods[id]} */\n    ${signature(method)};`,
  );
  return `/** ${wording.interfaces[layer]} */
public interface ${LAYERS[layer].interfaceName} {
${methods.join('\n\n')}
}
`;
}

function stubOf(layer: Layer, edition: 1 | 2, wording: Wording): string {
  const { className, interfaceName } = LAYERS[layer];
  const imports = [...interfacesUsedBy(layer), interfaceName].sort();
  const methods = entriesOf(layer, edition).map(
    ([, method]) => `    @Override
    public ${signature(method)} {
        throw new UnsupportedOperationException("${wording.stub}");
    }`,
  );
  return `package com.uj.atm.common;

${imports.map((name) => `import com.uj.atm.interfaces.${name};`).join('\n')}

public class ${className} implements ${interfaceName} {
${methods.join('\n\n')}
}
`;
}

function sources(edition: 1 | 2, wording: Wording): Files {
  const files: Files = {
    'pom.xml': POM,
    '.gitignore': 'target/\nout/\n.idea/\n*.iml\n',
    'src/test/java/com/uj/atm/AccountTest.java': TEST,
  };
  for (const layer of ALL_LAYERS) {
    const { className, interfaceName } = LAYERS[layer];
    files[`src/main/java/com/uj/atm/interfaces/${interfaceName}.java`] =
      `package com.uj.atm.interfaces;\n\n${interfaceOf(layer, edition, wording)}`;
    files[`src/main/java/com/uj/atm/common/${className}.java`] = stubOf(layer, edition, wording);
  }
  return files;
}

/** A Maven project with JUnit 4. */
export const JAVA_STARTER: Starter = {
  command: 'node .checker/check.mjs',
  setupSteps: [
    `uses: actions/setup-java@v5\n  with:\n    distribution: temurin\n    java-version: ${JAVA_RELEASE}`,
  ],
  methodName,
  interfaceOf,
  sources,
  needsHost: (path) => /^\w+\.java$/.test(path),
};
