### Brazilian Portuguese, translated by a language model.

language-name = Português (Brasil)
language-auto = O do servidor
    .personal = O mesmo do meu Discord
discord-locales = pt-BR
decimal-mark = ,
percent = { $number }%
labelled = { $label }: { $text }
listed = { $first }; { $then }
month-name = { $number ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }

## Commands: at most 100 characters each

command = Jogue Senet, o jogo de corrida do Egito Antigo
    .challenge = Convide alguém para uma partida, ou deixe o convite aberto neste canal
    .play = Jogue contra o computador, ou com alguém no mesmo celular
    .move = Mova uma peça, ou lance os dados
    .board = Mostre sua partida de novo, ou liste suas partidas
    .resign = Desista de uma partida
    .hint = Veja a melhor jogada, em uma partida amistosa
    .rules = Leia as regras em uma só tela
    .learn = Aprenda a jogar em três minutos
    .leaderboard = Veja quem lidera neste servidor
    .profile = Veja o rating e os resultados de alguém
    .medals = Veja as medalhas de alguém
    .history = Liste as partidas encerradas
    .review = Veja o peso da sorte e da habilidade em uma partida encerrada
    .replay = Assista de novo a uma partida encerrada
    .record = Baixe o registro de uma partida encerrada, para conferir os lançamentos
    .settings = Escolha idioma, avisos e mais, ou posições em texto para leitor de tela
    .forget = Baixe seus dados pessoais e apague-os
    .config = Configure o Senet neste servidor (exige Gerenciar servidor)
    .help = Veja suas partidas, e tudo mais que eu sei fazer
    .daily = Resolva os cinco problemas de hoje
    .practice = Treine com seus próprios erros e com problemas do seu nível
    .lobby = Veja quem espera uma partida e o que está sendo jogado
    .tournament = Veja o torneio deste servidor e sua partida nele
    .block = Bloqueie os desafios de uma pessoa, ou veja quem você bloqueou

admin = Administre o Senet neste servidor
    .setup = Escolha um canal e um fuso horário, e receba um painel e uma liga mensal
    .panel = Publique uma mensagem para fixar e faça deste o canal de anúncios
    .tournament = Crie neste canal um torneio que funciona sozinho
    .void = Anule uma partida
    .bar = Suspenda um membro das partidas deste servidor
    .unbar = Deixe um membro suspenso voltar a jogar
    .reset_ratings = Reinicie o rating de todo mundo neste servidor
    .log = Veja o que a administração fez
    .crowd = Ponha o servidor inteiro contra o computador, votando em cada jogada

option = Opções
    .opponent = Quem convidar; deixe em branco para convidar qualquer pessoa
    .rules = Qual variante das regras
    .pieces = Peças por lado: com 3 é rápido, 5 é o normal
    .clock = Tempo para cada jogada
    .rated = Se a partida vale rating; só há dicas nas amistosas
    .streak_limit = Regra da casa: no máximo cinco lançamentos seguidos
    .level = O nível do computador
    .from = A casa da peça a mover
    .game = O número da partida, que aparece acima do tabuleiro
    .by = O critério do ranking
    .page = Qual página
    .user = De quem; deixe em branco se for você
    .language = O idioma dos tabuleiros e das outras mensagens públicas
    .add_channel = Permita começar partidas neste canal; com a lista vazia, vale qualquer um
    .remove_channel = Tire um canal dessa lista
    .hide = Oculte este membro dos rankings
    .unhide = Volte a mostrar este membro nos rankings
    .reset = Volte ao padrão em tudo, menos nos membros ocultos
    .pace = Se você faz todas as escolhas, ou se eu faço as que pouco importam
    .together = Controle os dois lados, com alguém no mesmo celular
    .strategy = Aprenda a jogar bem, em vez das regras
    .share = Mostre para o canal inteiro
    .month = Um mês anterior, como 2026-12
    .blocked = Quem bloquear
    .member = Qual membro
    .threads = Dê a cada partida um tópico próprio
    .announcements = Publique o problema de cada manhã e quem venceu o mês neste canal, ou em nenhum
    .timezone = Sua cidade ou fuso, para o início dos torneios, a série do dia e a mensagem de cada manhã
    .name = O nome do torneio
    .format = Liga, a menos que você escolha suíço, mata-mata ou arena
    .rounds = Rodadas do suíço; em branco, depende do número de participantes
    .starts = Como 19:00, sexta às 19h ou em 2 horas, no fuso horário do servidor
    .round_length = Duração máxima de uma rodada, liga ou arena; omita para ajustar às partidas
    .tournament-pieces = Peças por lado; em branco, 3
    .repeat = Se o torneio se repete toda semana ou todo mês
    .own-language = O idioma das suas respostas privadas e das suas partidas contra o computador
    .vote = Quanto dura cada votação; uma hora, se omitido
    .first_to = Jogue um duelo, até este número de vitórias
    .rival = Só as partidas contra esta pessoa, com o placar

## Names

side = Lados
    .red = Vermelho
    .blue = Azul
    .scarabs = Escaravelho
    .suns = Sol
computer = { $level } (computador)
crowd-name = Time Servidor
former-player = ex-participante
some-player = Participante

house = { $house } ({ $name })
    .rebirth = Casa do Renascimento
    .seth = Casa de Seth
    .happiness = Casa da Felicidade
    .nile = o Nilo
    .spirits = Casa dos Espíritos
    .double = Casa do Duplo
    .beauty = Casa da Beleza
    .water = Casa da Água
    .three-truths = Casa das Três Verdades
    .re-atoum = Casa de Rá-Atum
    .horus = Casa de Hórus

level-novice = Aprendiz
    .choice = Aprendiz: para a primeira partida
level-scribe = Escriba
    .choice = Escriba: jogo equilibrado
level-vizier = Vizir
    .choice = Vizir: forte
level-pharaoh = Faraó
    .choice = Faraó: quase perfeito

clock-5m = 5 minutos
    .choice = 5 minutos por jogada
clock-1h = 1 hora
    .choice = 1 hora por jogada
clock-8h = 8 horas
    .choice = 8 horas por jogada
clock-1d = 1 dia
    .choice = 1 dia por jogada
clock-3d = 3 dias
    .choice = 3 dias por jogada
clock-7d = 7 dias
    .choice = 7 dias por jogada

pace-adaptive = adaptável
    .choice = Adaptável: todas as escolhas no início; ágil depois que uma jogada demora uma hora
    .note = ⚡ Depois que uma jogada demorar uma hora, eu passo a fazer as que pouco importam, para os dois lados.
pace-full = completo
    .choice = Completo: você faz todas as escolhas
pace-brisk = ágil
    .choice = Ágil: só as escolhas que importam
    .note = ⚡ Ritmo ágil: quando a escolha pouco importa, eu faço a melhor jogada, para os dois lados.

button = Botões
    .accept = Aceitar
    .start = Começar
    .decline = Recusar
    .cancel = Cancelar
    .rules = Regras
    .throw = Lançar
    .why-not = Por que a peça não anda?
    .hint = Dica
    .move-down = Reenviar tabuleiro
    .resign = Desistir
    .offer = Propor cancelamento
    .call-off = Cancelar a partida
    .rematch = Revanche
    .try-level = Enfrentar o { $level }
    .review = Análise
    .replay = Replay
    .record = Registro
    .game = Partida { $game }
    .previous-page = ◀ Anterior
    .next-page = Próxima ▶
    .learn = Aprender em 3 minutos
    .play = Enfrentar o computador
    .first-game = Jogar uma partida curta
    .next = Continuar
    .history = Histórico
    .medal-guide = Como ganhá-las
    .forget = Apagar meus dados
    .chart = Gráfico
    .dice = Os dados foram justos?
    .mistake = Erro { $number }
    .throw-on = Lançar pelos dois lados
    .speed-up = Acelerar
    .end-game = Encerrar a partida
    .keep-playing = Continuar jogando
    .keep-data = Manter meus dados
    .highlights = Destaques
    .share = Compartilhar
    .quicker-pace = Mais curta: ritmo ágil
    .quicker-pieces = Mais curta: { $pieces } peças
    .quicker-both = Mais curta: ágil, { $pieces } peças
    .keep-pace = Manter todas as escolhas
    .same-pace = Manter este ritmo
    .more-time = Dar mais tempo
    .daily = Série do dia
    .play-daily = Jogar a série do dia
    .todays-daily = Os cinco de hoje
    .practice = Treino
    .strategy = Estratégia
    .try-again = Tentar de novo
    .back-to-review = Voltar à análise
    .no = Não
    .quick-game = Partida rápida
    .lobby = Salão
    .watch = Ver partida { $game }
    .alert = { $on ->
            [yes] Não me avisar
           *[no] Me avisar de partidas
        }
    .post-anyway = Publicar o meu mesmo assim
    .computer-meanwhile = Enfrentar o computador enquanto isso
    .join = Participar
    .leave = Sair
    .standings = Classificação
    .bracket = Chave
    .start-now = Começar agora
    .end-now = Encerrar agora
    .join-next = Participar do próximo
    .tournament = Torneio
    .set-up = Configurar
    .this-channel = Este canal
    .cancel-tournament = Cancelar o torneio
    .final-table = Classificação final
    .hall-of-fame = Hall da fama
    .void = Anular a partida
    .reset-ratings = Reiniciar os ratings
    .unblock = Desbloquear { $number }
    .unlist = Remover canal { $number }
    .egypt = O Senet no Egito
    .medal-names = Os nomes das medalhas
    .stretch = Ver o que aconteceu
    .home = Início
    .more = Mais
    .commands = Todos os comandos
    .all-games = Todas as minhas partidas
    .profile = Perfil
    .medals = Medalhas
    .leaderboard = Ranking
    .settings = Configurações
    .box = Que regras tem a minha caixa?
    .yes = Sim
    .die = Um dado
    .sticks = Varetas
    .vote = Votar
    .refresh = Atualizar
    .next-game = Próxima partida
    .crowd = Enfrentar o computador em equipe
    .puzzle-meanwhile = Um problema enquanto isso
    .watch-meanwhile = Ver uma partida
    .step-through = Passo a passo
    .back = Voltar
    .last-mistake = Erro anterior
    .next-mistake = Próximo erro
    .play-from-here = Jogar a partir daqui

## When something cannot be done

