format: 1
contract: Chaîne du froid | Cold chain
pitch: |-
  Une glacière, un cœur dedans, et toute la ville à traverser. La clinique des Cimes l’attend dans quatre-vingt-dix minutes. Des pirates d’organes sont déjà sur le coup : ne vous arrêtez pour personne.
  |
  One cool box, a heart inside, and the whole city to cross. The Summit Clinic expects it in ninety minutes. Organ pirates are already on the scent: stop for nobody.
secret: |-
  **Les pirates, c’est l’équipe.** Le cœur était attribué à Noé Belkacem, dix-sept ans, déjà endormi à l’hôpital Saint-Roch. Le financier Aurélien Castan, qui se porte très bien, l’a fait détourner pour avoir une pièce de rechange. Les « pirates » sont la sœur de Noé, ambulancière, et deux amis coursiers.

  Ils ne tirent jamais : faites-le remarquer. À mi-chemin, l’équipe apprend la vérité, et choisit sa destination. Dans les deux cas, l’escorte de Castan vient prendre la glacière.

  Menez les deux courses avec la **Poursuite** de la table : un véhicule de chaque côté, un écart, et des tests de pilotage opposés. Entre deux jets, chaque passager raconte ce qu’il fait. Si l’équipe est à pied, le fixer prête un fourgon. Comptez trois heures, et un combat.
  |
  **The team are the pirates.** The heart was allotted to Noé Belkacem, seventeen, already under anaesthetic at Saint Roch hospital. Aurélien Castan, a financier in excellent health, had it diverted so as to have a spare. The “pirates” are Noé’s sister, an ambulance driver, and two courier friends.

  They never shoot: point that out. Halfway, the team learns the truth, and chooses where to go. Either way, Castan’s escort comes for the box.

  Run both races with the table’s **Chase**: a vehicle on each side, a gap, and opposed piloting tests. Between two rolls, each passenger tells what they do. If the team has no wheels, the fixer lends a van. Allow three hours, and one fight.
keywords: [Vitesse | Speed, Périphérique | Ring road, Compte à rebours | Countdown, Gyrophares | Blue lights]
cues:
  - Ça passe. Je te dis que ça passe. | We’ll fit. I’m telling you we’ll fit.
  - Qui tient la glacière ? | Who is holding the box?
  - Recalcul de l’itinéraire. | Recalculating route.
objectives:
  - {text: Sortir la glacière de l’héliport | Get the box out of the heliport, karma: 1}
  - {text: Garder le cœur en vie jusqu’au bout | Keep the heart alive to the end, karma: 2}
  - {text: Rendre le cœur à celui qui l’attend | Return the heart to the one who is waiting for it, karma: 2, hidden: true}
reward:
  karma: 2
  nuyen: 9000
  text: 9 000 ¥ par personne à la livraison, carrosserie non comprise | ¥9,000 each on delivery, bodywork not included
