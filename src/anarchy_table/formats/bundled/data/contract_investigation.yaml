format: 1
contract: Il pleut au septième | Rain on the seventh floor
pitch: |-
  Depuis trois jours, il pleut dans la tour des Glycines. À l’intérieur. La guérisseuse de l’immeuble a disparu le même soir, et les locataires ont fait une quête : retrouvez-la, et que cette pluie s’arrête.
  |
  For three days it has been raining in Wisteria Tower. Indoors. The building’s healer vanished the same night, and the tenants have passed the hat: find her, and make the rain stop.
secret: |-
  **La pluie est tout ce qui empêche la tour de brûler.** Le promoteur Belvédère veut le terrain. Son mage, Corentin Sarre, a caché trois braises enchantées dans les murs. Odile Nakamba, la guérisseuse, les a senties s’allumer : elle a appelé un esprit de l’eau, et le retient depuis, en transe, dans la citerne du toit. Elle ne passera pas une quatrième nuit.

  Sarre la cherche, et compte sur l’équipe pour la trouver. Ses clés lui viennent du client, qui croyait à une simple expertise.

  **Les braises :** au 712, dans la cave, dans la citerne. **Si la pluie cesse trop tôt,** chaque braise restante embrase un étage : passez à la citerne, en plein incendie.

  Un test raté donne quand même l’indice, avec un prix. Sans mage dans l’équipe, la petite Lou voit l’astral pour elle. Comptez trois heures, et un combat.
  |
  **The rain is all that keeps the tower from burning.** Belvedere, a developer, wants the land. Its mage, Corentin Sarre, has hidden three enchanted embers in the walls. Odile Nakamba, the healer, felt them catch: she called a water spirit, and has held it ever since, in a trance, in the cistern on the roof. She will not last a fourth night.

  Sarre is looking for her, and counts on the team to find her. He got his keys from the client, who thought it was only a survey.

  **The embers:** in flat 712, in the cellar, in the cistern. **If the rain stops too soon,** each ember left sets a floor alight: go to the cistern, with the fire raging.

  A failed test still gives the clue, at a price. If the team has no mage, little Lou sees the astral for them. Allow three hours, and one fight.
keywords: [Pluie | Rain, Esprits | Spirits, Voisinage | Neighbours, Disparition | Missing person]
cues:
  - Ici, tout le monde entend tout. | Here, everyone hears everything.
  - L’eau est tiède. Ce n’est pas normal. | The water is warm. That isn’t right.
  - L’ascenseur est en panne, évidemment. | The lift is out of order, of course.
objectives:
  - {text: Retrouver Odile vivante | Find Odile alive, karma: 2}
  - {text: Faire cesser la pluie | Make the rain stop, karma: 1}
  - {text: Éteindre les trois braises | Put out the three embers, karma: 2, hidden: true}
reward:
  karma: 2
  nuyen: 2500
  text: 2 500 ¥ par personne, et une planque à vie au onzième | ¥2,500 each, and a safe house for life on the eleventh floor
