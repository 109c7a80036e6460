packages:
  - packages/*
  - apps/*

# Run-time dependencies that more than one package uses.
catalog:
  '@clack/prompts': ^1.9.0
  '@exodus/bytes': ^1.16.0
  cli-table3: ^0.6.5
  commander: ^14.0.3
  csv-stringify: ^6.9.0
  fast-check: ^4.11.1
  iconv-lite: ^0.7.3
  jiti: ^2.7.0
  libsql: 0.5.29
  picocolors: ^1.1.1
  pure-rand: ^8.4.2
  signal-exit: ^4.1.0
  valibot: ^1.6.0
  xmlbuilder2: ^4.1.0
  yauzl: ^3.4.0

# esbuild's binary comes as an optional dependency; its install script is not needed.
allowBuilds:
  esbuild: false
