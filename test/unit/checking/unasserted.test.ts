import assert from 'node:assert/strict';
import { checked } from '../../support/checking';

const SERVICES = 'api:\n  port: 8080\nworker:\n  port: 9090\n  owner: Ana Reyes\n';
const BARS = '| Ship | Bar |\n|---|---|\n| Gull | ❌ |\n| Puffin | ✅ |\n| Eider | - |';
const TASKS = '| Task | Owner | Status |\n|---|---|---|\n| Replace the ramp | Ana |';
const ORDERS = '[{"id": 17, "status": "shipped"}, {"id": 18, "status": "cancelled"}]';
const CREWS = 'The North crew runs Petrel. Ben leads the South crew.';
const CAPTAINS = `Ana Reyes commands Petrel. Ben Cole commands Gannet. Reyes repaired the winch.
Petrel hit Kiel Pier. Gannet hit Lund Pier. Kiel Pier collapsed. Gannet towed Petrel.`;
const FARES = 'The fare was 5 euros. In May the fare was raised to 8 euros.';
const SURVEYS =
  'The ferry Petrel is red. Any ferry that carries fuel needs a survey. Lorries carry fuel.';
const ENGLISH = 'The yard is in Kiel. It builds tugs. The ferry Petrel carries 40 cars.\n\n';

