# What a job is made of. A target belongs to a kind and names the places that fit it; a twist names its kinds.
# The client may be anyone at the table, so only `role` agrees with them: `[a/b]` reads a for a man and b for a woman.
# French puts neither « de » nor « à » before a placeholder, since they would have to contract.
clients:
  - {role: "Avocat[/e] radié[/e] du barreau | Disbarred lawyer", cue: "Je n’ai rien dit, et je le facture. | I said nothing, and I bill for it."}
  - {role: "Cadre en disgrâce | Executive out of favour", cue: "Il y a un mois, j’aurais envoyé quelqu’un. | A month ago I would have sent someone."}
  - {role: "Ancien[/ne] runner | Retired runner", cue: "De mon temps, on le faisait à deux. | In my day it took two of us."}
  - {role: "Prêteu[r/se] sur gages | Pawnbroker", cue: "Tout revient chez moi, un jour ou l’autre. | It all comes back to me in the end."}
  - {role: "Journaliste sans journal | Reporter with no paper", cue: "Rien de ceci n’est enregistré. Presque rien. | None of this is recorded. Almost none."}
  - {role: "Hériti[er/ère] sous tutelle | Heir on an allowance", cue: "C’est beaucoup, comme somme ? Je ne me rends pas compte. | Is that a lot of money? I can never tell."}
  - {role: "Trésori[er/ère] d’un syndicat | Union treasurer", cue: "Il me faudra un reçu. Mettez « traiteur ». | I’ll need a receipt. Put “catering”."}
  - {role: "Polici[er/ère] à la retraite | Retired detective", cue: "J’ai lu vos dossiers. J’en ai perdu deux. | I have read your files. I lost two of them."}
meetings:
  - text: "Une laverie, passé minuit. Toutes les machines tournent à vide, pour couvrir les voix. | A laundry, past midnight. Every machine is running empty, to cover the talk."
    spots: ["Les séchoirs | The dryers", "La vitrine | The window"]
  - text: "Le dernier métro aérien. Le wagon est vide, et quelqu’un a collé un chewing-gum sur la caméra. | The last elevated train. The carriage is empty, and someone has stuck gum on the camera."
    spots: ["La banquette | The bench", "Les portes | The doors"]
  - text: "Un bar à nouilles sous l’échangeur. Les bols tremblent à chaque camion. | A noodle bar under the flyover. The bowls rattle with every lorry."
    spots: ["Le comptoir | The counter", "Le trottoir | The pavement"]
  - text: "Un aquarium fermé au public. Un seul bassin est éclairé, et ce qui y nage vous suit des yeux. | An aquarium, closed to the public. One tank is lit, and what swims in it follows you with its eyes."
    spots: ["Le grand bassin | The big tank", "La billetterie | The ticket desk"]
  - text: "Les gradins d’un combat de drones. La foule hurle, et il pleut des boulons. | The stands at a drone fight. The crowd roars, and it is raining bolts."
    spots: ["Le dernier rang | The back row", "La buvette | The bar"]
kinds:
  theft:
    goal: "Voler {target} | Steal {target}"
    pitch: "Il faut voler {target}, {at}, avant l’aube. | You are to steal {target}, {at}, before dawn."
    done: "Livrer le butin en bon état | Hand over the goods in one piece"
    exit: "Il ne reste qu’à sortir avec le butin. | All that is left is to get the goods out."
    end: "« Posez ça là, doucement. » | “Put it down there. Gently.”"
  extraction:
    goal: "Exfiltrer {target} | Extract {target}"
    pitch: "Il faut exfiltrer {target}, cette nuit. Ça se passe {at}. | You are to extract {target}, who is held {at}, tonight."
    done: "Ramener la cible indemne | Bring the target back unhurt"
    exit: "Il ne reste qu’à sortir, avec quelqu’un qui ne sait pas courir. | All that is left is to get out, with someone who cannot run."
    end: "« Tout le monde est entier ? » | “Is everyone in one piece?”"
  sabotage:
    goal: "Saboter {target} | Sabotage {target}"
    pitch: "Il faut saboter {target}, {at}. Cela doit passer pour une panne. | You are to sabotage {target}, {at}. It must look like a breakdown."
    done: "Ne laisser aucune preuve | Leave no proof behind"
    exit: "Il ne reste qu’à disparaître. | All that is left is to vanish."
    end: "« J’attends les nouvelles du matin. Racontez. » | “I am waiting for the morning news. Tell me.”"
  planting:
    goal: "Déposer {target} | Plant {target}"
    pitch: "Rien à voler, pour une fois : il faut déposer {target} {at}, cette nuit. | Nothing to steal, for once: you are to plant {target} {at}, tonight."
    done: "Faire croire à un simple cambriolage | Make it look like a plain burglary"
    exit: "Il ne reste qu’à sortir sans que personne devine pourquoi vous êtes venus. | All that is left is to leave, with nobody guessing why you came."
    end: "« Quelqu’un se doute de quelque chose ? » | “Does anyone suspect?”"
