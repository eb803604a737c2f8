import { newSalt, seedCommitment } from '../index.js';

describe('a seed commitment', () => {
  it('is what sha256sum gives for "salt:seed"', () => {
    expect(seedCommitment('seed', 'salt')).toBe(
      '90ddcf22f30d3f14860470ddbe8dc401e29b220ee0e6a94bf5a38b5dc4e8acb0',
    );
  });

  it('differs between two matches with one seed', () => {
    expect(seedCommitment('seed', newSalt())).not.toBe(seedCommitment('seed', newSalt()));
  });
});