/** The reader accepts anything, so each verdict that is not `stated` is the work of code. */
const CASES = {
  'a question': [
    ['"Did Ana sink the boat?" asked Ben.', 'Ana sank the boat.', 'unsupported'],
    ['"Did Ana sink the boat?" asked Ben. Ana sank the boat.', 'Ana sank the boat.', 'stated'],
    ['Ben wondered whether Ana sank the boat.', 'Ana sank the boat.', 'unsupported'],
    ['Ben asked if Ana sank the boat.', 'Ben asked whether Ana sank the boat.', 'stated'],
    ['## Did Ana leave Acme?\n\nNot yet.', 'Ana left Acme.', 'unsupported'],
    ['## Did Ana leave Acme?\n\nYes.', 'Ana left Acme.', 'stated'],
  ],
  'hearsay or a condition': [
    ['Ben falsely claimed that Ana stole the key.', 'Ana stole the key.', 'unverified'],
    ['Kim was accused of forging the permit.', 'Kim forged the permit.', 'unverified'],
    ['Kim was accused of forging the permit.', 'Kim was accused of forging the permit.', 'stated'],
    ['Ida almost missed the train.', 'Ida missed the train.', 'unverified'],
    ['If Gus signs the lease, the shop opens in May.', 'Gus signs the lease.', 'unverified'],
    ['If Gus signs the lease, the shop opens in May.', 'The shop opens in May.', 'unverified'],
    [
      'The yard is old. The crane is red. Any yard that adds a crane needs a permit.',
      'The yard added a crane.',
      'unverified',
    ],
    ['Petrel is a ferry. Petrel needs a new ramp.', 'Petrel had a new ramp.', 'unverified'],
    ['This is for a possible link to the south pier.', 'The south pier has a link.', 'unverified'],
    [SURVEYS, 'The ferry Petrel carries fuel.', 'unverified'],
  ],
  'two sentences': [
    [
      'Tom liked long hair. "You have cut your hair?" asked Tom. "I sold it," said Ida.',
      'Tom sold hair.',
      'unverified',
    ],
    [CREWS, 'Ben leads the crew that runs Petrel.', 'unverified'],
    [
      `${CREWS} The South crew runs Skua. Petrel sank.`,
      'Ben leads the crew that runs the boat that sank.',
      'unverified',
    ],
    [`${CREWS} Ana leads the North crew.`, 'Ana leads the crew that runs Petrel.', 'stated'],
    [
      'A diver saw the leak. The leak was found and sealed.',
      'A diver sealed the leak.',
      'unverified',
    ],
    [
      'Add rice and boil it for ten minutes after adding the rice wait five minutes then add the peas.',
      'After adding the rice, wait five minutes and add peas.',
      'stated',
    ],
    ['The clerk calls Ana for every order.', 'Ana was on call.', 'unverified'],
    ['The crane has a fall-back.', 'The crane may fall over.', 'unverified'],
    ['The crane had a roll-back.', 'The crane rolled back.', 'stated'],
    ['A diver saw the leak. The leak was sealed.', 'A diver sealed the leak.', 'unverified'],
    ['The ferry took 412 000 passengers.', 'The ferry took 412 passengers.', 'contradicted'],
    ['The ferry took 412 000 passengers.', 'The ferry took 412,000 passengers.', 'stated'],
  ],
  'a description': [
    [CAPTAINS, 'The captain who commands Petrel repaired the winch.', 'stated'],
    [CAPTAINS, 'The captain who commands Gannet repaired the winch.', 'unverified'],
    [CAPTAINS, 'Ana Reyes commands the ferry that hit the pier that collapsed.', 'stated'],
    [CAPTAINS, 'Ben Cole commands the ferry that hit the pier that collapsed.', 'unverified'],
    [CAPTAINS, 'Ben Cole commands the ferry that Gannet towed.', 'unverified'],
    [
      'Ana Reyes is a pilot. Ana Reyes trains divers.',
      'Ana Reyes is a pilot who trains divers.',
      'stated',
    ],
    ['The North crew owns Petrel. Till runs Gannet.', 'Till owns Petrel.', 'unverified'],
  ],
  'the past': [
    ['The lift was broken. At noon the lift was repaired.', 'The lift is broken.', 'unverified'],
    ['The lift was broken. At noon the lift was repaired.', 'The lift was broken.', 'stated'],
    ['The lift was broken. At noon the door was repaired.', 'The lift is broken.', 'stated'],
    ['The site was down. At noon the site was restored.', 'The site is down.', 'unverified'],
    [FARES, 'The fare is 5 euros.', 'unverified'],
    [FARES, 'The fare is 8 euros.', 'stated'],
    ['Ana owned the tug. Then Ana sold it to Ben.', 'Ana owns the tug.', 'unverified'],
    ['Ana went to the pier. Ana went to the shed.', 'Ana is at the pier.', 'unverified'],
    ['Ana went to the pier. Ana went to the shed.', 'Ana is at the shed.', 'stated'],
  ],
  'a list': [
    ['- [ ] Ana replaced the ramp', 'Ana replaced the ramp.', 'unverified'],
    ['- [x] Ana replaced the ramp', 'Ana replaced the ramp.', 'stated'],
    ['These claims are false:\n\n- Dogs travel free.', 'Dogs travel free.', 'unverified'],
    ['## Common myths\n\n- Dogs travel free.', 'Dogs travel free.', 'unverified'],
    ['## What went wrong\n\n- The pump failed.', 'The pump failed.', 'stated'],
  ],
  'a table or a record': [
    [`${TASKS} open |`, 'Ana replaced the ramp.', 'unverified'],
    [`${TASKS} done |`, 'Ana replaced the ramp.', 'stated'],
    ['Port,2022,2023\nCork,80,95', 'Cork had 80 in 2023.', 'unverified', 'a.csv'],
    ['Port,2022,2023\nCork,80,95', 'Cork had 95 in 2023.', 'stated', 'a.csv'],
    ['Ana: I fixed the pump.\nBen: I broke the valve.', 'Ana broke the valve.', 'unverified'],
    ['Ana: I fixed the pump.\nBen: I broke the valve.', 'Ben broke the valve.', 'stated'],
    [BARS, 'Gull has a bar.', 'unverified'],
    [BARS, 'Eider has a bar.', 'unverified'],
    [BARS, 'Puffin has a bar.', 'stated'],
    [SERVICES, 'The api port is 9090.', 'unverified', 'a.yaml'],
    [SERVICES, 'The owner of the api is Ana Reyes.', 'unverified', 'a.yaml'],
    [ORDERS, 'Order 17 was cancelled.', 'unverified', 'a.json'],
    [ORDERS, 'Order 18 was cancelled.', 'stated', 'a.json'],
    [SERVICES, 'The worker port is 9090.', 'stated', 'a.yaml'],
    [SERVICES, 'The api port is 8080, and the worker port is 9090.', 'stated', 'a.yaml'],
  ],
  'another language beside English': [
    [ENGLISH, 'The ferry Petrel carries 40 cars, 但是船长是王明。', 'unverified'],
    [ENGLISH, 'The ferry Petrel carries keine 40 cars.', 'unverified'],
    [`${ENGLISH}The note says: Lena ist kein Pilot.`, 'Lena is a pilot.', 'unverified'],
    [`${ENGLISH}Budi bukan manager Garuda.`, 'Budi is a manager of Garuda.', 'unverified'],
    [`${ENGLISH}Marco Rossi odia Roma.`, 'Marco Rossi adora Roma.', 'unverified'],
    [`${ENGLISH}Der Hafen ist nicht neu.`, 'The ferry Petrel carries 40 cars.', 'stated'],
  ],
};

for (const [kind, cases] of Object.entries(CASES)) {
  describe(`a claim whose words are in ${kind}`, () => {
    for (const [text, claim, verdict, name = 'notes.md'] of cases) {
      it(`is ${verdict}: ${claim} (${JSON.stringify(text.slice(-40))})`, async () => {
        assert.equal((await checked([{ name, text }], claim)).verdict, verdict);
      });
    }
  });
}
