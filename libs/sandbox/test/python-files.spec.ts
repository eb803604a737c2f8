import { zipSync } from 'fflate';
import { BadFiles, codeInFiles, filesInZip, MAX_FILES_BYTES, pythonFilesOf } from '../index.js';

const pythonFilesInZip = (zip) => codeInFiles(filesInZip(zip)).files;
const MAIN = Buffer.from('def decide(view): pass');
const withMain = (...paths) => ['main.py', ...paths].map((path) => [path, MAIN]);
const zipOf = (entries, level = 6) => Buffer.from(zipSync(Object.fromEntries(entries), { level }));
const NOTHING = Buffer.alloc(0);

/** Changes the unpacked size in the last entry of a zip's directory. */
function statingSize(zip, bytes) {
  zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

describe("a Python player's files", () => {
  it.each([
    [
      'macOS',
      ['bot/', 'bot/.DS_Store', 'bot/Icon\r', '__MACOSX/bot/._main.py'],
      ['bot/main.py', 'bot/data/e\u0301.txt'],
    ],
    [
      'Windows',
      ['bot\\data\\', 'bot\\Thumbs.db', 'bot\\main.py:Zone.Identifier'],
      ['bot\\main.py', 'bot\\data\\é.txt'],
    ],
    [
      'Linux',
      ['./.git/HEAD', './__pycache__/main.pyc', `./venv/${'a'.repeat(250)}`],
      ['./main.py', './data/é.txt'],
    ],
  ])('are the same from a zip made on %s', (_, clutter, paths) => {
    const zip = zipOf([...clutter.map((path) => [path, NOTHING]), ...paths.map((path) => [path, MAIN])]);
    expect(pythonFilesInZip(zip)).toEqual(pythonFilesOf(withMain('data/é.txt')));
  });

  it('may be one script of any name, in either language', () => {
    const zipped = (...paths) => codeInFiles(filesInZip(zipOf(paths.map((path) => [path, MAIN]))));
    expect(zipped('Bot.PY', '__MACOSX/._Bot.PY', 'a.txt')).toEqual({
      files: pythonFilesOf(withMain('a.txt')),
    });
    expect(zipped('mine/bot.js', '__MACOSX/mine/._bot.js', 'mine/README')).toEqual({
      source: MAIN.toString(),
    });
    expect(() => zipped('bot.js', 'other.js')).toThrow('one file');
    expect(() => codeInFiles([['bot.js', Buffer.from('\uFEFFlet a', 'utf16le')]])).toThrow('UTF-8');
  });

  it('may be empty, as __init__.py is', () => {
    expect(pythonFilesInZip(zipOf([...withMain(), ['lib/__init__.py', NOTHING]]))['lib/__init__.py']).toBe(
      '',
    );
  });

  it.each([
    [withMain('../up.py'), 'inside the player'],
    [withMain('a/../../up.py'), 'inside the player'],
    [withMain('/root.py'), 'inside the player'],
    [withMain('C:\\drive.py'), 'inside the player'],
    [withMain('main.py/inner.py'), 'twice'],
    [withMain(...Array.from({ length: 200 }, (_, index) => `${index}.py`)), '200 files'],
    [
      [
        ['bot.py', MAIN],
        ['other.py', MAIN],
      ],
      'must include main.py',
    ],
    [[['main.py', Buffer.from('\uFEFFpass', 'utf16le')]], 'UTF-16'],
  ])('are refused with the cause: %#', (entries, cause) => {
    expect(() => pythonFilesOf(entries)).toThrow(cause);
    expect(() => pythonFilesInZip(zipOf(entries))).toThrow(cause);
  });

  it('are refused in a zip bomb, whatever size it states', () => {
    const entries = [...withMain(), ['bomb', Buffer.alloc(MAX_FILES_BYTES + 1)]];
    expect(() => pythonFilesInZip(zipOf(entries))).toThrow('4 MB');
    for (const level of [0, 6]) {
      for (const bytes of [0, 10])
        expect(() => pythonFilesInZip(statingSize(zipOf(entries, level), bytes))).toThrow(BadFiles);
    }
  });

  it('are refused in a zip that is cut short, damaged or none', () => {
    const zip = zipOf(withMain(), 0);
    const damaged = Buffer.from(zip.toString('latin1').replace('pass', 'fail'), 'latin1');
    for (const bytes of [zip.subarray(0, 50), damaged, MAIN])
      expect(() => pythonFilesInZip(bytes)).toThrow('cannot be read');
  });
});
