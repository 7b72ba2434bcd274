// What is at stake at a table.

/** Whether people can forfeit there. @param {{rated: boolean, tournament?: string | null}} table */
export const counts = ({ rated, tournament }) => rated || Boolean(tournament);
