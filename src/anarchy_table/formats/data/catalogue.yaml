# Generic starting points for the builder. Everything here is editable once it is on a sheet.
weapons:
  - {name: Couteau | Knife, skill: close_combat, damage: FOR/2+1P}
  - {name: Matraque | Club, skill: close_combat, damage: FOR/2+2P}
  - {name: Lame longue | Long blade, skill: close_combat, damage: FOR/2+3P}
  - {name: Matraque électrique | Stun baton, skill: close_combat, damage: 7E}
  - {name: Arme de jet | Thrown weapon, skill: projectile_weapons, damage: FOR/2+1P, ranges: [0, -2, null]}
  - {name: Arc | Bow, skill: projectile_weapons, damage: FOR/2+1P, ranges: [-2, 0, -2]}
  - {name: Arbalète | Crossbow, skill: projectile_weapons, damage: 5P, ranges: [0, -2, null]}
  - {name: Pistolet léger | Light pistol, skill: firearms, damage: 5P, ranges: [0, -2, null]}
  - {name: Pistolet-mitrailleur | Machine pistol, skill: firearms, damage: 5P, ranges: [0, -2, null]}
  - {name: Pistolet lourd | Heavy pistol, skill: firearms, damage: 6P, ranges: [0, -2, null]}
  - {name: Fusil à pompe | Shotgun, skill: firearms, damage: 9P, ranges: [0, -2, null]}
  - {name: Taser, skill: firearms, damage: 6E, ranges: [0, -4, null]}
  - {name: Mitraillette | Submachine gun, skill: firearms, damage: 6P, ranges: [0, 0, null]}
  - {name: Fusil d’assaut | Assault rifle, skill: firearms, damage: 8P, ranges: [0, 0, -2]}
  - {name: Fusil de précision | Sniper rifle, skill: firearms, damage: 9P, ranges: [-4, -2, 0]}
  - {name: Grenade, skill: projectile_weapons, damage: 12P, ranges: [0, 0, null]}
  - {name: Grenade étourdissante | Stun grenade, skill: projectile_weapons, damage: 8E, ranges: [0, 0, null]}
  - {name: Mitrailleuse | Machine gun, skill: heavy_weapons, damage: 8P, ranges: [0, 0, 0]}
  - {name: Lanceur | Launcher, skill: heavy_weapons, damage: 12P, ranges: [0, 0, 0]}