cast:
  - id: bretelles
    name: Tiago Marchetti
    alias: Tonton | Uncle
    template: fixer
    stance: ally
    secret: |-
      Fixer. Ork, des bretelles, un cure-dent depuis qu’il ne fume plus.

      **Veut :** effacer sa dette envers Castan. **Cache :** il n’a posé aucune question, parce qu’il devinait la réponse. Mis devant les faits, il aide.

      « Pour une fois qu’on sauve une vie. »
      |
      Fixer. Ork, braces, and a toothpick since he gave up smoking.

      **Wants:** to clear his debt to Castan. **Hides:** he asked no questions, because he could guess the answer. Faced with the facts, he helps.

      “For once we’re saving a life.”
  - id: tailleur
    name: Irène Valmont
    alias: Mme Johnson | Ms Johnson
    template: johnson
    stance: neutral
    secret: |-
      Secrétaire particulière de Castan. Elfe, un tailleur blanc, un chronomètre à la main. En route, elle n’est qu’une voix.

      **Veut :** une livraison sans scandale, et le scandale lui fait plus peur que l’échec. **Cache :** elle a les mêmes tissus que son patron, et sait pourquoi il l’a engagée.

      « Vous avez quarante secondes de retard. »
      |
      Castan’s private secretary. Elf, white suit, stopwatch in hand. On the road she is only a voice.

      **Wants:** a delivery with no scandal, and she fears scandal more than failure. **Hides:** she is a tissue match for her employer, and knows why he hired her.

      “You are forty seconds late.”
  - id: casque
    name: Samia Belkacem
    alias: La conductrice au casque noir | The driver in the black helmet
    stance: neutral
    sheet:
      name: Samia Belkacem
      attributes: {strength: 3, agility: 5, willpower: 5, logic: 4, charisma: 3, edge: 2}
      skills: {piloting_ground: 4, biotech: 4}
      armor: 6
    secret: |-
      Ambulancière. Humaine, vingt-six ans, trente heures sans dormir.

      **Veut :** le cœur de son frère. Elle ne percute jamais le côté où se trouve la glacière. **Cache :** elle a volé ce véhicule à son service, et son pistolet est un jouet.

      « Tenez-la droite, au moins ! »
      |
      Ambulance driver. Human, twenty-six, thirty hours without sleep.

      **Wants:** her brother’s heart. She never rams the side that the box is on. **Hides:** she stole this vehicle from work, and her pistol is a toy.

      “At least hold it upright!”
  - id: break
    name: Break sans plaques | Unmarked estate car
    template: car
    owner: casque
    stance: neutral
    secret: Une voiture du service d’urgence, repeinte à la bombe il y a une heure. | An emergency service car, spray-painted an hour ago.
  - id: blouse
    name: Docteur Anselme Roy | Doctor Anselme Roy
    alias: Le convoyeur | The handler
    template: street_doc
    stance: neutral
    secret: |-
      Chirurgien radié. Nain, une blouse sous son anorak, malade en voiture. Il voyage avec la glacière.

      **Veut :** opérer encore une fois. **Cache :** c’est lui qui a changé l’étiquette. Il craque si on lui demande le nom du patient.

      « Doucement dans les virages. Pour lui, et pour moi. »
      |
      A struck-off surgeon. Dwarf, scrubs under his anorak, gets carsick. He travels with the box.

      **Wants:** to operate one more time. **Hides:** he is the one who changed the label. He cracks if asked for the patient’s name.

      “Easy on the bends. For its sake, and mine.”
