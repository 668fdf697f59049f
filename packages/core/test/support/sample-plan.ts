import { type Draft, draftSchema, type Part, type Plan, planSchema } from '../../src/index.ts';

export const SAMPLE_ISSUE = {
  title: 'Let customers book a class online',
  url: 'https://github.example/studio/site/issues/12',
};

export function part(title: string, more: Partial<Draft> = {}, phase = 0): Part {
  return { ...draftSchema.parse({ title, doneWhen: ['It works.'], ...more }), phase, issue: null };
}

const STORE = 'Keep classes and bookings in the database';
const TIMETABLE = 'Show the weekly timetable';
const PLACES = 'Reserve a place without overbooking';
const FORM = 'Book a class from the timetable';
const MAIL = 'Send email from the site';

/** Seven tasks in the first of two phases. The first task, the two that follow it and the form make a diamond. */
export function samplePlan(changes: Partial<Plan> = {}): Plan {
  return planSchema.parse({
    version: 2,
    blank: false,
    phase: 0,
    approvedBy: null,
    page: null,
    spec: {
      building:
        'Customers will pick a class from a timetable on your site and book a place themselves, at any hour. You will no longer take bookings by phone or keep the sign-up list by hand.\n\nBooking comes first. Paying online follows in a second phase.',
      visible: [
        'A Timetable page with this week’s classes and the places left in each.',
        'A short booking form that works on a phone.',
        'A confirmation email, with a link to cancel.',
      ],
      changes: [
        'New tables `classes` and `bookings`, in `db/migrations`.',
        'Routes under `/api/bookings`, in `src/server/bookings.ts`.',
      ],
      outOfScope: ['Memberships and class passes.', 'A waiting list for full classes.'],
      contracts: [
        {
          between: 'The booking form and the server',
          terms:
            'The form sends `POST /api/bookings`:\n\n```json\n{\n  "classId": 7,\n  "email": "customer@example.test"\n}\n```\n\nThe answer is `201` with the booking, or `409` when the class is full.',
        },
      ],
      decisions: [
        {
          question: 'Do customers need an account to book?',
          recommended: 'No, a name and an email address are enough.',
          why: 'More people finish a short form, and there are no passwords to look after.',
          alternatives: ['Yes, with a password.', 'Yes, with a sign-in link sent by email.'],
        },
      ],
      phases: [
        {
          title: 'Booking',
          delivers: [
            'Customers can see the timetable and book.',
            'Each booking is confirmed by email and can be cancelled.',
          ],
        },
        {
          title: 'Paying online',
          delivers: ['Customers pay by card as they book.', 'Cancelling in time gives a refund.'],
        },
      ],
    },
    parts: [
      part(STORE, {
        summary: 'Add the `classes` and `bookings` tables, and load the current timetable into them.',
        doneWhen: ['A class has a start time and a number of places.', 'A booking belongs to one class.'],
        area: 'server',
        priority: 'high',
      }),
      part(TIMETABLE, {
        summary: 'A page at `/timetable` that lists the classes day by day.',
        doneWhen: ['Each class shows its time and the places left.', 'A full class says so.'],
        after: [STORE],
        area: 'web',
      }),
      part(PLACES, {
        summary: 'Take a place and save the booking in one transaction.',
        doneWhen: ['When two people book the last place at once, one of them gets it.'],
        after: [STORE],
        area: 'server',
      }),
      part(FORM, {
        summary: 'A form that asks for a name and an email address.',
        doneWhen: ['Booking lowers the places left by one.', 'A mistyped address is pointed out.'],
        after: [TIMETABLE, PLACES],
        area: 'web',
      }),
      part(MAIL, {
        summary: 'One function that sends a message.',
        doneWhen: ['A failed send is tried again.'],
        area: 'server',
      }),
      part('Confirm each booking by email, with a link to cancel', {
        summary: 'The link works once, and frees the place.',
        doneWhen: ['The email names the class and its time.', 'Cancelling frees the place.'],
        after: [FORM, MAIL],
        decision: {
          question: 'How late can a customer cancel?',
          recommended: 'Up to 12 hours before the class.',
          why: 'That leaves time for someone else to take the place.',
          alternatives: ['At any time before it starts.'],
        },
      }),
      part('Remove the old call-me-back form', {
        summary: 'Take the form off the site, along with the phone numbers that it gathered.',
        doneWhen: ['Its address leads to the timetable.'],
        after: [FORM],
        priority: 'low',
        mayLose: ['callback_requests'],
      }),
    ],
    ...changes,
  });
}

/** Fifty tasks with long titles, of which each waits for up to three others. */
export function crowdedPlan(word = 'and keep the existing pages working as they do now'): Plan {
  const title = (index: number) => `Move part ${index} ${word}`.slice(0, 200).trim();
  const parts = Array.from({ length: 50 }, (_, index) =>
    part(title(index), {
      summary: `${word}\n\n\`${word}\`\n\n\`\`\`\n${word}\n\`\`\``,
      doneWhen: [word],
      after: [index - 7, index - 9, index - 16].filter((earlier) => earlier >= 0).map(title),
      area: title(index),
      mayLose: index === 20 ? [word] : [],
    }),
  );
  return samplePlan({ parts });
}
