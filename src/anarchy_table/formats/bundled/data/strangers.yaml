# What a stranger is made of. `[a/b]` reads a for a man and b for a woman.
given_names:
  he: [Abel, Amadou, Anton, Aurèle, Bao, Basile, Bilal, Casimir, Dario, Désiré, Diego, Elias, Emeka, Ewen, Farid, Félix,
       Gaspard, Goran, Hakim, Hiro, Ilyes, Isidore, Ivo, Jonas, Kenji, Kofi, Lazare, Léandre, Malik, Marius, Milo, Nestor,
       Nuno, Omar, Oskar, Pavel, Rafa, Ravi, Samuel, Sékou, Tadeusz, Tarek, Ulysse, Vadim, Viggo, Wen, Yanis, Youssef]
  she: [Adèle, Aïcha, Alba, Amara, Anouk, Awa, Bérénice, Bianca, Carmen, Chiara, Dalia, Edmée, Elke, Esther, Fanta, Farah,
        Garance, Greta, Hana, Ilona, Imane, Inès, Jade, Josépha, Katia, Keiko, Leïla, Linh, Luz, Maëlle, Marthe, Mei,
        Mirela, Nadia, Noor, Olga, Paloma, Priya, Rita, Rosalie, Salomé, Soraya, Suzon, Tamara, Véra, Yara, Yuna, Zélie]
family_names:
  [Abadie, Achterberg, Adeyemi, Amrani, Baptiste, Barros, Bellerose, Benali, Bogdan, Brandt, Cabrera, Carvalho, Chandra,
   Cissé, Costa, Da Luz, Delorme, Demir, Diallo, Dragan, Esposito, Falk, Ferreira, Fontaine, Gauvin, Guerrero, Haddad,
   Halloran, Hoarau, Ibarra, Ishida, Jankovic, Joubert, Kaplan, Keita, Kowal, Lacaze, Laskaris, Le Goff, Lindqvist,
   Malraison, Mansour, Mbeki, Mendy, Moreau, Morozov, Nakamura, Navarro, Nguyen, Novak, Okafor, Orsini, Park, Perrault,
   Petrakis, Quéméner, Rahmani, Rakoto, Reyes, Rocher, Saadi, Santini, Sato, Sorel, Tanguy, Tran, Traoré, Urban, Valette,
   Varga, Weiss, Wojcik, Yilmaz, Zhou]
pronoun:
  he: Il | He
  she: Elle | She
metatype:
  - Humain[/e] | Human
  - Elfe | Elf
  - Nain[/e] | Dwarf
  - Ork[/e] | Ork
  - Troll[/e] | Troll
trade:
  - Vendeu[r/se] de nouilles | Noodle seller
  - Chauffeu[r/se] de taxi clandestin | Unlicensed cab driver
  - Réparat[eur/rice] de drones | Drone mender
  - Infirmi[er/ère] de nuit | Night nurse
  - Prêteu[r/se] sur gages | Pawnbroker
  - Tatoueu[r/se] | Tattooist
  - Coursi[er/ère] à vélo | Cycle courier
  - Comptable d’un gang | A gang’s accountant
  - Gardien[/ne] de parking | Car park attendant
  - Chanteu[r/se] de bar | Bar singer
  - Faussaire | Forger
  - Égouti[er/ère] | Sewer worker
  - Journaliste sans journal | Reporter with no paper
  - Avocat[/e] commis[/e] d’office | Public defender
  - Marchand[/e] de talismans | Talisman dealer
  - Boxeu[r/se] en fin de carrière | Boxer near the end of the road
  - Agent[/e] d’entretien dans une tour corpo | Cleaner in a corporate tower
  - Polici[er/ère] suspendu[/e] | Suspended police officer
  - Prédicat[eur/rice] de rue | Street preacher
  - Revendeu[r/se] d’implants d’occasion | Dealer in used implants
  - Croupi[er/ère] | Croupier
  - Étudiant[/e] en thaumaturgie | Student of thaumaturgy
  - Laveu[r/se] de vitres en altitude | High-rise window cleaner
  - Employé[/e] de la morgue | Morgue attendant
  - Éleveu[r/se] de grillons | Cricket farmer
  - Serruri[er/ère] | Locksmith
  - Cadre licencié[/e] ce matin | Executive, fired this morning
  - Passeu[r/se] sur le fleuve | River smuggler
  - Réceptionniste d’un hôtel à capsules | Clerk at a capsule hotel
  - Chasseu[r/se] de rats géants | Giant rat catcher
  - Ferrailleu[r/se] | Scrap dealer
  - Institut[eur/rice] dans un squat | Teacher in a squat
  - Sosie d’une vedette oubliée | Double of a forgotten star
  - Inspect[eur/rice] de l’hygiène | Health inspector
  - Recouvreu[r/se] de dettes | Debt collector
  - Jardini[er/ère] sur les toits | Rooftop gardener
  - Technicien[/ne] d’ascenseur | Lift engineer
  - Cartomancien[/ne] | Fortune teller
  - Délégué[/e] d’un syndicat interdit | Steward of a banned union
  - Testeu[r/se] de médicaments | Drug trial subject
