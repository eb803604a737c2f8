/** What a column of a class list is for. */
export type Role = 'name' | 'first' | 'last' | 'email' | 'number';

/** For each role, the headings that mean it, with the surer ones first. They are written as `plainHeading` gives them. */
const HEADINGS: Record<Role, readonly RegExp[]> = {
  name: [
    /^((whatis)?(your)?(full|student|entrant|participant)?s?name|nomcomplet|naam|nombrecompleto|vollstandigername)$/,
    /^(student|entrant|participant)$/,
    /^(team|teamname|displayname)$/,
  ],
  first: [/^(student)?(first|given|fore)(names?)?$|^(vorname|prenom|voornaam|nombre)$/],
  last: [
    /^(student)?(last|family|sur)(names?)?$|^(nachname|familienname|nom(defamille)?|achternaam|apellidos?)$/,
  ],
  email: [/^(student)?e?mail(add?ress?e?)?$/, /mail(?!ing|box)|courriel|correo/],
  number: [
    /^(student|matriculation|matrikel)(id|no|nr|number|nummer)$/,
    /^(idnumber|idnummer|numerodidentification|numerodeid|sid|sisuserid|orgdefinedid)$/,
    /^(netid|userid|username|sisloginid)$/,
    /^id$/,
  ],
};

/** Canvas and Google Forms have no column for addresses, and often have them under these headings. */
const LOGIN = /^(username|sisloginid)$/;

const plainHeading = (heading: string) =>
  heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9@]/g, '');

const fitting = (headings: readonly string[], pattern: RegExp) =>
  headings
    .map(plainHeading)
    .flatMap((heading, column) => (pattern.test(heading) && !heading.includes('@') ? [column] : []));

export const loginColumns = (headings: readonly string[]): number[] => fitting(headings, LOGIN);

/** For each role, the columns whose headings name it equally surely. An empty column is no number. */
export function columnsByRole(
  headings: readonly string[],
  isFilled: (column: number) => boolean = () => true,
): Record<Role, number[]> {
  const roles = Object.entries(HEADINGS).map(([role, patterns]) => {
    const ranks = patterns.map((pattern) => fitting(headings, pattern));
    const filled = ranks.map((columns) => columns.filter(isFilled));
    return [role, (role === 'number' ? filled : ranks).find((columns) => columns.length > 0) ?? []];
  });
  return Object.fromEntries(roles) as Record<Role, number[]>;
}