targets:
  - kind: theft
    title: "Cœur à prendre | A change of heart"
    name: "un cœur de culture | a vat-grown heart"
    places: [clinic, depot, lab]
    why: "Il était promis à une gamine. Quelqu’un a surenchéri. | It was promised to a little girl. Somebody outbid her."
    snag: "Débranché, le caisson tient une heure et bipe à chaque choc. Le faire taire : Électronique, Moyenne (8). | Unplugged, its case lasts an hour and beeps at every jolt. To silence it: Electronics, Average (8)."
  - kind: theft
    title: "La dernière prise | The last take"
    name: "le dernier enregistrement d’une chanteuse morte | a dead singer’s last recording"
    places: [tower, casino, auction]
    why: "Elle n’avait que nous. À la fin de la bande, on entend qui entre dans le studio. | We were all she had. At the end of the tape you can hear who walks into the studio."
    snag: "Il y a trois bobines, dont deux fausses. Il faut les écouter sur place, et il n’y a pas de casque. | There are three reels, and two are fakes. They must be played on the spot, and there are no headphones."
  - kind: theft
    title: "Couvée | The clutch"
    name: "un œuf de basilic | a basilisk’s egg"
    places: [auction, lab, casino, farm]
    why: "Il en reste onze au monde, et celui-ci doit finir en omelette. | There are eleven left in the world, and this one is to be an omelette."
    snag: "Il faut le porter contre la peau. Au premier coup de feu, la coquille commence à se fendre. | It must be carried against the skin. At the first gunshot, the shell starts to crack."
  - kind: theft
    title: "L’ardoise | The slate"
    name: "le registre d’un usurier | a loan shark’s ledger"
    places: [casino, tower, depot]
    why: "Quatre cents familles, sur du vrai papier. Il n’y a pas de copie. | Four hundred families, on real paper. There is no copy."
    snag: "Il est enchaîné à un pupitre de fonte : Ingénierie, Moyenne (8). Un contact de l’équipe figure en dernière page. | It is chained to an iron desk: Engineering, Average (8). One of the team’s contacts is on the last page."
  - kind: extraction
    title: "Préavis | Notice period"
    name: "une chimiste sous contrat à vie | a chemist on a life contract"
    person: "Docteure Anselme | Doctor Anselme"
    places: [lab, farm, clinic]
    why: "Elle a donné sa démission trois fois. Ils ont muré sa fenêtre. | She has resigned three times. They bricked up her window."
    snag: "Elle ne part pas sans ses douze rats, qui ont tous un nom. La raisonner : Négociation, Difficile (10). | She will not leave without her twelve rats, who all have names. To talk her round: Negotiation, Hard (10)."
  - kind: extraction
    title: "Le compte est bon | Cooked books"
    name: "un comptable trop bien renseigné | a well-informed accountant"
    person: "Monsieur Pivert | Mr Finch"
    places: [casino, tower, depot]
    why: "Il clôture les comptes ce soir. Ensuite, ils n’ont plus besoin de lui. | He closes the books tonight. After that they don’t need him."
    snag: "Il a peur de tout. Son bracelet sonne dès que son pouls s’emballe : il faut le rassurer, sans arrêt. | He is afraid of everything. His bracelet rings when his pulse races: he needs reassuring, all the time."
  - kind: extraction
    title: "Dernier rappel | Final encore"
    name: "une voyante de quatre-vingt-dix ans | a ninety-year-old seer"
    person: "Mamie Zora | Granny Zora"
    places: [auction, clinic, tower, casino]
    why: "Ils lui font prédire la Bourse seize heures par jour. | They make her foretell the markets sixteen hours a day."
    snag: "Sa valise est faite depuis mardi. Elle refuse la sortie prévue, sans dire pourquoi : qui l’écoute agit en premier au combat. | Her bag has been packed since Tuesday. She refuses the planned way out and won’t say why: whoever listens goes first in the fight."
  - kind: sabotage
    title: "Trêve hivernale | Notice to quit"
    name: "le serveur qui signe les expulsions | the server that signs evictions"
    places: [tower, depot]
    why: "À six heures, il verrouille neuf cents appartements. Il gèle. | At six it locks nine hundred flats. It is freezing out."
    snag: "Un double prend le relais en dix secondes, à l’autre bout du bâtiment. Il faut se séparer, et frapper ensemble. | A twin takes over in ten seconds, at the far end of the building. The team must split up and strike together."
  - kind: sabotage
    title: "Effet de démo | The demo"
    name: "un prototype de drone antiémeute | a prototype riot drone"
    places: [lab, depot, auction]
    why: "Si la démonstration réussit, la ville en achète mille. | If the demonstration works, the city buys a thousand."
    snag: "Il est allumé, et demande poliment à chacun de décliner son identité. Le dérégler : Hacking ou Ingénierie, Difficile (10). | It is switched on, and politely asks everyone to identify themselves. To rig it: Hacking or Engineering, Hard (10)."
  - kind: sabotage
    title: "Nouvelle recette | New recipe"
    name: "une cuve d’additif alimentaire | a vat of food additive"
    places: [farm, lab]
    why: "Trois repas, et on ne peut plus s’en passer. Les cantines scolaires sont livrées lundi. | Three meals and you can’t do without it. The schools get theirs on Monday."
    snag: "La vidange donne sur l’eau du quartier. Cuire la cuve à la place prend dix minutes, et ça se sent de loin. | The drain runs into the district’s water. Cooking the vat instead takes ten minutes, and the smell carries."
  - kind: planting
    title: "Dernières volontés | Last wishes"
    name: "un faux testament | a forged will"
    places: [tower, clinic, auction]
    why: "Le vieux ne passera pas la semaine, et il lègue tout un quartier à un démolisseur. | The old man won’t last the week, and he is leaving a whole district to a wrecker."
    snag: "Le coffre contient déjà deux testaments, dont un faux à l’encre fraîche. Quelqu’un d’autre est encore dans les murs. | The safe already holds two wills, one of them forged and still wet. Someone else is still in the building."
  - kind: planting
    title: "Retour à l’envoyeur | Return to sender"
    name: "l’arme d’un crime | a murder weapon"
    places: [casino, tower, farm, depot]
    why: "Je la rends à son propriétaire. La police passe à sept heures, et un innocent sort à huit. | I am giving it back to its owner. The police call at seven, and an innocent man walks at eight."
    snag: "L’arme est connectée : à dix mètres de chez elle, elle salue son maître à voix haute. La museler : Hacking, Moyenne (8). | The gun is smart: ten metres from home, it greets its master aloud. To muzzle it: Hacking, Average (8)."
  - kind: theft
    title: "Mémoire vive | Living memory"
    name: "les souvenirs d’un mort, gravés sur une puce | a dead man’s memories, on a chip"
    places: [clinic, auction, lab]
    why: "Ils vont les vendre à la découpe. Sa veuve aimerait garder le jour de leur mariage. | They are to be sold off in pieces. His widow would like to keep their wedding day."
    snag: "La puce ne survit que branchée sur quelqu’un. Qui la porte connaît les lieux, et répond au nom du mort. | The chip only survives plugged into someone. Whoever wears it knows the building, and answers to the dead man’s name."
  - kind: theft
    title: "Le génie du lieu | Spirit of the place"
    name: "une jarre où dort l’esprit d’une rivière | a jar that holds a river’s spirit"
    places: [farm, auction, tower]
    why: "Depuis qu’ils l’ont pris, trois villages boivent de l’eau en bouteille. La leur. | Since they took it, three villages have been drinking bottled water. Theirs."
    snag: "Tous les robinets s’ouvrent sur son passage. Apaiser l’esprit : Conjuration, Moyenne (8), ou une promesse à tenir. | Every tap opens as it passes. To calm the spirit: Conjuring, Average (8), or a promise to keep."
  - kind: extraction
    title: "Au tapis | Down for the count"
    name: "un boxeur troll | a troll boxer"
    person: "Petit Louis | Little Louis"
    places: [casino, clinic, depot]
    why: "Il devait se coucher au troisième round. Il a oublié. | He was meant to go down in the third. He forgot."
    snag: "Il pèse trois cents kilos, et sort à peine d’anesthésie. Le réveiller : Biotech, Moyenne (8). Il chante. | He weighs three hundred kilos, and is barely out of anaesthetic. To wake him: Biotech, Average (8). He sings."
  - kind: extraction
    title: "La doublure | The stand-in"
    name: "le sosie d’une ministre | a minister’s double"
    person: "Numéro Deux | Number Two"
    places: [tower, clinic, casino]
    why: "Un attentat est prévu demain, pour les sondages. C’est elle qui sera dans la voiture. | There is to be an assassination attempt tomorrow, for the polls. She is the one in the car."
    snag: "La vraie ministre est là aussi, dans la même robe, et toutes deux veulent partir. Les distinguer : Perception, Difficile (10). | The real minister is there too, in the same dress, and both want to leave. To tell them apart: Perception, Hard (10)."
  - kind: sabotage
    title: "Rien ne va plus | No more bets"
    name: "la machine qui truque la loterie | the machine that rigs the lottery"
    places: [casino, tower]
    why: "Pour une fois, j’aimerais que quelqu’un gagne. | Just once, I would like somebody to win."
    snag: "Elle ne s’ouvre que pendant le tirage, en direct, durant quatre-vingt-dix secondes. Quelqu’un doit occuper les caméras. | It only opens during the draw, on air, for ninety seconds. Someone must keep the cameras busy."
  - kind: sabotage
    title: "Mauvais sang | Bad blood"
    name: "un congélateur plein d’échantillons de sang | a freezer full of blood samples"
    places: [clinic, lab, depot]
    why: "Avec une goutte, leurs mages retrouvent n’importe qui. Tous les grévistes y sont. | With one drop their mages can find anyone. Every striker is in there."
    snag: "Un tiroir contient aussi le seul sang compatible avec un enfant malade. Un autre porte le nom d’un runner. | One drawer also holds the only blood that matches a sick child. Another bears a runner’s name."
  - kind: planting
    title: "Ni vu ni connu | Put it back"
    name: "un tableau volé la semaine dernière | a painting stolen last week"
    places: [auction, tower, casino]
    why: "Ma nièce a laissé une copie à la place, et l’expert passe demain. Elle a seize ans. | My niece left a copy in its place, and the expert calls tomorrow. She is sixteen."
    snag: "Il fait deux mètres sur trois, et ne se roule pas. La copie, elle, a déjà été volée. | It is two metres by three, and will not roll up. The copy has already been stolen."
  - kind: planting
    title: "Les murs ont des oreilles | Walls have ears"
    name: "un bonsaï habité par un esprit espion | a bonsai that houses a spy spirit"
    places: [tower, lab, farm]
    why: "Ils décident demain quel quartier servira de cobaye. Je veux l’entendre. | Tomorrow they choose which district gets to be the guinea pig. I want to hear that."
    snag: "L’esprit est bavard, et refuse tout emplacement sans vue. Le convaincre : Négociation, Moyenne (8). | The spirit is talkative, and refuses any spot without a view. To persuade it: Negotiation, Average (8)."
