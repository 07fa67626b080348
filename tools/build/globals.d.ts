/** The root package's version. The bundler fills it in. */
declare const OFFSTAGE_VERSION: string;
/** A hash of all that went into `vd`, the gateway and the daemon. The bundler fills it in. */
declare const OFFSTAGE_BUILD: string;
