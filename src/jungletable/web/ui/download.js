// Saves a file on the device.

/** Hands the browser a file to keep, named by a date.
 * @param {Blob} content @param {string} name @param {string} ending */
export function saveFile(content, name, ending, date = new Date()) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${name}-${date.toLocaleDateString("sv")}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
