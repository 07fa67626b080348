declare module '@devicefarmer/adbkit-apkreader' {
  const ApkReader: { open(path: string): Promise<{ readManifest(): Promise<{ package?: string }> }> };
  export default ApkReader;
}
