### English. Another language is a file like this one, named for it. What it lacks is said in English.
###
### Texts are Discord markdown, except for buttons, choices, captions, labels and alt text.
### $player, $winner and the like are mentions. $side is a side's name, often after its emoji.
### $rules is a rule set's name, except where a text branches on it: there it is the id.
### For a screen reader, emoji are left out and " · " becomes a comma, so no emoji may carry a meaning alone.

language-name = English
language-auto = The server's own
    .personal = The same as my Discord
# The locales of Discord that get this language, separated by spaces.
discord-locales = en-US en-GB
decimal-mark = .
percent = { $number }%
labelled = { $label }: { $text }
listed = { $first }; { $then }
month-name = { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Commands: at most 100 characters each

command = Play Senet, the race game of ancient Egypt
    .challenge = Invite a friend to a game, or anyone in this channel
    .play = Play against the computer, or with someone at the same phone
    .move = Move a piece, or throw
    .board = Show your game again, or list your games
    .resign = Give up a game
    .hint = See the best move, in an unrated game
    .rules = Read the rules on one screen
    .learn = Learn to play in three minutes
    .leaderboard = See who leads this server
    .profile = See a player's rating and results
    .medals = See a player's medals
    .history = List finished games
    .review = See what luck and skill did in a finished game
    .replay = Watch a finished game again
    .record = Get a finished game as a file, to check its dice
    .settings = Choose your language, pings and more, or positions in words for a screen reader
    .forget = Get your data, and erase it
    .config = Set up Senet for this server (needs Manage Server)
    .help = See your games, and everything else that I can do
    .daily = Solve today's five puzzles
    .practice = Practise on your own mistakes, and on puzzles for your level
    .lobby = See who is waiting for a game, and what is being played
    .tournament = See this server's tournament, and your game in it
    .block = Take no challenges from one person, or list whom you block

admin = Run Senet in this server
    .setup = Choose a channel and a time zone, and get a panel and a monthly league
    .panel = Post a message to pin, and make this the channel for announcements
    .tournament = Put up a tournament in this channel, which runs itself
    .void = Make a game count for nothing
    .bar = Keep a member from playing in this server
    .unbar = Let a barred member play again
    .reset_ratings = Start everyone's rating in this server afresh
    .log = See what managers have done
    .crowd = Let the whole server play the computer, by voting on each move

option = Options
    .opponent = Whom to invite; leave it out to invite anyone
    .rules = Which rule set
    .pieces = Pieces a side: 3 is quick, 5 is the usual game
    .clock = Time for each move
    .rated = Whether the game counts for ratings; hints need an unrated one
    .streak_limit = House rule: at most five throws in a turn
    .level = How well the computer plays
    .from = The house of the piece to move
    .game = The number of the game, shown above its board
    .by = What to rank by
    .page = Which page
    .user = Whose; leave it out for your own
    .language = The language of boards and other public messages
    .add_channel = Let games start in this channel; with none added, they start anywhere
    .remove_channel = Take a channel off that list
    .hide = Hide this member from the leaderboards
    .unhide = Show this member on the leaderboards again
    .reset = Go back to the usual for everything but hidden members
    .pace = Whether you make every choice, or I play those that hardly matter
    .together = Play both sides yourself, with someone at the same phone
    .strategy = Learn how to play well, in place of the rules
    .share = Show it to the whole channel
    .month = An earlier month, such as 2026-12
    .blocked = Whom to block
    .member = Which member
    .threads = Give each game a thread of its own
    .announcements = Post each morning's puzzle and each month's champion in this channel, or nowhere
    .timezone = Your city or zone, for the start of tournaments, the daily and each morning's message
    .name = What it is called
    .format = A league, unless you choose a Swiss, a knockout or an arena
    .rounds = Of a Swiss; leave it out to suit the number of players
    .starts = Such as 7pm, Friday 19:00 or in 2 hours, in the server's time zone
    .round_length = The longest that a round, league or arena may last; leave it out to suit the games
    .tournament-pieces = Pieces a side; 3 if left out
    .repeat = Whether to put it up again every week or month
    .own-language = The language of your private answers, and of your games against the computer
    .vote = How long a vote lasts; an hour if left out
    .first_to = Play a match, to this many wins
    .rival = Only the games against this person, with the score

## Names

side = Sides
    .red = Red
    .blue = Blue
    .scarabs = Scarabs
    .suns = Suns
computer = { $level } (computer)
crowd-name = Team Server
former-player = a former player
some-player = Player

# $name is one of those below. Each has to read well alone, in brackets.
house = { $house } ({ $name })
    .rebirth = House of Rebirth
    .seth = House of Seth
    .happiness = House of Happiness
    .nile = the Nile
    .spirits = House of the Spirits
    .double = House of the Double
    .beauty = House of Beauty
    .water = House of Water
    .three-truths = House of Three Truths
    .re-atoum = House of Re-Atoum
    .horus = House of Horus

level-novice = Novice
    .choice = Novice: for a first game
level-scribe = Scribe
    .choice = Scribe: a fair opponent
level-vizier = Vizier
    .choice = Vizier: strong
level-pharaoh = Pharaoh
    .choice = Pharaoh: nearly perfect

clock-5m = 5 minutes
    .choice = 5 minutes a move
clock-1h = 1 hour
    .choice = 1 hour a move
clock-8h = 8 hours
    .choice = 8 hours a move
clock-1d = 1 day
    .choice = 1 day a move
clock-3d = 3 days
    .choice = 3 days a move
clock-7d = 7 days
    .choice = 7 days a move

pace-adaptive = adaptive
    .choice = Adaptive: every choice at first, brisk once a turn waits an hour
    .note = ⚡ Once a turn has waited an hour, I play the moves that hardly matter, for both sides alike.
pace-full = full
    .choice = Full: you make every choice
pace-brisk = brisk
    .choice = Brisk: only the choices that matter
    .note = ⚡ Brisk: where the choice hardly matters, I play the best move, for both sides alike.

button = Buttons
    .accept = Accept
    .start = Start
    .decline = Decline
    .cancel = Cancel
    .rules = Rules
    .throw = Throw
    .why-not = Why is a piece stuck?
    .hint = Hint
    .move-down = Repost board
    .resign = Resign
    .offer = Offer to call it off
    .call-off = Call it off
    .rematch = Rematch
    .try-level = Play the { $level }
    .review = Review
    .replay = Replay
    .record = Record
    .game = Game { $game }
    .previous-page = ◀ Previous
    .next-page = Next ▶
    .learn = Learn in 3 minutes
    .play = Play the computer
    .first-game = Play a short game
    .next = Next
    .history = History
    .medal-guide = How to earn them
    .forget = Erase my data
    .chart = Chart
    .dice = Were the dice fair?
    .mistake = Mistake { $number }
    .throw-on = Throw for both sides
    .speed-up = Speed up
    .end-game = End the game
    .keep-playing = Keep playing
    .keep-data = Keep my data
    .highlights = Highlights
    .share = Share
    .quicker-pace = Quicker: brisk pace
    .quicker-pieces = Quicker: { $pieces } pieces
    .quicker-both = Quicker: brisk, { $pieces } pieces
    .keep-pace = Keep every choice
    .same-pace = Keep this pace
    .more-time = Give more time
    .daily = Daily
    .play-daily = Play the daily
    .todays-daily = Today's five
    .practice = Practice
    .strategy = Strategy
    .try-again = Try again
    .back-to-review = Back to the review
    .no = No
    .quick-game = Quick game
    .lobby = Lobby
    .watch = Watch { $game }
    .alert = { $on ->
            [yes] Stop pinging me for games
           *[no] Ping me for games
        }
    .post-anyway = Post mine anyway
    .computer-meanwhile = Play the computer meanwhile
    .join = Join
    .leave = Leave
    .standings = Standings
    .bracket = Bracket
    .start-now = Start now
    .end-now = End now
    .join-next = Join the next
    .tournament = Tournament
    .set-up = Set up
    .this-channel = This channel
    .cancel-tournament = Cancel the tournament
    .final-table = Final table
    .hall-of-fame = Hall of fame
    .void = Void the game
    .reset-ratings = Reset the ratings
    .unblock = Unblock { $number }
    .unlist = Remove channel { $number }
    .egypt = Senet in Egypt
    .medal-names = The medals' names
    .stretch = Show what happened
    .home = Home
    .more = More
    .commands = All commands
    .all-games = All my games
    .profile = Profile
    .medals = Medals
    .leaderboard = Leaderboard
    .settings = Settings
    .box = Which rules are on my box?
    .yes = Yes
    .die = A die
    .sticks = Sticks
    .vote = Vote
    .refresh = Refresh
    .next-game = Next game
    .crowd = Play the computer as a team
    .puzzle-meanwhile = A puzzle meanwhile
    .watch-meanwhile = Watch a game
    .step-through = Step through
    .back = Back
    .last-mistake = Previous mistake
    .next-mistake = Next mistake
    .play-from-here = Play from here

## When something cannot be done

fault = Sorry, something went wrong on my side. Every move that you have seen is safe. Please try again in a moment.
busy = I am too busy just now, and nothing was changed. Please try again in a few seconds.
too-fast = That is a lot at once. Please try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
unknown-command = I do not know that command. `/senet help` lists the ones that I do.
unknown-button = I do not know that button. `/senet board` shows your game with fresh ones.
bad-option = That is not a value that `{ $option }` can take. Please pick one from its list.
missing-option = That needs the option `{ $option }`.
not-a-person = That is a bot. Please name a person.
needs-server = That works only in a server that has added the bot.
bot-not-added = This server has not added me as a member, so games here have no clock and no rating. Someone with Manage Server can [add me](<{ $link }>).
bot-cannot-post = I may not post in this channel, so games here have no clock and no rating. Someone with Manage Server can give me **View Channel** and **Send Messages** here.
    .thread = I cannot post in this thread, so games here have no clock and no rating. Use a channel, or a public thread in which I have **Send Messages in Threads**.
challenge-private = Nobody else can see your challenge: Discord has shown it to you alone, since you may not send messages or use external apps here. Please try another channel.
not-understood = Sorry, I could not read what Discord sent me, and nothing was changed. If this goes on, please tell whoever runs me.
needs-manager = Only members with the Manage Server permission can do that.
no-picture = -# I cannot show the picture: I lack **Attach Files** here, or Discord limits this server's uploads.
no-file = **I cannot attach the file:** I need the **Attach Files** permission in this channel. Try it in a DM with me.
withheld = Only you can see this: { $why }.
    .channel = this server keeps Senet to other channels
    .barred = you are barred from playing in this server
    .flood = a lot has been shown here just now
not-shared = That was not shown to the channel: { $why }.

no-game = You have no game going. Start one with `/senet challenge`, or `/senet play` for the computer.
no-finished-game = You have not finished a game yet. Start one with `/senet challenge` or `/senet play`.
no-such-game = There is no game { $game } among yours or in this server.
game-gone = That game no longer exists: it was erased, or lost when I was restored from a backup.
game-damaged = Game { $game } is damaged in my database, so I cannot show it. If it was still going, it has ended with no winner.
newer-rules = Game { $game } was begun by a newer version of me. Whoever hosts me has to upgrade before it can go on.
ask-again = Things have changed since I asked, so I am asking again.
nothing-changed = Nothing was changed.
which-game = You have several games going, so say which one with the `game` option, or open one here:
not-your-game = You are not playing in game { $game }. Start your own with `/senet challenge` or `/senet play`.
not-your-turn = It is not your turn: the game is waiting for { $player }.
game-over = Game { $game } is over.
still-running = Game { $game } is still going on. This has to wait until it ends.
out-of-sight = Play this game in { $channel }: from here I cannot show your opponent the move.
no-such-house = There is no house { $house }. They are numbered from 1 to 30.
throw-first = Throw first: press **Throw**, or use `/senet move` with no house.
already-thrown = The throw has been made. Choose a move.
nothing-thrown = No piece is stuck, and no throw has been lost since your last press.
time-for-yourself = Only the player who is waiting can give more time.
time-given = { $player } now has until { $date } to move.
stale-board = That board was out of date, so your press moved nothing. It now shows the present position.

## Challenges

challenge = Challenges
    .person = { $opponent }, { $challenger } challenges you to { $rematch ->
            [yes] a rematch
           *[no] a game of Senet
        }!
    .anyone = { $challenger } would like a game of Senet. Anyone can accept!
    .computer = { $challenger } takes on the **{ $opponent }**.
    .together = { $challenger } sets up a game for two at one phone.
challenge-score = So far { $player } has won { $wins } and lost { $losses }.
challenge-terms = **{ $rules }** · { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    } a side{ $brisk ->
        [yes] {" "}· brisk
       *[no] {""}
    }{ $limit ->
        [yes] {" "}· five throws a turn at most
       *[no] {""}
    }
challenge-clock = { $clock } a move
challenge-no-clock = no clock
challenge-match = ⚔️ **A match:** first to { $first_to } wins, counted as one result. Each game:
    .brief = match to { $first_to } wins
challenge-takes-up = It goes on from that position, with you to move and with new dice.
challenge-length = It takes about { $sitting }.
    .daily = It takes about { $sitting } in one sitting, or **{ $daily }** if you each look in { $visits ->
            [1] once a day
            [3] three times a day
           *[other] every hour
        }.
# $from is empty, or the lower end of a range with its dash.
span = A length of time
    .minutes = { $from }{ $count } { $count ->
            [one] minute
           *[other] minutes
        }
    .days = { $from }{ $count } { $count ->
            [one] day
           *[other] days
        }
    .weeks = { $from }{ $count } { $count ->
            [one] week
           *[other] weeks
        }
    .hours = { $from }{ $count } { $count ->
            [one] hour
           *[other] hours
        }
challenge-no-pings = I cannot ping you here, so tell each other when you have moved.
challenge-expiry = This challenge expires { $time }.
challenge-seal = The throws are fixed in advance. Code to check them: { $commitment }
challenge-accepted = **Game { $game }** has begun: { $challenger } against { $opponent }.
    .together = **Game { $game }** has begun, for two at one phone. { $challenger } presses for both sides.
challenge-fate = How a challenge ended
    .declined = The challenge was declined.
    .cancelled = The challenge was withdrawn.
    .replaced = A newer challenge has taken the place of this one.
    .expired = The challenge has expired.
    .restored = I was restored from a backup, so these dice may have been seen. Please make a new challenge.

stakes-rated = rated
stakes-friendly = unrated
stakes-repeat = just for fun
    .note = Only { $games } games a day between the same two players count for ratings, leaderboards and medals, so this one is just for fun.
stakes-exposed = no longer counts
    .note = I was restored from a backup, which may have taken moves back. The throws after them may have been seen, so this game counts for nothing.
stakes-together = no rating or medals
    .name = two at one phone
stakes-practice = practice
    .note = This was practice from another game, so it earns nothing.

challenge-yourself = You cannot challenge yourself. Name a friend, leave `opponent` out to invite anyone, or try `/senet play`.
challenge-a-bot = Other bots cannot play Senet. To play against me, use `/senet play`.
challenge-an-outsider = { $player } is not in this server, and could not see the challenge.
nobody-else-here = There is nobody else here to accept. Use `/senet play` to play me, or challenge a friend in a server.
challenges-off = { $player } is not taking challenges.
challenges-wait = That is a lot of challenges at once. You can make the next { $time }.
challenge-alert = 🔔 For those who asked to be told: { $players }
piece-count = { $rules } is played with 1 to { $most } pieces a side, not { $asked }.
match-length = A match goes to between { $fewest } and { $most } wins. For one game, leave `first_to` out.
match-impossible = A match needs two people, and a channel where I may post its later games. For one game, leave `first_to` out.
wrong-channel = In this server, games start only in { $channels }.
too-many-games = { $player } already has { $most } games going, which is the most. One of them has to end first.
too-many-challenges = You already have { $count } challenges open, which is the most. Cancel one, or wait for an answer:
challenge-closed = That challenge is no longer open. Make a new one with `/senet challenge`.
challenge-taken = That challenge has already been accepted: it is game { $game }.
challenge-not-yours = That challenge is for { $player }. Make your own with `/senet challenge` or `/senet play`.
accept-own = You cannot accept your own challenge. While you wait, `/senet play` starts a game against the computer.
accept-elsewhere = A challenge can be accepted only on its own message.
decline-own = This is your own challenge. **Cancel** withdraws it.
cancel-others = Only { $player } can withdraw that challenge.
quicken-others = Only { $player } can change that challenge. You can make one of your own, with `/senet challenge pace:brisk`.
together-with-level = With `together` you play both sides, so there is no computer. Leave out `level` or `together`.
rematch-open = A rematch is already on offer. It is accepted on its own message:
rematch-running = The rematch has already begun: it is game { $game }.
rematch-former = That opponent no longer plays here.
rematch-elsewhere = Ask for the rematch in { $channel }, where your opponent can see it.
rematch-no-channel = That game's server has removed me, so there is nowhere to offer a rematch. Use `/senet challenge` for a new game.

## The board

board-head = **Game { $game }** · { $x } against { $o }
board-goal = 🎯 Be first to take all your pieces from 1 to 30, and off the board.
board-hints = { $player } has taken { $hints ->
        [one] a hint
       *[other] { $hints } hints
    }.
board-offer = 🤝 { $player } offers to call the game off, with no winner. It is up to { $other }.
board-speed-up = ⏩ Slow going? If you both press **Speed up**, I play the moves that hardly matter, for both sides alike.
    .wanted = ⏩ { $player } would like me to play the moves that hardly matter, for both sides alike. { $other } can agree with **Speed up**.
board-adapted = ⚡ A turn waited an hour, so I now play the moves that hardly matter.
board-keep-pace = { $player } would like you both to make every choice yourselves. { $other } can agree with **Keep every choice**.
board-warning = ⏳ { $player }, your time runs out { $time }{ $loses ->
        [yes] , and that loses the game.
       *[no] , and the game will be called off.
    }
    .stand-in = ⏳ { $player }, your time runs out { $time }. I will then make this move for you, and the next missed turn loses.
board-new-channel = 📦 This game has moved here, because I can no longer post where it was.
game-moved = 📦 { $player }, I could not post here for a while, so game { $game } has moved to { $channel }. If you cannot see that channel, this button brings the game back.
    .clock = Your clock waits until you play there.
board-moved = -# The board of game { $game } is now further down.
match-score = ⚔️ Match to { $first_to } wins: { $x }, { $o }
    .won = **The match goes to** { $player }.
    .void = The match ends with no result.
match-at-stake = Resigning or running out of time loses the whole match.
match-next = ⚔️ The match goes on: { $one } against { $other }, with new dice.

prompt = What the player is to do
    .choose = **{ $side } threw { $number }.** { $player }, choose a move{ $deadline }.
    .retreat = **{ $side } threw { $number }, and nothing can go forward.** { $player }, choose a piece to go back{ $deadline }.
    .spare = **{ $side }: { $number ->
            [one] 1 step is
           *[other] { $number } steps are
        } left over.** { $player }, choose another piece to move{ $deadline }.
    .throw = **{ $side } to throw.** { $player }, press Throw{ $deadline }.
    .deadline = (due { $time })
    .finish = **The finish: { $side } to throw.** { $player }, press Throw.

story = What has happened
    .opened = { $side } opened with { $detail }.
    .moved = { $side } threw { $throw }: { $detail }.
    .lost = { $side } threw { $throw }: no move{ $detail }.
    .forfeited = { $side } threw { $throw }: forfeited, as the fifth throw of the turn.
    .spare = { $first }; with the steps left over, { $then }
    .gain = { $side } { $houses ->
            [0] gained nothing
            [one] gained 1 house
           *[other] gained { $houses } houses
        }
    .loss = { $side } fell back { $houses ->
            [one] 1 house
           *[other] { $houses } houses
        }
    .swaps = - Swaps: { $list }
    .drownings = - Into the water: { $list }
    .off = - Pieces off: { $list }
    .idle = { $throws } throws in a row had no move.
    .idle-side = { $side } had no move for { $throws } throws in a row.
    .automatic = I picked some moves.
    .stretch = In { $throws ->
            [one] 1 throw
           *[other] { $throws } throws
        }, { $x } and { $o }.
stretch = **Game { $game }**, from throw { $first } to { $last }
    .alt = An animation of those throws, move by move.

move-told = A move in the story
    .back = { $path } backward
    .rebound = { $path }, stopping short of a safe house
    .swap = { $path }, sending { $enemy } to { $from }
    .water = { $path }, into the water and back to { $reborn }
    .wall = { $path }, making a wall

move-label = A move on a button
    .off = off
    .swap = swap
    .water = water
    .safe = safe
    .back = back
    .rebound = rebound

twist = The first time that something happens
    .opening = Each side opens with a set move: its front piece goes one house.
    .throw-again = { $rules ->
            [scarabs] A 1, 4 or 6
            [kendall] A 1, 4 or 5
           *[pharaohs] A 1 or a 4
        } earns another throw.
    .swap = Land on a lone enemy and the two swap places. Two side by side protect each other.
    .water = House 27 is water: the piece goes back to 15, or { $rules ->
            [scarabs] starts over
           *[other] to the first empty house below
        } if 15 is taken.
    .backward = When no piece can go forward, one has to go backward.
    .rebound = An enemy on 26, 28 or 29 is safe: the mover stops one house short.
    .spare-steps = Steps that a piece cannot use go to another piece, if one can use them.
    .wall = Three in a row make a wall, which no enemy piece can pass.
    .seth = House 21, the House of Seth, holds a piece until a 1, 4 or 6 is thrown.
    .beauty = { $rules ->
            [pharaohs] A piece gets past the water only from 26.
           *[other] Every piece has to stop on 26.
        } After that, 28, 29 and 30 need exactly 3, 2 and 1 to leave.
    .dead-throw = A 5 moves nothing, and ends the turn.
    .forfeit = By the house rule, a fifth throw that would earn a sixth is forfeited.

caption = Words on the picture
    .to-move = { $side } to move
    .to-throw = { $side } to throw
    .won = { $side } won
    .void = No winner
    .no-move = No move
    .hint = The best move
    .better = Better: { $label }
    .puzzle = Find the best move
    .best = Best: { $label }
    .panel = The race game of ancient Egypt

alt = The picture in words
    .board = Senet board, { $rules }. Houses run from 1 to 30. { $caption }.
    .pieces = { $side }: { $count ->
            [0] no pieces left
           *[other] on { $houses }
        }; { $off } taken off.
    .pairs = Protected pairs: { $list }.
    .pair = { $first } and { $last }
    .walls = Walls: { $list }.
    .wall = { $first } to { $last }
    .throw = The throw is { $throw }{ $spare ->
            [0] .
           *[other] , with { $spare } left over.
        }
    .moves = Moves: { $moves }.
    .best = Best: { $label }.
text-board-key = X { $x }, O { $o }, ~ water

# For a screen reader. alt.pieces, alt.pairs and alt.walls go into it too.
spoken = The position:
    .before = The position before the move:
    .threats = Open to a swap: { $list }.
    .threat = { $house } by a throw of { $throws }
    .or = { $first } or { $last }
    .no-threats = Nothing is open to a swap.
    .move = { $from } to { $to }
    .off = { $from } off the board
    .automatic = (my pick)
    .solved = right
    .near = nearly
    .missed = missed
    .unanswered = no answers yet
    .earned = earned

## Why a piece is stuck

why-not = { $side } threw **{ $number }**:
    .spare = { $side }, with **{ $number }** left over:
    .retreat = Nothing can go forward, so a piece has to go back.
    .no-move = { $side } threw **{ $number }**, and had no move:
    .earlier = **Other throws with no move**, the latest first:
    .lost = - { $side } threw { $number }: { $reasons }.
can-move = ✅ { $label }
cannot-move = ⛔ { $from }: { $reason }
all-blocked = every piece is blocked

obstacle-no-piece = there is no piece on that house.
    .brief = no piece
obstacle-enemy-piece = that is your opponent's piece.
    .brief = the opponent's piece
obstacle-dead-throw = a 5 moves nothing.
    .brief = a 5 moves nothing
obstacle-just-moved = it has just moved, and the steps left over are for another piece.
    .brief = { $from } has just moved
obstacle-own-piece = it would land on a piece of its own side, on { $house }.
    .brief = { $from } is blocked by its own piece on { $house }
obstacle-protected = the enemy on { $house } is protected by the friend beside it.
    .brief = { $from } cannot hit the protected piece on { $house }
obstacle-safe-house = the enemy on { $house } is in a safe house.
    .brief = { $from } cannot hit the piece in safe house { $house }
obstacle-wall = it cannot pass the wall of three on { $house } to { $last }.
    .brief = { $from } is behind a wall
obstacle-no-room = the enemy on { $house } is in a safe house, and there is no empty house to stop on just before it.
    .brief = { $from } has no room before { $house }
obstacle-seth = the House of Seth lets a piece go only on a 1, 4 or 6.
    .brief = 21 needs a 1, 4 or 6
obstacle-beauty = it has to stop on 26 before it can { $rules ->
        [pharaohs] get past the water
       *[other] go further
    }.
    .brief = { $from } has to stop on 26 first
obstacle-exact = from there a piece only leaves the board, with exactly { $needed }.
    .brief = { $from } needs exactly { $needed } to leave
obstacle-straggler = no piece may leave while its side has one on the first row, as on { $house }.
    .brief = { $from } cannot leave while { $house } is on the first row
obstacle-before-start = it would go back past house 1.
    .brief = { $from } has no room to go back

## Hints

hint = **Your chance of winning after each move**
    .best = ⭐ **{ $label }** · { $chance }%
    .other = ▫️ { $label } · { $chance }%
    .note = Your opponent can see that you took a hint. A game with hints earns no medals for skill.
    .note-computer = A game with hints earns no medals for skill.
hint-rated = Hints are for unrated games. Play the computer, or challenge with `rated:False`. After this game, **Review** shows the best moves.
hint-tournament = There are no hints in a tournament. After this game, **Review** shows the best moves.

# $other is the move that the best one is compared with.
reason = Why the best move is the best
    .wins = 💡 It wins the game.
    .close = ⚖️ A close call: { $other } is only { $gap } behind.
    .subtle = No simple count sets it apart from { $other }: the gain shows only further on.
    .spare = With the steps left over played best, it is { $line }.
    .then = { $first }, then { $then }
    .against = { $claim }, against { $value } after { $other }.
    .lead = It gains ground: { $houses ->
            [one] **1** house
           *[other] **{ $houses }** houses
        } more in the race than { $other }.
    .drowns = It stays dry: with { $other } the piece drowns, and goes back to { $reborn }.

# Each goes into reason.against as its $claim.
figure = What the best move does better
    .exposure = It is safer: the chance that the enemy's next throw can swap a piece back is { $value }
    .threat = It attacks: the chance of a swap with the next throw is { $value }
    .targets = It stays behind the enemy. Pieces ahead that it may yet swap: { $value }
    .water = It runs less risk of the water: the chance of being forced into it within three throws is { $value }
    .enemy-water = It squeezes the enemy: their chance of being forced into the water within three throws is { $value }
    .stuck = It keeps moving: the chance that the next throw takes nothing forward is { $value }
    .enemy-stuck = It holds the enemy up: the chance that their next throw takes nothing forward is { $value }
    .shut-out = It blocks: the chance that it shuts an enemy piece out of their next throw is { $value }
    .blocked = It keeps the way clear: the chance that the enemy blocks a piece on the next throw is { $value }
    .options = It keeps a choice: the chance of two or more moves forward that avoid the water, with the next throw, is { $value }
    .in-play = It is in no hurry. Pieces left that could use an awkward throw: { $value }
    .before-beauty = It leaves fewer pieces that still need to stop on 26: { $value }
    .reach-beauty = It aims at 26: the chance of landing there with the next throw is { $value }
    .take-off = It is ready to leave: the chance that the next throw can take a piece off is { $value }
    .sheltered = It keeps to shelter. Pieces in safe houses: { $value }
    .reach-shelter = It aims at shelter: the chance of reaching a safe house with the next throw is { $value }
    .before-water = It gets past the water. Pieces that have yet to pass it: { $value }
    .protected = It keeps together. Pieces protected by a neighbour: { $value }
    .walled = It has the better wall. Pieces that stand in one: { $value }
    .straggler = It brings up the rear: the last piece stands on { $value }
    .anchor = It keeps a piece back, to swap with and to use spare throws: the last one stands on { $value }

# What a mistake was about, after "The costliest mistakes:".
theme = Kinds of mistake
    .race = giving up ground, such as by missing a swap
    .safety = leaving pieces open to a swap
    .attack = passing up chances to attack
    .water = misjudging the water
    .blocking = letting the enemy through
    .freedom = running out of good moves
    .finish = the last houses

## Puzzles

puzzle = **You are { $side }, and threw { $number }.** Find the best move.
    .spare = **You are { $side }, with { $number } left over from the throw.** Find the best move.
    .right = ✅ **Right: { $best }.** It leads by { $lead }.
    .as-good = ✅ **Good: { $played }.** It is only { $cost } behind { $best }, which is a close call.
    .wrong = ❌ { $played } costs { $cost } in winning chance. **The best move is { $best }.**
    .chance = { $label }: { $chance }%
    .chances = Chance of winning after { $list }.
    .one-try = You have answered this one before, and only the first try counts.
puzzle-gone = That puzzle is no longer open. `/senet daily` and `/senet practice` go on from where you are.

# $title is the date and the rule set.
daily = The daily
    .heading = **Daily { $number }/{ $of }** · { $squares } · { $title }
    .intro = Five positions, from easy to hard, the same for everyone. You have one try at each.
    .late = This is an earlier daily, which is still open and counts for your streak.
    .finished = **Daily done!** { $title }
    .shared = **Senet daily** of { $player } · { $title }
    .score = { $squares } **{ $solved }/{ $of }**
    .streak = 🔥 Streak: { $days ->
            [one] 1 day
           *[other] { $days } days
        }
    .next = The next five come { $time }.
    .key = 🟩 the best move · 🟨 within 3% · 🟥 further off.{ $missed ->
            [yes] {" "}What you missed comes back in Practice in a few days.
           *[no] {""}
        }
daily-over = That daily is over, and there is a new one.
daily-shared = You have already shared that result in this channel.

practice = **Practice** · { $rules } · { $origin }
    .fresh = for your puzzle rating of { $rating }
    .mistake = your own mistake in game { $game }
    .missed = one that you missed before
    .rating = Puzzle rating: **{ $rating }** ({ $gain })
    .returns = This one will come back in { $days } days.

## The end of a game

resign-question = Resign game { $game } against { $opponent }? It counts as a loss{ $rated ->
        [yes] , and lowers your rating.
       *[no] .
    }
resign-question-void = Resign game { $game } against { $opponent }? It has barely begun, so it ends with no winner.
resign-question-together = End game { $game }? It stops where it stands, with no winner.
walkouts = You may leave { $most } games a day before both sides have chosen a move. After that it is a loss, so that nobody can pick their dice.
offer-made = Your offer is on the board. It stands until your opponent moves, or one of you presses **Keep playing**.
own-offer = That is your own offer, and it is waiting for { $player }. The button beside it withdraws it.
no-offer = The game is called off only when your opponent has offered it and you agree.
game-ended = Game { $game } has ended.

result = How it ended
    .race = 🏆 **{ $side } won!** { $winner } took the last piece off.
    .resignation = 🏆 **{ $side } won.** { $loser } resigned to { $winner }.
    .timeout = 🏆 **{ $side } won.** { $loser } ran out of time against { $winner }.
    .called-off = **No winner:** both players agreed to call the game off.
    .abandoned = **No winner:** nobody moved for 30 days.
    .unfinished = **No winner:** the game was not played to the end.
    .never-began = **No winner:** the game ended before both sides had chosen a move.
    .together = 🏆 **{ $side } won!**
    .put-away = **No winner:** the game was not played out.
    .deadline = 🏆 **{ $side } won.** The round ended, and { $loser } had kept the game waiting longer than { $winner }.
    .played-out = 🏆 **{ $side } won** for { $winner }. The tournament's time was up, so **I played this game out**, with its own dice and my best moves for both sides. It is unrated.
    .voided = 🚫 **Voided by a manager:** this game counts for nothing.
voided-by = It was voided by { $manager }{ $own ->
        [yes] , **who played in it**.
       *[no] .
    }
rating-changes = 📈 Ratings: { $changes }
ended-early = A game resigned or timed out this early (under ten throws per piece) counts as a loss, but earns the winner nothing.
one-piece = With one piece there is nothing to choose, so the game is unrated, and adds to no count of games, days or wins.
try-stronger = That is a run of wins. Ready for the { $level }?
try-gentler = That is a hard run. The { $level } is gentler, and **Review** shows what to mend.

proof =
    Seed, the secret number behind every throw: `{ $seed }`
    Its SHA-256, the code shown in [the challenge](<{ $link }>) before the first throw: `{ $commitment }`
    Salt, the id of that message: `{ $salt }`
record = **The record of game { $game }.** `senet verify { $file }` checks every throw and move in it. The bot's docs also have a short script that recomputes the throws.
record-alt = The record of game { $game }, as JSON
replay = **Game { $game }** again, all { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    } of it.
replay-alt = An animation of Senet game { $game }, move by move. { $result }.
highlights = **Highlights of game { $game }**
    .moment = Throw { $throw }: chance for { $side } { $before }% → { $after }%
    .winning = Throw { $throw }: the last piece off
    .game = { $rules }, { $throws ->
            [one] 1 throw
           *[other] { $throws } throws
        }
    .tally = { $side }: luck { $luck }, accuracy { $accuracy }
    .alt = An animation of the turning points of Senet game { $game }, with the chance of winning. { $moments }.
shared-by = Shared by { $player }
share-elsewhere = A game can be shared only in the server or conversation where it was played.
share-failed = I could not show that to the channel.
share-onlooker = Only a game's two players can share it.

## Review

review = **Review of game { $game }**
    .tally = { $player }: luck **{ $luck }** · accuracy { $accuracy }
    .mistake = at throw { $number }, { $played } cost { $cost }; **{ $better }** was better.
    .no-mistakes = Neither side made a real mistake.
    .method = Luck and costs are in winning chance, as the computer estimates it. Accuracy is 100% for the best moves and 0% for random ones.
    .chart = Chance of winning
    .alt = A chart of the chance of winning through the game. For { $side } it ranged from { $lowest }% to { $highest }%, and ended at { $end }%.
    .automatic = ⚡ { $moves ->
            [one] The move that I picked counts
           *[other] The { $moves } moves that I picked count
        } for neither side.
    .ungraded = not graded, with so little at stake
    .fine = ✨ { $mark } Well found: at throw { $number }, **{ $played }** was easy to miss, and best by { $gap }.
    .retry = **Game { $game }**, throw { $number }, once more
grade = Accuracy in a word
    .superb = superb
    .strong = strong
    .fair = fair
    .loose = weak
    .wild = near random
nothing-to-review = Game { $game } ended before any throw was played, so there is nothing to review.
step = **Game { $game }** · choice { $number } of { $of }, at throw { $throw }
    .played = { $player } played **{ $label }**.
    .mistake = ❌ That cost { $cost }.
    .note = Each figure is the chance of winning after that move.

decider = { $by ->
        [dice] The dice decided it:
        [play] Play decided it:
       *[neither] Over the whole game,
    } { $luck }; { $play }.
    .stopped = { $how ->
            [resignation] A resignation ended it
            [timeout] The clock ended it
           *[void] It was not played out
        }, when { $side } had a { $chance }% chance. Until then, { $luck }; { $play }.
    .luckier = { $side } had the better dice
    .luckier-even = the dice were about even
    .abler = { $side } played better
    .abler-even = both played about equally well
    .uncompared = too little was at stake to say who played better

dice = **Were the dice fair in game { $game }?**
    .throws = - { $throws ->
            [one] 1 throw
           *[other] { $throws } throws
        }, averaging { $seen } against an expected { $expected }: { $usual }.
    .lost = - Throws with no move: { $seen }, against an expected { $expected }: { $usual }.
    .streak = - At most { $longest } in one turn: { $usual }.
    .note = With six things measured, fair dice often make one of them unusual.
    .check = Every throw follows from the seed and the salt, so none could be changed once play began. To check, get the file with `/senet record game:{ $game }` and run `senet verify` on it.
usual = ordinary
    .unusual = unusual (about 1 game in { $games })
    .rare = rare (about 1 game in { $games })

## Lists

your-games = **Your games**
game-row = A game in a list
    .your-turn = **{ $game }** · { $opponent } · **your turn**
    .their-turn = **{ $game }** · { $opponent } · their turn
    .won = 🏆 **{ $game }** · won against { $opponent }
    .lost = ▫️ **{ $game }** · lost to { $opponent }
    .void = ➖ **{ $game }** · no winner, with { $opponent }
    .unreadable = ⚠️ **{ $game }** · cannot be read
    .together = 👥 **{ $game }** · two at one phone
    .practice = 🧪 **{ $game }** · practice against { $opponent }
game-suggestion = { $game } · { $opponent } · { $date }
game-suggestion-turn = { $game } · { $opponent } · { $date } · your turn
history-title = **Finished games** of { $player } · page { $page } of { $pages }
history-rival = Against { $rival }: **{ $wins }** won, **{ $losses }** lost
history-note = Open a game for its review, replay and record.
history-elsewhere = Someone else's games can be seen only in the server where they were played.
no-history = There are no finished games of { $player } to show here.
    .rival = There are no finished games between { $player } and { $rival } to show here.

leaderboard-title = 🏆 **Leaderboard: { $ranking }** · page { $page } of { $pages }
leaderboard-empty = Nobody is here yet. { $how }
leaderboard-was-empty = Nobody was on it that month.
leaderboard-absent = You are not here yet. { $how }
leaderboard-hidden = This server's managers have hidden you from its leaderboards.
leaderboard-idle = You are back on this board with your next rated game. It lists those who have played in the last { $days } days.
leaderboard-provisional = A new rating rests on fewer than { $games } games, and may still change a lot.
leaderboard-counting = Rated games count, up to { $games } a day with the same opponent, unless cut short early.

ranking-rating = rating
    .choice = Rating
    .score = { $score }{ $provisional ->
            [yes] {" "}(new)
           *[no] {""}
        } · { $wins } won, { $losses } lost
    .how = To get on it, play a rated game out: `/senet challenge`.
ranking-wins = wins
    .choice = Wins
    .score = { $score ->
            [one] 1 win
           *[other] { $score } wins
        }
    .how = To get on it, win a rated game that is not cut short early: `/senet challenge`.
ranking-month = wins this month
    .choice = Wins this month
    .score = { $score ->
            [one] 1 win
           *[other] { $score } wins
        }
    .how = To get on it, win a rated game this month that is not cut short early: `/senet challenge`.
    .past = wins in { $month }
ranking-medals = medals
    .choice = Medals
    .score = { $score ->
            [one] 1 medal
           *[other] { $score } medals
        }
    .how = To get on it, finish a game here, or the lesson: `/senet learn`.
ranking-computer = rating against the computer
    .choice = Rating against the computer
    .score = { $score }
    .how = To get on it, play the computer here with three or more pieces and no hints: `/senet play`.
ranking-daily = daily puzzles solved this month
    .choice = Daily puzzles solved this month
    .score = { $score ->
            [one] 1 puzzle
           *[other] { $score } puzzles
        }
    .how = To get on it, finish a daily here: `/senet daily`.
    .past = daily puzzles solved in { $month }
ranking-champions = 🏆 **Hall of fame** · page { $page } of { $pages }
    .choice = Champions of months and tournaments
    .how = Win a tournament, or the most rated games in a month.
month-of-what = Only `by:month` and `by:daily` go by the month.
bad-month = Write the month like `2026-12`. It has to be this one or an earlier one.

## Profiles and medals

profile = { $player } · rating **{ $rating }** · { $caption }
    .unrated = no rating here yet
    .uncounted = { $games ->
            [one] 1 of these games adds
           *[other] { $games } of these games add
        } nothing to a rating, a run of wins or a total for a medal: cut short early, with one piece, or past { $most } a day with the same person. Any loss ends a run.
    .rank = { $rank ->
            [0] unranked
           *[other] rank { $rank }
        }{ $provisional ->
            [yes] , still new
           *[no] {""}
        }
    .tally = { $kind }: { $wins } won, { $losses } lost
    .streak = Wins in a row
    .best-streak = Best run
    .medals = Medals
    .mistakes = Mistakes a game
    .against = Against { $name }
    .score = won { $wins }, lost { $losses }
    .won = Won
    .lost = Lost
    .puzzle-rating = Puzzle rating
    .daily-streak = Daily streak
    .form = 🎯 Accuracy: { $accuracy }.
    .form-rising = 📈 Accuracy of late: { $accuracy }, up from { $earlier }.
    .form-falling = 📉 Accuracy of late: { $accuracy }, down from { $earlier }.
    .form-steady = 🎯 Accuracy of late: { $accuracy }, much as before ({ $earlier }).
    .weakness = The costliest mistakes: { $theme }.
    .trophies = Trophies
    .computer-rating = Computer rating
no-profile = { $player } has not played here yet. `/senet challenge` would mend that.

cabinet-count = { $earned } of { $all } medals
cabinet-alt = A cabinet with { $count }. { $names }
medal-earned = 🏅 { $player } earned **{ $name }**: { $how }
medals-earned = 🏅 { $player } earned:
medal-guide-note = Games with no winner, games cut short early and more than three a day with the same person earn nothing.

# A .how may end with its conditions in brackets. They are left out when the medal is announced.
medal-lesson = House of Life
    .how = finish a lesson.
    .lore = The House of Life was where written knowledge was kept and made.
medal-first-game = Opener of the Ways
    .how = finish a game.
    .lore = That is what the name of the jackal god Wepwawet means. His standard led processions.
medal-first-win = True of Voice
    .how = win a game.
    .lore = It was said of the dead who had passed their judgement.
medal-wall = White Walls
    .how = build a wall of three.
    .lore = White Walls was a name of the capital, Memphis.
medal-great-wall = Imhotep
    .how = build a wall of five.
    .lore = He was King Djoser's chancellor, and perhaps the architect of the step pyramid.
medal-long-swap = Wrath of Seth
    .how = send an enemy back five houses or more in one swap.
    .lore = The god Seth was lord of the desert.
medal-long-turn = Favour of Shai
    .how = throw seven times in one turn.
    .lore = Shai was the god who set a person's fate.
medal-drowned = Friend of Sobek
    .how = win after three trips into the water.
    .lore = The crocodile god Sobek was said to have made the Nile from his sweat.
medal-dry = The Red Land
    .how = win without touching the water (a finished race, 5 or more pieces).
    .lore = The Red Land was the desert, on either side of the black soil of the Nile.
medal-shutout = Sekhmet
    .how = win before the other side has a piece off (a finished race, 3 or more pieces).
    .lore = The lion-headed goddess Sekhmet stood by the king in battle.
medal-close-finish = Scales of Maat
    .how = win a close race (their last piece on 28 to 30, 3 or more pieces).
    .lore = The heart of the dead was weighed against the feather of Maat: truth and order.
medal-comeback = Bennu Bird
    .how = win from under a 10% chance (a finished race, 3 or more pieces, no hints).
    .lore = The Bennu, a heron of the sun and of rebirth, may be the model of the phoenix.
medal-beat-novice = Sidelock of Youth
    .how = beat the Novice (3 or more pieces, no hints).
    .lore = A braid at the side of the head marked a child.
medal-beat-scribe = Seshat's Scroll
    .how = beat the Scribe (3 or more pieces, no hints).
    .lore = Seshat was the goddess of writing and counting.
medal-beat-vizier = Sekhem Sceptre
    .how = beat the Vizier (3 or more pieces, no hints).
    .lore = Viziers and other high officials carried this sceptre.
medal-beat-pharaoh = Uraeus
    .how = beat the Pharaoh (3 or more pieces, no hints).
    .lore = The uraeus is the cobra on the front of the king's crown.
medal-flawless = Wisdom of Thoth
    .how = play almost perfectly (under 5% given away in 20 or more choices, 3 or more pieces, no hints).
    .lore = Thoth was the god of wisdom, and the patron of scribes.
medal-win-pharaohs = White Crown
    .how = win a Game of Pharaohs.
    .lore = It was the crown of Upper Egypt.
medal-win-scarabs = Khepri
    .how = win at Scarabs and Suns.
    .lore = Khepri was the rising sun, pushed into the sky as a scarab pushes its ball.
medal-win-kendall = Nefertari's Board
    .how = win by Kendall's rules.
    .lore = Queen Nefertari is painted in her tomb playing Senet.
medal-all-rules = Double Crown
    .how = win in all three rule sets.
    .lore = It joined the white crown and the red, for rule over all Egypt.
medal-seven-pieces = Seven Hathors
    .how = win with seven pieces.
    .lore = These seven goddesses foretold a person's future.
medal-opponents = Voyage to Punt
    .how = play five different people.
    .lore = Hatshepsut sent trading ships to the distant land of Punt.
medal-ten-games = Djed Pillar
    .how = finish 10 games.
    .lore = The djed pillar stood for stability.
medal-seven-days = Barque of Ra
    .how = finish a game on seven different days.
    .lore = The sun god Ra sailed across the sky by day, and through the underworld by night.
medal-five-in-a-row = Horus Victorious
    .how = win five games in a row.
    .lore = After long battles, Horus beat Seth and became king.
medal-many-wins = Ankh
    .how = win 25 games.
    .lore = Ankh is the Egyptian word for life.
medal-many-games = Heh of Millions
    .how = finish 100 games.
    .lore = The god Heh stood for millions of years.
medal-first-daily = Akhet
    .how = finish a daily.
    .lore = Akhet is the horizon. Its sign is the sun rising over a mountain.
medal-perfect-daily = Eye of Horus
    .how = solve all five puzzles of a daily.
    .lore = Seth destroyed the eye, and Thoth made it whole again.
medal-daily-week = Star of Sopdet
    .how = finish the daily seven days in a row.
    .lore = Sopdet is the star Sirius, whose return announced the Nile's flood.
medal-daily-month = Moon of Khonsu
    .how = finish the daily 30 days in a row.
    .lore = Khonsu was god of the moon. His name means traveller.
medal-many-puzzles = Sphinx
    .how = solve 100 puzzles at the first try.
    .lore = In Egypt the sphinx, a lion with a human head, was a guardian.

## Settings

settings-title = **Your settings**, in every server
setting-throw = { $on ->
        [yes] ✅ **Throw button: on.** You make each of your throws yourself, except at a brisk pace.
       *[no] ▫️ **Throw button: off.** I throw for you until the finish.
    }
    .button = { $on ->
            [yes] Turn Throw button off
           *[no] Turn Throw button on
        }
setting-pings = { $on ->
        [yes] ✅ **Turn pings: on.** I ping you when a turn has waited two minutes, and with a result that you missed.
       *[no] ▫️ **Turn pings: off.** I ping you only when a game begins or changes channel, or your time is running out.
    }
    .button = { $on ->
            [yes] Turn pings off
           *[no] Turn pings on
        }
setting-challenges = { $on ->
        [yes] ✅ **Challenges: on.** Anyone may challenge you.
       *[no] ▫️ **Challenges: off.** Nobody can challenge you, but you can still challenge others.
    }
    .button = { $on ->
            [yes] Turn challenges off
           *[no] Turn challenges on
        }
setting-words = { $on ->
        [yes] ✅ **Positions in words: on.** For a screen reader, each board is told in its message, with pairs, walls and threats, and without emoji.
       *[no] ▫️ **Positions in words: off.** Turn them on for a screen reader.
    }
    .button = { $on ->
            [yes] Turn positions in words off
           *[no] Turn positions in words on
        }
setting-language = 🌐 **Language: { $language }.** `/senet settings language:` chooses it for your private answers, and your games against the computer.

config-summary =
    {"**"}Senet in this server**
    Rules: { $rules }
    Pieces a side: { $pieces }
    Time for a move: { $clock }
    Pace: { $pace }
    Five throws a turn at most: { $limit ->
        [yes] yes
       *[no] no
    }
    A thread for each game: { $threads ->
        [yes] yes
       *[no] no
    }
    Each morning's puzzle, and champions: { $announcements }
    Time zone: { $zone }
    Language: { $language }
    Games start in: { $channels }
    Hidden from the leaderboards: { $hidden }
    -# Change these with the options of `/senet config`. A challenge may still ask for other rules, pieces, time or pace.
config-any-channel = any channel
config-nobody = nobody
config-off = off
bad-zone = I do not know that time zone. Type a large city near you, such as `London`, and pick from the list. Abbreviations such as `CST` stand for several zones.
channel-not-listed = { $channel } is not on the list of channels where games start.
too-many-channels = The list holds at most { $most } channels. Remove one first.

forget-question =
    {"**"}Erase your data?** The file holds your settings, ratings, medals, puzzles and games, so save it first if you want it.
    Your id, names, settings, medals, puzzles and ratings go from every server, for good. Your opponents keep their results, against "a former player".{ $running ->
        [0] {""}
        [one] {" "}You also resign the game that you have going.
       *[other] {" "}You also resign the { $running } games that you have going.
    }
    -# After an erasure, a scrambled form of your id stays only while it has something to uphold: for a day if you had just played, until a Swiss tournament of yours ends, or while a server hides or bars you or someone blocks you. The host's daily backups lose you within a week, and restoring one does not bring you back. Messages already in Discord stay there.
forget-again = Your games have changed since I asked, so nothing was erased, and I am asking again.
forget-file = Your data, as JSON
forget-done = Your data has been erased. If you play again, you start afresh.
forget-nothing =
    I keep no name, game or setting of yours.
    -# After an erasure, a scrambled form of your id stays only while it has something to uphold: for a day if you had just played, until a Swiss tournament of yours ends, or while a server hides or bars you or someone blocks you.

help-support = [Report a problem](<{ $link }>)
help-privacy = [Privacy policy](<{ $link }>)
help =
    {"**"}Play**
    `/senet challenge` a friend, or anyone here · `/senet play` the computer
    `/senet lobby` who is waiting · `/senet tournament`
    `/senet play together:True` is for two at one phone
    `/senet board` shows your game again · `/senet move` · `/senet hint` · `/senet resign`
    {"**"}Learn**
    `/senet learn` by doing, and with `strategy:True` to play well · `/senet rules` on one screen
    `/senet daily` five puzzles a day · `/senet practice` on your own mistakes
    {"**"}Look back**
    `/senet review` luck and skill · `/senet replay` · `/senet history` · `/senet record` to check the dice
    {"**"}Compare**
    `/senet leaderboard` · `/senet profile` · `/senet medals`
    {"**"}Set up**
    `/senet settings` (language, screen reader) and `/senet block` for you · `/senet config` and `/senet-admin` for the server

    -# **Your data:** I keep your Discord id and names, your settings, games, puzzles, ratings and medals, to run the game and nothing else. I cannot read messages. `/senet forget` gives you a copy and erases it.
home = **Senet** is the race game of ancient Egypt. `/senet challenge` invites a friend.
    .daily = 🧩 Today's daily is waiting.
    .daily-done = 🧩 You have done today's daily.
    .data = I keep your id, names and games, and cannot read messages. `/senet forget` erases your data.
    .more = **What would you like to see?**
    .crowd = 🗳️ The server is playing the computer, in { $channel }.

## The club

welcome = 👋 Hello! I bring **Senet**, the race game of ancient Egypt. A manager can press **Set up** to give it a channel, with a puzzle each morning and a monthly league. Anyone can already use `/senet challenge`.
set-up = The steps of Set up
    .channel = **Which channel is for Senet?** Choose one that every member can see.
    .other-channel = Choose a channel
    .zone = **What time is it for most of you?** Days and tournaments will go by that zone.
    .zones = Choose a time zone
    .zone-note = If yours is missing, choose the nearest. `/senet config timezone:` has them all.
    .done = **All set.** The panel is in { $channel }: pin it, so that members find it. A puzzle comes there each morning.{ $league ->
            [yes] {" "}A monthly league is open there too, so press **Join** on it.
           *[no] {""}
        }
    .closed = I may not post in { $channel }. Give me **View Channel** and **Send Messages** there and choose the zone again, or start again with another channel.
    .try-again = Discord did not take the panel just now, so nothing was set up. Please choose the zone again.

panel =
    {"##"} Senet
    The race game of ancient Egypt. I offer only legal moves, so just start.
    ⚡ **Quick game** finds you an opponent.
    🧩 **Daily** is five new puzzles.
    -# `/senet help` has the rest.
panel-posted = Pin that message, so that members find it. Each morning's puzzle and each month's champion will be posted in this channel; `/senet config announcements:False` turns them off.
    .no-games = ⚠️ Games cannot start in this channel, so some of its buttons will refuse. `/senet config add_channel` mends that.
cannot-post-here = I may not post in this channel. Give me **View Channel** and **Send Messages** here, or use another channel.
and-more = and { $count } more

lobby = **Lobby** of { $channel } · page { $page } of { $pages }
    .nobody-waiting = Nobody is waiting for a game here. **Quick game** finds one, or leaves your challenge.
    .waiting = `{ $number }` { $player } is waiting: { $terms }
    .playing = ▶️ **Game { $game }** · { $x } against { $o } · { $channel }
    .note = Only this channel and its games' threads are listed. { $on ->
            [yes] I ping you
           *[no] I can ping you
        } when someone wants a game, at most once in { $hours } hours.
    .alike = { $player } is already waiting for just that game. Play them?