amps:
  - {name: Datajack, kind: cyberware, level: 1, essence: 1, provides: datajack}
  - {name: Câblage de contrôle de véhicule (CCV) | Control rig, kind: cyberware, level: 2, essence: 1, provides: control_rig}
  - {name: Commande de contrôle de rigger | Rigger console, kind: gear, level: 1, provides: rigger_console}
  - {name: Nerfs accélérés | Quickened nerves, kind: cyberware, level: 3, essence: 1, effects: [{extra_actions: 1}]}
  - {name: Viseur intégré | Built-in sight, kind: cyberware, level: 2, essence: 1, effects: [{dice: 2, applies_to: [firearms]}]}
  - name: Yeux de nuit | Night eyes
    kind: cyberware
    level: 1
    essence: 1
    effects: [{dice: 2, applies_to: [perception], when: dans le noir | in the dark}]
  - {name: Plaques sous la peau | Plates under the skin, kind: cyberware, level: 2, essence: 1, effects: [{armor: 3}]}
  - {name: Ossature renforcée | Reinforced bones, kind: cyberware, level: 2, essence: 1, effects: [{damage_reduction: 1}]}
  - {name: Bras mécanique | Mechanical arm, kind: cyberware, level: 2, essence: 1, effects: [{damage: 1, rerolls: 1, applies_to: [close_combat]}]}
  - {name: Muscles de culture | Vat-grown muscle, kind: bioware, level: 2, essence: 0.5, effects: [{strength: 1}]}
  - {name: Tendons de félin | Feline tendons, kind: bioware, level: 2, essence: 0.5, effects: [{agility: 1}]}
  - {name: Cortex dopé | Boosted cortex, kind: bioware, level: 2, essence: 0.5, effects: [{logic: 1}]}
  - {name: Coupe-douleur | Pain cutout, kind: bioware, level: 2, essence: 0.5, effects: [{ignore_wounds: 1}]}
  - {name: Phéromones de charme | Charm pheromones, kind: bioware, level: 2, essence: 0.5, effects: [{dice: 2, applies_to: [con, negotiation]}]}
  - {name: Esquive instinctive | Instinctive dodge, kind: adept_power, level: 2, effects: [{dice: 2, applies_to: [defense]}]}
  - {name: Poing d’acier | Steel fist, kind: adept_power, level: 2, effects: [{damage: 2, applies_to: [close_combat]}]}
  - {name: Pas de velours | Velvet step, kind: adept_power, level: 1, effects: [{rerolls: 2, applies_to: [stealth]}]}
  - {name: Un temps d’avance | One beat ahead, kind: adept_power, level: 2, effects: [{scene_anarchy: 1}]}
  - {name: Talisman de sorcier | Sorcerer’s charm, kind: focus, level: 2, effects: [{dice: 1, applies_to: [sorcery]}]}
  - {name: Dard de mana | Mana dart, kind: spell, level: 2, spell: direct, damage: 6P/CA}
  - {name: Gerbe de feu | Spray of fire, kind: spell, level: 1, spell: indirect, damage: 6P}
  - {name: Torpeur | Torpor, kind: spell, level: 2, spell: direct, damage: 7E}
  - {name: Soins | Heal, kind: spell, level: 1, spell: healing}
  - {name: Peau de pierre | Stone skin, kind: spell, level: 2, spell: physical, effects: [{armor: 3}]}
  - {name: Voile | Veil, kind: spell, level: 2, spell: mental, effects: [{dice: 3, applies_to: [stealth]}]}
  - {name: Vertige | Vertigo, kind: spell, level: 2, spell: mental, effects: [{dice: -2}]}
  - {name: Langue de miel | Honeyed tongue, kind: spell, level: 1, spell: social, effects: [{dice: 2, applies_to: [negotiation]}]}
  - {name: Larsen | Feedback, kind: complex_form, level: 2, damage: 5E}
  - {name: Brouillage | Scramble, kind: complex_form, level: 1, effects: [{dice: -2, applies_to: [hacking]}]}
  - {name: Cocon | Cocoon, kind: complex_form, level: 1, effects: [{firewall: 2}]}
  - {name: Crochet | Lockpick, kind: program, level: 1, effects: [{dice: 1, applies_to: [hacking], except_for: [cybercombat]}]}
  - {name: Massue | Cudgel, kind: program, level: 1, effects: [{damage: 2, applies_to: [cybercombat]}]}
  - {name: Trousse de chirurgien | Surgeon’s kit, kind: gear, level: 1, effects: [{rerolls: 2, applies_to: [biotech]}]}
traits:
  - {name: Œil de lynx | Sharp-eyed, effects: [{dice: 2, applies_to: [perception]}]}
  - {name: Beau parleur | Smooth talker, effects: [{dice: 2, applies_to: [con]}]}
  - {name: As du volant | Born driver, effects: [{dice: 2, applies_to: [piloting_ground]}]}
  - {name: Dur à cuire | Hard to kill, effects: [{physical_monitor: 1}]}
  - {name: Nerfs solides | Steady nerves, effects: [{dice: 2, applies_to: [resist_intimidation, resist_torture]}]}
  - {name: Mal dégrossi | Rough-mannered, flaw: true, effects: [{dice: -2, applies_to: [etiquette]}]}
  - {name: Fâché avec les machines | Bad with machines, flaw: true, effects: [{complication_dice: 1, applies_to: [electronics, engineering]}]}
  - {name: Phobie | Phobia, flaw: true, effects: [{dice: -2, when: face à sa peur | facing the fear}]}
  - {name: Endetté | In debt, flaw: true, text: Quelqu’un finira par réclamer son dû. | Someone will come to collect.}
decks:
  - {name: Cyberdeck d’entrée de gamme | Basic cyberdeck, firewall: 1, monitor: 6, programs: 1, rerolls: 1}
  - {name: Cyberdeck de milieu de gamme | Middling cyberdeck, firewall: 2, monitor: 9, programs: 2, rerolls: 2}
  - {name: Cyberdeck haut de gamme | Top cyberdeck, firewall: 3, monitor: 15, programs: 2, rerolls: 3}
