options: {quality: true}
commands:
  - do: add
    id: cendre
    player: true
    sheet:
      name: Cendre
      attributes: {strength: 7, agility: 6, willpower: 3, logic: 3, charisma: 2, edge: 2}
      skills: {firearms: 5}
      armor: 9
      weapons: [{name: Pistolet lourd, skill: firearms, damage: 6P, ranges: [0, -2, null]}]
  - {do: add, id: vigile, template: guard, name: Vigile}
  - {do: start_turns, order: [cendre, vigile]}
  # Real dice: 4 hits against 2.
  - {do: attack, actor: cendre, target: vigile, range: intermediate, hits: 4, against_hits: 2}
  - {do: end_narration}
  # Held open, so that Cendre can spend Chance on her defence.
  - {do: attack, actor: vigile, target: cendre, hold: true}
  - {do: reroll, actor: cendre}
  - {do: apply}