quick = Quick game
    .waiting = Nobody is waiting here yet, so your challenge is up. I will ping you when someone takes it.
    .still-waiting = Nobody else has come yet, and your challenge is still up:
    .begun = **Game { $game }** against { $opponent } has begun, in { $channel }.

# Plain text, of at most 100 characters with two names of 32.
thread-name = Game { $game } · { $x } vs { $o }
    .together = Game { $game } · { $x }
thread-result = Game { $game }, { $x } against { $o }, in { $thread }
no-thread = Why games have no threads
    .no-permission = Games here get no threads until a manager gives me **Create Public Threads** and **Send Messages in Threads**.
    .wrong-channel = This kind of channel cannot have threads, so its games are played in it.
    .refused = Discord would not open a thread for this game. A manager can check whether the server has too many open.
    .sealed-elsewhere = This game was arranged in another channel, so it has no thread.
crowd = 🗳️ **The whole server takes on the { $opponent }!** Press a move to vote for it. The most votes win.
    .length = { $length } a vote
    .count = 🗳️ **{ $label }** had { $votes } of { $all ->
            [one] 1 vote
           *[other] { $all } votes
        }{ $lot ->
            [yes] , and won a tie by lot.
           *[no] .
        }
    .found = ✅ No move was better.
    .missed = The best move was **{ $better }**.
    .open = { $votes ->
            [one] 1 member has
           *[other] { $votes } members have
        } voted. The vote closes { $time }.
    .waiting = Anyone can vote. From the first vote, the others have { $length }.
    .best = ⭐ Best at voting: { $players }, with { $moves ->
            [one] 1 best move
           *[other] { $moves } best moves
        }.
    .score = So far: this server **{ $wins }**, the computer **{ $losses }**.
    .voted = You have voted for **{ $label }**. The vote closes { $time }; until then, another press changes yours.
    .closed = That vote has closed, so yours was not counted. Game { $game } goes on in { $channel }.
    .running = This server is already playing the computer: game { $game }, in { $channel }.
    .begun = **Game { $game }** has begun in { $channel }, and every member can vote. A manager can stop it with `/senet-admin void`.
    .stopped = A manager stopped the last game, so only a manager can begin another.