places:
  clinic:
    name: "La clinique des Cèdres | The Cedars clinic"
    at: "à la clinique des Cèdres | at the Cedars clinic"
    text: "Du marbre, des chants d’oiseaux enregistrés, une odeur de désinfectant. À l’accueil, l’infirmier de nuit lutte contre le sommeil. | Marble, recorded birdsong, a smell of disinfectant. At the desk, the night nurse is fighting sleep."
    spots: ["Le quai des ambulances | The ambulance bay", "L’accueil | Reception", "L’aile privée | The private wing"]
    ways: ["**Sur un brancard :** Comédie, Moyenne (8). | **On a stretcher:** Con, Average (8).", "**Par la gaine à linge :** Athlétisme, Moyenne (8). | **Up the laundry chute:** Athletics, Average (8)."]
    hazard: "Des bouteilles d’oxygène partout, et une vraie urgence qui arrive au deuxième tour. | Oxygen bottles everywhere, and a real emergency that arrives on the second turn."
  depot:
    name: "L’entrepôt 12 | Warehouse 12"
    at: "dans l’entrepôt 12 | in Warehouse 12"
    text: "Trente mètres de rayonnages, dans le noir : les robots n’ont pas besoin de lumière. Tout au fond, une seule fenêtre est allumée. | Thirty metres of shelving, in the dark: robots need no light. At the far end, a single window is lit."
    spots: ["Le quai de chargement | The loading dock", "Les rayonnages | The racks", "Le local blindé | The strongroom"]
    ways: ["**Dans un colis :** Électronique, Moyenne (8), pour l’étiquette. | **In a parcel:** Electronics, Average (8), for the label.", "**Par la verrière :** Athlétisme, Difficile (10). | **Through the skylight:** Athletics, Hard (10)."]
    hazard: "Les chariots ne s’arrêtent pour personne : à chaque tour, un couvert s’en va. | The forklifts stop for nobody: each turn, one piece of cover drives off."
  lab:
    name: "L’institut Halden | The Halden Institute"
    at: "à l’institut Halden | at the Halden Institute"
    text: "Un cube blanc sans enseigne, sur une pelouse où aucun oiseau ne se pose. Une équipe de nettoyage fume devant le sas. | A white cube with no sign, on a lawn where no bird lands. A cleaning crew is smoking by the airlock."
    spots: ["La pelouse | The lawn", "Le sas | The airlock", "Le niveau −2 | Level −2"]
    ways: ["**Avec l’équipe de nettoyage :** Négociation, Moyenne (8). | **With the cleaners:** Negotiation, Average (8).", "**Par une fausse alerte chimique :** Hacking, Difficile (10). | **With a false spill alert:** Hacking, Hard (10)."]
    hazard: "Une balle perdue déclenche le confinement : les portes se ferment en trois tours. | A stray bullet starts the lockdown: the doors close in three turns."
  tower:
    name: "La tour Méridienne | Meridian Tower"
    at: "au sommet de la tour Méridienne | at the top of Meridian Tower"
    text: "Le quatre-vingtième étage est au-dessus de la pluie. On y fête un départ en retraite, et personne ne sait bien de qui. | The eightieth floor is above the rain. There is a retirement party on, and nobody is sure whose."
    spots: ["La terrasse | The terrace", "Le grand salon | The lounge", "Le bureau d’angle | The corner office"]
    ways: ["**Parmi les invités :** Comédie, Moyenne (8). Il faudra faire un discours. | **Among the guests:** Con, Average (8). A speech will be expected.", "**Par la nacelle des vitres :** Ingénierie, Moyenne (8). | **In the window cleaners’ cradle:** Engineering, Average (8)."]
    hazard: "Les ascenseurs sont coupés. Dès qu’une baie éclate, le vent emporte ce qu’on ne tient pas. | The lifts are off. Once a window breaks, the wind takes whatever is not held."
  casino:
    name: "La Belle Noyée | The Drowned Belle"
    at: "à bord de la Belle Noyée, un casino flottant | aboard the Drowned Belle, a floating casino"
    text: "Un vieux bateau à aubes, couvert d’ampoules. L’orchestre joue fort, et deux trolls en smoking pèsent les clients du regard. | An old paddle steamer, covered in bulbs. The band is loud, and two trolls in dinner jackets weigh up the guests."
    spots: ["Le pont | The deck", "La salle de jeu | The gaming room", "La cale | The hold"]
    ways: ["**En perdant gros :** Comédie, Facile (6), et 1 000 ¥. | **By losing big:** Con, Easy (6), and ¥1,000.", "**Par la roue à aubes :** Athlétisme, Difficile (10). | **Up the paddle wheel:** Athletics, Hard (10)."]
    hazard: "Le bateau a largué les amarres. Qui tient la barre peut jeter tout le monde à terre, une fois. | The boat has cast off. Whoever holds the wheel can throw everyone to the deck, once."
  auction:
    name: "L’hôtel des ventes Orsay-Kwan | The Orsay-Kwan auction house"
    at: "à l’hôtel des ventes Orsay-Kwan | at the Orsay-Kwan auction house"
    text: "Une ancienne église. Les acheteurs sont masqués, le marteau tombe toutes les deux minutes, et un escalier gardé descend à la crypte. | A former church. The buyers are masked, the hammer falls every two minutes, and a guarded stair leads down to the crypt."
    spots: ["Le parvis | The steps", "La nef | The nave", "La crypte | The crypt"]
    ways: ["**Avec un lot à vendre :** Négociation, Moyenne (8). | **With a lot to sell:** Negotiation, Average (8).", "**Par les catacombes :** Furtivité, Moyenne (8). | **Through the catacombs:** Stealth, Average (8)."]
    hazard: "Chaque couvert vaut un million. Personne n’ose tirer sur qui tient un vase. | Every piece of cover is worth a million. Nobody dares shoot at someone holding a vase."
  farm:
    name: "La ferme verticale Bonsoja | The Goodsoy vertical farm"
    at: "dans la ferme verticale Bonsoja | in the Goodsoy vertical farm"
    text: "Vingt étages de soja sous des lampes violettes. Il fait trente-cinq degrés, et l’équipe de nuit pointe en silence. | Twenty floors of soy under violet lamps. It is thirty-five degrees, and the night shift is clocking in without a word."
    spots: ["La cour | The yard", "Les serres | The growing floors", "L’étage interdit | The closed floor"]
    ways: ["**En se faisant embaucher :** Comédie, Facile (6), mais sans armes longues. | **By getting hired:** Con, Easy (6), but with no long guns.", "**Par l’irrigation :** Athlétisme, Moyenne (8). | **Through the irrigation:** Athletics, Average (8)."]
    hazard: "Un tour sur deux, les brumisateurs cachent tout ce qui n’est pas à portée de main. | Every other turn, the misters hide whatever is beyond arm’s reach."
