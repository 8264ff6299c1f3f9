### /fairness and /verify.

## Verdicts. None may say that dice are fair. $die is written like d20

verdict-table-odds = Fair dice get this far at up to 1 table in { $one_in }, however often you check.
verdict-die-odds = Up to 1 fair die in { $one_in } gets this far, however often you check.
verdict-no-dice-meaning = I test every public die with 2 to 100 sides, and none has been rolled here.
verdict-keep-rolling = Keep rolling.
verdict-table-suspect = Mainly the { $die }: { $bias }.
verdict-die-suspect = What stands out: { $bias }.
verdict-brief-suspect = **{ $verdict }**, mainly the { $die }: { $bias }.
verdict-brief = **{ $verdict }**.
verdict-no-dice = No dice to test yet
verdict-table-no-sign =
    { $count ->
        [one] No sign of bias in { $count } die
       *[other] No sign of bias in { $count } dice
    }
verdict-die-no-sign =
    { $count ->
        [one] No sign of bias in { $count } roll
       *[other] No sign of bias in { $count } rolls
    }
verdict-table-unusual =
    { $count ->
        [one] Something unusual in { $count } die
       *[other] Something unusual in { $count } dice
    }
verdict-die-unusual =
    { $count ->
        [one] Something unusual in { $count } roll
       *[other] Something unusual in { $count } rolls
    }
verdict-table-evidence =
    { $count ->
        [one] Evidence of bias in { $count } die
       *[other] Evidence of bias in { $count } dice
    }
verdict-die-evidence =
    { $count ->
        [one] Evidence of bias in { $count } roll
       *[other] Evidence of bias in { $count } rolls
    }
verdict-too-few = To catch a { $die } that rolls { $face } twice as often as it should, I need about { $need } { $die }s. You have { $have }: about { $more } to go.
verdict-enough = About { $need } { $die }s usually expose a { $die } that rolls { $face } twice as often as it should, and you have { $have }. A slighter bias takes more.
# $times is count-times.
bias-face =
    { $count ->
        [one] { $face } came up { $times } in { $count } draw, with about { $expected } expected
       *[other] { $face } came up { $times } in { $count } draws, with about { $expected } expected
    }
bias-lean =
    { $count ->
        [one] { $count } draw average { $mean }, with { $expected } expected
       *[other] { $count } draws average { $mean }, with { $expected } expected
    }

## The report. The headings of its table have 4 to 7 characters

fairness-player-in-session = { $player } in session { $session }
fairness-session = session { $session }
# $part is a player, or one of the two messages above.
fairness-empty-part =
    { $whole ->
        [campaign] The verdict is always for the whole campaign. Below is only { $part }: no dice to show.
       *[channel] The verdict is always for the whole channel. Below is only { $part }: no dice to show.
    }
fairness-part =
    { $whole ->
        [campaign] The verdict is always for the whole campaign. Below is only { $part }:
       *[channel] The verdict is always for the whole channel. Below is only { $part }:
    }
fairness-small-print = Every public die counts, dropped and rerolled ones too. Luck proves nothing.
fairness-die = Die
fairness-drawn = Drawn
fairness-average = Average
# The average of a fair die.
fairness-par = Par
# How many more draws the test needs.
fairness-to-go = To go
# Sizes of die.
fairness-more-sizes =
    { $count ->
        [one] And { $count } size with fewer draws.
       *[other] And { $count } sizes with fewer draws.
    }
# $twenties and $ones are count-times.
fairness-naturals =
    { $count ->
        [one] In { $count } d20, 20 came up { $twenties } and 1 came up { $ones }. Par is about { $expected } each.
       *[other] In { $count } d20s, 20 came up { $twenties } and 1 came up { $ones }. Par is about { $expected } each.
    }

## Luck and streaks. $often is one of the often-* messages

luck-heading = **Luck** (how high they rolled; 50% is par)
luck-player =
    { $count ->
        [one] { $player } { $luck } over { $count } roll
       *[other] { $player } { $luck } over { $count } rolls
    }
luck-more-players =
    { $count ->
        [one] And { $count } player with fewer rolls.
       *[other] And { $count } players with fewer rolls.
    }
luck-low = { $player } ran low. Fair dice run this low { $often }.
luck-high = { $player } ran high. Fair dice run this high { $often }.
luck-lowest = { $player } ran lowest. At a fair table of { $players }, someone runs this low { $often }.
luck-highest = { $player } ran highest. At a fair table of { $players }, someone runs this high { $often }.
luck-run-at-table = { $player } drew a { $face } { $length } times running. In { $draws } d20s that happens { $often }, and to someone here { $to_anyone }.
luck-run = { $player } drew a { $face } { $length } times running. In { $draws } d20s that happens { $often }.
often-always = almost every time
often-mostly = more often than not
often-less-than = less than 1 time in { $tries }
often-about = about 1 time in { $tries }

## A die that was rolled by hand. $counts, $faces, $column and $rows are options

sheet-average = The average is { $mean }, and par is { $par }.
sheet-read =
    { $count ->
        [one] Read { $count } face.
       *[other] Read { $count } faces.
    }
sheet-read-column =
    { $count ->
        [one] Read { $count } face from column { $columns }.
       *[other] Read { $count } faces from column { $columns }.
    }