vote-30s = 30s
    .choice = 30 seconds
vote-5m = 5m
    .choice = 5 minutes
vote-1h = 1h
    .choice = 1 hour
vote-8h = 8h
    .choice = 8 hours
vote-1d = 1d
    .choice = 1 day

morning = 🧩 **Today's daily** has five puzzles. This is the first:
    .yesterday = **Yesterday's scores**
    .streak = 🔥 This server's streak: { $days ->
            [one] 1 day
           *[other] { $days } days
        }
month-champion = 🏆 **{ $count ->
        [one] The champion of { $month } is
       *[other] The champions of { $month } are
    }** { $players }, with { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }. A new table has begun.
    .changed = 🏆 **A game has been voided, so the title of { $month } now goes to** { $players }.
    .nobody = 🏆 A game has been voided, so { $month } no longer has a champion.
    .restored = 🏆 I was restored from a backup. By the games that I still have, **the title of { $month } goes to** { $players }.
title = What a trophy is for
    .month = champion of { $month }, with { $wins ->
            [one] 1 win
           *[other] { $wins } wins
        }
trophy-alt = A gold trophy with a ruler's crook

## Tournaments

tournament-name = Senet tournament
    .league = Senet league
    .arena = Senet arena
format-league = league
    .choice = League: all games begin at once, at your own pace
    .rule = The most wins take it. A tie goes to the games between those tied, or is shared.
