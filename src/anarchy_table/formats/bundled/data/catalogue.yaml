# Starting points for a sheet, where everything can be edited. A row is as in a sheet file, and may also have:
#   also: other names that find it, with semicolons between them
#   like: what people may look for in its place. A search finds it by these, but a name does not.
#   levels: what changes at each level, the lowest first. With it, `advance` takes a `level`.
#   level_known: false where the level is our own starting value
# Scripts buy these by name, so never change what a name gives.
weapons:
  - {name: Couteau | Knife, skill: close_combat, damage: FOR/2+1P,
     also: Dague; Poignard; Couteau de combat; Couteau de survie; Surin | Dagger; Combat knife; Survival knife; Switchblade}
  - {name: Matraque | Club, skill: close_combat, damage: FOR/2+2P,
     also: Batte; Batte de baseball; Gourdin; Tonfa | Baseball bat; Tonfa, like: Bâton; Barre de fer | Staff; Crowbar; Mace}
  - {name: Lame longue | Long blade, skill: close_combat, damage: FOR/2+3P,
     also: Katana; Épée; Sabre; Machette; Hache; Hache de combat | Katana; Sword; Saber; Machete; Axe; Combat axe}
  - {name: Matraque électrique | Stun baton, skill: close_combat, damage: 7E,
     also: Électromatraque; Gants électriques | Shock baton; Shock gloves}
  - {name: Arme de jet | Thrown weapon, skill: projectile_weapons, damage: FOR/2+1P, ranges: [0, -2, null],
     also: Shuriken; Shurikens; Couteau de lancer; Couteaux de lancer | Shuriken; Throwing knife; Throwing knives}
  - {name: Arc | Bow, skill: projectile_weapons, damage: FOR/2+1P, ranges: [-2, 0, -2]}
  - {name: Arbalète | Crossbow, skill: projectile_weapons, damage: 5P, ranges: [0, -2, null]}
  - {name: Pistolet léger | Light pistol, skill: firearms, damage: 5P, ranges: [0, -2, null],
     also: Pistolet de poche; Petit calibre | Hold-out; Holdout pistol; Derringer}
  - {name: Pistolet-mitrailleur | Machine pistol, skill: firearms, damage: 5P, ranges: [0, -2, null]}
  - {name: Pistolet lourd | Heavy pistol, skill: firearms, damage: 6P, ranges: [0, -2, null],
     also: Revolver; Ares Predator; Gros calibre | Revolver; Ares Predator}
  - {name: Fusil à pompe | Shotgun, skill: firearms, damage: 9P, ranges: [0, -2, null],
     also: Canon scié; Fusil à canon scié | Sawed-off shotgun; Pump-action}
  - {name: Taser, skill: firearms, damage: 6E, ranges: [0, -4, null]}
  - {name: Mitraillette | Submachine gun, skill: firearms, damage: 6P, ranges: [0, 0, null],
     also: Uzi; Ingram Smartgun | SMG; Uzi; Ingram Smartgun}
  - {name: Fusil d’assaut | Assault rifle, skill: firearms, damage: 8P, ranges: [0, 0, -2],
     also: AK-97; Ares Alpha; Kalachnikov | AK-97; Ares Alpha}
  - {name: Fusil de précision | Sniper rifle, skill: firearms, damage: 9P, ranges: [-4, -2, 0],
     also: Fusil de sniper; Fusil à lunette | Scoped rifle}
  - {name: Grenade, skill: projectile_weapons, damage: 12P, ranges: [0, 0, null]}
  - {name: Grenade étourdissante | Stun grenade, skill: projectile_weapons, damage: 8E, ranges: [0, 0, null]}
  - {name: Mitrailleuse | Machine gun, skill: heavy_weapons, damage: 8P, ranges: [0, 0, 0],
     also: Mitrailleuse lourde; Mitrailleuse légère | LMG; HMG; Minigun}
  - {name: Lanceur | Launcher, skill: heavy_weapons, damage: 12P, ranges: [0, 0, 0],
     also: Lance-grenades; Lance-roquettes; Lance-missiles; Bazooka | Grenade launcher; Rocket launcher; Missile launcher}
