/** The bundler gives a style sheet as its text, so that a screen brings its own and takes it away again. */
declare module "*.css" {
  const text: string;
  export default text;
}