look:
  - Un imperméable transparent sur un pyjama | A clear raincoat over pyjamas
  - Un œil artificiel qui fait le point à grand bruit | An artificial eye that focuses noisily
  - Trempé[/e] jusqu’aux os, et l’air de s’en moquer | Soaked to the skin, and not bothered
  - Un costume impeccable, des chaussures dépareillées | A faultless suit and odd shoes
  - Des tatouages qui changent avec son humeur | Tattoos that change with [his/her] mood
  - Un bras chromé, trop grand d’une taille | A chrome arm, one size too big
  - Couvert[/e] de paillettes depuis la veille | Covered in last night’s glitter
  - Un rat blanc endormi dans la capuche | A white rat asleep in [his/her] hood
  - Trois commlinks, qui sonnent à tour de rôle | Three commlinks, which ring in turn
  - Une voix synthétique, réglée trop fort | A synthetic voice, set too loud
  - Voûté[/e], comme sous un plafond trop bas | Stooped, as if under a low ceiling
  - Un logo corpo mal effacé sur la nuque | A badly erased corporate logo on the neck
  - Des ongles lumineux, rongés jusqu’au fil | Glowing nails, bitten to the wire
  - Une odeur de clou de girofle et de soudure | Smells of cloves and solder
  - Un masque filtrant orné d’un sourire peint | A filter mask with a painted smile
  - Vêtu[/e] de blanc, sans une tache | Dressed in white, without a stain
  - Un gilet pare-balles sous un tricot fait main | A ballistic vest under a hand-knitted jumper
  - Le crâne rasé, des agrafes toutes fraîches | A shaved head and fresh staples
  - De vraies lunettes, avec de vrais verres | Real glasses, with real lenses
  - Un petit drone cabossé qui [le/la] suit partout | A small dented drone follows [him/her] everywhere
  - Essoufflé[/e], un œil sur la porte | Out of breath, with one eye on the door
  - Des dents en or, sauf une | Gold teeth, all but one
  - Un bracelet d’hôpital encore au poignet | A hospital band still on the wrist
  - Une fausse fourrure qui clignote | A fake fur that flashes
  - Des mains de pianiste, un nez de boxeur | A pianist’s hands and a boxer’s nose
  - Bardé[/e] d’amulettes de toutes les religions | Hung with charms from every religion
  - Un bouquet fané sous le bras | A wilted bouquet under one arm
  - Une tresse grise jusqu’aux genoux | A grey plait down to the knees
  - Coiffé[/e] d’un casque de moto, même à table | Wears a crash helmet, even at the table
  - Un visage de catalogue, déjà vu cent fois | A catalogue face, seen a hundred times before
  - Mange sans arrêt des graines de tournesol | Never stops eating sunflower seeds
  - Une veste militaire aux insignes arrachés | An army jacket with its badges torn off
  - Si bronzé[/e] que c’en est suspect | Suspiciously tanned
  - Un bébé en écharpe, un casque antibruit sur le bébé | A baby in a sling, and ear defenders on the baby
  - Une ombre légèrement en retard | A shadow that runs slightly late
  - Des cernes, et un rire qu’on entend de la rue | Tired eyes, and a laugh you can hear from the street
