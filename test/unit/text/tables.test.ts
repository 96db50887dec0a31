import assert from 'node:assert/strict';
import { quotesOf, read, textsOf } from './read';

/** Each is a file's lines, parted by slashes, and the facts that it gives. */
const TABLES = {
  'keys and values': [
    'Yard,Norvik Boats/Deposit,400/Due,2031-05-01',
    'Yard: Norvik Boats',
    'Deposit: 400',
    'Due: 2031-05-01',
  ],
  'keys whose values are nearly all figures': [
    'Boat,Dinghy/Price,400/Delivery,20',
    'Boat: Dinghy',
    'Price: 400',
    'Delivery: 20',
  ],
  'a column of figures': [
    'Port,Berths/Oslo,40/Oban,12',
    'Port: Oslo; Berths: 40',
    'Port: Oban; Berths: 12',
  ],
  'only words': ['Boat,Owner,Port/Tern,Ida Berg,Oslo', 'Boat: Tern; Owner: Ida Berg; Port: Oslo'],
  'years as names': ['Port,2030,2031/Oslo,40,44', 'Port: Oslo; 2030: 40; 2031: 44'],
  'no header': ['Tern,ketch,1962/Skua,yawl,1970', 'Tern; ketch; 1962', 'Skua; yawl; 1970'],
  'no header, and only words': [
    'Ida,cook,Oslo/Tom,pilot,Oban',
    'Ida; cook; Oslo',
    'Tom; pilot; Oban',
  ],
  'two rows of header': [
    ',Cars,,Vans,/Ship,2030,2031,2030,2031/Tern,4,5,6,9',
    'Ship: Tern; Cars 2030: 4; Cars 2031: 5; Vans 2030: 6; Vans 2031: 9',
  ],
  'a row of units': [
    'Part,Weight,Price/,kg,EUR/Oar,2,30',
    'Part: Oar; Weight kg: 2; Price EUR: 30',
  ],
  'rows above the header': [
    'Account,771/Holder,Ida Berg/Day,Payee,Sum/2031-01-02,Yard,40',
    'Account: 771',
    'Holder: Ida Berg',
    'Day: 2031-01-02; Payee: Yard; Sum: 40',
  ],
  'the same, and a gap': [
    'Survey,Spring tides/Taken by,Ida Berg//Port,Low,High/Oban,1,4',
    'Survey: Spring tides',
    'Taken by: Ida Berg',
    'Port: Oban; Low: 1; High: 4',
  ],
  'two tables': [
    'Ship,Port,Cars/Tern,Oslo,4//Van,Driver,Age/Blue,Tom Ek,41',
    'Ship: Tern; Port: Oslo; Cars: 4',
    'Van: Blue; Driver: Tom Ek; Age: 41',
  ],
  'two tables with no gap': [
    'Ship,Port,Cars/Tern,Oslo,4/Skua,Oban,6/Van,Driver,Age/Blue,Tom Ek,41',
    'Ship: Tern; Port: Oslo; Cars: 4',
    'Ship: Skua; Port: Oban; Cars: 6',
    'Van: Blue; Driver: Tom Ek; Age: 41',
  ],
  'two tables side by side': [
    'Ship,Cars,,Driver,Age/Tern,4,,Tom,41',
    'Ship: Tern; Cars: 4',
    'Driver: Tom; Age: 41',
  ],
  'gaps and a note in one table': [
    'Ship,Cars,Crew/Tern,4,2//Skua,sold,laid up/Auk,6,3//All figures are for May.',
    'Ship: Tern; Cars: 4; Crew: 2',
    'Ship: Skua; Cars: sold; Crew: laid up',
    'Ship: Auk; Cars: 6; Crew: 3',
    'All figures are for May.',
  ],
  'an empty line after every row': [
    'Name,Room//Ida Berg,Loft//Cleaner,Cellar//Tom Ek,Hall//',
    'Name: Ida Berg; Room: Loft',
    'Name: Cleaner; Room: Cellar',
    'Name: Tom Ek; Room: Hall',
  ],
  'decimal commas': [
    'Part;Stock;Price/Oar;1.200;3,5 €/Sail;950;1 204,00 €',
    'Part: Oar; Stock: 1,200; Price: 3.5 €',
    'Part: Sail; Stock: 950; Price: 1,204.00 €',
  ],
  'decimal points': [
    'Part;Stock;Weight/Oar;1,200;1.250/Sail;950;3.5',
    'Part: Oar; Stock: 1,200; Weight: 1.250',
    'Part: Sail; Stock: 950; Weight: 3.5',
  ],
  'decimal commas that only another table shows': [
    'Part;Price;Kg/Oar;3,5;2//Town;People;Ports/Aue;1.234;2',
    'Part: Oar; Price: 3.5; Kg: 2',
    'Town: Aue; People: 1,234; Ports: 2',
  ],
  'decimal commas beside an address and a telephone number': [
    'Host;Address;Fee;Stock;Phone/Hut;10.0.0.1;3,5;1.200;030 123 456',
    'Host: Hut; Address: 10.0.0.1; Fee: 3.5; Stock: 1,200; Phone: 030 123 456',
  ],
  'one figure written in full': [
    'Town;People/Aue;1.234,00/Ulm;2.500',
    'Town: Aue; People: 1,234.00',
    'Town: Ulm; People: 2,500',
  ],
  'commas between cells, and a point': ['Part,Weight/Oar,1.234', 'Part: Oar; Weight: 1.234'],
  'addresses and lists of figures': [
    'Host;Address;Decks/Hut;100.100.100.100;1,2/Shed;192.168.100.200;1,2,3',
    'Host: Hut; Address: 100.100.100.100; Decks: 1,2',
    'Host: Shed; Address: 192.168.100.200; Decks: 1,2,3',
  ],
};

