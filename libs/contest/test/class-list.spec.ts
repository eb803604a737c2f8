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

  const byNumber = CLASS.map(([name, , number]) => [name, null, number]);
  it.each([
    [
      'Moodle',
      'First name,Surname,Username,ID number,Email address,Course total (Real)\nZoë,Núñez,zn,007,zoe@example.org,-\nWei,Chen,wc,010,wei@example.org,-',
      CLASS,
    ],
    [
      'Moodle in French',
      'Prénom;Nom de famille;Numéro d’identification;Adresse de courriel\nZoë;Núñez;007;zoe@example.org\nWei;Chen;010;wei@example.org',
      CLASS,
    ],
    [
      'Canvas',
      'Student,ID,SIS User ID,SIS Login ID,Quiz (7)\n,,,,Manual Posting\n    Points Possible,,,,10.00\nZoë Núñez,41,007,zoe@example.org,\nWei Chen,42,010,wei@example.org,\n"Student, Test",43,,9f2c,',
      CLASS,
    ],
    [
      'Canvas with plain logins',
      'Student,ID,SIS User ID,SIS Login ID\nPoints Possible,,,\nZoë Núñez,41,007,zn\nWei Chen,42,010,wc',
      byNumber,
    ],
    [
      'Blackboard',
      '"Last Name"\t"First Name"\t"Username"\t"Student ID"\n"Núñez"\t"Zoë"\t"007"\t""\n"Chen"\t"Wei"\t"010"\t""',
      byNumber,
    ],
    [
      'Google Classroom',
      'Last Name,First Name,Email Address,ID,Quiz\nDate,,,,5-Jan-2027\nPoints,,,,100\nNúñez,Zoë,zoe@example.org,007,\nChen,Wei,wei@example.org,010,',
      CLASS,
    ],
    [
      'Google Forms',
      'Timestamp,Username,What is your name?,Student ID\n1/5/2027,zoe@example.org,Zoë Núñez,007\n1/6/2027,wei@example.org,Wei Chen,010',
      CLASS,
    ],
    [
      'two sheets, pasted together',
      'Name,ID,Mailing address,Email\nZoë Núñez,007,1 High St,-\nName,ID,Mailing address,Email\nWei Chen,010,,n/a\nTotal: 2',
      byNumber,
    ],
  ])('has the people, and nobody else, of an export from %s', (_, text, people) => {
    expect(who(read(text))).toEqual(people);
  });

  it('keeps someone whose name is a label', () => {
    expect(who(read('Last name,First name\nDate,Kimiko'))).toEqual([['Kimiko Date', null, null]]);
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

  it('leave out whoever has been given a student number since', () => {
    expect(newcomers('name,username,student id\nAda,ak,7', 'name,username,student id\nAda,ak,')).toEqual([]);
  });

  it('are refused where the numbers have moved on by a row', () => {
    expect(() => newcomers('id,name\n1,Ada\n2,Bo\n3,Cy', 'id,name\n1,Ada\n2,Cy')).toThrow(
      'Row 3 has the number 2, which is enrolled for Cy',
    );
  });

  it('are refused where an enrolled number comes with another address', () => {
    expect(() => newcomers('name,email,id\nAda,new@b.c,7', 'name,email,id\nAda,a@b.c,7')).toThrow('Row 2');
  });
});
