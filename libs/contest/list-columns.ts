/** What a column of a class list is for. */
export type Role = 'name' | 'first' | 'last' | 'email' | 'number';

/** For each role, the headings that mean it, with the surer ones first. They are written as `plainHeading` gives them. */
const HEADINGS: Record<Role, readonly RegExp[]> = {
  name: [
    /^((full|student|entrant|participant)?s?name|nomcomplet|naam|nombrecompleto)$/,
    /^(student|entrant|participant)$/,
    /^(team|teamname|displayname)$/,
  ],
  first: [/^(student)?(first|given|fore)(names?)?$|^(vorname|prenom|voornaam|nombre)$/],
  last: [/^(student)?(last|family|sur)(names?)?$|^(nachname|familienname|nom|achternaam|apellidos?)$/],
  email: [/^(student)?e?mail(add?ress?e?)?$|^(courriel|correo|correoelectronico)$/, /mail/],
  number: [
    /^(student|matriculation|matrikel)(id|no|nr|number|nummer)$/,
    /^(id|idnumber|sid|netid|sisuserid|userid|username)$/,
  ],
};

const plainHeading = (heading: string) =>
  heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9@]/g, '');

/** For each role, the columns whose headings name it equally surely. */
export function columnsByRole(headings: readonly string[]): Record<Role, number[]> {
  const plain = headings.map(plainHeading);
  const fitting = (pattern: RegExp) =>
    plain.flatMap((heading, column) => (pattern.test(heading) && !heading.includes('@') ? [column] : []));
  const roles = Object.entries(HEADINGS).map(([role, patterns]) => [
    role,
    patterns.map(fitting).find((columns) => columns.length > 0) ?? [],
  ]);
  return Object.fromEntries(roles) as Record<Role, number[]>;
}
