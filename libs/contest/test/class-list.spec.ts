import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { BadList, newcomersIn, readClassList } from '../index.js';

const plainEmail = (text) => (/^[^\s@,;]+@[^\s@,;]+$/.test(text) ? text.toLowerCase() : undefined);
const read = (text, encoding = 'utf8') => readClassList(Buffer.from(text, encoding), plainEmail);
const who = ({ people }) => people.map(({ name, email, number }) => [name, email, number]);
const newcomers = (text, before) =>
  newcomersIn(read(text).people, before ? read(before).people : []).map(({ row }) => row);

const CLASS = [
  ['Zoë Núñez', 'zoe@example.org', '007'],
  ['Wei Chen', 'wei@example.org', '010'],
];

describe('a class list', () => {
  it.each([
    'name,email,student number\nZoë Núñez,zoe@example.org,007\nWei Chen,wei@example.org,010',
    '\uFEFFE-Mail;NAME;Student No.\r\nZoe@Example.org;Zoë Núñez;007\r\n;;\r\nwei@example.org; Wei  Chen ;010\r\n',
    'Email list, "AI" 101\n\nLast Name\tFirst name\tEmail address\tID\nNúñez\tZoë\tzoe@example.org\t007\nChen\tWei\twei@example.org\t010\n\n',
    'sep=;\rName;Vorname;Mail;Matrikelnummer\rNúñez;Zoe\u0308;zoe@example.org;007\rChen;Wei;wei@example.org;010',
    'Class list,,,\nName, Email, Parent email, ID\n"Zoë Núñez", zoe@example.org, a@b.c, 007\nWei Chen, wei@example.org,, 010,,',
  ])('is read as it was saved: %j', (text) => {
    expect(who(read(text))).toEqual(CLASS);
    expect(who(read(`\uFEFF${text.replace('\uFEFF', '')}`, 'utf16le'))).toEqual(CLASS);
  });

  it('keeps every further cell as text, whatever it holds and whatever the delimiter', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a0é,;\t"\n =') }).map((text) => text.trim());
    const lists = fc.tuple(fc.constantFrom(',', ';', '\t'), fc.array(cell, { minLength: 1, maxLength: 30 }));
    const keepsCells = fc.property(lists, ([delimiter, notes]) => {
      const rows = notes.map((note, index) => [note, `Student ${index}`, `s${index}@example.org`]);
      const { people } = read(stringify([['__proto__', 'Name', 'Email'], ...rows], { delimiter }));
      expect(people.map(({ cells }) => Object.values(cells))).toEqual(rows);
    });
    fc.assert(keepsCells, { seed: 1 });
  });

  it('is either read or refused, whatever its bytes', () => {
    const text = fc.string({ unit: fc.constantFrom('name', 'email', 'a@b.c', ...',;\t"\n\r \0') });
    const neverBreaks = fc.property(text, (given) => {
      try {
        newcomers(given);
      } catch (error) {
        expect(error).toBeInstanceOf(BadList);
      }
    });
    fc.assert(neverBreaks, { seed: 1, numRuns: 500 });
  });

  it.each([
    ['', 'empty'],
    ['Ada,ada@example.org', 'needs a header'],
    ['name,email\n\n', 'nobody below'],
    ['Title\n\nname,email\nAda,a@b.c\n,\nLovelace, Ada,ada@example.org', 'Row 6 has more cells'],
    ['name,email\nAda', 'Row 2 has fewer cells'],
    ['name,email\n"A\nda",a@b.c\nBo,bo at example.org', 'Row 3 has "bo at example.org"'],
    ['name,email\nAda,a@b.c\n\n"Bo,b@b.c\nCy,c@b.c', 'Row 4 opens a quotation mark'],
    ['name,email,group\n,,1', 'Row 2 has neither'],
    ['name,school email,home email\nAda,a@b.c,b@b.c', 'either could be meant'],
    ['name,email\nAda,a@b.c\nBo,A@b.c', 'Row 3 has the same address a@b.c as row 2'],
    ['name,id\nAda,1\nBo,1', 'Row 3 has the same number 1 as row 2'],
    [`name\n${'Ada\n'.repeat(501)}`, '500 entrants'],
  ])('is refused with the cause: %j', (text, cause) => {
    expect(() => newcomers(text)).toThrow(cause);
  });

  it('is refused in an old code page, where a letter could be one of several', () => {
    expect(() => read('name\nAda\nZoë', 'latin1')).toThrow('Row 3 is not UTF-8');
  });
});

describe('the newcomers on a list', () => {
  it('include namesakes, and a repeated row once', () => {
    expect(newcomers('name,email\nWei,1@b.c\nWei,2@b.c\nwei,1@b.c\nBo,\nBo,')).toEqual([2, 3, 5, 6]);
  });

  it('leave out whoever is known by address, number or name, in any order', () => {
    const before = 'name,email,id\nAda,a@b.c,\nBo,,7\nWei,,\nCy,c@b.c,';
    expect(newcomers(before, before)).toEqual([]);
    expect(
      newcomers('name,email,id\nWei,,\nWei,,\nRobert,b@b.c,7\nAda King,a@b.c,\nCy,d@b.c,', before),
    ).toEqual([3, 6]);
  });

  it('are refused where an enrolled number comes with another address', () => {
    expect(() => newcomers('name,email,id\nAda,new@b.c,7', 'name,email,id\nAda,a@b.c,7')).toThrow('Row 2');
  });
});
