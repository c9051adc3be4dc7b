# Ready-made runners. Each is a sheet with a `role`, and spends exactly the points of a new runner.
# An amp, a trait, a weapon or a deck may be a name from the catalogue, or `[name, level]`.
samurai:
  role: Samouraï des rues | Street samurai
  name: Bitume | Asphalt
  metatype: ork
  description: Dix ans à convoyer des fonds, puis un licenciement par message. A gardé les implants en guise d’indemnités. | Ten years guarding cash vans, then sacked by text message. Kept the implants as severance pay.
  attributes: {strength: 6, agility: 6, willpower: 4, logic: 4, charisma: 3, edge: 3}
  skills: {firearms: 5, close_combat: 3, athletics: 1, intimidation: 2}
  specializations: {firearms: Fusils d’assaut | Assault rifles}
  knowledge: [Procédures des sociétés de sécurité | Security firms’ procedures]
  armor: 9
  weapons: [Fusil d’assaut | Assault rifle, Lame longue | Long blade]
  amps: [Réflexes câblés | Wired reflexes, Armure dermique | Dermal plating, Interface d’arme | Smartlink]
  traits: [Dur à cuire | Hard to kill, Nerfs solides | Steady nerves, Mal dégrossi | Rough-mannered]
  gear: [Commlink, {name: Grenades fumigènes | Smoke grenades, uses: 3}, {name: Trauma patchs | Trauma patches, uses: 2}, Thermos cabossé | Dented flask]
  contacts: [Odile Vasseur (armurière) | Odile Vasseur (gunsmith), Petit Sacha (convoyeur) | Little Sacha (van guard)]
  keywords: [Chrome, Escorte | Escort, Parole donnée | A promise kept, Rancune | Grudge, Ponctualité | Punctuality]
  dispositions:
    - Compte les sorties avant de s’asseoir. | Counts the exits before sitting down.
    - Ne laisse personne sur le trottoir. | Leaves nobody on the pavement.
    - Prévient une fois, poliment. | Gives one warning, politely.
  cues:
    - Le colis, c’est vous. Baissez la tête. | You are the parcel. Keep your head down.
    - On a quarante secondes. J’en prends dix. | We have forty seconds. I need ten.
    - Ils ne te paient pas assez pour ça. Je le sais. | They don’t pay you enough for this. I should know.
    - Livré. Signez ici. | Delivered. Sign here.
adept:
  role: Adepte | Adept
  name: Bourdon | Tenor Bell
  metatype: troll
  talent: awakened
  description: A sonné les cloches d’un monastère jusqu’à sa vente à un promoteur. Le rachète à coups de poing, pierre par pierre. | Rang a monastery’s bells until it was sold to a developer. Is buying it back by hand, one stone at a time.
  attributes: {strength: 8, agility: 5, willpower: 5, logic: 3, charisma: 2, edge: 2}
  skills: {close_combat: 5, athletics: 2, acrobatics: 1, intimidation: 2}
  specializations: {close_combat: Mains nues | Unarmed}
  knowledge: [Lieux de culte | Places of worship]
  armor: 12
  weapons: [{name: Battant de cloche | Bell clapper, skill: close_combat, damage: FOR/2+2P}, Arme de jet | Thrown weapon]
  amps: [Réflexes améliorés | Improved reflexes, Poing d’acier | Steel fist, Esquive instinctive | Instinctive dodge]
  traits: [Dur à cuire | Hard to kill, Nerfs solides | Steady nerves, Fâché avec les machines | Bad with machines]
  gear: [Commlink à grosses touches | Big-button commlink, Corde de chanvre | Hemp rope, Service à thé | Tea set, Tirelire | Money box]
  contacts: [Mère Anselme (abbesse sans abbaye) | Mother Anselm (abbess with no abbey), Gros Lot (paris clandestins) | Jackpot (backroom bookie)]
  keywords: [Calme | Calm, Colosse | Colossus, Vœux | Vows, Économies | Savings, Bronze]
  dispositions:
    - Ne frappe jamais en premier. | Never strikes first.
    - Convertit chaque paie en mètres de toiture. | Works out every fee in yards of roofing.
    - Parle très bas, pour qu’on se taise. | Speaks very low, so that others hush.
  cues:
    - Tout sonne, si l’on tape au bon endroit. | Everything rings, if you hit the right spot.
    - Respire. Tant que c’est facile. | Breathe. While it is still easy.
    - Pardon pour la porte. | Forgive me for the door.
    - C’est l’heure. | It is the hour.