format-swiss = Swiss
    .choice = Swiss: everyone plays every round
    .rule = A win is a point, and so is a round with no opponent. A tie goes to the games between those tied, or is shared. Newcomers can join until half way.
format-knockout = knockout
    .choice = Knockout: the loser is out
    .rule = The highest rated skip the first round if there are too few players to fill it. If a game before the final has no winner, the higher rated of those who moved in it goes on.
format-arena = arena
    .choice = Arena: quick games for an evening or a lesson, until time is up
    .rule = The most wins take it. Join or leave at any time. If your clock runs out, you are paused.
round-30m = 30m
    .choice = 30 minutes
round-45m = 45m
    .choice = 45 minutes
round-1h = 1h
    .choice = 1 hour
round-8h = 8h
    .choice = 8 hours
round-1d = 1d
    .choice = 1 day
round-2d = 2d
    .choice = 2 days
round-3d = 3d
    .choice = 3 days
round-7d = 7d
    .choice = 7 days
round-14d = 14d
    .choice = 2 weeks
round-21d = 21d
    .choice = 3 weeks
repeat-never = never
    .choice = Only once
repeat-weekly = weekly
    .choice = Every week
repeat-monthly = monthly
    .choice = Every month

tournament = 🏆 **{ $name }** · { $format }{ $repeat ->
        [weekly] , every week
        [monthly] , every month
       *[never] {""}
    }
    .league = You play up to four others, all at once. It takes at most **{ $whole }**.
    .rounds = { $rounds ->
            [one] Its one round takes at most **{ $whole }**.
           *[other] { $rounds } rounds of up to { $each } take at most **{ $whole }**.
        }
    .players = { $count ->
            [0] Nobody has joined yet. There is room for { $most }.
           *[other] **Players ({ $count } of { $most }):** { $players }
        }
    .note = I play out any game that is unfinished at the deadline.
    .soon = ⏰ **{ $name }** starts { $time }.
    .game = { $title }: { $one } against { $other }
    .round = { $title }: the games are starting.
    .deadline = They have to end { $time } at the latest, or I play them out.
    .next = The next one starts { $time }.
    .no-shows = Not entered in it, because they made no move in this one: { $players }
    .byes = With no opponent this round, and so a free win: { $players }
    .absent = Withdrawn for not showing up: { $players }. **Join** brings you back for the next round.
    .arena = It lasts **{ $whole }**. As soon as a game of yours ends, I find you another.
