format: 1
contract: Nuit blanche aux docks | All night at the docks
pitch: |-
  Un conteneur attend sur le quai 9. À six heures, il part pour l’autre bout du monde. Ouvrez-le, prenez la mallette grise, et ne touchez à rien d’autre.
  |
  A container is waiting on pier 9. At six it leaves for the far side of the world. Open it, take the grey case, and touch nothing else.
secret: |-
  **Le conteneur est vide, et il appartient à la cliente.** Hélène Vasseur a revendu en douce douze millions d’implants. Pour toucher l’assurance, il lui faut un cambriolage, des cambrioleurs morts et un complice dans la place : le vieux Maurel. La mallette est une balise, qui guide le gang chargé de finir le travail.

  Elle a donc besoin que l’alarme sonne : chacun de ses conseils pousse l’équipe au bruit.

  **Trois preuves :** le ticket de pesée (dans le serveur, ou dans la poche de Maurel), la balise, le message reçu par le chef du gang. Deux suffisent à la faire plier.

  Comptez trois heures. Un seul combat est prévu, et il peut se négocier.
  |
  **The container is empty, and the client owns it.** Hélène Vasseur has quietly sold twelve million in implants. To collect the insurance she needs a burglary, dead burglars and an inside man: old Maurel. The case is a beacon, which guides the gang hired to finish the job.

  So she needs the alarm to ring: all her advice steers the team towards noise.

  **Three proofs:** the weigh ticket (in the host, or in Maurel’s pocket), the beacon, and the message sent to the gang’s boss. Any two make her fold.

  Allow three hours. Only one fight is planned, and the team can talk its way out.
keywords: [Docks, Brume | Fog, Cambriolage | Burglary, Avant l’aube | Before dawn]
cues:
  - La marée n’attend personne. | The tide waits for nobody.
  - C’est trop bien payé pour une serrure. | That is a lot of money for one lock.
  - Sur le port, tout le monde a un cousin. | On the docks, everyone has a cousin.
objectives:
  - {text: Obtenir le code du conteneur | Get the container’s code, karma: 1}
  - {text: Sortir la mallette du port avant six heures | Get the case out of the port before six, karma: 2}
  - {text: Déjouer le coup monté et blanchir Maurel | Foil the set-up and clear Maurel, karma: 2, hidden: true}
reward:
  karma: 2
  nuyen: 6000
  text: 6 000 ¥ par personne, dont 1 000 d’avance | ¥6,000 each, with 1,000 up front
cast:
  - id: cliente
    name: Hélène Vasseur
    alias: Mme Ardoise | Ms Slate
    template: executive
    stance: neutral
    secret: |-
      Patronne de Vasseur Fret. Humaine, la cinquantaine, un beau manteau aux poignets usés.

      **Veut :** une effraction constatée avant six heures. **Cache :** sa faillite, et deux cents salaires qu’elle ne peut plus verser. Elle ne demande aucun nom, pour ne pas avoir à s’en souvenir.

      « Je paie un résultat. La discrétion, gardez-la pour d’autres. »
      |
      Head of Vasseur Freight. Human, fifties, a fine coat worn at the cuffs.

      **Wants:** a break-in on record before six. **Hides:** her bankruptcy, and two hundred wages that she can no longer pay. She asks no names, so as not to remember them.

      “I am paying for a result. Save your discretion for someone else.”
  - id: contremaitre
    name: Le vieux Maurel | Old Maurel
    stance: ally
    secret: |-
      Contremaître de nuit. Ork, un thermos cabossé, à trois semaines de la retraite. Il a formé tous les grutiers du port.

      **Veut :** partir la tête haute. **Cache :** 20 000 ¥ sont arrivés hier sur son compte, et il en a déjà dépensé pour sa petite-fille. Il ignore que ce virement fait de lui le complice.

      « Une boîte pleine, ça ne sonne pas comme ça. »
      |
      Night foreman. Ork, a dented flask, three weeks from retirement. He trained every crane driver in the port.

      **Wants:** to leave with his head high. **Hides:** ¥20,000 reached his account yesterday, and he has already spent some on his granddaughter. He does not know that the transfer makes him the inside man.

      “A full box doesn’t ring like that.”
  - id: parapluie
    name: Idriss Kermarec
    alias: L’homme au parapluie | The man with the umbrella
    stance: neutral
    secret: |-
      Enquêteur de la Mutuelle du Large. Nain, enrhumé, d’une politesse sans faille. Il suit Vasseur depuis un mois.

      **Veut :** deux preuves, qu’il paie 8 000 ¥ par personne. **Cache :** il se doutait du piège, et a laissé l’équipe y entrer.

      « Je ne suis pas de la police. Je suis bien plus patient. »
      |
      Investigator for Offshore Mutual. Dwarf, a head cold, faultless manners. He has followed Vasseur for a month.

      **Wants:** two proofs, for which he pays each runner ¥8,000. **Hides:** he suspected the trap, and let the team walk in.

      “I am not the police. I am far more patient.”
