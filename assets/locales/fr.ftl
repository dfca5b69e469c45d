### French, translated by a language model.

language-name = Français
language-auto = Celle du serveur
    .personal = La même que mon Discord
discord-locales = fr
decimal-mark = ,
percent = { $number } %
labelled = { $label } : { $text }
listed = { $first } ; { $then }
month-name = { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

## Commands: at most 100 characters each

command = Jouer au Senet, le jeu de course de l’Égypte antique
    .challenge = Défier une personne, ou tout le salon
    .play = Jouer contre l’ordinateur, ou à deux sur un téléphone
    .move = Déplacer un pion, ou lancer
    .board = Réafficher ta partie, ou lister tes parties
    .resign = Abandonner une partie
    .hint = Voir le meilleur coup, dans une partie non classée
    .rules = Lire les règles en un écran
    .learn = Apprendre à jouer en trois minutes
    .leaderboard = Voir qui mène sur ce serveur
    .profile = Voir la cote et les résultats de quelqu’un
    .medals = Voir les médailles de quelqu’un
    .history = Lister les parties terminées
    .review = Voir la part de chance et de talent dans une partie finie
    .replay = Revoir une partie terminée
    .record = Obtenir le relevé d’une partie finie, pour vérifier ses dés
    .settings = Régler ta langue, tes mentions, les positions en mots pour lecteur d’écran, etc.
    .forget = Récupérer tes données, et les effacer
    .config = Configurer Senet sur ce serveur (avec Gérer le serveur)
    .help = Voir tes parties, et tout ce que je sais faire
    .daily = Résoudre les cinq énigmes du jour
    .practice = T’entraîner sur tes erreurs et des énigmes à ton niveau
    .lobby = Voir qui attend une partie, et ce qui se joue
    .tournament = Voir le tournoi du serveur, et ta partie
    .block = Refuser les défis d’une personne, ou voir qui tu bloques

admin = Gérer Senet sur ce serveur
    .setup = Choisir un salon et un fuseau horaire, et obtenir un panneau et une ligue mensuelle
    .panel = Publier un message à épingler, et faire de ce salon celui des annonces
    .tournament = Créer dans ce salon un tournoi qui se gère tout seul
    .void = Invalider une partie
    .bar = Interdire à quelqu’un de jouer sur ce serveur
    .unbar = Lever une interdiction de jouer
    .reset_ratings = Réinitialiser toutes les cotes de ce serveur
    .log = Voir ce qu’a fait la modération
    .crowd = Faire jouer tout le serveur contre l’ordinateur, en votant pour chaque coup

option = Options
    .opponent = Qui défier ; par défaut, tout le monde
    .rules = Quelle variante
    .pieces = Pions par camp : 3 pour aller vite, 5 d’habitude
    .clock = Temps par coup
    .rated = Partie classée ou non ; pas d’indices dans une partie classée
    .streak_limit = Règle maison : cinq lancers par tour au plus
    .level = Le niveau de l’ordinateur
    .from = La case du pion à déplacer
    .game = Le numéro de la partie, au-dessus du plateau
    .by = Le critère du classement
    .page = Quelle page
    .user = Qui ; par défaut, toi
    .language = La langue des plateaux et autres messages publics
    .add_channel = Autoriser les parties dans ce salon ; sans liste, elles le sont partout
    .remove_channel = Retirer un salon de cette liste
    .hide = Masquer cette personne dans les classements
    .unhide = Réafficher cette personne dans les classements
    .reset = Tout remettre par défaut, sauf les personnes masquées
    .pace = Faire tous les choix, ou me laisser ceux qui comptent peu
    .together = Jouer les deux camps, à deux sur un téléphone
    .strategy = Apprendre à bien jouer, plutôt que les règles
    .share = Montrer à tout le salon
    .month = Un mois passé, comme 2026-12
    .blocked = Qui bloquer
    .member = Quelle personne
    .threads = Ouvrir un fil par partie
    .announcements = Publier l’énigme du matin et le titre du mois dans ce salon, ou nulle part
    .timezone = Ta ville ou ton fuseau, pour le début des tournois, les énigmes du jour et le message du matin
    .name = Son nom
    .format = Une ligue, sauf si tu choisis le système suisse, l’élimination directe ou l’arène
    .rounds = Rondes du système suisse ; par défaut, selon le nombre d’inscriptions
    .starts = Par exemple 19:00, vendredi à 19h30 ou dans 2 heures, dans le fuseau horaire du serveur
    .round_length = Durée maximale d’une ronde, d’une ligue ou d’une arène ; par défaut, adaptée aux parties
    .tournament-pieces = Pions par camp ; 3 par défaut
    .repeat = Le reconduire ou non chaque semaine ou chaque mois
    .own-language = La langue de tes réponses privées et de tes parties contre l’ordinateur
    .vote = La durée d’un vote ; une heure par défaut
    .first_to = Jouer un match, jusqu’à ce nombre de victoires
    .rival = Seulement les parties contre cette personne, avec le score

## Names

side = Camps
    .red = Rouge
    .blue = Bleu
    .scarabs = Scarabée
    .suns = Soleil
computer = { $level } (ordinateur)
crowd-name = Équipe Serveur
former-player = un ancien compte
some-player = Anonyme

house = { $house } ({ $name })
    .rebirth = Maison de la Renaissance
    .seth = Maison de Seth
    .happiness = Maison du Bonheur
    .nile = le Nil
    .spirits = Maison des Esprits
    .double = Maison du Double
    .beauty = Maison de la Beauté
    .water = Maison de l’Eau
    .three-truths = Maison des Trois Vérités
    .re-atoum = Maison de Rê-Atoum
    .horus = Maison d’Horus

level-novice = Novice
    .choice = Novice : pour débuter
level-scribe = Scribe
    .choice = Scribe : niveau moyen
level-vizier = Vizir
    .choice = Vizir : fort
level-pharaoh = Pharaon
    .choice = Pharaon : presque parfait

clock-5m = 5 minutes
    .choice = 5 minutes par coup
clock-1h = 1 heure
    .choice = 1 heure par coup
clock-8h = 8 heures
    .choice = 8 heures par coup
clock-1d = 1 jour
    .choice = 1 jour par coup
clock-3d = 3 jours
    .choice = 3 jours par coup
clock-7d = 7 jours
    .choice = 7 jours par coup

pace-adaptive = adaptatif
    .choice = Adaptatif : tous les choix au début, puis accéléré dès qu’un tour attend une heure
    .note = ⚡ Dès qu’un tour a attendu une heure, je joue les coups qui comptent peu, pour les deux camps.
pace-full = complet
    .choice = Complet : tu fais tous les choix
pace-brisk = accéléré
    .choice = Accéléré : les choix qui comptent
    .note = ⚡ Accéléré : quand le choix compte peu, je joue le meilleur coup, pour les deux camps.

button = Boutons
    .accept = Accepter
    .start = Commencer
    .decline = Refuser
    .cancel = Annuler
    .rules = Règles
    .throw = Lancer
    .why-not = Pion bloqué : pourquoi ?
    .hint = Indice
    .move-down = Republier le plateau
    .resign = Abandonner
    .offer = Proposer d’annuler
    .call-off = Annuler la partie
    .rematch = Revanche
    .try-level = Affronter le { $level }
    .review = Analyse
    .replay = Revoir
    .record = Relevé
    .game = Partie { $game }
    .previous-page = ◀ Précédent
    .next-page = Suivant ▶
    .learn = Apprendre en 3 minutes
    .play = Affronter l’ordinateur
    .first-game = Faire une partie courte
    .next = Suivant
    .history = Historique
    .medal-guide = Comment les gagner
    .forget = Effacer mes données
    .chart = Graphique
    .dice = Les dés étaient-ils équilibrés ?
    .mistake = Erreur { $number }
    .throw-on = Lancer pour les deux camps
    .speed-up = Accélérer
    .end-game = Arrêter la partie
    .keep-playing = Continuer à jouer
    .keep-data = Garder mes données
    .highlights = Temps forts
    .share = Partager
    .quicker-pace = Plus court : accéléré
    .quicker-pieces = Plus court : { $pieces } pions
    .quicker-both = Plus court : accéléré, { $pieces } pions
    .keep-pace = Garder tous les choix
    .same-pace = Garder ce rythme
    .more-time = Donner plus de temps
    .daily = Énigmes du jour
    .play-daily = Faire les énigmes du jour
    .todays-daily = Les cinq d’aujourd’hui
    .practice = Entraînement
    .strategy = Stratégie
    .try-again = Réessayer
    .back-to-review = Retour à l’analyse
    .no = Non
    .quick-game = Partie rapide
    .lobby = Salle de jeu
    .watch = Voir la partie { $game }
    .alert = { $on ->
            [yes] Ne plus me signaler les défis
           *[no] Me signaler les défis
        }
    .post-anyway = Publier quand même le mien
    .computer-meanwhile = Affronter l’ordinateur en attendant
    .join = Rejoindre
    .leave = Quitter
    .standings = Classement
    .bracket = Tableau
    .start-now = Commencer maintenant
    .end-now = Terminer maintenant
    .join-next = Rejoindre le prochain
    .tournament = Tournoi
    .set-up = Configurer
    .this-channel = Ce salon
    .cancel-tournament = Annuler le tournoi
    .final-table = Classement final
    .hall-of-fame = Palmarès
    .void = Invalider la partie
    .reset-ratings = Réinitialiser les cotes
    .unblock = Débloquer { $number }
    .unlist = Retirer le salon { $number }
    .egypt = Le Senet en Égypte
    .medal-names = Les noms des médailles
    .stretch = Voir ce qui s’est passé
    .home = Accueil
    .more = Plus
    .commands = Toutes les commandes
    .all-games = Toutes mes parties
    .profile = Profil
    .medals = Médailles
    .leaderboard = Classement
    .settings = Réglages
    .box = Quelles règles dans ma boîte ?
    .yes = Oui
    .die = Un dé
    .sticks = Des bâtonnets
    .vote = Voter
    .refresh = Actualiser
    .next-game = Partie suivante
    .crowd = Affronter l’ordinateur en équipe
    .puzzle-meanwhile = Une énigme en attendant
    .watch-meanwhile = Voir une partie
    .step-through = Pas à pas
    .back = Précédent
    .last-mistake = Erreur précédente
    .next-mistake = Erreur suivante
    .play-from-here = Jouer à partir d’ici

## When something cannot be done

fault = Pardon, j’ai eu un problème. Tous les coups que tu as vus sont enregistrés. Réessaie dans un instant.
busy = J’ai trop à faire en ce moment, et rien n’a changé. Réessaie dans quelques secondes.
too-fast = Ça fait beaucoup d’un coup. Réessaie dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
unknown-command = Je ne connais pas cette commande. `/senet help` liste celles que je connais.
unknown-button = Je ne connais pas ce bouton. `/senet board` affiche ta partie avec des boutons à jour.
bad-option = `{ $option }` n’accepte pas cette valeur. Choisis-en une dans sa liste.
missing-option = Il manque l’option `{ $option }`.
not-a-person = C’est un bot. Indique une personne.
needs-server = Ça ne marche que sur un serveur qui a ajouté le bot.
bot-not-added = Ce serveur ne m’a pas ajouté comme membre : les parties n’y sont ni chronométrées ni classées. Quelqu’un qui a la permission Gérer le serveur peut [m’ajouter](<{ $link }>).
bot-cannot-post = Je ne peux pas écrire dans ce salon : les parties n’y sont ni chronométrées ni classées. Quelqu’un qui a la permission Gérer le serveur peut m’accorder ici **Voir le salon** et **Envoyer des messages**.
    .thread = Je ne peux pas écrire dans ce fil : les parties n’y sont ni chronométrées ni classées. Choisis un salon, ou un fil public où je peux **Envoyer des messages dans les fils**.
challenge-private = Personne d’autre ne voit ton défi : Discord ne l’a montré qu’à toi, car tu ne peux pas envoyer de messages ou utiliser d’applications externes ici. Essaie un autre salon.
not-understood = Pardon, je n’ai pas pu lire ce que Discord m’a envoyé, et rien n’a changé. Si ça continue, préviens la personne qui m’héberge.
needs-manager = Il faut la permission Gérer le serveur pour faire ça.
no-picture = -# Je ne peux pas montrer l’image : il me manque ici **Joindre des fichiers**, ou Discord limite les envois de ce serveur.
no-file = **Je ne peux pas joindre le fichier :** il me faut la permission **Joindre des fichiers** dans ce salon. Essaie en message privé avec moi.
withheld = Personne d’autre que toi ne voit ceci : { $why }.
    .channel = ce serveur réserve Senet à d’autres salons
    .barred = tu as interdiction de jouer sur ce serveur
    .flood = beaucoup de choses viennent d’être affichées ici
not-shared = Ça n’a pas été montré au salon : { $why }.

no-game = Tu n’as aucune partie en cours. Commences-en une avec `/senet challenge`, ou `/senet play` contre l’ordinateur.
no-finished-game = Tu n’as pas encore terminé de partie. Commences-en une avec `/senet challenge` ou `/senet play`.
no-such-game = Il n’y a pas de partie { $game } parmi les tiennes ni sur ce serveur.
game-gone = Cette partie n’existe plus : elle a été effacée, ou perdue au retour à une sauvegarde.
game-damaged = La partie { $game } est endommagée dans ma base de données, je ne peux donc pas l’afficher. Si elle était en cours, elle s’est terminée sans gagnant.
newer-rules = La partie { $game } a commencé avec une version plus récente de moi. Pour qu’elle continue, la personne qui m’héberge doit me mettre à jour.
ask-again = Les choses ont changé depuis ma question, alors je la repose.
nothing-changed = Rien n’a changé.
which-game = Tu as plusieurs parties en cours : précise laquelle avec l’option `game`, ou ouvres-en une ici :
not-your-game = Tu ne joues pas dans la partie { $game }. Commence la tienne avec `/senet challenge` ou `/senet play`.
not-your-turn = Ce n’est pas ton tour : la partie attend { $player }.
game-over = La partie { $game } est terminée.
still-running = La partie { $game } est encore en cours. Il faut en attendre la fin.
out-of-sight = Joue cette partie dans { $channel } : d’ici, je ne peux pas montrer le coup à ton adversaire.
no-such-house = Il n’y a pas de case { $house }. Elles vont de 1 à 30.
throw-first = Il faut d’abord lancer : appuie sur **Lancer**, ou utilise `/senet move` sans case.
already-thrown = Le lancer est fait. Choisis un coup.
nothing-thrown = Aucun pion n’est bloqué, et aucun lancer n’a été perdu depuis ta dernière action.
time-for-yourself = Seule la personne qui attend peut donner plus de temps.
time-given = { $player } a maintenant jusqu’au { $date } pour jouer.
stale-board = Ce plateau n’était plus à jour, donc rien n’a bougé. Il montre maintenant la position actuelle.

## Challenges

challenge = Défis
    .person = { $opponent }, { $challenger } te { $rematch ->
            [yes] propose une revanche
           *[no] défie au Senet
        } !
    .anyone = { $challenger } aimerait faire une partie de Senet. Tout le monde peut accepter !
    .computer = { $challenger } affronte le **{ $opponent }**.
    .together = { $challenger } prépare une partie à deux sur un téléphone.
challenge-score = Jusqu’ici, { $player } compte { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } et { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }.
challenge-terms = **{ $rules }** · { $pieces ->
        [one] { $pieces } pion
       *[other] { $pieces } pions
    } par camp{ $brisk ->
        [yes] {" "}· en accéléré
       *[no] {""}
    }{ $limit ->
        [yes] {" "}· cinq lancers par tour au plus
       *[no] {""}
    }
challenge-clock = { $clock } par coup
challenge-no-clock = sans limite de temps
challenge-match = ⚔️ **Un match** en { $first_to } victoires, qui compte pour un seul résultat. Chaque partie :
    .brief = match en { $first_to } victoires
challenge-takes-up = La partie reprend à cette position : à toi de jouer, avec de nouveaux lancers.
challenge-length = Compte environ { $sitting } d’une traite.
    .daily = Compte environ { $sitting } d’une traite, ou **{ $daily }** si chaque camp vient jouer { $visits ->
            [1] une fois par jour
            [3] trois fois par jour
           *[other] toutes les heures
        }.
span = Une durée
    .minutes = { $from }{ $count } { $count ->
            [one] minute
           *[other] minutes
        }
    .days = { $from }{ $count } { $count ->
            [one] jour
           *[other] jours
        }
    .weeks = { $from }{ $count } { $count ->
            [one] semaine
           *[other] semaines
        }
    .hours = { $from }{ $count } { $count ->
            [one] heure
           *[other] heures
        }
challenge-no-pings = Je ne peux pas vous mentionner ici : prévenez-vous quand vous avez joué.
challenge-expiry = Ce défi expire { $time }.
challenge-seal = Les lancers sont fixés d’avance. Code pour les vérifier : { $commitment }
challenge-accepted = La **partie { $game }** a commencé : { $challenger } contre { $opponent }.
    .together = La **partie { $game }** a commencé, à deux sur un téléphone. { $challenger } appuie pour les deux camps.
challenge-fate = L’issue d’un défi
    .declined = Le défi a été refusé.
    .cancelled = Le défi a été retiré.
    .replaced = Un défi plus récent a remplacé celui-ci.
    .expired = Le défi a expiré.
    .restored = Une sauvegarde a été restaurée : ces lancers ont peut-être été vus. Lance un nouveau défi.

stakes-rated = partie classée
stakes-friendly = partie non classée
stakes-repeat = pour le plaisir
    .note = Entre deux mêmes personnes, seules { $games } parties par jour comptent pour les cotes, les classements et les médailles : celle-ci est donc pour le plaisir.
stakes-exposed = ne compte plus
    .note = Une sauvegarde a été restaurée, ce qui a pu annuler des coups. Les lancers suivants ont peut-être été vus : cette partie ne compte donc pour rien.
stakes-together = sans cote ni médailles
    .name = à deux sur un téléphone
stakes-practice = entraînement
    .note = C’était un entraînement tiré d’une autre partie : il ne rapporte rien.

challenge-yourself = Tu ne peux pas te défier toi-même. Indique quelqu’un d’autre, omets `opponent` pour inviter tout le monde, ou essaie `/senet play`.
challenge-a-bot = Les autres bots ne savent pas jouer au Senet. Pour m’affronter, utilise `/senet play`.
challenge-an-outsider = { $player } n’est pas sur ce serveur et ne verrait pas le défi.
nobody-else-here = Il n’y a personne d’autre ici pour accepter. Affronte-moi avec `/senet play`, ou défie quelqu’un sur un serveur.
challenges-off = { $player } n’accepte pas les défis.
challenges-wait = Ça fait beaucoup de défis d’un coup. Tu pourras proposer le prochain { $time }.
challenge-alert = 🔔 Pour les personnes qui voulaient le savoir : { $players }
piece-count = La variante { $rules } se joue avec 1 à { $most } pions par camp, pas { $asked }.
match-length = Un match se joue en { $fewest } à { $most } victoires. Pour une seule partie, omets `first_to`.
match-impossible = Un match demande deux personnes, et un salon où je peux publier les parties suivantes. Pour une seule partie, omets `first_to`.
wrong-channel = Sur ce serveur, les parties ne commencent que dans { $channels }.
too-many-games = { $player } a déjà { $most } parties en cours, c’est le maximum. Il faut d’abord en finir une.
too-many-challenges = Tu as déjà { $count } défis ouverts, c’est le maximum. Annules-en un, ou attends une réponse :
challenge-closed = Ce défi n’est plus ouvert. Proposes-en un autre avec `/senet challenge`.
challenge-taken = Ce défi a déjà été accepté : c’est la partie { $game }.
challenge-not-yours = Ce défi est pour { $player }. Propose le tien avec `/senet challenge` ou `/senet play`.
accept-own = Tu ne peux pas accepter ton propre défi. En attendant, `/senet play` commence une partie contre l’ordinateur.
accept-elsewhere = Un défi ne s’accepte que sur son propre message.
decline-own = C’est ton propre défi. **Annuler** le retire.
cancel-others = Il n’y a que { $player } qui puisse retirer ce défi.
quicken-others = Il n’y a que { $player } qui puisse modifier ce défi. Tu peux proposer le tien avec `/senet challenge pace:brisk`.
together-with-level = Avec `together`, tu joues les deux camps, donc sans ordinateur. Retire `level` ou `together`.
rematch-open = Une revanche est déjà proposée. Elle s’accepte sur son propre message :
rematch-running = La revanche a déjà commencé : c’est la partie { $game }.
rematch-former = Cette personne ne joue plus ici.
rematch-elsewhere = Demande la revanche dans { $channel }, où ton adversaire pourra la voir.
rematch-no-channel = Le serveur de cette partie m’a retiré, je ne peux donc pas y proposer de revanche. Utilise `/senet challenge` pour une nouvelle partie.

## The board

board-head = **Partie { $game }** · { $x } contre { $o }
board-goal = 🎯 Mène tous tes pions de 1 à 30 et sors-les du plateau avant l’autre camp.
board-hints = { $player } a pris { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }.
board-offer = 🤝 { $player } propose d’annuler la partie, sans gagnant. À { $other } de décider.
board-speed-up = ⏩ Ça traîne ? Si les deux camps appuient sur **Accélérer**, je joue pour chacun les coups qui comptent peu.
    .wanted = ⏩ { $player } aimerait que je joue les coups qui comptent peu, pour les deux camps. { $other }, pour accepter, appuie sur **Accélérer**.
board-adapted = ⚡ Un tour a attendu une heure : je joue désormais les coups qui comptent peu.
board-keep-pace = { $player } aimerait que chaque camp fasse lui-même tous ses choix. { $other }, pour accepter, appuie sur **Garder tous les choix**.
board-warning = ⏳ { $player }, ton délai expire { $time }{ $loses ->
        [yes] , et tu perdras alors la partie.
       *[no] , et la partie sera alors annulée.
    }
    .stand-in = ⏳ { $player }, ton délai expire { $time }. Je jouerai alors ce coup pour toi, et au prochain tour manqué, tu perdras la partie.
board-new-channel = 📦 La partie continue ici, car je ne peux plus écrire là où elle était.
game-moved = 📦 { $player }, je n’ai pas pu écrire ici pendant un moment : la partie { $game } continue dans { $channel }. Si tu ne vois pas ce salon, ce bouton ramène la partie.
    .clock = Ton temps est arrêté jusqu’à ce que tu y joues.
board-moved = -# Le plateau de la partie { $game } est maintenant plus bas.
match-score = ⚔️ Match en { $first_to } victoires : { $x }, { $o }
    .won = **Le match revient à** { $player }.
    .void = Le match se termine sans résultat.
match-at-stake = Abandonner ou dépasser son temps fait perdre tout le match.
match-next = ⚔️ Le match continue : { $one } contre { $other }, avec de nouveaux lancers.

prompt = Ce qu’il faut faire
    .choose = **{ $side } fait { $number }.** { $player }, choisis un coup{ $deadline }.
    .retreat = **{ $side } fait { $number }, et rien ne peut avancer.** { $player }, choisis un pion à reculer{ $deadline }.
    .spare = **{ $side } : il reste { $number } pas.** { $player }, choisis un autre pion{ $deadline }.
    .throw = **À { $side } de lancer.** { $player }, appuie sur Lancer{ $deadline }.
    .deadline = (le délai expire { $time })
    .finish = **Sprint final : à { $side } de lancer.** { $player }, appuie sur Lancer.

story = Ce qui s’est passé
    .opened = { $side } ouvre par { $detail }.
    .moved = { $side } fait { $throw } : { $detail }.
    .lost = { $side } fait { $throw } : aucun coup{ $detail }.
    .forfeited = { $side } fait { $throw } : lancer perdu, c’est le cinquième du tour.
    .spare = { $first } ; avec les pas restants, { $then }
    .gain = { $side } { $houses ->
            [0] n’a pas avancé
            [one] a gagné { $houses } case
           *[other] a gagné { $houses } cases
        }
    .loss = { $side } a perdu { $houses ->
            [one] { $houses } case
           *[other] { $houses } cases
        }
    .swaps = - Échanges : { $list }
    .drownings = - À l’eau : { $list }
    .off = - Pions sortis : { $list }
    .idle = { $throws } lancers de suite sans coup possible.
    .idle-side = { $side } : { $throws } lancers de suite sans coup possible.
    .automatic = J’ai choisi certains coups.
    .stretch = En { $throws ->
            [one] { $throws } lancer
           *[other] { $throws } lancers
        }, { $x } et { $o }.
stretch = **Partie { $game }**, du lancer { $first } au lancer { $last }
    .alt = Une animation de ces lancers, coup par coup.

move-told = Un coup dans le récit
    .back = { $path } en arrière
    .rebound = { $path }, s’arrête devant un refuge
    .swap = { $path }, envoie { $enemy } en { $from }
    .water = { $path }, tombe à l’eau, revient en { $reborn }
    .wall = { $path }, forme un mur

move-label = Un coup sur un bouton
    .off = sortie
    .swap = échange
    .water = eau
    .safe = refuge
    .back = recul
    .rebound = rebond

twist = La première fois qu’une chose arrive
    .opening = Chaque camp ouvre par un coup imposé : son pion de tête avance d’une case.
    .throw-again = { $rules ->
            [scarabs] Un 1, un 4 ou un 6
            [kendall] Un 1, un 4 ou un 5
           *[pharaohs] Un 1 ou un 4
        } fait relancer.
    .swap = Arrive sur un pion adverse isolé : vous échangez vos places. Deux pions côte à côte se protègent.
    .water = La case 27, c’est l’eau : le pion revient en 15 ou, si la 15 est prise, { $rules ->
            [scarabs] au départ
           *[other] sur la case libre précédente
        }.
    .backward = Quand aucun pion ne peut avancer, il faut en reculer un.
    .rebound = En 26, 28 ou 29, un pion est dans un refuge : celui qui arrive s’arrête une case avant.
    .spare-steps = Les pas qu’un pion ne peut pas faire vont à un autre pion, si possible.
    .wall = Trois pions à la suite forment un mur, qu’aucun pion adverse ne franchit.
    .seth = La case 21, la Maison de Seth, retient un pion jusqu’à un 1, un 4 ou un 6.
    .beauty = { $rules ->
            [pharaohs] Un pion ne franchit l’eau que depuis la 26.
           *[other] Chaque pion doit s’arrêter en 26.
        } Ensuite, il faut exactement 3, 2 et 1 pour sortir de 28, 29 et 30.
    .dead-throw = Un 5 ne déplace rien et met fin au tour.
    .forfeit = Règle maison : un cinquième lancer qui en donnerait un sixième est perdu.

caption = Les mots sur l’image
    .to-move = À { $side } de jouer
    .to-throw = À { $side } de lancer
    .won = { $side } gagne
    .void = Sans gagnant
    .no-move = Aucun coup
    .hint = Le meilleur coup
    .better = Mieux : { $label }
    .puzzle = Trouve le meilleur coup
    .best = Meilleur : { $label }
    .panel = La course de l’Égypte antique

alt = L’image en mots
    .board = Plateau de Senet, { $rules }. Cases de 1 à 30. { $caption }.
    .pieces = { $side } : { $count ->
            [0] plus aucun pion
           *[other] en { $houses }
        } ; { $off ->
            [one] { $off } sorti
           *[other] { $off } sortis
        }.
    .pairs = Paires protégées : { $list }.
    .pair = { $first } et { $last }
    .walls = Murs : { $list }.
    .wall = { $first } à { $last }
    .throw = Le lancer vaut { $throw }{ $spare ->
            [0] .
           *[other] , et il reste { $spare } pas.
        }
    .moves = Coups : { $moves }.
    .best = Meilleur : { $label }.
text-board-key = X { $x }, O { $o }, ~ eau

spoken = La position :
    .before = La position avant le coup :
    .threats = Risque d’échange : { $list }.
    .threat = { $house } sur un lancer de { $throws }
    .or = { $first } ou { $last }
    .no-threats = Aucun risque d’échange.
    .move = { $from } vers { $to }
    .off = { $from } vers la sortie
    .automatic = (mon choix)
    .solved = réussi
    .near = presque
    .missed = raté
    .unanswered = pas encore de réponse
    .earned = obtenue

## Why a piece is stuck

why-not = { $side } a fait **{ $number }** :
    .spare = { $side }, avec un reste de **{ $number }** pas :
    .retreat = Rien ne peut avancer, un pion doit donc reculer.
    .no-move = { $side } a fait **{ $number }**, sans coup possible :
    .earlier = **Autres lancers sans coup possible**, du plus récent au plus ancien :
    .lost = - { $side } a fait { $number } : { $reasons }.
can-move = ✅ { $label }
cannot-move = ⛔ { $from } : { $reason }
all-blocked = tous les pions sont bloqués

obstacle-no-piece = il n’y a pas de pion sur cette case.
    .brief = pas de pion
obstacle-enemy-piece = c’est un pion de ton adversaire.
    .brief = pion adverse
obstacle-dead-throw = un 5 ne déplace rien.
    .brief = un 5 ne déplace rien
obstacle-just-moved = il vient de bouger, et les pas restants vont à un autre pion.
    .brief = { $from } vient de bouger
obstacle-own-piece = il arriverait sur un pion de son camp, en { $house }.
    .brief = { $from } bute sur un pion allié en { $house }
obstacle-protected = le pion adverse en { $house } est protégé par son voisin.
    .brief = { $from } bute sur le pion protégé en { $house }
obstacle-safe-house = le pion adverse en { $house } est dans un refuge.
    .brief = { $from } bute sur le pion du refuge { $house }
obstacle-wall = il ne peut pas franchir le mur de trois pions, de { $house } à { $last }.
    .brief = { $from } est derrière un mur
obstacle-no-room = le pion adverse en { $house } est dans un refuge, et il n’y a pas de case libre juste avant.
    .brief = { $from } n’a pas de place avant { $house }
obstacle-seth = la Maison de Seth ne libère un pion que sur un 1, un 4 ou un 6.
    .brief = 21 attend un 1, un 4 ou un 6
obstacle-beauty = il doit s’arrêter en 26 avant { $rules ->
        [pharaohs] de franchir l’eau
       *[other] d’aller plus loin
    }.
    .brief = { $from } doit d’abord s’arrêter en 26
obstacle-exact = de là, un pion ne peut que sortir, avec exactement { $needed }.
    .brief = { $from } ne sort que sur un { $needed }
obstacle-straggler = aucun pion ne sort tant que son camp en a un sur la première rangée, comme en { $house }.
    .brief = { $from } ne sort pas tant que { $house } est en première rangée
obstacle-before-start = il reculerait au-delà de la case 1.
    .brief = { $from } n’a pas la place de reculer

## Hints

hint = **Tes chances de victoire après chaque coup**
    .best = ⭐ **{ $label }** · { $chance } %
    .other = ▫️ { $label } · { $chance } %
    .note = Ton adversaire voit que tu as pris un indice. Une partie avec indices ne rapporte aucune médaille de talent.
    .note-computer = Une partie avec indices ne rapporte aucune médaille de talent.
hint-rated = Les indices sont réservés aux parties non classées. Affronte l’ordinateur, ou propose un défi avec `rated:False`. Après cette partie, **Analyse** montrera les meilleurs coups.
hint-tournament = Il n’y a pas d’indices en tournoi. Après cette partie, **Analyse** montrera les meilleurs coups.

reason = Pourquoi c’est le meilleur coup
    .wins = 💡 Il gagne la partie.
    .close = ⚖️ C’est serré : { $other } n’a que { $gap } de retard.
    .subtle = Aucun calcul simple ne le distingue de { $other } : le gain n’apparaît que plus tard.
    .spare = En jouant au mieux les pas restants, cela donne { $line }.
    .then = { $first }, puis { $then }
    .against = { $claim }, contre { $value } après { $other }.
    .lead = Il gagne du terrain : { $houses ->
            [one] **{ $houses }** case
           *[other] **{ $houses }** cases
        } de plus dans la course que { $other }.
    .drowns = Il reste au sec : avec { $other }, le pion se noie et retourne en { $reborn }.

figure = Ce que le meilleur coup fait mieux
    .exposure = Il est plus sûr : le risque de subir un échange au prochain lancer adverse est de { $value }
    .threat = Il attaque : les chances d’un échange au prochain lancer sont de { $value }
    .targets = Il reste derrière l’adversaire. Pions adverses devant, encore échangeables : { $value }
    .water = Il craint moins l’eau ensuite : le risque de devoir y aller d’ici trois lancers est de { $value }
    .enemy-water = Il met la pression : le risque pour l’adversaire de devoir aller à l’eau d’ici trois lancers est de { $value }
    .stuck = Il garde l’élan : le risque que le prochain lancer ne fasse rien avancer est de { $value }
    .enemy-stuck = Il freine l’adversaire : les chances que son prochain lancer ne fasse rien avancer sont de { $value }
    .shut-out = Il fait barrage : les chances de bloquer un pion adverse à son prochain lancer sont de { $value }
    .blocked = Il garde la voie libre : le risque que l’adversaire bloque un pion au prochain lancer est de { $value }
    .options = Il garde le choix : les chances d’avoir au moins deux façons d’avancer au sec au prochain lancer sont de { $value }
    .in-play = Il prend son temps. Pions restants pour jouer un lancer gênant : { $value }
    .before-beauty = Il laisse moins de pions qui doivent encore s’arrêter en 26 : { $value }
    .reach-beauty = Il vise la 26 : les chances d’y arriver au prochain lancer sont de { $value }
    .take-off = Il prépare la sortie : les chances de pouvoir sortir un pion au prochain lancer sont de { $value }
    .sheltered = Il reste à l’abri. Pions dans un refuge : { $value }
    .reach-shelter = Il cherche un abri : les chances d’atteindre un refuge au prochain lancer sont de { $value }
    .before-water = Il franchit l’eau. Pions qui doivent encore la franchir : { $value }
    .protected = Il serre les rangs. Pions protégés par un voisin : { $value }
    .walled = Il donne le meilleur mur. Pions dans un mur : { $value }
    .straggler = Il fait avancer l’arrière-garde : le dernier pion est en { $value }
    .anchor = Il garde un pion en retrait, pour les échanges et les lancers en trop : le dernier est en { $value }

theme = Types d’erreur
    .race = céder du terrain, par exemple en ratant un échange
    .safety = exposer des pions à un échange
    .attack = laisser passer des occasions d’attaquer
    .water = mal juger l’eau
    .blocking = laisser passer l’adversaire
    .freedom = se retrouver à court de bons coups
    .finish = les dernières cases

## Puzzles

puzzle = **Tu joues { $side }, et tu as fait { $number }.** Trouve le meilleur coup.
    .spare = **Tu joues { $side }, et il te reste { $number } pas du lancer.** Trouve le meilleur coup.
    .right = ✅ **Exact : { $best }.** Ce coup a { $lead } d’avance.
    .as-good = ✅ **Bien : { $played }.** Ce coup n’est qu’à { $cost } de { $best } : c’est serré.
    .wrong = ❌ { $played } coûte { $cost } de chances. **Le meilleur coup est { $best }.**
    .chance = { $label } : { $chance } %
    .chances = Chances de victoire après { $list }.
    .one-try = Tu as déjà répondu à celle-ci, et seul le premier essai compte.
puzzle-gone = Cette énigme n’est plus ouverte. `/senet daily` et `/senet practice` reprennent là où tu en es.

daily = Les énigmes du jour
    .heading = **Énigme du jour { $number }/{ $of }** · { $squares } · { $title }
    .intro = Cinq positions, de la plus facile à la plus dure, les mêmes pour tout le monde. Tu as un essai pour chacune.
    .late = Ce sont les énigmes d’un jour précédent : elles sont encore ouvertes et comptent pour ta série.
    .finished = **Énigmes du jour terminées !** { $title }
    .shared = **Senet, énigmes du jour** de { $player } · { $title }
    .score = { $squares } **{ $solved }/{ $of }**
    .streak = 🔥 Série : { $days ->
            [one] { $days } jour
           *[other] { $days } jours
        }
    .next = Les cinq prochaines arrivent { $time }.
    .key = 🟩 le meilleur coup · 🟨 à 3 % près · 🟥 au-delà.{ $missed ->
            [yes] {" "}Ce que tu as raté reviendra dans l’Entraînement d’ici quelques jours.
           *[no] {""}
        }
daily-over = Ces énigmes du jour sont closes, et il y en a de nouvelles.
daily-shared = Tu as déjà partagé ce résultat dans ce salon.

practice = **Entraînement** · { $rules } · { $origin }
    .fresh = pour ta cote d’énigmes de { $rating }
    .mistake = ton erreur dans la partie { $game }
    .missed = une énigme que tu avais ratée
    .rating = Cote d’énigmes : **{ $rating }** ({ $gain })
    .returns = Celle-ci reviendra dans { $days ->
            [one] { $days } jour
           *[other] { $days } jours
        }.

## The end of a game

resign-question = Abandonner la partie { $game } contre { $opponent } ? Cela compte comme une défaite{ $rated ->
        [yes] {" "}et fait baisser ta cote.
       *[no] .
    }
resign-question-void = Abandonner la partie { $game } contre { $opponent } ? Elle vient à peine de commencer, et finira donc sans gagnant.
resign-question-together = Arrêter la partie { $game } ? Elle en restera là, sans gagnant.
walkouts = Tu peux quitter { $most } parties par jour avant que les deux camps aient choisi un coup. Au-delà, c’est une défaite, pour que personne ne puisse choisir ses dés.
offer-made = Ta proposition est sur le plateau. Elle tient jusqu’à ce que ton adversaire joue, ou qu’un camp appuie sur **Continuer à jouer**.
own-offer = C’est ta propre proposition, et elle attend { $player }. Le bouton d’à côté la retire.
no-offer = La partie n’est annulée que si ton adversaire le propose et que tu acceptes.
game-ended = La partie { $game } est terminée.

result = L’issue de la partie
    .race = 🏆 **{ $side } gagne !** { $winner } a sorti son dernier pion.
    .resignation = 🏆 **{ $side } gagne.** { $loser } a abandonné contre { $winner }.
    .timeout = 🏆 **{ $side } gagne.** { $loser } a perdu au temps contre { $winner }.
    .called-off = **Sans gagnant :** les deux camps ont décidé d’annuler la partie.
    .abandoned = **Sans gagnant :** personne n’a joué pendant 30 jours.
    .unfinished = **Sans gagnant :** la partie n’a pas été jouée jusqu’au bout.
    .never-began = **Sans gagnant :** la partie s’est arrêtée avant que les deux camps aient choisi un coup.
    .together = 🏆 **{ $side } gagne !**
    .put-away = **Sans gagnant :** la partie n’est pas allée à son terme.
    .deadline = 🏆 **{ $side } gagne.** La ronde est finie, et { $loser } a pris le plus de temps face à { $winner }.
    .played-out = 🏆 **{ $side } gagne**, pour { $winner }. Le temps du tournoi était écoulé, alors **j’ai fini cette partie moi-même**, avec ses propres dés et mes meilleurs coups pour les deux camps. Elle n’est pas classée.
    .voided = 🚫 **Invalidée par la modération :** cette partie ne compte pas.
voided-by = Elle a été invalidée par { $manager }{ $own ->
        [yes] , **qui y jouait**.
       *[no] .
    }
rating-changes = 📈 Cotes : { $changes }
ended-early = Une partie abandonnée ou perdue au temps si tôt (moins de dix lancers par pion) compte comme une défaite, mais ne rapporte rien à qui la gagne.
one-piece = Avec un seul pion, il n’y a rien à choisir : la partie n’est pas classée, et n’entre dans aucun total de parties, de jours ou de victoires.
try-stronger = Belle série de victoires. Et si tu affrontais le { $level } ?
try-gentler = Mauvaise passe. Le { $level } est plus clément, et **Analyse** montre quoi corriger.

proof =
    Graine, le nombre secret derrière chaque lancer : `{ $seed }`
    Son SHA-256, affiché dans [le défi](<{ $link }>) avant le premier lancer : `{ $commitment }`
    Sel, l’identifiant de ce message : `{ $salt }`
record = **Le relevé de la partie { $game }.** `senet verify { $file }` en vérifie chaque lancer et chaque coup. La documentation du bot propose aussi un court script qui recalcule les lancers.
record-alt = Le relevé de la partie { $game }, en JSON
replay = Revoici la **partie { $game }** en entier, en { $throws ->
        [one] { $throws } lancer
       *[other] { $throws } lancers
    }.
replay-alt = Une animation de la partie de Senet { $game }, coup par coup. { $result }.
highlights = **Temps forts de la partie { $game }**
    .moment = Lancer { $throw } : chances de { $side } { $before } % → { $after } %
    .winning = Lancer { $throw } : le dernier pion sort
    .game = { $rules }, { $throws ->
            [one] { $throws } lancer
           *[other] { $throws } lancers
        }
    .tally = { $side } : chance { $luck }, précision { $accuracy }
    .alt = Une animation des tournants de la partie de Senet { $game }, avec les chances de victoire. { $moments }.
shared-by = Partagé par { $player }
share-elsewhere = Une partie ne se partage que sur le serveur ou dans la conversation où elle a été jouée.
share-failed = Je n’ai pas pu montrer ça au salon.
share-onlooker = Seules les deux personnes qui ont joué une partie peuvent la partager.

## Review

review = **Analyse de la partie { $game }**
    .tally = { $player } : chance **{ $luck }** · précision { $accuracy }
    .mistake = au lancer { $number }, { $played } a coûté { $cost } ; mieux valait **{ $better }**.
    .no-mistakes = Aucun camp n’a fait de vraie erreur.
    .method = La chance et les coûts sont en probabilité de victoire, selon l’ordinateur. La précision est de 100 % pour les meilleurs coups et de 0 % pour des coups au hasard.
    .chart = Chances de victoire
    .alt = Un graphique des chances de victoire au fil de la partie. Pour { $side }, elles ont varié de { $lowest } % à { $highest } %, et fini à { $end } %.
    .automatic = ⚡ { $moves ->
            [one] Le coup que j’ai choisi ne compte
           *[other] Les { $moves } coups que j’ai choisis ne comptent
        } pour aucun camp.
    .ungraded = non évaluée, car trop peu d’enjeu
    .fine = ✨ { $mark } Bien vu : au lancer { $number }, **{ $played }** était facile à rater, et c’était le meilleur coup, avec { $gap } d’avance.
    .retry = **Partie { $game }**, lancer { $number }, nouvel essai
grade = La précision en un mot
    .superb = superbe
    .strong = solide
    .fair = correcte
    .loose = fragile
    .wild = proche du hasard
nothing-to-review = La partie { $game } s’est terminée avant qu’un lancer soit joué : il n’y a rien à analyser.
step = **Partie { $game }** · choix { $number } sur { $of }, au lancer { $throw }
    .played = { $player } a joué **{ $label }**.
    .mistake = ❌ Ce coup a coûté { $cost }.
    .note = Chaque nombre donne les chances de victoire après ce coup.

decider = { $by ->
        [dice] Les dés ont tranché :
        [play] Le jeu a tranché :
       *[neither] Dans l’ensemble,
    } { $luck } ; { $play }.
    .stopped = { $how ->
            [resignation] Un abandon a mis fin à la partie
            [timeout] Le temps a mis fin à la partie
           *[void] La partie s’est arrêtée avant son terme
        }, alors que { $side } avait { $chance } % de chances. Jusque-là, { $luck } ; { $play }.
    .luckier = { $side } a eu de meilleurs dés
    .luckier-even = les dés se sont valus
    .abler = { $side } a mieux joué
    .abler-even = les deux camps ont joué à peu près aussi bien l’un que l’autre
    .uncompared = il y avait trop peu d’enjeu pour dire qui a mieux joué

dice = **Les dés étaient-ils équilibrés dans la partie { $game } ?**
    .throws = - { $throws ->
            [one] { $throws } lancer
           *[other] { $throws } lancers
        }, de { $seen } en moyenne, contre { $expected } en théorie : { $usual }.
    .lost = - Lancers sans coup possible : { $seen }, contre { $expected } en théorie : { $usual }.
    .streak = - Au plus { $longest } en un tour : { $usual }.
    .note = Sur six mesures, des dés équilibrés en donnent souvent une inhabituelle.
    .check = Chaque lancer découle de la graine et du sel : aucun ne pouvait donc changer une fois la partie commencée. Pour le vérifier, récupère le fichier avec `/senet record game:{ $game }` et passe-le à `senet verify`.
usual = ordinaire
    .unusual = inhabituel (environ 1 partie sur { $games })
    .rare = rare (environ 1 partie sur { $games })

## Lists

your-games = **Tes parties**
game-row = Une partie dans une liste
    .your-turn = **{ $game }** · { $opponent } · **à toi**
    .their-turn = **{ $game }** · { $opponent } · à l’adversaire
    .won = 🏆 **{ $game }** · victoire contre { $opponent }
    .lost = ▫️ **{ $game }** · défaite contre { $opponent }
    .void = ➖ **{ $game }** · sans gagnant, avec { $opponent }
    .unreadable = ⚠️ **{ $game }** · illisible
    .together = 👥 **{ $game }** · à deux sur un téléphone
    .practice = 🧪 **{ $game }** · entraînement contre { $opponent }
game-suggestion = { $game } · { $opponent } · { $date }
game-suggestion-turn = { $game } · { $opponent } · { $date } · à toi
history-title = **Parties terminées** de { $player } · page { $page } sur { $pages }
history-rival = Contre { $rival } : **{ $wins }** à **{ $losses }**
history-note = Ouvre une partie pour l’analyser, la revoir ou en obtenir le relevé.
history-elsewhere = Les parties des autres ne sont visibles que sur le serveur où elles ont été jouées.
no-history = { $player } n’a aucune partie terminée à montrer ici.
    .rival = { $player } et { $rival } n’ont aucune partie terminée ensemble à montrer ici.

leaderboard-title = 🏆 **Classement : { $ranking }** · page { $page } sur { $pages }
leaderboard-empty = Il n’y a encore personne ici. { $how }
leaderboard-was-empty = Personne n’y figurait ce mois-là.
leaderboard-absent = Tu n’y es pas encore. { $how }
leaderboard-hidden = La modération de ce serveur a masqué ton nom dans ses classements.
leaderboard-idle = Tu reviendras dans ce classement à ta prochaine partie classée. Il montre les personnes qui ont joué ces { $days } derniers jours.
leaderboard-provisional = Une nouvelle cote repose sur moins de { $games } parties, et peut encore beaucoup changer.
leaderboard-counting = Les parties classées comptent, jusqu’à { $games } par jour contre la même personne, sauf si elles sont interrompues trop tôt.

ranking-rating = cote
    .choice = Cote
    .score = { $score }{ $provisional ->
            [yes] {" "}(nouvelle)
           *[no] {""}
        } · { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        }, { $losses ->
            [one] { $losses } défaite
           *[other] { $losses } défaites
        }
    .how = Pour y figurer, joue une partie classée jusqu’au bout : `/senet challenge`.
ranking-wins = victoires
    .choice = Victoires
    .score = { $score ->
            [one] { $score } victoire
           *[other] { $score } victoires
        }
    .how = Pour y figurer, gagne une partie classée qui ne soit pas interrompue trop tôt : `/senet challenge`.
ranking-month = victoires du mois
    .choice = Victoires du mois
    .score = { $score ->
            [one] { $score } victoire
           *[other] { $score } victoires
        }
    .how = Pour y figurer, gagne ce mois-ci une partie classée qui ne soit pas interrompue trop tôt : `/senet challenge`.
    .past = victoires en { $month }
ranking-medals = médailles
    .choice = Médailles
    .score = { $score ->
            [one] { $score } médaille
           *[other] { $score } médailles
        }
    .how = Pour y figurer, termine une partie ici, ou la leçon : `/senet learn`.
ranking-computer = cote contre l’ordinateur
    .choice = Cote contre l’ordinateur
    .score = { $score }
    .how = Pour y figurer, affronte l’ordinateur ici avec trois pions ou plus et sans indice : `/senet play`.
ranking-daily = énigmes du jour résolues ce mois-ci
    .choice = Énigmes du jour résolues ce mois-ci
    .score = { $score ->
            [one] { $score } énigme
           *[other] { $score } énigmes
        }
    .how = Pour y figurer, termine ici les énigmes du jour : `/senet daily`.
    .past = énigmes du jour résolues en { $month }
ranking-champions = 🏆 **Palmarès** · page { $page } sur { $pages }
    .choice = Palmarès des mois et des tournois
    .how = Gagne un tournoi, ou le plus de parties classées en un mois.
month-of-what = Seuls `by:month` et `by:daily` se comptent par mois.
bad-month = Écris le mois comme `2026-12`. Ce doit être le mois en cours ou un mois passé.

## Profiles and medals

profile = { $player } · cote **{ $rating }** · { $caption }
    .unrated = pas encore de cote ici
    .uncounted = { $games ->
            [one] { $games } de ces parties ne compte
           *[other] { $games } de ces parties ne comptent
        } ni pour la cote, ni pour une série de victoires, ni pour le total d’une médaille : fin trop précoce, un seul pion, ou plus de { $most } par jour avec la même personne. Toute défaite met fin à une série.
    .rank = { $rank ->
            [0] sans rang
           *[other] rang { $rank }
        }{ $provisional ->
            [yes] , cote récente
           *[no] {""}
        }
    .tally = { $kind } : { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        }, { $losses ->
            [one] { $losses } défaite
           *[other] { $losses } défaites
        }
    .streak = Série en cours
    .best-streak = Meilleure série
    .medals = Médailles
    .mistakes = Erreurs par partie
    .against = Contre { $name }
    .score = { $wins ->
            [one] { $wins } gagnée
           *[other] { $wins } gagnées
        }, { $losses ->
            [one] { $losses } perdue
           *[other] { $losses } perdues
        }
    .won = Vict.
    .lost = Déf.
    .puzzle-rating = Cote d’énigmes
    .daily-streak = Série d’énigmes
    .form = 🎯 Précision : { $accuracy }.
    .form-rising = 📈 Précision récente : { $accuracy }, en hausse (avant : { $earlier }).
    .form-falling = 📉 Précision récente : { $accuracy }, en baisse (avant : { $earlier }).
    .form-steady = 🎯 Précision récente : { $accuracy }, stable (avant : { $earlier }).
    .weakness = Les erreurs les plus coûteuses : { $theme }.
    .trophies = Trophées
    .computer-rating = Cote ordinateur
no-profile = { $player } n’a pas encore joué ici. `/senet challenge` peut y remédier.

cabinet-count = { $earned ->
        [one] { $earned } médaille
       *[other] { $earned } médailles
    } sur { $all }
cabinet-alt = Une vitrine avec { $count }. { $names }
medal-earned = 🏅 { $player } obtient **{ $name }** : { $how }
medals-earned = 🏅 { $player } obtient :
medal-guide-note = Les parties sans gagnant, interrompues trop tôt ou au-delà de trois par jour avec la même personne ne rapportent rien.

medal-lesson = Maison de Vie
    .how = terminer une leçon.
    .lore = C’est dans la Maison de Vie que le savoir écrit était conservé et produit.
medal-first-game = Ouvreur des chemins
    .how = terminer une partie.
    .lore = C’est le sens du nom du dieu chacal Oupouaout. Son enseigne ouvrait les processions.
medal-first-win = Juste de voix
    .how = gagner une partie.
    .lore = On le disait des morts qui avaient passé l’épreuve du jugement.
medal-wall = Murs blancs
    .how = bâtir un mur de trois pions.
    .lore = Les Murs blancs étaient un nom de la capitale, Memphis.
medal-great-wall = Imhotep
    .how = bâtir un mur de cinq pions.
    .lore = Il fut le chancelier du roi Djéser, et peut-être l’architecte de la pyramide à degrés.
medal-long-swap = Colère de Seth
    .how = faire reculer un pion adverse de cinq cases ou plus en un échange.
    .lore = Le dieu Seth était le maître du désert.
medal-long-turn = Faveur de Shaï
    .how = lancer sept fois en un tour.
    .lore = Shaï était le dieu qui fixait le destin d’une personne.
medal-drowned = Amitié de Sobek
    .how = gagner après trois chutes dans l’eau.
    .lore = On disait que le dieu crocodile Sobek avait créé le Nil de sa sueur.
medal-dry = La Terre rouge
    .how = gagner sans toucher l’eau (course terminée, 5 pions ou plus).
    .lore = La Terre rouge était le désert, de part et d’autre de la terre noire du Nil.
medal-shutout = Sekhmet
    .how = gagner avant que l’autre camp ait sorti un pion (course terminée, 3 pions ou plus).
    .lore = Sekhmet, la déesse à tête de lionne, se tenait aux côtés du roi au combat.
medal-close-finish = Balance de Maât
    .how = gagner une course serrée (dernier pion adverse en 28, 29 ou 30, 3 pions ou plus).
    .lore = Le cœur des morts était pesé face à la plume de Maât : la vérité et l’ordre.
medal-comeback = Oiseau Bénou
    .how = gagner après avoir eu moins de 10 % de chances (course terminée, 3 pions ou plus, sans indice).
    .lore = Le Bénou, héron du soleil et de la renaissance, est peut-être le modèle du phénix.
medal-beat-novice = Mèche de l’enfance
    .how = battre le Novice (3 pions ou plus, sans indice).
    .lore = Une tresse sur le côté de la tête distinguait les enfants.
medal-beat-scribe = Rouleau de Seshat
    .how = battre le Scribe (3 pions ou plus, sans indice).
    .lore = Seshat était la déesse de l’écriture et du calcul.
medal-beat-vizier = Sceptre sekhem
    .how = battre le Vizir (3 pions ou plus, sans indice).
    .lore = Les vizirs et d’autres hauts dignitaires portaient ce sceptre.
medal-beat-pharaoh = Uræus
    .how = battre le Pharaon (3 pions ou plus, sans indice).
    .lore = L’uræus est le cobra à l’avant de la couronne du roi.
medal-flawless = Sagesse de Thot
    .how = jouer presque parfaitement (moins de 5 % cédés en 20 choix ou plus, 3 pions ou plus, sans indice).
    .lore = Thot était le dieu de la sagesse et le patron des scribes.
medal-win-pharaohs = Couronne blanche
    .how = gagner au Jeu des Pharaons.
    .lore = C’était la couronne de la Haute-Égypte.
medal-win-scarabs = Khépri
    .how = gagner à Scarabées et Soleils.
    .lore = Khépri était le soleil levant, poussé dans le ciel comme un scarabée pousse sa boule.
medal-win-kendall = Jeu de Néfertari
    .how = gagner avec les règles de Kendall.
    .lore = Dans sa tombe, la reine Néfertari est peinte jouant au Senet.
medal-all-rules = Double couronne
    .how = gagner dans les trois variantes.
    .lore = Elle unissait la couronne blanche et la rouge, pour régner sur toute l’Égypte.
medal-seven-pieces = Sept Hathor
    .how = gagner avec sept pions.
    .lore = Ces sept déesses prédisaient l’avenir d’une personne.
medal-opponents = Voyage à Pount
    .how = affronter cinq personnes différentes.
    .lore = Hatchepsout envoya des navires marchands au lointain pays de Pount.
medal-ten-games = Pilier djed
    .how = terminer 10 parties.
    .lore = Le pilier djed symbolisait la stabilité.
medal-seven-days = Barque de Rê
    .how = terminer des parties sur sept jours différents.
    .lore = Rê, le dieu du soleil, voguait le jour dans le ciel, et la nuit dans le monde souterrain.
medal-five-in-a-row = Horus victorieux
    .how = gagner cinq parties de suite.
    .lore = Après de longs combats, Horus vainquit Seth et devint roi.
medal-many-wins = Ânkh
    .how = gagner 25 parties.
    .lore = Ânkh signifie « vie » en égyptien.
medal-many-games = Heh des millions
    .how = terminer 100 parties.
    .lore = Le dieu Heh représentait des millions d’années.
medal-first-daily = Akhet
    .how = terminer les énigmes du jour.
    .lore = Akhet est l’horizon. Son signe est le soleil qui se lève sur une montagne.
medal-perfect-daily = Œil d’Horus
    .how = résoudre les cinq énigmes d’un même jour.
    .lore = Seth détruisit l’œil, et Thot le reconstitua.
medal-daily-week = Étoile de Sopdet
    .how = terminer les énigmes du jour sept jours de suite.
    .lore = Sopdet est l’étoile Sirius, dont le retour annonçait la crue du Nil.
medal-daily-month = Lune de Khonsou
    .how = terminer les énigmes du jour 30 jours de suite.
    .lore = Khonsou était le dieu de la lune. Son nom signifie « voyageur ».
medal-many-puzzles = Sphinx
    .how = résoudre 100 énigmes au premier essai.
    .lore = En Égypte, le sphinx, un lion à tête humaine, était un gardien.

## Settings

settings-title = **Tes réglages**, sur tous les serveurs
setting-throw = { $on ->
        [yes] ✅ **Bouton Lancer : activé.** Tu fais chacun de tes lancers toi-même, sauf en accéléré.
       *[no] ▫️ **Bouton Lancer : désactivé.** Je lance pour toi jusqu’au sprint final.
    }
    .button = { $on ->
            [yes] Désactiver le bouton Lancer
           *[no] Activer le bouton Lancer
        }
setting-pings = { $on ->
        [yes] ✅ **Mentions de tour : activées.** Je te mentionne quand ton tour attend depuis deux minutes, et pour un résultat que tu as manqué.
       *[no] ▫️ **Mentions de tour : désactivées.** Je ne te mentionne que si une partie commence ou change de salon, ou si ton délai va expirer.
    }
    .button = { $on ->
            [yes] Désactiver les mentions
           *[no] Activer les mentions
        }
setting-challenges = { $on ->
        [yes] ✅ **Défis : activés.** Tout le monde peut te défier.
       *[no] ▫️ **Défis : désactivés.** Personne ne peut te défier, mais tu peux toujours défier les autres.
    }
    .button = { $on ->
            [yes] Désactiver les défis
           *[no] Activer les défis
        }
setting-words = { $on ->
        [yes] ✅ **Positions en mots : activées.** Pour un lecteur d’écran, chaque plateau est décrit dans son message, avec les paires, les murs et les menaces, et sans émojis.
       *[no] ▫️ **Positions en mots : désactivées.** Active-les pour un lecteur d’écran.
    }
    .button = { $on ->
            [yes] Désactiver les positions en mots
           *[no] Activer les positions en mots
        }
setting-language = 🌐 **Langue : { $language }.** `/senet settings language:` la choisit pour tes réponses privées et tes parties contre l’ordinateur.

config-summary =
    {"**"}Senet sur ce serveur**
    Variante : { $rules }
    Pions par camp : { $pieces }
    Temps par coup : { $clock }
    Rythme : { $pace }
    Cinq lancers par tour au plus : { $limit ->
        [yes] oui
       *[no] non
    }
    Un fil par partie : { $threads ->
        [yes] oui
       *[no] non
    }
    Énigme du matin et titres du mois : { $announcements }
    Fuseau horaire : { $zone }
    Langue : { $language }
    Les parties commencent dans : { $channels }
    Personnes masquées dans les classements : { $hidden }
    -# Modifie tout cela avec les options de `/senet config`. Un défi peut toujours changer la variante, les pions, le temps ou le rythme.
config-any-channel = tous les salons
config-nobody = aucune
config-off = désactivés
bad-zone = Je ne connais pas ce fuseau horaire. Tape en anglais le nom d’une grande ville proche, comme `Paris` ou `Brussels`, et choisis dans la liste. Les abréviations comme `CST` désignent plusieurs fuseaux.
channel-not-listed = { $channel } n’est pas dans la liste des salons où les parties commencent.
too-many-channels = La liste contient { $most } salons au plus. Retires-en un d’abord.

forget-question =
    {"**"}Effacer tes données ?** Le fichier contient tes réglages, cotes, médailles, énigmes et parties : enregistre-le d’abord si tu y tiens.
    Ton identifiant, tes noms, réglages, médailles, énigmes et cotes disparaîtront de tous les serveurs, pour de bon. Tes adversaires garderont leurs résultats, contre « un ancien compte ».{ $running ->
        [0] {""}
        [one] {" "}Tu abandonnes aussi ta partie en cours.
       *[other] {" "}Tu abandonnes aussi tes { $running } parties en cours.
    }
    -# Après un effacement, une forme brouillée de ton identifiant ne reste que tant qu’il le faut : un jour si tu venais de jouer, jusqu’à la fin de ton tournoi en système suisse, ou tant qu’un serveur te masque ou t’interdit de jouer ou que quelqu’un te bloque. Tes données disparaissent des sauvegardes quotidiennes de l’hébergeur sous une semaine, et une restauration ne les fait pas revenir. Les messages déjà sur Discord y restent.
forget-again = Tes parties ont changé depuis ma question : rien n’a été effacé, et je la repose.
forget-file = Tes données, en JSON
forget-done = Tes données ont été effacées. Si tu rejoues, tu repartiras de zéro.
forget-nothing =
    Je ne garde ni ton nom, ni tes parties, ni tes réglages.
    -# Après un effacement, une forme brouillée de ton identifiant ne reste que tant qu’il le faut : un jour si tu venais de jouer, jusqu’à la fin de ton tournoi en système suisse, ou tant qu’un serveur te masque ou t’interdit de jouer ou que quelqu’un te bloque.

help-support = [Signaler un problème](<{ $link }>)
help-privacy = [Politique de confidentialité](<{ $link }>)
help =
    {"**"}Jouer**
    `/senet challenge` une personne, ou tout le salon · `/senet play` contre l’ordinateur
    `/senet lobby` qui attend · `/senet tournament`
    `/senet play together:True` à deux sur un téléphone
    `/senet board` réaffiche ta partie · `/senet move` · `/senet hint` · `/senet resign`
    {"**"}Apprendre**
    `/senet learn` en jouant, et avec `strategy:True` pour bien jouer · `/senet rules` en un écran
    `/senet daily` cinq énigmes par jour · `/senet practice` sur tes erreurs
    {"**"}Revoir**
    `/senet review` chance et talent · `/senet replay` · `/senet history` · `/senet record` pour vérifier les dés
    {"**"}Comparer**
    `/senet leaderboard` · `/senet profile` · `/senet medals`
    {"**"}Régler**
    `/senet settings` (langue, lecteur d’écran) et `/senet block` pour toi · `/senet config` et `/senet-admin` pour le serveur

    -# **Tes données :** je garde ton identifiant et tes noms Discord, tes réglages, parties, énigmes, cotes et médailles, pour faire tourner le jeu et rien d’autre. Je ne peux pas lire les messages. `/senet forget` t’en donne une copie et les efface.
home = **Senet** est le jeu de course de l’Égypte ancienne. `/senet challenge` invite quelqu’un.
    .daily = 🧩 Les énigmes du jour t’attendent.
    .daily-done = 🧩 Tu as fait les énigmes du jour.
    .data = Je garde ton identifiant, tes noms et tes parties, et je ne lis pas les messages. `/senet forget` efface tes données.
    .more = **Que veux-tu voir ?**
    .crowd = 🗳️ Le serveur affronte l’ordinateur, dans { $channel }.

## The club

welcome = 👋 Bonjour ! J’apporte le **Senet**, le jeu de course de l’Égypte antique. La modération peut appuyer sur **Configurer** pour lui donner un salon, avec une énigme chaque matin et une ligue mensuelle. Tout le monde peut déjà utiliser `/senet challenge`.
set-up = Les étapes de Configurer
    .channel = **Quel salon pour le Senet ?** Choisis-en un que tout le monde peut voir.
    .other-channel = Choisis un salon
    .zone = **Quelle heure est-il pour la plupart d’entre vous ?** Les jours et les tournois suivront ce fuseau.
    .zones = Choisis un fuseau horaire
    .zone-note = Si le tien manque, choisis le plus proche. `/senet config timezone:` les propose tous.
    .done = **Tout est prêt.** Le panneau est dans { $channel } : épingle-le pour que les membres le trouvent. Une énigme y arrivera chaque matin.{ $league ->
            [yes] {" "}Une ligue mensuelle y est aussi ouverte : appuie sur **Rejoindre** sous son message.
           *[no] {""}
        }
    .closed = Je ne peux pas écrire dans { $channel }. Accorde-moi **Voir le salon** et **Envoyer des messages** là-bas, puis choisis à nouveau le fuseau, ou recommence avec un autre salon.
    .try-again = Discord n’a pas accepté le panneau cette fois, donc rien n’a été configuré. Choisis à nouveau le fuseau.

panel =
    {"##"} Senet
    Le jeu de course de l’Égypte ancienne. Je ne propose que les coups permis : tu peux te lancer.
    ⚡ **Partie rapide** te trouve un adversaire.
    🧩 **Énigmes du jour** t’en propose cinq nouvelles.
    -# Pour le reste, consulte `/senet help`.
panel-posted = Épingle ce message pour que les membres le trouvent. L’énigme du matin et le titre du mois seront publiés dans ce salon ; `/senet config announcements:False` les désactive.
    .no-games = ⚠️ Les parties ne peuvent pas commencer dans ce salon, donc certains boutons du message ne marcheront pas. `/senet config add_channel` y remédie.
cannot-post-here = Je ne peux pas écrire dans ce salon. Accorde-moi ici **Voir le salon** et **Envoyer des messages**, ou utilise un autre salon.
and-more = et { $count } de plus

lobby = **Salle de jeu** de { $channel } · page { $page } sur { $pages }
    .nobody-waiting = Personne n’attend de partie ici. **Partie rapide** t’en trouve une, ou publie ton défi.
    .waiting = `{ $number }` { $player } attend : { $terms }
    .playing = ▶️ **Partie { $game }** · { $x } contre { $o } · { $channel }
    .note = Seuls ce salon et les fils de ses parties sont listés. { $on ->
            [yes] Je te mentionne
           *[no] Je peux te mentionner
        } quand quelqu’un veut jouer, au plus une fois toutes les { $hours } heures.
    .alike = { $player } attend déjà exactement cette partie. Tu relèves son défi ?
quick = Partie rapide
    .waiting = Personne n’attend ici pour l’instant, alors ton défi est publié. Je te mentionnerai quand quelqu’un le relèvera.
    .still-waiting = Personne n’est encore venu, et ton défi tient toujours :
    .begun = La **partie { $game }** contre { $opponent } a commencé, dans { $channel }.

thread-name = Partie { $game } · { $x } contre { $o }
    .together = Partie { $game } · { $x }
thread-result = Partie { $game }, { $x } contre { $o }, dans { $thread }
no-thread = Pourquoi les parties n’ont pas de fil
    .no-permission = Ici, les parties n’auront pas de fil tant que la modération ne m’aura pas accordé **Créer des fils publics** et **Envoyer des messages dans les fils**.
    .wrong-channel = Ce type de salon ne peut pas avoir de fils, les parties s’y jouent donc directement.
    .refused = Discord a refusé d’ouvrir un fil pour cette partie. La modération peut vérifier si le serveur en a trop d’ouverts.
    .sealed-elsewhere = Cette partie a été organisée dans un autre salon, elle n’a donc pas de fil.
crowd = 🗳️ **Tout le serveur affronte le { $opponent } !** Appuie sur un coup pour voter. Le plus de voix l’emporte.
    .length = { $length } par vote
    .count = 🗳️ **{ $label }** a eu { $votes } voix sur { $all }{ $lot ->
            [yes] , et le sort a tranché l’égalité.
           *[no] .
        }
    .found = ✅ Aucun coup n’était meilleur.
    .missed = Le meilleur coup était **{ $better }**.
    .open = { $votes ->
            [one] { $votes } personne a
           *[other] { $votes } personnes ont
        } voté. Le vote se termine { $time }.
    .waiting = Tout le monde peut voter. Dès la première voix, les autres ont { $length }.
    .best = ⭐ Meilleurs votes : { $players }, avec { $moves ->
            [one] { $moves } meilleur coup
           *[other] { $moves } meilleurs coups
        }.
    .score = Score : ce serveur **{ $wins }**, l’ordinateur **{ $losses }**.
    .voted = Tu as voté pour **{ $label }**. Le vote se termine { $time } ; d’ici là, appuie sur un autre coup pour changer d’avis.
    .closed = Ce vote est clos, ta voix n’a donc pas compté. La partie { $game } continue dans { $channel }.
    .running = Ce serveur affronte déjà l’ordinateur : partie { $game }, dans { $channel }.
    .begun = La **partie { $game }** a commencé dans { $channel }, et tout le monde peut voter. La modération peut l’arrêter avec `/senet-admin void`.
    .stopped = La modération a arrêté la dernière partie : elle seule peut en lancer une autre.
vote-30s = 30s
    .choice = 30 secondes
vote-5m = 5m
    .choice = 5 minutes
vote-1h = 1h
    .choice = 1 heure
vote-8h = 8h
    .choice = 8 heures
vote-1d = 1d
    .choice = 1 jour

morning = 🧩 Il y a cinq **énigmes du jour**. Voici la première :
    .yesterday = **Les scores d’hier**
    .streak = 🔥 Série du serveur : { $days ->
            [one] { $days } jour
           *[other] { $days } jours
        }
month-champion = 🏆 **{ $count ->
        [one] Pour { $month }, le titre revient à
       *[other] Pour { $month }, le titre revient, ex æquo, à
    }** { $players }, avec { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }. Un nouveau classement commence.
    .changed = 🏆 **Une partie a été invalidée : pour { $month }, le titre revient désormais à** { $players }.
    .nobody = 🏆 Une partie a été invalidée : pour { $month }, le titre ne revient plus à personne.
    .restored = 🏆 Mes données viennent d’une sauvegarde. D’après les parties qui me restent, pour { $month }, **le titre revient à** { $players }.
title = Ce que récompense un trophée
    .month = titre pour { $month }, avec { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        }
trophy-alt = Un trophée en or orné d’une crosse royale

## Tournaments

tournament-name = Tournoi de Senet
    .league = Ligue de Senet
    .arena = Arène de Senet
format-league = ligue
    .choice = Ligue : toutes les parties commencent en même temps, et tu joues à ton rythme
    .rule = Qui a le plus de victoires l’emporte. En cas d’égalité, les confrontations directes tranchent, ou le titre est partagé.
format-swiss = système suisse
    .choice = Système suisse : tout le monde joue chaque ronde
    .rule = Une victoire vaut un point, tout comme une ronde sans adversaire. En cas d’égalité, les confrontations directes tranchent, ou le titre est partagé. On peut s’inscrire jusqu’à mi-tournoi.
format-knockout = élimination directe
    .choice = Élimination directe : qui perd sort
    .rule = S’il manque du monde pour remplir la première ronde, les meilleures cotes la sautent. Si une partie autre que la finale finit sans gagnant, la meilleure cote à y avoir joué un coup se qualifie.
format-arena = arène
    .choice = Arène : des parties rapides pour une soirée ou un cours, jusqu’à la fin du temps
    .rule = Qui a le plus de victoires l’emporte. Entre et sors quand tu veux. Si ton temps s’écoule, tu passes en pause.
round-30m = 30 min
    .choice = 30 minutes
round-45m = 45 min
    .choice = 45 minutes
round-1h = 1 h
    .choice = 1 heure
round-8h = 8 h
    .choice = 8 heures
round-1d = 1 j
    .choice = 1 jour
round-2d = 2 j
    .choice = 2 jours
round-3d = 3 j
    .choice = 3 jours
round-7d = 7 j
    .choice = 7 jours
round-14d = 14 j
    .choice = 2 semaines
round-21d = 21 j
    .choice = 3 semaines
repeat-never = jamais
    .choice = Une seule fois
repeat-weekly = chaque semaine
    .choice = Chaque semaine
repeat-monthly = chaque mois
    .choice = Chaque mois

tournament = 🏆 **{ $name }** · { $format }{ $repeat ->
        [weekly] , chaque semaine
        [monthly] , chaque mois
       *[never] {""}
    }
    .league = Tu affrontes jusqu’à quatre personnes, toutes en même temps. La ligue dure **{ $whole }** au plus.
    .rounds = { $rounds ->
            [one] Il compte { $rounds } ronde, et dure **{ $whole }** au plus.
           *[other] Il compte { $rounds } rondes de { $each } maximum, et dure **{ $whole }** au plus.
        }
    .players = { $count ->
            [0] Aucune inscription pour l’instant. Il y a { $most } places.
           *[other] **En lice ({ $count } sur { $most }) :** { $players }
        }
    .note = Je finis moi-même toute partie inachevée à la fin du délai.
    .soon = ⏰ Le tournoi **{ $name }** commence { $time }.
    .game = { $title } : { $one } contre { $other }
    .round = { $title } : les parties commencent.
    .deadline = Elles doivent être terminées { $time }, sinon je les finis moi-même.
    .next = Le prochain tournoi commence { $time }.
    .no-shows = Pas d’inscription au prochain, faute d’avoir joué un coup dans celui-ci : { $players }
    .byes = Sans adversaire à cette ronde, donc avec une victoire offerte : { $players }
    .absent = Forfait pour absence : { $players }. **Rejoindre** permet de revenir à la ronde suivante.
    .arena = L’arène dure **{ $whole }**. Dès que ta partie se termine, je t’en trouve une autre.
stage = Où en est un tournoi
    .open = Début le { $date }, { $time }.
    .running = La ronde { $round } sur { $rounds } se termine { $time } au plus tard.
    .league = La ligue se termine avec sa dernière partie, { $time } au plus tard.
    .starting = Les appariements de la première ronde sont en cours.
    .won = 👑 { $champion } **remporte le tournoi !**
    .shared = 👑 { $champions } **se partagent le titre !**
    .cut-short = La modération y a mis fin avant son terme.
    .finished = Il s’est terminé sans que personne le remporte.
    .too-few = Il n’a pas eu lieu : il y avait moins de { $fewest } inscriptions.
    .stranded = Il a été annulé, car je n’ai pas pu commencer les parties dans son salon.
    .cancelled = La modération l’a annulé.
    .arena = ⏱️ L’arène se termine { $time }.
arena-paused = en pause
decided-by = Ce qui a décidé d’un titre
    .final = Sa victoire en finale lui vaut le titre.
    .last-left = C’est la dernière personne en lice.
    .points = Son total de points est le meilleur : { $points }.
    .head-to-head = Plusieurs personnes sont à égalité de points ({ $points }), et leurs confrontations directes ont tranché.
    .shared = Il y a égalité de points ({ $points }), et aucune confrontation directe ne les départage.
series-stop = **Il n’y aura pas d’autre édition :** { $why }. La modération peut recréer le tournoi avec `/senet-admin tournament`.
    .empty = il y a eu trop peu d’inscriptions ces derniers temps
    .limit = ce serveur a { $most } tournois ouverts ou en cours, c’est le maximum
    .channel = les parties ne peuvent plus commencer dans son salon
own-part = Ta place dans un tournoi
    .playing = **Ta partie :** { $game }, contre { $opponent }, dans { $channel }. { $turn ->
            [yes] C’est **à toi**.
           *[no] C’est à ton adversaire de jouer.
        }
    .outside = Tu n’y participes pas.
    .absent = Ton absence t’a valu un forfait.
    .knocked-out = Le tournoi est fini pour toi.
    .bye = Tu n’as pas d’adversaire à cette ronde : la victoire t’est offerte.
    .done = Tu n’as plus de partie à jouer pour l’instant.
    .waiting = Tu es en lice. Je te mentionnerai quand tu auras une partie.
    .paused = Tu es en pause, car ton temps s’est écoulé. **Rejoindre** te remet en lice.
round-name = Ronde { $round }
    .semi-finals = Demi-finales
    .final = Finale
table = L’image d’un tournoi, et sa description
    .round = Ronde { $round } sur { $rounds }
    .so-far = Jusqu’ici
    .over = Résultat
    .points = Points
    .played = Parties
    .page = Page { $page } sur { $pages }
    .row = { $rank } : { $name }, { $points ->
            [one] { $points } point
           *[other] { $points } points
        }, { $played ->
            [one] { $played } partie jouée
           *[other] { $played } parties jouées
        }
    .game = { $one } contre { $other }
    .through = { $one } a battu { $other }
    .bye = { $one } gagne sans jouer

round = 🏆 **{ $name }** · échéance { $time }
    .over = Une partie du tournoi **{ $name }**
    .again = **{ $name }** continue. Je te mentionnerai pour ta prochaine partie.
    .paused = **{ $name }** continue. Qui a dépassé son temps est en pause, et peut revenir par **Classement**.

tournament-made = Le tournoi **{ $name }** est ouvert dans ce salon, et commence le { $date }, { $time }. Il se gère tout seul.
    .too-short = ⚠️ De telles parties peuvent durer { $needed }, mais n’ont que { $round } : je devrai donc en finir beaucoup moi-même. Pour l’éviter, annule le tournoi, et recrée-le avec un `round_length` plus long ou un `clock` plus court.
    .overlap = ⚠️ Une édition peut être encore en cours quand la suivante commence.
tournament-started = Le tournoi **{ $name }** a commencé.
tournament-ended = Le tournoi **{ $name }** a pris fin.
tournament-cancelled = Le tournoi **{ $name }** a été annulé.
joined = Tu participes au tournoi **{ $name }**. Je te mentionnerai ici { $open ->
        [yes] pour ta première partie. Le tournoi commence { $time }.
       *[no] quand tu auras une partie, à partir de la prochaine ronde.
    }{ $repeats ->
        [yes] {" "}Ton inscription vaut pour les éditions suivantes, jusqu’à ce que tu partes ou que tu en manques une.
       *[no] {""}
    }
    .arena = Tu es en lice dans le tournoi **{ $name }**. Je te mentionnerai dès qu’un adversaire sera libre.
left = Tu as quitté le tournoi **{ $name }**.{ $open ->
        [yes] {""}
       *[no] {" "}Si tu as commencé une partie, il faut encore la finir ou l’abandonner.
    }
leave-question = Quitter le tournoi **{ $name }** ? Tu n’y auras plus de partie, et tu ne pourras pas revenir.{ $repeats ->
        [yes] {" "}Tu quittes aussi l’édition suivante, mais tu pourras t’y réinscrire.
       *[no] {""}
    }
end-question = Terminer le tournoi **{ $name }** maintenant ? Ses parties en cours continueront comme des parties ordinaires, et n’y compteront plus.
    .leader = { $players } est en tête, et remporte le titre.
    .shared = { $players } sont à égalité, et se partagent le titre.
    .nobody = Personne n’est en tête, donc personne ne le remportera.
cancel-question = Annuler le tournoi **{ $name }** ? { $open ->
        [yes] Il n’aura pas lieu{ $repeats ->
                [yes] , et il n’y aura pas d’autre édition.
               *[no] .
            }
       *[no] Personne ne le remportera, et ses parties en cours continueront comme des parties ordinaires.
    }
name-too-long = Le nom d’un tournoi fait { $most } caractères au plus.
round-count = Un système suisse compte de 1 à { $most } rondes.
rounds-of-a-swiss = Le nombre de rondes ne se choisit qu’en système suisse : retire `rounds`.
bad-start = Pourquoi une heure de début est refusée
    .unreadable = Écris `starts` comme `19:00`, `demain à 19h`, `dans 2 heures` ou `2027-01-15 18:00`.
    .no-time-of-day = À quelle heure ? Écris-la comme `19:00` ou `à 19h`.
    .day-or-month = Quel est le jour, et quel est le mois ? Écris la date comme `2027-01-15`.
    .span-or-time = Est-ce une durée ou une heure ? Écris-la comme `1h30m` ou `1:30`.
    .abbreviation = Une abréviation peut désigner plusieurs fuseaux. Indique une ville, comme dans `19:00 Paris`.
    .clock-change = Avec le changement d’heure, cette heure n’existe pas ou revient deux fois. Choisis-en une autre.
    .past = Cette heure est déjà passée.
    .too-far = Le tournoi doit commencer dans les { $days } prochains jours.
start-word = Les mots d’une heure de début
    .now = maintenant mtn immédiatement
    .today = aujourd’hui aujourd'hui aujourdhui auj auj. ajd soir
    .tomorrow = demain dmn
    .next = prochain prochaine
    .in = dans d’ici d'ici
    .at = à le la vers pour
    .this = ce cette cet
    .oclock = pile précises h
    .minutes = minutes minute min mins mn
    .hours = heures heure
    .days = jours jour j
    .weeks = semaines semaine sem
    .monday = lundi lun lun.
    .tuesday = mardi
    .wednesday = mercredi mer mer.
    .thursday = jeudi jeu jeu.
    .friday = vendredi ven ven.
    .saturday = samedi sam sam.
    .sunday = dimanche dim dim.
too-many-tournaments = Ce serveur a déjà { $most } tournois ouverts ou en cours, c’est le maximum.
no-tournament = Il n’y a pas de tournoi ici. La modération peut en créer un avec `/senet-admin tournament`.
tournament-over = Ce tournoi est terminé.
tournament-begun = Ce tournoi a déjà commencé.
tournament-full = Ce tournoi est complet : il a { $most } places.
too-few-entrants = Il faut au moins { $fewest } personnes pour commencer.
entry-closed = Il est trop tard pour rejoindre ce tournoi.
already-entered = Tu participes déjà à ce tournoi.
not-entered = Tu ne participes pas à ce tournoi.
join-elsewhere = Rejoins-le dans { $channel }, où se jouent ses parties.

## Moderation

void-question = Invalider la partie { $game }, { $x } contre { $o } ? Elle s’arrête maintenant, sans gagnant, et ne pourra pas reprendre.
    .finished = Invalider la partie { $game }, { $x } contre { $o } ? Son résultat, ses points de cote, sa place dans les classements et les médailles qu’elle a rapportées seront retirés, pour de bon.
    .month = **Pour { $month }, le titre peut changer de mains.**
    .tournament = C’est une partie de tournoi. En ligue ou en système suisse, personne ne marque le point. En élimination directe, la meilleure tête de série à y avoir joué un coup se qualifie, sauf si la ronde suivante a commencé. **Le titre peut changer de mains**, et je l’annonce alors.
    .note = Le plateau et le journal diront que tu l’as invalidée{ $own ->
            [yes] , et que tu y jouais.
           *[no] .
        }
    .match = **C’est une partie d’un match, qui se termine alors sans résultat.**
void-done = La partie { $game } est invalidée.
already-void = La partie { $game } ne compte déjà plus.
barred = { $player } a interdiction de jouer sur ce serveur.
bar-done = { $player } a interdiction de jouer ici : pas de partie, pas de tournoi, pas de place dans les classements, et rien d’affiché dans un salon.
    .games = J’ai invalidé ses parties en cours : { $games }. Dans un tournoi, le point revient à son adversaire.
unbar-done = { $player } peut jouer ici.
reset-question = Réinitialiser { $players ->
        [one] la cote de { $players } personne
       *[other] les cotes de { $players } personnes
    } sur ce serveur ? Tout le monde repart du début, et c’est irréversible. Les victoires, les titres et les médailles restent.
reset-done = Les cotes ont été réinitialisées.
no-ratings = Personne n’a de cote sur ce serveur.
log = **Ce qu’a fait la modération** depuis un an · page { $page } sur { $pages }
    .empty = Rien pour l’instant.
    .void = a invalidé la partie { $object }
    .void-own = a invalidé **sa propre** partie { $object }
    .bar = a interdit à { $object } de jouer
    .unbar = a autorisé { $object } à rejouer
    .hide = a masqué { $object } dans les classements
    .unhide = a réaffiché { $object } dans les classements
    .reset-ratings = a réinitialisé les cotes
    .start-tournament = a avancé le début du tournoi **{ $object }**
    .end-tournament = a mis fin au tournoi **{ $object }** avant son terme
    .cancel-tournament = a annulé **{ $object }**

blocks = **Tu refuses les défis de :**
    .none = Tu ne bloques personne.
    .note = `/senet block user:` ajoute une personne, sur tous les serveurs. Elle n’en est pas informée, et Partie rapide ne vous réunit pas ; un tournoi peut encore vous opposer.
block-yourself = Tu ne peux pas te bloquer toi-même.
too-many-blocks = Tu bloques déjà { $most } personnes, c’est le maximum. `/senet settings` peut désactiver tous les défis.

## The rules on one screen

rules-screen =
    {"**"}{ $rules }**
    { $origin }
    Mène tous tes pions de 1 à 30 et sors-les du plateau avant l’autre camp. Un lancer déplace un pion, et si tu peux jouer, tu dois le faire.
    - Arrive sur un pion adverse isolé : vous **échangez** vos places. Tu ne peux pas arriver sur un de tes pions.
    - Deux pions côte à côte sont **protégés**. Trois à la suite forment un **mur**, infranchissable pour l’adversaire.
    { $own }
    -# { $differences }
rules-alt = Le plateau de départ de la variante { $rules }, avec ses cases spéciales.
box = **Ta boîte** · question { $number } sur { $of }
    .nearest = Le plus proche de ta boîte est **{ $rules }**.
    .same = Il s’accorde avec tes trois réponses.
    .differs = À la différence de ta boîte :
box-die = Que lances-tu ?
    .yes = On lance un dé.
    .no = On lance quatre bâtonnets.
box-stop = Un pion doit-il s’arrêter en case 26, la cinquième avant la fin, pour aller plus loin ?
    .yes = Un pion doit s’arrêter en 26.
    .no = Aucun pion n’a à s’arrêter en 26.
box-back = Si aucun pion ne peut avancer, faut-il en reculer un ?
    .yes = Sans coup vers l’avant, un pion recule.
    .no = Sans coup vers l’avant, le lancer est perdu.

rules-pharaohs = Jeu des Pharaons
    .choice = Jeu des Pharaons : un dé, et un piège en case 21
    .text =
        - Un dé. **1 et 4** font relancer. **5** ne déplace rien. Sans coup possible, le lancer est perdu, mais un 1 ou un 4 fait quand même relancer.
        - La **21**, Maison de Seth, retient un pion jusqu’à un 1, un 4 ou un 6.
        - Un pion doit s’arrêter en **26**, Maison du Bonheur, pour franchir l’eau. De là, un 6 le fait sortir.
        - La **27** est le Nil : retour en 15, Maison de la Renaissance, ou à défaut sur la case libre précédente.
        - Pour sortir de **28** (Maison des Esprits), **29** (Maison du Double) et **30**, il faut exactement 3, 2 et 1. Les cases 26, 28 et 29 sont des refuges.
        - Rien ne sort tant que tu as un pion sur la première rangée.
    .differences = Contrairement aux deux autres, cette variante se joue avec un dé, a un piège en 21 et n’oblige jamais à jouer en arrière.
    .label-rebirth = Retour ici après l’eau
    .label-seth = Ne repart que sur 1, 4 ou 6
    .label-beauty = Arrêt ici pour franchir l’eau
    .label-water = Eau : retour en 15
    .label-last = Sortie sur 3, 2, 1 exacts
    .origin = Ces règles viennent d’un jeu sur navigateur.
    .check = Compare aussi ceci : la case 21 est un piège, un 5 ne déplace rien, et l’eau renvoie aussitôt le pion en 15.
rules-scarabs = Scarabées et Soleils
    .choice = Scarabées et Soleils : bâtonnets, sans arrêt en case 26
    .text =
        - Quatre bâtonnets : compte les jaunes ; s’il n’y en a pas, c’est 6. **1, 4 et 6** font relancer.
        - Si rien ne peut avancer, un pion **recule**. Sans aucun coup possible, le tour s’arrête.
        - La **27**, c’est l’eau : retour en 15, ou au départ si la 15 est prise.
        - Les cases **26, 28 et 29** sont des refuges : un pion adverse s’arrête une case avant celui qui s’y trouve.
        - Tout lancer qui dépasse 30 fait sortir un pion, dès que tu n’en as plus sur la première rangée.
        - Les pas qui restent après une sortie ou un rebond **déplacent un autre pion**.
    .differences = Contrairement aux deux autres, cette variante n’exige ni arrêt en 26 ni lancer exact pour sortir, et elle a des pas restants et un coup d’ouverture imposé.
    .label-rebirth = Retour ici après l’eau
    .label-beauty = Refuge : pas d’échange
    .label-water = Eau : retour en 15
    .label-last = Refuge : pas d’échange
    .origin = Ces règles viennent d’un jeu en boîte.
    .check = Compare aussi ceci : on sort sans lancer exact, les pas restants déplacent un autre pion, et l’eau renvoie aussitôt le pion en 15.
rules-kendall = Kendall (moderne)
    .choice = Kendall, simplifié : bâtonnets, chaque pion s’arrête en case 26
    .text =
        - Quatre bâtonnets : compte les clairs ; s’il n’y en a pas, c’est 5. **1, 4 et 5** font relancer.
        - Si rien ne peut avancer, un pion **recule**. Sans aucun coup possible, le tour s’arrête.
        - Chaque pion doit s’arrêter en **26**, Maison de la Beauté. De là, un 5 le fait sortir.
        - La **27** est la Maison de l’Eau : retour en 15, Maison de la Renaissance, ou à défaut sur la case libre précédente.
        - Pour sortir de **28** (Maison des Trois Vérités), **29** (Maison de Rê-Atoum) et **30** (Maison d’Horus), il faut exactement 3, 2 et 1.
    .differences = Contrairement aux deux autres, cette variante n’a pas de refuges, et les pions de la première rangée n’empêchent pas les autres de sortir.
    .label-rebirth = Retour ici après l’eau
    .label-beauty = Tout pion s’arrête ici
    .label-water = Eau : retour en 15
    .label-last = Sortie sur 3, 2, 1 exacts
    .origin = C’est une forme simplifiée des règles du livret de Timothy Kendall.
    .check = Compare aussi ceci : aucune case n’est sûre, il faut un lancer exact pour sortir, et l’eau renvoie aussitôt le pion en 15.

## Senet in Egypt. docs/egypt.md has the source of each fact here, and of each medal's .lore.

egypt = **Le Senet en Égypte : { $title }** · page { $page } sur { $pages }
egypt-boards =
    Senet signifie « passage ». On y jouait en Égypte il y a environ 5 000 ans déjà, et on y a joué plus de deux mille ans. Sa plus ancienne représentation certaine se trouve dans la tombe du dignitaire Hésirê, vers 2620 av. J.-C.

    Un plateau comptait trois rangées de dix cases. Les beaux exemplaires étaient des coffrets de bois ou de faïence émaillée, avec un tiroir pour les pions et souvent un autre jeu dessous. Les pions étaient des cônes et des bobines, et des bâtonnets ou des osselets servaient de dés. Un plateau bleu au nom d’Amenhotep III, aujourd’hui à Brooklyn, ne mesure que 21 cm de long.

    D’abord passe-temps, le jeu en vint à figurer le voyage de l’âme dans le monde souterrain. Dans sa tombe, la reine Néfertari est peinte jouant contre un adversaire invisible.
    .title = les plateaux
egypt-signs =
    Les vrais plateaux marquent surtout les dernières cases, et les signes ont changé au fil des siècles :
    - La **26** porte *nefer*, le signe « bon ».
    - La **27** porte une croix sur les premiers plateaux, et de l’eau sur les suivants.
    - La **28** porte trois traits, et plus tard trois oiseaux ou trois dieux.
    - La **29** porte deux traits, et plus tard deux hommes ou deux dieux.
    - La **30** porte le dieu Horus sur les plateaux tardifs.

    Ces signes sont antiques. Les noms des cases, ici, viennent de règles modernes. Certains suivent les signes, comme la Beauté, l’Eau et Horus ; considère les autres comme des suppositions modernes. Je ne connais aucune source antique pour le piège de Seth en 21.
    .title = les signes
egypt-rules =
    {"**"}Personne ne connaît les règles.** On n’en a retrouvé aucune version complète, seulement des allusions dans des textes et des peintures de tombes que séparent plus de mille ans.

    {"**"}Les sources montrent** deux personnes avec cinq ou sept pions chacune, quatre bâtonnets à lancer, et un parcours qui serpente sur les trois rangées.

    {"**"}Le reste est une supposition moderne :** les échanges, les murs, les lancers supplémentaires et l’effet de chaque case. Jéquier (1930), Piccione, Kendall et Bell ont chacun élaboré des règles différentes. Les trois variantes proposées ici sont modernes elles aussi, et même « Kendall » est une forme simplifiée du jeu de Timothy Kendall.
    .title = les règles

## The lesson. A step has its idea, a .title, a .task, a .miss for a legal move that is not the one
## asked for, and a .done.

lesson-heading = **{ $step }/{ $of } · { $title }** · { $rules }
lesson-you = Toi
lesson-try-again =
    { $reason }
    Essaie un autre pion.
lesson-finished = **Tu sais tout de la variante { $rules }.** Dans une vraie partie, je ne propose que les coups permis, et **Pion bloqué : pourquoi ?** explique le reste.

lesson-path = Tu joues { $side }. Le Senet est une course sur les cases 1 à 30 : vers la droite, puis la gauche, puis encore la droite. Un lancer fait avancer un pion d’autant de cases.
    .title = Le parcours
    .task = Tu as fait 3. Fais passer le virage à un pion, vers la deuxième rangée, qui commence en 11.
    .miss = Ce coup est permis, mais le pion reste sur la première rangée.
    .done = Après la 10, le parcours descend en 11 et repart vers la gauche. Le premier camp à sortir tous ses pions gagne.
lesson-throws = { $rules ->
        [scarabs] Tu lances quatre bâtonnets et tu comptes les jaunes ; s’il n’y en a pas, c’est 6. Un 1, un 4 ou un 6 fait relancer.
        [kendall] Tu lances quatre bâtonnets et tu comptes les clairs ; s’il n’y en a pas, c’est 5. Un 1, un 4 ou un 5 fait relancer.
       *[pharaohs] Tu lances un dé. Un 1 ou un 4 fait relancer, et un 5 ne déplace rien.
    }
    .title = Les lancers
    .task = Tu as fait 4. Déplace l’un des deux pions.
    .done = C’est un 4, donc tu relancerais. Dans une vraie partie, je lance pour toi, et tu n’as qu’à choisir.
lesson-swap = Arrive sur un pion adverse isolé, et vous échangez vos places : il recule là d’où tu viens.
    .title = Les échanges
    .task = Tu as fait 3. Fais reculer un pion adverse.
    .miss = Ce coup est permis, mais il mène à une case libre.
    .done = Tu as gagné trois cases, et ton adversaire en a perdu trois. La même chose peut t’arriver.
lesson-pair = Deux pions d’un même camp sur des cases voisines se protègent, et ne peuvent pas être échangés.
    .title = Les paires
    .task = Tu as fait 2. Fais un échange avec un pion adverse non protégé.
    .miss = Ce coup est permis, mais il n’échange rien.
    .done = Le pion en 16 était isolé. Garde tes pions par paires quand l’adversaire te suit de près.
lesson-build-wall = Trois pions à la suite forment un mur. Aucun pion adverse ne peut le franchir, mais les tiens, si.
    .title = Les murs
    .task = Tu as fait 3. Bâtis un mur.
    .miss = Ce coup est permis, mais il sépare ta paire et ne bâtit rien.
    .done = Les trois pions adverses sont bloqués derrière ce mur, tant qu’il tient.
lesson-meet-wall = Un mur adverse t’arrête de la même façon, quel que soit ton lancer.
    .title = Derrière un mur
    .task = Tu as fait 4. Trouve le pion qui peut bouger.
    .done = Les deux autres doivent attendre. Un camp qui peut jouer doit le faire, donc tout mur finit par s’ouvrir.
lesson-backward = Quand aucun pion ne peut avancer, il faut en reculer un de toute la valeur du lancer.
    .title = Reculer
    .task = Tu as fait 2, et la paire protégée barre la route à tes deux pions. Recules-en un.
    .done = C’est ainsi que les paires et les murs font vraiment mal. Si rien ne peut ni avancer ni reculer, le tour s’arrête.
lesson-seth = La case 21, la Maison de Seth, retient un pion jusqu’à ce que tu fasses 1, 4 ou 6.
    .title = La Maison de Seth
    .task = Tu as fait 2. Trouve le pion qui peut bouger.
    .done = Le pion en 21 attend un 1 ou un 4. Un 6 le libère aussi, mais le jette à l’eau.
lesson-beauty = Aucun pion n’atteint les dernières cases sans s’arrêter d’abord en 26, { $rules ->
        [pharaohs] la Maison du Bonheur.
       *[other] la Maison de la Beauté.
    }
    .title = L’arrêt en 26
    .task = Tu as fait 3. Trouve le pion qui peut bouger.
    .done = { $rules ->
            [pharaohs] Ici, il est à l’abri des échanges, comme en 28 et 29. Ensuite, un 2, un 3 ou un 4 lui fait franchir l’eau, et un 6 le sort directement.
           *[other] D’ici, un 2, un 3 ou un 4 lui fait franchir l’eau, et un 5 le sort directement.
        }
lesson-water = { $rules ->
        [scarabs] La case 27, c’est l’eau. Un pion qui y arrive revient en 15.
        [kendall] La case 27 est la Maison de l’Eau. Un pion qui y arrive revient en 15, la Maison de la Renaissance.
       *[pharaohs] La case 27, c’est l’eau : le Nil. Un pion qui y arrive revient en 15, la Maison de la Renaissance.
    }
    .title = L’eau
    .task = Tu as fait 1. Pour une fois, jette-toi à l’eau, pour voir.
    .miss = Dans une vraie partie, ce serait le coup sage. Ici, essaie l’eau.
    .done = Retour en 15 ou, si la 15 est prise, { $rules ->
            [scarabs] tout au départ
           *[other] sur la case libre précédente
        }. Évite l’eau quand tu peux.
lesson-straggler = Aucun pion ne peut sortir tant que tu en as un sur la première rangée (cases 1 à 10).
    .title = On n’oublie personne
    .task = Tu as fait 1. Trouve le pion qui peut bouger.
    .done = Tu n’as plus rien sur la première rangée : le pion en 30 pourra sortir au prochain 1.
lesson-exact = Depuis 28, 29 et 30, un pion ne peut que sortir, avec exactement 3, 2 et 1. { $rules ->
        [pharaohs] La 28 est la Maison des Esprits, et la 29 celle du Double.
       *[other] Ce sont les Maisons des Trois Vérités, de Rê-Atoum et d’Horus.
    }
    .title = La sortie
    .task = Tu as fait 2. Sors un pion.
    .done = Et d’un ! Sors-les tous avant l’autre camp, et tu gagnes.
lesson-rebound = Un pion en 26, 28 ou 29 est dans un refuge. Un pion adverse qui arriverait dessus s’arrête une case avant.
    .title = Les refuges
    .task = Tu as fait 3. Attaque le pion adverse en 26, pour voir.
    .done = Ton pion s’est arrêté en 25. Le pas qu’il n’a pas pu faire irait à un autre pion.
lesson-leave = Tout lancer qui mène un pion au-delà de 30 le fait sortir, dès que tu n’en as plus sur la première rangée.
    .title = La sortie
    .task = Tu as fait 2. Sors un pion.
    .miss = Ce coup est permis, mais le pion reste sur le plateau.
    .done = Et d’un ! Sors-les tous avant l’autre camp, et tu gagnes.
lesson-spare = Tu as fait 4, et 2 pas ont suffi à ton pion en 29 pour sortir. Les 2 autres vont à un autre pion.
    .title = Les pas restants
    .task = Utilise-les pour faire reculer un pion adverse.
    .miss = Ce coup est permis, mais il mène à une case libre.
    .done = Un lancer, deux coups. Les pas qu’aucun pion ne peut faire sont perdus.

## The lessons on strategy. A step has its advice, a .title, and a .kind of move for strategy-figures.

strategy-figures = Dans les parties de l’ordinateur, quand le choix compte, { $kind } est le meilleur coup dans { $three } des cas à trois pions, et dans { $five } des cas à cinq.
strategy-finished = **Voilà pour la stratégie de la variante { $rules }.** Toute habitude a ses exceptions, et les énigmes apprennent à les repérer.

strategy-swap = { $rules ->
        [kendall] Échange dès que tu peux : tu gagnes les cases que l’adversaire perd.
        [scarabs] À trois pions, échange dès que tu peux. À cinq, cherche d’abord mieux.
       *[pharaohs] Un échange te donne les cases que l’adversaire perd, mais il ne va pas de soi. Compare-le à tes autres coups.
    }
    .title = Les échanges
    .kind = un échange
strategy-beauty = { $rules ->
        [pharaohs] Va en 26 dès que tu peux. C’est le seul moyen de franchir l’eau, et il faut un lancer exact.
       *[other] Chaque pion doit s’arrêter en 26, et il faut pour cela un lancer exact. Avec peu de pions, saisis l’occasion quand elle vient.
    }
    .title = L’arrêt en 26
    .kind = aller en 26
strategy-leave-beauty = En 26, un pion est à l’abri, et aucun pion adverse ne peut s’y arrêter. Tant qu’un autre pion peut bouger, mieux vaut en général y rester.
    .title = Tenir la 26
    .kind = quitter la 26
strategy-take-off = Ne te presse pas de sortir. Un pion sorti ne peut plus utiliser de lancer, et les autres doivent s’en charger.
    .title = Rien ne presse
    .kind = sortir un pion
strategy-pair = Garde tes pions côte à côte. Une paire ne peut pas être échangée, et elle prive l’adversaire de deux cases.
    .title = Les paires
    .kind = protéger plus de pions
strategy-wall = Bâtis un mur devant les pions adverses. Ils ne peuvent pas le franchir et, faute de pouvoir avancer, ils doivent reculer.
    .title = Les murs
    .kind = bâtir un mur
strategy-shelter = En 26, 28 et 29, un pion ne peut pas être échangé. À trois pions, vise ces cases. À cinq, c’est en général trop tôt.
    .title = Les refuges
    .kind = entrer dans un refuge
strategy-drown = Ici, l’eau n’est pas toujours mauvaise : un pion qui renaît revient derrière l’adversaire. À trois pions, c’est l’exception, comme ci-dessous.
    .title = À l’eau, exprès
    .kind = aller à l’eau

## The page of `senet try`: plain text

playground = Le bac à sable
    .title = Senet, sans Discord
    .about = Cette page tient lieu de serveur Discord avec le bot. Tu peux y incarner n’importe qui.
    .channel = Salon
    .thread = Fil { $number }
    .messages = Messages
    .board = Ta partie
    .back = Retour au plateau
    .first-move = Touche un pion qui brille pour le déplacer
    .play-as = Tu es
    .managers = Avec Gérer le serveur
    .members = Sans Gérer le serveur
    .menu = Menu
    .close = Fermer
    .play = Affronter l’ordinateur
    .challenge = Défier quelqu’un
    .learn = Apprendre à jouer
    .help = Accueil
    .new-thread = Créer un fil
    .clock = L’heure du bot :
    .skip-hour = Avancer d’une heure
    .skip-day = Avancer d’un jour
    .follow = Incarner qui doit jouer
    .autoplay = L’ordinateur joue pour
    .language = Langue
    .prompt = Tape / pour les commandes
    .send = Envoyer
    .private = Visible par toi uniquement
    .dismiss = Masquer
    .offline = Le bac à sable ne répond pas. « senet try » tourne-t-il encore ?
    .not-a-command = Une commande ressemble à « /senet play ». Tape / pour toutes les voir.
    .no-such-option = Cette commande n’a pas de place pour « { $word } ».
    .bad-value = { $option } n’accepte pas la valeur « { $word } ».
