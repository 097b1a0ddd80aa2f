/** Every `nth` of a list, to keep `npm test` short. With EVERY_CASE set, all of it. */
export const sampled = (list, nth) =>
  list.filter((_, i) => process.env.EVERY_CASE || i % nth === 0);