want:
  - Rembourser une dette avant minuit | To repay a debt before midnight
  - Retrouver sa sœur, embauchée par une corpo et muette depuis | To find [his/her] sister, silent since a corp hired her
  - Quitter la ville sans être vu[/e] | To leave town unseen
  - Devenir runner, et le plus tôt sera le mieux | To become a runner, the sooner the better
  - Se débarrasser d’un colis qui fait tic-tac | To get rid of a parcel that ticks
  - Un alibi pour hier soir | An alibi for last night
  - Être raccompagné[/e] jusqu’à sa porte | To be walked home
  - Faire tomber son patron | To bring down [his/her] boss
  - Vendre ce qu’[il/elle] vient d’entendre | To sell what [he/she] has just overheard
  - Une identité neuve pour son fils | A new identity for [his/her] son
  - Finir son service sans histoires | To finish [his/her] shift with no trouble
  - Récupérer un implant laissé en gage | To get an implant out of pawn
  - Savoir qui [le/la] suit depuis lundi | To know who has followed [him/her] since Monday
  - Épater quelqu’un qui regarde | To impress someone who is watching
  - Goûter un vrai fruit, une fois | To taste real fruit, once
  - Chasser le gang de sa cage d’escalier | To get the gang out of [his/her] stairwell
  - Se rappeler ce qu’[il/elle] a fait la semaine dernière | To remember what [he/she] did last week
  - Toucher la prime offerte pour un membre de l’équipe | To collect the bounty on one of the team
  - Rendre un service, pour en réclamer un plus gros | To do a favour, so as to ask a bigger one
  - Faire porter une lettre, sur papier | To have a letter delivered, on paper
  - Passer pour mort[/e] pendant huit jours | To pass for dead for a week
  - Qu’on fasse taire l’esprit de sa cuisine | To have the spirit in [his/her] kitchen silenced
  - Payer l’enterrement d’un ami | To pay for a friend’s funeral
  - Effacer onze secondes d’une vidéo | To erase eleven seconds of a video
  - Retrouver son chien, qui vaut une fortune | To find [his/her] dog, which is worth a fortune
  - Être enfin pris[/e] au sérieux | To be taken seriously at last
  - Cacher quelqu’un jusqu’à demain | To hide someone until tomorrow
  - Entrer dans une soirée où [il/elle] n’est pas invité[/e] | To get into a party uninvited
  - Remercier un runner qui ne se souvient pas [de lui/d’elle] | To thank a runner who does not remember [him/her]
  - Des médicaments qu’on ne fabrique plus | A medicine that is no longer made
  - Racheter le bar de ses parents | To buy back [his/her] parents’ bar
  - Gagner du temps, jusqu’à l’arrivée des autres | To stall until the others arrive
  - Avouer quelque chose, à n’importe qui | To confess something, to anyone
  - Dormir une nuit entière | To sleep one whole night
  - Obtenir des excuses, pas de l’argent | An apology, not money
  - Rester [le seul/la seule] à connaître un passage | To stay the only one who knows a way in
cue:
  - Je n’ai rien vu. Mais j’ai une très bonne ouïe. | I saw nothing. My hearing is excellent, though.
  - Vous êtes en retard. Ah non, ce n’est pas vous. | You’re late. Oh, it isn’t you.
  - Ça dépend. C’est pour qui ? | That depends. Who’s asking?
  - Je ne suis pas payé[/e] pour ça. Pas encore. | I’m not paid for that. Not yet.
  - Baissez la voix, le frigo écoute. | Keep your voice down, the fridge is listening.
  - Avant, ici, il y avait un arbre. | There used to be a tree here.
  - Les derniers qui ont demandé ça étaient plus nombreux. | The last lot who asked that brought more people.
  - J’ai un cousin qui peut arranger ça. | I have a cousin who can fix that.
  - On ne s’est jamais parlé, d’accord ? | We never spoke, all right?
  - Vous saignez sur mes affaires. | You are bleeding on my things.
  - Je suis [né/née] dans cette rue, et je compte mourir ailleurs. | I was born in this street, and I plan to die elsewhere.
  - Le premier conseil est gratuit. C’était celui-là. | The first tip is free. That was it.
  - Faites comme si on se connaissait. | Act as if you know me.
  - C’est légal, à l’étage du dessous. | It’s legal one floor down.
  - Mon horoscope m’avait prévenu[/e]. | My horoscope warned me.
  - Je ne juge pas. Je facture. | I don’t judge. I invoice.
  - Vous avez mangé, au moins ? | Have you eaten, at least?
  - À votre place, je prendrais l’escalier. | If I were you, I’d take the stairs.
  - J’ai fait votre métier. Trois jours. | I did your job once. For three days.
  - Ne vous retournez pas. Trop tard. | Don’t turn round. Too late.
  - Tout le monde a un prix, et le mien est très raisonnable. | Everyone has a price, and mine is very fair.
  - Je suis sûr[/e] de vous avoir vus aux infos. | I’m sure I’ve seen you on the news.
  - C’était déjà cassé. | It was already broken.
  - Cinq minutes. Après, je crie. | Five minutes. Then I scream.
  - Il y a une explication, mais elle ne va pas vous plaire. | There is an explanation, but you won’t like it.
  - Ma mère disait de ne jamais signer. | My mother said never to sign.
  - Vous tombez bien. Tenez-moi ça. | Good timing. Hold this.
  - Je connais un raccourci. Vous savez nager ? | I know a short cut. Can you swim?
  - Désolé[/e], c’est le règlement. Enfin, c’était. | Sorry, those are the rules. Well, they were.
  - Si on vous demande, je suis [mon frère/ma sœur]. | If anyone asks, I’m my [brother/sister].
  - J’accepte les nuyens, les piles et les secrets. | I take nuyen, batteries and secrets.
  - Encore vous ? Ah, pardon, même manteau. | You again? Sorry, same coat.
  - Ici, même la pluie appartient à quelqu’un. | Round here, even the rain belongs to someone.
  - Je peux vous faire entrer. Sortir, c’est un autre tarif. | I can get you in. Out is a different rate.
  - Promettez-moi que ça n’explosera pas. | Promise me it won’t explode.
  - Je m’en doutais, mais j’espérais me tromper. | I thought so, but I hoped I was wrong.