fault = Desculpe, algo deu errado aqui. Todas as jogadas que você viu estão salvas. Tente de novo daqui a pouco.
busy = Não estou dando conta agora, e nada foi alterado. Tente de novo em alguns segundos.
too-fast = É muita coisa de uma vez. Tente de novo em { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
unknown-command = Não conheço esse comando. `/senet help` lista os que conheço.
unknown-button = Não conheço esse botão. `/senet board` mostra sua partida com botões novos.
bad-option = `{ $option }` não aceita esse valor. Escolha um da lista.
missing-option = Falta a opção `{ $option }`.
not-a-person = Isso é um bot. Indique uma pessoa.
needs-server = Isso só funciona em um servidor que tenha adicionado o bot.
bot-not-added = Este servidor não me adicionou como membro, então as partidas aqui não têm relógio nem rating. Quem tem a permissão Gerenciar servidor pode [me adicionar](<{ $link }>).
bot-cannot-post = Não posso publicar neste canal, então as partidas aqui não têm relógio nem rating. Quem tem a permissão Gerenciar servidor pode me dar **Ver canal** e **Enviar mensagens** aqui.
    .thread = Não posso publicar neste tópico, então as partidas aqui não têm relógio nem rating. Use um canal, ou um tópico público em que eu possa **Enviar mensagens em tópicos**.
challenge-private = Ninguém mais vê seu desafio: o Discord o mostrou só para você, porque você não pode enviar mensagens ou usar apps externos aqui. Tente outro canal.
not-understood = Desculpe, não consegui ler o que o Discord me enviou, e nada foi alterado. Se isso continuar, avise quem me hospeda.
needs-manager = Só membros com a permissão Gerenciar servidor podem fazer isso.
no-picture = -# Não posso mostrar a imagem: falta **Anexar arquivos** aqui, ou o Discord limita os envios deste servidor.
no-file = **Não posso anexar o arquivo:** preciso da permissão **Anexar arquivos** neste canal. Tente por mensagem direta comigo.
withheld = Só você pode ver isto: { $why }.
    .channel = este servidor reserva outros canais para o Senet
    .barred = a administração suspendeu você das partidas deste servidor
    .flood = muita coisa foi mostrada aqui agora há pouco
not-shared = Isso não foi mostrado no canal: { $why }.

no-game = Você não tem partida em andamento. Comece uma com `/senet challenge`, ou com `/senet play` contra o computador.
no-finished-game = Você ainda não terminou nenhuma partida. Comece uma com `/senet challenge` ou `/senet play`.
no-such-game = Não há partida { $game } entre as suas nem neste servidor.
game-gone = Essa partida não existe mais: foi apagada, ou se perdeu na restauração de um backup.
game-damaged = A partida { $game } está corrompida no meu banco de dados, e não posso mostrá-la. Se estava em andamento, terminou sem resultado.
newer-rules = A partida { $game } foi iniciada por uma versão minha mais nova. Para ela continuar, quem me hospeda precisa me atualizar.
ask-again = As coisas mudaram desde que perguntei, então pergunto de novo.
nothing-changed = Nada foi alterado.
which-game = Você tem várias partidas em andamento. Diga qual com a opção `game`, ou abra uma aqui:
not-your-game = Você não joga na partida { $game }. Comece a sua com `/senet challenge` ou `/senet play`.
not-your-turn = Não é sua vez: a partida espera por { $player }.
game-over = A partida { $game } já terminou.
still-running = A partida { $game } ainda está em andamento. É preciso esperar que termine.
out-of-sight = Jogue esta partida em { $channel }: daqui não consigo mostrar a jogada ao outro lado.
no-such-house = Não existe casa { $house }. Elas vão de 1 a 30.
throw-first = Lance primeiro: aperte **Lançar**, ou use `/senet move` sem indicar casa.
already-thrown = O lançamento já foi feito. Escolha uma jogada.
nothing-thrown = Nenhuma peça está presa, e nenhum lançamento foi perdido desde seu último clique.
time-for-yourself = Só quem está esperando pode dar mais tempo.
time-given = Agora { $player } tem até { $date } para jogar.
stale-board = Esse tabuleiro estava desatualizado, então seu clique não moveu nada. Agora ele mostra a posição atual.

## Challenges

challenge = Desafios
    .person = { $opponent }, { $challenger } desafia você para { $rematch ->
            [yes] uma revanche
           *[no] uma partida de Senet
        }!
    .anyone = { $challenger } quer uma partida de Senet. Qualquer pessoa pode aceitar!
    .computer = { $challenger } enfrenta o **{ $opponent }**.
    .together = { $challenger } prepara uma partida a dois no mesmo celular.
challenge-score = Até agora, { $player } venceu { $wins } e perdeu { $losses }.
challenge-terms = **{ $rules }** · { $pieces ->
        [one] { $pieces } peça
       *[other] { $pieces } peças
    } por lado{ $brisk ->
        [yes] {" "}· ritmo ágil
       *[no] {""}
    }{ $limit ->
        [yes] {" "}· até cinco lançamentos seguidos
       *[no] {""}
    }
challenge-clock = { $clock } por jogada
challenge-no-clock = sem relógio
challenge-match = ⚔️ **Um duelo** até { $first_to } vitórias, que conta como um só resultado. Cada partida:
    .brief = duelo até { $first_to } vitórias
challenge-takes-up = Continua daquela posição: é a sua vez, e os lançamentos são novos.
challenge-length = Leva cerca de { $sitting } sem pausas.
    .daily = Leva cerca de { $sitting } sem pausas, ou **{ $daily }** se cada lado aparecer { $visits ->
            [1] uma vez por dia
            [3] três vezes por dia
           *[other] de hora em hora
        }.
span = Uma duração
    .minutes = { $from }{ $count } { $count ->
            [one] minuto
           *[other] minutos
        }
    .days = { $from }{ $count } { $count ->
            [0] dias
            [one] dia
           *[other] dias
        }
    .weeks = { $from }{ $count } { $count ->
            [one] semana
           *[other] semanas
        }
    .hours = { $from }{ $count } { $count ->
            [one] hora
           *[other] horas
        }
challenge-no-pings = Não posso mandar avisos aqui, então avisem o outro lado quando jogarem.
challenge-expiry = Este desafio expira { $time }.
challenge-seal = Os lançamentos são fixados de antemão. Código para conferir: { $commitment }
challenge-accepted = Começou a **partida { $game }**: { $challenger } contra { $opponent }.
    .together = Começou a **partida { $game }**, a dois no mesmo celular. { $challenger } aperta os botões pelos dois lados.
challenge-fate = Como um desafio terminou
    .declined = O desafio foi recusado.
    .cancelled = O desafio foi retirado.
    .replaced = Um desafio mais novo tomou o lugar deste.
    .expired = O desafio expirou.
    .restored = Um backup foi restaurado, então estes lances podem ter sido vistos. Faça um novo desafio.

stakes-rated = vale rating
stakes-friendly = amistosa
stakes-repeat = só por diversão
    .note = Só { $games } partidas por dia entre as mesmas duas pessoas contam para rating, rankings e medalhas, então esta é só por diversão.
stakes-exposed = não vale mais
    .note = Um backup foi restaurado, o que pode ter desfeito jogadas. Os lances seguintes podem ter sido vistos, então esta partida não vale nada.
stakes-together = sem rating nem medalhas
    .name = a dois no mesmo celular
stakes-practice = treino
    .note = Foi um treino a partir de outra partida, então não rende nada.

challenge-yourself = Não dá para se desafiar. Indique alguém, omita `opponent` para convidar qualquer pessoa, ou tente `/senet play`.
challenge-a-bot = Outros bots não jogam Senet. Para jogar contra mim, use `/senet play`.
challenge-an-outsider = { $player } não está neste servidor e não veria o desafio.
nobody-else-here = Não há mais ninguém aqui para aceitar. Use `/senet play` para jogar contra mim, ou desafie alguém em um servidor.
challenges-off = { $player } não está aceitando desafios.
challenges-wait = São muitos desafios de uma vez. Você poderá fazer o próximo { $time }.
challenge-alert = 🔔 Para quem pediu aviso: { $players }
piece-count = Na variante { $rules }, joga-se com 1 a { $most } peças por lado, não { $asked }.
match-length = Um duelo vai de { $fewest } a { $most } vitórias. Para uma partida só, omita `first_to`.
match-impossible = Um duelo precisa de duas pessoas e de um canal onde eu possa postar as partidas seguintes. Para uma partida só, omita `first_to`.
wrong-channel = Neste servidor, as partidas só começam em { $channels }.
too-many-games = { $player } já tem { $most } partidas em andamento, que é o máximo. Uma delas precisa terminar antes.
too-many-challenges = Você já tem { $count } desafios abertos, que é o máximo. Cancele um, ou espere uma resposta:
challenge-closed = Esse desafio não está mais aberto. Faça outro com `/senet challenge`.
challenge-taken = Esse desafio já foi aceito: é a partida { $game }.
challenge-not-yours = Esse desafio é para { $player }. Faça o seu com `/senet challenge` ou `/senet play`.
accept-own = Você não pode aceitar seu próprio desafio. Enquanto espera, `/senet play` começa uma partida contra o computador.
accept-elsewhere = Um desafio só pode ser aceito na mensagem dele.
decline-own = Este desafio é seu. Para retirá-lo, aperte **Cancelar**.
cancel-others = Só { $player } pode retirar esse desafio.
quicken-others = Só { $player } pode alterar esse desafio. Você pode fazer o seu, com `/senet challenge pace:brisk`.
together-with-level = Com `together` você controla os dois lados, então não há computador. Omita `level` ou `together`.
rematch-open = Já há uma proposta de revanche. Ela é aceita na própria mensagem:
rematch-running = A revanche já começou: é a partida { $game }.
rematch-former = Essa pessoa não joga mais aqui.
rematch-elsewhere = Peça a revanche em { $channel }, onde a outra pessoa possa ver.
rematch-no-channel = O servidor dessa partida me removeu, então não há onde oferecer a revanche. Use `/senet challenge` para uma nova partida.

## The board

board-head = **Partida { $game }** · { $x } contra { $o }
board-goal = 🎯 Leve todas as suas peças de 1 a 30 e retire-as do tabuleiro antes do outro lado.
board-hints = { $player } pediu { $hints ->
        [one] { $hints } dica
       *[other] { $hints } dicas
    }.
board-offer = 🤝 { $player } propõe cancelar a partida, sem resultado. Quem decide é { $other }.
board-speed-up = ⏩ Está lento? Se os dois lados apertarem **Acelerar**, eu faço por ambos as jogadas que pouco importam.
    .wanted = ⏩ { $player } quer que eu faça as jogadas que pouco importam, para os dois lados. { $other }, se topar, aperte **Acelerar**.
board-adapted = ⚡ Uma jogada demorou uma hora, então agora eu faço as que pouco importam.
board-keep-pace = { $player } quer que cada lado faça todas as suas escolhas. { $other }, se topar, aperte **Manter todas as escolhas**.
board-warning = ⏳ { $player }, seu tempo acaba { $time }{ $loses ->
        [yes] , e aí você perde a partida.
       *[no] , e a partida será cancelada.
    }
    .stand-in = ⏳ { $player }, seu tempo acaba { $time }. Aí eu faço esta jogada por você e, se o tempo acabar de novo, você perde a partida.
board-new-channel = 📦 Esta partida veio para cá porque não posso mais publicar onde ela estava.
game-moved = 📦 { $player }, fiquei um tempo sem poder publicar aqui, então a partida { $game } foi para { $channel }. Se você não vê esse canal, este botão traz a partida de volta.
    .clock = Seu relógio espera até você jogar lá.
board-moved = -# O tabuleiro da partida { $game } agora está mais abaixo.
match-score = ⚔️ Duelo até { $first_to } vitórias: { $x }, { $o }
    .won = **O duelo fica com** { $player }.
    .void = O duelo termina sem resultado.
match-at-stake = Quem desiste ou estoura o tempo perde o duelo inteiro.
match-next = ⚔️ O duelo continua: { $one } contra { $other }, com novos lançamentos.

prompt = O que fazer
    .choose = **{ $side } tirou { $number }.** { $player }, escolha uma jogada{ $deadline }.
    .retreat = **{ $side } tirou { $number }, e nada pode avançar.** { $player }, escolha uma peça para recuar{ $deadline }.
    .spare = **{ $side }: { $number ->
            [one] sobrou { $number } passo
           *[other] sobraram { $number } passos
        }.** { $player }, escolha outra peça para mover{ $deadline }.
    .throw = **{ $side } lança.** { $player }, aperte Lançar{ $deadline }.
    .deadline = (o tempo acaba { $time })
    .finish = **Reta final: { $side } lança.** { $player }, aperte Lançar.

story = O que aconteceu
    .opened = { $side } abriu com { $detail }.
    .moved = { $side } tirou { $throw }: { $detail }.
    .lost = { $side } tirou { $throw }: sem jogada{ $detail }.
    .forfeited = { $side } tirou { $throw }: não valeu, por ser o quinto lançamento da vez.
    .spare = { $first }; com a sobra, { $then }
    .gain = { $side } { $houses ->
            [0] não avançou
            [one] avançou { $houses } casa
           *[other] avançou { $houses } casas
        }
    .loss = { $side } recuou { $houses ->
            [one] { $houses } casa
           *[other] { $houses } casas
        }
    .swaps = - Trocas: { $list }
    .drownings = - Na água: { $list }
    .off = - Peças retiradas: { $list }
    .idle = { $throws } lançamentos seguidos sem jogada.
    .idle-side = { $side } ficou sem jogada por { $throws } lançamentos seguidos.
    .automatic = Algumas jogadas fui eu que escolhi.
    .stretch = Em { $throws ->
            [one] { $throws } lançamento
           *[other] { $throws } lançamentos
        }, { $x } e { $o }.
stretch = **Partida { $game }**, do lançamento { $first } ao { $last }
    .alt = Uma animação desses lançamentos, jogada a jogada.

move-told = Uma jogada no relato
    .back = { $path }, em recuo
    .rebound = { $path }, parando antes de uma casa segura
    .swap = { $path }, mandando { $enemy } para a { $from }
    .water = { $path }, caindo na água e voltando à { $reborn }
    .wall = { $path }, formando muralha

move-label = Uma jogada em um botão
    .off = fora
    .swap = troca
    .water = água
    .safe = segura
    .back = recuo
    .rebound = rebote

twist = A primeira vez que algo acontece
    .opening = Cada lado abre com uma jogada fixa: a peça da frente anda uma casa.
    .throw-again = Quem tira { $rules ->
            [scarabs] 1, 4 ou 6
            [kendall] 1, 4 ou 5
           *[pharaohs] 1 ou 4
        } lança de novo.
    .swap = Caia em uma peça rival sozinha e as duas trocam de lugar. Duas lado a lado se protegem.
    .water = A casa 27 é água: a peça volta à 15 ou, se estiver ocupada, { $rules ->
            [scarabs] ao início
           *[other] à primeira casa vazia antes dela
        }.
    .backward = Quando nenhuma peça pode avançar, uma tem de recuar.
    .rebound = Na 26, 28 ou 29, a peça rival está segura: a sua fica uma casa antes.
    .spare-steps = Os passos que sobram de uma peça vão para outra, se alguma puder usá-los.
    .wall = Três seguidas formam uma muralha, que nenhuma peça rival ultrapassa.
    .seth = A 21, Casa de Seth, prende a peça até sair 1, 4 ou 6.
    .beauty = { $rules ->
            [pharaohs] Só se passa da água a partir da 26.
           *[other] Toda peça tem de parar na 26.
        } Depois, para sair da 28, 29 e 30, é preciso tirar exatamente 3, 2 e 1.
    .dead-throw = O 5 não move nada e passa a vez.
    .forfeit = Pela regra da casa, não vale o quinto lançamento que daria direito a um sexto.

caption = Palavras na imagem
    .to-move = { $side } joga
    .to-throw = { $side } lança
    .won = { $side } venceu
    .void = Sem resultado
    .no-move = Sem jogada
    .hint = A melhor jogada
    .better = Melhor: { $label }
    .puzzle = Ache a melhor jogada
    .best = A melhor: { $label }
    .panel = Jogo de corrida do Egito Antigo

alt = A imagem em palavras
    .board = Tabuleiro de Senet, { $rules }. Casas de 1 a 30. { $caption }.
    .pieces = { $side }: { $count ->
            [0] nenhuma peça em jogo
           *[other] em { $houses }
        }; { $off } fora.
    .pairs = Pares protegidos: { $list }.
    .pair = { $first } e { $last }
    .walls = Muralhas: { $list }.
    .wall = { $first } a { $last }
    .throw = Saiu { $throw }{ $spare ->
            [0] .
           *[other] , com { $spare } de sobra.
        }
    .moves = Jogadas: { $moves }.
    .best = A melhor: { $label }.
text-board-key = X { $x }, O { $o }, ~ água

spoken = A posição:
    .before = A posição antes da jogada:
    .threats = Em risco de troca: { $list }.
    .threat = { $house }, se sair { $throws }
    .or = { $first } ou { $last }
    .no-threats = Nada em risco de troca.
    .move = { $from } para { $to }
    .off = { $from } para fora do tabuleiro
    .automatic = (escolha minha)
    .solved = certo
    .near = quase
    .missed = errado
    .unanswered = ainda sem respostas
    .earned = conquistada

## Why a piece is stuck

why-not = { $side } tirou **{ $number }**:
    .spare = { $side }, com **{ $number }** de sobra:
    .retreat = Nada pode avançar, então uma peça tem de recuar.
    .no-move = { $side } tirou **{ $number }** e ficou sem jogada:
    .earlier = **Outros lançamentos sem jogada**, a partir do mais recente:
    .lost = - { $side } tirou { $number }: { $reasons }.
can-move = ✅ { $label }
cannot-move = ⛔ { $from }: { $reason }
all-blocked = todas as peças estão bloqueadas

obstacle-no-piece = não há peça nessa casa.
    .brief = sem peça
obstacle-enemy-piece = essa peça é do outro lado.
    .brief = peça rival
obstacle-dead-throw = o 5 não move nada.
    .brief = o 5 não move nada
obstacle-just-moved = ela acabou de andar, e os passos que sobram são para outra peça.
    .brief = a { $from } acabou de andar
obstacle-own-piece = ela cairia em uma peça do mesmo lado, na { $house }.
    .brief = a { $from } esbarra em peça aliada na { $house }
obstacle-protected = a peça rival na { $house } está protegida pela vizinha.
    .brief = a { $from } não pode atacar a peça protegida na { $house }
obstacle-safe-house = a peça rival na { $house } está em casa segura.
    .brief = a { $from } não pode atacar a casa segura { $house }
obstacle-wall = ela não pode passar pela muralha de três, da { $house } à { $last }.
    .brief = a { $from } está atrás de uma muralha
obstacle-no-room = a peça rival na { $house } está em casa segura, e não há casa vazia logo antes para parar.
    .brief = a { $from } não tem espaço antes da { $house }
obstacle-seth = a Casa de Seth só solta a peça com 1, 4 ou 6.
    .brief = a 21 precisa de 1, 4 ou 6
obstacle-beauty = ela tem de parar na 26 antes de { $rules ->
        [pharaohs] passar da água
       *[other] seguir adiante
    }.
    .brief = a { $from } tem de parar na 26 antes
obstacle-exact = dali a peça só pode sair do tabuleiro, com exatamente { $needed }.
    .brief = a { $from } só sai com { $needed }
obstacle-straggler = nenhuma peça sai enquanto seu lado tiver uma na primeira fileira, como a da { $house }.
    .brief = a { $from } não sai com a { $house } na primeira fileira
obstacle-before-start = ela recuaria para antes da casa 1.
    .brief = a { $from } não tem espaço para recuar

## Hints

hint = **Sua chance de vitória após cada jogada**
    .best = ⭐ **{ $label }** · { $chance }%
    .other = ▫️ { $label } · { $chance }%
    .note = O outro lado vê que você pediu uma dica. Partida com dicas não rende medalhas de habilidade.
    .note-computer = Partida com dicas não rende medalhas de habilidade.
hint-rated = As dicas são para partidas amistosas. Enfrente o computador, ou desafie com `rated:False`. Depois desta partida, **Análise** mostra as melhores jogadas.
hint-tournament = Não há dicas em torneios. Depois desta partida, **Análise** mostra as melhores jogadas.

reason = Por que a melhor jogada é a melhor
    .wins = 💡 Vence a partida.
    .close = ⚖️ Por pouco: { $other } fica só { $gap } atrás.
    .subtle = Nenhuma conta simples a distingue de { $other }: o ganho só aparece mais adiante.
    .spare = Com o melhor uso da sobra, a jogada completa é { $line }.
    .then = { $first }, depois { $then }
    .against = { $claim }, contra { $value } após { $other }.
    .lead = Ganha terreno: { $houses ->
            [one] **{ $houses }** casa
           *[other] **{ $houses }** casas
        } a mais na corrida do que { $other }.
    .drowns = Evita a água: com { $other }, a peça se afoga e volta para a { $reborn }.

figure = O que a melhor jogada faz melhor
    .exposure = É mais segura: a chance de sofrer uma troca no próximo lançamento rival é de { $value }
    .threat = Ataca: a chance de uma troca no próximo lançamento é de { $value }
    .targets = Fica atrás das rivais. Peças à frente com que ainda pode trocar de lugar: { $value }
    .water = Reduz o risco da água: a chance de ter de cair nela em até três lançamentos é de { $value }
    .enemy-water = Pressiona: a chance de o outro lado ter de cair na água em até três lançamentos é de { $value }
    .stuck = Segue andando: a chance de nada avançar no próximo lançamento é de { $value }
    .enemy-stuck = Segura o outro lado: a chance de ele não avançar no próximo lançamento é de { $value }
    .shut-out = Bloqueia: a chance de travar uma peça do outro lado no próximo lançamento dele é de { $value }
    .blocked = Mantém o caminho livre: a chance de ter uma peça bloqueada por rivais no próximo lançamento é de { $value }
    .options = Preserva opções: a chance de ter duas ou mais formas de avançar sem cair na água no próximo lançamento é de { $value }
    .in-play = Não tem pressa. Peças que restam para gastar um lançamento ruim: { $value }
    .before-beauty = Deixa menos peças que ainda precisam parar na 26: { $value }
    .reach-beauty = Mira a 26: a chance de cair nela no próximo lançamento é de { $value }
    .take-off = Prepara a saída: a chance de poder retirar uma peça no próximo lançamento é de { $value }
    .sheltered = Fica no abrigo. Peças em casas seguras: { $value }
    .reach-shelter = Busca abrigo: a chance de chegar a uma casa segura no próximo lançamento é de { $value }
    .before-water = Passa da água. Peças que ainda precisam passar: { $value }
    .protected = Mantém as peças juntas. Protegidas por uma vizinha: { $value }
    .walled = Tem a melhor muralha. Peças em muralhas: { $value }
    .straggler = Adianta a retaguarda: a última peça fica na casa { $value }
    .anchor = Deixa uma peça atrás, para trocar e gastar lançamentos: a última fica na casa { $value }

theme = Tipos de erro
    .race = ceder terreno, como ao deixar passar uma troca
    .safety = deixar peças em risco de troca
    .attack = perder chances de atacar
    .water = calcular mal a água
    .blocking = deixar o outro lado passar
    .freedom = ficar sem boas jogadas
    .finish = jogar mal nas últimas casas

## Puzzles

puzzle = **Seu lado é { $side }, e você tirou { $number }.** Ache a melhor jogada.
    .spare = **Seu lado é { $side }, com { $number } de sobra do lançamento.** Ache a melhor jogada.
    .right = ✅ **Certo: { $best }.** Fica { $lead } à frente.
    .as-good = ✅ **Boa: { $played }.** Fica só { $cost } atrás de { $best }, uma diferença pequena.
    .wrong = ❌ { $played } custa { $cost } de chance de vitória. **A melhor jogada é { $best }.**
    .chance = { $label }: { $chance }%
    .chances = Chance de vitória após { $list }.
    .one-try = Você já respondeu a este, e só a primeira tentativa conta.
puzzle-gone = Esse problema não está mais aberto. `/senet daily` e `/senet practice` continuam de onde você parou.

daily = A série do dia
    .heading = **Série do dia { $number }/{ $of }** · { $squares } · { $title }
    .intro = Cinco posições, da fácil à difícil, iguais para todo mundo. Você tem uma tentativa em cada.
    .late = Esta é a série de um dia anterior, que ainda está aberta e conta para sua sequência.
    .finished = **Série do dia concluída!** { $title }
    .shared = **Série do dia do Senet** de { $player } · { $title }
    .score = { $squares } **{ $solved }/{ $of }**
    .streak = 🔥 Sequência: { $days ->
            [one] { $days } dia
           *[other] { $days } dias
        }
    .next = Os próximos cinco chegam { $time }.
    .key = 🟩 a melhor jogada · 🟨 até 3% atrás · 🟥 mais que isso.{ $missed ->
            [yes] {" "}O que você errou volta no Treino em alguns dias.
           *[no] {""}
        }
daily-over = Essa série do dia acabou, e já há uma nova.
daily-shared = Você já compartilhou esse resultado neste canal.

practice = **Treino** · { $rules } · { $origin }
    .fresh = para seu rating de { $rating } em problemas
    .mistake = um erro seu na partida { $game }
    .missed = um que você errou antes
    .rating = Rating em problemas: **{ $rating }** ({ $gain })
    .returns = Este volta em { $days ->
            [one] { $days } dia
           *[other] { $days } dias
        }.

## The end of a game

resign-question = Desistir da partida { $game } contra { $opponent }? Conta como derrota{ $rated ->
        [yes] {" "}e reduz seu rating.
       *[no] .
    }
resign-question-void = Desistir da partida { $game } contra { $opponent }? Ela mal começou, então termina sem resultado.
resign-question-together = Encerrar a partida { $game }? Ela para onde está, sem resultado.
walkouts = Você pode sair de { $most } partidas por dia antes de os dois lados escolherem uma jogada. Depois disso é derrota, para ninguém ficar escolhendo os dados.
offer-made = Sua proposta está no tabuleiro. Ela vale até o outro lado jogar ou alguém apertar **Continuar jogando**.
own-offer = Essa proposta é sua, e espera por { $player }. O botão ao lado a retira.
no-offer = A partida só é cancelada quando o outro lado propõe e você concorda.
game-ended = A partida { $game } terminou.

result = Como terminou
    .race = 🏆 **{ $side } venceu!** { $winner } retirou a última peça.
    .resignation = 🏆 **{ $side } venceu.** { $loser } desistiu contra { $winner }.
    .timeout = 🏆 **{ $side } venceu.** { $loser } perdeu por tempo contra { $winner }.
    .called-off = **Sem resultado:** os dois lados concordaram em cancelar a partida.
    .abandoned = **Sem resultado:** ninguém jogou por 30 dias.
    .unfinished = **Sem resultado:** a partida não foi jogada até o fim.
    .never-began = **Sem resultado:** a partida terminou antes de os dois lados escolherem uma jogada.
    .together = 🏆 **{ $side } venceu!**
    .put-away = **Sem resultado:** a partida não foi até o fim.
    .deadline = 🏆 **{ $side } venceu.** A rodada acabou, e { $loser } tinha gastado mais tempo que { $winner }.
    .played-out = 🏆 **{ $side } venceu**, e a vitória é de { $winner }. O tempo do torneio acabou, então **eu joguei esta partida até o fim**, com os dados dela e minhas melhores jogadas para os dois lados. Ela não vale rating.
    .voided = 🚫 **Anulada pela administração:** esta partida não conta para nada.
voided-by = Foi anulada por { $manager }{ $own ->
        [yes] , **que jogou nela**.
       *[no] .
    }
rating-changes = 📈 Ratings: { $changes }
ended-early = Desistir ou perder por tempo tão cedo (menos de dez lançamentos por peça) conta como derrota, mas não rende nada a quem vence.
one-piece = Com uma só peça não há o que escolher, então a partida não vale rating nem entra na contagem de partidas, dias ou vitórias.
try-stronger = Que sequência de vitórias! Que tal enfrentar o { $level }?
try-gentler = Que fase difícil. O { $level } pega mais leve, e **Análise** mostra o que corrigir.

proof =
    Semente, o número secreto por trás de cada lançamento: `{ $seed }`
    O SHA-256 dela, mostrado [no desafio](<{ $link }>) antes do primeiro lançamento: `{ $commitment }`
    Salt, o ID daquela mensagem: `{ $salt }`
record = **O registro da partida { $game }.** `senet verify { $file }` confere cada lançamento e cada jogada. A documentação do bot também traz um script curto que recalcula os lançamentos.
record-alt = O registro da partida { $game }, em JSON
replay = Replay da **partida { $game }**, com { $throws ->
        [one] { $throws } lançamento
       *[other] todos os { $throws } lançamentos
    }.
replay-alt = Animação da partida { $game } de Senet, jogada a jogada. { $result }.
highlights = **Destaques da partida { $game }**
    .moment = Lançamento { $throw }: chance de { $side } { $before }% → { $after }%
    .winning = Lançamento { $throw }: sai a última peça
    .game = { $rules }, { $throws ->
            [one] { $throws } lançamento
           *[other] { $throws } lançamentos
        }
    .tally = { $side }: sorte { $luck }, precisão { $accuracy }
    .alt = Animação dos momentos decisivos da partida { $game } de Senet, com a chance de vitória. { $moments }.
shared-by = Compartilhado por { $player }
share-elsewhere = Uma partida só pode ser compartilhada no servidor ou na conversa em que foi jogada.
share-failed = Não consegui mostrar isso no canal.
share-onlooker = Só quem jogou a partida pode compartilhá-la.

## Review

review = **Análise da partida { $game }**
    .tally = { $player }: sorte **{ $luck }** · precisão { $accuracy }
    .mistake = no lançamento { $number }, { $played } custou { $cost }; **{ $better }** era melhor.
    .no-mistakes = Nenhum dos lados cometeu um erro de verdade.
    .method = Sorte e custos são medidos em chance de vitória, na estimativa do computador. A precisão é de 100% para as melhores jogadas e de 0% para jogadas ao acaso.
    .chart = Chance de vitória
    .alt = Gráfico da chance de vitória ao longo da partida. Para { $side }, variou de { $lowest }% a { $highest }% e terminou em { $end }%.
    .automatic = ⚡ { $moves ->
            [one] A jogada que eu escolhi não conta
           *[other] As { $moves } jogadas que eu escolhi não contam
        } para nenhum lado.
    .ungraded = não avaliada, com tão pouco em jogo
    .fine = ✨ { $mark } Belo achado: no lançamento { $number }, **{ $played }** era difícil de ver e superava as outras por { $gap }.
    .retry = **Partida { $game }**, lançamento { $number }, mais uma vez
grade = A precisão em uma palavra
    .superb = excelente
    .strong = alta
    .fair = razoável
    .loose = baixa
    .wild = quase ao acaso
nothing-to-review = A partida { $game } terminou antes de qualquer jogada, então não há o que analisar.
step = **Partida { $game }** · escolha { $number } de { $of }, no lançamento { $throw }
    .played = { $player } jogou **{ $label }**.
    .mistake = ❌ Isso custou { $cost }.
    .note = Cada número é a chance de vitória após aquela jogada.

decider = { $by ->
        [dice] Os dados decidiram:
        [play] As jogadas decidiram:
       *[neither] No conjunto,
    } { $luck }; { $play }.
    .stopped = { $how ->
            [resignation] A partida acabou por desistência
            [timeout] A partida acabou por tempo
           *[void] A partida foi interrompida
        }, quando { $side } tinha { $chance }% de chance. Até ali, { $luck }; { $play }.
    .luckier = { $side } teve mais sorte
    .luckier-even = a sorte foi parecida
    .abler = { $side } jogou melhor
    .abler-even = os dois lados jogaram quase no mesmo nível
    .uncompared = havia pouco em jogo para dizer quem jogou melhor

dice = **Os dados foram justos na partida { $game }?**
    .throws = - { $throws ->
            [one] { $throws } lançamento
           *[other] { $throws } lançamentos
        }, com média { $seen }, quando o esperado era { $expected }: { $usual }.
    .lost = - Lançamentos sem jogada: { $seen }, quando o esperado era { $expected }: { $usual }.
    .streak = - No máximo { $longest } na mesma vez: { $usual }.
    .note = Com seis medidas, é comum que dados justos deixem uma delas fora do normal.
    .check = Cada lançamento decorre da semente e do salt, então nenhum podia ser alterado depois do início. Para conferir, baixe o arquivo com `/senet record game:{ $game }` e rode `senet verify` nele.
usual = normal
    .unusual = incomum (cerca de 1 partida em { $games })
    .rare = raro (cerca de 1 partida em { $games })

## Lists

your-games = **Suas partidas**
game-row = Uma partida em uma lista
    .your-turn = **{ $game }** · { $opponent } · **sua vez**
    .their-turn = **{ $game }** · { $opponent } · vez do outro lado
    .won = 🏆 **{ $game }** · vitória contra { $opponent }
    .lost = ▫️ **{ $game }** · derrota para { $opponent }
    .void = ➖ **{ $game }** · sem resultado, com { $opponent }
    .unreadable = ⚠️ **{ $game }** · ilegível
    .together = 👥 **{ $game }** · a dois no mesmo celular
    .practice = 🧪 **{ $game }** · treino contra { $opponent }
game-suggestion = { $game } · { $opponent } · { $date }
game-suggestion-turn = { $game } · { $opponent } · { $date } · sua vez
history-title = **Partidas encerradas** de { $player } · página { $page } de { $pages }
history-rival = Contra { $rival }: venceu **{ $wins }**, perdeu **{ $losses }**
history-note = Abra uma partida para ver a análise, o replay e o registro.
history-elsewhere = As partidas de outra pessoa só podem ser vistas no servidor em que foram jogadas.
no-history = Não há partidas encerradas de { $player } para mostrar aqui.
    .rival = Não há partidas encerradas entre { $player } e { $rival } para mostrar aqui.

leaderboard-title = 🏆 **Ranking: { $ranking }** · página { $page } de { $pages }
leaderboard-empty = Ainda não há ninguém aqui. { $how }
leaderboard-was-empty = Ninguém entrou no ranking naquele mês.
leaderboard-absent = Você ainda não está aqui. { $how }
leaderboard-hidden = A administração deste servidor ocultou você dos rankings.
leaderboard-idle = Você volta a este ranking com sua próxima partida valendo rating. Ele mostra quem jogou nos últimos { $days } dias.
leaderboard-provisional = Um rating novo se baseia em menos de { $games } partidas, e ainda pode mudar muito.
leaderboard-counting = Contam as partidas que valem rating, até { $games } por dia com a mesma pessoa, menos as interrompidas cedo.

ranking-rating = rating
    .choice = Rating
    .score = { $score }{ $provisional ->
            [yes] {" "}(novo)
           *[no] {""}
        } · venceu { $wins }, perdeu { $losses }
    .how = Para entrar, jogue até o fim uma partida valendo rating: `/senet challenge`.
ranking-wins = vitórias
    .choice = Vitórias
    .score = { $score ->
            [one] { $score } vitória
           *[other] { $score } vitórias
        }
    .how = Para entrar, vença uma partida valendo rating que não seja interrompida cedo: `/senet challenge`.
ranking-month = vitórias neste mês
    .choice = Vitórias neste mês
    .score = { $score ->
            [one] { $score } vitória
           *[other] { $score } vitórias
        }
    .how = Para entrar, vença neste mês uma partida valendo rating que não seja interrompida cedo: `/senet challenge`.
    .past = vitórias em { $month }
ranking-medals = medalhas
    .choice = Medalhas
    .score = { $score ->
            [one] { $score } medalha
           *[other] { $score } medalhas
        }
    .how = Para entrar, termine uma partida aqui, ou a lição: `/senet learn`.
ranking-computer = rating contra o computador
    .choice = Rating contra o computador
    .score = { $score }
    .how = Para entrar, enfrente o computador aqui com três ou mais peças e sem dicas: `/senet play`.
ranking-daily = problemas do dia resolvidos neste mês
    .choice = Problemas do dia resolvidos neste mês
    .score = { $score ->
            [0] { $score } problemas
            [one] { $score } problema
           *[other] { $score } problemas
        }
    .how = Para entrar, termine uma série do dia aqui: `/senet daily`.
    .past = problemas do dia resolvidos em { $month }
ranking-champions = 🏆 **Hall da fama** · página { $page } de { $pages }
    .choice = Títulos mensais e de torneios
    .how = Vença um torneio, ou o maior número de partidas valendo rating em um mês.
month-of-what = Só `by:month` e `by:daily` são por mês.
bad-month = Escreva o mês assim: `2026-12`. Tem de ser o atual ou um anterior.

## Profiles and medals

profile = { $player } · rating **{ $rating }** · { $caption }
    .unrated = ainda sem rating aqui
    .uncounted = { $games ->
            [one] { $games } destas partidas não conta
           *[other] { $games } destas partidas não contam
        } para rating, sequência de vitórias ou totais de medalhas: por acabar cedo demais, por ter uma só peça ou por passar de { $most } por dia com a mesma pessoa. Qualquer derrota encerra a sequência.
    .rank = { $rank ->
            [0] sem posição
           *[other] { $rank }º lugar
        }{ $provisional ->
            [yes] , ainda novo
           *[no] {""}
        }
    .tally = { $kind }: venceu { $wins }, perdeu { $losses }
    .streak = Vitórias seguidas
    .best-streak = Maior sequência
    .medals = Medalhas
    .mistakes = Erros por partida
    .against = Contra { $name }
    .score = venceu { $wins }, perdeu { $losses }
    .won = Venceu
    .lost = Perdeu
    .puzzle-rating = Rating (problemas)
    .daily-streak = Sequência diária
    .form = 🎯 Precisão: { $accuracy }.
    .form-rising = 📈 Precisão recente, em alta: { $accuracy }, contra { $earlier } antes.
    .form-falling = 📉 Precisão recente, em queda: { $accuracy }, contra { $earlier } antes.
    .form-steady = 🎯 Precisão recente: { $accuracy }, quase como antes ({ $earlier }).
    .weakness = Os erros que mais custam: { $theme }.
    .trophies = Troféus
    .computer-rating = Rating (computador)
no-profile = { $player } ainda não jogou aqui. `/senet challenge` resolve isso.

cabinet-count = { $earned } de { $all } medalhas
cabinet-alt = Uma vitrine com { $count }. { $names }
medal-earned = 🏅 { $player } conquistou **{ $name }**: { $how }
medals-earned = 🏅 { $player } conquistou:
medal-guide-note = Não rendem nada as partidas sem resultado, as interrompidas cedo e as que passam de três por dia com a mesma pessoa.

medal-lesson = Casa da Vida
    .how = terminar uma lição.
    .lore = Na Casa da Vida se guardava e se produzia o saber escrito.
medal-first-game = Abridor de Caminhos
    .how = terminar uma partida.
    .lore = É o que significa o nome do deus chacal Upuaut. Seu estandarte abria as procissões.
medal-first-win = Voz Verdadeira
    .how = vencer uma partida.
    .lore = Era o que se dizia dos mortos absolvidos no julgamento.
medal-wall = Muralhas Brancas
    .how = formar uma muralha de três.
    .lore = Muralhas Brancas era um nome da capital, Mênfis.
medal-great-wall = Imhotep
    .how = formar uma muralha de cinco.
    .lore = Foi chanceler do rei Djoser, e talvez o arquiteto da pirâmide de degraus.
medal-long-swap = Ira de Seth
    .how = fazer uma peça rival recuar cinco casas ou mais em uma troca.
    .lore = O deus Seth era o senhor do deserto.
medal-long-turn = Favor de Shai
    .how = fazer sete lançamentos na mesma vez.
    .lore = Shai era o deus que fixava o destino de cada pessoa.
medal-drowned = Amizade de Sobek
    .how = vencer depois de cair três vezes na água.
    .lore = Dizia-se que o deus crocodilo Sobek fez o Nilo com seu suor.
medal-dry = Terra Vermelha
    .how = vencer sem tocar na água (corrida até o fim, 5 ou mais peças).
    .lore = A Terra Vermelha era o deserto, dos dois lados do solo negro do Nilo.
medal-shutout = Sekhmet
    .how = vencer antes que o outro lado retire uma peça (corrida até o fim, 3 ou mais peças).
    .lore = Sekhmet, a deusa com cabeça de leoa, acompanhava o rei na batalha.
medal-close-finish = Balança de Maat
    .how = vencer uma corrida apertada (última peça rival na 28, 29 ou 30, 3 ou mais peças).
    .lore = O coração dos mortos ia para a balança, tendo por contrapeso a pena de Maat: a verdade e a ordem.
medal-comeback = Ave Benu
    .how = vencer depois de ter menos de 10% de chance (corrida até o fim, 3 ou mais peças, sem dicas).
    .lore = Benu, uma garça do sol e do renascimento, pode ter inspirado a fênix.
medal-beat-novice = Trança da Juventude
    .how = vencer o Aprendiz (3 ou mais peças, sem dicas).
    .lore = Uma trança na lateral da cabeça era a marca das crianças.
medal-beat-scribe = Papiro de Seshat
    .how = vencer o Escriba (3 ou mais peças, sem dicas).
    .lore = Seshat era a deusa da escrita e das contas.
medal-beat-vizier = Cetro Sekhem
    .how = vencer o Vizir (3 ou mais peças, sem dicas).
    .lore = Vizires e outras altas autoridades levavam este cetro.
medal-beat-pharaoh = Ureu
    .how = vencer o Faraó (3 ou mais peças, sem dicas).
    .lore = O ureu é a naja na frente da coroa do rei.
medal-flawless = Sabedoria de Tot
    .how = jogar quase com perfeição (menos de 5% cedidos em 20 ou mais escolhas, 3 ou mais peças, sem dicas).
    .lore = Tot era o deus da sabedoria e o patrono dos escribas.
medal-win-pharaohs = Coroa Branca
    .how = vencer no Jogo dos Faraós.
    .lore = Era a coroa do Alto Egito.
medal-win-scarabs = Khepri
    .how = vencer em Escaravelhos e Sóis.
    .lore = Khepri era o sol nascente, empurrado para o céu como o escaravelho empurra sua bola.
medal-win-kendall = Jogo de Nefertari
    .how = vencer pelas regras de Kendall.
    .lore = Uma pintura na tumba da rainha Nefertari a mostra jogando Senet.
medal-all-rules = Coroa Dupla
    .how = vencer nas três variantes.
    .lore = Unia a coroa branca e a vermelha, pelo domínio de todo o Egito.
medal-seven-pieces = Sete Hathores
    .how = vencer com sete peças.
    .lore = Estas sete deusas prediziam o futuro de cada pessoa.
medal-opponents = Viagem a Punt
    .how = jogar com cinco pessoas diferentes.
    .lore = Hatshepsut enviou navios mercantes à distante terra de Punt.
medal-ten-games = Pilar Djed
    .how = terminar 10 partidas.
    .lore = O pilar djed representava a estabilidade.
medal-seven-days = Barca de Rá
    .how = terminar partidas em sete dias diferentes.
    .lore = Rá, o deus sol, navegava pelo céu de dia e pelo mundo dos mortos à noite.
medal-five-in-a-row = Hórus Vitorioso
    .how = vencer cinco partidas seguidas.
    .lore = Após longas batalhas, Hórus venceu Seth e se tornou rei.
medal-many-wins = Ankh
    .how = vencer 25 partidas.
    .lore = Ankh é a palavra egípcia para vida.
medal-many-games = Heh dos Milhões
    .how = terminar 100 partidas.
    .lore = O deus Heh representava milhões de anos.
medal-first-daily = Akhet
    .how = terminar uma série do dia.
    .lore = Akhet é o horizonte. Seu símbolo é o sol nascendo sobre uma montanha.
medal-perfect-daily = Olho de Hórus
    .how = resolver os cinco problemas de uma série do dia.
    .lore = Seth destruiu o olho, e Tot o restaurou.
medal-daily-week = Estrela de Sopdet
    .how = terminar a série do dia por sete dias seguidos.
    .lore = Sopdet é a estrela Sírius, cujo retorno anunciava a cheia do Nilo.
medal-daily-month = Lua de Khonsu
    .how = terminar a série do dia por 30 dias seguidos.
    .lore = Khonsu era o deus da lua. Seu nome significa viajante.
medal-many-puzzles = Esfinge
    .how = resolver 100 problemas de primeira.
    .lore = No Egito, a esfinge, um leão com cabeça humana, era uma guardiã.

## Settings

settings-title = **Suas configurações**, em todos os servidores
setting-throw = { $on ->
        [yes] ✅ **Botão Lançar: ativado.** Você faz todos os seus lançamentos, menos no ritmo ágil.
       *[no] ▫️ **Botão Lançar: desativado.** Eu lanço por você até a reta final.
    }
    .button = { $on ->
            [yes] Desativar botão Lançar
           *[no] Ativar botão Lançar
        }
setting-pings = { $on ->
        [yes] ✅ **Avisos da sua vez: ativados.** Aviso quando já é sua vez há dois minutos e quando há um resultado que você não viu.
       *[no] ▫️ **Avisos da sua vez: desativados.** Só aviso quando uma partida começa ou muda de canal, ou quando seu tempo está acabando.
    }
    .button = { $on ->
            [yes] Desativar avisos
           *[no] Ativar avisos
        }
setting-challenges = { $on ->
        [yes] ✅ **Desafios: ativados.** Qualquer pessoa pode desafiar você.
       *[no] ▫️ **Desafios: desativados.** Ninguém pode desafiar você, mas você ainda pode desafiar.
    }
    .button = { $on ->
            [yes] Desativar desafios
           *[no] Ativar desafios
        }
setting-words = { $on ->
        [yes] ✅ **Posições em texto: ativadas.** Para leitores de tela, cada tabuleiro é descrito na mensagem, com pares, muralhas e ameaças, e sem emojis.
       *[no] ▫️ **Posições em texto: desativadas.** Ative-as se você usa leitor de tela.
    }
    .button = { $on ->
            [yes] Desativar posições em texto
           *[no] Ativar posições em texto
        }
setting-language = 🌐 **Idioma: { $language }.** `/senet settings language:` escolhe o idioma das suas respostas privadas e das suas partidas contra o computador.

config-summary =
    {"**"}Senet neste servidor**
    Regras: { $rules }
    Peças por lado: { $pieces }
    Tempo por jogada: { $clock }
    Ritmo: { $pace }
    Até cinco lançamentos seguidos: { $limit ->
        [yes] sim
       *[no] não
    }
    Um tópico por partida: { $threads ->
        [yes] sim
       *[no] não
    }
    Problema de cada manhã e títulos: { $announcements }
    Fuso horário: { $zone }
    Idioma: { $language }
    Partidas começam em: { $channels }
    Fora dos rankings: { $hidden }
    -# Altere com as opções de `/senet config`. Cada desafio ainda pode pedir outras regras, peças, tempo ou ritmo.
config-any-channel = qualquer canal
config-nobody = ninguém
config-off = desativados
bad-zone = Não conheço esse fuso horário. Digite em inglês uma cidade grande perto de você, como `São Paulo` ou `Lisbon`, e escolha na lista. Siglas como `CST` valem para vários fusos.
channel-not-listed = { $channel } não está na lista de canais em que as partidas começam.
too-many-channels = A lista aceita no máximo { $most } canais. Remova um antes.

forget-question =
    {"**"}Apagar seus dados pessoais?** O arquivo traz suas configurações, ratings, medalhas, problemas e partidas; se quiser guardá-lo, salve antes.
    Seu ID, nomes, configurações, medalhas, problemas e ratings somem de todos os servidores, para sempre. Quem jogou com você mantém os resultados, contra "ex-participante".{ $running ->
        [0] {""}
        [one] {" "}Você também desiste da partida que tem em andamento.
       *[other] {" "}Você também desiste das { $running } partidas que tem em andamento.
    }
    -# Depois de apagar os dados, uma forma embaralhada do seu ID só fica enquanto for necessária: por um dia, se você tinha acabado de jogar, até o fim do seu torneio suíço, ou enquanto um servidor ocultar ou suspender você, ou alguém bloquear você. Seus dados saem dos backups diários da hospedagem em até uma semana, e restaurar um backup não os traz de volta. As mensagens que já estão no Discord continuam lá.
forget-again = Suas partidas mudaram desde que perguntei, então nada foi apagado, e pergunto de novo.
forget-file = Seus dados pessoais, em JSON
forget-done = Seus dados pessoais foram apagados. Se voltar a jogar, você começa do zero.
forget-nothing =
    Não guardo seu nome, nem partidas ou configurações suas.
    -# Depois de apagar os dados, uma forma embaralhada do seu ID só fica enquanto for necessária: por um dia, se você tinha acabado de jogar, até o fim do seu torneio suíço, ou enquanto um servidor ocultar ou suspender você, ou alguém bloquear você.

help-support = [Relatar um problema](<{ $link }>)
help-privacy = [Política de privacidade](<{ $link }>)
help =
    {"**"}Jogar**
    `/senet challenge` desafia alguém, ou o canal todo · `/senet play` contra o computador
    `/senet lobby` quem está esperando · `/senet tournament`
    `/senet play together:True` a dois no mesmo celular
    `/senet board` mostra sua partida de novo · `/senet move` · `/senet hint` · `/senet resign`
    {"**"}Aprender**
    `/senet learn` na prática, e com `strategy:True` para jogar bem · `/senet rules` em uma só tela
    `/senet daily` cinco problemas por dia · `/senet practice` com seus próprios erros
    {"**"}Rever**
    `/senet review` sorte e habilidade · `/senet replay` · `/senet history` · `/senet record` para conferir os lançamentos
    {"**"}Comparar**
    `/senet leaderboard` · `/senet profile` · `/senet medals`
    {"**"}Configurar**
    `/senet settings` (idioma, leitor de tela) e `/senet block` para você · `/senet config` e `/senet-admin` para o servidor

    -# **Seus dados pessoais:** guardo seu ID e seus nomes do Discord, suas configurações, partidas, problemas, ratings e medalhas, só para o jogo funcionar. Não consigo ler mensagens. `/senet forget` entrega uma cópia e apaga seus dados.
home = **Senet** é o jogo de corrida do Egito antigo. `/senet challenge` convida alguém.
    .daily = 🧩 A série do dia espera por você.
    .daily-done = 🧩 Você já fez a série do dia.
    .data = Guardo seu ID, seus nomes e suas partidas, e não leio mensagens. `/senet forget` apaga seus dados.
    .more = **O que você quer ver?**
    .crowd = 🗳️ O servidor enfrenta o computador, em { $channel }.

## The club

welcome = 👋 Olá! Eu trago o **Senet**, o jogo de corrida do Egito Antigo. A administração pode apertar **Configurar** para dar a ele um canal, com um problema toda manhã e uma liga mensal. Qualquer pessoa já pode usar `/senet challenge`.
set-up = As etapas de Configurar
    .channel = **Qual vai ser o canal do Senet?** Escolha um que todo mundo possa ver.
    .other-channel = Escolha um canal
    .zone = **Que horas são para a maioria de vocês?** Os dias e os torneios vão seguir esse fuso.
    .zones = Escolha um fuso horário
    .zone-note = Se o seu não estiver aqui, escolha o mais próximo. `/senet config timezone:` tem todos.
    .done = **Tudo pronto.** O painel está em { $channel }: fixe-o, para que os membros o encontrem. Toda manhã chega um problema lá.{ $league ->
            [yes] {" "}Também há uma liga mensal aberta: aperte **Participar** na mensagem dela.
           *[no] {""}
        }
    .closed = Não posso publicar em { $channel }. Me dê **Ver canal** e **Enviar mensagens** lá e escolha o fuso de novo, ou recomece com outro canal.
    .try-again = O Discord não aceitou o painel agora, então nada foi configurado. Escolha o fuso de novo.

panel =
    {"##"} Senet
    O jogo de corrida do Egito antigo. Só ofereço jogadas válidas, então é só começar.
    ⚡ **Partida rápida** acha alguém para jogar com você.
    🧩 **Série do dia** traz cinco problemas novos.
    -# O resto está em `/senet help`.
panel-posted = Fixe essa mensagem, para que os membros a encontrem. O problema de cada manhã e quem venceu cada mês serão anunciados neste canal; `/senet config announcements:False` desativa isso.
    .no-games = ⚠️ Não é possível começar partidas neste canal, então alguns botões não vão funcionar. `/senet config add_channel` resolve isso.
cannot-post-here = Não posso publicar neste canal. Me dê **Ver canal** e **Enviar mensagens** aqui, ou use outro canal.
and-more = e mais { $count }

lobby = **Salão** de { $channel } · página { $page } de { $pages }
    .nobody-waiting = Ninguém está esperando uma partida aqui. **Partida rápida** acha uma, ou deixa seu desafio no ar.
    .waiting = `{ $number }` { $player } está esperando: { $terms }
    .playing = ▶️ **Partida { $game }** · { $x } contra { $o } · { $channel }
    .note = A lista cobre só este canal e os tópicos das partidas dele. { $on ->
            [yes] Eu aviso você
           *[no] Posso avisar você
        } quando alguém quiser jogar, no máximo uma vez a cada { $hours } horas.
    .alike = { $player } já espera uma partida igual a essa. Quer aceitar?
quick = Partida rápida
    .waiting = Ainda não há ninguém esperando aqui, então seu desafio está no ar. Aviso quando alguém aceitar.
    .still-waiting = Ainda não apareceu ninguém, e seu desafio continua no ar:
    .begun = Começou a **partida { $game }** contra { $opponent }, em { $channel }.

thread-name = Partida { $game } · { $x } vs { $o }
    .together = Partida { $game } · { $x }
thread-result = Partida { $game }, { $x } contra { $o }, em { $thread }
no-thread = Por que as partidas não têm tópicos
    .no-permission = As partidas aqui ficam sem tópicos até a administração me dar **Criar tópicos públicos** e **Enviar mensagens em tópicos**.
    .wrong-channel = Este tipo de canal não aceita tópicos, então as partidas são jogadas nele mesmo.
    .refused = O Discord não abriu um tópico para esta partida. A administração pode ver se o servidor tem tópicos abertos demais.
    .sealed-elsewhere = Esta partida foi combinada em outro canal, então não tem tópico.
crowd = 🗳️ **O servidor inteiro enfrenta o { $opponent }!** Toque numa jogada para votar nela. Vence a mais votada.
    .length = { $length } por votação
    .count = 🗳️ **{ $label }** teve { $votes } de { $all ->
            [one] { $all } voto
           *[other] { $all } votos
        }{ $lot ->
            [yes] , e venceu o empate por sorteio.
           *[no] .
        }
    .found = ✅ Não havia jogada melhor.
    .missed = A melhor jogada era **{ $better }**.
    .open = { $votes ->
            [one] { $votes } pessoa votou
           *[other] { $votes } pessoas votaram
        }. A votação termina { $time }.
    .waiting = Qualquer pessoa pode votar. A partir do primeiro voto, as outras têm { $length }.
    .best = ⭐ Quem votou melhor: { $players }, com { $moves ->
            [one] { $moves } acerto
           *[other] { $moves } acertos
        }.
    .score = Placar: este servidor **{ $wins }**, o computador **{ $losses }**.
    .voted = Você votou em **{ $label }**. A votação termina { $time }; até lá, toque em outra jogada para mudar seu voto.
    .closed = Essa votação já terminou, e seu voto não contou. A partida { $game } continua em { $channel }.
    .running = Este servidor já está enfrentando o computador: partida { $game }, em { $channel }.
    .begun = Começou a **partida { $game }** em { $channel }, e todo mundo pode votar. A administração pode encerrá-la com `/senet-admin void`.
    .stopped = A administração encerrou a última partida, então só ela pode começar outra.
vote-30s = 30s
    .choice = 30 segundos
vote-5m = 5m
    .choice = 5 minutos
vote-1h = 1h
    .choice = 1 hora
vote-8h = 8h
    .choice = 8 horas
vote-1d = 1d
    .choice = 1 dia

morning = 🧩 **A série de hoje** tem cinco problemas. Este é o primeiro:
    .yesterday = **Resultados de ontem**
    .streak = 🔥 Sequência deste servidor: { $days ->
            [one] { $days } dia
           *[other] { $days } dias
        }
month-champion = 🏆 **{ $count ->
        [one] O título de { $month } vai para
       *[other] O título de { $month } é dividido entre
    }** { $players }, com { $wins ->
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }. Começou um novo ranking.
    .changed = 🏆 **Uma partida foi anulada, então o título de { $month } agora vai para** { $players }.
    .nobody = 🏆 Uma partida foi anulada, então ninguém mais tem o título de { $month }.
    .restored = 🏆 Meus dados foram restaurados de um backup. Pelas partidas que ainda tenho, **o título de { $month } vai para** { $players }.
title = O motivo de um troféu
    .month = título de { $month }, com { $wins ->
            [one] { $wins } vitória
           *[other] { $wins } vitórias
        }
trophy-alt = Um troféu de ouro com um cajado real

## Tournaments

tournament-name = Torneio de Senet
    .league = Liga de Senet
    .arena = Arena de Senet
format-league = liga
    .choice = Liga: todas as partidas começam juntas, e você joga no seu ritmo
    .rule = Vence quem tiver mais vitórias. No empate, vale o confronto direto, ou o título é dividido.
format-swiss = sistema suíço
    .choice = Suíço: todo mundo joga todas as rodadas
    .rule = Uma vitória vale um ponto, e uma rodada sem adversário também. No empate, vale o confronto direto, ou o título é dividido. Dá para entrar até a metade do torneio.
format-knockout = mata-mata
    .choice = Mata-mata: quem perde sai
    .rule = Se faltar gente para completar a primeira rodada, quem tem maior rating a pula. Se uma partida antes da final ficar sem resultado, avança quem tem maior rating, entre quem fez alguma jogada nela.
format-arena = arena
    .choice = Arena: partidas rápidas para uma noite ou uma aula, até o tempo acabar
    .rule = Vence quem tiver mais vitórias. Entre e saia quando quiser. Se o seu tempo acabar, você fica em pausa.
round-30m = 30m
    .choice = 30 minutos
round-45m = 45m
    .choice = 45 minutos
round-1h = 1h
    .choice = 1 hora
round-8h = 8h
    .choice = 8 horas
round-1d = 1d
    .choice = 1 dia
round-2d = 2d
    .choice = 2 dias
round-3d = 3d
    .choice = 3 dias
round-7d = 7d
    .choice = 7 dias
round-14d = 14d
    .choice = 2 semanas
round-21d = 21d
    .choice = 3 semanas
repeat-never = nunca
    .choice = Só uma vez
repeat-weekly = semanal
    .choice = Toda semana
repeat-monthly = mensal
    .choice = Todo mês

tournament = 🏆 **{ $name }** · { $format }{ $repeat ->
        [weekly] , toda semana
        [monthly] , todo mês
       *[never] {""}
    }
    .league = Você enfrenta até quatro pessoas, todas ao mesmo tempo. Leva no máximo **{ $whole }**.
    .rounds = { $rounds ->
            [one] Tem { $rounds } rodada e leva no máximo **{ $whole }**.
           *[other] Tem { $rounds } rodadas de até { $each } e leva no máximo **{ $whole }**.
        }
    .players = { $count ->
            [0] Ninguém se inscreveu ainda. Há { $most } vagas.
           *[other] **Participantes ({ $count } de { $most }):** { $players }
        }
    .note = Se o prazo acabar antes de uma partida, eu a jogo até o fim.
    .soon = ⏰ **{ $name }** começa { $time }.
    .game = { $title }: { $one } contra { $other }
    .round = { $title }: as partidas estão começando.
    .deadline = O prazo acaba { $time }; as que não tiverem terminado, eu jogo até o fim.
    .next = O próximo torneio começa { $time }.
    .no-shows = Sem inscrição no próximo, por não fazer nenhuma jogada neste: { $players }
    .byes = Sem adversário nesta rodada, e por isso com vitória automática: { $players }
    .absent = Fora do torneio por não comparecer: { $players }. **Participar** traz você de volta na próxima rodada.
    .arena = Dura **{ $whole }**. Assim que sua partida termina, arranjo outra para você.
stage = A situação de um torneio
    .open = Começa em { $date }, { $time }.
    .running = A rodada { $round } de { $rounds } termina, no mais tardar, { $time }.
    .league = Termina com a última partida, no mais tardar { $time }.
    .starting = A primeira rodada está sendo emparceirada.
    .won = 👑 { $champion } **venceu o torneio!**
    .shared = 👑 { $champions } **dividem o título!**
    .cut-short = A administração encerrou o torneio antes da hora.
    .finished = Terminou sem que ninguém levasse o título.
    .too-few = Não aconteceu: houve menos de { $fewest } inscrições.
    .stranded = Foi cancelado, porque não consegui começar as partidas no canal dele.
    .cancelled = Foi cancelado pela administração.
    .arena = ⏱️ Termina { $time }.
arena-paused = em pausa
decided-by = O que decidiu um título
    .final = Venceu a final.
    .last-left = É a única pessoa que restou no torneio.
    .points = Fez mais pontos: { $points }.
    .head-to-head = Houve empate em pontos ({ $points }), e o confronto direto decidiu.
    .shared = Empataram em pontos ({ $points }), e nenhum confronto direto desfaz o empate.
series-stop = **Não haverá novas edições:** { $why }. A administração pode criar o torneio de novo com `/senet-admin tournament`.
    .empty = houve poucas inscrições ultimamente
    .limit = este servidor tem { $most } torneios abertos ou em andamento, que é o máximo
    .channel = não é mais possível começar partidas no canal do torneio
own-part = Sua situação em um torneio
    .playing = **Sua partida:** { $game }, contra { $opponent }, em { $channel }. { $turn ->
            [yes] É **sua vez**.
           *[no] É a vez do outro lado.
        }
    .outside = Você não está participando.
    .absent = Você ficou de fora por não comparecer.
    .knocked-out = Você já está fora do mata-mata.
    .bye = Você não tem adversário nesta rodada, e vence sem jogar.
    .done = Por enquanto, você não tem mais partidas para jogar.
    .waiting = Você está participando. Aviso quando tiver uma partida.
    .paused = Você está em pausa porque seu tempo acabou. **Participar** traz você de volta.
round-name = Rodada { $round }
    .semi-finals = Semifinais
    .final = Final
table = A imagem de um torneio e seu texto alternativo
    .round = Rodada { $round } de { $rounds }
    .so-far = Até agora
    .over = Resultado
    .points = Pontos
    .played = Partidas
    .page = Página { $page } de { $pages }
    .row = { $rank }: { $name }, { $points ->
            [0] { $points } pontos
            [one] { $points } ponto
           *[other] { $points } pontos
        }, { $played ->
            [0] { $played } partidas jogadas
            [one] { $played } partida jogada
           *[other] { $played } partidas jogadas
        }
    .game = { $one } contra { $other }
    .through = { $one } venceu { $other }
    .bye = { $one } vence sem jogar

round = 🏆 **{ $name }** · o prazo acaba { $time }
    .over = Uma partida de **{ $name }**
    .again = **{ $name }** continua. Aviso quando sair sua próxima partida.
    .paused = **{ $name }** continua. Quem estourou o tempo fica em pausa, e pode voltar em **Classificação**.

tournament-made = **{ $name }** está no ar neste canal e começa em { $date }, { $time }. Ninguém precisa conduzir o torneio.
    .too-short = ⚠️ Partidas assim podem levar { $needed }, mas só têm { $round }, então vou ter de jogar muitas delas até o fim. Para evitar isso, cancele o torneio e crie-o de novo com um `round_length` maior ou um `clock` menor.
    .overlap = ⚠️ Uma edição pode ainda estar em andamento quando a próxima começar.
tournament-started = **{ $name }** começou.
tournament-ended = Torneio encerrado: **{ $name }**.
tournament-cancelled = Torneio cancelado: **{ $name }**.
joined = Você se inscreveu em **{ $name }**. Aviso você aqui { $open ->
        [yes] quando tiver sua primeira partida; o torneio começa { $time }.
       *[no] quando tiver uma partida, a partir da próxima rodada.
    }{ $repeats ->
        [yes] {" "}A inscrição vale para as próximas edições, até você sair ou faltar a uma.
       *[no] {""}
    }
    .arena = Você está em **{ $name }**. Aviso assim que houver um adversário livre.
left = Você saiu de **{ $name }**.{ $open ->
        [yes] {""}
       *[no] {" "}Se já começou uma partida, ainda precisa terminá-la ou desistir.
    }
leave-question = Sair de **{ $name }**? Você não terá novas partidas e não poderá voltar.{ $repeats ->
        [yes] {" "}Você também sai da próxima edição, mas nela pode se inscrever de novo.
       *[no] {""}
    }
end-question = Encerrar **{ $name }** agora? As partidas em andamento seguem como partidas comuns e deixam de contar para o torneio.
    .leader = { $players } lidera e leva o título.
    .shared = { $players } empatam e dividem o título.
    .nobody = Ninguém lidera, então ninguém leva o título.
cancel-question = Cancelar **{ $name }**? { $open ->
        [yes] O torneio não vai acontecer{ $repeats ->
                [yes] , e não haverá novas edições.
               *[no] .
            }
       *[no] Ninguém leva o título, e as partidas em andamento seguem como partidas comuns.
    }
name-too-long = O nome de um torneio pode ter no máximo { $most } caracteres.
round-count = Um suíço tem de 1 a { $most } rodadas.
rounds-of-a-swiss = Só no suíço se escolhe o número de rodadas, então omita `rounds`.
bad-start = Por que um horário de início não serve
    .unreadable = Escreva `starts` como `19:00`, `amanhã às 19h`, `em 2 horas` ou `2027-01-15 18:00`.
    .no-time-of-day = A que horas? Escreva como `19:00` ou `às 19h`.
    .day-or-month = Qual é o dia, e qual é o mês? Escreva a data como `2027-01-15`.
    .span-or-time = Isso é uma duração ou um horário? Escreva como `1h30m` ou `1:30`.
    .abbreviation = Uma sigla pode valer para vários fusos. Indique uma cidade, como em `19:00 São Paulo`.
    .clock-change = Com a mudança dos relógios, esse horário não existe ou se repete. Escolha outro.
    .past = Esse horário já passou.
    .too-far = Tem de começar nos próximos { $days } dias.
start-word = Palavras para o horário de início
    .now = agora já
    .today = hoje hj
    .tomorrow = amanhã amn
    .next = próximo próxima próx
    .in = em daqui dentro
    .at = às a de no na para pra feira
    .this = este esta neste nesta nesse nessa esse essa
    .oclock = ponto h
    .minutes = minutos minuto min mins
    .hours = horas hora
    .days = dias dia
    .weeks = semanas semana sem
    .monday = segunda-feira segunda seg seg. 2a 2a-feira
    .tuesday = terça-feira terça ter ter. 3a 3a-feira
    .wednesday = quarta-feira quarta qua qua. 4a 4a-feira
    .thursday = quinta-feira quinta qui qui. 5a 5a-feira
    .friday = sexta-feira sexta sex sex. 6a 6a-feira
    .saturday = sábado sáb sáb.
    .sunday = domingo dom dom.
too-many-tournaments = Este servidor já tem { $most } torneios abertos ou em andamento, que é o máximo.
no-tournament = Não há torneio aqui. A administração pode criar um com `/senet-admin tournament`.
tournament-over = Esse torneio já terminou.
tournament-begun = Esse torneio já começou.
tournament-full = Esse torneio está lotado: são { $most } vagas.
too-few-entrants = É preciso ter pelo menos { $fewest } participantes para começar.
entry-closed = As inscrições desse torneio já fecharam.
already-entered = Você já está nesse torneio.
not-entered = Você não está nesse torneio.
join-elsewhere = Inscreva-se em { $channel }, onde as partidas são jogadas.

## Moderation

void-question = Anular a partida { $game }, { $x } contra { $o }? Ela termina agora, sem resultado, e não pode ser retomada.
    .finished = Anular a partida { $game }, { $x } contra { $o }? O resultado, os pontos de rating, o efeito nos rankings e as medalhas que ela rendeu são retirados, para sempre.
    .month = **Isso pode mudar quem tem o título de { $month }.**
    .tournament = É uma partida de torneio. Na liga ou no suíço, ninguém fica com o ponto. No mata-mata, avança quem está acima na ordem da chave, entre quem fez alguma jogada nela, a menos que a rodada seguinte já tenha começado. **Isso pode mudar quem leva o título**, e nesse caso eu anuncio.
    .note = O tabuleiro e o log vão mostrar que foi você quem a anulou{ $own ->
            [yes] , e que você jogou nela.
           *[no] .
        }
    .match = **É uma partida de um duelo, que então termina sem resultado.**
void-done = A partida { $game } foi anulada.
already-void = A partida { $game } já não conta para nada.
barred = { $player } está sob suspensão e não pode jogar neste servidor.
bar-done = { $player } está sob suspensão aqui: sem partidas, sem torneios, sem lugar nos rankings e sem mostrar nada nos canais.
    .games = Anulei as partidas em andamento dessa pessoa: { $games }. Num torneio, o ponto fica com quem a enfrentava.
unbar-done = { $player } pode jogar aqui.
reset-question = Reiniciar { $players ->
        [one] o rating de { $players } pessoa
       *[other] os ratings de { $players } pessoas
    } neste servidor? Todo mundo recomeça, e não dá para desfazer. Vitórias, títulos e medalhas ficam.
reset-done = Os ratings foram reiniciados.
no-ratings = Ninguém tem rating neste servidor.
log = **O que a administração fez** no último ano · página { $page } de { $pages }
    .empty = Nada até agora.
    .void = anulou a partida { $object }
    .void-own = anulou a partida { $object }, **em que jogou**
    .bar = suspendeu { $object }
    .unbar = retirou a suspensão de { $object }
    .hide = ocultou { $object } dos rankings
    .unhide = voltou a mostrar { $object } nos rankings
    .reset-ratings = reiniciou os ratings
    .start-tournament = antecipou o início de **{ $object }**
    .end-tournament = encerrou **{ $object }** antes da hora
    .cancel-tournament = cancelou **{ $object }**

blocks = **Você não aceita desafios de:**
    .none = Você não bloqueou ninguém.
    .note = `/senet block user:` bloqueia alguém, em todos os servidores. A pessoa não é avisada, e a Partida rápida não junta vocês; em um torneio, ainda podem se enfrentar.
block-yourself = Você não pode se bloquear.
too-many-blocks = Você já bloqueou { $most } pessoas, que é o máximo. Em `/senet settings` dá para desativar todos os desafios.

## The rules on one screen

rules-screen =
    {"**"}{ $rules }**
    { $origin }
    Leve todas as suas peças pelo caminho, de 1 a 30, e retire-as do tabuleiro antes do outro lado. Cada lançamento move uma peça, e quem pode jogar tem de jogar.
    - Caia em uma peça rival sozinha e as duas **trocam** de lugar. Não se pode cair em uma peça do mesmo lado.
    - Duas lado a lado ficam **protegidas**. Três seguidas são uma **muralha**, que as rivais não ultrapassam.
    { $own }
    -# { $differences }
rules-alt = O tabuleiro inicial da variante { $rules }, com as casas especiais.
box = **Sua caixa** · pergunta { $number } de { $of }
    .nearest = O mais próximo da sua caixa é **{ $rules }**.
    .same = Bate com as suas três respostas.
    .differs = Diferente da sua caixa:
box-die = O que você lança?
    .yes = Lança-se um dado.
    .no = Lançam-se quatro varetas.
box-stop = A peça precisa parar na casa 26, a quinta a contar do fim, antes de seguir?
    .yes = A peça precisa parar na 26.
    .no = Nenhuma peça precisa parar na 26.
box-back = Se nenhuma peça pode avançar, uma precisa recuar?
    .yes = Sem jogada para a frente, uma peça recua.
    .no = Sem jogada para a frente, perde-se o lançamento.

rules-pharaohs = Jogo dos Faraós
    .choice = Jogo dos Faraós: um dado, e uma armadilha na casa 21
    .text =
        - Um dado. Com **1 ou 4**, lance de novo. O **5** não move nada. Sem jogada, o lançamento se perde, mas com 1 ou 4 ainda se lança de novo.
        - A **21**, Casa de Seth, prende a peça até sair 1, 4 ou 6.
        - A peça tem de parar na **26**, Casa da Felicidade, para passar da água. Dali, um 6 a retira.
        - A **27** é o Nilo: volte à 15, Casa do Renascimento, ou à primeira casa vazia antes dela.
        - Da **28** (Casa dos Espíritos), da **29** (Casa do Duplo) e da **30** só se sai com exatamente 3, 2 e 1. Na 26, 28 e 29 a peça está segura.
        - Nada sai enquanto você tiver uma peça na primeira fileira.
    .differences = Ao contrário das outras duas variantes, usa um dado, tem a armadilha da 21 e nunca move peças para trás.
    .label-rebirth = Da água, volta para cá
    .label-seth = Só anda com 1, 4, 6
    .label-beauty = Pare aqui para passar da água
    .label-water = Água: volta à 15
    .label-last = Só sai com 3, 2, 1 exatos
    .origin = Estas regras vêm de um jogo de navegador.
    .check = Compare também: a casa 21 é uma armadilha, o 5 não move nada e a água manda a peça para a 15 na hora.
rules-scarabs = Escaravelhos e Sóis
    .choice = Escaravelhos e Sóis: varetas, sem parada na casa 26
    .text =
        - Quatro varetas: conte as amarelas; se não sair nenhuma, vale 6. Com **1, 4 ou 6**, lance de novo.
        - Se nada pode avançar, uma peça **recua**. Sem jogada alguma, a vez passa.
        - A **27** é água: volte à 15 ou, se estiver ocupada, ao início.
        - Na **26, 28 e 29** a peça está segura: a rival fica uma casa antes.
        - Qualquer lançamento que passe da 30 retira a peça, se você não tiver nenhuma na primeira fileira.
        - Os passos que sobram ao sair ou ao parar antes **movem outra peça**.
    .differences = Ao contrário das outras duas variantes, não exige parada na 26 nem número exato para sair, e tem sobra de passos e uma jogada fixa de abertura.
    .label-rebirth = Da água, volta para cá
    .label-beauty = A salvo de trocas
    .label-water = Água: volta à 15
    .label-last = A salvo de trocas
    .origin = Estas regras vêm de um jogo de caixa.
    .check = Compare também: para sair não é preciso número exato, a sobra move outra peça e a água manda a peça para a 15 na hora.
rules-kendall = Kendall (moderno)
    .choice = Kendall, simplificado: varetas, toda peça para na casa 26
    .text =
        - Quatro varetas: conte as claras; se não sair nenhuma, vale 5. Com **1, 4 ou 5**, lance de novo.
        - Se nada pode avançar, uma peça **recua**. Sem jogada alguma, a vez passa.
        - Toda peça tem de parar na **26**, Casa da Beleza. Dali, um 5 a retira.
        - A **27** é a Casa da Água: volte à 15, Casa do Renascimento, ou à primeira casa vazia antes dela.
        - Da **28** (Casa das Três Verdades), da **29** (Casa de Rá-Atum) e da **30** (Casa de Hórus) só se sai com exatamente 3, 2 e 1.
    .differences = Ao contrário das outras duas variantes, não tem casas seguras, e peças na primeira fileira não impedem as outras de sair.
    .label-rebirth = Da água, volta para cá
    .label-beauty = Parada obrigatória
    .label-water = Água: volta à 15
    .label-last = Só sai com 3, 2, 1 exatos
    .origin = É uma forma mais simples das regras do livreto de Timothy Kendall.
    .check = Compare também: nenhuma casa é segura, para sair é preciso número exato e a água manda a peça para a 15 na hora.

## Senet in Egypt. docs/egypt.md has the source of each fact here, and of each medal's .lore.

egypt = **O Senet no Egito: { $title }** · página { $page } de { $pages }
egypt-boards =
    Senet significa "passagem". No Egito, começou a ser jogado há cerca de 5.000 anos, e seguiu por mais de dois mil. Sua imagem mais antiga identificada com certeza está na tumba do alto funcionário Hesy-Rá, de cerca de 2620 a.C.

    Os tabuleiros tinham três fileiras de dez casas. Os mais refinados eram caixas de madeira ou de faiança vidrada, com uma gaveta para as peças e, muitas vezes, outro jogo na face de baixo. As peças eram cones e carretéis, e varetas ou ossinhos serviam de dados. Um tabuleiro azul com uma inscrição dedicada a Amenhotep III, hoje no Brooklyn, tem só 21 cm de comprimento.

    O jogo nasceu como passatempo e passou a representar a viagem da alma pelo mundo dos mortos. Uma pintura na tumba da rainha Nefertari a mostra jogando contra alguém que não se vê.
    .title = Os tabuleiros
egypt-signs =
    Os tabuleiros autênticos marcam sobretudo as últimas casas, e os símbolos mudaram ao longo dos séculos:
    - A **26** traz *nefer*, o símbolo de "bom".
    - A **27** traz uma cruz nos tabuleiros mais antigos, e água nos posteriores.
    - A **28** traz três traços e, mais tarde, três aves ou três deuses.
    - A **29** traz dois traços e, mais tarde, dois homens ou dois deuses.
    - A **30** traz o deus Hórus nos tabuleiros tardios.

    Esses símbolos são antigos. Os nomes das casas aqui vêm de regras modernas. Alguns seguem os símbolos, como Beleza, Água e Hórus; os outros devem ser vistos como palpites modernos. Não conheço fonte antiga para a armadilha de Seth na 21.
    .title = Os símbolos
egypt-rules =
    {"**"}Ninguém conhece as regras.** Nunca se achou um conjunto completo, só pistas em textos e pinturas de tumbas separados por mais de mil anos.

    {"**"}As evidências mostram** duas pessoas com cinco ou sete peças cada, quatro varetas de lançar e um caminho que serpenteia pelas três fileiras.

    {"**"}O resto é palpite moderno:** as trocas, as muralhas, os lançamentos extras e o que cada casa faz. Jéquier (1930), Piccione, Kendall e Bell elaboraram, cada um, regras diferentes. As três variantes daqui também são modernas, e até a "Kendall" é uma forma simplificada do jogo de Timothy Kendall.
    .title = As regras

## The lesson. A step has its idea, a .title, a .task, a .miss for a legal move that is not the one
## asked for, and a .done.

lesson-heading = **{ $step }/{ $of } · { $title }** · { $rules }
lesson-you = Você
lesson-try-again =
    { $reason }
    Tente outra peça.
lesson-finished = **Isso é tudo sobre a variante { $rules }.** Em uma partida de verdade, só ofereço as jogadas válidas, e **Por que a peça não anda?** explica o resto.

lesson-path = Seu lado é { $side }. O Senet é uma corrida pelas casas de 1 a 30: para a direita, para a esquerda e de novo para a direita. O número que você tira diz quantas casas uma peça anda.
    .title = O caminho
    .task = Você tirou 3. Leve uma peça pela curva até a segunda fileira, que começa na 11.
    .miss = Essa jogada é válida, mas a peça fica na primeira fileira.
    .done = Da 10, o caminho desce para a 11 e volta para a esquerda. Vence o lado que retirar primeiro todas as suas peças no fim do caminho.
lesson-throws = { $rules ->
        [scarabs] Você lança quatro varetas e conta as amarelas; se não sair nenhuma, vale 6. Quem tira 1, 4 ou 6 lança de novo.
        [kendall] Você lança quatro varetas e conta as claras; se não sair nenhuma, vale 5. Quem tira 1, 4 ou 5 lança de novo.
       *[pharaohs] Você lança um dado. Quem tira 1 ou 4 lança de novo, e o 5 não move nada.
    }
    .title = Lançamentos
    .task = Você tirou 4. Mova qualquer uma das duas peças.
    .done = Com o 4, você lançaria de novo. Na partida, eu lanço por você, e você só escolhe.
lesson-swap = Caia em uma peça rival sozinha e as duas trocam de lugar: a rival vai para a casa de onde você veio.
    .title = Trocas
    .task = Você tirou 3. Mande uma peça rival para trás.
    .miss = Essa jogada é válida, mas cai em uma casa vazia.
    .done = Você ganhou três casas, e o outro lado perdeu três. Ele pode fazer o mesmo com você.
lesson-pair = Duas peças do mesmo lado em casas vizinhas se protegem e não podem ser trocadas.
    .title = Pares
    .task = Você tirou 2. Troque com uma peça rival desprotegida.
    .miss = Essa jogada é válida, mas não faz nenhuma troca.
    .done = A peça da 16 estava sozinha. Mantenha as suas em pares quando houver rivais logo atrás.
lesson-build-wall = Três seguidas formam uma muralha. Nenhuma peça rival passa por ela, mas as suas passam.
    .title = Muralhas
    .task = Você tirou 3. Forme uma muralha.
    .miss = Essa jogada é válida, mas desfaz seu par e não forma nada.
    .done = As três rivais ficam presas atrás da muralha enquanto ela estiver de pé.
lesson-meet-wall = Uma muralha rival barra você do mesmo jeito, saia o número que sair.
    .title = Atrás da muralha
    .task = Você tirou 4. Ache a peça que pode andar.
    .done = As outras duas têm de esperar. Quem pode jogar tem de jogar, então toda muralha acaba se abrindo.
lesson-backward = Quando nenhuma peça pode avançar, uma tem de recuar o total de casas que saiu no lançamento.
    .title = Recuo
    .task = Você tirou 2, e o par protegido está no caminho das duas peças. Recue uma.
    .done = É assim que pares e muralhas atrapalham de verdade. Sem jogada em nenhum sentido, a vez passa.
lesson-seth = A 21, Casa de Seth, prende a peça até você tirar 1, 4 ou 6.
    .title = Casa de Seth
    .task = Você tirou 2. Ache a peça que pode andar.
    .done = A peça da 21 espera um 1 ou um 4. O 6 também a solta, mas a joga na água.
lesson-beauty = Nenhuma peça chega às últimas casas sem antes parar na 26, { $rules ->
        [pharaohs] a Casa da Felicidade.
       *[other] a Casa da Beleza.
    }
    .title = A parada na 26
    .task = Você tirou 3. Ache a peça que pode andar.
    .done = { $rules ->
            [pharaohs] Aqui ela está a salvo de trocas, como na 28 e na 29. Depois, com 2, 3 ou 4 ela passa da água, e com 6 sai direto do tabuleiro.
           *[other] Daqui, com 2, 3 ou 4 ela passa da água, e com 5 sai direto do tabuleiro.
        }
lesson-water = { $rules ->
        [scarabs] A casa 27 é água. A peça que cai nela volta à 15.
        [kendall] A 27 é a Casa da Água. A peça que cai nela volta à 15, a Casa do Renascimento.
       *[pharaohs] A casa 27 é água: o Nilo. A peça que cai nela volta à 15, a Casa do Renascimento.
    }
    .title = A água
    .task = Você tirou 1. Só desta vez, entre na água para ver.
    .miss = Em uma partida de verdade, essa seria a jogada sensata. Aqui, experimente a água.
    .done = De volta à 15 ou, se estiver ocupada, { $rules ->
            [scarabs] ao início
           *[other] à primeira casa vazia antes dela
        }. Evite sempre que puder.
lesson-straggler = Nenhuma peça pode sair do tabuleiro enquanto você tiver uma na primeira fileira (casas 1 a 10).
    .title = Ninguém fica para trás
    .task = Você tirou 1. Ache a peça que pode andar.
    .done = Você não tem mais peças na primeira fileira, então a da 30 pode sair com o próximo 1.
lesson-exact = Da 28, 29 e 30, a peça só pode sair do tabuleiro, com exatamente 3, 2 e 1. { $rules ->
        [pharaohs] As duas primeiras são a Casa dos Espíritos e a Casa do Duplo.
       *[other] São as Casas das Três Verdades, de Rá-Atum e de Hórus.
    }
    .title = A saída
    .task = Você tirou 2. Retire uma peça.
    .done = Uma já foi. Retire todas antes do outro lado e você vence.
lesson-rebound = Na 26, 28 ou 29, a peça está segura. A rival que cairia nela fica uma casa antes.
    .title = Casas seguras
    .task = Você tirou 3. Ataque a peça rival na 26 e veja.
    .done = Você parou na 25. O passo que não pôde usar iria para outra peça.
lesson-leave = Qualquer lançamento que leve uma peça além da 30 a retira, se você não tiver mais nenhuma na primeira fileira.
    .title = A saída
    .task = Você tirou 2. Retire uma peça.
    .miss = Essa jogada é válida, mas a peça fica no tabuleiro.
    .done = Uma já foi. Retire todas antes do outro lado e você vence.
lesson-spare = Você tirou 4, e sua peça na 29 só precisava de 2 para sair. Os outros 2 passos vão para outra peça.
    .title = Sobra de passos
    .task = Use-os para mandar uma peça rival para trás.
    .miss = Essa jogada é válida, mas cai em uma casa vazia.
    .done = Um lançamento, duas jogadas. Os passos que nenhuma peça pode usar se perdem.

## The lessons on strategy. A step has its advice, a .title, and a .kind of move for strategy-figures.

strategy-figures = Nas partidas do computador, quando a escolha importa, { $kind } é a melhor jogada em { $three } das vezes com três peças, e em { $five } com cinco.
strategy-finished = **Essa é a estratégia da variante { $rules }.** Todo hábito tem exceções, e os problemas treinam o olho para elas.

strategy-swap = { $rules ->
        [kendall] Troque sempre que puder: você ganha as casas que o outro lado perde.
        [scarabs] Com três peças, troque sempre que puder. Com cinco, procure antes algo melhor.
       *[pharaohs] Na troca você ganha as casas que o outro lado perde, mas nem sempre compensa. Compare com suas outras jogadas.
    }
    .title = Trocas
    .kind = trocar
strategy-beauty = { $rules ->
        [pharaohs] Caia na 26 sempre que puder. É o único jeito de passar da água, e exige o número exato.
       *[other] Toda peça tem de parar na 26, e isso exige o número exato. Com poucas peças, aproveite a chance quando vier.
    }
    .title = A parada na 26
    .kind = cair na 26
strategy-leave-beauty = Na 26 a peça está segura, e nenhuma rival pode parar ali. Enquanto outra peça puder andar, costuma valer a pena ficar.
    .title = Segurar a 26
    .kind = deixar a 26
strategy-take-off = Não tenha pressa de sair do tabuleiro. A peça que saiu não pode mais gastar um lançamento, e as outras ficam obrigadas a usá-lo.
    .title = Sem pressa
    .kind = retirar uma peça
strategy-pair = Mantenha suas peças lado a lado. Um par não pode ser trocado e fecha duas casas para o outro lado.
    .title = Pares
    .kind = proteger mais peças
strategy-wall = Forme uma muralha na frente das peças rivais. Elas não passam e, sem poder avançar, têm de recuar.
    .title = Muralhas
    .kind = formar uma muralha
strategy-shelter = Na 26, 28 e 29 a peça não pode ser trocada. Com três peças, vá para lá. Com cinco, costuma ser cedo demais.
    .title = Casas seguras
    .kind = entrar em uma casa segura
strategy-drown = Aqui a água nem sempre é ruim: a peça que renasce reaparece atrás das rivais. Com três peças, isso é exceção, como abaixo.
    .title = Na água, de propósito
    .kind = cair na água

## The page of `senet try`: plain text

playground = A área de testes
    .title = Senet, sem o Discord
    .about = Esta página simula um servidor do Discord com o bot. Você pode ser qualquer um dos membros.
    .channel = Canal
    .thread = Tópico { $number }
    .messages = Mensagens
    .board = Sua partida
    .back = Voltar ao tabuleiro
    .first-move = Toque em uma peça destacada para movê-la
    .play-as = Você é
    .managers = Com Gerenciar servidor
    .members = Sem Gerenciar servidor
    .menu = Menu
    .close = Fechar
    .play = Enfrentar o computador
    .challenge = Desafiar um membro
    .learn = Aprender a jogar
    .help = Início
    .new-thread = Criar um tópico
    .clock = Horário do bot:
    .skip-hour = Pular uma hora
    .skip-day = Pular um dia
    .follow = Ser quem tem a vez
    .autoplay = O computador joga por
    .language = Idioma
    .prompt = Digite / para ver os comandos
    .send = Enviar
    .private = Só você pode ver isto
    .dismiss = Ignorar
    .offline = A área de testes não responde. O “senet try” ainda está rodando?
    .not-a-command = Os comandos são assim: “/senet play”. Digite / para ver todos.
    .no-such-option = Este comando não tem opção para “{ $word }”.
    .bad-value = { $option } não aceita o valor “{ $word }”.
