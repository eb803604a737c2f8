import { BadList, type ClassList, type ListedPerson } from './class-list.js';

type Listed = ClassList['people'][0];

const plainName = ({ name }: ListedPerson) => name.toLowerCase();

const isAmong = (enrolled: readonly ListedPerson[], person: ListedPerson) =>
  enrolled.some((known) => known.number === person.number && plainName(known) === plainName(person));

/**
 * Those on a list who are not yet enrolled. A person is known by their address, else by their number, else by their
 * name: the second of two namesakes with neither is the second who was enrolled. Throws `BadList`.
 */
export function newcomersIn(listed: readonly Listed[], enrolled: readonly ListedPerson[]): Listed[] {
  const unmatched = new Set(enrolled);
  const isKnownBy = (fits: (person: Listed, known: ListedPerson) => boolean) => (person: Listed) => {
    const known = [...unmatched].find((each) => fits(person, each));
    return known !== undefined && unmatched.delete(known);
  };
  const byAddress = isKnownBy((person, { email }) => email !== null && email === person.email);
  const byNumber = isKnownBy((person, known) => {
    const { number, email } = known;
    if (number === null || number !== person.number) return false;
    // A column that only counts the rows moves on when someone is put in between.
    const hasItsName = (other: ListedPerson) => plainName(other) === plainName(known);
    if (!hasItsName(person) && listed.some((other) => hasItsName(other) && !isAmong(enrolled, other)))
      throw new BadList(
        `Row ${person.row} has the number ${number}, which is enrolled for ${known.name}. If that column only counts the rows, leave it out.`,
      );
    if (!email || !person.email) return true;
    throw new BadList(
      `Row ${person.row} has the number ${number}, which is enrolled with the address ${email}.`,
    );
  });
  const byName = isKnownBy(
    (person, known) =>
      plainName(person) === plainName(known) &&
      !(person.email && known.email) &&
      // An export may have several columns of numbers, and another one may be filled in by now.
      (!person.number || !known.number || Object.values(person.cells).includes(known.number)),
  );
  return [byAddress, byNumber, byName].reduce(
    (left, isKnown) => left.filter((person) => !isKnown(person)),
    withoutRepeats(listed),
  );
}

/** A row that is there twice is one person. */
function withoutRepeats(listed: readonly Listed[]): Listed[] {
  return listed.filter((person, index) => {
    const sharesAddress = ({ email }: Listed) => email !== null && email === person.email;
    const sharesNumber = ({ number }: Listed) => number !== null && number === person.number;
    const twin = listed.slice(0, index).find((other) => sharesAddress(other) || sharesNumber(other));
    if (!twin) return true;
    if (plainName(twin) === plainName(person) && twin.email === person.email && twin.number === person.number)
      return false;
    const shared = sharesAddress(twin) ? `address ${person.email!}` : `number ${person.number!}`;
    throw new BadList(`Row ${person.row} has the same ${shared} as row ${twin.row}, and differs from it.`);
  });
}