mage:
  role: Mage de combat | Combat mage
  name: Errata
  metatype: human
  talent: awakened
  description: Sa thèse prouvait que les protections d’une corpo ne valaient rien. La corpo a fait annuler la soutenance ; reste la démonstration. | Wrote a thesis proving that a corp’s wards were worthless. The corp had the viva cancelled, which leaves the demonstration.
  attributes: {strength: 2, agility: 4, willpower: 6, logic: 6, charisma: 3, edge: 2}
  skills: {sorcery: 5, conjuring: 3, astral_combat: 2, biotech: 1, etiquette: 1}
  specializations: {sorcery: Sorts de combat | Combat spells}
  knowledge: [Théorie de la magie | Magical theory]
  armor: 9
  weapons: [Taser]
  amps: [Éclair mana | Manabolt, Boule de feu | Fireball, Peau de pierre | Stone skin, Soins | Heal, Détection de la magie | Detect magic]
  traits:
    - Œil de lynx | Sharp-eyed
    - {name: Mémoire d’archiviste | Archivist’s memory, effects: [{dice: 2, applies_to: [remember]}]}
    - Endetté | In debt
  gear: [Commlink, Craies de couleur | Coloured chalk, Carte de bibliothèque périmée | Expired library card, Extincteur de poche | Pocket extinguisher]
  contacts: [Professeure Imbert (directrice de thèse) | Professor Imbert (thesis supervisor), Vélin (marchand de talismans) | Vellum (talisman dealer)]
  keywords: [Hermétisme | Hermetic, Université | Academia, Orgueil | Pride, Insomnie | Insomnia, Preuves | Proof]
  dispositions:
    - Corrige tout le monde, même sous le feu. | Corrects everyone, even under fire.
    - Ne résiste pas à un « c’est impossible ». | Cannot resist “it can’t be done”.
    - Reconnaît ses erreurs, par écrit. | Admits mistakes, in writing.
  cues:
    - Ce cercle a une faute d’orthographe. | That circle has a spelling mistake.
    - En théorie, vous êtes assez loin. | In theory, you are far enough away.
    - D’autres questions ? | Any further questions?
    - Je note le résultat, puis on court. | I’ll note the result, then we run.