twists:
  - kinds: [theft, extraction, sabotage, planting]
    truth: "{client} n’a pas de quoi payer, et a promis l’équipe à ses créanciers. | {client} cannot pay, and has promised the team to some creditors."
    tell: "L’avance est faite de six créditubes dépareillés. | The advance comes on six odd credsticks."
    clue: "Un garde a les portraits de l’équipe, pris pendant le rendez-vous. | A guard has the team’s pictures, taken during the meeting."
    goal: "Se faire payer malgré tout | Get paid all the same"
    end: "Les créanciers arrivent dans dix minutes. {client} avoue, et offre le code de leur caisse. Fuir, livrer {client}, ou doubler la mise ? | The creditors are ten minutes away. {client} confesses, and offers the code to their cash room. Run, hand over {client}, or double down?"
  - kinds: [theft, extraction, sabotage, planting]
    truth: "L’équipe sert de diversion. {client} l’a dénoncée, pour qu’une autre équipe vide les comptes de la maison. | The team is a diversion. {client} has tipped off the guards, so that another crew can empty the owners’ accounts."
    tell: "{client} insiste sur l’heure, à la minute près, et pas du tout sur la méthode. | {client} insists on the time, to the minute, and not at all on the method."
    clue: "Une serrure est déjà forcée. Derrière, une hackeuse ligote un garde : « Vous êtes en avance. » | One lock is already forced. Behind it, a hacker is tying up a guard: “You’re early.”"
    goal: "Obtenir une part du vrai coup | Get a share of the real job"
    end: "La hackeuse appelle : {client} ne l’a pas payée non plus. Ensemble, ils peuvent exiger le double, et se faire un ennemi. | The hacker calls: {client} has not paid her either. Together they can demand double, and make an enemy."
  - kinds: [theft, sabotage, planting]
    truth: "Tout retombera sur Nino, le gardien de nuit : {client} a fait copier son badge pour l’équipe. | It will all fall on Nino, the night watchman: {client} had his badge copied for the team."
    tell: "{client} fournit un badge dont la photo est grattée. Il ouvre une porte sans test. | {client} supplies a badge with the photo scratched off. It opens one door with no test."
    clue: "Un vieux gardien leur tient la porte et offre du café. Son matricule est celui du badge. | An old watchman holds the door and offers coffee. His number is the one on the badge."
    goal: "Blanchir Nino | Clear Nino"
    end: "Nino vient d’être arrêté. Rendre le badge à {client} vaut le solde ; le donner à la presse libère Nino. | Nino has just been arrested. Giving the badge back to {client} earns the balance; giving it to the press frees Nino."
  - kinds: [extraction]
    truth: "Ce n’est pas un sauvetage : {client} a déjà vendu la cible à une maison pire encore. | This is no rescue: {client} has already sold the target to an even worse house."
    tell: "{client} fournit un sédatif, « au cas où », et ne prononce jamais le nom de la cible. | {client} supplies a sedative, “just in case”, and never says the target’s name."
    clue: "La cible attendait quelqu’un d’autre, et pâlit quand on lui décrit {client}. | The target was expecting someone else, and goes pale at a description of {client}."
    goal: "Laisser la cible choisir où elle va | Let the target choose where to go"
    end: "Un fourgon sans poignées intérieures attend. La cible offre ses économies, la moitié du solde, pour qu’on la dise morte. | A van with no inside handles is waiting. The target offers a life’s savings, half the balance, to be reported dead."
  - kinds: [extraction]
    truth: "La cible a tout organisé, et {client} n’est qu’un prête-nom. Elle emporte dans son crâne les secrets de la maison. | The target arranged it all, and {client} is only a front. The house’s secrets are leaving in the target’s skull."
    tell: "{client} récite un texte, et consulte son commlink avant chaque réponse. | {client} is reciting, and checks a commlink before each answer."
    clue: "La cible a une cicatrice fraîche, et appelle un runner par un nom qu’on ne lui a pas dit. | The target has a fresh scar, and calls a runner by a name that nobody gave."
    goal: "Découvrir ce que la cible emporte | Find out what the target is carrying"
    end: "L’implant surchauffe. L’effacer sauve la cible et coûte le solde ; le copier d’abord demande Électronique, Difficile (10). | The implant is overheating. Wiping it saves the target and costs the balance; copying it first takes Electronics, Hard (10)."
  - kinds: [theft]
    truth: "La belle histoire est vraie, mais {client} n’y est pour rien, et compte revendre le butin à son propriétaire. | The sad story is true, but {client} has no part in it, and means to sell the goods back to their owner."
    tell: "{client} raconte deux fois l’histoire, avec les mêmes mots et les mêmes silences. | {client} tells the story twice, with the same words and the same pauses."
    clue: "Une demande de rançon est arrivée une heure avant le vol. Une inconnue, dehors, tente le même coup avec un tournevis. | A ransom note came an hour before the theft. Outside, a woman is trying the same job with a screwdriver."
    goal: "Remettre le butin à qui en a besoin | Get the goods to those who need them"
    end: "L’inconnue les a suivis : c’est son histoire que {client} a racontée. Elle a 300 ¥, et tout un quartier pour les cacher un jour. | The woman has followed them: it was her story that {client} told. She has ¥300, and a whole district that would hide them one day."
  - kinds: [sabotage, planting]
    truth: "Le matériel que fournit {client} cache une bombe incendiaire. Trente ouvriers clandestins dorment sur place. | The kit that {client} supplies hides a firebomb. Thirty unregistered workers sleep on the site."
    tell: "{client} confie un brouilleur trop lourd, à laisser sur place, et conseille de ne pas traîner. | {client} hands over a jammer that is too heavy, to be left behind, and advises them not to linger."
    clue: "Des matelas derrière une cloison, un dessin d’enfant. Le brouilleur chauffe : le désamorcer demande Ingénierie, Moyenne (8). | Mattresses behind a partition, a child’s drawing. The jammer is getting warm: defusing it takes Engineering, Average (8)."
    goal: "Sauver ceux qui dorment sur place | Save those who sleep there"
    end: "{client} ignorait tout des dormeurs, et s’effondre. La bombe venait de son associé, dont voici l’adresse. | {client} knew nothing of the sleepers, and breaks down. The bomb was a partner’s idea, and here is the address."
  - kinds: [theft, sabotage, planting, extraction]
    truth: "{client} dit vrai, mais c’est son propre frère qui mène l’opposition, et il y laissera sa tête si l’équipe réussit. | {client} is telling the truth, but has a brother, who leads the opposition and will pay with his life if the team succeeds."
    tell: "{client} connaît trop bien les rondes, et offre 1 000 ¥ de plus s’il n’y a aucun mort. | {client} knows the rounds too well, and offers ¥1,000 more if nobody dies."
    clue: "Dans un vestiaire, une photo d’anniversaire : le chef des renforts, bras dessus, bras dessous avec {client}. | In a locker, a birthday photo: the head of the reinforcements, arm in arm with {client}."
    goal: "Tirer le frère de là | Get the brother out"
    end: "« Et mon frère ? » Vivant, il faut lui trouver une fausse mort avant midi. Sinon, {client} paie sans un mot, et n’oubliera pas. | “And my brother?” If he lives, he needs a faked death by noon. If not, {client} pays without a word, and will not forget."
