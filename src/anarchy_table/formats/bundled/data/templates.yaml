# Ready-made opposition, by the id that `add` takes as its `template`. Spirits, sprites and IC come from the rules.
ganger:
  name: Ganger
  attributes: {strength: 4, agility: 3, willpower: 2, logic: 2, charisma: 2, edge: 1}
  skills: {close_combat: 3, firearms: 2, intimidation: 3}
  armor: 6
  weapons:
    - &light_pistol {name: Pistolet léger | Light pistol, skill: firearms, damage: 5P, ranges: [0, -2, null]}
    - &knife {name: Couteau | Knife, skill: close_combat, damage: FOR/2+1P}
gang_boss:
  name: Chef de gang | Gang boss
  metatype: ork
  attributes: {strength: 7, agility: 4, willpower: 4, logic: 3, charisma: 4, edge: 2}
  skills: {close_combat: 4, firearms: 4, intimidation: 5}
  armor: 9
  weapons:
    - {name: Fusil à pompe | Shotgun, skill: firearms, damage: 9P, ranges: [0, -2, null]}
    - &club {name: Matraque | Club, skill: close_combat, damage: FOR/2+2P}
bouncer:
  name: Videur | Bouncer
  metatype: troll
  attributes: {strength: 9, agility: 3, willpower: 3, logic: 2, charisma: 2, edge: 1}
  skills: {close_combat: 4, intimidation: 4}
  armor: 9
  weapons: [*club]
guard:
  name: Vigile | Guard
  attributes: {strength: 3, agility: 3, willpower: 3, logic: 3, charisma: 2, edge: 1}
  skills: {firearms: 3, close_combat: 3}
  armor: 6
  weapons:
    - &heavy_pistol {name: Pistolet lourd | Heavy pistol, skill: firearms, damage: 6P, ranges: [0, -2, null]}
    - &baton {name: Matraque électrique | Stun baton, skill: close_combat, damage: 7E}
police:
  name: Agent de police | Police officer
  attributes: {strength: 4, agility: 4, willpower: 3, logic: 3, charisma: 3, edge: 1}
  skills: {firearms: 4, close_combat: 3, intimidation: 3, piloting_ground: 2}
  armor: 9
  weapons: [*heavy_pistol, {name: Taser, skill: firearms, damage: 6E, ranges: [0, -4, null]}, *baton]
trooper:
  name: Commando corpo | Corporate trooper
  attributes: {strength: 5, agility: 5, willpower: 4, logic: 4, charisma: 2, edge: 2}
  skills: {firearms: 5, close_combat: 4, athletics: 3, stealth: 3}
  armor: 12
  weapons: [{name: Fusil d’assaut | Assault rifle, skill: firearms, damage: 8P, ranges: [0, 0, -2]}, *knife]
  amps: [{name: Viseur intégré | Built-in sight, kind: cyberware, essence: 1, effects: [{dice: 1, applies_to: firearms}]}]
sniper:
  name: Tireur embusqué | Sniper
  attributes: {strength: 3, agility: 6, willpower: 4, logic: 4, charisma: 2, edge: 2}
  skills: {firearms: 5, stealth: 5}
  armor: 6
  weapons: [{name: Fusil de précision | Sniper rifle, skill: firearms, damage: 9P, ranges: [-4, -2, 0]}]
bodyguard:
  name: Garde du corps | Bodyguard
  attributes: {strength: 5, agility: 5, willpower: 4, logic: 3, charisma: 3, edge: 2}
  skills: {firearms: 4, close_combat: 5}
  armor: 9
  weapons: [*heavy_pistol]
  amps: [{name: Nerfs accélérés | Quickened nerves, kind: cyberware, level: 3, essence: 1, grade: alpha, effects: [{extra_actions: 1}]}]
adept:
  name: Adepte | Adept
  talent: awakened
  attributes: {strength: 5, agility: 6, willpower: 4, logic: 3, charisma: 3, edge: 2}
  skills: {close_combat: 5, acrobatics: 4, stealth: 4}
  armor: 6
  weapons: [{name: Lame longue | Long blade, skill: close_combat, damage: FOR/2+3P}]
  amps: [{name: Esquive instinctive | Instinctive dodge, kind: adept_power, level: 2, effects: [{dice: 2, applies_to: defense}]}]
security_mage:
  name: Mage de sécurité | Security mage
  talent: awakened
  attributes: {strength: 2, agility: 3, willpower: 5, logic: 4, charisma: 4, edge: 2}
  skills: {sorcery: 4, conjuring: 4, astral_combat: 3}
  armor: 9
  weapons: [*light_pistol]
  amps:
    - {name: Torpeur | Torpor, kind: spell, level: 2, spell: direct, damage: 7E}
    - {name: Vertige | Vertigo, kind: spell, level: 2, spell: mental, effects: [{dice: -2}]}
