packages:
  - packages/*
allowBuilds:
  esbuild: false
  node: true
  onnxruntime-node: false