cast:
  - id: cardigan
    name: Fernand Okoro
    alias: Le président de l’amicale | The tenants’ chairman
    template: bystander
    stance: ally
    secret: |-
      Humain, soixante ans, un cardigan qui ne sèche plus. Il tient les comptes au centime.

      **Veut :** revoir Odile, qu’il aime sans le dire depuis vingt ans. **Cache :** il a prêté son passe à Sarre contre 10 000 ¥. Rongé par le doute, il a tout mis dans la quête.

      « On n’est pas riches, mais on est à jour. »
      |
      Human, sixty, in a cardigan that never dries. He keeps the books to the last coin.

      **Wants:** to see Odile again, whom he has loved in silence for twenty years. **Hides:** he lent Sarre his master key for ¥10,000. Sick with doubt, he put it all in the hat.

      “We are not rich, but we are paid up.”
  - id: bottes
    name: Lou
    alias: La petite aux bottes rouges | The girl in red boots
    stance: neutral
    secret: |-
      Trolle, neuf ans, déjà plus grande que sa mère. Elle vient de s’Éveiller, et prend ce qu’elle voit pour de la fièvre.

      **Veut :** qu’on la croie. **Cache :** chaque soir, elle monte une soupe à la citerne. Odile lui a fait jurer de se taire, mais ne mange plus.

      « Elle est pas méchante, la pluie. Elle est fatiguée. »
      |
      Troll, nine, already taller than her mother. She has just Awakened, and takes what she sees for a fever.

      **Wants:** to be believed. **Hides:** every evening she takes soup up to the cistern. Odile swore her to silence, but has stopped eating.

      “The rain’s not bad. It’s tired.”
  - id: gants
    name: Corentin Sarre
    alias: L’exorciste | The exorcist
    template: security_mage
    stance: neutral
    secret: |-
      Elfe, des gants crème, une voix de médecin. Il se dit envoyé par la mairie. Ses vêtements sèchent à vue d’œil.

      **Veut :** que l’équipe bannisse l’esprit, qui lui a résisté deux fois, ou le mène à Odile. **Cache :** son contrat avec Belvédère, et trois doigts brûlés.

      « Ces pauvres gens méritent d’être au sec. »
      |
      Elf, cream gloves, a doctor’s voice. He says that the city sent him. His clothes dry as you watch.

      **Wants:** the team to banish the spirit, which has resisted him twice, or to lead him to Odile. **Hides:** his contract with Belvedere, and three burnt fingers.

      “These poor people deserve to be dry.”
  - id: silhouette
    name: Ondée | Drizzle
    alias: La forme dans la pluie | The shape in the rain
    template: spirit_water_normal
    stance: neutral
    secret: |-
      Un esprit de l’eau, qui ne parle qu’avec des phrases entendues dans la tour. Il bouscule, mais ne blesse personne.

      **Veut :** qu’on le relève de sa garde. **Cache :** où est Odile, tant que Sarre peut l’entendre.

      « Touche pas, c’est chaud. Touche pas, c’est chaud. »
      |
      A water spirit, which speaks only in phrases overheard in the tower. It shoves, but hurts nobody.

      **Wants:** to be relieved of its watch. **Hides:** where Odile is, as long as Sarre might hear.

      “Don’t touch, it’s hot. Don’t touch, it’s hot.”
  - id: chale
    name: Odile Nakamba
    stance: ally
    secret: |-
      Naine, soixante-dix ans, un châle orange. Elle a mis au monde la moitié de la tour.

      **Veut :** tenir jusqu’à la dernière braise. **Cache :** elle a reconnu le passe de Fernand, et se tait pour lui. Elle n’a pas fait évacuer : une tour vidée est une tour rasée.

      « Essuyez vos pieds. »
      |
      Dwarf, seventy, in an orange shawl. She delivered half the tower’s babies.

      **Wants:** to hold on until the last ember is out. **Hides:** she recognised Fernand’s key, and keeps quiet for his sake. She called no evacuation: an emptied tower gets pulled down.

      “Wipe your feet.”