stage = How a tournament stands
    .open = It starts on { $date }, { $time }.
    .running = Round { $round } of { $rounds } ends { $time } at the latest.
    .league = It ends with its last game, { $time } at the latest.
    .starting = The first round is being paired.
    .won = 👑 { $champion } **is the champion!**
    .shared = 👑 { $champions } **share the title!**
    .cut-short = A manager ended it early.
    .finished = It has ended with no champion.
    .too-few = It did not take place: fewer than { $fewest } had joined.
    .stranded = It has been called off, because I could not start its games in its channel.
    .cancelled = A manager has cancelled it.
    .arena = ⏱️ It ends { $time }.
arena-paused = not playing
decided-by = What decided a title
    .final = They won the final.
    .last-left = They are the last one left in it.
    .points = They have the most points: { $points }.
    .head-to-head = Several are level on points ({ $points }), and the games between them decided it.
    .shared = They are level on points ({ $points }), and no game between them sets them apart.
series-stop = **No more will follow:** { $why }. A manager can put it up again with `/senet-admin tournament`.
    .empty = too few have joined of late
    .limit = this server has { $most } tournaments open or running, which is the most
    .channel = games can no longer start in its channel
own-part = The reader's part in a tournament
    .playing = **Your game:** { $game }, against { $opponent }, in { $channel }. { $turn ->
            [yes] It is **your turn**.
           *[no] It is their turn.
        }
    .outside = You are not in it.
    .absent = You were withdrawn for not showing up.
    .knocked-out = You have been knocked out.
    .bye = You have no opponent this round, and so a free win.
    .done = You have no game left to play for now.
    .waiting = You are in. I will ping you when you have a game.
    .paused = You are paused, because your clock ran out. **Join** brings you back.
