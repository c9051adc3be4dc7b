format: 1
contract: The Night Ferry
pitch: A crate crosses the bay at **midnight**. Someone pays for it to go astray.
secret: The crate holds a witness, asleep.
keywords: [Fog, Smuggling]
cues: ["Tickets, please."]
objectives:
  - {text: Take the crate, karma: 2}
  - {text: Wake the witness, karma: 1, hidden: true}
reward: {karma: 3, text: "6,000 ¥ each"}
cast:
  - {id: client, name: Odile Ferrand, alias: Ms Johnson, stance: neutral, secret: She is the accused.}
  - {id: escort, name: Brask, template: bodyguard}
scenes:
  - name: The offer
    text: Rain drums on the roof of the noodle stand.
    secret: She goes up to 8,000 ¥ if pressed.
    cast: [client]
    handouts:
      - title: Timetable
        text: |
          Leaves pier 9 at 23:40.

          No stops.
  - name: On deck
    places:
      - {id: stern, name: The stern}
      - {id: deck, name: The car deck, next_to: [stern]}
      - {id: hold, name: The hold, next_to: [deck], enclosed: true}
    cast:
      - {id: escort, place: hold}
      - {template: guard, count: 3, place: deck}
      - {name: Lookout, adversary: trained, hidden: true}
    hosts: [{name: Wheelhouse, difficulty_dice: 8, marks: 2, ic: [patrol]}]
    counters: [{name: Miles to port, value: 4, maximum: 6}]
