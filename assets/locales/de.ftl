### German, translated by a language model.

language-name = Deutsch
language-auto = Die des Servers
    .personal = Wie in meinem Discord
discord-locales = de
decimal-mark = ,
percent = { $number } %
labelled = { $label }: { $text }
listed = { $first }; { $then }
month-name = { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

## Commands: at most 100 characters each

command = Spiele Senet, das Wettlaufspiel aus dem alten Ägypten
    .challenge = Lade jemand Bestimmtes oder alle in diesem Kanal zu einer Partie ein
    .play = Spiele gegen den Computer oder zu zweit an einem Handy
    .move = Zieh einen Stein oder wirf
    .board = Zeig deine Partie noch einmal oder liste deine Partien auf
    .resign = Gib eine Partie auf
    .hint = Lass dir in einer ungewerteten Partie den besten Zug zeigen
    .rules = Lies die Regeln auf einen Blick
    .learn = Lerne das Spiel in drei Minuten
    .leaderboard = Sieh nach, wer auf diesem Server vorn liegt
    .profile = Sieh dir Wertung und Ergebnisse einer Person an
    .medals = Sieh dir die Medaillen einer Person an
    .history = Liste beendete Partien auf
    .review = Sieh, was Glück und Können in einer beendeten Partie ausgemacht haben
    .replay = Sieh dir eine beendete Partie noch einmal an
    .record = Hol dir eine beendete Partie als Datei, um ihre Würfe zu prüfen
    .settings = Wähle Sprache, Pings und mehr, etwa Stellungen in Worten für Screenreader
    .forget = Hol dir deine Daten und lösche sie
    .config = Richte Senet für diesen Server ein (erfordert „Server verwalten“)
    .help = Deine Partien, und alles andere, was ich kann
    .daily = Löse die fünf Rätsel des Tages
    .practice = Trainiere mit deinen eigenen Fehlern und mit Rätseln für deine Stärke
    .lobby = Sieh nach, wer auf eine Partie wartet und was gerade gespielt wird
    .tournament = Sieh dir das Turnier dieses Servers und deine Partie darin an
    .block = Blockiere Herausforderungen einer Person oder sieh nach, wen du blockierst

admin = Verwalte Senet auf diesem Server
    .setup = Wähle Kanal und Zeitzone und erhalte eine Nachricht zum Anheften und eine monatliche Liga
    .panel = Poste eine Nachricht zum Anheften und nutze diesen Kanal für Ankündigungen
    .tournament = Setze in diesem Kanal ein Turnier an, das von selbst läuft
    .void = Annulliere eine Partie, sodass sie nicht zählt
    .bar = Sperre ein Mitglied für Partien auf diesem Server
    .unbar = Lass ein gesperrtes Mitglied wieder spielen
    .reset_ratings = Setze alle Wertungen auf diesem Server zurück
    .log = Sieh nach, was die Serverleitung getan hat
    .crowd = Lass den ganzen Server gegen den Computer spielen und über jeden Zug abstimmen

option = Optionen
    .opponent = Wen du einlädst; ohne Angabe können alle annehmen
    .rules = Welche Regelvariante
    .pieces = Steine pro Seite: 3 geht schnell, 5 ist üblich
    .clock = Zeit pro Zug
    .rated = Ob die Partie gewertet wird; Tipps gibt es nur in ungewerteten
    .streak_limit = Hausregel: höchstens fünf Würfe am Stück
    .level = Wie gut der Computer spielt
    .from = Das Feld des Steins, der ziehen soll
    .game = Die Nummer der Partie, sie steht über dem Brett
    .by = Wonach sortiert wird
    .page = Welche Seite
    .user = Welche Person; ohne Angabe du selbst
    .language = Die Sprache der Bretter und anderer öffentlicher Nachrichten
    .add_channel = Erlaube neue Partien in diesem Kanal; ist keiner eingetragen, starten sie überall
    .remove_channel = Streiche einen Kanal von dieser Liste
    .hide = Blende dieses Mitglied in den Ranglisten aus
    .unhide = Zeig dieses Mitglied wieder in den Ranglisten
    .reset = Setze alles außer den ausgeblendeten Mitgliedern auf den Standard zurück
    .pace = Ob du alles selbst entscheidest oder ich die unwichtigen Züge spiele
    .together = Spiele beide Seiten selbst, zu zweit an einem Handy
    .strategy = Lerne statt der Regeln, wie du gut spielst
    .share = Zeig es dem ganzen Kanal
    .month = Ein früherer Monat, etwa 2026-12
    .blocked = Wen du blockierst
    .member = Welches Mitglied
    .threads = Gib jeder Partie einen eigenen Thread
    .announcements = Poste das Rätsel am Morgen und den Monatssieg in diesem Kanal oder nirgends
    .timezone = Deine Stadt oder Zeitzone, für Turnierbeginn, Tagesrätsel und die Nachricht am Morgen
    .name = Der Name des Turniers
    .format = Eine Liga, sofern du nicht Schweizer System, K.-o.-System oder Arena wählst
    .rounds = Runden im Schweizer System; ohne Angabe passend zur Zahl der Anmeldungen
    .starts = Etwa 19 Uhr, Freitag 19:00 oder in 2 Stunden, in der Zeitzone des Servers
    .round_length = Höchstdauer einer Runde, Liga oder Arena; ohne Angabe passend zu den Partien
    .tournament-pieces = Steine pro Seite; ohne Angabe 3
    .repeat = Ob das Turnier jede Woche oder jeden Monat neu angesetzt wird
    .own-language = Die Sprache privater Antworten an dich und deiner Partien gegen den Computer
    .vote = Wie lange eine Abstimmung dauert; ohne Angabe eine Stunde
    .first_to = Spiele ein Match bis zu so vielen Siegen
    .rival = Nur die Partien gegen diese Person, mit der Bilanz

## Names

side = Seiten
    .red = Rot
    .blue = Blau
    .scarabs = Skarabäus
    .suns = Sonne
computer = { $level } (Computer)
crowd-name = Team Server
former-player = Ex-Mitglied
some-player = Person

house = { $house } ({ $name })
    .rebirth = Haus der Wiedergeburt
    .seth = Haus des Seth
    .happiness = Haus des Glücks
    .nile = der Nil
    .spirits = Haus der Geister
    .double = Haus des Doppelgängers
    .beauty = Haus der Schönheit
    .water = Haus des Wassers
    .three-truths = Haus der drei Wahrheiten
    .re-atoum = Haus des Re-Atum
    .horus = Haus des Horus

level-novice = Neuling
    .choice = Neuling: für die erste Partie
level-scribe = Schreiber
    .choice = Schreiber: spielt ordentlich
level-vizier = Wesir
    .choice = Wesir: stark
level-pharaoh = Pharao
    .choice = Pharao: fast perfekt

clock-5m = 5 Minuten
    .choice = 5 Minuten pro Zug
clock-1h = 1 Stunde
    .choice = 1 Stunde pro Zug
clock-8h = 8 Stunden
    .choice = 8 Stunden pro Zug
clock-1d = 1 Tag
    .choice = 1 Tag pro Zug
clock-3d = 3 Tage
    .choice = 3 Tage pro Zug
clock-7d = 7 Tage
    .choice = 7 Tage pro Zug

pace-adaptive = adaptiv
    .choice = Adaptiv: Erst entscheidest du alles; flott, sobald ein Zug eine Stunde ausbleibt
    .note = ⚡ Sobald ein Zug eine Stunde auf sich warten lässt, spiele ich die unwichtigen Züge für beide Seiten.
pace-full = normal
    .choice = Normal: Du entscheidest alles selbst
pace-brisk = flott
    .choice = Flott: Du entscheidest nur, wo es darauf ankommt
    .note = ⚡ Flott: Wo die Wahl kaum etwas ausmacht, spiele ich den besten Zug, für beide Seiten.

button = Buttons
    .accept = Annehmen
    .start = Starten
    .decline = Ablehnen
    .cancel = Absagen
    .rules = Regeln
    .throw = Werfen
    .why-not = Warum steckt ein Stein fest?
    .hint = Tipp
    .move-down = Brett neu posten
    .resign = Aufgeben
    .offer = Abbruch anbieten
    .call-off = Partie abbrechen
    .rematch = Revanche
    .try-level = Gegen den { $level }
    .review = Analyse
    .replay = Wiederholung
    .record = Protokoll
    .game = Partie { $game }
    .previous-page = ◀ Zurück
    .next-page = Weiter ▶
    .learn = In 3 Minuten lernen
    .play = Gegen den Computer
    .first-game = Eine kurze Partie spielen
    .next = Weiter
    .history = Verlauf
    .medal-guide = So bekommst du sie
    .forget = Meine Daten löschen
    .chart = Diagramm
    .dice = Waren die Würfe fair?
    .mistake = Fehler { $number }
    .throw-on = Für beide Seiten werfen
    .speed-up = Beschleunigen
    .end-game = Partie beenden
    .keep-playing = Weiterspielen
    .keep-data = Meine Daten behalten
    .highlights = Höhepunkte
    .share = Teilen
    .quicker-pace = Kürzer: flottes Tempo
    .quicker-pieces = Kürzer: { $pieces } Steine
    .quicker-both = Kürzer: flott, { $pieces } Steine
    .keep-pace = Alles selbst entscheiden
    .same-pace = Dieses Tempo behalten
    .more-time = Mehr Zeit geben
    .daily = Tagesrätsel
    .play-daily = Tagesrätsel lösen
    .todays-daily = Die fünf von heute
    .practice = Training
    .strategy = Strategie
    .try-again = Noch mal versuchen
    .back-to-review = Zurück zur Analyse
    .no = Nein
    .quick-game = Schnelle Partie
    .lobby = Lobby
    .watch = Bei Partie { $game } zuschauen
    .alert = { $on ->
            [yes] Nicht mehr für Partien pingen
           *[no] Mich für Partien pingen
        }
    .post-anyway = Meine trotzdem posten
    .computer-meanwhile = Solange gegen den Computer
    .join = Mitmachen
    .leave = Aussteigen
    .standings = Tabelle
    .bracket = Turnierbaum
    .start-now = Jetzt starten
    .end-now = Jetzt beenden
    .join-next = Beim nächsten Mal mitmachen
    .tournament = Turnier
    .set-up = Einrichten
    .this-channel = Dieser Kanal
    .cancel-tournament = Turnier absagen
    .final-table = Endstand
    .hall-of-fame = Ruhmeshalle
    .void = Partie annullieren
    .reset-ratings = Wertungen zurücksetzen
    .unblock = Nr. { $number } nicht mehr blockieren
    .unlist = Kanal { $number } entfernen
    .egypt = Senet in Ägypten
    .medal-names = Die Namen der Medaillen
    .stretch = Zeigen, was geschah
    .home = Startseite
    .more = Mehr
    .commands = Alle Befehle
    .all-games = Alle meine Partien
    .profile = Profil
    .medals = Medaillen
    .leaderboard = Rangliste
    .settings = Einstellungen
    .box = Welche Regeln hat mein Spiel?
    .yes = Ja
    .die = Einen Würfel
    .sticks = Stäbe
    .vote = Abstimmen
    .refresh = Aktualisieren
    .next-game = Nächste Partie
    .crowd = Als Team gegen den Computer
    .puzzle-meanwhile = Solange ein Rätsel
    .watch-meanwhile = Zuschauen
    .step-through = Zug für Zug
    .back = Zurück
    .last-mistake = Voriger Fehler
    .next-mistake = Nächster Fehler
    .play-from-here = Ab hier spielen

## When something cannot be done

fault = Entschuldige, bei mir ist etwas schiefgelaufen. Jeder Zug, den du gesehen hast, ist gespeichert. Bitte versuch es gleich noch einmal.
busy = Ich habe gerade zu viel zu tun und habe nichts geändert. Bitte versuch es in ein paar Sekunden noch einmal.
too-fast = Das ist viel auf einmal. Bitte versuch es in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
unknown-command = Diesen Befehl kenne ich nicht. `/senet help` zeigt alle, die ich kenne.
unknown-button = Diesen Button kenne ich nicht. `/senet board` zeigt deine Partie mit neuen Buttons.
bad-option = Dieser Wert passt nicht zu `{ $option }`. Bitte wähle einen aus der Liste.
missing-option = Dafür fehlt die Option `{ $option }`.
not-a-person = Das ist ein Bot. Bitte nenne eine Person.
needs-server = Das geht nur auf einem Server, der den Bot hinzugefügt hat.
bot-not-added = Dieser Server hat mich nicht als Mitglied hinzugefügt, daher laufen Partien hier ohne Uhr und Wertung. Wer die Berechtigung „Server verwalten“ hat, kann [mich hinzufügen](<{ $link }>).
bot-cannot-post = Ich darf in diesem Kanal nicht posten, daher laufen Partien hier ohne Uhr und Wertung. Wer die Berechtigung „Server verwalten“ hat, kann mir hier **Kanal anzeigen** und **Nachrichten senden** erlauben.
    .thread = Ich kann in diesem Thread nicht posten, daher laufen Partien hier ohne Uhr und Wertung. Nimm einen Kanal oder einen öffentlichen Thread, in dem ich **Nachrichten in Threads senden** darf.
challenge-private = Niemand sonst sieht deine Herausforderung: Discord zeigt sie nur dir, weil du hier keine Nachrichten senden oder keine externen Apps verwenden darfst. Bitte versuch es in einem anderen Kanal.
not-understood = Entschuldige, ich konnte nicht lesen, was Discord mir geschickt hat, und habe nichts geändert. Wenn das so bleibt, sag bitte der Person Bescheid, die mich betreibt.
needs-manager = Das können nur Mitglieder mit der Berechtigung „Server verwalten“.
no-picture = -# Ich kann das Bild nicht zeigen: Mir fehlt hier **Dateien anhängen**, oder Discord begrenzt Uploads auf diesem Server.
no-file = **Ich kann die Datei nicht anhängen:** Dafür brauche ich in diesem Kanal die Berechtigung **Dateien anhängen**. Versuch es in einer Direktnachricht an mich.
withheld = Das siehst nur du, denn { $why }.
    .channel = dieser Server beschränkt Senet auf andere Kanäle
    .barred = du bist auf diesem Server für Partien gesperrt
    .flood = hier wurde gerade schon viel gezeigt
not-shared = Das wurde dem Kanal nicht gezeigt, denn { $why }.

no-game = Du hast keine laufende Partie. Starte eine mit `/senet challenge` oder mit `/senet play` gegen den Computer.
no-finished-game = Du hast noch keine Partie beendet. Starte eine mit `/senet challenge` oder `/senet play`.
no-such-game = Partie { $game } gibt es weder bei dir noch auf diesem Server.
game-gone = Diese Partie gibt es nicht mehr: Sie wurde gelöscht oder ging beim Einspielen einer Sicherung verloren.
game-damaged = Partie { $game } ist in meiner Datenbank beschädigt, daher kann ich sie nicht zeigen. Falls sie noch lief, ist sie nun ohne Ergebnis beendet.
newer-rules = Partie { $game } wurde mit einer neueren Version von mir begonnen. Wer mich betreibt, muss mich erst aktualisieren, damit sie weitergehen kann.
ask-again = Seit meiner Frage hat sich etwas geändert, daher frage ich noch einmal.
nothing-changed = Es wurde nichts geändert.
which-game = Du hast mehrere laufende Partien. Nenne eine mit der Option `game` oder öffne sie hier:
not-your-game = In Partie { $game } spielst du nicht mit. Starte eine eigene mit `/senet challenge` oder `/senet play`.
not-your-turn = Du bist nicht dran: Die Partie wartet auf { $player }.
game-over = Partie { $game } ist vorbei.
still-running = Partie { $game } läuft noch. Das geht erst, wenn sie vorbei ist.
out-of-sight = Spiel diese Partie in { $channel }: Von hier aus kann ich der Gegenseite den Zug nicht zeigen.
no-such-house = Feld { $house } gibt es nicht. Die Felder gehen von 1 bis 30.
throw-first = Wirf zuerst: Drück auf **Werfen** oder nutze `/senet move` ohne Feld.
already-thrown = Es wurde schon geworfen. Wähle einen Zug.
nothing-thrown = Kein Stein steckt fest, und seit deinem letzten Klick ist kein Wurf verfallen.
time-for-yourself = Mehr Zeit geben kann nur, wer gerade wartet.
time-given = { $player } hat jetzt bis { $date } Zeit für den Zug.
stale-board = Das Brett war veraltet, daher hat dein Klick nichts bewegt. Jetzt zeigt es die aktuelle Stellung.

## Challenges

challenge = Herausforderungen
    .person = { $opponent }, { $challenger } fordert dich zu { $rematch ->
            [yes] einer Revanche
           *[no] einer Partie Senet
        } heraus!
    .anyone = { $challenger } hat Lust auf eine Partie Senet. Alle können annehmen!
    .computer = { $challenger } tritt gegen den **{ $opponent }** an.
    .together = { $challenger } baut eine Partie zu zweit an einem Handy auf.
challenge-score = Bisher hat { $player } { $wins }-mal gewonnen und { $losses }-mal verloren.
challenge-terms = **{ $rules }** · { $pieces ->
        [one] { $pieces } Stein
       *[other] { $pieces } Steine
    } pro Seite{ $brisk ->
        [yes] {" "}· flott
       *[no] {""}
    }{ $limit ->
        [yes] {" "}· höchstens fünf Würfe am Stück
       *[no] {""}
    }
challenge-clock = { $clock } pro Zug
challenge-no-clock = ohne Uhr
challenge-match = ⚔️ **Ein Match** auf { $first_to } Siege, das als ein Ergebnis zählt. Für jede Partie gilt:
    .brief = Match auf { $first_to } Siege
challenge-takes-up = Es geht ab dieser Stellung weiter: Du bist am Zug, und die Würfe sind neu.
challenge-length = Ohne Pause dauert die Partie etwa { $sitting }.
    .daily = Ohne Pause dauert die Partie etwa { $sitting }, oder **{ $daily }**, wenn ihr beide { $visits ->
            [1] einmal am Tag
            [3] dreimal am Tag
           *[other] jede Stunde
        } vorbeischaut.
span = Eine Zeitspanne
    .minutes = { $from }{ $count } { $count ->
            [one] Minute
           *[other] Minuten
        }
    .days = { $from }{ $count } { $count ->
            [one] Tag
           *[other] Tage
        }
    .weeks = { $from }{ $count } { $count ->
            [one] Woche
           *[other] Wochen
        }
    .hours = { $from }{ $count } { $count ->
            [one] Stunde
           *[other] Stunden
        }
challenge-no-pings = Ich kann euch hier nicht pingen. Sagt einander also Bescheid, wenn ihr gezogen habt.
challenge-expiry = Diese Herausforderung läuft { $time } ab.
challenge-seal = Die Würfe stehen vorab fest. Code zum Prüfen: { $commitment }
challenge-accepted = **Partie { $game }** hat begonnen: { $challenger } gegen { $opponent }.
    .together = **Partie { $game }** hat begonnen, zu zweit an einem Handy. { $challenger } zieht für beide Seiten.
challenge-fate = Wie eine Herausforderung endete
    .declined = Die Herausforderung wurde abgelehnt.
    .cancelled = Die Herausforderung wurde zurückgezogen.
    .replaced = Eine neuere Herausforderung hat diese ersetzt.
    .expired = Die Herausforderung ist abgelaufen.
    .restored = Ich wurde aus einem Backup wiederhergestellt, daher könnten diese Würfe bekannt sein. Bitte erstelle eine neue Herausforderung.

stakes-rated = gewertet
stakes-friendly = ungewertet
stakes-repeat = nur zum Spaß
    .note = Zwischen denselben zwei Personen zählen nur { $games } Partien am Tag für Wertung, Ranglisten und Medaillen. Diese ist also nur zum Spaß.
stakes-exposed = zählt nicht mehr
    .note = Ich wurde aus einem Backup wiederhergestellt, wobei Züge verloren gegangen sein können. Die folgenden Würfe könnten bekannt sein, daher zählt diese Partie nicht.
stakes-together = ohne Wertung und Medaillen
    .name = zu zweit an einem Handy
stakes-practice = Übung
    .note = Das war eine Übung aus einer anderen Partie und bringt daher nichts ein.

challenge-yourself = Du kannst dich nicht selbst herausfordern. Nenne eine andere Person, lass `opponent` weg, um alle einzuladen, oder probier `/senet play`.
challenge-a-bot = Andere Bots können kein Senet. Gegen mich spielst du mit `/senet play`.
challenge-an-outsider = { $player } ist nicht auf diesem Server und könnte die Herausforderung nicht sehen.
nobody-else-here = Hier ist sonst niemand zum Annehmen. Spiel mit `/senet play` gegen mich oder fordere jemanden auf einem Server heraus.
challenges-off = { $player } nimmt keine Herausforderungen an.
challenges-wait = Das sind viele Herausforderungen auf einmal. Die nächste ist { $time } möglich.
challenge-alert = 🔔 Für alle, die Bescheid wissen wollten: { $players }
piece-count = „{ $rules }“ wird mit 1 bis { $most } Steinen pro Seite gespielt, nicht mit { $asked }.
match-length = Ein Match geht über { $fewest } bis { $most } Siege. Für eine einzelne Partie lass `first_to` weg.
match-impossible = Ein Match braucht zwei Personen und einen Kanal, in dem ich die weiteren Partien posten darf. Für eine einzelne Partie lass `first_to` weg.
wrong-channel = Auf diesem Server starten Partien nur in { $channels }.
too-many-games = { $player } hat schon { $most } laufende Partien, mehr geht nicht. Erst muss eine davon enden.
too-many-challenges = Du hast schon { $count } offene Herausforderungen, mehr geht nicht. Sag eine ab oder warte auf eine Antwort:
challenge-closed = Diese Herausforderung ist nicht mehr offen. Erstelle eine neue mit `/senet challenge`.
challenge-taken = Diese Herausforderung wurde schon angenommen: Es ist Partie { $game }.
challenge-not-yours = Diese Herausforderung ist für { $player }. Erstelle eine eigene mit `/senet challenge` oder `/senet play`.
accept-own = Deine eigene Herausforderung kannst du nicht annehmen. Während du wartest, kannst du mit `/senet play` gegen den Computer spielen.
accept-elsewhere = Eine Herausforderung lässt sich nur in ihrer eigenen Nachricht annehmen.
decline-own = Das ist deine eigene Herausforderung. Mit **Absagen** ziehst du sie zurück.
cancel-others = Nur { $player } kann diese Herausforderung zurückziehen.
quicken-others = Nur { $player } kann diese Herausforderung ändern. Eine eigene erstellst du mit `/senet challenge pace:brisk`.
together-with-level = Mit `together` spielst du beide Seiten, also ohne Computer. Lass `level` oder `together` weg.
rematch-open = Eine Revanche ist schon angeboten. Sie wird in ihrer eigenen Nachricht angenommen:
rematch-running = Die Revanche hat schon begonnen: Es ist Partie { $game }.
rematch-former = Diese Person spielt hier nicht mehr.
rematch-elsewhere = Fordere die Revanche in { $channel }, wo die Gegenseite sie sehen kann.
rematch-no-channel = Der Server dieser Partie hat mich entfernt, daher kann ich dort keine Revanche anbieten. Beginne mit `/senet challenge` eine neue Partie.

## The board

board-head = **Partie { $game }** · { $x } gegen { $o }
board-goal = 🎯 Wer zuerst alle Steine über die Felder 1 bis 30 ins Ziel bringt, gewinnt.
board-hints = { $player } hat { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    } genutzt.
board-offer = 🤝 { $player } bietet an, die Partie ohne Ergebnis abzubrechen. Jetzt entscheidet { $other }.
board-speed-up = ⏩ Zieht es sich? Drückt beide auf **Beschleunigen**, dann spiele ich die unwichtigen Züge für beide Seiten.
    .wanted = ⏩ { $player } möchte, dass ich die unwichtigen Züge für beide Seiten spiele. { $other }, einverstanden? Drück auf **Beschleunigen**.
board-adapted = ⚡ Ein Zug ließ eine Stunde auf sich warten, daher spiele ich jetzt die unwichtigen Züge.
board-keep-pace = { $player } möchte, dass ihr beide alles selbst entscheidet. { $other }, einverstanden? Drück auf **Alles selbst entscheiden**.
board-warning = ⏳ { $player }, deine Zeit läuft { $time } ab{ $loses ->
        [yes] , dann ist die Partie verloren.
       *[no] , dann wird die Partie abgebrochen.
    }
    .stand-in = ⏳ { $player }, deine Zeit läuft { $time } ab. Dann mache ich diesen Zug für dich, und beim nächsten verpassten Zug ist die Partie verloren.
board-new-channel = 📦 Die Partie ist hierher umgezogen, weil ich am alten Ort nicht mehr posten kann.
game-moved = 📦 { $player }, ich konnte hier eine Weile nicht posten, daher ist Partie { $game } nach { $channel } umgezogen. Falls du den Kanal nicht siehst, holt dieser Button die Partie zurück.
    .clock = Deine Uhr steht, bis du dort spielst.
board-moved = -# Das Brett von Partie { $game } steht jetzt weiter unten.
match-score = ⚔️ Match auf { $first_to } Siege: { $x }, { $o }
    .won = **Das Match geht an** { $player }.
    .void = Das Match endet ohne Ergebnis.
match-at-stake = Wer aufgibt oder die Zeit überschreitet, verliert das ganze Match.
match-next = ⚔️ Das Match geht weiter: { $one } gegen { $other }, mit neuen Würfen.

prompt = Was zu tun ist
    .choose = **{ $side } hat eine { $number }.** { $player }, wähle einen Zug{ $deadline }.
    .retreat = **{ $side } hat eine { $number }, vorwärts geht nichts.** { $player }, zieh einen Stein zurück{ $deadline }.
    .spare = **{ $side }: { $number ->
            [one] { $number } Schritt
           *[other] { $number } Schritte
        } übrig.** { $player }, zieh einen anderen Stein{ $deadline }.
    .throw = **{ $side } ist am Wurf.** { $player }, drück auf „Werfen“{ $deadline }.
    .deadline = (Zeit läuft { $time } ab)
    .finish = **Endspurt: { $side } ist am Wurf.** { $player }, drück auf „Werfen“.

story = Was geschehen ist
    .opened = { $side } eröffnet mit { $detail }.
    .moved = { $side } wirft { $throw }: { $detail }.
    .lost = { $side } wirft { $throw }: kein Zug{ $detail }.
    .forfeited = { $side } wirft { $throw }: verfällt als fünfter Wurf am Stück.
    .spare = { $first }; mit den Restschritten { $then }
    .gain = { $side } kam { $houses ->
            [0] nicht
            [one] { $houses } Feld
           *[other] { $houses } Felder
        } voran
    .loss = { $side } fiel { $houses ->
            [one] { $houses } Feld
           *[other] { $houses } Felder
        } zurück
    .swaps = - Getauscht: { $list }
    .drownings = - Ins Wasser: { $list }
    .off = - Ins Ziel: { $list }
    .idle = { $throws } Würfe in Folge ohne Zug.
    .idle-side = { $side }: { $throws } Würfe in Folge ohne Zug.
    .automatic = Einige Züge habe ich gewählt.
    .stretch = In { $throws ->
            [one] { $throws } Wurf
           *[other] { $throws } Würfen
        }: { $x }, { $o }.
stretch = **Partie { $game }**, von Wurf { $first } bis { $last }
    .alt = Eine Animation dieser Würfe, Zug um Zug.

move-told = Ein Zug im Bericht
    .back = { $path } rückwärts
    .rebound = { $path }, prallt an einem sicheren Feld ab
    .swap = { $path }, schickt { $enemy } auf { $from }
    .water = { $path }, ins Wasser und zurück auf { $reborn }
    .wall = { $path }, baut eine Mauer

move-label = Ein Zug auf einem Button
    .off = Ziel
    .swap = Tausch
    .water = Wasser
    .safe = sicher
    .back = zurück
    .rebound = prallt ab

twist = Wenn etwas zum ersten Mal geschieht
    .opening = Jede Seite eröffnet mit einem festen Zug: Ihr vorderster Stein zieht ein Feld.
    .throw-again = { $rules ->
            [scarabs] Eine 1, 4 oder 6
            [kendall] Eine 1, 4 oder 5
           *[pharaohs] Eine 1 oder 4
        } bringt noch einen Wurf.
    .swap = Triffst du einen einzelnen gegnerischen Stein, tauschen beide die Plätze. Zwei nebeneinander sind geschützt.
    .water = Feld 27 ist Wasser: Der Stein muss zurück auf 15 oder, falls besetzt, { $rules ->
            [scarabs] an den Start
           *[other] aufs nächste freie Feld darunter
        }.
    .backward = Kann kein Stein vorwärts, muss einer rückwärts.
    .rebound = Auf 26, 28 und 29 ist ein Stein sicher: Ein gegnerischer stoppt ein Feld davor.
    .spare-steps = Schritte, die ein Stein nicht nutzen kann, gehen wenn möglich an einen anderen.
    .wall = Drei Steine nebeneinander sind eine Mauer, an der kein gegnerischer vorbeikommt.
    .seth = Feld 21, das Haus des Seth, hält einen Stein fest, bis eine 1, 4 oder 6 fällt.
    .beauty = { $rules ->
            [pharaohs] Übers Wasser geht es nur von 26 aus.
           *[other] Jeder Stein muss auf 26 halten.
        } Von 28, 29 und 30 geht es dann nur mit genau 3, 2 und 1 ins Ziel.
    .dead-throw = Eine 5 bewegt nichts, und die andere Seite ist dran.
    .forfeit = Laut Hausregel verfällt ein fünfter Wurf, der einen sechsten brächte.

caption = Text im Bild
    .to-move = { $side } am Zug
    .to-throw = { $side } am Wurf
    .won = { $side } gewinnt
    .void = Ohne Ergebnis
    .no-move = Kein Zug
    .hint = Der beste Zug
    .better = Besser: { $label }
    .puzzle = Finde den besten Zug
    .best = Am besten: { $label }
    .panel = Der Wettlauf aus dem alten Ägypten

alt = Das Bild in Worten
    .board = Senet-Brett, { $rules }. Felder von 1 bis 30. { $caption }.
    .pieces = { $side }: { $count ->
            [0] kein Stein auf dem Brett
           *[other] auf { $houses }
        }; { $off } im Ziel.
    .pairs = Geschützte Paare: { $list }.
    .pair = { $first } und { $last }
    .walls = Mauern: { $list }.
    .wall = { $first } bis { $last }
    .throw = Der Wurf ist { $throw }{ $spare ->
            [0] .
           *[other] , davon { $spare } übrig.
        }
    .moves = Züge: { $moves }.
    .best = Am besten: { $label }.
text-board-key = X { $x }, O { $o }, ~ Wasser

spoken = Die Stellung:
    .before = Die Stellung vor dem Zug:
    .threats = Tausch droht: { $list }.
    .threat = auf { $house } bei einer { $throws }
    .or = { $first } oder { $last }
    .no-threats = Es droht kein Tausch.
    .move = { $from } auf { $to }
    .off = { $from } ins Ziel
    .automatic = (meine Wahl)
    .solved = richtig
    .near = fast
    .missed = falsch
    .unanswered = noch keine Antworten
    .earned = erhalten

## Why a piece is stuck

why-not = { $side } hat eine **{ $number }** geworfen:
    .spare = { $side } hat noch **{ $number }** übrig:
    .retreat = Vorwärts geht nichts, also muss ein Stein zurück.
    .no-move = { $side } hat eine **{ $number }** geworfen und konnte nicht ziehen:
    .earlier = **Weitere Würfe ohne Zug**, der letzte zuerst:
    .lost = - { $side } warf eine { $number }: { $reasons }.
can-move = ✅ { $label }
cannot-move = ⛔ { $from }: { $reason }
all-blocked = alle Steine sind blockiert

obstacle-no-piece = Auf diesem Feld steht kein Stein.
    .brief = kein Stein
obstacle-enemy-piece = Dieser Stein gehört der Gegenseite.
    .brief = gegnerischer Stein
obstacle-dead-throw = Eine 5 bewegt nichts.
    .brief = eine 5 bewegt nichts
obstacle-just-moved = Der Stein hat gerade gezogen, und die Restschritte sind für einen anderen.
    .brief = { $from } hat gerade gezogen
obstacle-own-piece = Auf { $house } steht schon ein eigener Stein.
    .brief = { $from } träfe den eigenen Stein auf { $house }
obstacle-protected = Der gegnerische Stein auf { $house } ist durch seinen Nachbarstein geschützt.
    .brief = { $from } träfe den geschützten Stein auf { $house }
obstacle-safe-house = Der gegnerische Stein auf { $house } steht auf einem sicheren Feld.
    .brief = { $from } träfe den sicheren Stein auf { $house }
obstacle-wall = Der Stein kommt nicht an der Dreiermauer auf { $house } bis { $last } vorbei.
    .brief = { $from } steht hinter einer Mauer
obstacle-no-room = Der gegnerische Stein auf { $house } steht auf einem sicheren Feld, und das Feld direkt davor ist nicht frei.
    .brief = { $from } hat vor { $house } keinen Platz
obstacle-seth = Das Haus des Seth gibt einen Stein nur bei einer 1, 4 oder 6 frei.
    .brief = 21 braucht eine 1, 4 oder 6
obstacle-beauty = Der Stein muss auf 26 halten, bevor er { $rules ->
        [pharaohs] übers Wasser kommt
       *[other] weiterziehen darf
    }.
    .brief = { $from } muss erst auf 26 halten
obstacle-exact = Von dort geht es nur ins Ziel, mit genau einer { $needed }.
    .brief = { $from } braucht genau eine { $needed }
obstacle-straggler = Kein Stein darf ins Ziel, solange ein eigener in der ersten Reihe steht, hier auf { $house }.
    .brief = { $from } darf nicht ins Ziel, solange { $house } in Reihe 1 steht
obstacle-before-start = Der Stein müsste weiter zurück als bis Feld 1.
    .brief = { $from } kann nicht so weit zurück

## Hints

hint = **Deine Gewinnchance nach jedem Zug**
    .best = ⭐ **{ $label }** · { $chance } %
    .other = ▫️ { $label } · { $chance } %
    .note = Die Gegenseite sieht, dass du einen Tipp genutzt hast. Eine Partie mit Tipps bringt keine Medaillen für gutes Spiel.
    .note-computer = Eine Partie mit Tipps bringt keine Medaillen für gutes Spiel.
hint-rated = Tipps gibt es nur in ungewerteten Partien. Spiel gegen den Computer oder fordere mit `rated:False` heraus. Nach dieser Partie zeigt **Analyse** die besten Züge.
hint-tournament = Im Turnier gibt es keine Tipps. Nach dieser Partie zeigt **Analyse** die besten Züge.

reason = Warum der beste Zug der beste ist
    .wins = 💡 Der Zug gewinnt die Partie.
    .close = ⚖️ Knappe Sache: { $other } ist nur { $gap } schlechter.
    .subtle = Einfaches Abzählen zeigt keinen Vorteil gegenüber { $other }: Der Zug zahlt sich erst später aus.
    .spare = Mit den bestmöglich genutzten Restschritten ergibt das { $line }.
    .then = { $first }, dann { $then }
    .against = { $claim }, gegenüber { $value } nach { $other }.
    .lead = So machst du Boden gut: im Wettlauf { $houses ->
            [one] **{ $houses }** Feld
           *[other] **{ $houses }** Felder
        } mehr als mit { $other }.
    .drowns = Er bleibt trocken: Mit { $other } fällt der Stein ins Wasser und muss zurück auf { $reborn }.

figure = Was der beste Zug besser macht
    .exposure = Das ist sicherer: Das Risiko, dass der nächste gegnerische Wurf einen Stein per Tausch zurückschicken kann, liegt bei { $value }
    .threat = So greifst du an: Die Chance auf einen Tausch im nächsten Wurf liegt bei { $value }
    .targets = So bleibst du hinter der Gegenseite. Steine voraus, mit denen du noch tauschen könntest: { $value }
    .water = Das Wasser droht danach weniger: Das Risiko, binnen drei Würfen ins Wasser zu müssen, liegt bei { $value }
    .enemy-water = Das bedrängt die Gegenseite: Deren Risiko, binnen drei Würfen ins Wasser zu müssen, liegt bei { $value }
    .stuck = So bleibst du in Bewegung: Das Risiko, dass der nächste Wurf nichts voranbringt, liegt bei { $value }
    .enemy-stuck = Das hält die Gegenseite auf: Die Chance, dass ihr nächster Wurf nichts voranbringt, liegt bei { $value }
    .shut-out = So blockierst du: Die Chance, einem gegnerischen Stein beim nächsten Wurf den Weg zu versperren, liegt bei { $value }
    .blocked = Das hält den Weg frei: Das Risiko, dass die Gegenseite beim nächsten Wurf einen Stein blockiert, liegt bei { $value }
    .options = Das lässt dir die Wahl: Die Chance auf mindestens zwei Vorwärtszüge im nächsten Wurf, die nicht ins Wasser führen, liegt bei { $value }
    .in-play = So überstürzt du nichts. Steine, die noch einen ungünstigen Wurf nutzen könnten: { $value }
    .before-beauty = Danach müssen weniger Steine noch auf 26 halten: { $value }
    .reach-beauty = Das zielt auf 26: Die Chance, mit dem nächsten Wurf dort zu landen, liegt bei { $value }
    .take-off = Das Ziel ist in Reichweite: Die Chance, mit dem nächsten Wurf einen Stein dorthin zu bringen, liegt bei { $value }
    .sheltered = So bleibst du in Deckung. Steine auf sicheren Feldern: { $value }
    .reach-shelter = So suchst du Deckung: Die Chance, mit dem nächsten Wurf ein sicheres Feld zu erreichen, liegt bei { $value }
    .before-water = Das führt übers Wasser. Steine, die noch hinübermüssen: { $value }
    .protected = So bleiben deine Steine zusammen. Durch einen Nachbarstein geschützt: { $value }
    .walled = Das ergibt die bessere Mauer. Steine in einer Mauer: { $value }
    .straggler = Das holt die Nachhut heran: Der letzte Stein steht auf { $value }
    .anchor = So bleibt ein Stein hinten, zum Tauschen und für überzählige Würfe: Der letzte steht auf { $value }

theme = Arten von Fehlern
    .race = Boden verschenken, etwa durch einen verpassten Tausch
    .safety = Steine einem Tausch aussetzen
    .attack = Angriffschancen auslassen
    .water = das Wasser falsch einschätzen
    .blocking = die Gegenseite durchlassen
    .freedom = sich die guten Züge verbauen
    .finish = auf den letzten Feldern falsch ziehen

## Puzzles

puzzle = **Du spielst { $side } und hast eine { $number } geworfen.** Finde den besten Zug.
    .spare = **Du spielst { $side } und hast vom Wurf noch { $number } übrig.** Finde den besten Zug.
    .right = ✅ **Richtig: { $best }.** Der Zug liegt { $lead } vorn.
    .as-good = ✅ **Gut: { $played }.** Das ist nur { $cost } schlechter als { $best }, eine knappe Sache.
    .wrong = ❌ { $played } kostet { $cost } Gewinnchance. **Der beste Zug ist { $best }.**
    .chance = { $label }: { $chance } %
    .chances = Gewinnchance nach { $list }.
    .one-try = Dieses Rätsel hast du schon beantwortet, und nur der erste Versuch zählt.
puzzle-gone = Dieses Rätsel ist nicht mehr offen. Mit `/senet daily` und `/senet practice` machst du da weiter, wo du gerade bist.

daily = Das Tagesrätsel
    .heading = **Tagesrätsel { $number }/{ $of }** · { $squares } · { $title }
    .intro = Fünf Stellungen von leicht bis schwer, für alle dieselben. Du hast je einen Versuch.
    .late = Das ist ein früheres Tagesrätsel. Es ist noch offen und zählt für deine Serie.
    .finished = **Tagesrätsel abgeschlossen!** { $title }
    .shared = **Senet-Tagesrätsel** von { $player } · { $title }
    .score = { $squares } **{ $solved }/{ $of }**
    .streak = 🔥 Serie: { $days ->
            [one] { $days } Tag
           *[other] { $days } Tage
        }
    .next = Die nächsten fünf kommen { $time }.
    .key = 🟩 der beste Zug · 🟨 bis zu 3 % daneben · 🟥 weiter daneben.{ $missed ->
            [yes] {" "}Was du nicht gelöst hast, kommt in ein paar Tagen im Training wieder.
           *[no] {""}
        }
daily-over = Dieses Tagesrätsel ist vorbei, und es gibt ein neues.
daily-shared = Dieses Ergebnis hast du in diesem Kanal schon geteilt.

practice = **Training** · { $rules } · { $origin }
    .fresh = passend zu deiner Rätselwertung von { $rating }
    .mistake = dein eigener Fehler aus Partie { $game }
    .missed = ein Rätsel, das du noch nicht gelöst hast
    .rating = Rätselwertung: **{ $rating }** ({ $gain })
    .returns = Dieses Rätsel kommt in { $days ->
            [one] { $days } Tag
           *[other] { $days } Tagen
        } wieder.

## The end of a game

resign-question = Partie { $game } gegen { $opponent } aufgeben? Das zählt als Niederlage{ $rated ->
        [yes] {" "}und senkt deine Wertung.
       *[no] .
    }
resign-question-void = Partie { $game } gegen { $opponent } aufgeben? Sie hat kaum begonnen und endet daher ohne Ergebnis.
resign-question-together = Partie { $game } beenden? Sie endet so, wie sie steht, ohne Ergebnis.
walkouts = Du darfst { $most } Partien am Tag verlassen, bevor beide Seiten einen Zug gewählt haben. Danach zählt es als Niederlage, damit sich niemand die Würfe aussuchen kann.
offer-made = Dein Angebot steht am Brett. Es gilt, bis die Gegenseite zieht oder jemand von euch auf **Weiterspielen** drückt.
own-offer = Das ist dein eigenes Angebot, es wartet auf { $player }. Der Button daneben zieht es zurück.
no-offer = Die Partie wird nur abgebrochen, wenn die Gegenseite es angeboten hat und du zustimmst.
game-ended = Partie { $game } ist beendet.

result = Wie es ausging
    .race = 🏆 **{ $side } gewinnt!** { $winner } hat den letzten Stein ins Ziel gebracht.
    .resignation = 🏆 **{ $side } gewinnt.** { $loser } hat gegen { $winner } aufgegeben.
    .timeout = 🏆 **{ $side } gewinnt.** { $loser } hat gegen { $winner } die Zeit überschritten.
    .called-off = **Ohne Ergebnis:** Beide Seiten haben sich auf einen Abbruch geeinigt.
    .abandoned = **Ohne Ergebnis:** 30 Tage lang hat niemand gezogen.
    .unfinished = **Ohne Ergebnis:** Die Partie wurde nicht zu Ende gespielt.
    .never-began = **Ohne Ergebnis:** Die Partie endete, bevor beide Seiten einen Zug gewählt hatten.
    .together = 🏆 **{ $side } gewinnt!**
    .put-away = **Ohne Ergebnis:** Die Partie wurde nicht zu Ende gespielt.
    .deadline = 🏆 **{ $side } gewinnt.** Die Runde ist vorbei, und { $loser } hat länger auf sich warten lassen als { $winner }.
    .played-out = 🏆 **{ $side } gewinnt**, der Sieg geht an { $winner }. Die Zeit im Turnier war um, daher **habe ich diese Partie zu Ende gespielt**, mit ihren eigenen Würfen und meinen besten Zügen für beide Seiten. Sie ist ungewertet.
    .voided = 🚫 **Von der Serverleitung annulliert:** Diese Partie zählt nicht.
voided-by = { $manager } hat sie annulliert{ $own ->
        [yes] {" "}**und selbst mitgespielt**.
       *[no] .
    }
rating-changes = 📈 Wertungen: { $changes }
ended-early = Endet eine Partie so früh durch Aufgabe oder Zeitablauf (unter zehn Würfen pro Stein), zählt die Niederlage, aber der Sieg bringt nichts ein.
one-piece = Mit einem Stein gibt es nichts zu wählen. Die Partie ist daher ungewertet und zählt weder bei Partien noch bei Tagen oder Siegen mit.
try-stronger = Was für eine Siegesserie! Bereit für den { $level }?
try-gentler = Das war eine harte Serie. Der { $level } ist leichter; die **Analyse** zeigt, was besser geht.

proof =
    Seed, die geheime Zahl hinter jedem Wurf: `{ $seed }`
    Sein SHA-256, vor dem ersten Wurf in [der Herausforderung](<{ $link }>) gezeigt: `{ $commitment }`
    Salt, die ID jener Nachricht: `{ $salt }`
record = **Das Protokoll von Partie { $game }.** `senet verify { $file }` prüft jeden Wurf und jeden Zug darin. In der Dokumentation des Bots steht auch ein kurzes Skript, das die Würfe nachrechnet.
record-alt = Das Protokoll von Partie { $game } als JSON
replay = **Partie { $game }** noch einmal, mit { $throws ->
        [one] { $throws } Wurf
       *[other] allen { $throws } Würfen
    }.
replay-alt = Eine Animation der Senet-Partie { $game }, Zug für Zug. { $result }.
highlights = **Höhepunkte von Partie { $game }**
    .moment = Wurf { $throw }: Chance für { $side } { $before } % → { $after } %
    .winning = Wurf { $throw }: der letzte Stein im Ziel
    .game = { $rules }, { $throws ->
            [one] { $throws } Wurf
           *[other] { $throws } Würfe
        }
    .tally = { $side }: Glück { $luck }, Genauigkeit { $accuracy }
    .alt = Eine Animation der Wendepunkte von Senet-Partie { $game }, mit der Gewinnchance. { $moments }.
shared-by = Geteilt von { $player }
share-elsewhere = Eine Partie lässt sich nur auf dem Server oder in dem Chat teilen, wo sie gespielt wurde.
share-failed = Ich konnte das dem Kanal nicht zeigen.
share-onlooker = Eine Partie können nur die beiden teilen, die sie gespielt haben.

## Review

review = **Analyse von Partie { $game }**
    .tally = { $player }: Glück **{ $luck }** · Genauigkeit { $accuracy }
    .mistake = { $played } bei Wurf { $number } kostete { $cost }; besser war **{ $better }**.
    .no-mistakes = Keine Seite hat einen echten Fehler gemacht.
    .method = Glück und Kosten sind in Gewinnchance angegeben, nach Schätzung des Computers. Die Genauigkeit ist 100 % bei besten Zügen und 0 % bei zufälligen.
    .chart = Gewinnchance
    .alt = Ein Diagramm der Gewinnchance im Lauf der Partie. Für { $side } lag sie zwischen { $lowest } % und { $highest } %, am Ende bei { $end } %.
    .automatic = ⚡ { $moves ->
            [one] Der Zug, den ich gewählt habe, zählt
           *[other] Die { $moves } Züge, die ich gewählt habe, zählen
        } für keine Seite.
    .ungraded = nicht beurteilt, da es um kaum etwas ging
    .fine = ✨ { $mark } Gut gesehen: Bei Wurf { $number } war **{ $played }** leicht zu übersehen und lag { $gap } vorn.
    .retry = **Partie { $game }**, Wurf { $number }, noch einmal
grade = Die Genauigkeit in einem Wort
    .superb = hervorragend
    .strong = stark
    .fair = ordentlich
    .loose = wackelig
    .wild = fast wie Zufall
nothing-to-review = Partie { $game } endete, bevor ein Wurf gespielt wurde. Es gibt also nichts zu analysieren.
step = **Partie { $game }** · Entscheidung { $number } von { $of }, bei Wurf { $throw }
    .played = { $player } zog **{ $label }**.
    .mistake = ❌ Das kostete { $cost }.
    .note = Jede Zahl ist die Gewinnchance nach dem Zug.

decider = { $by ->
        [dice] Die Würfe haben entschieden. Insgesamt
        [play] Das Können hat entschieden. Insgesamt
       *[neither] Insgesamt
    } { $luck }; { $play }.
    .stopped = { $how ->
            [resignation] Die Partie endete durch Aufgabe
            [timeout] Die Partie endete durch Zeitablauf
           *[void] Die Partie endete vorzeitig
        }, als { $side } eine Chance von { $chance } % hatte. Bis dahin { $luck }; { $play }.
    .luckier = hatte { $side } die besseren Würfe
    .luckier-even = war das Glück etwa gleich verteilt
    .abler = { $side } spielte besser
    .abler-even = beide spielten etwa gleich gut
    .uncompared = für einen Vergleich des Spiels ging es um zu wenig

dice = **Waren die Würfe in Partie { $game } fair?**
    .throws = - { $throws ->
            [one] { $throws } Wurf
           *[other] { $throws } Würfe
        }, im Schnitt { $seen }, erwartet { $expected }: { $usual }.
    .lost = - Würfe ohne Zug: { $seen }, erwartet { $expected }: { $usual }.
    .streak = - Würfe am Stück: höchstens { $longest }: { $usual }.
    .note = Bei sechs Messwerten fällt auch mit fairen Würfen oft einer aus dem Rahmen.
    .check = Jeder Wurf folgt aus Seed und Salt, daher ließ sich nach Spielbeginn keiner mehr ändern. Zum Prüfen hol dir die Datei mit `/senet record game:{ $game }` und führe `senet verify` damit aus.
usual = normal
    .unusual = ungewöhnlich (etwa 1 von { $games } Partien)
    .rare = selten (etwa 1 von { $games } Partien)

## Lists

your-games = **Deine Partien**
game-row = Eine Partie in einer Liste
    .your-turn = **{ $game }** · { $opponent } · **du bist dran**
    .their-turn = **{ $game }** · { $opponent } · Gegenseite ist dran
    .won = 🏆 **{ $game }** · gewonnen gegen { $opponent }
    .lost = ▫️ **{ $game }** · verloren gegen { $opponent }
    .void = ➖ **{ $game }** · ohne Ergebnis gegen { $opponent }
    .unreadable = ⚠️ **{ $game }** · nicht lesbar
    .together = 👥 **{ $game }** · zu zweit an einem Handy
    .practice = 🧪 **{ $game }** · Übung gegen { $opponent }
game-suggestion = { $game } · { $opponent } · { $date }
game-suggestion-turn = { $game } · { $opponent } · { $date } · du bist dran
history-title = **Beendete Partien** von { $player } · Seite { $page } von { $pages }
history-rival = Gegen { $rival }: **{ $wins }** gewonnen, **{ $losses }** verloren
history-note = Öffne eine Partie für Analyse, Wiederholung und Protokoll.
history-elsewhere = Die Partien anderer siehst du nur auf dem Server, auf dem sie gespielt wurden.
no-history = Von { $player } gibt es hier keine beendeten Partien zu sehen.
    .rival = Zwischen { $player } und { $rival } gibt es hier keine beendeten Partien zu sehen.

leaderboard-title = 🏆 **Rangliste: { $ranking }** · Seite { $page } von { $pages }
leaderboard-empty = Hier steht noch niemand. { $how }
leaderboard-was-empty = In jenem Monat stand hier niemand.
leaderboard-absent = Du stehst hier noch nicht. { $how }
leaderboard-hidden = Die Serverleitung hat dich in den Ranglisten dieses Servers ausgeblendet.
leaderboard-idle = Mit deiner nächsten gewerteten Partie stehst du wieder in dieser Rangliste. Sie zeigt, wer in den letzten { $days } Tagen gespielt hat.
leaderboard-provisional = Eine neue Wertung beruht auf weniger als { $games } Partien und kann sich noch stark ändern.
leaderboard-counting = Es zählen gewertete Partien, die nicht zu früh enden, bis zu { $games } am Tag gegen dieselbe Person.

ranking-rating = Wertung
    .choice = Wertung
    .score = { $score }{ $provisional ->
            [yes] {" "}(neu)
           *[no] {""}
        } · { $wins } gewonnen, { $losses } verloren
    .how = Auf die Liste kommst du, wenn du eine gewertete Partie zu Ende spielst: `/senet challenge`.
ranking-wins = Siege
    .choice = Siege
    .score = { $score ->
            [one] { $score } Sieg
           *[other] { $score } Siege
        }
    .how = Auf die Liste kommst du, wenn du eine gewertete Partie gewinnst, die nicht zu früh endet: `/senet challenge`.
ranking-month = Siege in diesem Monat
    .choice = Siege in diesem Monat
    .score = { $score ->
            [one] { $score } Sieg
           *[other] { $score } Siege
        }
    .how = Auf die Liste kommst du, wenn du in diesem Monat eine gewertete Partie gewinnst, die nicht zu früh endet: `/senet challenge`.
    .past = Siege im { $month }
ranking-medals = Medaillen
    .choice = Medaillen
    .score = { $score ->
            [one] { $score } Medaille
           *[other] { $score } Medaillen
        }
    .how = Auf die Liste kommst du, wenn du hier eine Partie oder die Lektion abschließt: `/senet learn`.
ranking-computer = Wertung gegen den Computer
    .choice = Wertung gegen den Computer
    .score = { $score }
    .how = Auf die Liste kommst du, wenn du hier mit mindestens drei Steinen und ohne Tipps gegen den Computer spielst: `/senet play`.
ranking-daily = gelöste Tagesrätsel in diesem Monat
    .choice = Gelöste Tagesrätsel in diesem Monat
    .score = { $score } Rätsel
    .how = Auf die Liste kommst du, wenn du hier ein Tagesrätsel abschließt: `/senet daily`.
    .past = gelöste Tagesrätsel im { $month }
ranking-champions = 🏆 **Ruhmeshalle** · Seite { $page } von { $pages }
    .choice = Monats- und Turniersiege
    .how = Gewinne ein Turnier oder die meisten gewerteten Partien eines Monats.
month-of-what = Nur `by:month` und `by:daily` zählen monatsweise.
bad-month = Gib den Monat in der Form `2026-12` an. Es muss der laufende oder ein früherer sein.

## Profiles and medals

profile = { $player } · Wertung **{ $rating }** · { $caption }
    .unrated = hier noch ohne Wertung
    .uncounted = { $games ->
            [one] { $games } dieser Partien zählt
           *[other] { $games } dieser Partien zählen
        } weder für die Wertung noch für eine Siegesserie oder den Fortschritt einer Medaille: zu früh beendet, mit nur einem Stein oder mehr als { $most } am Tag gegen dieselbe Person. Jede Niederlage beendet eine Serie.
    .rank = { $rank ->
            [0] ohne Rang
           *[other] Rang { $rank }
        }{ $provisional ->
            [yes] , noch neu
           *[no] {""}
        }
    .tally = { $kind }: { $wins } gewonnen, { $losses } verloren
    .streak = Siege in Folge
    .best-streak = Beste Serie
    .medals = Medaillen
    .mistakes = Fehler je Partie
    .against = Gegen { $name }
    .score = { $wins } gew., { $losses } verl.
    .won = Gew.
    .lost = Verl.
    .puzzle-rating = Rätselwertung
    .daily-streak = Rätselserie
    .form = 🎯 Genauigkeit: { $accuracy }.
    .form-rising = 📈 Genauigkeit zuletzt: { $accuracy }, besser als zuvor ({ $earlier }).
    .form-falling = 📉 Genauigkeit zuletzt: { $accuracy }, schlechter als zuvor ({ $earlier }).
    .form-steady = 🎯 Genauigkeit zuletzt: { $accuracy }, etwa wie zuvor ({ $earlier }).
    .weakness = Die teuersten Fehler: { $theme }.
    .trophies = Pokale
    .computer-rating = Computerwertung
no-profile = { $player } hat hier noch nicht gespielt. Mit `/senet challenge` lässt sich das ändern.

cabinet-count = { $earned } von { $all } Medaillen
cabinet-alt = Eine Vitrine mit { $count }. { $names }
medal-earned = 🏅 { $player } erhält **{ $name }**: { $how }
medals-earned = 🏅 { $player } erhält:
medal-guide-note = Partien, die ohne Ergebnis oder zu früh enden, zählen nicht, und gegen dieselbe Person zählen nur drei am Tag.

medal-lesson = Haus des Lebens
    .how = eine Lektion abschließen.
    .lore = Im Haus des Lebens wurde schriftliches Wissen bewahrt und geschaffen.
medal-first-game = Öffner der Wege
    .how = eine Partie beenden.
    .lore = Das bedeutet der Name des Schakalgottes Upuaut. Seine Standarte führte Prozessionen an.
medal-first-win = Wahr an Stimme
    .how = eine Partie gewinnen.
    .lore = So nannte man die Verstorbenen, die vor dem Totengericht bestanden hatten.
medal-wall = Weiße Mauern
    .how = eine Mauer aus drei Steinen bauen.
    .lore = „Weiße Mauern“ war ein Name der Hauptstadt Memphis.
medal-great-wall = Imhotep
    .how = eine Mauer aus fünf Steinen bauen.
    .lore = Er war König Djosers Kanzler und vielleicht der Baumeister der Stufenpyramide.
medal-long-swap = Zorn des Seth
    .how = einen gegnerischen Stein mit einem Tausch mindestens fünf Felder zurückschicken.
    .lore = Der Gott Seth war der Herr der Wüste.
medal-long-turn = Gunst des Schai
    .how = siebenmal am Stück werfen.
    .lore = Schai war der Gott, der das Schicksal eines Menschen bestimmte.
medal-drowned = Sobeks Liebling
    .how = dreimal ins Wasser fallen und trotzdem gewinnen.
    .lore = Der Krokodilgott Sobek soll den Nil aus seinem Schweiß erschaffen haben.
medal-dry = Das Rote Land
    .how = gewinnen, ohne das Wasser zu berühren (zu Ende gespielt, ab 5 Steinen).
    .lore = Das Rote Land war die Wüste zu beiden Seiten der schwarzen Erde am Nil.
medal-shutout = Sachmet
    .how = gewinnen, bevor die Gegenseite einen Stein im Ziel hat (zu Ende gespielt, ab 3 Steinen).
    .lore = Die löwenköpfige Göttin Sachmet stand dem König in der Schlacht bei.
medal-close-finish = Waage der Maat
    .how = einen knappen Wettlauf gewinnen (letzter gegnerischer Stein auf 28 bis 30, ab 3 Steinen).
    .lore = Das Herz der Toten wurde gegen die Feder der Maat aufgewogen, das Sinnbild für Wahrheit und Ordnung.
medal-comeback = Benu-Vogel
    .how = mit unter 10 % Chance noch gewinnen (zu Ende gespielt, ab 3 Steinen, ohne Tipps).
    .lore = Der Benu, ein Reiher der Sonne und der Wiedergeburt, ist vielleicht das Vorbild des Phönix.
medal-beat-novice = Jugendlocke
    .how = den Neuling besiegen (ab 3 Steinen, ohne Tipps).
    .lore = Ein Zopf an der Seite des Kopfes kennzeichnete ein Kind.
medal-beat-scribe = Seschats Rolle
    .how = den Schreiber besiegen (ab 3 Steinen, ohne Tipps).
    .lore = Seschat war die Göttin des Schreibens und Zählens.
medal-beat-vizier = Sechem-Zepter
    .how = den Wesir besiegen (ab 3 Steinen, ohne Tipps).
    .lore = Wesire und andere hohe Beamte trugen dieses Zepter.
medal-beat-pharaoh = Uräus
    .how = den Pharao besiegen (ab 3 Steinen, ohne Tipps).
    .lore = Der Uräus ist die Kobra vorn an der Krone des Königs.
medal-flawless = Thots Weisheit
    .how = fast perfekt spielen (unter 5 % verschenkt in 20 oder mehr Entscheidungen, ab 3 Steinen, ohne Tipps).
    .lore = Thot war der Gott der Weisheit und der Schutzherr der Schreiber.
medal-win-pharaohs = Weiße Krone
    .how = im „Spiel der Pharaonen“ gewinnen.
    .lore = Sie war die Krone Oberägyptens.
medal-win-scarabs = Chepri
    .how = bei „Skarabäen und Sonnen“ gewinnen.
    .lore = Chepri war die aufgehende Sonne, an den Himmel gerollt, wie ein Skarabäus seine Kugel rollt.
medal-win-kendall = Nefertaris Brett
    .how = nach Kendalls Regeln gewinnen.
    .lore = Königin Nefertari ist in ihrem Grab beim Senetspiel abgebildet.
medal-all-rules = Doppelkrone
    .how = in allen drei Regelvarianten gewinnen.
    .lore = Sie vereinte die weiße und die rote Krone und stand für die Herrschaft über ganz Ägypten.
medal-seven-pieces = Sieben Hathoren
    .how = mit sieben Steinen gewinnen.
    .lore = Diese sieben Göttinnen sagten einem Menschen die Zukunft voraus.
medal-opponents = Reise nach Punt
    .how = gegen fünf verschiedene Personen spielen.
    .lore = Hatschepsut schickte Handelsschiffe ins ferne Land Punt.
medal-ten-games = Djed-Pfeiler
    .how = 10 Partien beenden.
    .lore = Der Djed-Pfeiler stand für Beständigkeit.
medal-seven-days = Barke des Re
    .how = an sieben verschiedenen Tagen eine Partie beenden.
    .lore = Der Sonnengott Re fuhr tags über den Himmel und nachts durch die Unterwelt.
medal-five-in-a-row = Sieg des Horus
    .how = fünf Partien in Folge gewinnen.
    .lore = Nach langen Kämpfen besiegte Horus den Seth und wurde König.
medal-many-wins = Anch
    .how = 25 Partien gewinnen.
    .lore = Anch ist das ägyptische Wort für Leben.
medal-many-games = Heh der Millionen
    .how = 100 Partien beenden.
    .lore = Der Gott Heh stand für Millionen von Jahren.
medal-first-daily = Achet
    .how = ein Tagesrätsel abschließen.
    .lore = Achet ist der Horizont. Sein Zeichen ist die Sonne, die über einem Berg aufgeht.
medal-perfect-daily = Horusauge
    .how = alle fünf Stellungen eines Tagesrätsels lösen.
    .lore = Seth zerstörte das Auge, und Thot machte es wieder heil.
medal-daily-week = Stern der Sopdet
    .how = das Tagesrätsel an sieben Tagen in Folge abschließen.
    .lore = Sopdet ist der Stern Sirius, dessen Wiederkehr die Nilflut ankündigte.
medal-daily-month = Mond des Chons
    .how = das Tagesrätsel an 30 Tagen in Folge abschließen.
    .lore = Chons war der Gott des Mondes. Sein Name bedeutet „Wanderer“.
medal-many-puzzles = Sphinx
    .how = 100 Rätsel im ersten Versuch lösen.
    .lore = In Ägypten war der Sphinx, ein Löwe mit Menschenkopf, ein Wächter.

## Settings

settings-title = **Deine Einstellungen**, auf allen Servern
setting-throw = { $on ->
        [yes] ✅ **Wurf-Button: an.** Du wirfst immer selbst, außer bei flottem Tempo.
       *[no] ▫️ **Wurf-Button: aus.** Bis zum Endspurt werfe ich für dich.
    }
    .button = { $on ->
            [yes] Wurf-Button ausschalten
           *[no] Wurf-Button einschalten
        }
setting-pings = { $on ->
        [yes] ✅ **Zug-Pings: an.** Ich pinge dich, wenn du seit zwei Minuten dran bist oder ein Ergebnis verpasst hast.
       *[no] ▫️ **Zug-Pings: aus.** Ich pinge dich nur, wenn eine Partie beginnt oder den Kanal wechselt oder deine Zeit knapp wird.
    }
    .button = { $on ->
            [yes] Zug-Pings ausschalten
           *[no] Zug-Pings einschalten
        }
setting-challenges = { $on ->
        [yes] ✅ **Herausforderungen: an.** Alle dürfen dich herausfordern.
       *[no] ▫️ **Herausforderungen: aus.** Niemand kann dich herausfordern, du andere aber schon.
    }
    .button = { $on ->
            [yes] Herausforderungen ausschalten
           *[no] Herausforderungen einschalten
        }
setting-words = { $on ->
        [yes] ✅ **Stellung in Worten: an.** Für Screenreader wird jedes Brett in seiner Nachricht beschrieben, mit Paaren, Mauern und Drohungen und ohne Emojis.
       *[no] ▫️ **Stellung in Worten: aus.** Schalte das ein, wenn du einen Screenreader nutzt.
    }
    .button = { $on ->
            [yes] Stellung in Worten ausschalten
           *[no] Stellung in Worten einschalten
        }
setting-language = 🌐 **Sprache: { $language }.** Mit `/senet settings language:` wählst du sie für private Antworten an dich und deine Partien gegen den Computer.

config-summary =
    {"**"}Senet auf diesem Server**
    Regeln: { $rules }
    Steine pro Seite: { $pieces }
    Zeit pro Zug: { $clock }
    Tempo: { $pace }
    Höchstens fünf Würfe am Stück: { $limit ->
        [yes] ja
       *[no] nein
    }
    Ein Thread pro Partie: { $threads ->
        [yes] ja
       *[no] nein
    }
    Rätsel am Morgen und Monatssieg: { $announcements }
    Zeitzone: { $zone }
    Sprache: { $language }
    Partien starten in: { $channels }
    In Ranglisten ausgeblendet: { $hidden }
    -# Das änderst du mit den Optionen von `/senet config`. In einer Herausforderung lassen sich Regeln, Steine, Zeit und Tempo trotzdem anders wählen.
config-any-channel = jedem Kanal
config-nobody = niemand
config-off = aus
bad-zone = Diese Zeitzone kenne ich nicht. Gib den englischen Namen einer Großstadt in deiner Nähe ein, etwa `Berlin` oder `Vienna`, und wähle aus der Liste. Abkürzungen wie `CST` stehen für mehrere Zonen.
channel-not-listed = { $channel } steht nicht auf der Liste der Kanäle, in denen Partien starten.
too-many-channels = Auf die Liste passen höchstens { $most } Kanäle. Entferne erst einen.

forget-question =
    {"**"}Deine Daten löschen?** Die Datei enthält deine Einstellungen, Wertungen, Medaillen, Rätsel und Partien. Speichere sie vorher, wenn du sie behalten willst.
    Deine ID sowie deine Namen, Einstellungen, Medaillen, Rätsel und Wertungen verschwinden endgültig von allen Servern. Wer gegen dich gespielt hat, behält die Ergebnisse; statt deines Namens steht dort „Ex-Mitglied“.{ $running ->
        [0] {""}
        [one] {" "}Außerdem gibst du deine laufende Partie auf.
       *[other] {" "}Außerdem gibst du deine { $running } laufenden Partien auf.
    }
    -# Nach dem Löschen bleibt eine unkenntlich gemachte Form deiner ID nur, solange sie gebraucht wird: einen Tag, wenn du gerade gespielt hast, bis zum Ende deines Turniers im Schweizer System, oder solange ein Server dich ausblendet oder sperrt oder jemand dich blockiert. Aus den täglichen Backups des Hosts verschwindest du binnen einer Woche, und auch eine Wiederherstellung bringt deine Daten nicht zurück. Nachrichten, die schon in Discord stehen, bleiben dort.
forget-again = Seit meiner Frage hat sich bei deinen Partien etwas geändert. Ich habe daher nichts gelöscht und frage noch einmal.
forget-file = Deine Daten als JSON
forget-done = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
forget-nothing =
    Ich habe weder deinen Namen noch Partien oder Einstellungen von dir gespeichert.
    -# Nach dem Löschen bleibt eine unkenntlich gemachte Form deiner ID nur, solange sie gebraucht wird: einen Tag, wenn du gerade gespielt hast, bis zum Ende deines Turniers im Schweizer System, oder solange ein Server dich ausblendet oder sperrt oder jemand dich blockiert.

help-support = [Problem melden](<{ $link }>)
help-privacy = [Datenschutzerklärung](<{ $link }>)
help =
    {"**"}Spielen**
    `/senet challenge` fordert eine Person oder alle hier heraus · `/senet play` gegen den Computer
    `/senet lobby` wer gerade wartet · `/senet tournament`
    `/senet play together:True` zu zweit an einem Handy
    `/senet board` zeigt deine Partie erneut · `/senet move` · `/senet hint` · `/senet resign`
    {"**"}Lernen**
    `/senet learn` durch Ausprobieren, mit `strategy:True` für gutes Spiel · `/senet rules` auf einen Blick
    `/senet daily` fünf Rätsel am Tag · `/senet practice` mit deinen eigenen Fehlern
    {"**"}Zurückblicken**
    `/senet review` Glück und Können · `/senet replay` · `/senet history` · `/senet record` zum Prüfen der Würfe
    {"**"}Vergleichen**
    `/senet leaderboard` · `/senet profile` · `/senet medals`
    {"**"}Einrichten**
    `/senet settings` (Sprache, Screenreader) und `/senet block` für dich · `/senet config` und `/senet-admin` für den Server

    -# **Deine Daten:** Ich speichere deine Discord-ID sowie deine Namen, Einstellungen, Partien, Rätsel, Wertungen und Medaillen, nur für das Spiel. Nachrichten kann ich nicht lesen. `/senet forget` gibt dir eine Kopie und löscht die Daten.
home = **Senet** ist das Wettlaufspiel des alten Ägypten. `/senet challenge` lädt jemanden ein.
    .daily = 🧩 Das Tagesrätsel wartet.
    .daily-done = 🧩 Das Tagesrätsel hast du erledigt.
    .data = Ich speichere deine ID, Namen und Partien und kann keine Nachrichten lesen. `/senet forget` löscht deine Daten.
    .more = **Was möchtest du sehen?**
    .crowd = 🗳️ Der Server spielt in { $channel } gegen den Computer.

## The club

welcome = 👋 Hallo! Ich bringe **Senet** mit, das Wettlaufspiel aus dem alten Ägypten. Mit **Einrichten** kann die Serverleitung ihm einen Kanal geben, mit einem Rätsel an jedem Morgen und einer monatlichen Liga. `/senet challenge` können schon jetzt alle nutzen.
set-up = Die Schritte beim Einrichten
    .channel = **Welcher Kanal ist für Senet?** Wähle einen, den alle Mitglieder sehen können.
    .other-channel = Wähle einen Kanal
    .zone = **Wie spät ist es bei den meisten von euch?** Tage und Turniere richten sich nach dieser Zeitzone.
    .zones = Wähle eine Zeitzone
    .zone-note = Fehlt deine, nimm die nächstgelegene. `/senet config timezone:` kennt alle.
    .done = **Alles bereit.** Die Nachricht mit den Buttons steht in { $channel }: Hefte sie an, damit die Mitglieder sie finden. Jeden Morgen erscheint dort ein Rätsel.{ $league ->
            [yes] {" "}Auch eine monatliche Liga ist dort offen, drück also bei ihr auf **Mitmachen**.
           *[no] {""}
        }
    .closed = Ich darf in { $channel } nicht posten. Erlaube mir dort **Kanal anzeigen** und **Nachrichten senden** und wähle die Zeitzone noch einmal, oder fang mit einem anderen Kanal von vorn an.
    .try-again = Discord hat meine Nachricht gerade nicht angenommen, daher wurde nichts eingerichtet. Bitte wähle die Zeitzone noch einmal.

panel =
    {"##"} Senet
    Das Wettlaufspiel des alten Ägypten. Ich biete nur erlaubte Züge an, du kannst also sofort loslegen.
    ⚡ **Schnelle Partie** findet jemanden für dich.
    🧩 **Tagesrätsel** bietet fünf neue Aufgaben.
    -# Alles Weitere zeigt `/senet help`.
panel-posted = Hefte die Nachricht an, damit die Mitglieder sie finden. Das Rätsel am Morgen und den Monatssieg poste ich in diesem Kanal; `/senet config announcements:False` schaltet das aus.
    .no-games = ⚠️ In diesem Kanal können keine Partien starten, daher funktionieren manche Buttons hier nicht. `/senet config add_channel` behebt das.
cannot-post-here = Ich darf in diesem Kanal nicht posten. Erlaube mir hier **Kanal anzeigen** und **Nachrichten senden** oder nimm einen anderen Kanal.
and-more = und { $count } weitere

lobby = **Lobby** von { $channel } · Seite { $page } von { $pages }
    .nobody-waiting = Hier wartet niemand auf eine Partie. **Schnelle Partie** findet eine oder postet deine Herausforderung.
    .waiting = `{ $number }` { $player } wartet: { $terms }
    .playing = ▶️ **Partie { $game }** · { $x } gegen { $o } · { $channel }
    .note = Die Liste umfasst nur diesen Kanal und die Threads seiner Partien. { $on ->
            [yes] Ich pinge dich
           *[no] Ich kann dich pingen
        }, wenn jemand spielen möchte, höchstens alle { $hours } Stunden.
    .alike = { $player } wartet schon auf genau so eine Partie. Willst du annehmen?
quick = Schnelle Partie
    .waiting = Noch wartet hier niemand, daher habe ich deine Herausforderung gepostet. Ich pinge dich, wenn jemand annimmt.
    .still-waiting = Bisher ist niemand gekommen, und deine Herausforderung steht noch:
    .begun = **Partie { $game }** gegen { $opponent } hat in { $channel } begonnen.

thread-name = Partie { $game } · { $x } vs. { $o }
    .together = Partie { $game } · { $x }
thread-result = Partie { $game }, { $x } gegen { $o }, in { $thread }
no-thread = Warum Partien keine Threads haben
    .no-permission = Partien bekommen hier erst Threads, wenn mir die Serverleitung **Öffentliche Threads erstellen** und **Nachrichten in Threads senden** erlaubt.
    .wrong-channel = In dieser Art von Kanal gibt es keine Threads, daher laufen die Partien direkt im Kanal.
    .refused = Discord hat für diese Partie keinen Thread geöffnet. Die Serverleitung kann prüfen, ob auf dem Server zu viele offen sind.
    .sealed-elsewhere = Diese Partie wurde in einem anderen Kanal verabredet und hat daher keinen Thread.
crowd = 🗳️ **Der ganze Server tritt gegen den { $opponent } an!** Drücke einen Zug, um für ihn zu stimmen. Die meisten Stimmen entscheiden.
    .length = { $length } pro Abstimmung
    .count = 🗳️ **{ $label }** bekam { $votes } von { $all ->
            [one] 1 Stimme
           *[other] { $all } Stimmen
        }{ $lot ->
            [yes] ; bei Gleichstand entschied das Los.
           *[no] .
        }
    .found = ✅ Kein Zug war besser.
    .missed = Der beste Zug war **{ $better }**.
    .open = { $votes ->
            [one] 1 Mitglied hat
           *[other] { $votes } Mitglieder haben
        } abgestimmt. Die Abstimmung endet { $time }.
    .waiting = Alle können abstimmen. Ab der ersten Stimme haben die anderen { $length } Zeit.
    .best = ⭐ Am besten abgestimmt: { $players }, mit { $moves ->
            [one] 1 besten Zug
           *[other] { $moves } besten Zügen
        }.
    .score = Bisher: dieser Server **{ $wins }**, der Computer **{ $losses }**.
    .voted = Du hast für **{ $label }** gestimmt. Die Abstimmung endet { $time }; bis dahin änderst du deine Stimme, indem du einen anderen Zug drückst.
    .closed = Diese Abstimmung ist vorbei, deine Stimme zählt also nicht. Partie { $game } geht in { $channel } weiter.
    .running = Dieser Server spielt schon gegen den Computer: Partie { $game } in { $channel }.
    .begun = **Partie { $game }** hat in { $channel } begonnen, und alle können abstimmen. Die Serverleitung kann sie mit `/senet-admin void` beenden.
    .stopped = Die Serverleitung hat die letzte Partie beendet, also kann nur sie eine neue beginnen.
vote-30s = 30s
    .choice = 30 Sekunden
vote-5m = 5m
    .choice = 5 Minuten
vote-1h = 1h
    .choice = 1 Stunde
vote-8h = 8h
    .choice = 8 Stunden
vote-1d = 1d
    .choice = 1 Tag

morning = 🧩 **Das heutige Tagesrätsel** hat fünf Aufgaben. Das ist die erste:
    .yesterday = **Die Ergebnisse von gestern**
    .streak = 🔥 Serie dieses Servers: { $days ->
            [one] { $days } Tag
           *[other] { $days } Tage
        }
month-champion = 🏆 **{ $count ->
        [one] Der Monatssieg im { $month } geht an
       *[other] Den Monatssieg im { $month } teilen sich
    }** { $players }, mit { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siegen
    }. Eine neue Rangliste hat begonnen.
    .changed = 🏆 **Eine Partie wurde annulliert, daher geht der Monatssieg im { $month } jetzt an** { $players }.
    .nobody = 🏆 Eine Partie wurde annulliert, daher gibt es im { $month } keinen Monatssieg mehr.
    .restored = 🏆 Ich wurde aus einer Sicherung wiederhergestellt. Nach den Partien, die ich noch habe, **geht der Monatssieg im { $month } an** { $players }.
title = Wofür es einen Pokal gab
    .month = Monatssieg im { $month }, mit { $wins ->
            [one] { $wins } Sieg
           *[other] { $wins } Siegen
        }
trophy-alt = Ein goldener Pokal mit einem königlichen Krummstab

## Tournaments

tournament-name = Senet-Turnier
    .league = Senet-Liga
    .arena = Senet-Arena
format-league = Liga
    .choice = Liga: Alle Partien beginnen zugleich, du spielst in deinem Tempo
    .rule = Wer die meisten Siege hat, gewinnt. Bei Gleichstand entscheidet der direkte Vergleich, sonst wird der Titel geteilt.
format-swiss = Schweizer System
    .choice = Schweizer System: Alle spielen jede Runde
    .rule = Ein Sieg bringt einen Punkt, eine Runde ohne Gegenüber auch. Bei Gleichstand entscheidet der direkte Vergleich, sonst wird der Titel geteilt. Einsteigen kannst du bis zur Hälfte des Turniers.
format-knockout = K.-o.-System
    .choice = K.-o.-System: Wer verliert, scheidet aus
    .rule = Gibt es zu wenige für eine volle erste Runde, überspringen sie die mit der höchsten Wertung. Endet eine Partie vor dem Finale ohne Ergebnis, kommt weiter, wer darin gezogen hat; haben beide gezogen, dann wer die höhere Wertung hat.
format-arena = Arena
    .choice = Arena: schnelle Partien für einen Abend oder eine Schulstunde, bis die Zeit um ist
    .rule = Wer die meisten Siege hat, gewinnt. Du kannst jederzeit kommen und gehen. Läuft deine Zeit ab, pausierst du.
round-30m = 30m
    .choice = 30 Minuten
round-45m = 45m
    .choice = 45 Minuten
round-1h = 1h
    .choice = 1 Stunde
round-8h = 8h
    .choice = 8 Stunden
round-1d = 1d
    .choice = 1 Tag
round-2d = 2d
    .choice = 2 Tage
round-3d = 3d
    .choice = 3 Tage
round-7d = 7d
    .choice = 7 Tage
round-14d = 14d
    .choice = 2 Wochen
round-21d = 21d
    .choice = 3 Wochen
repeat-never = nie
    .choice = Nur einmal
repeat-weekly = wöchentlich
    .choice = Jede Woche
repeat-monthly = monatlich
    .choice = Jeden Monat

tournament = 🏆 **{ $name }** · { $format }{ $repeat ->
        [weekly] , jede Woche
        [monthly] , jeden Monat
       *[never] {""}
    }
    .league = Du spielst gegen bis zu vier andere, gegen alle gleichzeitig. Das dauert höchstens **{ $whole }**.
    .rounds = { $rounds ->
            [one] Die einzige Runde dauert höchstens **{ $whole }**.
           *[other] { $rounds } Runden dauern je höchstens { $each }, zusammen höchstens **{ $whole }**.
        }
    .players = { $count ->
            [0] Noch macht niemand mit. Es gibt { $most } Plätze.
           *[other] **Dabei ({ $count } von { $most }):** { $players }
        }
    .note = Läuft eine Partie bei Fristende noch, spiele ich sie zu Ende.
    .soon = ⏰ **{ $name }** beginnt { $time }.
    .game = { $title }: { $one } gegen { $other }
    .round = { $title }: Die Partien beginnen.
    .deadline = Sie müssen { $time } vorbei sein, sonst spiele ich sie zu Ende.
    .next = Das nächste Turnier beginnt { $time }.
    .no-shows = Dafür nicht angemeldet, weil diesmal ohne einen einzigen Zug: { $players }
    .byes = In dieser Runde ohne Gegenüber und daher mit einem geschenkten Sieg: { $players }
    .absent = Wegen Nichtantretens gestrichen: { $players }. Mit **Mitmachen** bist du in der nächsten Runde wieder dabei.
    .arena = Die Arena dauert **{ $whole }**. Sobald deine Partie endet, suche ich dir die nächste.
stage = Der Stand eines Turniers
    .open = Beginn: { $date }, { $time }.
    .running = Runde { $round } von { $rounds } endet spätestens { $time }.
    .league = Die Liga endet mit ihrer letzten Partie, spätestens { $time }.
    .starting = Die Paarungen der ersten Runde werden gerade erstellt.
    .won = 👑 { $champion } **gewinnt das Turnier!**
    .shared = 👑 { $champions } **teilen sich den Titel!**
    .cut-short = Die Serverleitung hat das Turnier vorzeitig beendet.
    .finished = Es ist vorbei, ohne dass jemand gewonnen hat.
    .too-few = Es ist ausgefallen: Es gab weniger als { $fewest } Anmeldungen.
    .stranded = Es wurde abgebrochen, weil ich seine Partien in seinem Kanal nicht starten konnte.
    .cancelled = Die Serverleitung hat es abgesagt.
    .arena = ⏱️ Die Arena endet { $time }.
arena-paused = spielt gerade nicht
decided-by = Was über einen Titel entschieden hat
    .final = Der Sieg im Finale hat entschieden.
    .last-left = Sonst ist niemand mehr im Turnier.
    .points = Die höchste Punktzahl hat entschieden: { $points }.
    .head-to-head = Mehrere sind punktgleich ({ $points }), und der direkte Vergleich hat entschieden.
    .shared = Sie sind punktgleich ({ $points }), und auch der direkte Vergleich entscheidet nichts.
series-stop = **Es folgen keine weiteren Turniere:** { $why }. Die Serverleitung kann die Reihe mit `/senet-admin tournament` neu ansetzen.
    .empty = Zuletzt haben zu wenige mitgemacht
    .limit = Dieser Server hat schon { $most } offene oder laufende Turniere, mehr geht nicht
    .channel = Im Turnierkanal können keine Partien mehr starten
own-part = Dein Stand im Turnier
    .playing = **Deine Partie:** { $game }, gegen { $opponent }, in { $channel }. { $turn ->
            [yes] **Du bist dran.**
           *[no] Die Gegenseite ist dran.
        }
    .outside = Du bist nicht dabei.
    .absent = Du wurdest wegen Nichtantretens gestrichen.
    .knocked-out = Du bist ausgeschieden.
    .bye = Du hast in dieser Runde kein Gegenüber und bekommst den Sieg geschenkt.
    .done = Du hast vorerst keine Partie mehr zu spielen.
    .waiting = Du bist dabei. Ich pinge dich, wenn du eine Partie hast.
    .paused = Du pausierst, weil deine Zeit abgelaufen ist. Mit **Mitmachen** bist du wieder dabei.
round-name = Runde { $round }
    .semi-finals = Halbfinale
    .final = Finale
table = Das Bild eines Turniers und sein Alternativtext
    .round = Runde { $round } von { $rounds }
    .so-far = Zwischenstand
    .over = Endstand
    .points = Punkte
    .played = Gespielt
    .page = Seite { $page } von { $pages }
    .row = { $rank }: { $name }, { $points ->
            [one] { $points } Punkt
           *[other] { $points } Punkte
        }, { $played } gespielt
    .game = { $one } gegen { $other }
    .through = { $one } besiegt { $other }
    .bye = { $one } gewinnt kampflos

round = 🏆 **{ $name }** · die Frist endet { $time }
    .over = Eine Partie im Turnier **{ $name }**
    .again = **{ $name }** geht weiter. Ich pinge dich zu deiner nächsten Partie.
    .paused = **{ $name }** geht weiter. Wessen Zeit ablief, pausiert und kann unter **Tabelle** wieder mitmachen.

tournament-made = **{ $name }** ist in diesem Kanal angesetzt und beginnt am { $date }, { $time }. Das Turnier läuft von selbst.
    .too-short = ⚠️ Solche Partien können { $needed } dauern, bekommen aber nur { $round }. Ich werde also viele davon zu Ende spielen müssen. Um das zu vermeiden, sag das Turnier ab und setze es mit längerer `round_length` oder kürzerer `clock` neu an.
    .overlap = ⚠️ Ein Turnier läuft womöglich noch, wenn das nächste beginnt.
tournament-started = **{ $name }** hat begonnen.
tournament-ended = **{ $name }** wurde beendet.
tournament-cancelled = **{ $name }** wurde abgesagt.
joined = Du bist dabei: **{ $name }**. Ich pinge dich hier{ $open ->
        [yes] {" "}zu deiner ersten Partie; los geht es { $time }.
       *[no] , wenn du eine Partie hast, ab der nächsten Runde.
    }{ $repeats ->
        [yes] {" "}Du bleibst auch für die folgenden Turniere angemeldet, bis du aussteigst oder eins verpasst.
       *[no] {""}
    }
    .arena = Du bist bei **{ $name }** dabei. Ich pinge dich, sobald jemand für dich frei ist.
left = Du bist aus dem Turnier **{ $name }** ausgestiegen.{ $open ->
        [yes] {""}
       *[no] {" "}Eine begonnene Partie musst du noch zu Ende spielen oder aufgeben.
    }
leave-question = Aus dem Turnier **{ $name }** aussteigen? Du bekommst keine Partien mehr und kannst nicht zurück.{ $repeats ->
        [yes] {" "}Du steigst auch aus dem nächsten aus, kannst dich dafür aber wieder anmelden.
       *[no] {""}
    }
end-question = **{ $name }** jetzt beenden? Die laufenden Partien gehen als normale weiter und zählen nicht mehr für das Turnier.
    .leader = { $players } führt und gewinnt damit das Turnier.
    .shared = { $players } liegen gleichauf und teilen sich den Titel.
    .nobody = Niemand führt, also gewinnt auch niemand das Turnier.
cancel-question = **{ $name }** absagen? { $open ->
        [yes] Das Turnier findet dann nicht statt{ $repeats ->
                [yes] , und es folgen keine weiteren.
               *[no] .
            }
       *[no] Dann gewinnt niemand das Turnier, und seine laufenden Partien gehen als normale weiter.
    }
name-too-long = Ein Turniername darf höchstens { $most } Zeichen haben.
round-count = Im Schweizer System gibt es 1 bis { $most } Runden.
rounds-of-a-swiss = Eine Rundenzahl lässt sich nur im Schweizer System angeben, lass `rounds` also weg.
# Also shown as suggestions, which have room for 100 characters.
bad-start = Warum ein Beginn nicht geht
    .unreadable = Schreib `starts` etwa so: `19 Uhr`, `morgen 19:00`, `in 2 Stunden` oder `2027-01-15 18:00`.
    .no-time-of-day = Zu welcher Uhrzeit? Schreib sie etwa so: `19 Uhr` oder `19:00`.
    .day-or-month = Was ist der Tag und was der Monat? Schreib das Datum etwa so: `2027-01-15`.
    .span-or-time = Ist das eine Dauer oder eine Uhrzeit? Schreib es etwa so: `1h30m` oder `1:30`.
    .abbreviation = Eine Abkürzung kann für mehrere Zeitzonen stehen. Nenne eine Stadt, etwa `19:00 Berlin`.
    .clock-change = Wegen der Zeitumstellung fällt diese Uhrzeit aus oder kommt zweimal vor. Wähle eine andere.
    .past = Dieser Zeitpunkt ist schon vorbei.
    .too-far = Der Beginn muss in den nächsten { $days } Tagen liegen.
# See en.ftl. Left out on purpose: "abends", which would let "7 Uhr abends" pass as 07:00.
start-word = Wörter für den Beginn
    .now = jetzt sofort gleich
    .today = heute heut
    .tomorrow = morgen
    .next = nächsten nächster nächste nächstes naechsten naechster naechste naechstes kommenden kommender kommende kommendes
    .in = in
    .at = um am ab an
    .this = diesen dieser diese dieses diesem
    .oclock = Uhr
    .minutes = Minuten Minute Min Min.
    .hours = Stunden Stunde Std Std.
    .days = Tagen Tage Tag
    .weeks = Wochen Woche
    .monday = Montag Mo Mo.
    .tuesday = Dienstag Di Di.
    .wednesday = Mittwoch Mi Mi.
    .thursday = Donnerstag Do Do.
    .friday = Freitag Fr Fr.
    .saturday = Samstag Sonnabend Sa Sa.
    .sunday = Sonntag So So.
too-many-tournaments = Dieser Server hat schon { $most } offene oder laufende Turniere, mehr geht nicht.
no-tournament = Hier gibt es kein Turnier. Die Serverleitung kann mit `/senet-admin tournament` eins ansetzen.
tournament-over = Dieses Turnier ist vorbei.
tournament-begun = Dieses Turnier hat schon begonnen.
tournament-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
too-few-entrants = Zum Start braucht es mindestens { $fewest } Personen.
entry-closed = Es ist zu spät, um bei diesem Turnier mitzumachen.
already-entered = Du bist bei diesem Turnier schon dabei.
not-entered = Du bist bei diesem Turnier nicht dabei.
join-elsewhere = Melde dich in { $channel } an, wo die Partien gespielt werden.

## Moderation

void-question = Partie { $game }, { $x } gegen { $o }, annullieren? Sie endet sofort ohne Ergebnis und lässt sich nicht fortsetzen.
    .finished = Partie { $game }, { $x } gegen { $o }, annullieren? Ihr Ergebnis, ihre Wertungspunkte, ihr Beitrag zu den Ranglisten und die damit verdienten Medaillen werden endgültig zurückgenommen.
    .month = **Das kann ändern, an wen der Monatssieg im { $month } geht.**
    .tournament = Es ist eine Turnierpartie. In der Liga und im Schweizer System bekommt niemand den Punkt. Im K.-o.-System kommt weiter, wer darin gezogen hat (haben beide gezogen, dann wer höher gesetzt ist), sofern die nächste Runde noch nicht begonnen hat. **Das kann ändern, wer das Turnier gewinnt**; ich gebe es dann bekannt.
    .note = Am Brett und im Log wird stehen, dass du das warst{ $own ->
            [yes] {" "}und dass du selbst mitgespielt hast.
           *[no] .
        }
    .match = **Die Partie gehört zu einem Match, das dann ohne Ergebnis endet.**
void-done = Partie { $game } ist annulliert.
already-void = Partie { $game } zählt ohnehin nicht.
barred = { $player } ist auf diesem Server für Partien gesperrt.
bar-done = { $player } ist hier gesperrt: keine Partien, keine Turniere, kein Platz in den Ranglisten, und nichts von dieser Person wird in einem Kanal gezeigt.
    .games = Die laufenden Partien dieser Person habe ich annulliert: { $games }. In einem Turnier geht der Punkt an die Gegenseite.
unbar-done = { $player } darf hier spielen.
reset-question = Auf diesem Server { $players ->
        [one] die Wertung von { $players } Person
       *[other] die Wertungen von { $players } Personen
    } zurücksetzen? Alle fangen von vorn an, und das lässt sich nicht rückgängig machen. Siege, Pokale und Medaillen bleiben.
reset-done = Die Wertungen wurden zurückgesetzt.
no-ratings = Auf diesem Server hat niemand eine Wertung.
log = **Was die Serverleitung in den letzten zwölf Monaten getan hat** · Seite { $page } von { $pages }
    .empty = Bisher nichts.
    .void = hat Partie { $object } annulliert
    .void-own = hat **die eigene** Partie { $object } annulliert
    .bar = hat { $object } gesperrt
    .unbar = hat { $object } entsperrt
    .hide = hat { $object } in den Ranglisten ausgeblendet
    .unhide = hat { $object } in den Ranglisten wieder eingeblendet
    .reset-ratings = hat die Wertungen zurückgesetzt
    .start-tournament = hat **{ $object }** vorzeitig gestartet
    .end-tournament = hat **{ $object }** vorzeitig beendet
    .cancel-tournament = hat **{ $object }** abgesagt

blocks = **Du nimmst keine Herausforderungen an von:**
    .none = Du blockierst niemanden.
    .note = `/senet block user:` fügt eine Person hinzu, auf allen Servern. Sie erfährt nichts davon, und „Schnelle Partie“ bringt euch nicht zusammen; im Turnier könnt ihr trotzdem aufeinandertreffen.
block-yourself = Du kannst dich nicht selbst blockieren.
too-many-blocks = Du blockierst schon { $most } Personen, mehr geht nicht. Mit `/senet settings` kannst du alle Herausforderungen ausschalten.

## The rules on one screen

rules-screen =
    {"**"}{ $rules }**
    { $origin }
    Wer zuerst alle Steine über die Felder 1 bis 30 und vom Brett ins Ziel bringt, gewinnt. Pro Wurf ziehst du einen Stein, und wer ziehen kann, muss ziehen.
    - Triffst du einen einzelnen gegnerischen Stein, **tauschen** beide die Plätze. Auf einem eigenen darfst du nicht landen.
    - Zwei nebeneinander sind **geschützt**. Drei nebeneinander sind eine **Mauer**, an der die Gegenseite nicht vorbeikommt.
    { $own }
    -# { $differences }
rules-alt = Die Startaufstellung von „{ $rules }“ mit den Sonderfeldern.
box = **Dein Spiel** · Frage { $number } von { $of }
    .nearest = Deinem Spiel am nächsten kommt **{ $rules }**.
    .same = Es passt zu allen drei Antworten.
    .differs = Anders als in deinem Spiel:
box-die = Was wirfst du?
    .yes = Geworfen wird ein Würfel.
    .no = Geworfen werden vier Stäbe.
box-stop = Muss ein Stein auf Feld 26, dem fünftletzten, halten, bevor er weiterzieht?
    .yes = Ein Stein muss auf 26 halten.
    .no = Kein Stein muss auf 26 halten.
box-back = Muss ein Stein rückwärts ziehen, wenn keiner vorwärts kann?
    .yes = Ohne Zug nach vorn zieht ein Stein rückwärts.
    .no = Ohne Zug nach vorn verfällt der Wurf.

rules-pharaohs = Spiel der Pharaonen
    .choice = Spiel der Pharaonen: ein Würfel, und eine Falle auf Feld 21
    .text =
        - Ein Würfel. Bei **1 und 4** wirfst du noch mal. Die **5** bewegt nichts. Ist kein Zug möglich, verfällt der Wurf, aber bei 1 oder 4 wirfst du trotzdem noch mal.
        - **21**, das Haus des Seth, hält einen Stein fest, bis eine 1, 4 oder 6 fällt.
        - Ein Stein muss auf **26**, dem Haus des Glücks, halten, um übers Wasser zu kommen. Von dort bringt ihn eine 6 ins Ziel.
        - **27** ist der Nil: zurück auf 15, das Haus der Wiedergeburt, oder aufs nächste freie Feld darunter.
        - Von **28** (Haus der Geister), **29** (Haus des Doppelgängers) und **30** geht es nur mit genau 3, 2 und 1 ins Ziel. Auf 26, 28 und 29 ist ein Stein sicher.
        - Kein Stein darf ins Ziel, solange du einen in der ersten Reihe hast.
    .differences = Anders als die beiden anderen Varianten nutzt diese einen Würfel, hat die Falle auf 21 und kennt keine Rückwärtszüge.
    .label-rebirth = Aus dem Wasser hierher
    .label-seth = Weiter nur mit 1, 4 oder 6
    .label-beauty = Hier halten, dann übers Wasser
    .label-water = Wasser: zurück auf 15
    .label-last = Ins Ziel mit genau 3, 2, 1
    .origin = Diese Regeln stammen aus einem Browserspiel.
    .check = Vergleich auch dies: Feld 21 ist eine Falle, eine 5 bewegt nichts, und das Wasser schickt einen Stein sofort zurück auf 15.
rules-scarabs = Skarabäen und Sonnen
    .choice = Skarabäen und Sonnen: Stäbe, kein Halt auf Feld 26 nötig
    .text =
        - Vier Stäbe: Zähle die gelben; ist keiner gelb, gilt das als 6. Bei **1, 4 und 6** wirfst du noch mal.
        - Geht vorwärts nichts, zieht ein Stein **rückwärts**. Geht gar kein Zug, ist die andere Seite dran.
        - **27** ist Wasser: zurück auf 15 oder, falls 15 besetzt ist, an den Start.
        - Auf **26, 28 und 29** ist ein Stein sicher: Ein gegnerischer prallt ab und bleibt ein Feld davor stehen.
        - Jeder Zug über Feld 30 hinaus bringt einen Stein ins Ziel, sobald du keinen mehr in der ersten Reihe hast.
        - Restschritte vom Zug ins Ziel oder vom Abprallen **bewegen einen anderen Stein**.
    .differences = Anders als die beiden anderen Varianten verlangt diese weder den Halt auf 26 noch einen genauen Wurf ins Ziel, und sie hat Restschritte und einen festen Eröffnungszug.
    .label-rebirth = Aus dem Wasser hierher
    .label-beauty = Sicher vor Tausch
    .label-water = Wasser: zurück auf 15
    .label-last = Sicher vor Tausch
    .origin = Diese Regeln stammen aus einer Brettspielausgabe.
    .check = Vergleich auch dies: Ins Ziel geht es ohne genauen Wurf, Restschritte bewegen einen anderen Stein, und das Wasser schickt einen Stein sofort zurück auf 15.
rules-kendall = Kendall (modern)
    .choice = Kendall, vereinfacht: Stäbe, jeder Stein hält auf Feld 26
    .text =
        - Vier Stäbe: Zähle die hellen; ist keiner hell, gilt das als 5. Bei **1, 4 und 5** wirfst du noch mal.
        - Geht vorwärts nichts, zieht ein Stein **rückwärts**. Geht gar kein Zug, ist die andere Seite dran.
        - Jeder Stein muss auf **26**, dem Haus der Schönheit, halten. Von dort bringt ihn eine 5 ins Ziel.
        - **27** ist das Haus des Wassers: zurück auf 15, das Haus der Wiedergeburt, oder aufs nächste freie Feld darunter.
        - Von **28** (Haus der drei Wahrheiten), **29** (Haus des Re-Atum) und **30** (Haus des Horus) geht es nur mit genau 3, 2 und 1 ins Ziel.
    .differences = Anders als die beiden anderen Varianten hat diese keine sicheren Felder, und Steine in der ersten Reihe halten die übrigen nicht vom Ziel ab.
    .label-rebirth = Aus dem Wasser hierher
    .label-beauty = Jeder Stein hält hier
    .label-water = Wasser: zurück auf 15
    .label-last = Ins Ziel mit genau 3, 2, 1
    .origin = Dies ist eine einfachere Form der Regeln aus Timothy Kendalls Heft.
    .check = Vergleich auch dies: Kein Feld ist sicher, ins Ziel geht es nur mit genauem Wurf, und das Wasser schickt einen Stein sofort zurück auf 15.

## Senet in Egypt. docs/egypt.md has the source of each fact here, and of each medal's .lore.

egypt = **Senet in Ägypten: { $title }** · Seite { $page } von { $pages }
egypt-boards =
    Senet bedeutet „Vorübergehen“. In Ägypten kam es vor etwa 5000 Jahren auf und wurde mehr als zweitausend Jahre lang gespielt. Das älteste gesicherte Bild davon findet sich im Grab des Beamten Hesire, aus der Zeit um 2620 v. Chr.

    Ein Brett hatte drei Reihen zu zehn Feldern. Edle Exemplare waren Kästen aus Holz oder glasierter Fayence, mit einer Schublade für die Steine und oft einem weiteren Spiel auf der Unterseite. Die Steine waren Kegel und Spulen, als Würfel dienten Stäbe oder Knöchelchen. Ein blaues Brett mit einer Inschrift für Amenophis III., heute in Brooklyn, ist nur 21 cm lang.

    Das Spiel begann als Zeitvertreib und wurde zum Sinnbild für die Reise der Seele durch die Unterwelt. Königin Nefertari ist in ihrem Grab beim Spiel gegen ein unsichtbares Gegenüber abgebildet.
    .title = Die Bretter
egypt-signs =
    Auf echten Brettern sind meist die letzten Felder markiert, und die Zeichen wandelten sich über die Jahrhunderte:
    - **26** trägt *nefer*, das Zeichen für „gut“.
    - **27** trägt auf frühen Brettern ein Kreuz, auf späteren Wasser.
    - **28** trägt drei Striche, später drei Vögel oder drei Götter.
    - **29** trägt zwei Striche, später zwei Männer oder zwei Götter.
    - **30** trägt auf späten Brettern den Gott Horus.

    Diese Zeichen sind altägyptisch. Die Namen der Felder hier stammen aus modernen Regelvarianten. Manche folgen den Zeichen, etwa Schönheit, Wasser und Horus; betrachte die übrigen als moderne Vermutungen. Für die Falle des Seth auf 21 kenne ich keine altägyptische Quelle.
    .title = Die Zeichen
egypt-rules =
    {"**"}Niemand kennt die Regeln.** Ein vollständiges Regelwerk wurde nie gefunden, nur Hinweise in Texten und Grabmalereien, zwischen denen mehr als tausend Jahre liegen.

    {"**"}Belegt sind** zwei Personen mit je fünf oder sieben Steinen, vier Wurfstäbe und ein Weg, der sich durch die drei Reihen schlängelt.

    {"**"}Der Rest ist moderne Vermutung:** der Tausch, die Mauern, die Extrawürfe und was jedes Feld bewirkt. Jéquier (1930), Piccione, Kendall und Bell erarbeiteten jeweils andere Regeln. Auch die drei Regelvarianten hier sind modern, und selbst „Kendall“ ist eine einfachere Form von Timothy Kendalls Spiel.
    .title = Die Regeln

## The lesson. A step has its idea, a .title, a .task, a .miss for a legal move that is not the one
## asked for, and a .done.

lesson-heading = **{ $step }/{ $of } · { $title }** · { $rules }
lesson-you = Du
lesson-try-again =
    { $reason }
    Versuch es mit einem anderen Stein.
lesson-finished = **Das war alles zu „{ $rules }“.** In einer echten Partie biete ich nur die erlaubten Züge an, und **Warum steckt ein Stein fest?** erklärt den Rest.

lesson-path = Du spielst { $side }. Senet ist ein Wettlauf über die Felder 1 bis 30: nach rechts, nach links und wieder nach rechts. Du ziehst einen Stein um so viele Felder, wie der Wurf zeigt.
    .title = Der Weg
    .task = Du hast eine 3 geworfen. Zieh einen Stein um die Ecke in die zweite Reihe, die bei 11 beginnt.
    .miss = Der Zug ist erlaubt, aber der Stein bleibt in der ersten Reihe.
    .done = Bei Feld 10 biegt der Weg nach unten zu Feld 11 ab und läuft nach links zurück. Wer zuerst alle Steine über das letzte Feld hinaus ins Ziel bringt, gewinnt.
lesson-throws = { $rules ->
        [scarabs] Du wirfst vier Stäbe und zählst die gelben; ist keiner gelb, gilt das als 6. Eine 1, 4 oder 6 bringt noch einen Wurf.
        [kendall] Du wirfst vier Stäbe und zählst die hellen; ist keiner hell, gilt das als 5. Eine 1, 4 oder 5 bringt noch einen Wurf.
       *[pharaohs] Du wirfst einen Würfel. Eine 1 oder 4 bringt noch einen Wurf, und eine 5 bewegt nichts.
    }
    .title = Würfe
    .task = Du hast eine 4 geworfen. Zieh einen der beiden Steine.
    .done = Eine 4, du dürftest also noch mal werfen. In einer Partie werfe ich für dich, und du wählst nur.
lesson-swap = Triffst du einen einzelnen gegnerischen Stein, tauschen beide die Plätze: Der gegnerische muss dorthin zurück, wo deiner herkam.
    .title = Tauschen
    .task = Du hast eine 3 geworfen. Schick einen gegnerischen Stein zurück.
    .miss = Der Zug ist erlaubt, endet aber auf einem freien Feld.
    .done = Du hast drei Felder gewonnen, und die Gegenseite hat drei verloren. Das kann dir genauso passieren.
lesson-pair = Zwei Steine einer Seite auf benachbarten Feldern schützen einander vor einem Tausch.
    .title = Paare
    .task = Du hast eine 2 geworfen. Tausche mit einem ungeschützten gegnerischen Stein.
    .miss = Der Zug ist erlaubt, führt aber zu keinem Tausch.
    .done = Der Stein auf 16 stand allein. Halte deine Steine paarweise zusammen, wenn dir die Gegenseite auf den Fersen ist.
lesson-build-wall = Drei Steine nebeneinander sind eine Mauer. Kein gegnerischer Stein kommt vorbei, deine eigenen aber schon.
    .title = Mauern
    .task = Du hast eine 3 geworfen. Bau eine Mauer.
    .miss = Der Zug ist erlaubt, trennt aber dein Paar und ergibt keine Mauer.
    .done = Alle drei gegnerischen Steine stecken hinter der Mauer fest, solange sie steht.
lesson-meet-wall = Eine gegnerische Mauer hält dich genauso auf, egal was du wirfst.
    .title = Hinter einer Mauer
    .task = Du hast eine 4 geworfen. Finde den Stein, der ziehen kann.
    .done = Die beiden anderen müssen warten. Wer ziehen kann, muss ziehen, also öffnet sich jede Mauer irgendwann.
lesson-backward = Kann kein Stein vorwärts, muss einer um die volle Wurfzahl rückwärts ziehen.
    .title = Rückwärts
    .task = Du hast eine 2 geworfen, und das geschützte Paar steht beiden Steinen im Weg. Zieh einen zurück.
    .done = So tun Paare und Mauern richtig weh. Geht in keine Richtung ein Zug, ist die andere Seite dran.
lesson-seth = Feld 21, das Haus des Seth, hält einen Stein fest, bis du eine 1, 4 oder 6 wirfst.
    .title = Haus des Seth
    .task = Du hast eine 2 geworfen. Finde den Stein, der ziehen kann.
    .done = Der Stein auf 21 wartet auf eine 1 oder 4. Eine 6 befreit ihn auch, führt aber ins Wasser.
lesson-beauty = Kein Stein erreicht die letzten Felder ohne einen Halt auf 26, { $rules ->
        [pharaohs] dem Haus des Glücks.
       *[other] dem Haus der Schönheit.
    }
    .title = Der Halt auf 26
    .task = Du hast eine 3 geworfen. Finde den Stein, der ziehen kann.
    .done = { $rules ->
            [pharaohs] Hier ist er sicher vor einem Tausch, wie auf 28 und 29. Nun bringt ihn eine 2, 3 oder 4 übers Wasser und eine 6 direkt ins Ziel.
           *[other] Von hier bringt ihn eine 2, 3 oder 4 übers Wasser und eine 5 direkt ins Ziel.
        }
lesson-water = { $rules ->
        [scarabs] Feld 27 ist Wasser. Ein Stein, der dort landet, muss zurück auf 15.
        [kendall] Feld 27 ist das Haus des Wassers. Ein Stein, der dort landet, muss zurück auf 15, das Haus der Wiedergeburt.
       *[pharaohs] Feld 27 ist Wasser: der Nil. Ein Stein, der dort landet, muss zurück auf 15, das Haus der Wiedergeburt.
    }
    .title = Das Wasser
    .task = Du hast eine 1 geworfen. Zieh ausnahmsweise ins Wasser und sieh, was passiert.
    .miss = In einer echten Partie wäre das der kluge Zug. Zieh hier trotzdem einmal ins Wasser.
    .done = Zurück auf 15 oder, falls 15 besetzt ist, { $rules ->
            [scarabs] ganz an den Start
           *[other] aufs nächste freie Feld darunter
        }. Meide das Wasser, wenn du kannst.
lesson-straggler = Kein Stein darf ins Ziel, solange du noch einen in der ersten Reihe (Felder 1 bis 10) hast.
    .title = Niemand bleibt zurück
    .task = Du hast eine 1 geworfen. Finde den Stein, der ziehen kann.
    .done = Deine erste Reihe ist geräumt, also darf der Stein auf 30 mit der nächsten 1 ins Ziel.
lesson-exact = Von 28, 29 und 30 geht es nur noch ins Ziel, mit genau 3, 2 und 1. { $rules ->
        [pharaohs] Die ersten beiden sind das Haus der Geister und das Haus des Doppelgängers.
       *[other] Es sind die Häuser der drei Wahrheiten, des Re-Atum und des Horus.
    }
    .title = Ins Ziel
    .task = Du hast eine 2 geworfen. Bring einen Stein ins Ziel.
    .done = Einer ist im Ziel. Bringst du zuerst alle dorthin, gewinnst du.
lesson-rebound = Auf 26, 28 und 29 ist ein Stein sicher. Ein gegnerischer, der ihn träfe, prallt ab und bleibt ein Feld davor stehen.
    .title = Sichere Felder
    .task = Du hast eine 3 geworfen. Greif den Stein auf 26 an und sieh, was passiert.
    .done = Dein Stein ist auf 25 stehen geblieben. Der Schritt, den du nicht nutzen konntest, ginge an einen anderen Stein.
lesson-leave = Jeder Wurf, der einen Stein über 30 hinausträgt, bringt ihn ins Ziel, sobald du keinen mehr in der ersten Reihe hast.
    .title = Ins Ziel
    .task = Du hast eine 2 geworfen. Bring einen Stein ins Ziel.
    .miss = Der Zug ist erlaubt, aber der Stein bleibt auf dem Brett.
    .done = Einer ist im Ziel. Bringst du zuerst alle dorthin, gewinnst du.
lesson-spare = Du hast eine 4 geworfen, und dein Stein auf 29 brauchte nur 2 Schritte ins Ziel. Die anderen 2 gehen an einen anderen Stein.
    .title = Restschritte
    .task = Schick damit einen gegnerischen Stein zurück.
    .miss = Der Zug ist erlaubt, endet aber auf einem freien Feld.
    .done = Ein Wurf, zwei Züge. Schritte, die kein Stein nutzen kann, verfallen.

## The lessons on strategy. A step has its advice, a .title, and a .kind of move for strategy-figures.

strategy-figures = Wo es in den Partien des Computers darauf ankommt, ist { $kind } bei drei Steinen in { $three } der Fälle die beste Wahl, bei fünf in { $five }.
strategy-finished = **Das war die Strategie für „{ $rules }“.** Jede Faustregel hat Ausnahmen, und Rätsel schärfen den Blick dafür.

strategy-swap = { $rules ->
        [kendall] Tausche, wenn du kannst: Du gewinnst die Felder, die die Gegenseite verliert.
        [scarabs] Tausche bei drei Steinen, wenn du kannst. Such bei fünf erst nach etwas Besserem.
       *[pharaohs] Ein Tausch bringt dir die Felder, die die Gegenseite verliert, ist aber nicht automatisch richtig. Vergleiche ihn mit deinen anderen Zügen.
    }
    .title = Tauschen
    .kind = ein Tausch
strategy-beauty = { $rules ->
        [pharaohs] Zieh auf 26, wann immer du kannst. Nur von dort geht es übers Wasser, und du brauchst dafür einen genauen Wurf.
       *[other] Jeder Stein muss auf 26 halten, und dafür brauchst du einen genauen Wurf. Nutze bei wenigen Steinen die Gelegenheit, wenn sie kommt.
    }
    .title = Der Halt auf 26
    .kind = der Zug auf 26
strategy-leave-beauty = Auf 26 steht ein Stein sicher, und kein gegnerischer kann dort halten. Solange ein anderer Stein ziehen kann, lohnt es sich meist zu bleiben.
    .title = Die 26 besetzt halten
    .kind = das Weiterziehen von 26
strategy-take-off = Zieh nicht vorschnell ins Ziel. Ein Stein, der vom Brett ist, kann keinen Wurf mehr nutzen, also müssen die anderen ran.
    .title = Keine Eile
    .kind = der Zug ins Ziel
strategy-pair = Halte deine Steine nebeneinander. Ein Paar ist vor einem Tausch geschützt und versperrt der Gegenseite zwei Felder.
    .title = Paare
    .kind = der Schutz weiterer Steine
strategy-wall = Bau eine Mauer vor den gegnerischen Steinen. Sie kommen nicht vorbei, und wenn vorwärts nichts geht, müssen sie zurück.
    .title = Mauern
    .kind = der Bau einer Mauer
strategy-shelter = Auf 26, 28 und 29 ist ein Stein sicher vor einem Tausch. Steuere diese Felder bei drei Steinen an. Bei fünf ist es dafür meist zu früh.
    .title = Sichere Felder
    .kind = der Zug auf ein sicheres Feld
strategy-drown = Das Wasser ist hier nicht immer schlecht: Ein wiedergeborener Stein taucht hinter der Gegenseite auf. Bei drei Steinen ist das die Ausnahme, so wie unten.
    .title = Mit Absicht ins Wasser
    .kind = der Zug ins Wasser

## The page of `senet try`: plain text

playground = Die Spielwiese
    .title = Senet ohne Discord
    .about = Diese Seite simuliert einen Discord-Server mit dem Bot. Du kannst in die Rolle jedes Mitglieds schlüpfen.
    .channel = Kanal
    .thread = Thread { $number }
    .messages = Nachrichten
    .board = Deine Partie
    .back = Zurück zum Brett
    .first-move = Tippe auf einen leuchtenden Stein, um ihn zu ziehen
    .play-as = Du bist
    .managers = Mit „Server verwalten“
    .members = Ohne „Server verwalten“
    .menu = Menü
    .close = Schließen
    .play = Gegen den Computer
    .challenge = Ein Mitglied herausfordern
    .learn = Das Spiel lernen
    .help = Startseite
    .new-thread = Thread erstellen
    .clock = Zeit des Bots:
    .skip-hour = Eine Stunde vor
    .skip-day = Einen Tag vor
    .follow = Zur Person am Zug wechseln
    .autoplay = Der Computer spielt für
    .language = Sprache
    .prompt = Gib / für Befehle ein
    .send = Senden
    .private = Nur du kannst das sehen
    .dismiss = Verwerfen
    .offline = Die Spielwiese antwortet nicht. Läuft „senet try“ noch?
    .not-a-command = Befehle sehen aus wie „/senet play“. Gib / ein, um alle zu sehen.
    .no-such-option = „{ $word }“ passt nicht in diesen Befehl.
    .bad-value = „{ $word }“ ist kein gültiger Wert für { $option }.