oppositions:
  - name: "Les Chiens de Rouille, un gang payé à la nuit | The Rust Dogs, a gang paid by the night"
    troop: {template: ganger, name: "Chien de Rouille | Rust Dog"}
    elite: {template: gang_boss, name: "Molosse | Top Dog"}
    text: "Quelqu’un aboie, puis tous les autres. Des blousons couleur de rouille vous barrent la route. | Someone barks, then all the rest. Rust-coloured jackets block your way."
    tactic: "Ils foncent sur le plus gros. Ils acceptent un duel, et respectent son issue. | They rush the biggest runner. They will accept a duel, and abide by it."
  - name: "Bastion, une société de gardiennage | Bastion, a security firm"
    troop: {template: guard, name: "Vigile Bastion | Bastion guard"}
    elite: {template: security_mage, name: "Mage Bastion | Bastion mage"}
    text: "Des projecteurs s’allument. « Bastion vous informe que cette intervention peut être enregistrée. » | Floodlights come on. “Bastion advises you that this intervention may be recorded.”"
    tactic: "Ils couvrent leur mage. Leur contrat s’arrête à la sortie : ils ne font pas un pas de plus. | They cover their mage. Their contract ends at the exit: they take not one step further."
  - name: "Des policiers qui arrondissent leurs fins de mois | Police officers on a second job"
    troop: {template: police, name: "Ripou | Bent cop"}
    elite: {template: bodyguard, name: "Inspecteur | Inspector"}
    text: "Des uniformes, du ruban adhésif sur les matricules. Personne ne vous lit vos droits. | Uniforms, with tape over the numbers. Nobody reads you your rights."
    tactic: "Ils prennent l’équipe en tenaille, et ne peuvent appeler personne. Une caméra en direct les fait reculer. | They close in from both sides, and cannot call anyone. A live camera makes them back off."
  - name: "Le Solde, des mercenaires impayés | The Arrears, unpaid mercenaries"
    troop: {template: guard, name: "Mercenaire | Mercenary"}
    elite: {template: trooper, name: "Vétéran | Veteran"}
    text: "Un fumigène roule à vos pieds. Derrière, des armures rapiécées avancent en bon ordre. | A smoke grenade rolls to your feet. Behind it, patched armour advances in good order."
    tactic: "Ils vont de couvert en couvert, et n’abandonnent aucun blessé. On leur doit trois mois : ils écoutent les offres. | They move from cover to cover, and leave no wounded. They are owed three months’ pay, and listen to offers."
  - name: "Les Cousins, une famille du milieu | The Cousins, a crime family"
    troop: {template: ganger, name: "Cousin | Cousin"}
    elite: {template: adept, name: "Lame de la famille | Family blade"}
    text: "Des costumes de noce, un œillet à la boutonnière. On les a dérangés en plein repas, et ils ont gardé les couteaux. | Wedding suits, with carnations. They were called away from the meal, and they brought the knives."
    tactic: "Ils cherchent le corps à corps. Ils cèdent contre des excuses et un service, qu’ils réclameront. | They look for close combat. They settle for an apology and a favour, which they will call in."