describe('a table', () => {
  for (const [shape, [lines, ...facts]] of Object.entries(TABLES)) {
    it(`is read with ${shape}`, () => {
      assert.deepEqual(textsOf(lines.replaceAll('/', '\n'), 'a.csv'), facts);
    });
  }

  it('is refused between semicolons, if nothing shows what the mark in a figure means', () => {
    for (const [lines, message] of [
      ['Town;People\nUlm;950\nAue;1.234', /1\.234 at line 3.*1\.234,00 for thousands or 1\.2340/],
      ['Town;People\r\nAue;1,234', /1,234 at line 2.*1,234\.00 for thousands/],
      ['Town;Fee;Depth;People\nAue;3,5;2.5;1.234', /1\.234 at line 2/],
    ]) {
      assert.throws(() => read(lines, 'a.csv'), { name: 'InputError', message });
    }
  });

  it('leaves dates as they were written', () => {
    assert.deepEqual(textsOf('Ship;Fee;Left;Back\nTern;3,5;01/02/2031;03.04.2031', 'a.csv'), [
      'Ship: Tern; Fee: 3.5; Left: 01/02/2031; Back: 03.04.2031',
    ]);
  });

  it('stands under its own title, and not under that of the table before', () => {
    const { facts } = read(
      'Fleet\nFerries\nShip,Cars\nTern,4\n\nVans\nDriver,Age\nTom,41',
      'a.csv',
    );
    assert.deepEqual(
      facts.map(({ headings }) => headings),
      [
        ['Fleet', 'Ferries'],
        ['Fleet', 'Vans'],
      ],
    );
  });

  it('reads decimal commas in Markdown too, and quotes them as written', () => {
    const corpus = read('| Part | Price |\n|---|---|\n| Oar | 1.234,50 |');
    assert.equal(corpus.facts[0].text, 'Part: Oar; Price: 1,234.50');
    assert.deepEqual(quotesOf(corpus), ['| Oar | 1.234,50 |']);
  });
});