round-name = Round { $round }
    .semi-finals = Semi-finals
    .final = Final
table = The picture of a tournament, and its alt text
    .round = Round { $round } of { $rounds }
    .so-far = So far
    .over = Result
    .points = Points
    .played = Played
    .page = Page { $page } of { $pages }
    .row = { $rank }: { $name }, { $points ->
            [one] 1 point
           *[other] { $points } points
        }, { $played } played
    .game = { $one } against { $other }
    .through = { $one } beat { $other }
    .bye = { $one } has a free win

round = 🏆 **{ $name }** · the deadline is { $time }
    .over = A game of **{ $name }**
    .again = **{ $name }** goes on. I will ping you with your next game.
    .paused = **{ $name }** goes on. Whoever ran out of time is paused, and can join again under **Standings**.

tournament-made = **{ $name }** is up in this channel, and starts on { $date }, { $time }. It needs nobody to run it.
    .too-short = ⚠️ Such games can take { $needed }, but get only { $round }, so I will have to play many of them out. To avoid that, cancel it, and put it up again with a longer `round_length` or a shorter `clock`.
    .overlap = ⚠️ One may still be running when the next starts.
tournament-started = **{ $name }** has begun.
tournament-ended = **{ $name }** has been ended.
tournament-cancelled = **{ $name }** has been cancelled.
joined = You are in **{ $name }**. I will ping you here { $open ->
        [yes] with your first game; it starts { $time }.
       *[no] when you have a game, from the next round on.
    }{ $repeats ->
        [yes] {" "}You stay in for the later ones, until you leave or miss one.
       *[no] {""}
    }
    .arena = You are in **{ $name }**. I will ping you as soon as an opponent is free.