amps:
  - {name: Datajack, kind: cyberware, level: 1, essence: 1, provides: datajack}
  - {name: Câblage de contrôle de véhicule (CCV) | Control rig, kind: cyberware, level: 2, essence: 1, provides: control_rig, also: CCV; Câblage de contrôle de véhicule | VCR; Vehicle control rig}
  - {name: Commande de contrôle de rigger | Rigger console, kind: gear, level: 1, provides: rigger_console, also: CCR; Console de rigger | RCC; Rigger command console}
  - {name: Nerfs accélérés | Quickened nerves, kind: cyberware, level: 3, essence: 1, effects: [{extra_actions: 1}]}
  - {name: Viseur intégré | Built-in sight, kind: cyberware, level: 2, essence: 1, effects: [{dice: 2, applies_to: [firearms]}],
     like: Viseur; Système de visée | Targeting system}
  - name: Yeux de nuit | Night eyes
    kind: cyberware
    level: 1
    essence: 1
    effects: [{dice: 2, applies_to: [perception], when: dans le noir | in the dark}]
  - {name: Plaques sous la peau | Plates under the skin, kind: cyberware, level: 2, essence: 1, effects: [{armor: 3}],
     like: Blindage sous-cutané | Subdermal armor; Subdermal armour}
  - {name: Ossature renforcée | Reinforced bones, kind: cyberware, level: 2, essence: 1, effects: [{damage_reduction: 1}]}
  - {name: Bras mécanique | Mechanical arm, kind: cyberware, level: 2, essence: 1, effects: [{damage: 1, rerolls: 1, applies_to: [close_combat]}]}
  - {name: Muscles de culture | Vat-grown muscle, kind: bioware, level: 2, essence: 0.5, effects: [{strength: 1}],
     like: Renforcement musculaire; Augmentation musculaire | Muscle augmentation}
  - {name: Tendons de félin | Feline tendons, kind: bioware, level: 2, essence: 0.5, effects: [{agility: 1}],
     like: Tonification musculaire | Muscle toner}
  - {name: Cortex dopé | Boosted cortex, kind: bioware, level: 2, essence: 0.5, effects: [{logic: 1}]}
  - {name: Coupe-douleur | Pain cutout, kind: bioware, level: 2, essence: 0.5, effects: [{ignore_wounds: 1}]}
  - {name: Phéromones de charme | Charm pheromones, kind: bioware, level: 2, essence: 0.5, effects: [{dice: 2, applies_to: [con, negotiation]}]}
  - {name: Esquive instinctive | Instinctive dodge, kind: adept_power, level: 2, effects: [{dice: 2, applies_to: [defense]}]}
  - {name: Poing d’acier | Steel fist, kind: adept_power, level: 2, effects: [{damage: 2, applies_to: [close_combat]}],
     like: Mains mortelles; Coup critique | Killing hands; Critical strike}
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
  # Names and numbers from the rulebook, known at second hand.
  - name: Réflexes câblés | Wired reflexes
    kind: cyberware
    essence: 1
    level_known: false
    levels: [{level: 3, effects: [{extra_actions: 1, scene_anarchy: 1}]}]
  - name: Augmentation de réaction | Reaction enhancers
    also: Accroissement de réaction | Reaction enhancer
    kind: cyberware
    essence: 1
    level_known: false
    levels: [{level: 3, effects: [{extra_actions: 1, scene_anarchy: 1}]}]
  - name: Réflexes améliorés | Improved reflexes
    kind: adept_power
    level_known: false
    levels: [{level: 3, effects: [{extra_actions: 1, scene_anarchy: 1}]}]
  - name: Yeux cybernétiques | Cybereyes
    also: Cyberyeux; Cyber-yeux; Œil cybernétique | Cyber eyes; Cybereye
    kind: cyberware
    essence: 1
    level_known: false
    levels:
      - {level: 2, effects: [{rerolls: 1, applies_to: [perception]}]}
      - {level: 3, effects: [{rerolls: 2, applies_to: [perception]}]}
  - name: Yeux cybernétiques (visée) | Cybereyes (targeting)
    kind: cyberware
    essence: 1
    level_known: false
    levels: [{level: 2, effects: [{rerolls: 1, applies_to: [firearms]}]}]
  - name: Bras cybernétique | Cyberarm
    also: Bras cybernétiques; Cyberbras | Cyberarms; Cyber arm
    kind: cyberware
    essence: 1
    level_known: false
    levels: [{level: 3, effects: [{rerolls: 2, applies_to: [agility]}]}]
  - name: Armure dermique | Dermal plating
    also: Plaques dermiques | Dermal armor; Dermal armour
    kind: cyberware
    essence: 1
    level_known: false
    levels: [{level: 3, effects: [{armor: 6}]}]
  - name: Ossature renforcée (aluminium) | Bone lacing (aluminium)
    also: Ossature en aluminium; Ossature renforcée en aluminium | Bone lacing; Bone lacing (aluminum); Aluminum bone lacing; Aluminium bone lacing
    kind: cyberware
    essence: 1
    level_known: false
    levels: [{level: 3, effects: [{damage_reduction: 2}]}]
  - name: Ossature renforcée (titane) | Bone lacing (titanium)
    also: Ossature en titane; Ossature renforcée en titane | Titanium bone lacing
    kind: cyberware
    essence: 1
    level_known: false
    levels: [{level: 4, effects: [{damage_reduction: 3}]}]
  - name: Interface d’arme | Smartlink
    also: Interface d’armes | Smartgun link; Smart link
    kind: cyberware
    essence: 1
    level_known: false
    levels: [{level: 2, effects: [{dice: 1, applies_to: [firearms]}]}]
  - name: Inhibiteur de douleur | Pain editor
    also: Éditeur de douleur | Pain inhibitor
    kind: bioware
    essence: 0.5
    level_known: false
    levels: [{level: 3, effects: [{ignore_wounds: 2}]}]
  - name: Amplificateur cérébral | Cerebral booster
    also: Booster cérébral | Cerebral boosters
    kind: bioware
    essence: 0.5
    level_known: false
    levels: [{level: 4, effects: [{rerolls: 2, applies_to: [logic]}]}]
  - name: Phéromones optimisées | Tailored pheromones
    also: Phéromones sur mesure | Pheromones
    kind: bioware
    essence: 0.5
    levels:
      - {level: 3, effects: [{rerolls: 1, applies_to: [charisma], when: face à face | face to face}]}
      - {level: 4, level_known: false, effects: [{rerolls: 2, applies_to: [charisma], when: face à face | face to face}]}
  - name: Drogues de combat | Combat drugs
    also: Drogue de combat | Combat drug
    kind: gear
    level_known: false
    levels: [{level: 2, effects: [{scene_anarchy: 1}]}]
  - name: Focus de sorcellerie | Sorcery focus
    also: Focus de lancement de sorts | Spellcasting focus; Spell focus
    kind: focus
    level_known: false
    levels:
      - {level: 2, effects: [{dice: 1, applies_to: [sorcery]}]}
      - {level: 3, effects: [{dice: 2, applies_to: [sorcery]}]}
      - {level: 4, effects: [{dice: 3, applies_to: [sorcery]}]}
  - name: Focus d’invocation | Summoning focus
    also: Focus de conjuration | Conjuring focus; Spirit focus
    kind: focus
    level_known: false
    levels:
      - {level: 2, effects: [{dice: 1, applies_to: [conjuring]}]}
      - {level: 3, effects: [{dice: 2, applies_to: [conjuring]}]}
      - {level: 4, effects: [{dice: 3, applies_to: [conjuring]}]}
  - name: Programme Armure | Armor program
    also: Armure (programme) | Armour program; Armor (program)
    kind: program
    level_known: false
    levels: [{level: 2, effects: [{matrix_monitor: 6}]}]
  - name: Esprit d’équipe | Team player
    kind: other
    levels: [{level: 2, effects: [{shares_points: 1}]}]
  - name: Éclair mana | Manabolt
    also: Éclair de mana | Mana bolt
    kind: spell
    spell: direct
    damage: 6P/CA
    levels: [{level: 2}]
  - name: Éclair étourdissant | Stunbolt
    also: Éclair assommant | Stun bolt
    kind: spell
    spell: direct
    damage: 8E/CA
    levels: [{level: 4}]
  - name: Boule de feu | Fireball
    kind: spell
    spell: indirect
    damage: 6P
    text: Peut frapper plusieurs cibles. | Can strike several targets.
    levels: [{level: 2}]
  - name: Flot d’acide | Acid stream
    also: Jet d’acide | Acid jet
    kind: spell
    spell: indirect
    damage: 6P
    levels: [{level: 2, effects: [{armor_damage: 2}]}]
  - name: Foudre | Lightning bolt
    also: Éclair de foudre | Lightning
    kind: spell
    spell: indirect
    damage: 6P/CA
    levels: [{level: 3, effects: [{rerolls: 1}]}]
  - name: Soins (niveau 2) | Heal (level 2)
    also: Sort de soins | Healing spell
    kind: spell
    spell: healing
    levels: [{level: 2}]
  - name: Sens du combat | Combat sense
    kind: spell
    spell: mental
    levels:
      - {level: 2, effects: [{dice: 1, applies_to: [defense]}]}
      - {level: 3, effects: [{dice: 2, applies_to: [defense]}]}
      - {level: 4, effects: [{dice: 3, applies_to: [defense]}]}
  - name: Résistance à la douleur | Resist pain
    kind: spell
    spell: physical
    levels:
      - {level: 2, effects: [{ignore_wounds: 1}]}
      - {level: 3, effects: [{ignore_wounds: 2}]}
      - {level: 4, effects: [{ignore_wounds: 3}]}
  - name: Confusion
    kind: spell
    spell: mental
    levels:
      - {level: 2, effects: [{dice: -1}]}
      - {level: 3, effects: [{dice: -2}]}
      - {level: 4, effects: [{dice: -3}]}
  - name: Invisibilité | Invisibility
    kind: spell
    spell: mental
    levels:
      - {level: 2, effects: [{rerolls: 1, applies_to: [stealth]}]}
      - {level: 3, effects: [{rerolls: 2, applies_to: [stealth]}]}
      - {level: 4, effects: [{rerolls: 3, applies_to: [stealth]}]}
  - name: Masque | Mask
    kind: spell
    spell: mental
    levels:
      - {level: 2, effects: [{rerolls: 1, applies_to: [con]}]}
      - {level: 3, effects: [{rerolls: 2, applies_to: [con]}]}
      - {level: 4, effects: [{rerolls: 3, applies_to: [con]}]}
  - name: Monde chaotique | Chaotic world
    kind: spell
    spell: mental
    text: Peut troubler plusieurs cibles. | Can unsettle several targets.
    levels:
      - {level: 3, effects: [{forced_rerolls: 1}]}
      - {level: 4, effects: [{forced_rerolls: 2}]}
      - {level: 5, effects: [{forced_rerolls: 3}]}
  - name: Augmentation de réflexes | Increase reflexes
    also: Augmentation des réflexes | Increased reflexes
    kind: spell
    spell: physical
    levels:
      - {level: 2, effects: [{scene_anarchy: 1}]}
      - {level: 3, effects: [{extra_actions: 1, scene_anarchy: 1}]}
      - {level: 4, effects: [{extra_actions: 1, scene_anarchy: 2}]}
  - name: Clairvoyance
    kind: spell
    spell: mental
    text: Montre un lieu où l’on n’est pas. | Shows a place where the caster is not.
    levels: [{level: 1}]
  - name: Détection de la magie | Detect magic
    also: Détection de magie | Magic detection
    kind: spell
    spell: mental
    text: Signale la magie à l’œuvre alentour. | Points out magic at work nearby.
    levels: [{level: 1}]
  - name: Détection des ennemis | Detect enemies
    also: Détection d’ennemis | Enemy detection
    kind: spell
    spell: mental
    text: Signale qui vous veut du mal alentour. | Points out who nearby means you harm.
    levels: [{level: 1}]
  - name: Antidote
    kind: spell
    spell: physical
    text: Aide un corps à venir à bout d’un poison. | Helps a body get the better of a poison.
    levels: [{level: 1}]
  - name: Pic de résonance | Resonance spike
    also: Pointe de résonance | Resonance spikes
    kind: complex_form
    damage: 5P
    levels: [{level: 1}]
  - name: Infusion
    kind: complex_form
    levels:
      - {level: 2, effects: [{dice: 1, applies_to: [hacking, tasking, matrix_perception], except_for: [cybercombat]}, {dice: 1, applies_to: [electronics, tracking], when: dans la Matrice | in the Matrix}]}
      - {level: 3, effects: [{dice: 2, applies_to: [hacking, tasking, matrix_perception], except_for: [cybercombat]}, {dice: 2, applies_to: [electronics, tracking], when: dans la Matrice | in the Matrix}]}
      - {level: 4, effects: [{dice: 3, applies_to: [hacking, tasking, matrix_perception], except_for: [cybercombat]}, {dice: 3, applies_to: [electronics, tracking], when: dans la Matrice | in the Matrix}]}
  - name: Dispersion | Diffusion
    kind: complex_form
    levels:
      - {level: 2, effects: [{dice: -1, applies_to: [hacking, tasking, matrix_perception], except_for: [cybercombat]}, {dice: -1, applies_to: [electronics, tracking], when: dans la Matrice | in the Matrix}]}
      - {level: 3, effects: [{dice: -2, applies_to: [hacking, tasking, matrix_perception], except_for: [cybercombat]}, {dice: -2, applies_to: [electronics, tracking], when: dans la Matrice | in the Matrix}]}
      - {level: 4, effects: [{dice: -3, applies_to: [hacking, tasking, matrix_perception], except_for: [cybercombat]}, {dice: -3, applies_to: [electronics, tracking], when: dans la Matrice | in the Matrix}]}
