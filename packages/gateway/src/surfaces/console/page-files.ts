/** By name. The bundler fills it in, so that the gateway is one file. */
declare const OFFSTAGE_PAGE: Record<string, string>;

export const files = OFFSTAGE_PAGE;