left = You have left **{ $name }**.{ $open ->
        [yes] {""}
       *[no] {" "}A game that you have begun still has to be played, or resigned.
    }
leave-question = Leave **{ $name }**? You will be paired no more, and cannot come back.{ $repeats ->
        [yes] {" "}You also leave the next one, but can join that again.
       *[no] {""}
    }
end-question = End **{ $name }** now? Its running games go on as ordinary ones, and no longer count in it.
    .leader = { $players } leads, and becomes the champion.
    .shared = { $players } are level, and share the title.
    .nobody = Nobody leads, so it will have no champion.
cancel-question = Cancel **{ $name }**? { $open ->
        [yes] It will not take place{ $repeats ->
                [yes] , and no more will follow.
               *[no] .
            }
       *[no] It will have no champion, and its running games go on as ordinary ones.
    }
name-too-long = A tournament's name can have at most { $most } characters.
round-count = A Swiss has 1 to { $most } rounds.
rounds-of-a-swiss = Only a Swiss takes a number of rounds, so leave `rounds` out.
# These are also shown as suggestions, which have room for 100 characters.
bad-start = Why a start cannot be taken
    .unreadable = Write `starts` like `7pm`, `tomorrow 19:00`, `in 2 hours` or `2027-01-15 18:00`.
    .no-time-of-day = At what time of day? Write it like `7pm` or `19:00`.
    .day-or-month = Which is the day, and which the month? Write the date like `2027-01-15`.
    .span-or-time = Is that a length or a time of day? Write it like `1h30m` or `1:30`.
    .abbreviation = An abbreviation can mean several time zones. Name a city, like `7pm New York`.
    .clock-change = The clocks change then, so that time is skipped or comes twice. Choose another.
    .past = That time has passed.
    .too-far = It has to start within the next { $days } days.
# The words that people type into `starts`: all of their forms, separated by spaces. Case and accents do not matter.
# A weekday's first form is also shown. .in comes before a length of time, .at before a time or a day, and .oclock after an hour.
# List h under .oclock if 19h is a time of day in your language.
start-word = Words for a start
    .now = now
    .today = today tonight
    .tomorrow = tomorrow
    .next = next
    .in = in
    .at = at on
    .this = this
    .oclock = o'clock
    .minutes = minutes
    .hours = hours
    .days = days
    .weeks = weeks
    .monday = Monday
    .tuesday = Tuesday
    .wednesday = Wednesday
    .thursday = Thursday
    .friday = Friday
    .saturday = Saturday
    .sunday = Sunday
too-many-tournaments = This server already has { $most } tournaments open or running, which is the most.
no-tournament = There is no tournament here. A manager can put one up with `/senet-admin tournament`.
tournament-over = That tournament is over.
tournament-begun = That tournament has already begun.
tournament-full = That tournament is full: it has room for { $most }.
too-few-entrants = It takes at least { $fewest } players to start.
entry-closed = It is too late to join that tournament.
already-entered = You are already in that tournament.
not-entered = You are not in that tournament.
join-elsewhere = Join it in { $channel }, where its games are played.

## Moderation

void-question = Void game { $game }, { $x } against { $o }? It ends now, with no winner, and cannot be taken up again.
    .finished = Void game { $game }, { $x } against { $o }? Its result, its change of ratings, its place on the leaderboards and the medals that it earned are taken back, for good.
    .month = **It can change who is champion of { $month }.**
    .tournament = It is a tournament's game. In a league or a Swiss neither has the point. In a knockout the higher rated of those who moved in it goes on, unless the next round has begun. **It can change who is champion**, which I then announce.
    .note = The board and the log will say that you did it{ $own ->
            [yes] , and that you played in it.
           *[no] .
        }
    .match = **It is a game of a match, which then ends with no result.**
void-done = Game { $game } is void.
already-void = Game { $game } already counts for nothing.
barred = { $player } is barred from playing in this server.
bar-done = { $player } is barred from playing here: no games, no tournaments, no place on a leaderboard, and nothing shown to a channel.
    .games = I have voided their running games: { $games }. In a tournament, the opponent has the point.
unbar-done = { $player } may play here.
reset-question = Reset the ratings of this server's { $players ->
        [one] 1 rated player
       *[other] { $players } rated players
    }? Everyone starts afresh, and it cannot be undone. Wins, champions and medals stay.
reset-done = The ratings have been reset.
no-ratings = Nobody has a rating in this server.
log = **What managers have done** in the last year · page { $page } of { $pages }
    .empty = Nothing so far.
    .void = voided game { $object }
    .void-own = voided **their own** game { $object }
    .bar = barred { $object }
    .unbar = unbarred { $object }
    .hide = hid { $object } from the leaderboards
    .unhide = put { $object } back on the leaderboards
    .reset-ratings = reset the ratings
    .start-tournament = started **{ $object }** early
    .end-tournament = ended **{ $object }** early
    .cancel-tournament = cancelled **{ $object }**

blocks = **You take no challenges from:**
    .none = You block nobody.
    .note = `/senet block user:` adds someone, in every server. They are not told, and Quick game keeps you apart; a tournament may still pair you.
block-yourself = You cannot block yourself.
too-many-blocks = You already block { $most } people, which is the most. `/senet settings` can turn all challenges off.

## The rules on one screen

rules-screen =
    {"**"}{ $rules }**
    { $origin }
    Take all your pieces along the path, 1 to 30, and off the board first. A throw moves one piece, and if you can move, you must.
    - Land on a lone enemy and you **swap** places. You cannot land on your own piece.
    - Two side by side are **protected**. Three in a row are a **wall** that enemies cannot pass.
    { $own }
    -# { $differences }
rules-alt = The starting board of { $rules }, with its special houses.
box = **Your box** · question { $number } of { $of }
    .nearest = The nearest to your box is **{ $rules }**.
    .same = It agrees with all three of your answers.
    .differs = Unlike on your box:
box-die = What do you throw?
    .yes = You throw one die.
    .no = You throw four sticks.
box-stop = Must a piece stop on house 26, the fifth from the end, before it goes further?
    .yes = A piece has to stop on 26.
    .no = No piece has to stop on 26.
box-back = When no piece can go forward, must one go backward?
    .yes = With no move forward, a piece goes backward.
    .no = With no move forward, the throw is lost.

rules-pharaohs = Game of Pharaohs
    .choice = Game of Pharaohs: one die, and a trap on house 21
    .text =
        - One die. **1 and 4** throw again. **5** moves nothing. With no move the throw is lost, but a 1 or 4 still throws again.
        - **21**, the House of Seth, holds a piece until a 1, 4 or 6.
        - A piece must stop on **26**, the House of Happiness, to get past the water. From there a 6 takes it off.
        - **27** is the Nile: back to 15, the House of Rebirth, or the first empty house below.
        - **28** (House of the Spirits), **29** (House of the Double) and **30** need exactly 3, 2 and 1 to leave. On 26, 28 and 29 a piece is safe.
        - Nothing leaves while you have a piece on the first row.
    .differences = Unlike the other two, it uses a die, has the trap on 21, and never moves a piece backward.
    .label-rebirth = Back here from the water
    .label-seth = Leave only on 1, 4 or 6
    .label-beauty = Stop here to pass the water
    .label-water = Water: back to 15
    .label-last = Leave with exactly 3, 2, 1
    .origin = These rules come from a browser game.
    .check = Compare these too: house 21 is a trap, a 5 moves nothing, and the water sends a piece back to 15 at once.
rules-scarabs = Scarabs and Suns
    .choice = Scarabs and Suns: sticks, and no need to stop on house 26
    .text =
        - Four sticks: count the yellow ones, and none is 6. **1, 4 and 6** throw again.
        - If nothing can go forward, a piece goes **backward**. With no move at all, the turn ends.
        - **27** is water: back to 15, or to the start if 15 is taken.
        - On **26, 28 and 29** a piece is safe: an enemy stops one house short of it.
        - Any throw that passes 30 takes a piece off, once you have none on the first row.
        - Steps left over from leaving or stopping short **move another piece**.
    .differences = Unlike the other two, it needs no stop on 26 and no exact throw to leave, and it has steps left over and a set opening move.
    .label-rebirth = Back here from the water
    .label-beauty = Safe from swaps
    .label-water = Water: back to 15
    .label-last = Safe from swaps
    .origin = These rules come from a boxed set.
    .check = Compare these too: leaving needs no exact throw, steps left over move another piece, and the water sends a piece back to 15 at once.
rules-kendall = Kendall (modern)
    .choice = Kendall, simplified: sticks, and every piece stops on house 26
    .text =
        - Four sticks: count the light ones, and none is 5. **1, 4 and 5** throw again.
        - If nothing can go forward, a piece goes **backward**. With no move at all, the turn ends.
        - Every piece must stop on **26**, the House of Beauty. From there a 5 takes it off.
        - **27** is the House of Water: back to 15, the House of Rebirth, or the first empty house below.
        - **28** (House of Three Truths), **29** (House of Re-Atoum) and **30** (House of Horus) need exactly 3, 2 and 1 to leave.
    .differences = Unlike the other two, it has no safe houses, and pieces on the first row do not stop others from leaving.
    .label-rebirth = Back here from the water
    .label-beauty = Every piece stops here
    .label-water = Water: back to 15
    .label-last = Leave with exactly 3, 2, 1
    .origin = This is a simpler form of the rules in Timothy Kendall's booklet.
    .check = Compare these too: no house is safe, leaving needs an exact throw, and the water sends a piece back to 15 at once.

## Senet in Egypt. docs/egypt.md has the source of each fact here, and of each medal's .lore.