shaman:
  role: Chaman | Shaman
  name: Gouttière | Gutter
  metatype: troll
  talent: awakened
  description: Garde une tour que la ville a rayée de ses plans. Y loge trois cents personnes et autant d’esprits, tous en retard de loyer. | Caretaker of a tower that the city struck off its maps. Houses three hundred people and as many spirits, all behind with the rent.
  attributes: {strength: 5, agility: 3, willpower: 6, logic: 5, charisma: 4, edge: 2}
  skills: {conjuring: 5, sorcery: 4, survival: 1, negotiation: 1}
  specializations: {conjuring: Esprits de l’homme | Spirits of man}
  knowledge: [Squats et toits de la ville | The city’s squats and rooftops]
  armor: 9
  weapons: [{name: Manche à balai | Broom handle, skill: close_combat, damage: FOR/2+2P}]
  amps: [Focus d’invocation | Summoning focus, Torpeur | Torpor, Confusion, Soins | Heal]
  traits:
    - Nerfs solides | Steady nerves
    - {name: Connaît son monde | Knows people, effects: [{dice: 2, applies_to: [judge_intentions]}]}
    - Fâché avec les machines | Bad with machines
  gear: [Commlink fêlé | Cracked commlink, Cent clés sur un anneau | A hundred keys on a ring, Graines pour pigeons | Pigeon seed, Bougies | Candles]
  contacts: [Madame Sow (doyenne du douzième) | Mrs Sow (elder of the twelfth floor), Piaf (gamin des toits) | Sparrow (rooftop kid)]
  keywords: [Pigeon, Voisinage | Neighbours, Pluie | Rain, Hospitalité | Hospitality, Commérages | Gossip]
  dispositions:
    - Salue les immeubles avant d’y entrer. | Greets buildings before going in.
    - Nourrit quiconque a l’air d’avoir faim. | Feeds anyone who looks hungry.
    - N’oblige jamais un esprit sans le remercier. | Never puts a spirit to work without thanking it.
  cues:
    - L’ascenseur ne t’aime pas. Prends l’escalier. | The lift doesn’t like you. Take the stairs.
    - Je connais quelqu’un. Enfin, quelque chose. | I know someone. Well, something.
    - Essuyez vos pieds, ce lieu est hanté. | Wipe your feet, this place is haunted.
    - Pas de ça dans mon couloir. | Not in my hallway.
decker:
  role: Decker
  name: Astérisque | Asterisk
  metatype: dwarf
  description: Refusait des remboursements pour un assureur. En a accepté onze mille en une nuit, et vit depuis sous un autre nom. | Used to deny claims for an insurer. Approved eleven thousand in one night, and has lived under another name since.
  attributes: {strength: 4, agility: 4, willpower: 6, logic: 6, charisma: 3, edge: 3}
  skills: {hacking: 5, electronics: 3, tracking: 1, firearms: 2}
  specializations: {hacking: Serveurs corporatistes | Corporate hosts}
  knowledge: [Contrats et petits caractères | Contracts and small print]
  armor: 9
  weapons: [Pistolet léger | Light pistol]
  cyberdeck: Cyberdeck de milieu de gamme | Middling cyberdeck
  amps:
    - {name: Cyberdeck, kind: cyberdeck, level: 3}
    - Datajack
    - Crochet | Lockpick
    - Massue | Cudgel
    - Cortex dopé | Boosted cortex
  traits:
    - Œil de lynx | Sharp-eyed
    - {name: Lit tout jusqu’au bout | Reads to the end, effects: [{dice: 2, applies_to: [matrix_perception]}]}
    - {name: Tête mise à prix | Price on their head, flaw: true, text: L’assureur n’a pas clos le dossier. | The insurer has not closed the file.}
  gear: [Commlink, Faux SIN | Fake SIN, Trousse d’électronique | Electronics kit, Coussin lombaire | Back cushion]
  contacts: [Nadège (toujours au service sinistres) | Nadia (still in Claims), Zéro-Neuf (courtier en données) | Oh-Nine (data broker)]
  keywords: [Matrice | Matrix, Paperasse | Paperwork, Remords | Remorse, Cavale | On the run, Caféine | Caffeine]
  dispositions:
    - Lit le contrat en entier, à voix haute. | Reads the whole contract, aloud.
    - Efface une dette au hasard à chaque intrusion. | Wipes one random debt on every break-in.
    - Garde une copie de tout. | Keeps a copy of everything.
  cues:
    - Votre demande a été acceptée. | Your claim has been approved.
    - Merci de patienter, je vous pirate. | Please hold while I hack you.
    - Ça, ce n’est pas couvert. | That is not covered.
    - Quelqu’un surveille mon corps ? | Is anyone watching my body?
