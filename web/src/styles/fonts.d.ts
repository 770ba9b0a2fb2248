// A font, cut down by vite.config.js, as a data: URL.
declare module "*.woff2?text" {
  const url: string;
  export default url;
}