egypt = **Senet in Egypt: { $title }** · page { $page } of { $pages }
egypt-boards =
    Senet means "passing". Egyptians played it from about 5,000 years ago, and for more than two thousand years. The oldest sure picture of it is in the tomb of the official Hesy-Re, from about 2620 BC.

    A board had three rows of ten houses. Fine ones were boxes of wood or glazed faience, with a drawer for the pieces and often another game underneath. The pieces were cones and spools, and sticks or knucklebones served as dice. A blue board inscribed for Amenhotep III, now in Brooklyn, is just 21 cm long.

    It began as a pastime, and came to stand for the soul's journey through the underworld. In her tomb, Queen Nefertari is painted playing against an opponent who cannot be seen.
    .title = The boards
egypt-signs =
    Real boards mostly mark the last houses, and the signs changed over the centuries:
    - **26** has *nefer*, the sign for "good".
    - **27** has a cross on early boards, and water on later ones.
    - **28** has three strokes, and later three birds or three gods.
    - **29** has two strokes, and later two men or two gods.
    - **30** has the god Horus on late boards.

    Those signs are ancient. The houses' names here come from modern rule sets. Some follow the signs, such as Beauty, Water and Horus; take the others as modern guesses. I know of no ancient source for the trap of Seth on 21.
    .title = The signs
egypt-rules =
    {"**"}Nobody knows the rules.** No full set has been found, only hints in texts and tomb paintings that lie more than a thousand years apart.

    {"**"}The evidence shows** two players with five or seven pieces each, four throwing sticks, and a path that winds through the three rows.

    {"**"}The rest is a modern guess:** the swaps, the walls, the extra throws and what each house does. Jéquier (1930), Piccione, Kendall and Bell each worked out different rules. All three rule sets here are modern too, and even "Kendall" is a simpler form of Timothy Kendall's game.
    .title = The rules

## The lesson. A step has its idea, a .title, a .task, a .miss for a legal move that is not the one
## asked for, and a .done.

lesson-heading = **{ $step }/{ $of } · { $title }** · { $rules }
lesson-you = You
lesson-try-again =
    { $reason }
    Try another piece.
lesson-finished = **That is all of { $rules }.** In a real game I offer only the legal moves, and **Why is a piece stuck?** explains the rest.

lesson-path = You are { $side }. Senet is a race along the houses from 1 to 30: right, then left, then right again. A throw moves one piece by that many houses.
    .title = The path
    .task = You threw 3. Take a piece round the corner into the second row, which begins at 11.
    .miss = That move is legal, but it stays in the first row.
    .done = From 10 the path turns down to 11 and runs back to the left. The first side with all its pieces off the end wins.
lesson-throws = { $rules ->
        [scarabs] You throw four sticks and count the yellow ones; none counts as 6. A 1, 4 or 6 earns another throw.
        [kendall] You throw four sticks and count the light ones; none counts as 5. A 1, 4 or 5 earns another throw.
       *[pharaohs] You throw one die. A 1 or a 4 earns another throw, and a 5 moves nothing.
    }
    .title = Throws
    .task = You threw 4. Move either piece.
    .done = A 4, so you would throw again. In a game I throw for you, and you only choose.
lesson-swap = Land on a lone enemy and you swap places: it goes back to where you came from.
    .title = Swaps
    .task = You threw 3. Send an enemy back.
    .miss = That move is legal, but it lands on an empty house.
    .done = You gained three houses and they lost three. They can do the same to you.
lesson-pair = Two pieces of one side on neighbouring houses protect each other, and cannot be swapped.
    .title = Pairs
    .task = You threw 2. Swap with an enemy that is not protected.
    .miss = That move is legal, but it swaps with nobody.
    .done = The piece on 16 stood alone. Keep your own pieces in pairs when enemies are close behind.
lesson-build-wall = Three in a row make a wall. No enemy can pass it, but your own pieces can.
    .title = Walls
    .task = You threw 3. Build a wall.
    .miss = That move is legal, but it splits your pair and builds nothing.
    .done = All three enemies are stuck behind it for as long as it stands.
lesson-meet-wall = An enemy wall stops you in the same way, whatever you throw.
    .title = Behind a wall
    .task = You threw 4. Find the piece that can move.
    .done = The other two have to wait. A side that can move must, so every wall opens in the end.
lesson-backward = When no piece can go forward, one has to go backward by the whole throw.
    .title = Going back
    .task = You threw 2, and the protected pair is in the way of both pieces. Move one back.
    .done = That is how pairs and walls really hurt. With no move either way, the turn passes.
lesson-seth = House 21, the House of Seth, holds a piece until you throw 1, 4 or 6.
    .title = House of Seth
    .task = You threw 2. Find the piece that can move.
    .done = The piece on 21 waits for a 1 or a 4. A 6 frees it too, but drops it in the water.
lesson-beauty = No piece gets to the last houses without first stopping on 26, { $rules ->
        [pharaohs] the House of Happiness.
       *[other] the House of Beauty.
    }
    .title = The stop on 26
    .task = You threw 3. Find the piece that can move.
    .done = { $rules ->
            [pharaohs] Here it is safe from swaps, as on 28 and 29. Next, a 2, 3 or 4 takes it over the water, and a 6 right off the board.
           *[other] From here a 2, 3 or 4 takes it over the water, and a 5 right off the board.
        }
lesson-water = { $rules ->
        [scarabs] House 27 is water. A piece that lands there is put back on 15.
        [kendall] House 27 is the House of Water. A piece that lands there is put back on 15, the House of Rebirth.
       *[pharaohs] House 27 is water: the Nile. A piece that lands there is put back on 15, the House of Rebirth.
    }
    .title = The water
    .task = You threw 1. Just this once, step into the water to see.
    .miss = In a real game that would be the wise move. Here, try the water.
    .done = Back to 15, or { $rules ->
            [scarabs] to the very start
           *[other] to the first empty house below
        } if 15 is taken. Avoid it when you can.
lesson-straggler = No piece may leave the board while you still have one on the first row (houses 1 to 10).
    .title = Nobody left behind
    .task = You threw 1. Find the piece that can move.
    .done = Your first row is clear, so the piece on 30 can leave with the next 1.
lesson-exact = From 28, 29 and 30 a piece only leaves the board, with exactly 3, 2 and 1. { $rules ->
        [pharaohs] The first two are the House of the Spirits and the House of the Double.
       *[other] They are the Houses of Three Truths, of Re-Atoum and of Horus.
    }
    .title = Leaving
    .task = You threw 2. Take a piece off.
    .done = One off. Take them all off first, and you win.
lesson-rebound = A piece on 26, 28 or 29 is safe. An enemy that would land on it stops one house short.
    .title = Safe houses
    .task = You threw 3. Go for the enemy on 26, and see.
    .done = You stopped on 25. The step that you could not use would go to another piece.
lesson-leave = Any throw that carries a piece past 30 takes it off, once you have none left on the first row.
    .title = Leaving
    .task = You threw 2. Take a piece off.
    .miss = That move is legal, but the piece stays on the board.
    .done = One off. Take them all off first, and you win.
lesson-spare = You threw 4, and your piece on 29 needed only 2 to leave. The other 2 steps go to another piece.
    .title = Steps left over
    .task = Use them to send an enemy back.
    .miss = That move is legal, but it lands on an empty house.
    .done = One throw, two moves. Steps that no piece can use are lost.

## The lessons on strategy. A step has its advice, a .title, and a .kind of move for strategy-figures.

strategy-figures = In the computer's games, where it matters, { $kind } is the best move { $three } of the time with three pieces, and { $five } with five.
strategy-finished = **That is the strategy of { $rules }.** Every habit has its exceptions, and puzzles train the eye for them.

strategy-swap = { $rules ->
        [kendall] Swap when you can: you gain the houses that the enemy loses.
        [scarabs] With three pieces, swap when you can. With five, look for something better first.
       *[pharaohs] A swap gains the houses that the enemy loses, but it is not a matter of course. Compare it with your other moves.
    }
    .title = Swaps
    .kind = a swap
strategy-beauty = { $rules ->
        [pharaohs] Land on 26 whenever you can. It is the only way past the water, and it takes an exact throw.
       *[other] Every piece has to stop on 26, and that takes an exact throw. With few pieces, take the chance when it comes.
    }
    .title = The stop on 26
    .kind = landing on 26
strategy-leave-beauty = On 26 a piece is safe, and no enemy can stop there. While another piece can move, it usually pays to stay.
    .title = Holding 26
    .kind = going on from 26
strategy-take-off = Do not hurry off the board. A piece that is gone can no longer use a throw, so the others have to.
    .title = No hurry
    .kind = taking a piece off
strategy-pair = Keep your pieces side by side. A pair cannot be swapped, and it takes two houses from the enemy.
    .title = Pairs
    .kind = protecting more pieces
strategy-wall = Build a wall in front of the enemy. They cannot pass it, and with no move forward they have to go back.
    .title = Walls
    .kind = building a wall
strategy-shelter = On 26, 28 and 29 a piece cannot be swapped. With three pieces, head for them. With five, it is usually too soon.
    .title = Safe houses
    .kind = entering a safe house
strategy-drown = The water is not always bad here: a piece that is reborn comes round behind the enemy. With three pieces that is the exception, as below.
    .title = The water, on purpose
    .kind = the water

## The page of `senet try`: plain text

playground = The playground
    .title = Senet, without Discord
    .about = This page stands in for a Discord server with the bot in it. You can be any of its members.
    .channel = Channel
    .thread = Thread { $number }
    .messages = Messages
    .board = Your game
    .back = Back to the board
    .first-move = Tap a glowing piece to move it
    .play-as = You are
    .managers = With Manage Server
    .members = Without Manage Server
    .menu = Menu
    .close = Close
    .play = Play the computer
    .challenge = Challenge a member
    .learn = Learn to play
    .help = Home
    .new-thread = Start a thread
    .clock = The bot’s time:
    .skip-hour = Skip an hour
    .skip-day = Skip a day
    .follow = Be whoever is to move
    .autoplay = The computer plays for
    .language = Language
    .prompt = Type / for commands
    .send = Send
    .private = Only you can see this
    .dismiss = Dismiss
    .offline = The playground is not answering. Is “senet try” still running?
    .not-a-command = Commands look like “/senet play”. Type / to see them all.
    .no-such-option = This command has no place for “{ $word }”.
    .bad-value = “{ $word }” is not a value that { $option } can take.