security_decker:
  name: Decker de sécurité | Security decker
  attributes: {strength: 2, agility: 3, willpower: 4, logic: 5, charisma: 2, edge: 1}
  skills: {hacking: 4, electronics: 4, tracking: 3}
  armor: 6
  weapons: [*light_pistol]
  cyberdeck: {name: Cyberdeck, firewall: 2, monitor: 9, programs: 2, rerolls: 2}
elite_hacker:
  name: Hacker de sécurité d’élite | Elite security hacker
  attributes: {strength: 2, agility: 3, willpower: 6, logic: 6, charisma: 3, edge: 2}
  skills: {hacking: 7, tracking: 5, electronics: 4}
  armor: 6
  amps: [{name: Interface de pointe | Cutting-edge interface, kind: cyberware, level: 3, essence: 1, effects: [{dice: 3, applies_to: hacking}]}]
  cyberdeck: {name: Cyberdeck, firewall: 3, monitor: 15, programs: 2, rerolls: 3}
executive:
  name: Cadre corpo | Corporate executive
  attributes: {strength: 2, agility: 2, willpower: 4, logic: 4, charisma: 5, edge: 2}
  skills: {negotiation: 5, etiquette: 4, con: 4}
  armor: 3
fixer:
  name: Fixer
  attributes: {strength: 2, agility: 3, willpower: 4, logic: 4, charisma: 5, edge: 3}
  skills: {negotiation: 5, etiquette: 4, con: 3, firearms: 2}
  armor: 6
  weapons: [*light_pistol]
street_doc:
  name: Doc des rues | Street doc
  attributes: {strength: 2, agility: 4, willpower: 4, logic: 5, charisma: 2, edge: 2}
  skills: {biotech: 5, electronics: 3, negotiation: 2, close_combat: 1}
  armor: 3
  weapons: [{name: Scalpel, skill: close_combat, damage: FOR/2+1P}]
  gear: [Médikit | Medkit]
johnson:
  name: Johnson
  attributes: {strength: 2, agility: 3, willpower: 5, logic: 4, charisma: 5, edge: 2}
  skills: {negotiation: 5, con: 5, etiquette: 4, intimidation: 3, firearms: 1}
  armor: 6
  weapons: [*light_pistol]
bartender:
  name: Barman | Bartender
  attributes: {strength: 4, agility: 3, willpower: 3, logic: 3, charisma: 4, edge: 2}
  skills: {etiquette: 3, negotiation: 3, intimidation: 2, close_combat: 2}
  armor: 3
  weapons: [*club]
bystander:
  name: Passant | Bystander
  attributes: {strength: 2, agility: 2, willpower: 2, logic: 2, charisma: 2, edge: 1}
guard_dog:
  name: Molosse | Guard dog
  attributes: {strength: 4, agility: 4, willpower: 3, logic: 1, charisma: 2, edge: 1}
  skills: {close_combat: 4, tracking: 5, athletics: 4}
  weapons: [{name: Crocs | Fangs, skill: close_combat, damage: FOR/2+2P}]
critter:
  name: Bête des égouts | Sewer critter
  talent: awakened
  attributes: {strength: 7, agility: 4, willpower: 4, logic: 1, charisma: 1, edge: 1}
  skills: {close_combat: 5, stealth: 4}
  armor: 3
  weapons: [{name: Griffes | Claws, skill: close_combat, damage: FOR/2+2P}]
spy_drone: {name: Drone espion | Spy drone, kind: vehicle, drone: true, autopilot: 6, plating: 3, resistance: 0, mobility: 3}
combat_drone:
  {name: Drone de combat | Combat drone, kind: vehicle, drone: true, autopilot: 6, plating: 9, resistance: 1, mobility: 2,
   weapons: [{name: Mitraillette | Submachine gun, skill: vehicle_weapons, damage: 6P, ranges: [0, 0, null]}]}
heavy_drone:
  {name: Drone lourd | Heavy drone, kind: vehicle, drone: true, autopilot: 6, plating: 12, resistance: 1, mobility: 2,
   weapons: [{name: Mitrailleuse | Machine gun, skill: vehicle_weapons, damage: 8P, ranges: [0, 0, 0]}]}
racing_bike: {name: Moto de course | Racing bike, kind: vehicle, autopilot: 6, plating: 9, resistance: 2, mobility: 3}
cruiser: {name: Moto routière | Cruiser, kind: vehicle, autopilot: 6, plating: 12, resistance: 2, mobility: 2}
car: {name: Berline | Car, kind: vehicle, autopilot: 6, plating: 12, resistance: 2, mobility: 1}
van: {name: Fourgon | Van, kind: vehicle, autopilot: 6, plating: 15, resistance: 3, mobility: -1}