technomancer:
  role: Technomancien | Technomancer
  name: Acouphène | Tinnitus
  metatype: elf
  talent: emerged
  description: Entend la Matrice depuis l’enfance, comme une musique chez le voisin. A fui la clinique qui voulait savoir comment. | Has heard the Matrix since childhood, like music through a wall. Fled the clinic that wanted to know how.
  attributes: {strength: 3, agility: 4, willpower: 5, logic: 6, charisma: 5, edge: 4}
  skills: {tasking: 5, hacking: 4, electronics: 1, stealth: 2}
  specializations: {tasking: Compilation | Compiling}
  knowledge: [Radios pirates | Pirate radio]
  armor: 6
  weapons: [Taser]
  amps: [Pic de résonance | Resonance spike, Infusion, Cocon | Cocoon, Brouillage | Scramble]
  traits:
    - {name: Oreille absolue | Perfect pitch, effects: [{dice: 2, applies_to: [matrix_perception]}]}
    - Beau parleur | Smooth talker
    - {name: Peur des blouses blanches | Fear of white coats, flaw: true, effects: [{dice: -2, when: en milieu médical | in a medical setting}]}
  gear: [Commlink (pour faire semblant) | Commlink (for show), Casque débranché | Unplugged headphones, Faux SIN | Fake SIN, Bracelet d’hôpital | Hospital bracelet]
  contacts: [DJ Varech (radio pirate) | DJ Kelp (pirate radio), Ilan (infirmier repenti) | Ilan (nurse with a conscience)]
  keywords: [Résonance | Resonance, Fugue | Runaway, Musique | Music, Curiosité | Curiosity, Migraine]
  dispositions:
    - Donne un prénom à chaque sprite. | Gives every sprite a first name.
    - Répond aux messages avant leur envoi. | Answers messages before they are sent.
    - Ouvre toutes les cages. | Opens every cage.
  cues:
    - Chut. La serrure chante faux. | Hush. The lock is singing flat.
    - Je n’ai rien forcé, j’ai demandé. | I didn’t force it, I asked.
    - Vous n’entendez vraiment rien ? | You really can’t hear that?
    - Je n’y retournerai pas. | I am not going back there.
rigger:
  role: Rigger
  name: Terminus
  metatype: dwarf
  description: Vingt ans sur la ligne de bus de nuit que la police évitait, sans un retard. La ligne a fermé ; pas le service. | Twenty years on the night bus route that the police avoided, and never late. The route closed; the service did not.
  attributes: {strength: 4, agility: 6, willpower: 5, logic: 5, charisma: 3, edge: 3}
  skills: {piloting_ground: 4, vehicle_weapons: 3, piloting_other: 2, engineering: 2, firearms: 1}
  knowledge: [Raccourcis et tunnels | Short cuts and tunnels]
  armor: 9
  weapons: [Fusil à pompe | Shotgun, {name: Clé à molette | Wrench, skill: close_combat, damage: FOR/2+2P}]
  amps:
    - Câblage de contrôle de véhicule (CCV) | Control rig
    - Commande de contrôle de rigger | Rigger console
    - Yeux cybernétiques | Cybereyes
    - {name: Contrôleur | Inspector, kind: drone, level: 3,
       vehicle: {autopilot: 6, plating: 9, resistance: 1, mobility: 2,
                 weapons: [{name: Mitraillette | Submachine gun, skill: vehicle_weapons, damage: 6P, ranges: [0, 0, null]}]}}
  traits:
    - As du volant | Born driver
    - {name: Mains dans le cambouis | Oily hands, effects: [{dice: 2, applies_to: [engineering]}]}
    - Endetté | In debt
  gear:
    - Commlink
    - {name: Minibus réformé | Retired minibus, vehicle: {autopilot: 6, plating: 15, resistance: 3, mobility: -1}}
    - Caisse à outils | Toolbox
    - Poinçonneuse | Ticket punch
  contacts: [Fatou (casse automobile) | Fatou (scrapyard), Lucien (régulateur du trafic) | Lucien (traffic control)]
  keywords: [Moteurs | Engines, Horaires | Timetables, Syndicat | Union, Nuit | Night, Ronchon | Grumpy]
  dispositions:
    - Ne démarre pas sans que tous soient attachés. | Won’t start until everyone is belted in.
    - Prend chaque rayure pour une insulte. | Takes every scratch as an insult.
    - Attend toujours le dernier passager. | Always waits for the last passenger.
  cues:
    - Avancez vers le fond, on nous tire dessus. | Move down the bus, we are being shot at.
    - Cet arrêt n’est pas desservi. | We do not stop here.
    - On ne saigne pas sur les sièges. | No bleeding on the seats.
    - Tout le monde descend. | All change, please.