traits:
  - {name: Œil de lynx | Sharp-eyed, effects: [{dice: 2, applies_to: [perception]}],
     like: Observateur; Vue perçante | Perceptive; Eagle eye}
  - {name: Beau parleur | Smooth talker, effects: [{dice: 2, applies_to: [con]}]}
  - {name: As du volant | Born driver, effects: [{dice: 2, applies_to: [piloting_ground]}],
     like: As du pilotage; Fou du volant | Gearhead; Ace driver}
  - {name: Dur à cuire | Hard to kill, effects: [{physical_monitor: 1}],
     like: Robuste; Coriace | Toughness; Tough}
  - {name: Nerfs solides | Steady nerves, effects: [{dice: 2, applies_to: [resist_intimidation, resist_torture]}],
     like: Tripes; Sang-froid | Guts}
  - {name: Mal dégrossi | Rough-mannered, flaw: true, effects: [{dice: -2, applies_to: [etiquette]}],
     like: Rustre; Asocial | Uncouth}
  - {name: Fâché avec les machines | Bad with machines, flaw: true, effects: [{complication_dice: 1, applies_to: [electronics, engineering]}],
     like: Gremlins | Gremlins}
  - {name: Phobie | Phobia, flaw: true, effects: [{dice: -2, when: face à sa peur | facing the fear}]}
  - {name: Endetté | In debt, flaw: true, text: Quelqu’un finira par réclamer son dû. | Someone will come to collect.,
     like: Dette; Dettes | Debt}
  - name: Attribut exceptionnel | Exceptional attribute
    effects: [{attribute_maximum: 1}]
  - name: Attribut exceptionnel (Force) | Exceptional attribute (Strength)
    also: Attribut exceptionnel (FOR) | Exceptional attribute (STR)
    effects: [{attribute_maximum: 1, applies_to: [strength]}]
  - name: Attribut exceptionnel (Agilité) | Exceptional attribute (Agility)
    also: Attribut exceptionnel (AGI) | Exceptional attribute (AGI)
    effects: [{attribute_maximum: 1, applies_to: [agility]}]
  - name: Attribut exceptionnel (Volonté) | Exceptional attribute (Willpower)
    also: Attribut exceptionnel (VOL) | Exceptional attribute (WIL)
    effects: [{attribute_maximum: 1, applies_to: [willpower]}]
  - name: Attribut exceptionnel (Logique) | Exceptional attribute (Logic)
    also: Attribut exceptionnel (LOG) | Exceptional attribute (LOG)
    effects: [{attribute_maximum: 1, applies_to: [logic]}]
  - name: Attribut exceptionnel (Charisme) | Exceptional attribute (Charisma)
    also: Attribut exceptionnel (CHA) | Exceptional attribute (CHA)
    effects: [{attribute_maximum: 1, applies_to: [charisma]}]
  - name: Attribut exceptionnel (Chance) | Exceptional attribute (Edge)
    effects: [{attribute_maximum: 1, applies_to: [edge]}]