# How one of the table's dossiers, by its kind, comes into a job: a sign on the site, and how it ends.
ties:
  faction:
    - truth: "**Derrière l’opposition :** {title}. | **Behind the opposition:** {title}."
      sign: "Un badge oublié sur place en porte les couleurs. | A badge left on the site bears their colours."
      end: "Le coup ne restera pas sans réponse : quelqu’un a noté les visages. | The job will not go unanswered: someone has noted their faces."
    - truth: "**Qui paie, en réalité :** {title}. {client} prête seulement son nom. | **Who really pays:** {title}. {client} only lends a name."
      sign: "L’avance vient d’un compte que l’équipe a déjà vu passer. | The advance comes from an account that the team has seen before."
      end: "Si le travail est propre, la prochaine offre viendra sans intermédiaire. | If the work is clean, the next offer will come with no go-between."
    - truth: "**Sur le même coup :** {title}, avec une heure de retard. | **On the same job:** {title}, an hour behind."
      sign: "Une camionnette fait le tour du pâté de maisons pour la troisième fois. | A van is going round the block for the third time."
      end: "Un appel, sur le chemin du retour : la moitié en plus, pour changer de client. | A call on the way back: half as much again, to change clients."
    - truth: "**Qui sera accusé :** {title}. Tout a été arrangé pour cela. | **Who will get the blame:** {title}. It has all been arranged that way."
      sign: "Des indices trop neufs sont déjà en place, et l’équipe n’y est pour rien. | Evidence that looks too new is in place already, and the team did not put it there."
      end: "Se taire, c’est lancer une guerre. Prévenir, c’est gagner un service et perdre un client. | To keep quiet starts a war. To warn them earns a favour and loses a client."
    - truth: "**Qui protège les lieux :** {title}, contre une enveloppe par mois. | **Who protects the place:** {title}, for an envelope a month."
      sign: "L’encaisseur passe justement ce soir, et connaît un des runners. | The collector happens to call tonight, and knows one of the runners."
      end: "Il faudra rembourser l’affront, en argent ou en travail. | The insult will have to be paid for, in money or in work."
  thread:
    - truth: "**Affaire en suspens** ({title}). {client} en sait quelque chose. | **Loose end** ({title}). {client} knows something about it."
      sign: "Un message arrive en plein travail : « Finissez, et je vous dirai ce que je sais. » | A message comes in the middle of the job: “Finish, and I will tell you what I know.”"
      end: "C’est sa dernière monnaie d’échange : la réponse, ou la moitié de la paie. | It is the last bargaining chip: the answer, or half the pay."
    - truth: "**Affaire en suspens** ({title}). Une pièce du dossier dort sur place. | **Loose end** ({title}). A piece of it lies on the site."
      sign: "Un nom connu, sur un casier fermé. L’ouvrir ajoute 1 à l’Alarme. | A familiar name, on a closed locker. Opening it adds 1 to the Alarm."
      end: "S’ils l’ont ouvert, répondez à une de leurs questions. Sinon, il sera vide demain. | If they opened it, answer one of their questions. If not, it will be empty tomorrow."
    - truth: "**Affaire en suspens** ({title}). Un témoin travaille ici, sous un autre nom. | **Loose end** ({title}). A witness works here, under another name."
      sign: "Quelqu’un reconnaît l’équipe, pâlit, et ne donne pas l’alerte. | Someone recognises the team, turns pale, and does not raise the alarm."
      end: "Le témoin les attend dehors : il parlera contre une planque. | The witness is waiting outside, and will talk in return for a place to hide."
    - truth: "**Affaire en suspens** ({title}). C’est pour cela qu’on a choisi cette équipe. | **Loose end** ({title}). That is why this team was chosen."
      sign: "Dans un bureau, des photos des runners, prises ce soir-là. | In an office there are pictures of the runners, taken that night."
      end: "{client} a les originaux, et dira qui les lui a vendus. | {client} has the originals, and will say who sold them."