sheet-read-columns =
    { $count ->
        [one] Read { $count } face from columns { $columns }.
       *[other] Read { $count } faces from columns { $columns }.
    }
sheet-skipped =
    { $count ->
        [one] Passed over line { $lines }.
       *[other] Passed over lines { $lines }.
    }
sheet-unsure = There is one number for each side. If they say how often each face came up, add `{ $counts }`.
sheet-tally = The numbers were read as how often each face came up.
sheet-tens-die = Every number is a multiple of ten, so this was read as a tens die: a d10.
sheet-one-size = Only the rows of a { $die } were read, by column { $heading }.
sheet-choose = Give numbers or headings with `{ $column }`, and commas between several.
sheet-not-text =
    { $kind ->
        [workbook] This seems to be a workbook or an archive, not plain text. Save it as CSV and try again.
        [pdf] This seems to be a PDF, not plain text. Save it as CSV and try again.
        [picture] This seems to be a picture, not plain text. Save it as CSV and try again.
       *[binary] This seems to be a binary file, not plain text. Save it as CSV and try again.
    }
sheet-no-faces = I found no faces. List them like 17 3 20, or one on each line.
sheet-not-a-face = Line { $line } has “{ $text }”, but the faces of a { $die } are 1 to { $sides }.
sheet-not-a-tally = A tally of a { $die } has { $sides } whole numbers, or rows of a face and its count. Write 1,200 as 1200.
sheet-unclosed-quote = Line { $line } opens a quotation mark that is never closed.
sheet-like-a-tally = This looks like a tally. If the numbers say how often each face came up, add `{ $counts }`.
sheet-tally-or-faces = This looks like a tally. If the numbers say how often each face came up, add `{ $counts }`, and if they are the faces, `{ $faces }`.
sheet-doubtful-column = Only this column could hold the faces, and it may be something else: { $columns }.
sheet-which-column = Which column holds the faces? { $columns }.
sheet-no-column = No column holds the faces of a { $die }.
sheet-no-such-column = No such column holds faces. These could: { $columns }.
sheet-no-such-rows = No row that was asked for holds a { $die }. Choose rows by a heading and a cell, as in `{ $rows }`.
sheet-zero = Write its zero as { $sides }.
sheet-from-zero = The numbers seem to count from 0, so add 1 to each.
sheet-too-high = The numbers reach { $highest }, so they may be totals, counts or another die's.
sheet-bad-size = `die` must have 2 to 100 sides. Write it like `d20` or `20`.
sheet-incomplete = To test a die of your own, give `die` and one of `faces` and `file`, with no player or session, as in `/fairness die:d20 faces:17 3 20`. For a die in this channel's log, use `/history dice:d20`.

## Checking a proof. $roll names a roll by its position

verify-another-host = A bot could lie about its own proofs. The stronger check is another host's Oddsmith, or the command line on your own computer.
verify-both-agree = It agrees with the commitment and the heads that you gave.
verify-commitment-agrees = The commitment is the one you gave. Compare the head with Discord too.
verify-heads-agree = It passes the heads you gave. Compare the commitment with Discord too.
verify-compare = Compare the commitment and the head with those posted in Discord.
verify-holds =
    { $count ->
        [one] The proof holds: { $count } record verified
       *[other] The proof holds: { $count } records verified
    }
verify-withheld =
    { $count ->
        [one] Withheld after erasure or expiry, and not verified: { $count } record.
       *[other] Withheld after erasure or expiry, and not verified: { $count } records.
    }
verify-record = A record holds all that one command or button rolled.
verify-channel = Channel     { $id }
verify-commitment = Commitment  { $hash }
verify-head = Head        { $hash }
verify-fails = The proof fails
# $english is a technical reason, in English.
verify-unreadable = I cannot read that file: { $english }.
verify-which-file = Attach the file that `/session end` posted. A proof in several pieces needs `oddsmith verify`.
verify-bad-hash = “{ $typed }” is not a commitment or a head. Paste 8 to 64 of its hex digits.
fault-seed = The seed and channel do not give the commitment, so no roll is verified.
fault-missing-last = Roll { $roll } is missing from the end.
fault-missing = Roll { $roll } is missing: it stood before what is now roll { $other }.
fault-head = The rolls do not lead to the stated head: one was dropped, added or changed, or the head was. Nothing in this file tells which.
fault-other-commitment = The file's commitment is not the one that you gave.
fault-other-chain = The file's chain never passes the head { $head }.
fault-draw = { $face } on a { $die }
fault-no-draw = nothing
fault-text = Roll { $roll } cannot be replayed. { $english }
# $listed and $drawn are fault-draw or fault-no-draw.
fault-wrong-draw = Roll { $roll } lists { $listed } as draw { $number }, but the seed gives { $drawn }.
fault-total = Roll { $roll } has the wrong total: its dice give { $total }.
fault-held = Roll { $roll } holds dice that its player did not have from roll { $other }.
fault-repeats = Roll { $roll } repeats roll { $other }.
fault-misplaced = Roll { $roll } stands where roll { $other } belongs.
fault-added = Roll { $roll } is not in the chain: it was added.
fault-changed = Roll { $roll } is not what the chain recorded: its user, or another detail, was changed.
fault-withheld-roll = { $position } (withheld)
verify-too-much = That proof is more than I can check here, so it is neither good nor bad yet. `oddsmith verify` on a computer takes any.