scenes:
  - name: La quête | The collection
    text: |-
      Dehors, pas un nuage. Dans le hall des Glycines, l’escalier coule comme un torrent, et quarante locataires vous regardent en silence. Un homme en cardigan pousse vers vous une boîte à biscuits pleine de créditubes. « Tout le monde a donné. Elle s’appelle Odile. »
      |
      Outside, not a cloud. In the lobby of Wisteria Tower the stairs run like a stream, and forty tenants watch you in silence. A man in a cardigan slides a biscuit tin of credsticks towards you. “Everyone gave. Her name is Odile.”
    secret: |-
      Demandez à chaque joueur d’inventer un locataire, et ce qu’Odile a fait pour lui. Ils resserviront quand il y aura le feu.

      - **La boîte :** Perception, Facile (6). Parmi la monnaie, un créditube neuf de 10 000 ¥, marqué d’un B. *Échec :* ils le remarquent en comptant devant tous, et vexent l’assemblée.
      - **Les voisins :** Étiquette, Facile (6). Ça sentait le roussi avant la pluie, et Odile est partie *vers le haut*. *Échec :* l’exorciste l’entend aussi.
      - **L’exorciste** offre 3 000 ¥ de plus si l’esprit est banni ce soir. Perception astrale, Difficile (10) : de la suie sur son aura. *Échec :* il se sait observé.

      Marchander ne donne rien, sinon des repas chauds. Au fond, une petite trolle tient une gamelle.
      |
      Ask each player to invent a tenant, and what Odile did for them. They will be back when the fire starts.

      - **The tin:** Perception, Easy (6). Among the small change, a new ¥10,000 credstick marked with a B. *Failure:* they find it by counting in front of everyone, and offend the room.
      - **The neighbours:** Etiquette, Easy (6). There was a smell of scorching before the rain, and Odile went *up*. *Failure:* the exorcist hears it too.
      - **The exorcist** offers ¥3,000 more if the spirit is banished tonight. Astral perception, Hard (10): soot on his aura. *Failure:* he knows that he is watched.

      Haggling brings nothing but hot meals. At the back, a small troll holds a lunch tin.
    cues:
      - La police ? Elle ne monte pas jusqu’ici. | The police? They don’t come this far.
      - Quelqu’un vous tend un parapluie. | Someone hands you an umbrella.
    cast: [cardigan, gants, bottes]
    handouts:
      - title: L’affiche du hall | The notice in the lobby
        text: |-
          **DISPARUE : Odile Nakamba, appartement 704.** Vue mardi soir, en chaussons, un seau à la main.

          *Punaisé dessous :* Belvédère rachète votre bail ! Dernière offre avant **mardi**.
          |
          **MISSING: Odile Nakamba, flat 704.** Last seen on Tuesday night, in slippers, carrying a bucket.

          *Pinned under it:* Belvedere will buy your lease! Final offer ends **Tuesday**.
  - name: Le septième étage | The seventh floor
    text: |-
      L’averse tombe du plafond, droite et tiède. Des fougères ont poussé dans la moquette. La porte du 704 est ouverte ; celle du 712 fume doucement. Entre les deux, les gouttes contournent quelqu’un qui n’est pas là.
      |
      The downpour falls from the ceiling, straight and warm. Ferns have come up through the carpet. The door of 704 is open; the door of 712 steams gently. Between the two, the drops bend round someone who is not there.
    secret: |-
      Chaque échec retire 1 à l’**Averse**. À 0, Odile flanche : passez à la citerne.

      - **Au 704 :** le carnet est sur la table, sans test. Pistage, Moyenne (8) : des traces de bottes montent vers le toit, chaque jour.
      - **L’esprit :** Conjuration ou Négociation, Moyenne (8). Il s’écarte, et montre le mur du 712. *Échec :* une vague les renvoie au sixième.
      - **Au 712,** vide et ouvert sans effraction : une bille rouge bat dans la cloison. Sorcellerie, Moyenne (8), l’éteint ; Ingénierie, Moyenne (8), la descelle pour la noyer dans l’eau salée. *Échec :* elle s’éteint en brûlant une main, 3P.
      - **Lou** suit l’équipe. Elle parle à qui la prend au sérieux, sans test.

      S’ils veulent bannir l’esprit, montrez d’abord le papier peint qui noircit dès que la pluie faiblit. Puis laissez-les choisir.
      |
      Each failure takes 1 from the **Downpour**. At 0, Odile falters: go to the cistern.

      - **In 704:** the notebook is on the table, with no test. Tracking, Average (8): boot prints go up to the roof, every day.
      - **The spirit:** Conjuring or Negotiation, Average (8). It stands aside, and points at the wall of 712. *Failure:* a wave washes them down to the sixth.
      - **In 712,** empty and opened with a key: a red bead throbs in the wall. Sorcery, Average (8), puts it out; Engineering, Average (8), prises it loose to drown it in salt water. *Failure:* it burns a hand as it dies, 3P.
      - **Lou** follows the team. She talks to anyone who takes her seriously, with no test.

      If they mean to banish the spirit, first show the wallpaper blackening whenever the rain eases. Then let them choose.
    cues:
      - Un poisson rouge descend le couloir. | A goldfish swims down the corridor.
      - La poignée est brûlante. | The handle is scalding.
    places:
      - {id: palier, name: Le palier | The landing}
      - {id: couloir, name: Le couloir | The corridor, next_to: [palier]}
      - {id: odile, name: Le 704 | Flat 704, next_to: [couloir], enclosed: true}
      - {id: vide, name: Le 712 | Flat 712, next_to: [couloir], enclosed: true}
    cast:
      - {id: silhouette, place: couloir}
      - {id: bottes, place: palier}
    counters:
      - {id: averse, name: Averse | Downpour, value: 4, maximum: 4}
    handouts:
      - title: Le carnet d’Odile | Odile’s notebook
        text: |-
          *L’encre a coulé.*

          > Lundi. Le petit du 410 tousse. Murs tièdes.
          >
          > Mardi. Il y en a **trois**. Une à côté, une tout en bas, une … Le sel les tue, l’eau les endort seulement. Pas le temps. Il me faut beaucoup d’eau.
          >
          > Pourquoi, F. ?
          |
          *The ink has run.*

          > Monday. The boy in 410 has a cough. Walls warm.
          >
          > Tuesday. There are **three**. One next door, one right at the bottom, one … Salt kills them, water only makes them sleep. No time. I need a lot of water.
          >
          > Why, F.?
  - name: La cave | The cellar
    text: |-
      L’eau vous arrive à la taille, chaude comme un bain. Des jouets et des bocaux dérivent entre les box. Tout au fond, une lueur rouge bat sous la surface. Quelqu’un est déjà là, avec une lampe, et il pleure.
      |
      The water is up to your waist, warm as a bath. Toys and jam jars drift between the lock-ups. At the far end, a red glow throbs below the surface. Someone is already here, with a lamp, and he is crying.
    secret: |-
      Fernand a compris, et essaie d’arracher la braise à mains nues.

      - **Le faire parler :** Négociation ou Intimidation, Facile (6), ou sans test avec le carnet. Il donne le reçu. *Échec :* il le donne, puis court affronter Sarre, qui le prend en otage.
      - **La braise :** Athlétisme, Moyenne (8), pour plonger avec un sac de sel de déneigement, ou Sorcellerie, Moyenne (8). *Échec :* elle s’éteint dans un jet de vapeur, 4E.
      - **Le registre des serrures :** Hacking ou Électronique, Facile (6). Le passe a ouvert le 712, la cave et le toit. *Échec :* Sarre est averti, et arrivera le premier.

      Sarre sent mourir ses braises. Il appelle, et offre 8 000 ¥ par personne pour qu’ils rentrent chez eux. Comédie, Difficile (10), l’envoie sur une fausse piste : il montera sans ses hommes.
      |
      Fernand has understood, and is trying to pull the ember out with his bare hands.

      - **Get him talking:** Negotiation or Intimidation, Easy (6), or no test with the notebook. He hands over the receipt. *Failure:* he does, then runs to face Sarre, who takes him hostage.
      - **The ember:** Athletics, Average (8), to dive with a sack of road salt, or Sorcery, Average (8). *Failure:* it dies in a jet of steam, 4 stun.
      - **The locks’ log:** Hacking or Electronics, Easy (6). The key opened 712, the cellar and the roof. *Failure:* Sarre is warned, and will get there first.

      Sarre feels his embers die. He calls, and offers them ¥8,000 each to go home. Con, Hard (10), sends him on a false trail: he will come up without his men.
    cues:
      - Il avait dit que c’était pour mesurer. | He said it was to take measurements.
      - L’eau frémit autour de vos jambes. | The water simmers round your legs.
    places:
      - {id: marches, name: Les marches | The steps}
      - {id: box, name: Les box | The lock-ups, next_to: [marches]}
      - {id: fond, name: Le fond de la cave | The far end, next_to: [box]}
    cast:
      - {id: cardigan, place: fond}
    handouts:
      - title: Le reçu | The receipt
        text: |-
          **Belvédère Aménagement.** Prêt d’un passe, une nuit, pour « diagnostic thermique » : 10 000 ¥.

          Signé : C. Sarre, consultant en libération de terrains.
          |
          **Belvedere Developments.** Loan of one master key, one night, for a “thermal survey”: ¥10,000.

          Signed: C. Sarre, site clearance consultant.
  - name: La citerne | The cistern
    text: |-
      Sur le toit, la citerne est presque à sec. Une vieille dame est assise au fond, les yeux révulsés, les deux mains refermées sur une lumière rouge. Derrière vous, la porte de l’escalier s’ouvre. « Merci. L’eau me la cachait. » L’exorciste retire ses gants.
      |
      On the roof, the cistern is almost dry. An old woman sits at the bottom, eyes rolled back, both hands closed round a red light. Behind you, the stair door opens. “Thank you. The water was hiding her from me.” The exorcist takes off his gloves.
    secret: |-
      Passez Sarre en ennemi et révélez son esprit du feu. Retirez 1 au **Souffle d’Odile** à chaque tour. À 0, elle s’effondre, la pluie cesse, et les braises restantes s’embrasent.

      - **La soutenir :** Biotech, Moyenne (8), rend 1 Souffle. Conjuration, Difficile (10), prend sa place. *Échec :* 3E pour qui essaie.
      - **La dernière braise :** Sorcellerie, Difficile (10), ou Facile (6) avec du sel. *Échec :* 1 Souffle en moins.
      - **Les hommes de main** ignorent qu’ils sont sur un bûcher. Intimidation, Facile (6), et ils filent. *Échec :* ils tirent d’abord.
      - **S’il y a le feu :** par étage, un test au choix du joueur, Moyenne (8), pour sortir les voisins. *Échec :* ils sortent, mais le runner prend 4P.

      Ondée aide l’équipe dès que les deux autres braises sont éteintes. Sarre se rend si son esprit tombe. S’il gagne, il laisse brûler : jouez l’évacuation.
      |
      Make Sarre a foe and reveal his fire spirit. Take 1 from **Odile’s breath** each turn. At 0 she collapses, the rain stops, and any embers left catch fire.

      - **Keep her going:** Biotech, Average (8), gives back 1 breath. Conjuring, Hard (10), takes her place. *Failure:* 3 stun for whoever tries.
      - **The last ember:** Sorcery, Hard (10), or Easy (6) with salt. *Failure:* 1 breath less.
      - **The hired hands** do not know that they stand on a pyre. Intimidation, Easy (6), and they run. *Failure:* they shoot first.
      - **If there is a fire:** one Average (8) test for each floor, with whatever skill the player narrates, to get the neighbours out. *Failure:* they get out, but the runner takes 4P.

      Drizzle helps the team once the other two embers are out. Sarre gives up if his spirit falls. If he wins, he lets it burn: play the evacuation.
    cues:
      - Le goudron du toit se met à cloquer. | The tar on the roof starts to blister.
      - Douze étages de voisins montent l’escalier. | Twelve floors of neighbours are coming up the stairs.
      - Encore un peu, ma belle. | Just a little longer, my dear.
    places:
      - {id: toit, name: Le toit | The roof}
      - {id: cuve, name: Le fond de la citerne | The bottom of the cistern, next_to: [toit], enclosed: true}
      - {id: porte, name: La porte de l’escalier | The stair door, next_to: [toit]}
    cast:
      - {id: chale, place: cuve}
      - {id: silhouette, place: toit}
      - {id: gants, place: porte}
      - {id: costauds, name: Homme de main | Hired hand, template: guard, count: 5, place: porte}
      - {id: lueur, template: spirit_fire_normal, hidden: true, place: porte}
    counters:
      - {id: souffle, name: Souffle d’Odile | Odile’s breath, value: 4, maximum: 4}
  - name: Au sec | In the dry
    text: |-
      Le silence vous surprend : plus une goutte. Dans la cour, on a sorti les matelas, les tables et une marmite. L’homme au cardigan vous attend, la boîte à biscuits sous le bras. « Avant de vous payer… Qu’est-ce que vous allez leur dire ? »
      |
      The silence takes you by surprise: not one more drop. In the yard, people have brought out mattresses, tables and a stockpot. The man in the cardigan is waiting, with the biscuit tin under his arm. “Before I pay you… What are you going to tell them?”
    secret: |-
      - **Fernand :** dénoncé, il quitte la tour le soir même, sauf si quelqu’un plaide pour lui : Négociation, Moyenne (8). Couvert, il doit tout à l’équipe.
      - **Belvédère :** avec le reçu ou les aveux de Sarre, Intimidation, Difficile (10), obtient l’abandon du projet *ou* 6 000 ¥ par personne. *Échec :* un an de répit, et un avocat qui retient leurs noms.
      - **Lou** a besoin d’un maître. Si Odile est morte, elle le demande à un runner.

      Si la tour a brûlé, les locataires paient quand même, et c’est pire. Cochez les objectifs, payez, puis que chacun raconte ce que lui offre le voisin qu’il a inventé.
      |
      - **Fernand:** if exposed, he leaves the tower that night, unless someone pleads for him: Negotiation, Average (8). If covered for, he owes the team everything.
      - **Belvedere:** with the receipt or Sarre’s confession, Intimidation, Hard (10), gets the project dropped *or* ¥6,000 each. *Failure:* a year’s respite, and a lawyer who remembers their names.
      - **Lou** needs a teacher. If Odile has died, she asks a runner.

      If the tower has burned, the tenants pay all the same, and that is worse. Tick the objectives, pay, then have everyone tell what the neighbour they invented gives them.
    cues:
      - Vous reprendrez bien de la soupe. | You’ll have some more soup.
      - Dans une flaque, quelque chose vous salue. | Something in a puddle waves at you.
    cast: [cardigan, chale, bottes]
