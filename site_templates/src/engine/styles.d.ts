/** A style sheet is imported only so that the bundler includes it. */
declare module "*.css" {}
