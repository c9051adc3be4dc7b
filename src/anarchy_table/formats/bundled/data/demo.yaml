format: 1
name: Nuit blanche aux docks | All night at the docks
options: {drain: true, counterspell: true, sustaining: true, marks: true, surveillance: true, hacking_methods: true}
commands:
  - do: add
    id: rouille
    player: true
    sheet:
      name: Rouille
      metatype: ork
      description: Samouraï des rues. Ancienne grutière, elle connaît chaque conteneur du port. | Street samurai. A former crane driver who knows every container in the port.
      attributes: {strength: 7, agility: 6, willpower: 4, logic: 3, charisma: 3, edge: 3}
      skills: {firearms: 5, close_combat: 3, athletics: 1, intimidation: 2}
      specializations: {firearms: Pistolets | Pistols}
      armor: 9
      karma: 4
      weapons:
        - {name: Pistolet lourd | Heavy pistol, skill: firearms, damage: 6P, ranges: [0, -2, null]}
        - {name: Croc de docker | Docker’s hook, skill: close_combat, damage: FOR/2+2P}
      amps:
        - {name: Nerfs accélérés | Quickened nerves, kind: cyberware, level: 3, essence: 1, effects: [{extra_actions: 1}]}
        - {name: Plaques sous la peau | Plates under the skin, kind: cyberware, level: 2, essence: 1, effects: [{armor: 3}]}
        - name: Yeux de nuit | Night eyes
          kind: cyberware
          level: 2
          essence: 1
          effects: [{dice: 1, applies_to: firearms}, {dice: 2, applies_to: perception, when: dans le noir | in the dark}]
      traits: [{name: Mal dégrossie | Rough-mannered, flaw: true, effects: [{dice: -2, applies_to: etiquette}]}]
      gear: [Médikit | Medkit, Pied-de-biche | Crowbar]
      contacts: [Le vieux Maurel (contremaître) | Old Maurel (foreman)]
      keywords: [Docks, Loyale | Loyal]
      dispositions: [Passe toujours devant. | Always goes in first.]
      cues: [Restez derrière moi. | Stay behind me., J’ai déjà porté plus lourd. | I have lifted worse.]
  - do: add
    id: sauge
    player: true
    sheet:
      name: Sauge
      metatype: elf
      talent: awakened
      description: Mage. Herboriste le jour, il négocie pour l’équipe. | Mage. A herbalist by day, he does the team’s talking.
      attributes: {strength: 2, agility: 4, willpower: 6, logic: 5, charisma: 6, edge: 2}
      skills: {sorcery: 5, conjuring: 4, negotiation: 3, astral_combat: 1}
      armor: 6
      amps:
        - {name: Dard de mana | Mana dart, kind: spell, level: 2, spell: direct, damage: 6P/CA}
        - {name: Peau de pierre | Stone skin, kind: spell, level: 2, spell: physical, effects: [{armor: 3}]}
        - {name: Vertige | Vertigo, kind: spell, level: 2, spell: mental, effects: [{dice: -2}]}
        - {name: Soins | Heal, kind: spell, level: 1, spell: healing}
      gear: [Craies et encens | Chalk and incense]
      dispositions: [Préfère parler d’abord. | Would rather talk first.]
      cues: [Tout se négocie. | Everything has a price., Ça va piquer un peu. | This will sting a little.]
  - do: add
    id: octet
    player: true
    sheet:
      name: Octet
      description: Decker. Licencié pour avoir lu ce qu’il devait effacer. | Decker. Fired for reading what he was told to erase.
      attributes: {strength: 3, agility: 4, willpower: 5, logic: 6, charisma: 3, edge: 4}
      skills: {hacking: 5, electronics: 3, firearms: 2, stealth: 3}
      armor: 9
      weapons: [{name: Pistolet léger | Light pistol, skill: firearms, damage: 5P, ranges: [0, -2, null]}]
      amps:
        - {name: Datajack, kind: cyberware, level: 1, essence: 1, provides: datajack}
        - {name: Crochet | Lockpick, kind: program, level: 1, effects: [{dice: 1, applies_to: hacking, except_for: cybercombat}]}
        - {name: Massue | Cudgel, kind: program, level: 1, effects: [{damage: 2, applies_to: cybercombat}]}
      cyberdeck: {name: Boîte à sardines | Sardine tin, firewall: 2, monitor: 9, programs: 2, rerolls: 2}
      gear: [Trousse d’électronique | Electronics kit]
      dispositions: [Ouvre tous les fichiers. | Opens every file.]
      cues: [Donnez-moi dix secondes. | Give me ten seconds.]
  - do: add
    id: durite
    player: true
    sheet:
      name: Durite
      metatype: dwarf
      description: Rigger. Elle parle à ses machines plus qu’aux gens. | Rigger. She talks to her machines more than to people.
      attributes: {strength: 5, agility: 6, willpower: 4, logic: 5, charisma: 3, edge: 3}
      skills: {piloting_ground: 3, vehicle_weapons: 4, engineering: 3, piloting_other: 2}
      armor: 9
      weapons: [{name: Clé à molette | Wrench, skill: close_combat, damage: FOR/2+2P}]
      amps:
        - {name: Câblage de contrôle de véhicule (CCV) | Control rig, kind: cyberware, level: 2, essence: 1, provides: control_rig}
        - {name: Commande de contrôle de rigger | Rigger console, kind: gear, level: 1, provides: rigger_console}
      traits: [{name: As du volant | Born driver, effects: [{dice: 2, applies_to: piloting_ground}]}]
      gear: [Caisse à outils | Toolbox]
      dispositions: [N’abandonne jamais un drone. | Never leaves a drone behind.]
      cues: [Accrochez-vous. | Hold on to something.]
  - do: add
    id: sillage
    player: true
    sheet:
      name: Sillage
      talent: emerged
      description: Technomancienne. Secouriste, elle entend la Matrice comme une marée. | Technomancer. A paramedic who hears the Matrix like a tide.
      attributes: {strength: 2, agility: 4, willpower: 5, logic: 6, charisma: 4, edge: 3}
      skills: {tasking: 5, hacking: 4, biotech: 3, con: 2}
      armor: 6
      weapons: [{name: Taser, skill: firearms, damage: 6E, ranges: [0, -4, null]}]
      amps:
        - {name: Larsen | Feedback, kind: complex_form, level: 2, damage: 5E}
        - {name: Cocon | Cocoon, kind: complex_form, level: 1, effects: [{firewall: 2}]}
        - {name: Un temps d’avance | One beat ahead, kind: other, level: 2, effects: [{scene_anarchy: 1}]}
      gear: [Médikit | Medkit]
      dispositions: [Soigne même l’ennemi. | Patches up the enemy too.]
      cues: [Chut. Le réseau parle. | Hush. The network is talking.]
  - {do: add, id: frelon, template: combat_drone, name: Frelon | Hornet, owner: durite}
  - {do: add, id: fourgon, template: van, owner: durite}
  - {do: control, vehicle: frelon, mode: remote}
  - {do: load_contract, contract: heist}  # one of those that come with the product
  - {do: next_scene, name: L’offre | The offer}
