// Compares values that have been through a file, where a tool may have put their keys in order.

/** The same text for the same value, in whatever order its keys are. @param {unknown} value */
export const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