scenes:
  - name: Moteur allumé | Engine running
    text: |-
      Une station de recharge, deux heures du matin. Tonton n’a même pas commandé de café. La vitre d’une limousine descend sur une femme en blanc, qui déclenche un chronomètre. « Un homme va mourir si vous discutez. Vous avez une minute pour discuter. »
      |
      A charging station, two in the morning. Uncle has not even ordered coffee. A limousine’s window slides down on a woman in white, who starts a stopwatch. “A man will die if you argue. You have one minute to argue.”
    secret: |-
      Chronométrez vraiment cette minute. Puis demandez qui conduit, et où chacun s’assoit.

      - **Marchander :** Négociation, Moyenne (8) : 2 000 ¥ de plus chacun. *Échec :* elle retiendra 100 ¥ par minute de retard.
      - **Pourquoi pas une ambulance ?** Estimer les intentions, Difficile (10) : elle récite, et Tonton regarde ses chaussures. *Échec :* « Elles sont toutes vendues aux pirates » paraît plausible.
      - **Préparer le véhicule :** Ingénierie, Moyenne (8) : +2 dés au premier jet de poursuite. *Échec :* le bonus tient, mais une portière ne ferme plus.

      Elle leur remet un badge de péage. C’est aussi un mouchard : Électronique, Moyenne (8), si quelqu’un y pense.
      |
      Really time that minute. Then ask who drives, and where everyone sits.

      - **Haggle:** Negotiation, Average (8): ¥2,000 more each. *Failure:* she will dock ¥100 for each minute late.
      - **Why not an ambulance?** Judge intentions, Hard (10): she is reciting, and Uncle studies his shoes. *Failure:* “They are all in the pirates’ pay” sounds likely enough.
      - **Tune the vehicle:** Engineering, Average (8): +2 dice on the first chase roll. *Failure:* the bonus holds, but one door no longer shuts.

      She hands them a toll badge. It is also a tracker: Electronics, Average (8), if anyone thinks of it.
    cues:
      - Cinquante secondes. | Fifty seconds.
      - Je prends la place de devant. | I’m riding in front.
    cast: [bretelles, tailleur]
    handouts:
      - title: La feuille de route | The route sheet
        text: |-
          1. **2 h 15.** Héliport des Halles, niveau 6. Un convoyeur, une glacière.
          2. Périphérique nord, puis le viaduc.
          3. **3 h 30 au plus tard.** Clinique des Cimes, entrée des fournisseurs.

          Entre 2 et 6 °C. Ne pas ouvrir. Ne répondre à aucun appel.
          |
          1. **2:15.** Market heliport, level 6. One handler, one cool box.
          2. North ring road, then the viaduct.
          3. **3:30 at the latest.** Summit Clinic, trade entrance.

          Keep between 2 and 6 °C. Do not open. Answer no calls.
  - name: L’héliport | The heliport
    text: |-
      Au sommet du parking, le rotor tourne encore. Un nain en anorak court vers vous, une glacière bleue dans les bras. Il monte sans dire bonjour. En bas, une sirène se déclenche, et les rideaux de fer commencent à descendre, un étage après l’autre.
      |
      At the top of the car park, the rotor is still turning. A dwarf in an anorak runs towards you, hugging a blue cool box. He gets in without a hello. Below, a siren starts, and the steel shutters begin to come down, one floor after another.
    secret: |-
      **Créez un compteur Froid, à 6 :** il suivra l’équipe jusqu’au bout. À 0, le cœur s’arrête : Biotech, Difficile (10), le remonte à 1, une seule fois.

      Trois obstacles, chacun pour un runner différent. Un échec passe quand même, mais coûte 1 de Froid.

      - **Les rideaux :** Hacking ou Ingénierie, Moyenne (8), ou Soulever, Difficile (10).
      - **La rampe en colimaçon :** Véhicules terrestres, Moyenne (8).
      - **Les deux vigiles de la sortie :** Comédie ou Intimidation, Facile (6). Ils plongent de côté plutôt que de se battre. L’un crie « Au voleur ! », ce qui devrait étonner.

      Qui examine la glacière voit une étiquette collée sur une autre. Il faudrait du calme pour la décoller.
      |
      **Make a counter named Cold, at 6:** it follows the team to the end. At 0 the heart stops: Biotech, Hard (10), brings it back to 1, once only.

      Three obstacles, each for a different runner. A failure still gets through, but costs 1 Cold.

      - **The shutters:** Hacking or Engineering, Average (8), or Lift, Hard (10).
      - **The spiral ramp:** Piloting (ground), Average (8).
      - **The two guards at the exit:** Con or Intimidation, Easy (6). They dive aside rather than fight. One shouts “Stop, thief!”, which should raise eyebrows.

      Anyone who examines the box sees one label stuck over another. Peeling it off would take a quiet moment.
    cues:
      - Hauteur limitée à deux mètres dix. | Headroom two metres ten.
      - La glacière fait bip. C’est normal ? | The box is beeping. Is that normal?
    places:
      - {id: toit, name: Le toit | The roof}
      - {id: rampe, name: La rampe | The ramp, next_to: [toit], enclosed: true}
      - {id: rideaux, name: Les rideaux | The shutters, next_to: [rampe]}
      - {id: sortie, name: La sortie | The exit, next_to: [rideaux]}
    cast:
      - {id: blouse, place: toit}
      - {id: guichet, template: guard, count: 2, stance: neutral, place: sortie}
    counters:
      - {id: obstacles, name: Obstacles, value: 3, maximum: 3}
  - name: Le périphérique | The ring road
    text: |-
      Six voies de camions sans chauffeur, lancés à deux mètres les uns des autres. Dans le rétroviseur, un break sans plaques remonte la bande d’arrêt d’urgence, deux motos dans son sillage. Il vous fait des appels de phares.
      |
      Six lanes of driverless lorries, running two metres apart. In the mirror, an unmarked estate car is coming up the hard shoulder, with two bikes in its wake. It is flashing its lights at you.
    secret: |-
      Mettez chaque pilote au volant, puis lancez une **Poursuite** : l’équipe fuit, Samia suit dans le break. Quatre jets au plus, un par **Sortie**, avec un incident avant chacun. Un passager qui le règle donne +2 dés au pilote ; un échec coûte 1 de **Froid**.

      1. **Un mur de camions :** Hacking, Moyenne (8), les écarte.
      2. **Un motard s’accroche à la portière :** Corps à corps ou Intimidation, Facile (6). Il n’a pas d’arme.
      3. **Des travaux :** Perception, Moyenne (8), repère la bretelle fermée.
      4. **La glacière glisse :** Attraper au vol, Moyenne (8).

      **Rattrapés,** ils sont poussés vers une station de lavage. **S’ils la sèment, ou tiennent quatre jets,** la batterie de la glacière lâche, et la prise la plus proche est au même endroit : Samia les y retrouve, mais ils ont eu le temps de lire l’étiquette. S’ils tirent, un coursier tombe, et elle ne l’oubliera pas.
      |
      Put each driver at the wheel, then start a **Chase**: the team flees, and Samia follows in the estate car. Four rolls at most, one for each **Exit**, with an incident before each. A passenger who deals with it gives the driver +2 dice; a failure costs 1 **Cold**.

      1. **A wall of lorries:** Hacking, Average (8), parts them.
      2. **A rider grabs the door:** Close combat or Intimidation, Easy (6). He is unarmed.
      3. **Roadworks:** Perception, Average (8), spots the closed slip road.
      4. **The box slides:** Catch, Average (8).

      **If caught,** they are herded into a car wash. **If they lose her, or last four rolls,** the box’s battery fails, and the nearest socket is in the same place: Samia finds them there, but they have had time to read the label. If they shoot, a courier goes down, and she will not forget it.
    cues:
      - Pourquoi ils ne tirent pas ? | Why aren’t they shooting?
      - Un camion perd ses pastèques. | A lorry sheds its watermelons.
      - Ce n’est pas une sortie, ça ! | That is not an exit!
    cast:
      - blouse
      - casque
      - break
      - {id: motards, name: Motard | Rider, template: bystander, count: 2, stance: neutral}
      - {id: motos, template: racing_bike, count: 2, stance: neutral}
    counters:
      - {id: sorties, name: Sorties avant le viaduc | Exits before the viaduct, value: 4, maximum: 4}
  - name: La station de lavage | The car wash
    text: |-
      Les rouleaux s’arrêtent, la mousse glisse sur le pare-brise. Le break barre la sortie. Sa conductrice en descend, braque un pistolet qui tremble, puis le laisse tomber. Il rebondit : c’est du plastique. « Il est à combien ? Dites-moi juste à combien de degrés il est. »
      |
      The brushes stop, and foam slides down the windscreen. The estate car blocks the way out. Its driver gets out, aims a shaking pistol, then lets it drop. It bounces: it is plastic. “What’s it reading? Just tell me the temperature.”
    secret: |-
      Montrez l’étiquette, donnez le nom de Samia, et laissez l’équipe débattre. Saint-Roch et les Cimes sont tous deux au bout du viaduc.

      - **Vérifier :** Hacking, Moyenne (8) : Castan a couru un marathon dimanche. *Échec :* ils l’apprennent, et Valmont sait qu’ils savent.
      - **Soigner la glacière :** Biotech ou Électronique, Moyenne (8), rend 2 de **Froid**. *Échec :* 1 seulement.
      - **Fabriquer un leurre :** la boucherie d’en face a des cœurs de porc. Biotech, Difficile (10), ou Facile (6) avec Roy. *Échec :* il ne trompera que de loin.
      - **Appeler Tonton :** il se tait, jure, puis promet un camion en travers du viaduc.

      L’arrêt n’a pas échappé à Valmont : « Ne bougez plus. Notre escorte prend le relais. » Roy pâlit : l’escorte ne laisse pas de témoins.
      |
      Show the label, give Samia’s name, and let the team argue. Saint Roch and the Summit both lie beyond the viaduct.

      - **Check:** Hacking, Average (8): Castan ran a marathon on Sunday. *Failure:* they learn it, and Valmont knows that they know.
      - **Tend the box:** Biotech or Electronics, Average (8), gives back 2 **Cold**. *Failure:* only 1.
      - **Make a decoy:** the butcher across the road has pigs’ hearts. Biotech, Hard (10), or Easy (6) with Roy. *Failure:* it will pass only at a distance.
      - **Call Uncle:** he goes quiet, swears, then promises a lorry across the viaduct.

      Valmont has noticed the stop: “Stay where you are. Our escort will take over.” Roy turns pale: the escort leaves no witnesses.
    cues:
      - On a été payés pour conduire, pas pour lire. | We were paid to drive, not to read.
      - Désirez-vous l’option lustrage ? | Would you like the wax finish?
    places:
      - {id: rouleaux, name: Sous les rouleaux | Under the brushes}
      - {id: sortie, name: La sortie | The way out, next_to: [rouleaux]}
      - {id: boucherie, name: La boucherie | The butcher’s, next_to: [sortie], enclosed: true}
    cast:
      - {id: blouse, place: rouleaux}
      - {id: casque, place: sortie}
      - {id: break, place: sortie}
    handouts:
      - title: L’étiquette du dessous | The label underneath
        text: |-
          **Greffon cardiaque. URGENCE VITALE.**

          Receveur : Noé Belkacem, 17 ans. Hôpital Saint-Roch, bloc 2. En attente depuis 412 jours.

          *Collée par-dessus :* A. Castan, clinique des Cimes. Motif : **réserve**.
          |
          **Donor heart. LIFE AT RISK.**

          Recipient: Noé Belkacem, 17. Saint Roch hospital, theatre 2. On the list for 412 days.

          *Stuck over it:* A. Castan, Summit Clinic. Purpose: **spare**.
  - name: Le viaduc | The viaduct
    text: |-
      Trois kilomètres de ligne droite, à cent mètres au-dessus du fleuve. Au bout, la route se sépare : à gauche les Cimes, à droite Saint-Roch. Une berline noire se place derrière vous, tous feux éteints. Son toit s’ouvre, et quelque chose s’en envole.
      |
      Three kilometres of straight road, a hundred metres above the river. At the end it forks: left for the Summit, right for Saint Roch. A black saloon settles in behind you with its lights off. Its roof opens, and something takes flight.
    secret: |-
      Seconde **Poursuite**, où il faut tenir quatre jets, un par **Pylône**. Mettez le pilote de l’escorte au volant de la berline. Le drone tire entre les jets. Chaque jet perdu coûte 1 de **Froid**.

      - **Le vent de travers :** Ingénierie ou Perception, Moyenne (8), donne +2 dés au pilote. *Échec :* −2.
      - **Passer la glacière à Samia,** en roulant : Athlétisme, Difficile (10). L’escorte suit alors le mauvais véhicule. *Échec :* un runner reste pendu entre les deux.
      - **Jeter le leurre ou le badge :** Comédie, Moyenne (8). L’escorte s’arrête pour lui. *Échec :* seul le drone décroche.
      - **Le camion de Tonton** fait gagner un jet, une fois.

      **Rattrapés,** ils se battent sur le tablier, 1 de Froid tous les deux tours. L’escorte ne vise jamais qui tient la glacière, et décroche à deux pertes. Si elle gagne, elle l’emporte aux Cimes, où il reste une heure pour la reprendre.
      |
      A second **Chase**, in which they must last four rolls, one for each **Pylon**. Put the escort’s driver at the wheel of the saloon. The drone fires between rolls. Each roll lost costs 1 **Cold**.

      - **The crosswind:** Engineering or Perception, Average (8), gives the driver +2 dice. *Failure:* −2.
      - **Pass the box to Samia,** at speed: Athletics, Hard (10). The escort then follows the wrong vehicle. *Failure:* a runner is left hanging between the two.
      - **Throw out the decoy or the badge:** Con, Average (8). The escort stops for it. *Failure:* only the drone peels off.
      - **Uncle’s lorry** wins one roll, once.

      **If caught,** they fight on the deck, for 1 Cold every two turns. The escort never aims at whoever holds the box, and pulls out after two losses. If it wins, it takes the box to the Summit, where there is one hour to get it back.
    cues:
      - Gauche ou droite ? Gauche ou droite ! | Left or right? Left or right!
      - La glissière part en étincelles. | The barrier goes up in sparks.
    cast:
      - blouse
      - casque
      - break
      - {id: volant, name: Pilote de l’escorte | Escort driver, adversary: capable}
      - {id: escorte, template: trooper, count: 3}
      - {id: berline, name: Berline noire | Black saloon, template: car, owner: volant}
      - {id: rapace, template: combat_drone}
    counters:
      - {id: pylones, name: Pylônes | Pylons, value: 4, maximum: 4}
  - name: Terminus | End of the road
    text: |-
      Des portes battantes avalent la glacière. Le moteur cliquette en refroidissant, et un rétroviseur finit par tomber. Une limousine se range à côté de vous. La femme en blanc arrête son chronomètre.
      |
      Swing doors swallow the box. The engine ticks as it cools, and a wing mirror finally drops off. A limousine pulls up beside you. The woman in white stops her watch.
    secret: |-
      - **Aux Cimes :** elle paie, et appelle l’escorte un malentendu. Noé meurt à 5 h 10. Samia connaît leurs visages.
      - **À Saint-Roch :** Noé vivra. Il manque deux mains au bloc, et Roy lave les siennes. Négociation, Difficile (10), ou Facile (6) avec l’étiquette : Valmont achète leur silence au prix convenu. *Échec :* pas un nuyen, mais Samia les soignera gratis, à vie.
      - **Avec le leurre :** Comédie, Difficile (10), et ils sont payés pour un cœur de porc. *Échec :* elle le voit, sourit, et paie la moitié.
      - **Si le cœur est perdu,** Noé a deux jours devant lui. Valmont sait où Castan garde ses autres réserves.

      Dans tous les cas, elle laisse sa carte : un jour, c’est elle qu’il faudra exfiltrer. Cochez les objectifs, payez, puis que chacun raconte son retour.
      |
      - **At the Summit:** she pays, and calls the escort a misunderstanding. Noé dies at 5:10. Samia knows their faces.
      - **At Saint Roch:** Noé will live. The theatre is short-handed, and Roy scrubs in. Negotiation, Hard (10), or Easy (6) with the label: Valmont buys their silence at the agreed price. *Failure:* not one nuyen, but Samia will patch them up free, for life.
      - **With the decoy:** Con, Hard (10), and they are paid for a pig’s heart. *Failure:* she sees it, smiles, and pays half.
      - **If the heart is lost,** Noé has two days left. Valmont knows where Castan keeps his other spares.

      Whatever happens, she leaves her card: one day she will be the one to extract. Tick the objectives, pay, then have everyone tell their way home.
    cues:
      - Qui paie la carrosserie ? | Who pays for the bodywork?
      - Il bat. | It’s beating.
    cast: [tailleur, bretelles, casque, blouse]