text:
  offer: "L’offre | The offer"
  offer_text: "{meeting} {client} vous attend, et en vient au fait. « {pitch} {why} » | {meeting} {client} is waiting, and comes to the point. “{pitch} {why}”"
  offer_notes: "- **Marchander :** Négociation, Moyenne (8), pour 1 000 ¥ de plus chacun.\n- **À remarquer :** {tell} Estimer les intentions, Difficile (10), confirme qu’on leur cache quelque chose.\n- **Se préparer :** chacun raconte un préparatif. Un contact indique une entrée, ou qui viendra en renfort. | - **Haggle:** Negotiation, Average (8), for ¥1,000 more each.\n- **To notice:** {tell} Judge intentions, Hard (10), confirms that something is being kept back.\n- **Get ready:** everyone tells of one preparation. A contact gives a way in, or who the reinforcements are."
  site_notes: "Chaque échec ajoute 1 à l’Alarme, mais l’équipe avance. À 4, les renforts l’attendront à la sortie, et agiront en premier.\n\n- {way}\n- {other_way}\n- **Le hic :** {snag}\n- **L’indice, à donner quoi qu’il arrive :** {clue} | Each failure adds 1 to the Alarm, but the team moves on. At 4, the reinforcements will be waiting at the exit, and will act first.\n\n- {way}\n- {other_way}\n- **The snag:** {snag}\n- **The clue, to give whatever happens:** {clue}"
  alarm: "Alarme | Alarm"
  fight: "La sortie | The way out"
  fight_notes: "**{opposition}.** {tactic}\n\n- **Le terrain :** {hazard}\n- **Alarme à 0 ou 1 :** l’équipe les voit venir, et choisit où se battre.\n- **Si l’équipe perd :** on la relâche contre le nom de son client, et une dette. | **{opposition}.** {tactic}\n\n- **The ground:** {hazard}\n- **Alarm at 0 or 1:** the team sees them coming, and chooses where to fight.\n- **If the team loses:** they are let go for their client’s name, and a debt."
  end: "Les comptes | Settling up"
  end_text: "Le jour se lève sur un parking désert. {client} est déjà là, et n’a pas dormi non plus. {end} | Day breaks over an empty car park. {client} is there already, and has not slept either. {end}"
  truth: "**La vérité :** {truth} | **The truth:** {truth}"
  tie: "**{title}** · {told} | **{title}** · {told}"
  client_notes: "{role}. {look}.\n\n« {cue} » | {role}. {look}.\n\n“{cue}”"
  reward: "Une avance est versée tout de suite | An advance is paid up front"
