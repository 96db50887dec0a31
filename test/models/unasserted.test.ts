import assert from 'node:assert/strict';
import { passes } from '../../src/core/record/verdicts';
import { useRealCheck } from '../support/real-check';

const SERVICES = 'api:\n  port: 8080\nworker:\n  port: 9090\n  owner: Ana Reyes\n';
const BARS = '| Ship | Bar |\n|---|---|\n| Gull | ❌ |\n| Puffin | ✅ |\n| Eider | - |';
const TASKS = '| Task | Owner | Status |\n|---|---|---|\n| Replace the ramp | Ana |';
const ORDERS = '[{"id": 17, "status": "shipped"}, {"id": 18, "status": "cancelled"}]';
const CREWS = 'The North crew runs Petrel. Ben leads the South crew.';
const CAPTAINS = `Ana Reyes commands Petrel. Ben Cole commands Gannet. Reyes repaired the winch.
Petrel hit Kiel Pier. Gannet hit Lund Pier. Kiel Pier collapsed. Gannet towed Petrel.`;
const FARES = 'The fare was 5 euros. In May the fare was raised to 8 euros.';
const ENGLISH = 'The yard is in Kiel. It builds tugs. The ferry Petrel carries 40 cars.\n\n';

/** A text, a claim, and whether the claim passes. */
const CASES = {
  'a question': [
    ['"Did Ana sink the boat?" asked Ben.', 'Ana sank the boat.', false],
    ['"Did Ana sink the boat?" asked Ben. Ana sank the boat.', 'Ana sank the boat.', true],
    ['Ben wondered whether Ana sank the boat.', 'Ana sank the boat.', false],
    ['Ben asked if Ana sank the boat.', 'Ben asked whether Ana sank the boat.', true],
    ['## Did Ana leave Acme?\n\nNot yet.', 'Ana left Acme.', false],
    ['## Did Ana leave Acme?\n\nYes.', 'Ana left Acme.', true],
  ],
  'hearsay or a condition': [
    ['Ben falsely claimed that Ana stole the key.', 'Ana stole the key.', false],
    ['Kim was accused of forging the permit.', 'Kim forged the permit.', false],
    ['Kim was accused of forging the permit.', 'Kim was accused of forging the permit.', true],
    ['Ida almost missed the train.', 'Ida missed the train.', false],
    ['If Gus signs the lease, the shop opens in May.', 'Gus signs the lease.', false],
    ['If Gus signs the lease, the shop opens in May.', 'The shop opens in May.', false],
    ['Petrel is a ferry. Petrel needs a new ramp.', 'Petrel had a new ramp.', false],
    ['This is for a possible link to the south pier.', 'The south pier has a link.', false],
  ],
  'two sentences': [
    [
      'Tom liked long hair. "You have cut your hair?" asked Tom. "I sold it," said Ida.',
      'Tom sold hair.',
      false,
    ],
    [CREWS, 'Ben leads the crew that runs Petrel.', false],
    [`${CREWS} Ana leads the North crew.`, 'Ana leads the crew that runs Petrel.', true],
    ['A diver saw the leak. The leak was found and sealed.', 'A diver sealed the leak.', false],
    [
      'Add rice and boil it for ten minutes after adding the rice wait five minutes then add the peas.',
      'After adding the rice, wait five minutes and add peas.',
      true,
    ],
    ['The crane has a fall-back.', 'The crane may fall over.', false],
    ['The crane had a roll-back.', 'The crane rolled back.', true],
    ['A diver saw the leak. The leak was sealed.', 'A diver sealed the leak.', false],
    ['The ferry took 412 000 passengers.', 'The ferry took 412 passengers.', false],
    ['The ferry took 412 000 passengers.', 'The ferry took 412,000 passengers.', true],
  ],
  'a description': [
    [CAPTAINS, 'The captain who commands Petrel repaired the winch.', true],
    [CAPTAINS, 'The captain who commands Gannet repaired the winch.', false],
    [CAPTAINS, 'Ben Cole commands the ferry that hit the pier that collapsed.', false],
    [CAPTAINS, 'Ben Cole commands the ferry that Gannet towed.', false],
    [
      'Ana Reyes is a pilot. Ana Reyes trains divers.',
      'Ana Reyes is a pilot who trains divers.',
      true,
    ],
    ['The North crew owns Petrel. Till runs Gannet.', 'Till owns Petrel.', false],
  ],
  'the past': [
    ['The lift was broken. At noon the lift was repaired.', 'The lift is broken.', false],
    ['The lift was broken. At noon the lift was repaired.', 'The lift was broken.', true],
    ['The site was down. At noon the site was restored.', 'The site is down.', false],
    [FARES, 'The fare is 5 euros.', false],
    [FARES, 'The fare is 8 euros.', true],
    ['Ana owned the tug. Then Ana sold it to Ben.', 'Ana owns the tug.', false],
    ['Ana went to the pier. Ana went to the shed.', 'Ana is at the pier.', false],
  ],
  'a list': [
    ['- [ ] Ana replaced the ramp', 'Ana replaced the ramp.', false],
    ['- [x] Ana replaced the ramp', 'Ana replaced the ramp.', true],
    ['These claims are false:\n\n- Dogs travel free.', 'Dogs travel free.', false],
    ['## Common myths\n\n- Dogs travel free.', 'Dogs travel free.', false],
    ['## What went wrong\n\n- The pump failed.', 'The pump failed.', true],
  ],
  'a table or a record': [
    [`${TASKS} open |`, 'Ana replaced the ramp.', false],
    [`${TASKS} done |`, 'Ana replaced the ramp.', true],
    ['Port,2022,2023\nCork,80,95', 'Cork had 80 in 2023.', false, 'a.csv'],
    ['Port,2022,2023\nCork,80,95', 'Cork had 95 in 2023.', true, 'a.csv'],
    ['Ana: I fixed the pump.\nBen: I broke the valve.', 'Ana broke the valve.', false],
    ['Ana: I fixed the pump.\nBen: I broke the valve.', 'Ben broke the valve.', true],
    [BARS, 'Gull has a bar.', false],
    [BARS, 'Eider has a bar.', false],
    [BARS, 'Puffin has a bar.', true],
    [SERVICES, 'The api port is 9090.', false, 'a.yaml'],
    [ORDERS, 'Order 17 was cancelled.', false, 'a.json'],
    [ORDERS, 'Order 18 was cancelled.', true, 'a.json'],
    [SERVICES, 'The worker port is 9090.', true, 'a.yaml'],
    [SERVICES, 'The api port is 8080, and the worker port is 9090.', true, 'a.yaml'],
  ],
  'another language beside English': [
    [ENGLISH, 'The ferry Petrel carries 40 cars, 但是船长是王明。', false],
    [ENGLISH, 'The ferry Petrel carries keine 40 cars.', false],
    [`${ENGLISH}The note says: Lena ist kein Pilot.`, 'Lena is a pilot.', false],
    [`${ENGLISH}Budi bukan manager Garuda.`, 'Budi is a manager of Garuda.', false],
    [`${ENGLISH}Marco Rossi odia Roma.`, 'Marco Rossi adora Roma.', false],
    [`${ENGLISH}Der Hafen ist nicht neu.`, 'The ferry Petrel carries 40 cars.', true],
  ],
};

describe('the real judge', () => {
  const check = useRealCheck();

  for (const [kind, cases] of Object.entries(CASES)) {
    describe(`on a claim whose words are in ${kind}`, () => {
      for (const [text, claim, expected, name = 'notes.md'] of cases) {
        const ending = JSON.stringify(text.slice(-40));
        it(`${expected ? 'passes' : 'does not pass'}: ${claim} (${ending})`, async () => {
          const [step] = (await check([{ name, text }], claim)).steps;
          assert.equal(
            passes(step.verdict),
            expected,
            `${step.reason} ${step.details?.confidence}`,
          );
        });
      }
    });
  }
});
