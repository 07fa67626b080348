packages:
  - packages/*
allowBuilds:
  esbuild: false
  node: true
