name: Cendre
metatype: ork
attributes: {strength: 7, agility: 6, willpower: 3, logic: 3, charisma: 2, edge: 2}
skills: {firearms: 5, close_combat: 4}
specializations: {firearms: Pistolets}
armor: 9
weapons:
  - {name: Pistolet lourd, skill: firearms, damage: 6P, ranges: [0, -2, null]}
  - {name: Couteau, skill: close_combat, damage: FOR/2+1P}
amps:
  - name: Yeux de chasse
    kind: cyberware
    level: 2
    essence: 1
    effects:
      - {dice: 2, applies_to: firearms}
      - {rerolls: 1, applies_to: perception, when: dans le noir}
cues: [Tu en es sûr ?]
