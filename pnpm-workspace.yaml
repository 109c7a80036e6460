packages:
  - packages/*
  - apps/*
  - checks

# esbuild's binary comes as an optional dependency; its install script is not needed.
allowBuilds:
  esbuild: false