scenes:
  - name: L’offre | The offer
    text: |-
      Vingt-deux heures, à la cantine du Dernier Bac. La friture couvre presque l’odeur du gazole. Au comptoir, un nain fait sécher son parapluie. Au fond, une femme en manteau gris a commandé pour vous, et ne touche pas à son assiette.

      « Appelez-moi Mme Ardoise. Il y a un conteneur sur le quai 9, et dedans, une mallette. Je la veux ici à six heures. Six mille chacun, dont mille tout de suite. Des questions ? »
      |
      Ten at night, in the Last Ferry canteen. The frying almost covers the smell of diesel. At the counter, a dwarf is drying his umbrella. At the back, a woman in a grey coat has ordered for you, and is not touching her plate.

      “Call me Ms Slate. There is a container on pier 9, and in it, a case. I want it here at six. Six thousand each, a thousand of it now. Any questions?”
    secret: |-
      **Elle veut un oui, et un cambriolage bruyant :** le conteneur est à elle, vide et bien assuré. Laissez-les poser leurs questions, puis montrez le plan. Elle conseille de découper la porte, « tant pis pour le bruit ». Dans la mallette ? « Des papiers de famille. »

      - **Marchander :** Négociation, Moyenne (8). Elle double le solde sans ciller, mais n’ajoute rien à l’avance. *Échec :* le prix ne bouge pas, et elle garde l’enregistrement de leurs voix.
      - **La jauger :** Estimer les intentions, Difficile (10). Elle évite de les regarder, comme on évite un malade. *Échec :* elle a seulement l’air fatiguée.
      - **Le nain :** il parle de la pluie et laisse une carte, avec un numéro et rien d’autre.
      - **Se préparer :** chacun raconte un préparatif. Un contact du port donne l’heure des rondes, ou un badge.

      S’ils refusent, Maurel les appelle : un conteneur sonne creux au quai 9, et il a peur.
      |
      **She wants a yes, and a noisy burglary:** the container is hers, empty and well insured. Let them ask their questions, then show the plan. She suggests cutting the door open, “and never mind the noise”. In the case? “Family papers.”

      - **Haggle:** Negotiation, Average (8). She doubles the balance without blinking, but adds nothing to the advance. *Failure:* the price stands, and she keeps a recording of their voices.
      - **Read her:** Judge intentions, Hard (10). She avoids their eyes, as one does with the very ill. *Failure:* she only seems tired.
      - **The dwarf:** he talks about the rain and leaves a card, with a number and nothing else.
      - **Get ready:** everyone tells of one preparation. A contact in the port gives the times of the rounds, or a badge.

      If they refuse, Maurel calls: a container on pier 9 rings hollow, and he is scared.
    cues:
      - Mangez, c’est payé. | Eat, it’s paid for.
      - Et dans la mallette, il y a quoi ? | And what is in the case?
      - Pourquoi nous, et pourquoi cette nuit ? | Why us, and why tonight?
    places:
      - {id: fond, name: La table du fond | The back table}
      - {id: comptoir, name: Le comptoir | The counter, next_to: [fond]}
    cast:
      - {id: cliente, place: fond}
      - {id: parapluie, place: comptoir}
    handouts:
      - title: Le plan, sur un set de table | The plan, on a place mat
        text: |-
          **Quai 9, rangée C, conteneur VF-4471.** Rouge, au ras du sol.

          - Une grille côté route, une échelle côté bassin, une grue au-dessus.
          - Trois vigiles, « mal payés ».
          - Le code est dans le serveur de la capitainerie.
          - Livraison à 6 h, au Dernier Bac. **Passez par l’écluse.**
          |
          **Pier 9, row C, container VF-4471.** Red, at ground level.

          - A gate on the road side, a ladder on the water side, a crane overhead.
          - Three guards, “badly paid”.
          - The code is in the harbour office’s host.
          - Delivery at 6, at the Last Ferry. **Go by the lock.**
  - name: Le quai 9 | Pier 9
    text: |-
      Minuit, quai 9. La brume avale le haut des grues, et trois lampes torches vont et viennent entre les piles. Le conteneur que vous devez ouvrir est gardé, et son code dort dans le serveur de la capitainerie.
      |
      Midnight, pier 9. The fog swallows the tops of the cranes, and three torches come and go between the stacks. The container you came for is guarded, and its code sits in the harbour office’s host.
    secret: |-
      **Chaque échec ajoute 1 à l’Alarme,** un coup de feu 2, mais l’équipe avance quand même. À 2, le mage caché sort de sa guérite. À 4, sirène : il reste trois tours avant la police du port.

      - **Par le bassin :** Athlétisme, Facile (6), puis Furtivité, Moyenne (8).
      - **Par la grille :** Comédie, Moyenne (8), ou Facile (6) avec un badge.
      - **Par la grue :** Ingénierie, Difficile (10), pour déplacer le conteneur. Il est bien trop léger.
      - **Le serveur :** le pirater donne les caméras, le code et le ticket de pesée. Avec la règle des marks, la première ne donne que les caméras. La CI noire n’arrive qu’après un échec.
      - **Sans hacker :** le chef de ronde a noté le code dans sa casquette.

      Les vigiles se rendent dès que l’un d’eux tombe. Si tout se passe en silence, Mme Ardoise appelle, nerveuse : « Je n’entends rien. Vous y êtes ? »
      |
      **Each failure adds 1 to the Alarm,** and a gunshot 2, but the team still moves on. At 2, the hidden mage leaves the gatehouse. At 4, the siren: the harbour police are three turns away.

      - **By water:** Athletics, Easy (6), then Stealth, Average (8).
      - **By the gate:** Con, Average (8), or Easy (6) with a badge.
      - **By crane:** Engineering, Hard (10), to move the container. It is far too light.
      - **The host:** hacking it gives the cameras, the code and the weigh ticket. With the marks rule, the first gives only the cameras. The black IC comes only after a failure.
      - **With no hacker:** the head guard has written the code inside his cap.

      The guards give up as soon as one falls. If all goes quietly, Ms Slate calls, on edge: “I can’t hear anything. Are you there?”
    cues:
      - Une corne de brume couvre tout pendant trois secondes. | A foghorn drowns everything for three seconds.
      - Qui a laissé cette grille ouverte ? | Who left this gate open?
      - Un chariot sans pilote tourne au coin de la rangée. | A driverless loader turns into the row.
    plan: plan_pier  # the file of that name, beside this one
    places:
      - {id: route, name: La route | The road, pin: [70, 780]}
      - {id: grille, name: La grille | The gate, next_to: [route], pin: [250, 480]}
      - {id: bassin, name: Le bassin | The basin, next_to: [route], pin: [500, 890]}
      - {id: bureau, name: La capitainerie | The harbour office, next_to: [grille], enclosed: true, pin: [320, 170]}
      - {id: piles, name: Les piles | The stacks, next_to: [grille, bassin], pin: [580, 490]}
      - {id: grue, name: La grue | The crane, next_to: [piles], pin: [790, 230]}
      - {id: rangee, name: La rangée C | Row C, next_to: [piles, grue], pin: [890, 670]}
      - {id: guerite, name: La guérite | The gatehouse, next_to: [grille], hidden: true, pin: [370, 620]}
    cast:
      - {id: vigiles, template: guard, count: 3, place: piles}
      - {id: mage, template: security_mage, place: guerite}
    hosts:
      - {id: capitainerie, name: Serveur de la capitainerie | Harbour office host, difficulty_dice: 8, marks: 2, ic: [patrol, black]}
    counters:
      - {id: alarme, name: Alarme | Alarm, maximum: 4}
    handouts:
      - title: Le ticket de pesée | The weigh ticket
        text: |-
          **VF-4471**, Vasseur Fret. Implants médicaux, assurés pour 12 000 000 ¥.

          - Poids déclaré : 9 400 kg
          - Poids à vide : 2 200 kg
          - Poids mesuré : **2 204 kg**

          *Écart signalé par Maurel. Classé sans suite à la demande de H. Vasseur.*
          |
          **VF-4471**, Vasseur Freight. Medical implants, insured for ¥12,000,000.

          - Declared weight: 9,400 kg
          - Empty weight: 2,200 kg
          - Measured weight: **2,204 kg**

          *Gap reported by Maurel. Closed at the request of H. Vasseur.*
  - name: Le conteneur | The container
    text: |-
      Les portes s’ouvrent en grinçant, et l’écho dure trop longtemps. Des sangles coupées, des palettes nues, et au beau milieu, une mallette grise. Derrière vous, quelqu’un dévisse un thermos. « Alors il est vide. Je le savais. Et vous, on vous a promis quoi ? »
      |
      The doors groan open, and the echo lasts too long. Cut straps, bare pallets, and right in the middle, a grey case. Behind you, someone unscrews a flask. “So it’s empty. I knew it. And you, what were you promised?”
    secret: |-
      Laissez les joueurs comprendre. Chaque test, sauf le premier, coûte un **Quart d’heure** ; à 0, le gang vient les chercher ici.

      - **La mallette :** Électronique, Moyenne (8). Du sable et une balise, achetée par Vasseur Fret. *Échec :* ils la trouvent, mais elle a prévenu le gang, qui jouera le premier.
      - **Les sangles :** Perception, Facile (6). Coupées depuis des semaines. *Échec :* ils laissent leurs empreintes partout.
      - **Maurel :** il a le double du ticket, et reconnaît Vasseur à son manteau. Négociation, Facile (6), pour qu’il avoue le virement. *Échec :* il part seul prévenir la police, et le gang le prend en otage.
      - **La caméra au plafond :** Hacking, Moyenne (8), pour l’effacer. *Échec :* Vasseur a leurs visages.

      S’ils envoient la balise ailleurs, ce sont eux qui choisissent le lieu de l’embuscade, ou qui l’évitent.
      |
      Let the players work it out. Each test but the first costs one of the **Quarter hours**; at 0, the gang comes for them here.

      - **The case:** Electronics, Average (8). Sand and a beacon, bought by Vasseur Freight. *Failure:* they find it, but it has warned the gang, who will go first.
      - **The straps:** Perception, Easy (6). Cut weeks ago. *Failure:* they leave prints everywhere.
      - **Maurel:** he has a copy of the ticket, and knows Vasseur by her coat. Negotiation, Easy (6), to have him own up to the transfer. *Failure:* he goes alone to the police, and the gang takes him hostage.
      - **The camera overhead:** Hacking, Average (8), to wipe it. *Failure:* Vasseur has their faces.

      If they send the beacon elsewhere, they choose where the ambush happens, or avoid it.
    cues:
      - On ne vole pas du vide. | You can’t steal nothing.
      - Un point rouge clignote au plafond. | A red dot blinks on the ceiling.
    places:
      - {id: dedans, name: Dans le conteneur | In the container, enclosed: true}
      - {id: rangee, name: La rangée C | Row C, next_to: [dedans]}
    cast:
      - {id: contremaitre, place: rangee}
    counters:
      - {id: quarts, name: Quarts d’heure | Quarter hours, value: 3, maximum: 3}
  - name: L’embuscade | The ambush
    text: |-
      Des phares s’allument devant vous, puis derrière. Huit silhouettes en ciré jaune descendent de moto. La plus large consulte son commlink, vous compte du doigt, et soupire. « On m’avait dit que vous seriez moins. »
      |
      Headlights come on ahead of you, then behind. Eight figures in yellow oilskins get off their bikes. The broadest checks a commlink, counts you with one finger, and sighs. “I was told there would be fewer of you.”
    secret: |-
      Les Cirés attendent à l’écluse, ou là où mène la balise. Leur chef, Bosco, n’a touché qu’une avance. Ils fuient si Bosco tombe, ou trois des leurs.

      - **Les retourner :** Négociation, Difficile (10), ou Facile (6) preuve en main : Vasseur n’a pas de quoi les payer. *Échec :* Bosco fait mine d’accepter, puis tire.
      - **Ouvrir les vannes :** Hacking ou Ingénierie, Moyenne (8). Deux gangers partent à l’eau. *Échec :* un runner aussi.
      - **Forcer le passage :** Véhicules terrestres, Difficile (10). *Échec :* le véhicule reste en travers, et sert de couvert.

      Vaincu ou convaincu, Bosco livre le message. Si l’équipe perd, Maurel la repêche à l’aube, sans la mallette : jouez quand même la paie.
      |
      The Oilskins wait at the lock, or wherever the beacon leads. Their boss, Bosun, has had only an advance. They run if Bosun falls, or three of their own.

      - **Turn them:** Negotiation, Hard (10), or Easy (6) with a proof in hand: Vasseur cannot pay them. *Failure:* Bosun pretends to agree, then fires.
      - **Open the sluices:** Hacking or Engineering, Average (8). Two gangers go into the water. *Failure:* so does a runner.
      - **Drive through:** Piloting (ground), Hard (10). *Failure:* the vehicle ends up sideways, and serves as cover.

      Beaten or persuaded, Bosun hands over the message. If the team loses, Maurel fishes them out at dawn, without the case: play the pay all the same.
    cues:
      - Rien de personnel. | Nothing personal.
      - La passerelle se met à pivoter. | The footbridge starts to swing.
      - On vous a payés, vous ? | Have you been paid yet?
    places:
      - {id: passerelle, name: La passerelle | The footbridge}
      - {id: devant, name: La rive d’en face | The far bank, next_to: [passerelle]}
      - {id: derriere, name: Le chemin du port | The harbour path, next_to: [passerelle]}
      - {id: vannes, name: La cabine des vannes | The sluice cabin, next_to: [devant], enclosed: true}
    cast:
      - {id: gang, template: ganger, count: 5, place: derriere}
      - {id: dockers, name: Cogneur | Bruiser, template: bouncer, count: 2, place: devant}
      - {id: chef, template: gang_boss, place: devant}
    handouts:
      - title: Le message du commlink | The message on the commlink
        text: |-
          > Suivez la balise. Aucun survivant. Laissez les corps bien en vue, avec la mallette. Le vieux contremaître aussi. Solde sous trente jours.

          *Envoyé à 21 h 52, depuis le Dernier Bac.*
          |
          > Follow the beacon. No survivors. Leave the bodies in plain sight, with the case. The old foreman too. Balance within thirty days.

          *Sent at 21:52, from the Last Ferry.*
  - name: La paie | The pay
    text: |-
      Six heures. Le cargo s’éloigne, et le Dernier Bac sert ses premiers cafés. La femme au manteau gris est à la même table, un formulaire ouvert devant elle. Elle lève les yeux. Sa tasse s’arrête à mi-chemin.
      |
      Six o’clock. The freighter pulls away, and the Last Ferry serves its first coffees. The woman in the grey coat is at the same table, with a form open before her. She looks up. Her cup stops halfway.
    secret: |-
      Elle remplissait sa déclaration de sinistre. Aucun combat ici : c’est un choix.

      - **La faire payer :** Intimidation, Difficile (10), ou sans test avec deux preuves. Elle paie sur ses bijoux et blanchit Maurel. *Échec :* la moitié, et une ennemie.
      - **La vendre au nain :** 8 000 ¥ par personne pour deux preuves. Maurel est blanchi, et deux cents employés perdent leur place.
      - **Entrer dans la combine :** Comédie, Difficile (10), devant le nain, avec un autre coupable à lui servir. 15 000 ¥ par personne dans un mois, et les salaires sont sauvés. *Échec :* l’assureur ouvre un dossier sur l’équipe.

      Si personne ne parle pour Maurel, il est arrêté à midi. Cochez les objectifs, payez, puis que chacun raconte son lever du jour.
      |
      She was filling in her claim. There is no fight here, only a choice.

      - **Make her pay:** Intimidation, Hard (10), or no test with two proofs. She pays with her jewellery and clears Maurel. *Failure:* half the money, and an enemy.
      - **Sell her to the dwarf:** ¥8,000 each for two proofs. Maurel is cleared, and two hundred people lose their jobs.
      - **Join the fraud:** Con, Hard (10), to the dwarf’s face, with another culprit to offer him. ¥15,000 each in a month, and the wages are saved. *Failure:* the insurer opens a file on the team.

      If nobody speaks for Maurel, he is arrested at noon. Tick the objectives, pay, then have everyone tell their sunrise.
    cues:
      - Vous avez l’air surprise. | You look surprised.
      - Cette chaise est libre ? | Is this seat taken?
    places:
      - {id: fond, name: La table du fond | The back table}
      - {id: comptoir, name: Le comptoir | The counter, next_to: [fond]}
    cast:
      - {id: cliente, place: fond}
      - {id: parapluie, place: comptoir}
      - {id: contremaitre, place: comptoir}