face:
  role: Face
  name: Dragée | Confetti
  metatype: elf
  description: Organisait les mariages des dynasties corporatistes. Sait qui déteste qui, et à quelle table les asseoir. | Used to plan the weddings of corporate dynasties. Knows who hates whom, and where to seat them.
  attributes: {strength: 2, agility: 5, willpower: 4, logic: 4, charisma: 8, edge: 4}
  skills: {negotiation: 4, con: 4, etiquette: 2, firearms: 2}
  specializations: {con: Imposture | Impersonation}
  knowledge: [Grandes familles corporatistes | The great corporate families]
  armor: 6
  weapons: [Pistolet léger | Light pistol]
  amps:
    - Phéromones optimisées | Tailored pheromones
    - Esprit d’équipe | Team player
    - {name: Garde-robe à mémoire | Memory wardrobe, kind: gear, level: 2, effects: [{dice: 2, applies_to: [etiquette]}]}
  traits:
    - Beau parleur | Smooth talker
    - {name: Lit les visages | Reads faces, effects: [{dice: 2, applies_to: [judge_intentions]}]}
    - {name: Sur toutes les photos | In all the photos, flaw: true, effects: [{dice: -2, applies_to: [stealth], when: dans le beau monde | in high society}]}
  gear: [Commlink doré | Gilded commlink, Faux SIN | Fake SIN, Invitations vierges | Blank invitations, Nécessaire de couture | Sewing kit]
  contacts: [Maître Aubépin (divorces) | Ms Hawthorn (divorce lawyer), Gaspard (traiteur) | Gaspard (caterer)]
  keywords: [Charme | Charm, Secrets, Luxe | Luxury, Sang-froid | Poise, Carnet d’adresses | Address book]
  dispositions:
    - Retient le prénom de chaque vigile. | Remembers every guard’s first name.
    - Refuse toujours la première offre. | Always turns down the first offer.
    - Laisse à l’adversaire une sortie honorable. | Leaves the other side a graceful way out.
  cues:
    - Nous sommes sur la liste. Regardez mieux. | We are on the list. Look again.
    - J’ai connu pire. Il y avait deux belles-mères. | I have seen worse. There were two mothers-in-law.
    - Quel joli chiffre. Et pour les autres ? | What a lovely figure. And for the others?
    - Souriez, et marchez vers la sortie. | Smile, and walk to the exit.
