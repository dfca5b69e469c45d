### Spanish, translated by a language model.

language-name = Español
language-auto = El del servidor
    .personal = El mismo que en mi Discord
discord-locales = es-ES es-419
decimal-mark = ,
percent = { $number } %
labelled = { $label }: { $text }
listed = { $first }; { $then }
month-name = { $number ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

## Commands: at most 100 characters each

command = Juega al Senet, el juego de carreras del antiguo Egipto
    .challenge = Invita a jugar a alguien en concreto, o a cualquiera de este canal
    .play = Juega contra la máquina, o con alguien en el mismo teléfono
    .move = Mueve una ficha, o tira
    .board = Vuelve a ver tu partida, o la lista de tus partidas
    .resign = Ríndete en una partida
    .hint = Mira la mejor jugada, en una partida amistosa
    .rules = Lee las reglas en una sola pantalla
    .learn = Aprende a jugar en tres minutos
    .leaderboard = Mira quién va en cabeza en este servidor
    .profile = Mira la puntuación y los resultados de alguien
    .medals = Mira las medallas de alguien
    .history = Consulta las partidas terminadas
    .review = Mira cuánto pesaron la suerte y la habilidad en una partida terminada
    .replay = Mira la repetición de una partida terminada
    .record = Descarga una partida terminada, para comprobar sus dados
    .settings = Elige tu idioma, los avisos y más, o posiciones en texto para un lector de pantalla
    .forget = Descarga tus datos y bórralos
    .config = Configura Senet en este servidor (requiere Gestionar servidor)
    .help = Mira tus partidas, y todo lo demás que sé hacer
    .daily = Resuelve los cinco problemas de hoy
    .practice = Practica con tus propios errores y con problemas de tu nivel
    .lobby = Mira quién espera partida y qué se está jugando
    .tournament = Mira el torneo de este servidor y tu partida en él
    .block = Bloquea los desafíos de una persona, o mira a quién has bloqueado

admin = Administra Senet en este servidor
    .setup = Elige un canal y una zona horaria, y tendrás un panel y una liga mensual
    .panel = Publica un mensaje para fijar y usa este canal para los anuncios
    .tournament = Convoca en este canal un torneo que funciona solo
    .void = Anula una partida, para que no cuente
    .bar = Veta a alguien para que no juegue en este servidor
    .unbar = Levanta el veto a alguien para que vuelva a jugar
    .reset_ratings = Reinicia todas las puntuaciones de este servidor
    .log = Mira lo que ha hecho la administración
    .crowd = Haz que todo el servidor juegue contra la máquina, votando cada jugada

option = Opciones
    .opponent = A quién invitar; omítelo para invitar a cualquiera
    .rules = Con qué reglas
    .pieces = Fichas por bando: con 3 es rápido, y 5 es lo habitual
    .clock = Tiempo por jugada
    .rated = Si la partida es puntuable; solo hay pistas en las amistosas
    .streak_limit = Regla opcional: cinco tiradas por turno como máximo
    .level = El nivel de la máquina
    .from = La casilla de la ficha que quieres mover
    .game = El número de la partida, que aparece sobre su tablero
    .by = El criterio de la clasificación
    .page = Qué página
    .user = De quién; omítelo para ver lo tuyo
    .language = El idioma de los tableros y demás mensajes públicos
    .add_channel = Permite empezar partidas en este canal; si no añades ninguno, vale cualquiera
    .remove_channel = Quita un canal de esa lista
    .hide = Oculta a esta persona en las clasificaciones
    .unhide = Vuelve a mostrar a esta persona en las clasificaciones
    .reset = Restablece todo, salvo la lista de personas ocultas
    .pace = Si lo decides todo tú, o hago yo las jugadas que apenas importan
    .together = Lleva tú los dos bandos, con alguien en el mismo teléfono
    .strategy = Aprende a jugar bien, en lugar de las reglas
    .share = Muéstralo a todo el canal
    .month = Un mes anterior, como 2026-12
    .blocked = A quién bloquear
    .member = Qué miembro
    .threads = Abre un hilo para cada partida
    .announcements = Publica en este canal, o en ninguno, el problema de cada mañana y quién gana cada mes
    .timezone = Tu ciudad o zona horaria, para el inicio de los torneos, el reto diario y el mensaje de cada mañana
    .name = Cómo se llama
    .format = Liga, salvo que elijas sistema suizo, eliminatoria o arena
    .rounds = Rondas de un suizo; omítelo para ajustarlas al número de participantes
    .starts = Por ejemplo 19:00, viernes a las 19:00 o en 2 horas, en la zona horaria del servidor
    .round_length = Duración máxima de una ronda, liga o arena; omítela para ajustarla a las partidas
    .tournament-pieces = Fichas por bando; si lo omites, 3
    .repeat = Si se vuelve a convocar cada semana o cada mes
    .own-language = El idioma de tus respuestas privadas y de tus partidas contra la máquina
    .vote = Cuánto dura cada votación; una hora si lo omites
    .first_to = Juega un duelo, hasta este número de victorias
    .rival = Solo las partidas contra esta persona, con el marcador

## Names

side = Bandos
    .red = Rojo
    .blue = Azul
    .scarabs = Escarabajo
    .suns = Sol
computer = { $level } (máquina)
crowd-name = Equipo Servidor
former-player = alguien que ya no juega
some-player = Alguien

house = { $house } ({ $name })
    .rebirth = Casa del Renacimiento
    .seth = Casa de Seth
    .happiness = Casa de la Felicidad
    .nile = el Nilo
    .spirits = Casa de los Espíritus
    .double = Casa del Doble
    .beauty = Casa de la Belleza
    .water = Casa del Agua
    .three-truths = Casa de las Tres Verdades
    .re-atoum = Casa de Ra-Atum
    .horus = Casa de Horus

level-novice = Aprendiz
    .choice = Aprendiz: para una primera partida
level-scribe = Escriba
    .choice = Escriba: nivel medio
level-vizier = Visir
    .choice = Visir: fuerte
level-pharaoh = Faraón
    .choice = Faraón: casi perfecto

clock-5m = 5 minutos
    .choice = 5 minutos por jugada
clock-1h = 1 hora
    .choice = 1 hora por jugada
clock-8h = 8 horas
    .choice = 8 horas por jugada
clock-1d = 1 día
    .choice = 1 día por jugada
clock-3d = 3 días
    .choice = 3 días por jugada
clock-7d = 7 días
    .choice = 7 días por jugada

pace-adaptive = adaptable
    .choice = Adaptable: al principio lo decides todo; ágil en cuanto un turno espera una hora
    .note = ⚡ En cuanto un turno lleve una hora esperando, haré yo las jugadas que apenas importan, para ambos bandos por igual.
pace-full = completo
    .choice = Completo: tú lo decides todo
pace-brisk = ágil
    .choice = Ágil: solo las decisiones importantes
    .note = ⚡ Ritmo ágil: cuando la decisión apenas importa, hago yo la mejor jugada, para ambos bandos por igual.

button = Botones
    .accept = Aceptar
    .start = Empezar
    .decline = Rechazar
    .cancel = Cancelar
    .rules = Reglas
    .throw = Tirar
    .why-not = ¿Por qué no se mueve?
    .hint = Pista
    .move-down = Reenviar tablero
    .resign = Rendirse
    .offer = Proponer cancelar la partida
    .call-off = Cancelar la partida
    .rematch = Revancha
    .try-level = Jugar contra el { $level }
    .review = Análisis
    .replay = Repetición
    .record = Registro
    .game = Partida { $game }
    .previous-page = ◀ Anterior
    .next-page = Siguiente ▶
    .learn = Aprender en 3 minutos
    .play = Jugar contra la máquina
    .first-game = Jugar una partida corta
    .next = Siguiente
    .history = Historial
    .medal-guide = Cómo conseguirlas
    .forget = Borrar mis datos
    .chart = Gráfico
    .dice = ¿Fueron justos los dados?
    .mistake = Error { $number }
    .throw-on = Tirar por ambos bandos
    .speed-up = Acelerar
    .end-game = Terminar la partida
    .keep-playing = Seguir jugando
    .keep-data = Conservar mis datos
    .highlights = Momentos clave
    .share = Compartir
    .quicker-pace = Más corta: ritmo ágil
    .quicker-pieces = Más corta: { $pieces } fichas
    .quicker-both = Más corta: ágil, { $pieces } fichas
    .keep-pace = Decidirlo todo
    .same-pace = Mantener este ritmo
    .more-time = Dar más tiempo
    .daily = Reto diario
    .play-daily = Jugar el reto diario
    .todays-daily = Los cinco de hoy
    .practice = Práctica
    .strategy = Estrategia
    .try-again = Reintentar
    .back-to-review = Volver al análisis
    .no = No
    .quick-game = Partida rápida
    .lobby = Sala
    .watch = Ver partida { $game }
    .alert = { $on ->
            [yes] No avisarme de partidas
           *[no] Avisarme de partidas
        }
    .post-anyway = Publicar el mío igualmente
    .computer-meanwhile = Mientras, jugar contra la máquina
    .join = Inscribirse
    .leave = Salir
    .standings = Clasificación
    .bracket = Cuadro
    .start-now = Empezar ya
    .end-now = Terminar ya
    .join-next = Inscribirse en el próximo
    .tournament = Torneo
    .set-up = Configurar
    .this-channel = Este canal
    .cancel-tournament = Cancelar el torneo
    .final-table = Clasificación final
    .hall-of-fame = Salón de la fama
    .void = Anular la partida
    .reset-ratings = Reiniciar las puntuaciones
    .unblock = Desbloquear { $number }
    .unlist = Quitar el canal { $number }
    .egypt = El Senet en Egipto
    .medal-names = Los nombres de las medallas
    .stretch = Ver qué pasó
    .home = Inicio
    .more = Más
    .commands = Todos los comandos
    .all-games = Todas mis partidas
    .profile = Perfil
    .medals = Medallas
    .leaderboard = Clasificación
    .settings = Ajustes
    .box = ¿Qué reglas trae mi caja?
    .yes = Sí
    .die = Un dado
    .sticks = Varillas
    .vote = Votar
    .refresh = Actualizar
    .next-game = Siguiente partida
    .crowd = Jugar en equipo contra la máquina
    .puzzle-meanwhile = Mientras, un problema
    .watch-meanwhile = Ver una partida
    .step-through = Paso a paso
    .back = Atrás
    .last-mistake = Error anterior
    .next-mistake = Error siguiente
    .play-from-here = Jugar desde aquí

## When something cannot be done

fault = Lo siento, algo falló por mi parte. Todas las jugadas que has visto están a salvo. Vuelve a intentarlo en un momento.
busy = Ahora mismo no doy abasto, y no cambié nada. Vuelve a intentarlo en unos segundos.
too-fast = Son muchas cosas a la vez. Vuelve a intentarlo en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
unknown-command = No conozco ese comando. `/senet help` muestra los que sí conozco.
unknown-button = No conozco ese botón. `/senet board` muestra tu partida con botones nuevos.
bad-option = `{ $option }` no admite ese valor. Elige uno de su lista.
missing-option = Falta la opción `{ $option }`.
not-a-person = Eso es un bot. Elige a una persona.
needs-server = Eso solo funciona en un servidor que haya añadido el bot.
bot-not-added = Este servidor no me ha añadido como miembro, así que aquí las partidas no tienen reloj ni puntuación. Alguien con el permiso Gestionar servidor puede [añadirme](<{ $link }>).
bot-cannot-post = No puedo publicar en este canal, así que aquí las partidas no tienen reloj ni puntuación. Alguien con el permiso Gestionar servidor puede darme aquí **Ver canal** y **Enviar mensajes**.
    .thread = No puedo publicar en este hilo, así que aquí las partidas no tienen reloj ni puntuación. Usa un canal, o un hilo público en el que yo tenga **Enviar mensajes en hilos**.
challenge-private = Nadie más puede ver tu desafío: Discord te lo muestra solo a ti, porque aquí no puedes enviar mensajes o usar aplicaciones externas. Prueba en otro canal.
not-understood = Lo siento, no pude leer lo que me envió Discord, y no cambié nada. Si sigue pasando, avisa a quien me aloja.
needs-manager = Para eso hace falta el permiso Gestionar servidor.
no-picture = -# No puedo mostrar la imagen: aquí me falta **Adjuntar archivos**, o Discord limita las subidas de este servidor.
no-file = **No puedo adjuntar el archivo:** necesito el permiso **Adjuntar archivos** en este canal. Pídemelo por mensaje directo.
withheld = Solo tú puedes ver esto: { $why }.
    .channel = este servidor limita Senet a otros canales
    .barred = tienes prohibido jugar en este servidor
    .flood = aquí se acaban de mostrar muchas cosas
not-shared = No se mostró en el canal: { $why }.

no-game = No tienes ninguna partida en curso. Empieza una con `/senet challenge`, o con `/senet play` contra la máquina.
no-finished-game = Aún no has terminado ninguna partida. Empieza una con `/senet challenge` o `/senet play`.
no-such-game = No hay ninguna partida { $game } entre las tuyas ni en este servidor.
game-gone = Esa partida ya no existe: se borró, o se perdió al restaurar una copia de seguridad.
game-damaged = La partida { $game } está dañada en mi base de datos y no puedo mostrarla. Si seguía en curso, terminó sin que ganara nadie.
newer-rules = La partida { $game } la empezó una versión mía más reciente. Para que siga, quien me aloja tiene que actualizarme.
ask-again = Algo cambió desde que pregunté, así que vuelvo a preguntar.
nothing-changed = No cambié nada.
which-game = Tienes varias partidas en curso: indica cuál con la opción `game`, o abre una aquí:
not-your-game = No juegas en la partida { $game }. Empieza la tuya con `/senet challenge` o `/senet play`.
not-your-turn = No es tu turno: le toca a { $player }.
game-over = La partida { $game } ya terminó.
still-running = La partida { $game } sigue en curso. Hay que esperar a que termine.
out-of-sight = Juega esta partida en { $channel }: desde aquí no puedo mostrarle la jugada a tu rival.
no-such-house = No existe la casilla { $house }. Van de la 1 a la 30.
throw-first = Primero tira: pulsa **Tirar**, o usa `/senet move` sin casilla.
already-thrown = La tirada ya está hecha. Elige una jugada.
nothing-thrown = No hay fichas bloqueadas, ni se ha perdido ninguna tirada desde la última vez que pulsaste.
time-for-yourself = Solo quien está esperando puede dar más tiempo.
time-given = Ahora { $player } tiene hasta el { $date } para mover.
stale-board = Ese tablero estaba desactualizado, así que no se movió nada. Ahora muestra la posición actual.

## Challenges

challenge = Desafíos
    .person = { $opponent }, ¡{ $challenger } te desafía a { $rematch ->
            [yes] una revancha
           *[no] una partida de Senet
        }!
    .anyone = { $challenger } quiere jugar al Senet. ¡Cualquiera puede aceptar!
    .computer = { $challenger } se enfrenta al **{ $opponent }**.
    .together = { $challenger } prepara una partida para dos en un teléfono.
challenge-score = Hasta ahora, { $player } ha ganado { $wins } y ha perdido { $losses }.
challenge-terms = **{ $rules }** · { $pieces ->
        [one] { $pieces } ficha
       *[other] { $pieces } fichas
    } por bando{ $brisk ->
        [yes] {" "}· ritmo ágil
       *[no] {""}
    }{ $limit ->
        [yes] {" "}· máximo de cinco tiradas por turno
       *[no] {""}
    }
challenge-clock = { $clock } por jugada
challenge-no-clock = sin reloj
challenge-match = ⚔️ **Un duelo** a { $first_to } victorias, que cuenta como un solo resultado. Cada partida:
    .brief = duelo a { $first_to } victorias
challenge-takes-up = Sigue desde esa posición: mueves tú, y las tiradas son nuevas.
challenge-length = Sin pausas, la partida dura alrededor de { $sitting }.
    .daily = La partida dura alrededor de { $sitting } sin pausas, o **{ $daily }** si cada cual se conecta { $visits ->
            [1] una vez al día
            [3] tres veces al día
           *[other] una vez por hora
        }.
span = Una duración
    .minutes = { $from }{ $count } { $count ->
            [one] minuto
           *[other] minutos
        }
    .days = { $from }{ $count } { $count ->
            [one] día
           *[other] días
        }
    .weeks = { $from }{ $count } { $count ->
            [one] semana
           *[other] semanas
        }
    .hours = { $from }{ $count } { $count ->
            [one] hora
           *[other] horas
        }
challenge-no-pings = Aquí no puedo enviar avisos, así que dile a tu rival cuando hayas movido.
challenge-expiry = Este desafío caduca { $time }.
challenge-seal = Las tiradas se fijan de antemano. Código para comprobarlas: { $commitment }
challenge-accepted = Empezó la **partida { $game }**: { $challenger } contra { $opponent }.
    .together = Empezó la **partida { $game }**, para dos en un teléfono. { $challenger } pulsa por ambos bandos.
challenge-fate = Cómo terminó un desafío
    .declined = El desafío fue rechazado.
    .cancelled = El desafío se canceló.
    .replaced = Un desafío más reciente reemplazó a este.
    .expired = El desafío caducó.
    .restored = Me restauraron desde una copia de seguridad, así que estas tiradas pueden haberse visto. Lanza un desafío nuevo.

stakes-rated = puntuable
stakes-friendly = amistosa
stakes-repeat = solo por diversión
    .note = Entre las mismas dos personas solo cuentan { $games } partidas al día para puntuaciones, clasificaciones y medallas, así que esta es solo por diversión.
stakes-exposed = ya no cuenta
    .note = Me restauraron desde una copia de seguridad, y puede que se hayan deshecho jugadas. Las tiradas siguientes pueden haberse visto, así que esta partida no cuenta para nada.
stakes-together = sin puntuación ni medallas
    .name = dos en un teléfono
stakes-practice = de práctica
    .note = Era una práctica a partir de otra partida, así que no da nada.

challenge-yourself = No puedes desafiarte. Elige a otra persona, omite `opponent` para invitar a cualquiera, o prueba `/senet play`.
challenge-a-bot = Los demás bots no saben jugar al Senet. Para jugar contra mí, usa `/senet play`.
challenge-an-outsider = { $player } no está en este servidor, y no vería el desafío.
nobody-else-here = Aquí no hay nadie más que pueda aceptar. Usa `/senet play` para jugar contra mí, o desafía a alguien en un servidor.
challenges-off = { $player } no acepta desafíos.
challenges-wait = Son muchos desafíos a la vez. Podrás lanzar el siguiente { $time }.
challenge-alert = 🔔 Para quienes pidieron aviso: { $players }
piece-count = Con las reglas «{ $rules }», cada bando lleva de 1 a { $most } fichas, no { $asked }.
match-length = Un duelo se juega a entre { $fewest } y { $most } victorias. Para una sola partida, omite `first_to`.
match-impossible = Un duelo necesita dos personas y un canal donde yo pueda publicar las partidas siguientes. Para una sola partida, omite `first_to`.
wrong-channel = En este servidor, las partidas solo empiezan en { $channels }.
too-many-games = { $player } ya tiene { $most } partidas en curso, que es el máximo. Antes tiene que terminar alguna.
too-many-challenges = Ya tienes { $count } desafíos abiertos, que es el máximo. Cancela uno, o espera una respuesta:
challenge-closed = Ese desafío ya no está abierto. Lanza otro con `/senet challenge`.
challenge-taken = Ese desafío ya fue aceptado: es la partida { $game }.
challenge-not-yours = Ese desafío es para { $player }. Lanza el tuyo con `/senet challenge` o `/senet play`.
accept-own = No puedes aceptar tu propio desafío. Mientras esperas, juega contra la máquina con `/senet play`.
accept-elsewhere = Un desafío solo se puede aceptar en su propio mensaje.
decline-own = Este desafío es tuyo. Si ya no lo quieres, pulsa **Cancelar**.
cancel-others = Solo { $player } puede cancelar ese desafío.
quicken-others = Solo { $player } puede cambiar ese desafío. Puedes lanzar el tuyo con `/senet challenge pace:brisk`.
together-with-level = Con `together` llevas los dos bandos, así que la máquina no juega. Omite `level` o `together`.
rematch-open = Ya hay una revancha propuesta. Se acepta en su propio mensaje:
rematch-running = La revancha ya empezó: es la partida { $game }.
rematch-former = Esa persona ya no juega aquí.
rematch-elsewhere = Pide la revancha en { $channel }, donde tu rival pueda verla.
rematch-no-channel = El servidor de esa partida me quitó, así que no hay dónde ofrecer la revancha. Usa `/senet challenge` para una partida nueva.

## The board

board-head = **Partida { $game }** · { $x } contra { $o }
board-goal = 🎯 Lleva todas tus fichas de la casilla 1 a la 30 y retíralas del tablero antes que el otro bando.
board-hints = { $player } ha pedido { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }.
board-offer = 🤝 { $player } propone cancelar la partida, sin que gane nadie. Decide { $other }.
board-speed-up = ⏩ ¿Va lento? Si ambos bandos pulsan **Acelerar**, hago yo las jugadas que apenas importan, para los dos por igual.
    .wanted = ⏩ { $player } quiere que haga yo las jugadas que apenas importan, para ambos bandos. { $other }, si aceptas, pulsa **Acelerar**.
board-adapted = ⚡ Un turno esperó una hora, así que ahora hago yo las jugadas que apenas importan.
board-keep-pace = { $player } quiere que cada bando decida todas sus jugadas. { $other }, si aceptas, pulsa **Decidirlo todo**.
board-warning = ⏳ { $player }, tu tiempo se agota { $time }{ $loses ->
        [yes] , y perderías la partida.
       *[no] , y la partida se cancelaría.
    }
    .stand-in = ⏳ { $player }, tu tiempo se agota { $time }. Entonces haré esta jugada por ti, y si dejas pasar otro turno, pierdes.
board-new-channel = 📦 La partida sigue aquí, porque ya no puedo publicar donde estaba.
game-moved = 📦 { $player }, durante un rato no pude publicar aquí, así que la partida { $game } sigue en { $channel }. Si no ves ese canal, este botón trae la partida de vuelta.
    .clock = Tu reloj espera hasta que juegues allí.
board-moved = -# El tablero de la partida { $game } está ahora más abajo.
match-score = ⚔️ Duelo a { $first_to } victorias: { $x }, { $o }
    .won = **El duelo es para** { $player }.
    .void = El duelo termina sin resultado.
match-at-stake = Quien se rinde o agota su tiempo pierde todo el duelo.
match-next = ⚔️ Sigue el duelo: { $one } contra { $other }, con tiradas nuevas.

prompt = Qué hay que hacer
    .choose = **{ $side } sacó { $number }.** { $player }, elige una jugada{ $deadline }.
    .retreat = **{ $side } sacó { $number } y no puede avanzar.** { $player }, elige qué ficha retrocede{ $deadline }.
    .spare = **{ $side }: { $number ->
            [one] sobra { $number } paso
           *[other] sobran { $number } pasos
        }.** { $player }, elige otra ficha{ $deadline }.
    .throw = **Tira { $side }.** { $player }, pulsa Tirar{ $deadline }.
    .deadline = (el tiempo se agota { $time })
    .finish = **Recta final: tira { $side }.** { $player }, pulsa Tirar.

story = Qué ha pasado
    .opened = { $side } abrió con { $detail }.
    .moved = { $side } sacó { $throw }: { $detail }.
    .lost = { $side } sacó { $throw }: sin jugada{ $detail }.
    .forfeited = { $side } sacó { $throw }: no vale, por ser la quinta tirada del turno.
    .spare = { $first }; con los pasos sobrantes, { $then }
    .gain = { $side } { $houses ->
            [0] no avanzó
            [one] avanzó { $houses } casilla
           *[other] avanzó { $houses } casillas
        }
    .loss = { $side } retrocedió { $houses ->
            [one] { $houses } casilla
           *[other] { $houses } casillas
        }
    .swaps = - Intercambios: { $list }
    .drownings = - Al agua: { $list }
    .off = - Fichas fuera: { $list }
    .idle = { $throws } tiradas seguidas sin jugada.
    .idle-side = { $side } no pudo mover en { $throws } tiradas seguidas.
    .automatic = Algunas jugadas las elegí yo.
    .stretch = En { $throws ->
            [one] { $throws } tirada
           *[other] { $throws } tiradas
        }, { $x } y { $o }.
stretch = **Partida { $game }**, de la tirada { $first } a la { $last }
    .alt = Una animación de esas tiradas, jugada a jugada.

move-told = Una jugada en el relato
    .back = { $path } hacia atrás
    .rebound = { $path }, frenando ante una casilla segura
    .swap = { $path }, mandando a { $enemy } a la { $from }
    .water = { $path }, al agua y de vuelta a la { $reborn }
    .wall = { $path }, formando un muro

move-label = Una jugada en un botón
    .off = fuera
    .swap = intercambio
    .water = agua
    .safe = a salvo
    .back = atrás
    .rebound = rebote

twist = La primera vez que pasa algo
    .opening = Cada bando abre con una jugada fija: su ficha delantera avanza una casilla.
    .throw-again = { $rules ->
            [scarabs] Con 1, 4 o 6
            [kendall] Con 1, 4 o 5
           *[pharaohs] Con 1 o 4
        } se repite tirada.
    .swap = Si caes sobre una ficha rival sola, se intercambian. Dos juntas se protegen.
    .water = La casilla 27 es agua: la ficha vuelve a la 15 o, si está ocupada, { $rules ->
            [scarabs] al principio
           *[other] a la anterior que esté libre
        }.
    .backward = Si ninguna ficha puede avanzar, una tiene que retroceder.
    .rebound = Una ficha rival en la 26, 28 o 29 está a salvo: la que llega se queda una casilla antes.
    .spare-steps = Los pasos que una ficha no puede dar pasan a otra, si alguna puede darlos.
    .wall = Tres seguidas forman un muro, que ninguna ficha rival puede pasar.
    .seth = De la 21, la Casa de Seth, solo se sale con 1, 4 o 6.
    .beauty = { $rules ->
            [pharaohs] El agua solo se cruza desde la 26.
           *[other] Toda ficha debe parar en la 26.
        } Después, de la 28, 29 y 30 se sale con 3, 2 y 1 exactos.
    .dead-throw = Un 5 no mueve nada y termina el turno.
    .forfeit = Por la regla opcional, no vale una quinta tirada que daría una sexta.

caption = Texto de la imagen
    .to-move = Mueve { $side }
    .to-throw = Tira { $side }
    .won = Ganó { $side }
    .void = No ganó nadie
    .no-move = Sin jugada
    .hint = La mejor jugada
    .better = Mejor: { $label }
    .puzzle = Busca la mejor jugada
    .best = La mejor: { $label }
    .panel = La carrera del antiguo Egipto

alt = La imagen en palabras
    .board = Tablero de Senet, { $rules }. Casillas de la 1 a la 30. { $caption }.
    .pieces = { $side }: { $count ->
            [0] sin fichas
           *[other] en { $houses }
        }; { $off } fuera.
    .pairs = Parejas protegidas: { $list }.
    .pair = { $first } y { $last }
    .walls = Muros: { $list }.
    .wall = de { $first } a { $last }
    .throw = La tirada es { $throw }{ $spare ->
            [0] .
            [one] , y sobra { $spare }.
           *[other] , y sobran { $spare }.
        }
    .moves = Jugadas: { $moves }.
    .best = La mejor: { $label }.
text-board-key = X { $x }, O { $o }, ~ agua

spoken = La posición:
    .before = La posición antes de la jugada:
    .threats = En riesgo de intercambio: { $list }.
    .threat = { $house } con una tirada de { $throws }
    .or = { $first } o { $last }
    .no-threats = Nada en riesgo de intercambio.
    .move = { $from } a { $to }
    .off = { $from } fuera del tablero
    .automatic = (elegí yo)
    .solved = acierto
    .near = casi
    .missed = fallo
    .unanswered = aún sin respuestas
    .earned = conseguida

## Why a piece is stuck

why-not = { $side } sacó **{ $number }**:
    .spare = { $side }, con { $number ->
            [one] **{ $number }** paso sobrante
           *[other] **{ $number }** pasos sobrantes
        }:
    .retreat = Ninguna ficha puede avanzar, así que una tiene que retroceder.
    .no-move = { $side } sacó **{ $number }** y no pudo mover:
    .earlier = **Otras tiradas sin jugada**, desde la más reciente:
    .lost = - { $side } sacó { $number }: { $reasons }.
can-move = ✅ { $label }
cannot-move = ⛔ { $from }: { $reason }
all-blocked = todas las fichas están bloqueadas

obstacle-no-piece = no hay ninguna ficha en esa casilla.
    .brief = no hay ficha
obstacle-enemy-piece = esa ficha es de tu rival.
    .brief = ficha rival
obstacle-dead-throw = un 5 no mueve nada.
    .brief = un 5 no mueve nada
obstacle-just-moved = acaba de moverse, y los pasos sobrantes son para otra ficha.
    .brief = { $from } acaba de moverse
obstacle-own-piece = caería sobre una ficha de su bando, en la { $house }.
    .brief = { $from } choca con una ficha propia en { $house }
obstacle-protected = la ficha rival de la { $house } está protegida por su vecina.
    .brief = { $from } choca con una ficha protegida en { $house }
obstacle-safe-house = la ficha rival de la { $house } está en una casilla segura.
    .brief = { $from } choca con una ficha a salvo en { $house }
obstacle-wall = no puede pasar el muro de tres que va de la { $house } a la { $last }.
    .brief = { $from } está tras un muro
obstacle-no-room = la ficha rival de la { $house } está en una casilla segura, y justo antes no hay una libre donde parar.
    .brief = { $from } no tiene sitio antes de { $house }
obstacle-seth = de la Casa de Seth solo se sale con 1, 4 o 6.
    .brief = 21 necesita 1, 4 o 6
obstacle-beauty = debe parar en la 26 antes de { $rules ->
        [pharaohs] cruzar el agua
       *[other] seguir
    }.
    .brief = { $from } debe parar antes en 26
obstacle-exact = desde ahí solo puede salir del tablero, con un { $needed } exacto.
    .brief = { $from } solo sale con un { $needed }
obstacle-straggler = ninguna ficha puede salir mientras su bando tenga otra en la primera fila, como la de la { $house }.
    .brief = { $from } no sale mientras { $house } siga en la primera fila
obstacle-before-start = retrocedería más allá de la casilla 1.
    .brief = { $from } no tiene sitio para retroceder

## Hints

hint = **Tu probabilidad de ganar tras cada jugada**
    .best = ⭐ **{ $label }** · { $chance } %
    .other = ▫️ { $label } · { $chance } %
    .note = Tu rival puede ver que pediste una pista. Una partida con pistas no da medallas de habilidad.
    .note-computer = Una partida con pistas no da medallas de habilidad.
hint-rated = Las pistas son para partidas amistosas. Juega contra la máquina, o desafía con `rated:False`. Al terminar esta, **Análisis** muestra las mejores jugadas.
hint-tournament = En un torneo no hay pistas. Al terminar esta partida, **Análisis** muestra las mejores jugadas.

reason = Por qué es la mejor jugada
    .wins = 💡 Gana la partida.
    .close = ⚖️ Por poco: { $other } queda a solo un { $gap }.
    .subtle = Ningún cálculo sencillo la distingue de { $other }: la ventaja se ve más adelante.
    .spare = Con el mejor uso de los pasos sobrantes, la jugada completa es { $line }.
    .then = { $first } y luego { $then }
    .against = { $claim }, frente a { $value } tras { $other }.
    .lead = Gana terreno: { $houses ->
            [one] **{ $houses }** casilla
           *[other] **{ $houses }** casillas
        } más en la carrera que { $other }.
    .drowns = Evita el agua: con { $other } la ficha se ahoga y vuelve a la { $reborn }.

figure = Qué hace mejor la mejor jugada
    .exposure = Es más segura: la probabilidad de sufrir un intercambio en la próxima tirada rival es de { $value }
    .threat = Ataca: la probabilidad de lograr un intercambio en la próxima tirada es de { $value }
    .targets = Se queda detrás del bando rival. Fichas por delante que aún puede intercambiar: { $value }
    .water = Reduce el riesgo del agua: la probabilidad de tener que caer en ella en tres tiradas o menos es de { $value }
    .enemy-water = Presiona al bando rival: su probabilidad de tener que caer al agua en tres tiradas o menos es de { $value }
    .stuck = No se atasca: la probabilidad de no avanzar en la próxima tirada es de { $value }
    .enemy-stuck = Frena al bando rival: su probabilidad de no avanzar en la próxima tirada es de { $value }
    .shut-out = Bloquea: la probabilidad de cerrar el paso a una ficha rival en su próxima tirada es de { $value }
    .blocked = Deja el camino libre: la probabilidad de que el bando rival bloquee una ficha en la próxima tirada es de { $value }
    .options = Conserva opciones: la probabilidad de tener dos o más formas de avanzar sin caer al agua en la próxima tirada es de { $value }
    .in-play = No se apresura. Fichas que quedan para gastar una tirada incómoda: { $value }
    .before-beauty = Deja menos fichas que aún deben parar en la 26: { $value }
    .reach-beauty = Apunta a la 26: la probabilidad de caer ahí en la próxima tirada es de { $value }
    .take-off = Prepara la salida: la probabilidad de poder retirar una ficha en la próxima tirada es de { $value }
    .sheltered = Se mantiene a salvo. Fichas en casillas seguras: { $value }
    .reach-shelter = Busca refugio: la probabilidad de llegar a una casilla segura en la próxima tirada es de { $value }
    .before-water = Cruza el agua. Fichas que aún deben cruzarla: { $value }
    .protected = Mantiene unido el bando. Fichas protegidas por una vecina: { $value }
    .walled = Tiene mejor muro. Fichas que forman parte de uno: { $value }
    .straggler = Adelanta la retaguardia: la última ficha queda en { $value }
    .anchor = Deja una ficha atrás, para intercambiar y gastar tiradas: la última queda en { $value }

theme = Tipos de error
    .race = ceder terreno, como al dejar pasar un intercambio
    .safety = dejar fichas en riesgo de intercambio
    .attack = desaprovechar ocasiones de ataque
    .water = calcular mal el agua
    .blocking = dejar pasar al bando rival
    .freedom = quedarse sin buenas jugadas
    .finish = jugar mal en las últimas casillas

## Puzzles

puzzle = **Juegas con { $side } y sacaste { $number }.** Busca la mejor jugada.
    .spare = **Juegas con { $side } y de la tirada { $number ->
            [one] te sobra { $number } paso
           *[other] te sobran { $number } pasos
        }.** Busca la mejor jugada.
    .right = ✅ **Correcto: { $best }.** Es la mejor por un { $lead }.
    .as-good = ✅ **Bien: { $played }.** Queda a solo un { $cost } de { $best }: casi igual de buena.
    .wrong = ❌ { $played } cuesta un { $cost } de probabilidad de ganar. **La mejor jugada es { $best }.**
    .chance = { $label }: { $chance } %
    .chances = Probabilidad de ganar tras { $list }.
    .one-try = Ya habías respondido a este, y solo cuenta el primer intento.
puzzle-gone = Ese problema ya no está abierto. `/senet daily` y `/senet practice` siguen por donde ibas.

daily = El reto diario
    .heading = **Reto diario { $number }/{ $of }** · { $squares } · { $title }
    .intro = Cinco posiciones, de fácil a difícil, iguales para todo el mundo. Tienes un intento en cada una.
    .late = Este es un reto diario anterior, que sigue abierto y cuenta para tu racha.
    .finished = **¡Reto diario terminado!** { $title }
    .shared = **Reto diario de Senet** de { $player } · { $title }
    .score = { $squares } **{ $solved }/{ $of }**
    .streak = 🔥 Racha: { $days ->
            [one] { $days } día
           *[other] { $days } días
        }
    .next = Los próximos cinco llegan { $time }.
    .key = 🟩 la mejor jugada · 🟨 a un 3 % o menos · 🟥 más lejos.{ $missed ->
            [yes] {" "}Lo que fallaste volverá en Práctica dentro de unos días.
           *[no] {""}
        }
daily-over = Ese reto diario terminó, y ya hay uno nuevo.
daily-shared = Ya compartiste ese resultado en este canal.

practice = **Práctica** · { $rules } · { $origin }
    .fresh = para tu puntuación de { $rating } en problemas
    .mistake = un error tuyo en la partida { $game }
    .missed = uno que fallaste antes
    .rating = Puntuación en problemas: **{ $rating }** ({ $gain })
    .returns = Este volverá dentro de { $days ->
            [one] { $days } día
           *[other] { $days } días
        }.

## The end of a game

resign-question = ¿Te rindes en la partida { $game } contra { $opponent }? Cuenta como derrota{ $rated ->
        [yes] {" "}y baja tu puntuación.
       *[no] .
    }
resign-question-void = ¿Te rindes en la partida { $game } contra { $opponent }? Acaba de empezar, así que no ganará nadie.
resign-question-together = ¿Terminar la partida { $game }? Se queda como está, y no gana nadie.
walkouts = Puedes dejar { $most } partidas al día antes de que ambos bandos hayan elegido una jugada. A partir de ahí es derrota, para que nadie pueda escoger sus dados.
offer-made = Tu propuesta está en el tablero. Sigue en pie hasta que tu rival mueva o alguien pulse **Seguir jugando**.
own-offer = Esa propuesta es tuya, y espera a { $player }. El botón de al lado la retira.
no-offer = La partida solo se cancela si tu rival lo propone y tú aceptas.
game-ended = La partida { $game } terminó.

result = Cómo terminó
    .race = 🏆 **¡Ganó { $side }!** { $winner } retiró su última ficha.
    .resignation = 🏆 **Ganó { $side }.** { $loser } se rindió ante { $winner }.
    .timeout = 🏆 **Ganó { $side }.** { $loser } agotó su tiempo contra { $winner }.
    .called-off = **No ganó nadie:** ambos bandos acordaron cancelar la partida.
    .abandoned = **No ganó nadie:** pasaron 30 días sin jugadas.
    .unfinished = **No ganó nadie:** la partida no se jugó hasta el final.
    .never-began = **No ganó nadie:** la partida terminó antes de que ambos bandos eligieran una jugada.
    .together = 🏆 **¡Ganó { $side }!**
    .put-away = **No ganó nadie:** la partida no se jugó hasta el final.
    .deadline = 🏆 **Ganó { $side }.** Terminó la ronda, y { $loser } había tardado más en jugar que { $winner }.
    .played-out = 🏆 **Ganó { $side }**, el bando de { $winner }. Se acabó el tiempo del torneo, así que **terminé yo la partida**, con sus propios dados y mis mejores jugadas para ambos bandos. No es puntuable.
    .voided = 🚫 **Anulada por la administración:** esta partida no cuenta.
voided-by = La anuló { $manager }{ $own ->
        [yes] , **que jugaba en ella**.
       *[no] .
    }
rating-changes = 📈 Puntuaciones: { $changes }
ended-early = Rendirse o agotar el tiempo tan pronto (menos de diez tiradas por ficha) cuenta como derrota, pero no da nada a quien gana.
one-piece = Con una ficha no hay nada que decidir, así que la partida es amistosa y no suma a ningún total de partidas, días o victorias.
try-stronger = Vaya racha de victorias. ¿Te atreves con el { $level }?
try-gentler = Es una mala racha. El { $level } es más fácil, y **Análisis** muestra qué mejorar.

proof =
    Semilla, el número secreto tras cada tirada: `{ $seed }`
    Su SHA-256, mostrado en [el desafío](<{ $link }>) antes de la primera tirada: `{ $commitment }`
    Sal, el ID de ese mensaje: `{ $salt }`
record = **El registro de la partida { $game }.** `senet verify { $file }` comprueba todas sus tiradas y jugadas. La documentación del bot incluye además un breve script que recalcula las tiradas.
record-alt = El registro de la partida { $game }, en JSON
replay = Repetición de la **partida { $game }**, con { $throws ->
        [one] { $throws } tirada
       *[other] sus { $throws } tiradas
    }.
replay-alt = Una animación de la partida { $game } de Senet, jugada a jugada. { $result }.
highlights = **Momentos clave de la partida { $game }**
    .moment = Tirada { $throw }: prob. de { $side } { $before } % → { $after } %
    .winning = Tirada { $throw }: sale la última ficha
    .game = { $rules }, { $throws ->
            [one] { $throws } tirada
           *[other] { $throws } tiradas
        }
    .tally = { $side }: suerte { $luck }, precisión { $accuracy }
    .alt = Una animación de los momentos clave de la partida { $game } de Senet, con la probabilidad de ganar. { $moments }.
shared-by = Compartido por { $player }
share-elsewhere = Una partida solo se puede compartir en el servidor o la conversación donde se jugó.
share-failed = No pude mostrarlo en el canal.
share-onlooker = Solo quienes jugaron la partida pueden compartirla.

## Review

review = **Análisis de la partida { $game }**
    .tally = { $player }: suerte **{ $luck }** · precisión { $accuracy }
    .mistake = en la tirada { $number }, { $played } costó un { $cost }; era mejor **{ $better }**.
    .no-mistakes = Ningún bando cometió errores de importancia.
    .method = La suerte y los costes se miden en probabilidad de ganar, según la máquina. La precisión es del 100 % con las mejores jugadas y del 0 % con jugadas al azar.
    .chart = Probabilidad de ganar
    .alt = Un gráfico de la probabilidad de ganar a lo largo de la partida. La de { $side } osciló entre el { $lowest } % y el { $highest } %, y terminó en el { $end } %.
    .automatic = ⚡ { $moves ->
            [one] La jugada que elegí yo no cuenta
           *[other] Las { $moves } jugadas que elegí yo no cuentan
        } para ningún bando.
    .ungraded = sin calificar, con tan poco en juego
    .fine = ✨ { $mark } Bien visto: en la tirada { $number }, **{ $played }** era fácil de pasar por alto, y era la mejor por un { $gap }.
    .retry = **Partida { $game }**, tirada { $number }, otra vez
grade = La precisión en una palabra
    .superb = excelente
    .strong = buena
    .fair = aceptable
    .loose = floja
    .wild = casi al azar
nothing-to-review = La partida { $game } terminó antes de jugarse ninguna tirada, así que no hay nada que analizar.
step = **Partida { $game }** · decisión { $number } de { $of }, en la tirada { $throw }
    .played = { $player } jugó **{ $label }**.
    .mistake = ❌ Eso costó un { $cost }.
    .note = Cada cifra es la probabilidad de ganar tras esa jugada.

decider = { $by ->
        [dice] Decidieron los dados:
        [play] Decidió la habilidad:
       *[neither] En conjunto,
    } { $luck }; { $play }.
    .stopped = { $how ->
            [resignation] Terminó por rendición
            [timeout] Terminó por tiempo
           *[void] Quedó sin terminar
        } cuando { $side } tenía un { $chance } % de probabilidad de ganar. Hasta entonces, { $luck }; { $play }.
    .luckier = { $side } tuvo mejores tiradas
    .luckier-even = la suerte estuvo repartida
    .abler = { $side } jugó mejor
    .abler-even = ambos bandos jugaron a un nivel parecido
    .uncompared = hubo muy poco en juego para decir quién jugó mejor

dice = **¿Fueron justos los dados en la partida { $game }?**
    .throws = - { $throws ->
            [one] { $throws } tirada
           *[other] { $throws } tiradas
        }, con un promedio de { $seen } cuando lo esperado era { $expected }: { $usual }.
    .lost = - Tiradas sin jugada: { $seen }, cuando lo esperado era { $expected }: { $usual }.
    .streak = - Tiradas en un mismo turno, { $longest } como máximo: { $usual }.
    .note = Al medir seis cosas, es frecuente que con dados justos alguna resulte inusual.
    .check = Cada tirada se deriva de la semilla y la sal, así que ninguna pudo cambiarse una vez empezada la partida. Para comprobarlo, descarga el archivo con `/senet record game:{ $game }` y ejecuta `senet verify` con él.
usual = normal
    .unusual = inusual (más o menos 1 de cada { $games } partidas)
    .rare = muy inusual (más o menos 1 de cada { $games } partidas)

## Lists

your-games = **Tus partidas**
game-row = Una partida en una lista
    .your-turn = **{ $game }** · { $opponent } · **tu turno**
    .their-turn = **{ $game }** · { $opponent } · su turno
    .won = 🏆 **{ $game }** · victoria contra { $opponent }
    .lost = ▫️ **{ $game }** · derrota contra { $opponent }
    .void = ➖ **{ $game }** · contra { $opponent }, no ganó nadie
    .unreadable = ⚠️ **{ $game }** · no se puede leer
    .together = 👥 **{ $game }** · dos en un teléfono
    .practice = 🧪 **{ $game }** · práctica contra { $opponent }
game-suggestion = { $game } · { $opponent } · { $date }
game-suggestion-turn = { $game } · { $opponent } · { $date } · tu turno
history-title = **Partidas terminadas** de { $player } · página { $page } de { $pages }
history-rival = Contra { $rival }: ganó **{ $wins }**, perdió **{ $losses }**
history-note = Abre una partida para ver su análisis, su repetición y su registro.
history-elsewhere = Las partidas de otra persona solo se pueden ver en el servidor donde se jugaron.
no-history = No hay partidas terminadas de { $player } que mostrar aquí.
    .rival = No hay partidas terminadas entre { $player } y { $rival } que mostrar aquí.

leaderboard-title = 🏆 **Clasificación: { $ranking }** · página { $page } de { $pages }
leaderboard-empty = Aún no hay nadie. { $how }
leaderboard-was-empty = Ese mes no hubo nadie.
leaderboard-absent = Aún no apareces. { $how }
leaderboard-hidden = La administración de este servidor te ha ocultado en sus clasificaciones.
leaderboard-idle = Volverás a esta clasificación con tu próxima partida puntuada. Muestra a quienes jugaron en los últimos { $days } días.
leaderboard-provisional = Una puntuación nueva se basa en menos de { $games } partidas, y aún puede cambiar mucho.
leaderboard-counting = Cuentan las partidas puntuables, hasta { $games } al día con la misma persona, salvo las interrumpidas muy pronto.

ranking-rating = puntuación
    .choice = Puntuación
    .score = { $score }{ $provisional ->
            [yes] {" "}(nueva)
           *[no] {""}
        } · { $wins ->
            [one] { $wins } victoria
           *[other] { $wins } victorias
        }, { $losses ->
            [one] { $losses } derrota
           *[other] { $losses } derrotas
        }
    .how = Para entrar, juega una partida puntuable hasta el final: `/senet challenge`.
ranking-wins = victorias
    .choice = Victorias
    .score = { $score ->
            [one] { $score } victoria
           *[other] { $score } victorias
        }
    .how = Para entrar, gana una partida puntuable que no se interrumpa muy pronto: `/senet challenge`.
ranking-month = victorias de este mes
    .choice = Victorias de este mes
    .score = { $score ->
            [one] { $score } victoria
           *[other] { $score } victorias
        }
    .how = Para entrar, gana este mes una partida puntuable que no se interrumpa muy pronto: `/senet challenge`.
    .past = victorias de { $month }
ranking-medals = medallas
    .choice = Medallas
    .score = { $score ->
            [one] { $score } medalla
           *[other] { $score } medallas
        }
    .how = Para entrar, termina aquí una partida, o la lección: `/senet learn`.
ranking-computer = puntuación contra la máquina
    .choice = Puntuación contra la máquina
    .score = { $score }
    .how = Para entrar, juega aquí contra la máquina con tres fichas o más y sin pistas: `/senet play`.
ranking-daily = problemas diarios resueltos este mes
    .choice = Problemas diarios resueltos este mes
    .score = { $score ->
            [one] { $score } problema
           *[other] { $score } problemas
        }
    .how = Para entrar, termina aquí un reto diario: `/senet daily`.
    .past = problemas diarios resueltos en { $month }
ranking-champions = 🏆 **Salón de la fama** · página { $page } de { $pages }
    .choice = Títulos del mes y de torneos
    .how = Gana un torneo, o más partidas puntuables que nadie en un mes.
month-of-what = Solo `by:month` y `by:daily` van por meses.
bad-month = Escribe el mes así: `2026-12`. Tiene que ser el actual o uno anterior.

## Profiles and medals

profile = { $player } · puntuación **{ $rating }** · { $caption }
    .unrated = aún sin puntuación aquí
    .uncounted = { $games ->
            [one] { $games } de estas partidas no suma
           *[other] { $games } de estas partidas no suman
        } a la puntuación, a las rachas ni a los totales para medallas: por interrumpirse muy pronto, jugarse con una ficha o pasar de { $most } al día con la misma persona. Toda derrota corta la racha.
    .rank = { $rank ->
            [0] sin puesto
           *[other] puesto { $rank }
        }{ $provisional ->
            [yes] , aún nueva
           *[no] {""}
        }
    .tally = { $kind }: { $wins ->
            [one] { $wins } victoria
           *[other] { $wins } victorias
        }, { $losses ->
            [one] { $losses } derrota
           *[other] { $losses } derrotas
        }
    .streak = Racha actual
    .best-streak = Mejor racha
    .medals = Medallas
    .mistakes = Errores por partida
    .against = Contra { $name }
    .score = ganó { $wins }, perdió { $losses }
    .won = Ganó
    .lost = Perdió
    .puzzle-rating = Punt. problemas
    .daily-streak = Racha diaria
    .form = 🎯 Precisión: { $accuracy }.
    .form-rising = 📈 Precisión reciente: { $accuracy }, mejor que antes ({ $earlier }).
    .form-falling = 📉 Precisión reciente: { $accuracy }, peor que antes ({ $earlier }).
    .form-steady = 🎯 Precisión reciente: { $accuracy }, casi como antes ({ $earlier }).
    .weakness = Los errores más costosos: { $theme }.
    .trophies = Trofeos
    .computer-rating = Punt. vs. máquina
no-profile = { $player } aún no ha jugado aquí. Eso se arregla con `/senet challenge`.

cabinet-count = { $earned } de { $all } medallas
cabinet-alt = Una vitrina con { $count }. { $names }
medal-earned = 🏅 { $player } consiguió **{ $name }**: { $how }
medals-earned = 🏅 { $player } consiguió:
medal-guide-note = No cuentan las partidas que no gana nadie, las interrumpidas muy pronto ni las que pasen de tres al día con la misma persona.

medal-lesson = Casa de la Vida
    .how = termina una lección.
    .lore = En la Casa de la Vida se guardaba y se creaba el saber escrito.
medal-first-game = Abridor de Caminos
    .how = termina una partida.
    .lore = Es lo que significa el nombre del dios chacal Upuaut. Su estandarte encabezaba las procesiones.
medal-first-win = Voz Verdadera
    .how = gana una partida.
    .lore = Se decía de quienes, tras morir, habían superado su juicio.
medal-wall = Muros Blancos
    .how = forma un muro de tres.
    .lore = Muros Blancos era un nombre de la capital, Menfis.
medal-great-wall = Imhotep
    .how = forma un muro de cinco.
    .lore = Fue canciller del rey Zoser, y quizá el arquitecto de la pirámide escalonada.
medal-long-swap = Ira de Seth
    .how = haz retroceder una ficha rival cinco casillas o más en un solo intercambio.
    .lore = El dios Seth era el señor del desierto.
medal-long-turn = Favor de Shai
    .how = tira siete veces en un turno.
    .lore = Shai era el dios que fijaba el destino de cada persona.
medal-drowned = Amistad de Sobek
    .how = gana tras caer tres veces al agua.
    .lore = Se decía que el dios cocodrilo Sobek había creado el Nilo con su sudor.
medal-dry = La Tierra Roja
    .how = gana sin tocar el agua (carrera terminada, 5 fichas o más).
    .lore = La Tierra Roja era el desierto, a ambos lados de la tierra negra del Nilo.
medal-shutout = Sejmet
    .how = gana antes de que el otro bando retire una ficha (carrera terminada, 3 fichas o más).
    .lore = Sejmet, la diosa con cabeza de leona, acompañaba al rey en la batalla.
medal-close-finish = Balanza de Maat
    .how = gana una carrera reñida (su última ficha entre la 28 y la 30, 3 fichas o más).
    .lore = El corazón de quien moría se pesaba frente a la pluma de Maat: la verdad y el orden.
medal-comeback = Ave Bennu
    .how = gana tras tener menos de un 10 % (carrera terminada, 3 fichas o más, sin pistas).
    .lore = El Bennu, garza del sol y del renacimiento, pudo ser el modelo del fénix.
medal-beat-novice = Trenza de Juventud
    .how = vence al Aprendiz (3 fichas o más, sin pistas).
    .lore = Una trenza a un lado de la cabeza era la señal de la infancia.
medal-beat-scribe = Rollo de Seshat
    .how = vence al Escriba (3 fichas o más, sin pistas).
    .lore = Seshat era la diosa de la escritura y el cálculo.
medal-beat-vizier = Cetro Sejem
    .how = vence al Visir (3 fichas o más, sin pistas).
    .lore = Los visires y otros altos cargos llevaban este cetro.
medal-beat-pharaoh = Ureo
    .how = vence al Faraón (3 fichas o más, sin pistas).
    .lore = El ureo es la cobra que hay al frente de la corona del rey.
medal-flawless = Sabiduría de Tot
    .how = juega casi a la perfección (menos de un 5 % cedido en 20 decisiones o más, 3 fichas o más, sin pistas).
    .lore = Tot era el dios de la sabiduría y el patrón de los escribas.
medal-win-pharaohs = Corona Blanca
    .how = gana en el Juego de Faraones.
    .lore = Era la corona del Alto Egipto.
medal-win-scarabs = Jepri
    .how = gana en Escarabajos y Soles.
    .lore = Jepri era el sol naciente, empujado hacia el cielo como un escarabajo empuja su bola.
medal-win-kendall = Tablero de Nefertari
    .how = gana con las reglas de Kendall.
    .lore = La reina Nefertari aparece pintada en su tumba jugando al Senet.
medal-all-rules = Corona Doble
    .how = gana con las tres variantes de reglas.
    .lore = Unía la corona blanca y la roja, en señal de dominio sobre todo Egipto.
medal-seven-pieces = Siete Hathores
    .how = gana con siete fichas.
    .lore = Estas siete diosas predecían el futuro de cada persona.
medal-opponents = Viaje a Punt
    .how = juega contra cinco personas distintas.
    .lore = Hatshepsut envió barcos mercantes al lejano país de Punt.
medal-ten-games = Pilar Dyed
    .how = termina 10 partidas.
    .lore = El pilar dyed representaba la estabilidad.
medal-seven-days = Barca de Ra
    .how = termina partidas en siete días distintos.
    .lore = Ra, el dios sol, navegaba de día por el cielo y de noche por el inframundo.
medal-five-in-a-row = Horus Victorioso
    .how = gana cinco partidas seguidas.
    .lore = Tras largas batallas, Horus venció a Seth y se convirtió en rey.
medal-many-wins = Anj
    .how = gana 25 partidas.
    .lore = Anj significa «vida» en egipcio.
medal-many-games = Heh de los Millones
    .how = termina 100 partidas.
    .lore = El dios Heh representaba millones de años.
medal-first-daily = Ajet
    .how = termina un reto diario.
    .lore = Ajet es el horizonte. Su signo es el sol saliendo sobre una montaña.
medal-perfect-daily = Ojo de Horus
    .how = resuelve los cinco problemas de un reto diario.
    .lore = Seth destruyó el ojo, y Tot lo recompuso.
medal-daily-week = Estrella de Sopdet
    .how = termina el reto diario siete días seguidos.
    .lore = Sopdet es la estrella Sirio, cuyo regreso anunciaba la crecida del Nilo.
medal-daily-month = Luna de Jonsu
    .how = termina el reto diario 30 días seguidos.
    .lore = Jonsu era el dios de la luna. Su nombre significa «viajero».
medal-many-puzzles = Esfinge
    .how = resuelve 100 problemas al primer intento.
    .lore = En Egipto, la esfinge, un león con cabeza humana, era un ser guardián.

## Settings

settings-title = **Tus ajustes**, en todos los servidores
setting-throw = { $on ->
        [yes] ✅ **Botón Tirar: activado.** Haces tú cada una de tus tiradas, salvo a ritmo ágil.
       *[no] ▫️ **Botón Tirar: desactivado.** Tiro por ti hasta la recta final.
    }
    .button = { $on ->
            [yes] Desactivar botón Tirar
           *[no] Activar botón Tirar
        }
setting-pings = { $on ->
        [yes] ✅ **Avisos de turno: activados.** Te aviso cuando tu turno lleva dos minutos esperando, y si te pierdes un resultado.
       *[no] ▫️ **Avisos de turno: desactivados.** Solo te aviso si una partida empieza o cambia de canal, o si se te está agotando el tiempo.
    }
    .button = { $on ->
            [yes] Desactivar avisos
           *[no] Activar avisos
        }
setting-challenges = { $on ->
        [yes] ✅ **Desafíos: activados.** Cualquiera puede desafiarte.
       *[no] ▫️ **Desafíos: desactivados.** Nadie puede desafiarte, pero tú sí a otras personas.
    }
    .button = { $on ->
            [yes] Desactivar desafíos
           *[no] Activar desafíos
        }
setting-words = { $on ->
        [yes] ✅ **Posiciones en texto: activadas.** Para lectores de pantalla, cada tablero se describe en su mensaje, con parejas, muros y amenazas, y sin emojis.
       *[no] ▫️ **Posiciones en texto: desactivadas.** Actívalas si usas un lector de pantalla.
    }
    .button = { $on ->
            [yes] Desactivar posiciones en texto
           *[no] Activar posiciones en texto
        }
setting-language = 🌐 **Idioma: { $language }.** Con `/senet settings language:` eliges el de tus respuestas privadas y tus partidas contra la máquina.

config-summary =
    {"**"}Senet en este servidor**
    Reglas: { $rules }
    Fichas por bando: { $pieces }
    Tiempo por jugada: { $clock }
    Ritmo: { $pace }
    Máximo de cinco tiradas por turno: { $limit ->
        [yes] sí
       *[no] no
    }
    Un hilo por partida: { $threads ->
        [yes] sí
       *[no] no
    }
    Problema de cada mañana y títulos del mes: { $announcements }
    Zona horaria: { $zone }
    Idioma: { $language }
    Las partidas empiezan en: { $channels }
    Personas ocultas en las clasificaciones: { $hidden }
    -# Cámbialo con las opciones de `/senet config`. Aun así, un desafío puede pedir otras reglas, fichas, tiempo o ritmo.
config-any-channel = cualquier canal
config-nobody = nadie
config-off = desactivados
bad-zone = No conozco esa zona horaria. Escribe en inglés una ciudad grande cercana, como `Madrid` o `Mexico City`, y elige de la lista. Las abreviaturas como `CST` corresponden a varias zonas.
channel-not-listed = { $channel } no está en la lista de canales donde empiezan las partidas.
too-many-channels = La lista admite { $most } canales como máximo. Quita uno primero.

forget-question =
    {"**"}¿Borrar tus datos?** El archivo contiene tus ajustes, puntuaciones, medallas, problemas y partidas: si lo quieres, guárdalo antes.
    Tu ID, nombres, ajustes, medallas, problemas y puntuaciones se borran de todos los servidores, para siempre. Tus rivales conservan sus resultados, contra «alguien que ya no juega».{ $running ->
        [0] {""}
        [one] {" "}Además, te rindes en la partida que tienes en curso.
       *[other] {" "}Además, te rindes en las { $running } partidas que tienes en curso.
    }
    -# Tras un borrado, una forma codificada de tu ID se conserva solo mientras haga falta: un día si acababas de jugar, hasta que termine tu torneo suizo, o mientras un servidor te oculte o te vete, o alguien te bloquee. Tus datos desaparecen de las copias de seguridad diarias de quien me aloja en una semana como máximo, y restaurar una no los recupera. Los mensajes que ya están en Discord se quedan ahí.
forget-again = Tus partidas cambiaron desde que pregunté, así que no borré nada y vuelvo a preguntar.
forget-file = Tus datos, en JSON
forget-done = Tus datos se han borrado. Si vuelves a jugar, empiezas de cero.
forget-nothing =
    No guardo tu nombre, ni partidas ni ajustes tuyos.
    -# Tras un borrado, una forma codificada de tu ID se conserva solo mientras haga falta: un día si acababas de jugar, hasta que termine tu torneo suizo, o mientras un servidor te oculte o te vete, o alguien te bloquee.

help-support = [Informar de un problema](<{ $link }>)
help-privacy = [Política de privacidad](<{ $link }>)
help =
    {"**"}Juega**
    `/senet challenge` contra alguien en concreto o cualquiera de aquí · `/senet play` contra la máquina
    `/senet lobby` quién espera · `/senet tournament`
    `/senet play together:True` es para dos en un teléfono
    `/senet board` vuelve a mostrar tu partida · `/senet move` · `/senet hint` · `/senet resign`
    {"**"}Aprende**
    `/senet learn` jugando, y con `strategy:True` para jugar bien · `/senet rules` en una pantalla
    `/senet daily` cinco problemas al día · `/senet practice` con tus propios errores
    {"**"}Repasa**
    `/senet review` suerte y habilidad · `/senet replay` · `/senet history` · `/senet record` para comprobar los dados
    {"**"}Compara**
    `/senet leaderboard` · `/senet profile` · `/senet medals`
    {"**"}Configura**
    `/senet settings` (idioma, lector de pantalla) y `/senet block` para ti · `/senet config` y `/senet-admin` para el servidor

    -# **Tus datos:** guardo tu ID y tus nombres de Discord, y tus ajustes, partidas, problemas, puntuaciones y medallas, solo para que el juego funcione. No puedo leer mensajes. `/senet forget` te da una copia y los borra.
home = **Senet** es el juego de carreras del antiguo Egipto. `/senet challenge` invita a alguien.
    .daily = 🧩 El reto diario te espera.
    .daily-done = 🧩 Ya hiciste el reto diario.
    .data = Guardo tu ID, tus nombres y tus partidas, y no puedo leer mensajes. `/senet forget` borra tus datos.
    .more = **¿Qué quieres ver?**
    .crowd = 🗳️ El servidor juega contra la máquina, en { $channel }.

## The club

welcome = 👋 ¡Hola! Traigo el **Senet**, el juego de carreras del antiguo Egipto. La administración puede pulsar **Configurar** para darle un canal, con un problema cada mañana y una liga mensual. Cualquiera puede usar ya `/senet challenge`.
set-up = Los pasos de Configurar
    .channel = **¿Qué canal será el de Senet?** Elige uno que todo el mundo pueda ver.
    .other-channel = Elige un canal
    .zone = **¿Qué hora es para la mayoría?** Los días y los torneos se regirán por esa zona horaria.
    .zones = Elige una zona horaria
    .zone-note = Si falta la tuya, elige la más cercana. En `/senet config timezone:` están todas.
    .done = **Todo listo.** El panel está en { $channel }: fíjalo para que sea fácil de encontrar. Cada mañana llegará ahí un problema.{ $league ->
            [yes] {" "}También hay una liga mensual abierta: pulsa **Inscribirse** en su mensaje.
           *[no] {""}
        }
    .closed = No puedo publicar en { $channel }. Dame ahí **Ver canal** y **Enviar mensajes** y vuelve a elegir la zona, o empieza de nuevo con otro canal.
    .try-again = Discord no aceptó el panel esta vez, así que no configuré nada. Vuelve a elegir la zona.

panel =
    {"##"} Senet
    El juego de carreras del antiguo Egipto. Solo ofrezco jugadas válidas, así que puedes empezar ya.
    ⚡ **Partida rápida** te busca rival.
    🧩 **Reto diario** trae cinco problemas nuevos.
    -# El resto está en `/senet help`.
panel-posted = Fija ese mensaje para que sea fácil de encontrar. En este canal publicaré el problema de cada mañana y quién gana cada mes; `/senet config announcements:False` lo desactiva.
    .no-games = ⚠️ En este canal no se pueden empezar partidas, así que algunos botones no funcionarán. Se arregla con `/senet config add_channel`.
cannot-post-here = No puedo publicar en este canal. Dame aquí **Ver canal** y **Enviar mensajes**, o usa otro canal.
and-more = y { $count } más

lobby = **Sala** de { $channel } · página { $page } de { $pages }
    .nobody-waiting = Aquí nadie espera partida. **Partida rápida** te busca una, o deja publicado tu desafío.
    .waiting = `{ $number }` { $player } está esperando: { $terms }
    .playing = ▶️ **Partida { $game }** · { $x } contra { $o } · { $channel }
    .note = Solo aparecen este canal y los hilos de sus partidas. { $on ->
            [yes] Te aviso
           *[no] Puedo avisarte
        } cuando alguien quiera jugar, como máximo una vez cada { $hours } horas.
    .alike = { $player } ya espera una partida justo así. ¿Aceptas su desafío?
quick = Partida rápida
    .waiting = Aún no hay nadie esperando, así que publiqué tu desafío. Te avisaré cuando alguien lo acepte.
    .still-waiting = Aún no ha llegado nadie, y tu desafío sigue abierto:
    .begun = Empezó la **partida { $game }** contra { $opponent }, en { $channel }.

thread-name = Partida { $game } · { $x } vs { $o }
    .together = Partida { $game } · { $x }
thread-result = Partida { $game }, { $x } contra { $o }, en { $thread }
no-thread = Por qué las partidas no tienen hilos
    .no-permission = Aquí las partidas no tendrán hilo hasta que la administración me dé **Crear hilos públicos** y **Enviar mensajes en hilos**.
    .wrong-channel = Este tipo de canal no admite hilos, así que las partidas se juegan en el propio canal.
    .refused = Discord no dejó abrir un hilo para esta partida. La administración puede mirar si el servidor tiene demasiados abiertos.
    .sealed-elsewhere = Esta partida se acordó en otro canal, así que no tiene hilo.
crowd = 🗳️ **¡Todo el servidor se enfrenta al { $opponent }!** Pulsa una jugada para votarla. Gana la más votada.
    .length = { $length } por votación
    .count = 🗳️ **{ $label }** tuvo { $votes } de { $all ->
            [one] 1 voto
           *[other] { $all } votos
        }{ $lot ->
            [yes] , y ganó el empate por sorteo.
           *[no] .
        }
    .found = ✅ No había jugada mejor.
    .missed = La mejor jugada era **{ $better }**.
    .open = { $votes ->
            [one] Ha votado 1 persona
           *[other] Han votado { $votes } personas
        }. La votación se cierra { $time }.
    .waiting = Cualquiera puede votar. Desde el primer voto, el resto tiene { $length }.
    .best = ⭐ Quien mejor votó: { $players }, con { $moves ->
            [one] 1 acierto
           *[other] { $moves } aciertos
        }.
    .score = Marcador: este servidor **{ $wins }**, la máquina **{ $losses }**.
    .voted = Has votado por **{ $label }**. La votación se cierra { $time }; hasta entonces, pulsa otra jugada para cambiar tu voto.
    .closed = Esa votación ya se cerró, y tu voto no ha contado. La partida { $game } sigue en { $channel }.
    .running = Este servidor ya juega contra la máquina: partida { $game }, en { $channel }.
    .begun = Empezó la **partida { $game }** en { $channel }, y cualquiera puede votar. La administración puede pararla con `/senet-admin void`.
    .stopped = La administración paró la última partida, así que solo ella puede empezar otra.
vote-30s = 30s
    .choice = 30 segundos
vote-5m = 5m
    .choice = 5 minutos
vote-1h = 1h
    .choice = 1 hora
vote-8h = 8h
    .choice = 8 horas
vote-1d = 1d
    .choice = 1 día

morning = 🧩 **El reto diario de hoy** tiene cinco problemas. Este es el primero:
    .yesterday = **Resultados de ayer**
    .streak = 🔥 Racha de este servidor: { $days ->
            [one] { $days } día
           *[other] { $days } días
        }
month-champion = 🏆 **{ $count ->
        [one] El título de { $month } es para
       *[other] El título de { $month } lo comparten
    }** { $players }, con { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }. Empieza una nueva clasificación.
    .changed = 🏆 **Se anuló una partida, así que el título de { $month } pasa a** { $players }.
    .nobody = 🏆 Se anuló una partida, así que el título de { $month } queda desierto.
    .restored = 🏆 Me restauraron desde una copia de seguridad. Según las partidas que conservo, **el título de { $month } es para** { $players }.
title = El motivo de un trofeo
    .month = título de { $month }, con { $wins ->
            [one] { $wins } victoria
           *[other] { $wins } victorias
        }
trophy-alt = Un trofeo de oro con un cayado real

## Tournaments

tournament-name = Torneo de Senet
    .league = Liga de Senet
    .arena = Arena de Senet
format-league = liga
    .choice = Liga: todas las partidas empiezan a la vez, y juegas a tu ritmo
    .rule = Gana quien sume más victorias. Si hay empate, deciden las partidas entre quienes empatan, o se comparte el título.
format-swiss = sistema suizo
    .choice = Sistema suizo: todo el mundo juega todas las rondas
    .rule = Una victoria vale un punto, y una ronda sin rival también. Si hay empate, deciden las partidas entre quienes empatan, o se comparte el título. Puedes inscribirte hasta la mitad del torneo.
format-knockout = eliminatoria
    .choice = Eliminatoria: quien pierde queda fuera
    .rule = Si faltan participantes para llenar la primera ronda, se la saltan quienes tienen más puntuación. Si nadie gana una partida anterior a la final, pasa quien tenga más puntuación entre quienes movieron en ella.
format-arena = arena
    .choice = Arena: partidas rápidas para una tarde o una clase, hasta que se acabe el tiempo
    .rule = Gana quien sume más victorias. Entra y sal cuando quieras. Si se te acaba el tiempo, quedas en pausa.
round-30m = 30m
    .choice = 30 minutos
round-45m = 45m
    .choice = 45 minutos
round-1h = 1h
    .choice = 1 hora
round-8h = 8h
    .choice = 8 horas
round-1d = 1d
    .choice = 1 día
round-2d = 2d
    .choice = 2 días
round-3d = 3d
    .choice = 3 días
round-7d = 7d
    .choice = 7 días
round-14d = 14d
    .choice = 2 semanas
round-21d = 21d
    .choice = 3 semanas
repeat-never = nunca
    .choice = Solo una vez
repeat-weekly = semanal
    .choice = Cada semana
repeat-monthly = mensual
    .choice = Cada mes

tournament = 🏆 **{ $name }** · { $format }{ $repeat ->
        [weekly] , cada semana
        [monthly] , cada mes
       *[never] {""}
    }
    .league = Juegas contra un máximo de cuatro personas, todas a la vez. Dura **{ $whole }** como mucho.
    .rounds = { $rounds ->
            [one] Tiene { $rounds } ronda, y dura **{ $whole }** como máximo.
           *[other] Tiene { $rounds } rondas de hasta { $each }, y dura **{ $whole }** como máximo.
        }
    .players = { $count ->
            [0] Aún no se ha inscrito nadie. Hay sitio para { $most }.
           *[other] **Participantes ({ $count } de { $most }):** { $players }
        }
    .note = Si una partida sigue en curso al acabar el plazo, la termino yo.
    .soon = ⏰ **{ $name }** empieza { $time }.
    .game = { $title }: { $one } contra { $other }
    .round = { $title }: empiezan las partidas.
    .deadline = Su plazo acaba { $time }; las que sigan en curso las termino yo.
    .next = El próximo torneo empieza { $time }.
    .no-shows = Sin inscripción en el próximo, por no hacer ninguna jugada en este: { $players }
    .byes = Sin rival en esta ronda, y por eso con victoria gratis: { $players }
    .absent = De baja por no presentarse: { $players }. Pulsa **Inscribirse** para volver en la próxima ronda.
    .arena = Dura **{ $whole }**. En cuanto termina tu partida, te busco otra.
stage = Cómo va un torneo
    .open = Empieza el { $date }, { $time }.
    .running = La ronda { $round } de { $rounds } termina { $time }, a más tardar.
    .league = Termina con su última partida, { $time } a más tardar.
    .starting = Se está emparejando la primera ronda.
    .won = 👑 ¡{ $champion } **gana el torneo!**
    .shared = 👑 ¡{ $champions } **comparten el título!**
    .cut-short = La administración lo terminó antes de tiempo.
    .finished = Terminó sin que lo ganara nadie.
    .too-few = No se celebró: se inscribieron menos de { $fewest } personas.
    .stranded = Se canceló porque no pude empezar las partidas en su canal.
    .cancelled = La administración lo canceló.
    .arena = ⏱️ Termina { $time }.
arena-paused = en pausa
decided-by = Qué decidió un título
    .final = Ganó la final.
    .last-left = Es la única persona que queda en el torneo.
    .points = Tiene más puntos que nadie: { $points }.
    .head-to-head = Varias personas empataron a puntos ({ $points }), y decidieron las partidas entre ellas.
    .shared = Empatan a puntos ({ $points }), y ningún enfrentamiento directo deshace el empate.
series-stop = **No habrá más ediciones:** { $why }. La administración puede volver a convocarlo con `/senet-admin tournament`.
    .empty = últimamente se ha inscrito muy poca gente
    .limit = este servidor tiene { $most } torneos abiertos o en curso, que es el máximo
    .channel = ya no se pueden empezar partidas en su canal
own-part = Tu situación en un torneo
    .playing = **Tu partida:** la { $game }, contra { $opponent }, en { $channel }. { $turn ->
            [yes] Es **tu turno**.
           *[no] Es su turno.
        }
    .outside = No participas.
    .absent = Te di de baja por no presentarte.
    .knocked-out = Quedaste fuera del torneo.
    .bye = No tienes rival en esta ronda, así que ganas sin jugar.
    .done = Por ahora no te queda ninguna partida por jugar.
    .waiting = Estás en el torneo. Te avisaré cuando tengas partida.
    .paused = Estás en pausa porque se te acabó el tiempo. Vuelves con **Inscribirse**.
round-name = Ronda { $round }
    .semi-finals = Semifinales
    .final = Final
table = La imagen de un torneo y su texto alternativo
    .round = Ronda { $round } de { $rounds }
    .so-far = Hasta ahora
    .over = Resultado
    .points = Puntos
    .played = Partidas
    .page = Página { $page } de { $pages }
    .row = { $rank }: { $name }, { $points ->
            [one] { $points } punto
           *[other] { $points } puntos
        }, { $played ->
            [one] { $played } partida jugada
           *[other] { $played } partidas jugadas
        }
    .game = { $one } contra { $other }
    .through = { $one } venció a { $other }
    .bye = { $one } gana sin jugar

round = 🏆 **{ $name }** · el plazo acaba { $time }
    .over = Una partida de **{ $name }**
    .again = **{ $name }** continúa. Te avisaré de tu próxima partida.
    .paused = **{ $name }** continúa. Quien agotó su tiempo queda en pausa, y puede volver desde **Clasificación**.

tournament-made = **{ $name }** ya está en este canal, y empieza el { $date }, { $time }. No hace falta que nadie lo dirija.
    .too-short = ⚠️ Estas partidas pueden durar { $needed }, pero solo tienen { $round }, así que muchas tendré que terminarlas yo. Para evitarlo, cancela el torneo y vuelve a convocarlo con un `round_length` más largo o un `clock` más corto.
    .overlap = ⚠️ Puede que una edición siga en curso cuando empiece la siguiente.
tournament-started = Empezó **{ $name }**.
tournament-ended = Se dio fin a **{ $name }**.
tournament-cancelled = Se canceló **{ $name }**.
joined = Ya participas en **{ $name }**. Te avisaré aquí { $open ->
        [yes] de tu primera partida; empieza { $time }.
       *[no] cuando tengas partida, a partir de la próxima ronda.
    }{ $repeats ->
        [yes] {" "}Seguirás en las próximas ediciones, hasta que salgas o faltes a una.
       *[no] {""}
    }
    .arena = Estás en **{ $name }**. Te avisaré en cuanto haya un rival libre.
left = Saliste de **{ $name }**.{ $open ->
        [yes] {""}
       *[no] {" "}Si tienes una partida empezada, aún debes jugarla o rendirte.
    }
leave-question = ¿Salir de **{ $name }**? No tendrás más emparejamientos, y no podrás volver.{ $repeats ->
        [yes] {" "}También sales de la próxima edición, pero en esa puedes volver a inscribirte.
       *[no] {""}
    }
end-question = ¿Terminar ya **{ $name }**? Sus partidas en curso seguirán como partidas normales, y ya no contarán para el torneo.
    .leader = { $players } va en cabeza, y se lleva el título.
    .shared = { $players } empatan, y comparten el título.
    .nobody = Nadie va en cabeza, así que nadie se lleva el título.
cancel-question = ¿Cancelar **{ $name }**? { $open ->
        [yes] No se celebrará{ $repeats ->
                [yes] , y no habrá más ediciones.
               *[no] .
            }
       *[no] No lo ganará nadie, y sus partidas en curso seguirán como partidas normales.
    }
name-too-long = El nombre de un torneo puede tener { $most } caracteres como máximo.
round-count = Un torneo suizo tiene de 1 a { $most } rondas.
rounds-of-a-swiss = Solo en un torneo suizo se elige el número de rondas, así que omite `rounds`.
bad-start = Por qué no vale una hora de inicio
    .unreadable = Escribe `starts` así: `19:00`, `mañana a las 19:00`, `en 2 horas` o `2027-01-15 18:00`.
    .no-time-of-day = ¿A qué hora? Escríbela así: `19:00`.
    .day-or-month = ¿Cuál es el día, y cuál el mes? Escribe la fecha así: `2027-01-15`.
    .span-or-time = ¿Es una duración o una hora del día? Escríbelo así: `1h30m` o `1:30`.
    .abbreviation = Una abreviatura puede ser de varias zonas horarias. Indica una ciudad, como en `19:00 Madrid`.
    .clock-change = Por el cambio de horario, esa hora no existe o se repite. Elige otra.
    .past = Esa hora ya pasó.
    .too-far = Tiene que empezar dentro de los próximos { $days } días.
start-word = Palabras para la hora de inicio
    .now = ahora ya ahorita
    .today = hoy noche tarde
    .tomorrow = mañana
    .next = próximo próxima próx siguiente
    .in = en dentro
    .at = a las el de para
    .this = este esta
    .oclock = punto
    .minutes = minutos minuto min mins
    .hours = horas hora
    .days = días día
    .weeks = semanas semana sem
    .monday = lunes lun lun.
    .tuesday = martes
    .wednesday = miércoles mié mié. miérc
    .thursday = jueves jue jue.
    .friday = viernes vie vie.
    .saturday = sábado sáb sáb.
    .sunday = domingo dom dom.
too-many-tournaments = Este servidor ya tiene { $most } torneos abiertos o en curso, que es el máximo.
no-tournament = Aquí no hay ningún torneo. La administración puede convocar uno con `/senet-admin tournament`.
tournament-over = Ese torneo ya terminó.
tournament-begun = Ese torneo ya empezó.
tournament-full = Ese torneo está lleno: hay sitio para { $most }.
too-few-entrants = Hacen falta al menos { $fewest } participantes para empezar.
entry-closed = Ya es tarde para inscribirse en ese torneo.
already-entered = Ya participas en ese torneo.
not-entered = No participas en ese torneo.
join-elsewhere = Inscríbete en { $channel }, donde se juegan sus partidas.

## Moderation

void-question = ¿Anular la partida { $game }, { $x } contra { $o }? Termina ahora, sin que gane nadie, y no se podrá reanudar.
    .finished = ¿Anular la partida { $game }, { $x } contra { $o }? Su resultado, su efecto en las puntuaciones y las clasificaciones, y las medallas que dio se eliminan para siempre.
    .month = **Puede cambiar quién tiene el título de { $month }.**
    .tournament = Es una partida de torneo. En una liga o un suizo, nadie se lleva el punto. En una eliminatoria pasa quien tenga mejor puesto inicial entre quienes movieron en ella, salvo que ya haya empezado la ronda siguiente. **Puede cambiar quién gana el torneo**, y en ese caso lo anuncio.
    .note = El tablero y el registro de administración dirán que lo hiciste tú{ $own ->
            [yes] , y que jugabas en ella.
           *[no] .
        }
    .match = **Es una partida de un duelo, que termina entonces sin resultado.**
void-done = La partida { $game } queda anulada.
already-void = La partida { $game } ya no contaba.
barred = { $player } tiene prohibido jugar en este servidor.
bar-done = { $player } tiene prohibido jugar aquí: ni partidas, ni torneos, ni puesto en las clasificaciones, ni mostrar nada en un canal.
    .games = Anulé sus partidas en curso: { $games }. En un torneo, el punto es para su rival.
unbar-done = { $player } puede jugar aquí.
reset-question = ¿Reiniciar { $players ->
        [one] la puntuación de { $players } persona
       *[other] las puntuaciones de { $players } personas
    } en este servidor? Todo el mundo empieza de nuevo, y no se puede deshacer. Las victorias, los títulos y las medallas se conservan.
reset-done = Las puntuaciones se han reiniciado.
no-ratings = Nadie tiene puntuación en este servidor.
log = **Lo que ha hecho la administración** en el último año · página { $page } de { $pages }
    .empty = Nada por ahora.
    .void = anuló la partida { $object }
    .void-own = anuló **su propia** partida { $object }
    .bar = vetó a { $object }
    .unbar = levantó el veto a { $object }
    .hide = ocultó a { $object } en las clasificaciones
    .unhide = volvió a mostrar a { $object } en las clasificaciones
    .reset-ratings = reinició las puntuaciones
    .start-tournament = adelantó el inicio de **{ $object }**
    .end-tournament = terminó **{ $object }** antes de tiempo
    .cancel-tournament = canceló **{ $object }**

blocks = **No aceptas desafíos de:**
    .none = No has bloqueado a nadie.
    .note = `/senet block user:` bloquea a alguien, en todos los servidores. No se le avisa, y Partida rápida no te empareja con esa persona; un torneo sí puede hacerlo.
block-yourself = No puedes bloquearte.
too-many-blocks = Ya has bloqueado a { $most } personas, que es el máximo. Con `/senet settings` puedes desactivar todos los desafíos.

## The rules on one screen

rules-screen =
    {"**"}{ $rules }**
    { $origin }
    Lleva todas tus fichas por el camino, de la casilla 1 a la 30, y retíralas del tablero antes que tu rival. Cada tirada mueve una ficha, y si puedes mover, debes hacerlo.
    - Si caes sobre una ficha rival sola, las dos se **intercambian**. No puedes caer sobre una ficha tuya.
    - Dos juntas están **protegidas**. Tres seguidas son un **muro** que las fichas rivales no pueden pasar.
    { $own }
    -# { $differences }
rules-alt = El tablero inicial con las reglas «{ $rules }», y sus casillas especiales.
box = **Tu caja** · pregunta { $number } de { $of }
    .nearest = Lo más parecido a tu caja es **{ $rules }**.
    .same = Coincide con tus tres respuestas.
    .differs = A diferencia de tu caja:
box-die = ¿Qué se tira?
    .yes = Se tira un dado.
    .no = Se tiran cuatro varillas.
box-stop = ¿Debe una ficha parar en la casilla 26, la quinta desde el final, antes de seguir?
    .yes = Una ficha debe parar en la 26.
    .no = Ninguna ficha debe parar en la 26.
box-back = Si ninguna ficha puede avanzar, ¿debe retroceder una?
    .yes = Sin jugada hacia delante, una ficha retrocede.
    .no = Sin jugada hacia delante, se pierde la tirada.

rules-pharaohs = Juego de Faraones
    .choice = Juego de Faraones: un dado, y una trampa en la casilla 21
    .text =
        - Un dado. Con **1 o 4** se repite tirada. El **5** no mueve nada. Sin jugada, la tirada se pierde, pero con 1 o 4 se repite igualmente.
        - La **21**, la Casa de Seth, retiene la ficha hasta que saques 1, 4 o 6.
        - Para cruzar el agua hay que parar en la **26**, la Casa de la Felicidad. Desde ahí, un 6 retira la ficha.
        - La **27** es el Nilo: se vuelve a la 15, la Casa del Renacimiento, o a la anterior que esté libre.
        - De la **28** (Casa de los Espíritus), la **29** (Casa del Doble) y la **30** se sale con 3, 2 y 1 exactos. En la 26, 28 y 29 la ficha está a salvo.
        - No sale ninguna ficha mientras tengas otra en la primera fila.
    .differences = A diferencia de las otras dos variantes, usa un dado, tiene la trampa de la 21 y nunca obliga a mover hacia atrás.
    .label-rebirth = Del agua se vuelve aquí
    .label-seth = Solo sale con 1, 4 o 6
    .label-beauty = Parada para cruzar el agua
    .label-water = Agua: vuelve a la 15
    .label-last = Sale con 3, 2, 1 exactos
    .origin = Estas reglas vienen de un juego de navegador.
    .check = Compara también esto: la casilla 21 es una trampa, un 5 no mueve nada y el agua devuelve la ficha a la 15 al instante.
rules-scarabs = Escarabajos y Soles
    .choice = Escarabajos y Soles: varillas, sin parada en la casilla 26
    .text =
        - Cuatro varillas: cuenta las amarillas; si no hay ninguna, es un 6. Con **1, 4 o 6** se repite tirada.
        - Si ninguna ficha puede avanzar, una **retrocede**. Si no hay jugada posible, el turno termina.
        - La **27** es agua: se vuelve a la 15 o, si está ocupada, al principio.
        - En la **26, 28 y 29** la ficha está a salvo: la rival se queda una casilla antes.
        - Toda tirada que pase de la 30 retira la ficha, si ya no tienes ninguna en la primera fila.
        - Los pasos que sobran al salir o al frenar ante una casilla segura **mueven otra ficha**.
    .differences = A diferencia de las otras dos variantes, no exige parar en la 26 ni salir con tirada exacta, y tiene pasos sobrantes y una apertura fija.
    .label-rebirth = Del agua se vuelve aquí
    .label-beauty = Sin intercambios
    .label-water = Agua: vuelve a la 15
    .label-last = Sin intercambios
    .origin = Estas reglas vienen de un juego de mesa en caja.
    .check = Compara también esto: para salir no hace falta tirada exacta, los pasos sobrantes mueven otra ficha y el agua devuelve la ficha a la 15 al instante.
rules-kendall = Kendall (moderno)
    .choice = Kendall, simplificado: varillas, toda ficha para en la casilla 26
    .text =
        - Cuatro varillas: cuenta las de color claro; si no hay ninguna, es un 5. Con **1, 4 o 5** se repite tirada.
        - Si ninguna ficha puede avanzar, una **retrocede**. Si no hay jugada posible, el turno termina.
        - Toda ficha debe parar en la **26**, la Casa de la Belleza. Desde ahí, un 5 la retira.
        - La **27** es la Casa del Agua: se vuelve a la 15, la Casa del Renacimiento, o a la anterior que esté libre.
        - De la **28** (Casa de las Tres Verdades), la **29** (Casa de Ra-Atum) y la **30** (Casa de Horus) se sale con 3, 2 y 1 exactos.
    .differences = A diferencia de las otras dos variantes, no tiene casillas seguras, y las fichas de la primera fila no impiden que salgan las demás.
    .label-rebirth = Del agua se vuelve aquí
    .label-beauty = Parada obligatoria
    .label-water = Agua: vuelve a la 15
    .label-last = Sale con 3, 2, 1 exactos
    .origin = Es una forma más sencilla de las reglas del folleto de Timothy Kendall.
    .check = Compara también esto: ninguna casilla es segura, para salir hace falta tirada exacta y el agua devuelve la ficha a la 15 al instante.

## Senet in Egypt. docs/egypt.md has the source of each fact here, and of each medal's .lore.

egypt = **El Senet en Egipto: { $title }** · página { $page } de { $pages }
egypt-boards =
    Senet significa «paso». En Egipto se empezó a jugar hace unos 5000 años, y se jugó durante más de dos mil. Su representación más antigua identificada con certeza está en la tumba del funcionario Hesy-Ra, de hacia el 2620 a. C.

    El tablero tenía tres filas de diez casillas. Los más lujosos eran cajas de madera o de fayenza vidriada, con un cajón para las fichas y, a menudo, otro juego por debajo. Las fichas eran conos y carretes, y como dados se usaban varillas o tabas. Un tablero azul con una inscripción para Amenhotep III, hoy en Brooklyn, mide solo 21 cm de largo.

    Empezó como pasatiempo, y llegó a representar el viaje del alma por el inframundo. En su tumba, la reina Nefertari aparece pintada jugando contra alguien a quien no se ve.
    .title = Los tableros
egypt-signs =
    Los tableros que se conservan suelen marcar las últimas casillas, y los signos cambiaron con los siglos:
    - La **26** lleva *nefer*, el signo de «bueno».
    - La **27** lleva una cruz en los primeros tableros, y agua en los posteriores.
    - La **28** lleva tres trazos, y más tarde tres aves o tres dioses.
    - La **29** lleva dos trazos, y más tarde dos hombres o dos dioses.
    - La **30** lleva al dios Horus en los tableros tardíos.

    Esos signos son antiguos. Los nombres que tienen aquí las casillas vienen de reglas modernas. Algunos siguen los signos, como Belleza, Agua y Horus; toma los demás como conjeturas modernas. No conozco ninguna fuente antigua para la trampa de Seth en la 21.
    .title = Los signos
egypt-rules =
    {"**"}Nadie conoce las reglas.** No se han encontrado completas: solo hay indicios en textos y pinturas de tumbas, separados por más de mil años.

    {"**"}Las pruebas muestran** a dos personas con cinco o siete fichas cada una, cuatro varillas para tirar y un camino que serpentea por las tres filas.

    {"**"}El resto es conjetura moderna:** los intercambios, los muros, las tiradas extra y lo que hace cada casilla. Jéquier (1930), Piccione, Kendall y Bell idearon reglas distintas. Las tres variantes de aquí también son modernas, e incluso «Kendall» es una forma simplificada del juego de Timothy Kendall.
    .title = Las reglas

## The lesson. A step has its idea, a .title, a .task, a .miss for a legal move that is not the one
## asked for, and a .done.

lesson-heading = **{ $step }/{ $of } · { $title }** · { $rules }
lesson-you = Tú
lesson-try-again =
    { $reason }
    Prueba con otra ficha.
lesson-finished = **Ya conoces las reglas de «{ $rules }».** En una partida real solo ofrezco las jugadas válidas, y **¿Por qué no se mueve?** explica el resto.

lesson-path = Juegas con { $side }. El Senet es una carrera por las casillas, de la 1 a la 30: a la derecha, a la izquierda y otra vez a la derecha. Una ficha avanza tantas casillas como indique la tirada.
    .title = El camino
    .task = Sacaste 3. Dobla la esquina con una ficha y entra en la segunda fila, que empieza en la 11.
    .miss = Esa jugada es válida, pero se queda en la primera fila.
    .done = Desde la 10, el camino baja a la 11 y vuelve hacia la izquierda. Gana el primer bando que retire todas sus fichas por el final.
lesson-throws = { $rules ->
        [scarabs] Tiras cuatro varillas y cuentas las amarillas; si no hay ninguna, es un 6. Con 1, 4 o 6 repites tirada.
        [kendall] Tiras cuatro varillas y cuentas las de color claro; si no hay ninguna, es un 5. Con 1, 4 o 5 repites tirada.
       *[pharaohs] Tiras un dado. Con 1 o 4 repites tirada, y un 5 no mueve nada.
    }
    .title = Las tiradas
    .task = Sacaste 4. Mueve cualquiera de las dos fichas.
    .done = Con un 4, repetirías tirada. En una partida yo tiro por ti, y tú solo eliges.
lesson-swap = Si caes sobre una ficha rival sola, las dos se intercambian: la rival retrocede a la casilla de la que venías.
    .title = Intercambios
    .task = Sacaste 3. Manda atrás una ficha rival.
    .miss = Esa jugada es válida, pero cae en una casilla libre.
    .done = Ganaste tres casillas, y tu rival perdió tres. Puede hacerte lo mismo.
lesson-pair = Dos fichas de un bando en casillas vecinas se protegen entre sí, y no se pueden intercambiar.
    .title = Parejas
    .task = Sacaste 2. Haz un intercambio con una ficha rival sin protección.
    .miss = Esa jugada es válida, pero no hay intercambio.
    .done = La ficha de la 16 estaba sola. Mantén las tuyas en parejas cuando las rivales te sigan de cerca.
lesson-build-wall = Tres fichas seguidas forman un muro. Las fichas rivales no pueden pasarlo, pero las tuyas sí.
    .title = Muros
    .task = Sacaste 3. Forma un muro.
    .miss = Esa jugada es válida, pero separa tu pareja y no forma nada.
    .done = Las tres fichas rivales quedan atrapadas detrás mientras el muro siga en pie.
lesson-meet-wall = Un muro rival te frena del mismo modo, saques lo que saques.
    .title = Tras un muro
    .task = Sacaste 4. Busca la ficha que puede moverse.
    .done = Las otras dos tienen que esperar. Quien puede mover debe hacerlo, así que todo muro acaba por abrirse.
lesson-backward = Si ninguna ficha puede avanzar, una tiene que retroceder tantas casillas como indique la tirada.
    .title = Retroceder
    .task = Sacaste 2, y la pareja protegida bloquea tus dos fichas. Haz retroceder una.
    .done = Así es como las parejas y los muros hacen daño de verdad. Si no hay jugada en ningún sentido, el turno termina.
lesson-seth = La casilla 21, la Casa de Seth, retiene la ficha hasta que saques 1, 4 o 6.
    .title = Casa de Seth
    .task = Sacaste 2. Busca la ficha que puede moverse.
    .done = La ficha de la 21 espera un 1 o un 4. Un 6 también la libera, pero la manda al agua.
lesson-beauty = Ninguna ficha llega a las últimas casillas sin parar antes en la 26, { $rules ->
        [pharaohs] la Casa de la Felicidad.
       *[other] la Casa de la Belleza.
    }
    .title = La parada en la 26
    .task = Sacaste 3. Busca la ficha que puede moverse.
    .done = { $rules ->
            [pharaohs] Aquí la ficha está a salvo de intercambios, como en la 28 y la 29. Luego, con 2, 3 o 4 cruza el agua, y con un 6 sale del tablero.
           *[other] Desde aquí, con 2, 3 o 4 la ficha cruza el agua, y con un 5 sale del tablero.
        }
lesson-water = { $rules ->
        [scarabs] La casilla 27 es agua. La ficha que cae ahí vuelve a la 15.
        [kendall] La casilla 27 es la Casa del Agua. La ficha que cae ahí vuelve a la 15, la Casa del Renacimiento.
       *[pharaohs] La casilla 27 es agua: el Nilo. La ficha que cae ahí vuelve a la 15, la Casa del Renacimiento.
    }
    .title = El agua
    .task = Sacaste 1. Solo por esta vez, métete en el agua para ver qué pasa.
    .miss = En una partida real, eso sería lo sensato. Esta vez, métete en el agua.
    .done = De vuelta a la 15 o, si está ocupada, { $rules ->
            [scarabs] al principio
           *[other] a la anterior que esté libre
        }. Evita el agua cuando puedas.
lesson-straggler = Ninguna ficha puede salir del tablero mientras tengas otra en la primera fila (casillas 1 a 10).
    .title = Nadie se queda atrás
    .task = Sacaste 1. Busca la ficha que puede moverse.
    .done = Ya no tienes fichas en la primera fila, así que la de la 30 podrá salir con el próximo 1.
lesson-exact = Desde la 28, 29 y 30, una ficha solo puede salir del tablero, con 3, 2 y 1 exactos. { $rules ->
        [pharaohs] Las dos primeras son la Casa de los Espíritus y la Casa del Doble.
       *[other] Son las Casas de las Tres Verdades, de Ra-Atum y de Horus.
    }
    .title = Salir del tablero
    .task = Sacaste 2. Retira una ficha.
    .done = Una fuera. Retíralas todas antes que tu rival, y ganas.
lesson-rebound = Una ficha en la 26, 28 o 29 está a salvo. La ficha rival que vaya a caer sobre ella se queda una casilla antes.
    .title = Casillas seguras
    .task = Sacaste 3. Ataca la ficha rival de la 26, y verás.
    .done = Te quedaste en la 25. El paso que no pudiste dar sería para otra ficha.
lesson-leave = Toda tirada que lleve una ficha más allá de la 30 la retira, si ya no tienes ninguna en la primera fila.
    .title = Salir del tablero
    .task = Sacaste 2. Retira una ficha.
    .miss = Esa jugada es válida, pero la ficha sigue en el tablero.
    .done = Una fuera. Retíralas todas antes que tu rival, y ganas.
lesson-spare = Sacaste 4, y tu ficha de la 29 solo necesitaba 2 para salir. Los otros 2 pasos son para otra ficha.
    .title = Pasos sobrantes
    .task = Úsalos para mandar atrás una ficha rival.
    .miss = Esa jugada es válida, pero cae en una casilla libre.
    .done = Una tirada, dos jugadas. Los pasos que ninguna ficha puede dar se pierden.

## The lessons on strategy. A step has its advice, a .title, and a .kind of move for strategy-figures.

strategy-figures = En las partidas de la máquina, cuando la decisión importa, { $kind } es la mejor jugada el { $three } de las veces con tres fichas, y el { $five } con cinco.
strategy-finished = **Esa es la estrategia de «{ $rules }».** Todo consejo tiene sus excepciones, y los problemas entrenan el ojo para verlas.

strategy-swap = { $rules ->
        [kendall] Intercambia cuando puedas: ganas las casillas que pierde tu rival.
        [scarabs] Con tres fichas, intercambia cuando puedas. Con cinco, busca antes algo mejor.
       *[pharaohs] Con un intercambio ganas las casillas que pierde tu rival, pero no siempre conviene. Compáralo con tus otras jugadas.
    }
    .title = Intercambios
    .kind = un intercambio
strategy-beauty = { $rules ->
        [pharaohs] Cae en la 26 siempre que puedas. Es la única forma de cruzar el agua, y exige una tirada exacta.
       *[other] Toda ficha debe parar en la 26, y eso exige una tirada exacta. Con pocas fichas, aprovecha la ocasión cuando llegue.
    }
    .title = La parada en la 26
    .kind = caer en la 26
strategy-leave-beauty = En la 26 la ficha está a salvo, y ninguna rival puede parar ahí. Mientras puedas mover otra, suele convenir quedarse.
    .title = Mantener la 26
    .kind = dejar la 26
strategy-take-off = No te apresures a salir del tablero. Una ficha retirada ya no puede gastar tiradas, y tendrán que hacerlo las demás.
    .title = Sin prisa
    .kind = retirar una ficha
strategy-pair = Mantén tus fichas juntas. Una pareja no se puede intercambiar, y le quita dos casillas a tu rival.
    .title = Parejas
    .kind = proteger más fichas
strategy-wall = Forma un muro delante de tu rival. No podrá pasarlo y, si no puede avanzar, tendrá que retroceder.
    .title = Muros
    .kind = formar un muro
strategy-shelter = En la 26, 28 y 29 una ficha no se puede intercambiar. Con tres fichas, busca esas casillas. Con cinco, suele ser demasiado pronto.
    .title = Casillas seguras
    .kind = entrar en una casilla segura
strategy-drown = Aquí el agua no siempre es mala: la ficha que renace aparece detrás de las rivales. Con tres fichas es la excepción, como en este caso.
    .title = Al agua, a propósito
    .kind = caer al agua

## The page of `senet try`: plain text

playground = La zona de pruebas
    .title = Senet, sin Discord
    .about = Esta página simula un servidor de Discord con el bot. Puedes ser cualquiera de sus miembros.
    .channel = Canal
    .thread = Hilo { $number }
    .messages = Mensajes
    .board = Tu partida
    .back = Volver al tablero
    .first-move = Toca una ficha iluminada para moverla
    .play-as = Eres
    .managers = Con Gestionar servidor
    .members = Sin Gestionar servidor
    .menu = Menú
    .close = Cerrar
    .play = Jugar contra la máquina
    .challenge = Desafiar a alguien
    .learn = Aprender a jugar
    .help = Inicio
    .new-thread = Crear un hilo
    .clock = La hora del bot:
    .skip-hour = Adelantar una hora
    .skip-day = Adelantar un día
    .follow = Ser quien tiene el turno
    .autoplay = La máquina juega por
    .language = Idioma
    .prompt = Escribe / para ver comandos
    .send = Enviar
    .private = Solo tú puedes ver esto
    .dismiss = Descartar
    .offline = La zona de pruebas no responde. ¿Sigue en marcha «senet try»?
    .not-a-command = Los comandos son como «/senet play». Escribe / para verlos todos.
    .no-such-option = Este comando no admite «{ $word }».
    .bad-value = { $option } no admite el valor «{ $word }».