gear:
  - {name: Grenades fumigènes | Smoke grenades, uses: 3, also: Grenade fumigène; Fumigènes; Fumigène | Smoke grenade}
  - {name: Grenades flash | Flash grenades, uses: 3, also: Grenade flash; Grenades aveuglantes | Flash grenade; Flashbangs; Flashbang}
  - {name: Stim patchs | Stim patches, uses: 3, also: Stim patch; Stimpatch; Patch stimulant; Patchs stimulants | Stimulant patch; Stimulant patches}
  - {name: Trauma patchs | Trauma patches, uses: 2, also: Trauma patch; Traumapatch; Patch trauma; Patchs trauma | Trauma-patches}
  - {name: Tranq patchs | Tranq patches, uses: 3, also: Tranq patch; Patch tranquillisant; Patchs tranquillisants | Tranquilizer patch}
  - {name: Doses de jazz | Doses of jazz, uses: 3, also: Jazz; Dose de jazz | Dose of jazz}
  - {name: Doses de kamikaze | Doses of kamikaze, uses: 3, also: Kamikaze; Dose de kamikaze | Dose of kamikaze}
  - {name: Doses de novacoke | Doses of novacoke, uses: 3, also: Novacoke; Dose de novacoke | Dose of novacoke}
  - {name: Doses d’antidote | Doses of antidote, uses: 2, also: Dose d’antidote; Patch antidote | Antidote patch; Antidote patches}
  - {name: Charges explosives | Explosive charges, uses: 2, also: Charge explosive; Explosifs | Explosive charge; Explosives}
  - {name: Fusées éclairantes | Flares, uses: 3, also: Fusée éclairante | Flare}
  - {name: Mouchards | Tracking tags, uses: 5, also: Mouchard | Tracking tag}
decks:
  - {name: Cyberdeck d’entrée de gamme | Basic cyberdeck, firewall: 1, monitor: 6, programs: 1, rerolls: 1}
  - {name: Cyberdeck de milieu de gamme | Middling cyberdeck, firewall: 2, monitor: 9, programs: 2, rerolls: 2}
  - {name: Cyberdeck haut de gamme | Top cyberdeck, firewall: 3, monitor: 15, programs: 2, rerolls: 3}