infiltrator:
  role: Monte-en-l’air | Infiltrator
  name: Buée | Mist
  metatype: human
  description: Lavait les vitres au cent-vingtième étage. Personne ne lui a jamais dit bonjour, ni pensé à baisser les stores. | Cleaned windows on the hundred-and-twentieth floor. Nobody ever said good morning, or thought to lower the blinds.
  attributes: {strength: 4, agility: 6, willpower: 4, logic: 5, charisma: 2, edge: 5}
  skills: {stealth: 5, acrobatics: 3, electronics: 2, firearms: 2, athletics: 1}
  specializations: {stealth: Bureaux | Offices}
  knowledge: [Plans des gratte-ciel | Skyscraper floor plans]
  armor: 6
  weapons: [Pistolet léger | Light pistol, Matraque électrique | Stun baton]
  amps:
    - Tendons de félin | Feline tendons
    - [Yeux cybernétiques | Cybereyes, 3]
    - {name: Combinaison miroir | Mirror suit, kind: gear, level: 2, effects: [{rerolls: 2, applies_to: [stealth]}]}
  traits:
    - Œil de lynx | Sharp-eyed
    - {name: Ignore le vertige | Head for heights, effects: [{dice: 2, applies_to: [acrobatics]}]}
    - {name: Claustrophobie | Claustrophobia, flaw: true, effects: [{dice: -2, when: sous terre | underground}]}
  gear: [Commlink, Baudrier et ventouses | Harness and suction cups, Coupe-verre | Glass cutter, {name: Mouchards | Tracking tags, uses: 5}]
  contacts: [Tante Irma (receleuse) | Aunt Irma (fence), Bao (équipe de ménage) | Bao (cleaning crew)]
  keywords: [Altitude, Silence, Patience, Anonymat | Anonymity, Souvenirs | Keepsakes]
  dispositions:
    - Laisse les lieux plus propres qu’en arrivant. | Leaves a place cleaner than it was.
    - Emporte toujours une babiole sans valeur. | Always takes one worthless trinket.
    - Ne fait jamais accuser le petit personnel. | Never lets the staff take the blame.
  cues:
    - Je suis là depuis dix minutes. | I have been here for ten minutes.
    - Personne ne verrouille le ciel. | Nobody locks the sky.
    - Ne touche pas, ça laisse des traces. | Don’t touch, it leaves marks.
    - Prenez la porte. Je vous ouvre. | You take the door. I’ll let you in.
medic:
  role: Doc des rues | Street doc
  name: Agrafe | Staple
  metatype: ork
  description: Vétérinaire de formation. A recousu un ganger un soir d’émeute, et la salle d’attente n’a plus désempli. | Trained as a vet. Stitched up a ganger on the night of a riot, and the waiting room has been full ever since.
  attributes: {strength: 5, agility: 4, willpower: 4, logic: 6, charisma: 4, edge: 3}
  skills: {biotech: 5, firearms: 3, animals: 2, negotiation: 1}
  specializations: {biotech: Premiers soins | First aid}
  knowledge: [Pharmacie de contrebande | Black-market medicines]
  armor: 9
  weapons: [Pistolet lourd | Heavy pistol, {name: Fusil hypodermique | Dart rifle, skill: firearms, damage: 6E, ranges: [0, -2, null]}]
  amps:
    - Trousse de chirurgien | Surgeon’s kit
    - Esprit d’équipe | Team player
    - Coupe-douleur | Pain cutout
    - Bras cybernétique | Cyberarm
  traits:
    - Nerfs solides | Steady nerves
    - {name: Main sûre | Sure hand, effects: [{dice: 2, applies_to: [biotech]}]}
    - Mal dégrossi | Rough-mannered
  gear: [Commlink, Médikit | Medkit, {name: Stim patchs | Stim patches, uses: 3}, {name: Trauma patchs | Trauma patches, uses: 2}]
  contacts: [Solange (pharmacienne de garde) | Solange (night pharmacist), Molosse (chef de gang recousu) | Mastiff (stitched-up gang boss)]
  keywords: [Urgences | Emergencies, Bêtes | Animals, Franchise | Bluntness, Ardoises | Unpaid bills, Fatigue | Weariness]
  dispositions:
    - Soigne aussi ceux d’en face, après. | Treats the other side too, afterwards.
    - Refuse qu’on tire sur les chiens de garde. | Won’t have guard dogs shot.
    - Estime le poids des gens à voix haute. | Guesses people’s weight aloud.
  cues:
    - Tout doux. Voilà. C’est qui le bon samouraï ? | Easy now. There. Who’s a good samurai?
    - C’est dosé pour un poney, ça ira. | It’s the dose for a pony. You’ll be fine.
    - Gratte, et je te mets la collerette. | Scratch it and you get the cone.
    - Personne ne meurt sans rendez-vous. | Nobody dies without an appointment.
